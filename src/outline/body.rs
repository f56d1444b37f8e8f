//! One document as the outline reads it. Its sentences are numbered from 0.

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::sections::{self, Section};
use super::{abbreviations, quotes};
use crate::ids::{Id, SentenceId, StemId};
use crate::text::{
    Analysis, BlockKind, Class, Cue, Cues, Language, Plain, Script, Sentence, Token, is_run_in_heading,
    usual_mark, without_marker,
};

/// A shorter paragraph may be a label, a name or an address.
const FEWEST_WORDS_IN_PROSE: usize = 12;

pub(super) struct Body<'a> {
    pub analysis: &'a Analysis<'a>,
    pub sentences: &'a [Sentence<'a>],
    pub language: Language,
    /// The sentences of each block.
    pub paragraphs: Vec<Range<usize>>,
    pub sections: Vec<Section>,
    pub words: usize,
    /// How many sentences of the topic come before.
    offset: usize,
    cues: Option<&'static Cues>,
    plain: Vec<OnceCell<Plain>>,
    centralities: OnceCell<Vec<f32>>,
    quoted: OnceCell<Vec<bool>>,
    unexplained: OnceCell<Vec<bool>>,
}

impl<'a> Body<'a> {
    pub fn new(analysis: &'a Analysis<'a>, sentences: &'a [Sentence<'a>], offset: usize) -> Self {
        let mut end = 0;
        let range = |block: &[Sentence]| {
            end += block.len();
            end - block.len()..end
        };
        let paragraphs: Vec<_> = sentences.chunk_by(|_, next| !next.opens_block).map(range).collect();
        Self {
            analysis,
            sentences,
            sections: sections::find(analysis, sentences, &paragraphs),
            paragraphs,
            words: sentences.iter().map(|sentence| sentence.words).sum(),
            offset,
            language: sentences[0].language,
            cues: sentences[0].language.cues(),
            plain: sentences.iter().map(|_| OnceCell::new()).collect(),
            centralities: OnceCell::new(),
            quoted: OnceCell::new(),
            unexplained: OnceCell::new(),
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.sentences.len()
    }

    pub fn id(&self, sentence: usize) -> SentenceId {
        SentenceId::new(self.offset + sentence)
    }

    pub fn text(&self, sentence: usize) -> &'a str {
        self.sentences[sentence].text
    }

    pub fn tokens(&self, sentence: usize) -> &'a [Token] {
        self.analysis.tokens_of(&self.sentences[sentence])
    }

    pub fn words_in(&self, sentences: Range<usize>) -> usize {
        self.sentences[sentences].iter().map(|sentence| sentence.words).sum()
    }

    /// How many of the document's words are of a class.
    pub fn count(&self, class: Class) -> usize {
        self.all().flat_map(|sentence| self.tokens(sentence)).filter(|token| token.is(class)).count()
    }

    /// Without the number or bullet that it opens with.
    pub fn plain(&self, sentence: usize) -> &Plain {
        self.plain[sentence].get_or_init(|| Plain::new(without_numbers(&self.sentences[sentence])))
    }

    pub fn has(&self, sentence: usize, cue: Cue) -> bool {
        self.cues.is_some_and(|cues| cues.has(cue, self.plain(sentence)))
    }

    /// Whether its first word is such a heading, run into the text: `Results: Of the…` or `Results Of the…`
    pub fn opens_with_heading(&self, sentence: usize, cue: Cue) -> bool {
        let Some((first, rest)) = self.text(sentence).split_once([' ', '\u{a0}']) else { return false };
        let is_set_off = first.ends_with(':') || rest.starts_with(|c: char| c == ':' || c.is_uppercase());
        is_set_off && self.cues.is_some_and(|cues| cues.has(cue, &Plain::new(first)))
    }

    /// `points` if the sentence has the cue.
    pub fn points(&self, sentence: usize, cue: Cue, points: f32) -> f32 {
        if self.has(sentence, cue) { points } else { 0.0 }
    }

    /// In its [plain](Self::plain) text.
    pub fn find(&self, sentence: usize, cue: Cue) -> Option<Range<usize>> {
        self.cues?.find(cue, self.plain(sentence))
    }

    pub fn starts(&self, sentence: usize, cue: Cue) -> Vec<usize> {
        self.cues.map_or_else(Vec::new, |cues| cues.starts(cue, self.plain(sentence)))
    }

    pub fn has_heading(&self, cue: Cue) -> bool {
        self.sections.iter().any(|section| self.has(section.sentence, cue))
    }

    /// Whether a sentence opens a quotation, or starts inside one.
    pub fn is_quoted(&self, sentence: usize) -> bool {
        self.quoted.get_or_init(|| quotes::quoted(self.sentences))[sentence]
    }

    pub fn has_unexplained_abbreviation(&self, sentence: usize) -> bool {
        self.unexplained.get_or_init(|| abbreviations::unexplained(self.analysis, self.sentences))[sentence]
    }

    /// From 1 at the start of the document to 0 at its end.
    pub fn earliness(&self, sentence: usize) -> f32 {
        1.0 - sentence as f32 / self.sentences.len() as f32
    }

    pub fn is_heading(&self, sentence: usize) -> bool {
        self.sections.binary_search_by_key(&sentence, |section| section.sentence).is_ok()
    }

    /// For each sentence, what the nearest heading over it with one of the cues stands for. A heading's first cue counts.
    pub fn zones<Zone: Copy>(&self, cues: &[(Cue, Zone)]) -> Vec<Option<Zone>> {
        let mut of_sections: Vec<Option<Zone>> = Vec::with_capacity(self.sections.len());
        let mut zones = Vec::with_capacity(self.sentences.len());
        for section in &self.sections {
            zones.resize(section.sentence, of_sections.last().copied().flatten());
            let own = cues.iter().find(|&&(cue, _)| self.has(section.sentence, cue)).map(|&(_, zone)| zone);
            of_sections.push(own.or(section.parent.and_then(|parent| of_sections[parent])));
        }
        zones.resize(self.sentences.len(), of_sections.last().copied().flatten());
        zones
    }

    pub fn paragraph_of(&self, sentence: usize) -> Range<usize> {
        self.paragraphs[self.paragraphs.partition_point(|paragraph| paragraph.end <= sentence)].clone()
    }

    /// Whether a sentence is running text, and no heading, caption, row or scrap.
    pub fn is_running(&self, sentence: usize) -> bool {
        matches!(self.sentences[sentence].kind, BlockKind::Paragraph | BlockKind::ListItem)
            && !self.is_heading(sentence)
    }

    /// Such as `1.2. Age limit.` or `(d) Travel expenses.—` at the start of its paragraph.
    pub fn is_run_in_heading(&self, sentence: usize) -> bool {
        const MOST_WORDS: usize = 14;
        let Sentence { text, words, opens_block, .. } = self.sentences[sentence];
        let is_clause = |token: &Token| token.is(Class::Auxiliary) || token.is(Class::Personal);
        let is_numbered = || {
            text.starts_with(|c: char| c.is_ascii_digit())
                && text.split(' ').next().is_some_and(|number| number.trim_end_matches('.').contains('.'))
                && self.paragraph_of(sentence).len() > 1
                && !self.tokens(sentence).iter().any(is_clause)
        };
        opens_block && words <= MOST_WORDS && (text.ends_with(".--") || text.ends_with(".—") || is_numbered())
            || is_run_in_heading(self.analysis, self.sentences, sentence)
    }

    /// Whether a paragraph is long enough to be prose, ends a sentence, and is not mostly names.
    pub fn is_prose(&self, paragraph: &Range<usize>) -> bool {
        let tokens = paragraph.clone().flat_map(|sentence| self.tokens(sentence));
        let names = tokens.clone().filter(|token| token.is_capitalised || token.is_number).count();
        let is_ended = self.language.script() == Script::Thai
            || paragraph
                .clone()
                .any(|sentence| self.text(sentence).contains(|c| ".!?;:".contains(usual_mark(c))));
        let most_names = if self.language.capitalises_nouns() { 0.8 } else { 0.6 };
        self.is_running(paragraph.start)
            && self.words_in(paragraph.clone()) >= FEWEST_WORDS_IN_PROSE
            && is_ended
            && (names as f32) < most_names * tokens.count() as f32
    }

    /// The distinct stems of those of a sentence's words that tell of its subject, in order of their numbers.
    pub fn stems(&self, sentence: usize) -> Vec<StemId> {
        let content = self.tokens(sentence).iter().filter(|token| {
            !(token.is_stop || token.is_number || token.is(Class::Forensic) || token.is(Class::Discursive))
        });
        let mut stems: Vec<_> = content.map(|token| token.stem).collect();
        stems.sort_unstable();
        stems.dedup();
        stems
    }

    /// The cosine of two sentences' content words.
    pub fn likeness(&self, first: usize, second: usize) -> f32 {
        let (first, second) = (self.stems(first), self.stems(second));
        let shared = first.iter().filter(|stem| second.binary_search(stem).is_ok()).count();
        shared as f32 / ((first.len() * second.len()).max(1) as f32).sqrt()
    }

    /// From 0 to 1: how much a sentence has of the words that the document keeps using.
    pub fn centrality(&self, sentence: usize) -> f32 {
        /// Added to a sentence's count of words, so that one common word does not make it central.
        const DAMPING: f32 = 8.0;
        let all = || {
            let stems: Vec<_> = self.all().map(|sentence| self.stems(sentence)).collect();
            let mut counts = FxHashMap::<StemId, f32>::default();
            stems.iter().flatten().for_each(|&stem| *counts.entry(stem).or_default() += 1.0);
            let mean = |stems: &Vec<StemId>| {
                stems.iter().map(|stem| libm::logf(counts[stem])).sum::<f32>()
                    / (stems.len() as f32 + DAMPING)
            };
            let means: Vec<_> = stems.iter().map(mean).collect();
            let greatest = means.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            means.into_iter().map(|mean| mean / greatest).collect()
        };
        self.centralities.get_or_init(all)[sentence]
    }
}

/// Without `##`, `12.`, `(a)`, the speaker's name, or the bare number with which some courts open a paragraph.
fn without_numbers<'t>(sentence: &Sentence<'t>) -> &'t str {
    let speech =
        sentence.speaker.and_then(|name| sentence.text.strip_prefix(name)?.trim_start().strip_prefix(':'));
    let text = without_marker(speech.unwrap_or(sentence.text).trim_start_matches(['#', '=', ' ']));
    match text.split_once(char::is_whitespace) {
        Some((number, rest))
            if sentence.opens_block
                && number.chars().all(|c| c.is_ascii_digit() || c == '.')
                && rest.trim_start().starts_with(char::is_uppercase) =>
        {
            rest
        }
        _ => text,
    }
}
