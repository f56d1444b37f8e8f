//! The n-grams of a topic, numbered.

use rustc_hash::FxHashMap;

use crate::select::Rows;
use crate::text::{Analysis, Token};

/// Stems keep their own numbers, and longer n-grams follow them.
pub(super) struct Ngrams {
    pub order: usize,
    pub stems: usize,
    /// For each sentence, the n-gram that starts at each of its tokens, as far as they fit.
    pub of_sentence: Rows<u32>,
    /// Where each n-gram first occurs among the topic's tokens. For a stem that does not, 0.
    pub first_token: Vec<u32>,
}

impl Ngrams {
    pub fn new(analysis: &Analysis, order: usize) -> Self {
        let (stems, tokens) = (analysis.vocabulary.len(), &analysis.tokens);
        let mut first_token = vec![0; stems];
        for (place, token) in tokens.iter().enumerate().rev() {
            first_token[token.stem as usize] = place as u32;
        }
        // An n-gram is its prefix's number and its last stem, which packs into one machine word.
        let mut numbers: Vec<u32> = tokens.iter().map(|token| token.stem).collect();
        for last in 1..order {
            first_token.truncate(stems);
            let mut known =
                FxHashMap::with_capacity_and_hasher(tokens.len().min(1 << 18), Default::default());
            for span in analysis.sentences.iter().map(|sentence| &sentence.tokens) {
                for start in span.start..span.end.saturating_sub(last) {
                    let key = u64::from(numbers[start]) << 32 | u64::from(tokens[start + last].stem);
                    numbers[start] = *known.entry(key).or_insert_with(|| {
                        first_token.push(start as u32);
                        first_token.len() as u32 - 1
                    });
                }
            }
        }
        let mut of_sentence = Rows::with_capacity(analysis.sentences.len(), tokens.len());
        for span in analysis.sentences.iter().map(|sentence| &sentence.tokens) {
            of_sentence.push(numbers[span.start..][..span.len().saturating_sub(order - 1)].iter().copied());
        }
        Self { order, stems, of_sentence, first_token }
    }

    pub fn len(&self) -> usize {
        self.first_token.len()
    }

    /// The tokens of a concept's first occurrence.
    pub fn tokens<'a>(&self, analysis: &'a Analysis, concept: usize) -> &'a [Token] {
        let length = if concept < self.stems { 1 } else { self.order };
        &analysis.tokens[self.first_token[concept] as usize..][..length]
    }

    /// The n-grams of a sentence that have a word that is no stop word, or all of them.
    pub fn occurrences<'a>(
        &'a self,
        analysis: &'a Analysis,
        sentence: usize,
        drop_stop: bool,
    ) -> impl Iterator<Item = u32> {
        let windows = analysis.tokens_of(&analysis.sentences[sentence]).windows(self.order);
        let is_kept = move |tokens: &[Token]| !drop_stop || tokens.iter().any(|token| !token.is_stop);
        self.of_sentence[sentence]
            .iter()
            .zip(windows)
            .filter(move |(_, tokens)| is_kept(tokens))
            .map(|(&ngram, _)| ngram)
    }
}
