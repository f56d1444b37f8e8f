//! Bullets, dialogue dashes and the numbers of paragraphs and list items.

use super::BlockKind;
use super::word::{is_capitalised, is_space};

pub(super) const BULLETS: [char; 11] = ['•', '◦', '▪', '‣', '●', '■', '·', '*', '-', '–', '—'];

/// The length of the bullet or number that opens `text`: `-`, `12.`, `3.1`, `(a)`, `iv)`, `[7]`, `1°/`.
pub(super) fn marker_length(text: &str) -> Option<usize> {
    first_piece(text).filter(|piece| is_marker(piece)).map(str::len)
}

/// Whether all of `text` is such a bullet or number.
pub(crate) fn is_marker(text: &str) -> bool {
    text.strip_prefix(BULLETS).is_some_and(str::is_empty) || text == "--" || label_in(text).is_some()
}

/// The number that opens a block, without the punctuation around it.
pub(crate) fn leading_number(text: &str, kind: BlockKind) -> Option<&str> {
    let marker = match kind {
        BlockKind::Heading => first_piece(text.trim_start_matches(['#', '=', ' ']))?,
        BlockKind::Paragraph | BlockKind::ListItem => first_piece(text)?,
        BlockKind::TableRow | BlockKind::Caption | BlockKind::Code => return None,
    };
    // Outside a heading, `M. Dupont` opens on an initial, and `12 people` on a count.
    let is_initial = matches!(marker.as_bytes(), [b'A'..=b'Z', b'.']);
    let is_bare_number = marker.split('.').all(is_small_number);
    match kind {
        BlockKind::Heading if is_bare_number => Some(marker),
        BlockKind::Heading => label_in(marker),
        _ => label_in(marker).filter(|_| !is_initial),
    }
}

/// A clause's number and the text after it. Contracts also write `4.1 The Owner…`, with no mark to close the number.
pub(crate) fn clause_number(text: &str, kind: BlockKind) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(['#', '=', ' ']);
    let marker = first_piece(text)?;
    let rest = text[marker.len()..].trim_start_matches(is_space);
    // `3.5 million` is a quantity.
    let is_unclosed = marker.contains('.') && is_label(marker) && !rest.starts_with(char::is_lowercase);
    Some((leading_number(text, kind).or(is_unclosed.then_some(marker))?, rest))
}

/// The `4.2` of `4.2.`, the `a` of `(a)` and the `5` of `Article 5`.
pub(crate) fn bare_number(marker: &str) -> &str {
    let mut numbers = marker.rsplit(is_space).map(|piece| piece.trim_matches(|c: char| !c.is_alphanumeric()));
    let number = numbers.find(|number| !number.is_empty()).unwrap_or(marker);
    // The bracket of `4.2(b)` closes inside the number.
    let with_bracket = marker.find(number).and_then(|at| marker.get(at..=at + number.len()));
    with_bracket.filter(|whole| number.contains('(') && whole.ends_with(')')).unwrap_or(number)
}

/// What comes before the first space, if that is short enough to be a marker.
fn first_piece(text: &str) -> Option<&str> {
    const LONGEST: usize = 12;
    text.char_indices().take(LONGEST).find(|&(_, c)| is_space(c)).map(|(length, _)| &text[..length])
}

/// The `a` of `(a)` and the `12` of `12.`
fn label_in(marker: &str) -> Option<&str> {
    let bracketed = |open, close| marker.strip_prefix(open)?.strip_suffix(close);
    let closed = || ["°/", "°)", "°", ")", ".", "/"].iter().find_map(|end| marker.strip_suffix(end));
    // `[J]` is an anonymised name.
    let squared = || bracketed('[', ']').filter(|label: &&str| !is_capitalised(label));
    bracketed('(', ')').or_else(squared).or_else(closed).filter(|label| is_label(label))
}

/// The text after its bullet or number, if it has one.
pub(crate) fn without_marker(text: &str) -> &str {
    marker_length(text).map_or(text, |length| text[length..].trim_start_matches(is_space))
}

/// `12`, `3.1`, `b` or `IV`.
pub(super) fn is_label(label: &str) -> bool {
    let is_letter = label.len() == 1 && label.starts_with(|c: char| c.is_ascii_alphabetic());
    is_letter || is_roman(label) || label.split('.').all(is_small_number)
}

/// Whether a word is a number of up to three digits, which rules out a year.
pub(super) fn is_small_number(word: &str) -> bool {
    (1..=3).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_roman(word: &str) -> bool {
    let is_spelt_with = |numerals: &[u8]| word.bytes().all(|byte| numerals.contains(&byte));
    (1..=6).contains(&word.len()) && (is_spelt_with(b"IVX") || is_spelt_with(b"ivx"))
}
