//! Bullets, dialogue dashes and the numbers of paragraphs and list items.

use super::word::is_space;

pub(super) const BULLETS: [char; 11] = ['•', '◦', '▪', '‣', '●', '■', '·', '*', '-', '–', '—'];

/// The length of the bullet or number that opens `text`: `-`, `12.`, `3.1`, `(a)`, `iv)`, `[7]`, `1°/`.
pub(super) fn marker_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 12;
    let length = text.char_indices().take(LONGEST).find(|&(_, c)| is_space(c))?.0;
    let marker = &text[..length];
    let bracketed = |open, close| marker.strip_prefix(open)?.strip_suffix(close);
    let label = (bracketed('(', ')').or_else(|| bracketed('[', ']')))
        .or_else(|| ["°/", "°)", "°", ")", ".", "/"].iter().find_map(|end| marker.strip_suffix(end)));
    let is_bullet = marker.strip_prefix(BULLETS).is_some_and(str::is_empty) || marker == "--";
    (is_bullet || label.is_some_and(is_label)).then_some(length)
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

/// Up to three digits, so no year.
pub(super) fn is_small_number(word: &str) -> bool {
    (1..=3).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_roman(word: &str) -> bool {
    let is_spelt_with = |numerals: &[u8]| word.bytes().all(|byte| numerals.contains(&byte));
    (1..=6).contains(&word.len()) && (is_spelt_with(b"IVX") || is_spelt_with(b"ivx"))
}
