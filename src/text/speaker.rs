//! Who speaks each turn of a transcript.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::word::{is_capitalised, is_space, printed_words, words};
use super::{BlockKind, BlockSpan, Class, Language};

/// The most words in a name, which is enough for `Mr Justice Smith, presiding`. A name that is mostly capitalised may
/// have twice as many, to allow for a job's title.
const MOST_WORDS_IN_NAME: usize = 5;
/// The most words in lower case that a name may have.
const MOST_PLAIN_WORDS_IN_NAME: usize = 3;
/// The most bytes in a name, together with any time beside it.
const LONGEST_NAME: usize = 80;
/// In a transcript, at least one paragraph in this many opens a turn.
const PARAGRAPHS_PER_TURN: usize = 2;
/// With [`MANY_TURNS`], it is enough that one paragraph in this many opens a turn.
const PARAGRAPHS_PER_LONG_TURN: usize = 5;
/// This many changes of speaker are strong evidence of a transcript.
const MANY_TURNS: usize = 8;

/// For each block, the name that opens it or the turn that it is part of. Empty if the text is no transcript.
pub(crate) fn speakers<'t>(text: &'t str, blocks: &[BlockSpan]) -> Vec<Option<&'t str>> {
    // The `M.` of `M. Roy :` makes a turn look like an item of a list, and a name alone in bold like a heading.
    let could_open_turn = |block: &BlockSpan| match block.kind {
        BlockKind::Paragraph | BlockKind::ListItem => true,
        BlockKind::Heading => text[block.span.clone()].ends_with(':'),
        _ => false,
    };
    if !is_dialogue(
        blocks.iter().filter(|block| could_open_turn(block)).map(|block| &text[block.span.clone()]),
    ) {
        return Vec::new();
    }
    let names =
        blocks.iter().map(|block| opening_name(&text[block.span.clone()]).filter(|_| could_open_turn(block)));
    let (mut speaking, mut follows_name_alone) = (None, false);
    let speaker = |(block, name): (&BlockSpan, Option<&'t str>)| {
        // A title ends a turn, and so does what looks like another turn whose name we did not take for one.
        let body = &text[block.span.clone()];
        let is_title = block.kind == BlockKind::Heading
            || block.kind == BlockKind::Paragraph
                && body.ends_with(char::is_alphabetic)
                && body.starts_with(char::is_uppercase)
                && printed_words(body).nth(2).is_none()
                && !follows_name_alone;
        let may_be_turn = body[..body.floor_char_boundary(LONGEST_NAME)]
            .split_once(": ")
            .is_some_and(|(opening, _)| is_mostly_capitalised(opening));
        speaking = name.or(speaking.filter(|_| !is_title && !may_be_turn));
        follows_name_alone = is_name_alone(body);
        let is_stage_direction = body.starts_with(['[', '(']) && body.ends_with([']', ')']);
        speaking.filter(|_| {
            name.is_some()
                || matches!(block.kind, BlockKind::Paragraph | BlockKind::ListItem) && !is_stage_direction
        })
    };
    blocks.iter().zip(names).map(speaker).collect()
}

/// Whether these paragraphs are a transcript. Any label looks like a name, so names must open many of the paragraphs,
/// and most turns must go to someone who speaks again after another.
pub(super) fn is_dialogue<'t>(paragraphs: impl Iterator<Item = &'t str>) -> bool {
    let (mut turns, mut count, mut follows_name_alone) = (Vec::new(), 0, false);
    let mut with_turns: Option<Range<usize>> = None;
    for paragraph in paragraphs {
        if let Some(name) = opening_name(paragraph) {
            turns.push(name);
            with_turns = Some(with_turns.map_or(count, |so_far| so_far.start)..count + 1);
        }
        count += usize::from(!follows_name_alone);
        follows_name_alone = is_name_alone(paragraph);
    }
    let named = turns.len();
    turns.dedup();
    let paragraphs_per_turn =
        if turns.len() >= MANY_TURNS { PARAGRAPHS_PER_LONG_TURN } else { PARAGRAPHS_PER_TURN };
    // The line-ups in a match report are also labels that recur, but they stand all in one place.
    let is_bunched = 2 * with_turns.map_or(0, |paragraphs| paragraphs.len()) < count;
    if named * paragraphs_per_turn < count || is_bunched {
        return false;
    }
    let mut counts = FxHashMap::<_, usize>::default();
    turns.iter().for_each(|name| *counts.entry(name).or_default() += 1);
    let returning: usize = counts.values().filter(|&&count| count > 1).sum();
    let is_one_exchange = named == count && named > counts.len() && counts.len() > 1;
    returning > 0 && 2 * returning >= turns.len() || is_one_exchange
}

