//! Words as written, folded and printed.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SOFT_HYPHEN: char = '\u{ad}';
/// The zero-width joiner. In South Asian scripts it chooses the shape of two letters.
const JOINER: char = '\u{200d}';
/// Unicode counts this apostrophe as a letter.
const MODIFIER_APOSTROPHE: char = '\u{2bc}';

pub(super) fn is_word_start(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !c.is_ascii() && (c.is_alphabetic() && c != MODIFIER_APOSTROPHE || is_native_digit(c))
}

/// Whether this is a digit of another script, such as `٣`, `३` or `３`, but not `³` or `½`.
fn is_native_digit(c: char) -> bool {
    matches!(c, '\u{660}'..'\u{2000}' | '０'..='９') && c.is_numeric()
}

/// Whether a character is of a script that puts no space between words, and so none at the end of a line. The script's
/// punctuation counts too.
pub(crate) fn is_unspaced(c: char) -> bool {
    let is_east_asian = matches!(c, '\u{3000}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{323af}');
    is_east_asian || matches!(c, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// Whether these bytes of a text only wrap a line of such a script.
pub(super) fn is_wrap(text: &str, gap: Range<usize>) -> bool {
    text[gap.end..].starts_with(is_unspaced)
        && text[..gap.start].ends_with(is_unspaced)
        && text[gap.clone()].contains(['\n', '\r'])
        && text[gap].chars().all(is_space)
}

pub(super) fn is_word_part(c: char) -> bool {
    is_word_start(c) || (!c.is_ascii() && (c == SOFT_HYPHEN || c == JOINER || is_combining_mark(c)))
}

/// The runs of letters and digits. Every apostrophe separates, which splits French elisions.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    placed_words(text).map(|(_, word)| word)
}

/// The [`words`] of a text, each with its offset.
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
    // Normalising leaves these letters as they are.
    let is_western = |c: char| c.is_ascii() || matches!(c, 'À'..='ÿ' | 'Œ' | 'œ');
    if !text.is_ascii() && text.chars().all(is_western) {
        text.to_lowercase().into()
    } else if !text.is_ascii() {
        text.chars()
            .filter(|&c| c != SOFT_HYPHEN && c != JOINER)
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

/// A span without the white space at its ends.
pub(super) fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let from_text = text[span.clone()].trim_start_matches(is_space);
    let start = span.end - from_text.len();
    start..start + from_text.trim_end_matches(is_space).len()
}

/// What a budget counts as words where a script has spaces: the pieces between runs of white space.
pub(crate) fn printed_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_space).filter(|piece| !piece.is_empty())
}

/// How many pieces [`printed_words`] gives. Bytes are counted where they can be, which vectorises.
pub(super) fn word_count(text: &str) -> usize {
    let (bytes, mut start, mut count) = (text.as_bytes(), 0, 0);
    // All other spaces and controls start with one of these bytes.
    let may_be_space =
        |byte: u8| (byte == 0x7f) | (byte == 0xc2) | (byte.wrapping_sub(0xe1) < 3) | (byte == 0xef);
    for at in matching_offsets(bytes, may_be_space) {
        if let Some(space) = text[at..].chars().next().filter(|&c| is_space(c)) {
            count += count_between_ascii_spaces(&bytes[start..at]);
            start = at + space.len_utf8();
        }
    }
    count + count_between_ascii_spaces(&bytes[start..])
}

fn count_between_ascii_spaces(bytes: &[u8]) -> usize {
    let Some((&first, rest)) = bytes.split_first() else { return 0 };
    // Summing in a `u8` takes far fewer instructions, and 256 bytes have too few word starts to overflow it.
    let starts = |(before, after): (&[u8], &[u8])| {
        before
            .iter()
            .zip(after)
            .map(|(&before, &byte)| u8::from((before <= b' ') & (byte > b' ')))
            .sum::<u8>() as usize
    };
    usize::from(first > b' ') + bytes.chunks(256).zip(rest.chunks(256)).map(starts).sum::<usize>()
}

/// The offsets of the bytes that pass a test, for a test that few pass. If the test has no branch, 16 bytes are tested
/// at once.
pub(crate) fn matching_offsets(
    bytes: &[u8],
    is_wanted: impl Fn(u8) -> bool + Copy,
) -> impl Iterator<Item = usize> {
    let (blocks, rest) = bytes.as_chunks::<16>();
    let has_any =
        move |(_, block): &(usize, &[u8; 16])| block.iter().fold(false, |any, &byte| any | is_wanted(byte));
    let spans = blocks.iter().enumerate().filter(has_any).map(|(index, _)| 16 * index..16 * (index + 1));
    spans
        .chain(std::iter::once(bytes.len() - rest.len()..bytes.len()))
        .flatten()
        .filter(move |&at| is_wanted(bytes[at]))
}

/// The text as a summary prints it: each run of white space is one space, unless it [only wraps a line](is_wrap).
pub(crate) fn printed(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    line.extend(printed_parts(text));
    line
}

/// The words and spaces of the [`printed`] text.
pub(crate) fn printed_parts(text: &str) -> impl Iterator<Item = &str> {
    let mut last_end = None;
    printed_words(text).flat_map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let is_spaced = last_end.replace(start + word.len()).is_some_and(|end| !is_wrap(text, end..start));
        is_spaced.then_some(" ").into_iter().chain([word])
    })
}

pub(super) fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub(super) fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f300}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' | '\u{2b50}')
}

/// Whether this is an emoji, or the joiner or selector that binds several into one picture.
pub(crate) fn is_emoji_part(c: char) -> bool {
    is_emoji(c) || c == JOINER || c == '\u{fe0f}'
}
