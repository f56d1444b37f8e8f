//! What is not a whole sentence: headlines, lead-ins, and pieces of a longer one.

use super::shape::{SentenceShape, is_shouted_sentence};
use crate::text::{BlockKind, Class, WIDE_PAIRS, is_wide_closer, matching_offsets, printed_words};

/// A line without closing punctuation that is longer than this is prose that lost its full stop.
const LONGEST_HEADLINE: usize = 24;
/// Below this, such a line says too little to stand as a sentence.
const SHORTEST_UNPUNCTUATED: usize = 10;
/// The same for a list item in a text that is mostly such items: `Questions welcome`.
const SHORTEST_BULLET: usize = 3;
/// Below this, what ends in a semicolon is an item of a list and no clause.
const SHORTEST_CLAUSE: usize = 12;

pub(super) fn is_headline(shape: &SentenceShape) -> bool {
    let lacks_its_stop =
        shape.habits.punctuates && shape.ending.is_none() && shape.kind != BlockKind::ListItem;
    let is_shouted = || {
        shape.habits.capitalises
            && !shape.text.contains(char::is_lowercase)
            && !is_shouted_sentence(shape.text, shape.tokens)
    };
    shape.kind == BlockKind::Heading || shape.words <= LONGEST_HEADLINE && (lacks_its_stop || is_shouted())
}

pub(super) fn is_fragment(shape: &SentenceShape) -> bool {
    stops_midway(shape) || starts_midway(shape) || has_open_mark(without_statute_marks(shape.text))
}

/// A bill quotes the text that it inserts by opening each paragraph with a mark, and closing only the last.
fn without_statute_marks(text: &str) -> &str {
    let is_odd = || text.matches(['"', '“', '”']).count() % 2 == 1;
    let opened = text.strip_prefix(['"', '“']).filter(|rest| rest.starts_with('('));
    opened.or(text.strip_suffix(".\".")).or(text.strip_suffix(".”.")).filter(|_| is_odd()).unwrap_or(text)
}

/// A question counts too, since its answer may be left out.
fn stops_midway(shape: &SentenceShape) -> bool {
    match shape.ending {
        Some(':' | ',' | '?') => true,
        Some(';') => !shape.opens_with(Class::Recital) && shape.words < SHORTEST_CLAUSE,
        Some(_) => false,
        None => {
            let must_go_on = shape.tokens.last().is_some_and(|token| token.is(Class::Linking));
            match shape.kind == BlockKind::ListItem && shape.habits.writes_bullets {
                true if !shape.language.script().has_spaces() => shape.tokens.len() < SHORTEST_BULLET,
                true => printed_words(shape.text).count() < SHORTEST_BULLET || must_go_on,
                false => shape.habits.punctuates && (shape.words < SHORTEST_UNPUNCTUATED || must_go_on),
            }
        }
    }
}

fn starts_midway(shape: &SentenceShape) -> bool {
    let first = shape.text.split(' ').next().unwrap_or_default();
    let is_in_lower_case = first.starts_with(char::is_lowercase) && !first.contains(char::is_uppercase);
    let is_clause_of_ruling = shape.opens_with(Class::Recital) && shape.ending == Some(';');
    shape.habits.capitalises && is_in_lower_case && !is_clause_of_ruling
        || shape.text.starts_with([',', ';', ')', '.'])
}

/// Whether a bracket or a quotation goes on outside the text.
fn has_open_mark(text: &str) -> bool {
    let (mut open_brackets, mut quotes, mut guillemets) = (0, 0, 0);
    // Newswire opens a quotation with two grave accents, and closes it with two apostrophes.
    let (mut has_opener, mut has_closer) = (false, false);
    let bytes = text.as_bytes();
    let is_hebrew = |c| ('א'..='ת').contains(&c);
    // Only these bytes can start one of the marks, and testing them first spares decoding the rest.
    let may_be_mark = |byte: u8| {
        let is_ascii_mark = (byte.wrapping_sub(b'"') <= b')' - b'"') | (byte == b'`');
        is_ascii_mark | (byte == 0xc2) | (byte | 1 == 0xe3) | (byte == 0xef)
    };
    matching_offsets(bytes, may_be_mark).for_each(|at| {
        match text[at..].chars().next().unwrap_or(' ') {
            '(' => open_brackets += 1,
            ')' => open_brackets -= 1,
            // Hebrew marks an acronym so: `צה"ל`.
            '"' if text[..at].ends_with(is_hebrew) && text[at + 1..].starts_with(is_hebrew) => {}
            '"' | '“' | '”' | '„' => quotes += 1,
            '«' | '»' => guillemets += 1,
            '`' => has_opener |= bytes.get(at + 1) == bytes.get(at),
            '\'' => has_closer |= bytes.get(at + 1) == bytes.get(at),
            mark if WIDE_PAIRS.iter().any(|&(opener, _)| opener == mark) => open_brackets += 1,
            mark if is_wide_closer(mark) => open_brackets -= 1,
            _ => {}
        }
    });
    open_brackets > 0 || quotes % 2 == 1 || guillemets % 2 == 1 || has_opener != has_closer
}