/// `Clerk:` or `Clerk 10:02`, with the speech on the next line.
pub(super) fn is_name_alone(text: &str) -> bool {
    opening_name(text).is_some_and(|_| text.contains(':'))
        && !text.split_once(": ").is_some_and(|(_, speech)| speech.contains(char::is_alphabetic))
}

/// The `Clerk` of `Clerk: The vote is carried.`, also with a time: `[10:02] Clerk:`, `Clerk (10:02):`, or `Clerk 10:02`
/// on a line of its own. A deposition's `Q.` and `A.` count too.
pub(crate) fn opening_name(text: &str) -> Option<&str> {
    if text.starts_with("Q. ") || text.starts_with("A. ") {
        return Some(&text[..1]);
    }
    memchr::memchr(b':', &text.as_bytes()[..text.len().min(LONGEST_NAME)])?;
    let after_time = after_time(text);
    let text = after_time.unwrap_or(text);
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
    // Behind a time, as in a chat, a name need not look like one.
    let is_nickname = |name: &str| {
        after_time.is_some() && (1..=MOST_PLAIN_WORDS_IN_NAME).contains(&printed_words(name).count())
    };
    before_time.or(colon.map(|_| opening)).filter(|name| is_name(name) || is_nickname(name))
}

fn is_part_of_time(piece: &str) -> bool {
    piece
        .trim_end_matches(']')
        .trim_end_matches("AM")
        .trim_end_matches("PM")
        .chars()
        .all(|c| c.is_ascii_digit() || "[]():.,/-".contains(c))
}

fn is_time(piece: &str) -> bool {
    piece.contains(':') && piece.contains(char::is_numeric) && is_part_of_time(piece)
}

/// What follows `[10:02]` or `03/03/2025, 10:02 -`.
fn after_time(text: &str) -> Option<&str> {
    const MOST_PIECES: usize = 4;
    let pieces = text
        .split_inclusive(is_space)
        .take(MOST_PIECES)
        .take_while(|piece| is_part_of_time(piece.trim_end_matches(is_space)));
    let has_time = pieces.clone().any(|piece| is_time(piece.trim_end_matches(is_space)));
    has_time.then(|| text[pieces.map(str::len).sum()..].trim_start())
}

fn is_mostly_capitalised(text: &str) -> bool {
    2 * printed_words(text).filter(|word| is_capitalised(word)).count() > printed_words(text).count()
}

/// `Mme la présidente` and `Speaker 2` are names, but `Note` and `The court held as follows` are not.
fn is_name(text: &str) -> bool {
    let is = Language::any_has;
    let is_field = words(text).next().is_some_and(|first| is(Class::Field, first) || is(Class::Label, first));
    let plain_words = || printed_words(text).filter(|word| word.starts_with(char::is_lowercase));
    let is_phrase =
        plain_words().count() > MOST_PLAIN_WORDS_IN_NAME || plain_words().any(|word| is(Class::Speech, word));
    let most_words = if is_mostly_capitalised(text) { 2 * MOST_WORDS_IN_NAME } else { MOST_WORDS_IN_NAME };
    is_capitalised(text) && printed_words(text).nth(most_words).is_none() && !is_phrase && !is_field
}
