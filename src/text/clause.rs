//! Rulings written as one long sentence, cut into clauses that can be chosen.

use std::ops::Range;

use super::boundary::first_word;
use super::word::{is_capitalised, is_space, printed_words, words};
use super::{Class, Language};

/// Ordinary sentences with semicolons are shorter than this, and stay whole.
const LONG_SENTENCE_WORDS: usize = 70;
/// No budget would take a sentence of this many words, so it is cut at every semicolon.
const ENDLESS_SENTENCE_WORDS: usize = 150;

/// Hands `found` the clauses of the sentence at `span`: those that open with a recital word or a
/// capital after a semicolon. An ordinary sentence is its own only clause.
pub(super) fn clauses(
    text: &str,
    span: Range<usize>,
    language: Language,
    mut found: impl FnMut(Range<usize>),
) {
    let sentence = &text[span.clone()];
    let length = if sentence.contains(';') { printed_words(sentence).count() } else { 0 };
    // Elsewhere, `; et` only joins the last item of a list.
    let is_ruling = length > 0 && words(sentence).take(3).any(|word| language.is(Class::Recital, word));
    let mut start = 0;
    for (at, _) in sentence.match_indices(';').filter(|_| length > 0) {
        let beyond = &sentence[at + 1..];
        let rest = beyond.trim_start_matches(is_space);
        let word = first_word(rest);
        let is_recital = language.is(Class::Recital, word);
        let cuts = length >= ENDLESS_SENTENCE_WORDS
            || (is_recital && is_capitalised(word))
            || (length >= LONG_SENTENCE_WORDS
                && is_recital
                && (is_ruling || !language.is(Class::Anaphor, word)));
        if cuts && !word.is_empty() && rest.len() < beyond.len() && !is_bracketed(&sentence[start..at]) {
            found(span.start + start..span.start + at + 1);
            start = sentence.len() - rest.len();
        }
    }
    found(span.start + start..span.end);
}

/// Whether a bracket opened shortly before the end of `clause` is still open, as in a list of citations.
fn is_bracketed(clause: &str) -> bool {
    clause.bytes().rev().take(400).find(|byte| b"()".contains(byte)) == Some(b'(')
}
