//! The n-grams of a topic, numbered.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Basis, Scheme};
use crate::ids::{ConceptId, Id, SentenceId};
use crate::rows::Rows;
use crate::text::{Analysis, Token};

/// Each sentence's concepts. One that occurs twice is listed twice.
pub(crate) type Holdings = Rows<ConceptId, SentenceId>;

pub(crate) struct Ngrams {
    pub order: usize,
    stems: usize,
    /// The n-gram that starts at each of the topic's tokens, where one fits into the sentence.
    at_token: Vec<ConceptId>,
    /// Where each concept first occurs among those tokens.
    first_tokens: Vec<u32>,
    /// The lengths of the caller's phrases, which are the last concepts.
    phrase_lengths: Vec<usize>,
}

impl Ngrams {
    pub fn new(analysis: &Analysis, order: usize) -> Self {
        let (stems, tokens) = (analysis.vocabulary.len(), &analysis.tokens);
        let mut first_tokens = vec![0; stems];
        for (place, token) in tokens.iter().enumerate().rev() {
            first_tokens[token.stem.index()] = place as u32;
        }
        // Each pass makes the n-gram at each token one word longer. It is known by its old number and its new stem,
        // which pack into one machine word. The shorter n-grams are no concepts, so their numbers are used again.
        let mut at_token: Vec<ConceptId> = tokens.iter().map(|token| token.stem.into()).collect();
        for last in 1..order {
            first_tokens.truncate(stems);
            let mut known =
                FxHashMap::with_capacity_and_hasher(tokens.len().min(1 << 18), Default::default());
            for span in analysis.sentences.iter().map(|sentence| &sentence.tokens) {
                for start in span.start..span.end.saturating_sub(last) {
                    let key =
                        (at_token[start].index() as u64) << 32 | tokens[start + last].stem.index() as u64;
                    at_token[start] = *known.entry(key).or_insert_with(|| {
                        first_tokens.push(start as u32);
                        ConceptId::new(first_tokens.len() - 1)
                    });
                }
            }
        }
        Self { order, stems, at_token, first_tokens, phrase_lengths: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.first_tokens.len()
    }

    pub fn count_without_phrases(&self) -> usize {
        self.len() - self.phrase_lengths.len()
    }

    /// Adds a concept that first occurs at this token.
    pub fn add_phrase(&mut self, first_token: usize, length: usize) {
        self.first_tokens.push(first_token as u32);
        self.phrase_lengths.push(length);
    }

    /// The length of a concept that is one of the caller's phrases.
    pub fn phrase_length(&self, concept: ConceptId) -> Option<usize> {
        let place = concept.index().checked_sub(self.count_without_phrases())?;
        Some(self.phrase_lengths[place])
    }

    /// Each length that a concept may have, once.
    pub fn lengths(&self) -> impl Iterator<Item = usize> + use<> {
        self.phrase_lengths.iter().copied().chain([1, self.order]).collect::<BTreeSet<_>>().into_iter()
    }

    pub fn ids(&self) -> impl Iterator<Item = ConceptId> + use<> {
        (0..self.len()).map(ConceptId::new)
    }

    pub fn is_word(&self, concept: ConceptId) -> bool {
        concept.index() < self.stems
    }

    pub fn first_token(&self, concept: ConceptId) -> usize {
        self.first_tokens[concept.index()] as usize
    }

    /// The tokens of a concept's first occurrence.
    #[inline]
    pub fn tokens<'a>(&self, analysis: &'a Analysis, concept: ConceptId) -> &'a [Token] {
        let length =
            self.phrase_length(concept).unwrap_or(if self.is_word(concept) { 1 } else { self.order });
        &analysis.tokens[self.first_token(concept)..][..length]
    }

    /// Each sentence's n-grams and, for likelihoods, its content words too.
    pub fn holdings(&self, analysis: &Analysis, scheme: Scheme) -> Holdings {
        let has_words = scheme.basis == Basis::Likelihood;
        let has_ngrams = !has_words || self.order > 1;
        let is_kept = |ngram: &[Token]| !scheme.drop_stop_ngrams || ngram.iter().any(|token| !token.is_stop);
        let mut holds = Rows::with_capacity(
            analysis.sentences.len(),
            analysis.tokens.len() * (1 + usize::from(has_words)),
        );
        for sentence in analysis.sentences.iter() {
            let tokens = analysis.tokens_of(sentence);
            if has_words {
                tokens.iter().filter(|token| !token.is_stop).for_each(|token| holds.add(token.stem.into()));
            }
            if has_ngrams {
                let ngrams = tokens.windows(self.order).zip(&self.at_token[sentence.tokens.clone()]);
                ngrams.filter(|(ngram, _)| is_kept(ngram)).for_each(|(_, &concept)| holds.add(concept));
            }
            holds.close();
        }
        holds
    }
}
