//! Who speaks each turn of a transcript.

use rustc_hash::FxHashMap;

use super::word::{is_capitalised, is_space, printed_words};
use super::{BlockKind, BlockSpan};

/// Enough for `Mr Justice Smith, presiding`.
const MOST_WORDS_IN_NAME: usize = 5;
const MOST_PLAIN_WORDS_IN_NAME: usize = 3;
/// In bytes, with any time.
const LONGEST_NAME: usize = 80;
/// Of the paragraphs, at least one in this many opens a turn. Where turns are many, they may be this much longer.
const PARAGRAPHS_A_TURN: usize = 2;
const PARAGRAPHS_A_LONG_TURN: usize = 5;
const MANY_TURNS: usize = 8;

/// For each block, the name that opens it or the turn that it is part of. Empty if the text is no transcript.
pub(crate) fn speakers<'t>(text: &'t str, blocks: &[BlockSpan]) -> Vec<Option<&'t str>> {
    // The `M.` of `M. Roy :` makes a turn look like an item of a list, and a name alone in bold like a heading.
    let name = |block: &BlockSpan| match (block.kind, &text[block.span.clone()]) {
        (BlockKind::Paragraph | BlockKind::ListItem, text) => opening_name(text),
        (BlockKind::Heading, text) => opening_name(text).filter(|_| text.ends_with(':')),
        _ => None,
    };
    let names: Vec<_> = blocks.iter().map(name).collect();
    if !is_dialogue(&names) {
        return Vec::new();
    }
    let mut speaking = None;
    let speaker = |(block, name): (&BlockSpan, Option<&'t str>)| {
        speaking = name.or(speaking.filter(|_| block.kind != BlockKind::Heading));
        let is_stage_direction = text[block.span.clone()].starts_with(['[', '('])
            && text[block.span.clone()].ends_with([']', ')']);
        speaking.filter(|_| {
            name.is_some()
                || matches!(block.kind, BlockKind::Paragraph | BlockKind::ListItem) && !is_stage_direction
        })
    };
    blocks.iter().zip(names).map(speaker).collect()
}

/// `Note:` and `Subject:` look like names. So names must open many of the paragraphs, and most turns must go to
/// someone who speaks again after another.
pub(super) fn is_dialogue(names: &[Option<&str>]) -> bool {
    let mut turns: Vec<_> = names.iter().flatten().collect();
    let named = turns.len();
    turns.dedup();
    let paragraphs_a_turn =
        if turns.len() >= MANY_TURNS { PARAGRAPHS_A_LONG_TURN } else { PARAGRAPHS_A_TURN };
    if named * paragraphs_a_turn < names.len() {
        return false;
    }
    let mut counts = FxHashMap::<_, usize>::default();
    turns.iter().for_each(|name| *counts.entry(name).or_default() += 1);
    let returning: usize = counts.values().filter(|&&count| count > 1).sum();
    let is_one_exchange = named == names.len() && named > counts.len() && counts.len() > 1;
    returning > 0 && 2 * returning >= turns.len() || is_one_exchange
}

/// The `Clerk` of `Clerk: The vote is carried.`, also with a time: `[10:02] Clerk:`, `Clerk (10:02):`, or `Clerk 10:02`
/// on a line of its own.
pub(crate) fn opening_name(text: &str) -> Option<&str> {
    memchr::memchr(b':', &text.as_bytes()[..text.len().min(LONGEST_NAME)])?;
    let is_time = |piece: &str| {
        piece.contains(':')
            && piece.contains(char::is_numeric)
            && piece.chars().all(|c| c.is_ascii_digit() || "[]():.,".contains(c))
    };
    let text = text
        .split_once(is_space)
        .filter(|(first, _)| is_time(first))
        .map_or(text, |(_, rest)| rest.trim_start());
    let head = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let colon = head
        .match_indices(':')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].chars().next().is_none_or(is_space));
    let opening = colon.map_or(text, |at| &text[..at]).trim_end_matches(is_space);
    let before_time = opening
        .rsplit_once(is_space)
        .filter(|(_, last)| is_time(last))
        .map(|(name, _)| name.trim_end_matches(is_space));
    before_time.or(colon.map(|_| opening)).filter(|name| is_name(name))
}

/// `Mme la présidente` and `Speaker 2` are names, but `The court held as follows` is not.
fn is_name(text: &str) -> bool {
    let plain_words = printed_words(text).filter(|word| word.starts_with(char::is_lowercase)).count();
    is_capitalised(text)
        && printed_words(text).nth(MOST_WORDS_IN_NAME).is_none()
        && plain_words <= MOST_PLAIN_WORDS_IN_NAME
}
