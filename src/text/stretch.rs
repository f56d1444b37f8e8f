//! Speech without punctuation, cut into stretches that a summary can choose from.

use std::ops::Range;

use super::boundary::TERMINALS;
use super::word::{is_space, word_count};
use super::{Class, Language};

/// In words. Even a ruling that is one sentence has a comma or a semicolon more often than this.
const WORDS_A_MARK: usize = 60;
/// A shorter text may be one careless sentence.
const SHORTEST_TEXT: usize = 50;
const LONGEST_UNCUT: usize = 30;
const SHORTEST: usize = 9;
const LONGEST: usize = 22;

pub(super) fn is_unpunctuated(text: &str) -> bool {
    let ends_clause =
        |&(at, mark): &(usize, &str)| text[at + mark.len()..].chars().next().is_none_or(is_space);
    let mut marks = text.match_indices(|c| TERMINALS.contains(&c) || ",;".contains(c)).filter(ends_clause);
    let words = word_count(text);
    words >= SHORTEST_TEXT && marks.nth(words / WORDS_A_MARK).is_none()
}

/// The stretches of the text at `span`, or none if it is short enough as it is.
pub(super) fn stretches(text: &str, span: Range<usize>, language: Language) -> Vec<Range<usize>> {
    let pieces = text[span.clone()].split_inclusive(is_space).scan(span.start, |start, piece| {
        *start += piece.len();
        Some((*start - piece.len(), piece.trim_end_matches(is_space)))
    });
    let words: Vec<_> = pieces.filter(|(_, word)| !word.is_empty()).collect();
    if words.len() <= LONGEST_UNCUT {
        return Vec::new();
    }
    // A sentence most likely starts at a word such as `the` or `we` that follows a content word.
    let promise = |&cut: &usize| {
        let (before, word) = (words[cut - 1].1, words[cut].1);
        let is = |class, word| language.is(class, word);
        let (opens, is_subject) =
            (is(Class::Opener, word), is(Class::Personal, word) || is(Class::Pronoun, word));
        let is_article = is(Class::Article, word);
        let closes = !is(Class::Stop, before) && !is(Class::Linking, before);
        (closes, opens && (is_subject || is_article || is(Class::Anaphor, word)), !is(Class::Stop, word))
    };
    let (mut stretches, mut first) = (Vec::new(), 0);
    while first < words.len() {
        let cuts = (first + SHORTEST..=(first + LONGEST).min(words.len().saturating_sub(SHORTEST / 2))).rev();
        let end = cuts.max_by_key(promise).filter(|_| words.len() - first > LONGEST).unwrap_or(words.len());
        let (last_start, last) = words[end - 1];
        stretches.push(words[first].0..last_start + last.len());
        first = end;
    }
    stretches
}
