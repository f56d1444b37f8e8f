//! A document's headings, from its markup or from the look of its lines.

use std::ops::Range;

use crate::text::{
    Analysis, BlockKind, Class, Cue, Plain, Sentence, clause_number, leading_number, printed, without_marker,
};

/// Of a heading that no markup shows. Before a colon it has fewer, since a longer line there introduces what follows.
const MOST_WORDS: usize = 12;
const MOST_WORDS_BEFORE_COLON: usize = 4;
/// A dictionary's words are shorter than those between spaces.
const MOST_UNSPACED_WORDS: usize = 20;
/// Within so many paragraphs, such a heading has one this long under it. A name on a cover page has none.
const REACH: usize = 4;
const WORDS_UNDER: usize = 15;
/// The depths of headings without a level: in capitals, numbered, and any other.
const CAPITALS_DEPTH: u8 = 7;
const NUMBERED_DEPTH: u8 = 8;
const PLAIN_DEPTH: u8 = 12;

pub(crate) struct Section {
    pub heading: String,
    /// The heading's first byte in the document.
    pub start: usize,
    /// The section that it is part of.
    pub parent: Option<usize>,
    /// The heading's number among the document's sentences.
    pub(super) sentence: usize,
    depth: u8,
}

pub(super) fn find(analysis: &Analysis, sentences: &[Sentence], paragraphs: &[Range<usize>]) -> Vec<Section> {
    let words =
        |paragraph: &Range<usize>| sentences[paragraph.clone()].iter().map(|own| own.words).sum::<usize>();
    let mut sections: Vec<Section> = Vec::new();
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let sentence = &sentences[paragraph.start];
        let is_unmarked_heading = || {
            let following = &paragraphs[index + 1..paragraphs.len().min(index + 1 + REACH)];
            let is_run_into = following
                .first()
                .is_some_and(|next| sentences[next.start].text.starts_with(char::is_lowercase));
            paragraph.len() == 1
                && looks_like_heading(analysis, sentence)
                && !is_run_into
                && (following.iter().any(|paragraph| words(paragraph) >= WORDS_UNDER)
                    || following.first().is_some_and(|next| is_subclause(&sentences[next.start], sentence)))
        };
        if sentence.kind == BlockKind::Heading || is_unmarked_heading() {
            let depth = depth(sentence);
            let mut enclosing =
                std::iter::successors(sections.len().checked_sub(1), |&outer| sections[outer].parent);
            let parent = enclosing.find(|&outer| sections[outer].depth < depth);
            let heading = printed(sentence.text.trim_matches(['#', '=', ' ']));
            sections.push(Section {
                heading,
                start: sentence.start,
                parent,
                sentence: paragraph.start,
                depth,
            });
        }
    }
    sections
}

/// As a sentence that is numbered `6.1` is of `6. Governing law`. A line of a table of contents has no full stop.
fn is_subclause(sentence: &Sentence, heading: &Sentence) -> bool {
    let numbers =
        clause_number(sentence.text, sentence.kind).zip(leading_number(heading.text, BlockKind::Heading));
    let rest = numbers.and_then(|((inner, _), outer)| inner.strip_prefix(outer));
    rest.is_some_and(|rest| rest.starts_with('.')) && sentence.text.ends_with('.')
}

fn looks_like_heading(analysis: &Analysis, sentence: &Sentence) -> bool {
    let title = without_marker(sentence.text);
    let has_capitals = sentence.language.script().has_capitals();
    let is_in_capitals = has_capitals && !title.contains(char::is_lowercase);
    let tokens = analysis.tokens_of(sentence);
    let is_clause = tokens
        .iter()
        .any(|token| token.is(Class::Speech) || token.is(Class::Auxiliary) || token.is(Class::Personal))
        || tokens.last().is_some_and(|token| token.is_stop);
    let is_in_title_case =
        tokens.iter().all(|token| token.is_capitalised || token.is_stop || token.is_number);
    let has = |cue| sentence.language.cues().is_some_and(|cues| cues.has(cue, &Plain::new(title)));
    let has_its_ending = match title.chars().next_back() {
        Some(':') => {
            is_in_capitals
                || has(Cue::PointHeading)
                || !is_clause && (sentence.words <= MOST_WORDS_BEFORE_COLON || is_in_title_case)
        }
        // `AFFIRMED.` is no heading, though a dissent follows it.
        Some('.') => {
            is_in_capitals
                && sentence.words <= MOST_WORDS_BEFORE_COLON
                && title.len() > 4
                && !has(Cue::Disposal)
        }
        last => {
            last.is_some_and(|last| last.is_alphanumeric() || last == ')')
                && !tokens.last().is_some_and(|token| token.is(Class::Linking))
        }
    };
    // A bullet opens an item, but a number may open a heading, and a dash one that ends in a colon.
    let is_item = sentence.kind == BlockKind::ListItem
        && leading_number(sentence.text, BlockKind::Heading).is_none()
        && !title.ends_with(':');
    matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem)
        && sentence.words
            <= if sentence.language.script().has_spaces() { MOST_WORDS } else { MOST_UNSPACED_WORDS }
        && sentence.speaker.is_none()
        && title
            .trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c))
            .starts_with(|c: char| c.is_uppercase() || !has_capitals && c.is_alphabetic())
        && has_its_ending
        && !is_item
}

fn depth(heading: &Sentence) -> u8 {
    let points = |number: &str| number.matches('.').count().min(3) as u8;
    let number = leading_number(heading.text, BlockKind::Heading);
    match heading.level.filter(|_| heading.kind == BlockKind::Heading) {
        // Plain text often marks `2` and `2.1` alike.
        Some(level) if heading.text.starts_with('#') => level.saturating_add(number.map_or(0, points)),
        Some(level) => level,
        None if !heading.text.contains(char::is_lowercase) => CAPITALS_DEPTH,
        None => number.map_or(PLAIN_DEPTH, |number| NUMBERED_DEPTH + points(number)),
    }
}
