//! A document's sentences, as spans of its text.

use std::borrow::Cow;
use std::ops::Range;

use super::boundary::BoundaryDetector;
use super::mark::usual_mark;
use super::word::{is_emoji, is_word_start, trimmed};
use super::{BlockKind, BlockSpan, Language, Script, Source, chunk, clause, layout, speaker};

/// How text is cut into the units that a summary chooses from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Splitting {
    #[default]
    Sentences,
    /// Sentences, with one-sentence rulings cut into their clauses.
    Clauses,
    /// One unit a line, as given.
    Lines,
}

/// A sentence, a clause or a line.
#[derive(Debug, Clone)]
pub(crate) struct Sentence<'t> {
    pub document: usize,
    /// The language of its document.
    pub language: Language,
    /// The byte offset of `text` in its document.
    pub start: usize,
    pub text: &'t str,
    pub kind: BlockKind,
    /// Who says it, if its block names someone.
    pub speaker: Option<&'t str>,
    /// The depth of its heading or list item, where the markup gives one.
    pub level: Option<u8>,
    /// Its block's automatic number, such as `(a)`, which is not in the text.
    pub number: Option<&'t str>,
    pub opens_block: bool,
    /// It is a chunk that was cut from text without punctuation, and may not be a real sentence.
    pub is_chunk: bool,
    /// Its number of words, as a budget counts them.
    pub words: usize,
    /// Its place in [`Analysis::tokens`](super::Analysis::tokens).
    pub tokens: Range<usize>,
}

impl Sentence<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// A document's sentences in order, not yet tokenised. Every letter and digit of the blocks is in exactly one.
pub(super) fn split(
    document: usize,
    source: Source<'_>,
    language: Language,
    splitting: Splitting,
) -> Vec<Sentence<'_>> {
    let text = source.text;
    let blocks = match (source.blocks, splitting) {
        ([], Splitting::Lines) => Cow::Owned(layout::line_blocks(text)),
        ([], _) => Cow::Owned(layout::blocks(text, language)),
        (given, _) => Cow::Borrowed(given),
    };
    let named = speaker::speakers(text, &blocks);
    let lacks_punctuation = splitting != Splitting::Lines && chunk::is_unpunctuated(text, language.script());
    let mut units = Vec::new();
    for (index, &BlockSpan { ref span, kind, level, .. }) in blocks.iter().enumerate() {
        let given = source.blocks.get(index).and_then(|given| given.speaker.as_deref());
        let speaker = given.or(named.get(index).copied().flatten());
        let number = source.blocks.get(index).and_then(|given| given.number.as_deref());
        let body = &text[span.clone()];
        let is_prose = matches!(kind, BlockKind::Paragraph | BlockKind::ListItem | BlockKind::Caption);
        let first = units.len();
        let mut push = |unit: Range<usize>| {
            let chunks = if lacks_punctuation && is_prose {
                chunk::chunks(body, unit.clone(), language)
            } else {
                Vec::new()
            };
            let is_chunk = !chunks.is_empty();
            let parts = chunks.into_iter().chain((!is_chunk).then_some(unit));
            for part in parts.filter(|part| body[part.clone()].contains(is_word_start)) {
                units.push(Sentence {
                    document,
                    language,
                    start: span.start + part.start,
                    text: &body[part],
                    kind,
                    speaker,
                    level,
                    number,
                    opens_block: units.len() == first,
                    is_chunk,
                    words: 0,
                    tokens: 0..0,
                });
            }
        };
        match splitting {
            Splitting::Sentences if is_prose => sentences(body, language, push),
            Splitting::Clauses if is_prose => {
                sentences(body, language, |span| clause::clauses(body, span, language, &mut push))
            }
            _ => push(trimmed(body, 0..body.len())),
        }
    }
    units
}

fn sentences(block: &str, language: Language, mut found: impl FnMut(Range<usize>)) {
    let detector = BoundaryDetector::new(block, language);
    // Closing punctuation after the last word belongs to the last sentence.
    let last_word = block.rfind(is_word_start).unwrap_or(0);
    let (mut start, mut from) = (0, 0);
    while let Some(at) = next_terminal(block, from, language.script()).filter(|&at| at < last_word) {
        let (end, ends_sentence) = detector.examine(start, at);
        if ends_sentence && end <= last_word {
            found(trimmed(block, start..end));
            start = end;
        }
        from = end;
    }
    found(trimmed(block, start..block.len()));
}

fn next_terminal(text: &str, from: usize, script: Script) -> Option<usize> {
    if script != Script::Latin {
        let could_end = |c: char| {
            matches!(usual_mark(c), '.' | '!' | '?' | '…')
                || is_emoji(c)
                || c == ';' && script == Script::Greek
        };
        return text[from..].find(could_end).map(|at| from + at);
    }
    // The text is scanned a window at a time, so that a block with only one kind of mark is not scanned to its end
    // again for each sentence.
    const WINDOW: usize = 256;
    (from..).step_by(WINDOW).zip(text.as_bytes()[from..].chunks(WINDOW)).find_map(|(start, bytes)| {
        let stop = memchr::memchr3(b'.', b'!', b'?', bytes);
        // 0xE2 opens the encoding of `…` and of some emoji, and 0xF0 that of the others.
        let mut others = memchr::memchr2_iter(0xE2, 0xF0, &bytes[..stop.unwrap_or(bytes.len())]);
        others
            .find(|&at| text[start + at..].starts_with(|c| c == '…' || is_emoji(c)))
            .or(stop)
            .map(|at| start + at)
    })
}
