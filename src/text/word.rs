//! Words as written, folded and printed.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SOFT_HYPHEN: char = '\u{ad}';
/// Unicode counts this apostrophe as a letter.
const MODIFIER_APOSTROPHE: char = '\u{2bc}';

pub(super) fn is_word_start(c: char) -> bool {
    c.is_ascii_alphanumeric() || (!c.is_ascii() && c.is_alphabetic() && c != MODIFIER_APOSTROPHE)
}

pub(super) fn is_word_part(c: char) -> bool {
    is_word_start(c) || (!c.is_ascii() && (c == SOFT_HYPHEN || is_combining_mark(c)))
}

/// The runs of letters and digits. Every apostrophe separates, which splits French elisions.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    placed_words(text).map(|(_, word)| word)
}

/// The same, each after its offset.
pub(super) fn placed_words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        // Most text is ASCII, whose bytes need no decoding.
        let gap = rest.bytes().take_while(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()).count();
        let mut from_word = &rest[gap..];
        if !from_word.as_bytes().first()?.is_ascii() {
            from_word = &from_word[from_word.find(is_word_start)?..];
        }
        let mut length = from_word.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if from_word.as_bytes().get(length).is_some_and(|next| !next.is_ascii()) {
            length =
                from_word[length..].find(|c| !is_word_part(c)).map_or(from_word.len(), |more| length + more);
        }
        let word;
        (word, rest) = from_word.split_at(length);
        Some((text.len() - from_word.len(), word))
    })
}

/// Lower case in NFKC, so that composed and decomposed accents and ligatures compare equal.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        text.chars()
            .filter(|&c| c != SOFT_HYPHEN)
            .nfkc()
            .flat_map(char::to_lowercase)
            .collect::<String>()
            .into()
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        text.to_ascii_lowercase().into()
    } else {
        text.into()
    }
}

/// Control characters count as white space, so that none reaches a terminal.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == '\u{feff}'
}

/// What a budget counts as words: the pieces between runs of white space.
pub(crate) fn printed_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_space).filter(|piece| !piece.is_empty())
}

/// How many pieces [`printed_words`] gives. Bytes are counted where they can be, which vectorises.
pub(super) fn word_count(text: &str) -> usize {
    let bytes = text.as_bytes();
    // All other spaces and controls start with one of these bytes.
    let may_be_space = |(at, byte): (usize, &u8)| {
        matches!(byte, 0x7f | 0xc2 | 0xe1..=0xe3 | 0xef) && text[at..].starts_with(is_space)
    };
    if bytes.iter().fold(false, |any, &byte| any | (byte >= 0x7f))
        && bytes.iter().enumerate().any(may_be_space)
    {
        return printed_words(text).count();
    }
    let starts =
        bytes.iter().zip(bytes.iter().skip(1)).filter(|&(&before, &byte)| (before <= b' ') & (byte > b' '));
    starts.count() + usize::from(bytes.first().is_some_and(|&byte| byte > b' '))
}

/// The text as a summary prints it, with each run of white space made one space.
pub(crate) fn printed(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in printed_words(text) {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    line
}

pub(super) fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub(super) fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f300}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' | '\u{2b50}')
}

/// Also the joiner and the selector that bind several into one picture.
pub(crate) fn is_emoji_part(c: char) -> bool {
    is_emoji(c) || c == '\u{200d}' || c == '\u{fe0f}'
}
