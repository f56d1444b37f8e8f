//! Who speaks each turn of a transcript.

use rustc_hash::FxHashMap;

use super::word::{is_capitalised, is_space, printed_words};
use super::{BlockKind, BlockSpan};

/// Enough for `Mr Justice Smith, presiding`.
const MOST_WORDS_IN_NAME: usize = 5;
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

/// The `Clerk` of `Clerk: The vote is carried.`, also with a time: `[10:02] Clerk:` or `Clerk (10:02):`.
pub(crate) fn opening_name(text: &str) -> Option<&str> {
    let is_time = |c: char| c.is_ascii_digit() || "[]():.,- ".contains(c);
    let time = &text[..text.len() - text.trim_start_matches(is_time).len()];
    let text = if time.contains(':') { &text[time.len()..] } else { text };
    let head = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let ends_name = |&at: &usize| text[at + 1..].chars().next().is_none_or(is_space);
    let name = &text[..memchr::memchr_iter(b':', head.as_bytes()).find(ends_name)?];
    let name = match name.rsplit_once(is_space) {
        Some((bare, time)) if time.contains(':') && time.chars().all(is_time) => bare,
        _ => name,
    };
    let name = name.trim_end_matches(is_space);
    // `He said this:` is a sentence, but a name may have a particle or a role in it.
    let last = printed_words(name).next_back()?;
    let plain_words = printed_words(name).filter(|word| word.starts_with(char::is_lowercase)).count();
    let is_phrase = plain_words > 1
        && last.starts_with(char::is_lowercase)
        && !name.contains([',', '('])
        && !name.starts_with("M");
    (is_capitalised(name) && printed_words(name).nth(MOST_WORDS_IN_NAME).is_none() && !is_phrase)
        .then_some(name)
}
