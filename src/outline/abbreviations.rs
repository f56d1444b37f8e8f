//! Abbreviations that a document explains in one place and uses in others.

use rustc_hash::FxHashMap;

use crate::ids::StemId;
use crate::text::{Analysis, Sentence, Token};

/// One that is in one sentence of so many is the subject, which the summary will introduce anyway.
const SENTENCES_A_USE: usize = 10;

/// For each sentence, whether it uses `OWRB` without the `Water Resources Board (OWRB)` that another has.
pub(super) fn unexplained(analysis: &Analysis, sentences: &[Sentence]) -> Vec<bool> {
    let of_sentence = |index: usize| {
        let sentence = &sentences[index];
        let tokens = analysis.tokens_of(sentence).iter();
        tokens.filter(|token| is_abbreviation(&sentence.text[token.span()]))
    };
    let mut uses = FxHashMap::<StemId, (usize, bool)>::default();
    for (index, sentence) in sentences.iter().enumerate() {
        for token in of_sentence(index) {
            let (count, is_explained) = uses.entry(token.stem).or_default();
            *count += 1;
            *is_explained |= is_in_brackets(sentence.text, token);
        }
    }
    let is_unexplained = |index: usize| {
        of_sentence(index).any(|token| {
            let (count, is_explained) = uses[&token.stem];
            let explains = |own: &Token| own.stem == token.stem && is_in_brackets(sentences[index].text, own);
            is_explained && SENTENCES_A_USE * count < sentences.len() && !of_sentence(index).any(explains)
        })
    };
    (0..sentences.len()).map(is_unexplained).collect()
}

fn is_abbreviation(word: &str) -> bool {
    (2..=6).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn is_in_brackets(text: &str, token: &Token) -> bool {
    text[token.span().end..].trim_start_matches(['”', '"', '’', '\'', '»', ' ', '\u{a0}']).starts_with(')')
}
