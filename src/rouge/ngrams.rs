//! Clipped matches of n-grams and of skip bigrams.

use rustc_hash::FxHashMap;

use super::Counts;
use crate::rows::Rows;

/// The summary's n-grams of one length, prepared once for all its references.
#[derive(Default)]
pub(super) struct NgramTable {
    /// Maps the number of an n-gram's prefix and its last token to the n-gram's number. A single token's number is the
    /// token itself.
    numbers: FxHashMap<u64, u32>,
    counts: Vec<u32>,
    unspent: Vec<u32>,
    order: usize,
    total: usize,
}

fn key(prefix: u32, token: u32) -> u64 {
    u64::from(prefix) << 32 | u64::from(token)
}

impl NgramTable {
    /// `kinds` is one more than the highest token.
    pub fn fill(&mut self, tokens: &[u32], order: usize, kinds: usize) {
        // Clearing takes as long as the table is large, and one long text must not slow all that follow.
        self.numbers.clear();
        self.numbers.shrink_to(4 * order * tokens.len().max(256));
        self.counts.clear();
        self.counts.resize(kinds + (order - 1) * tokens.len(), 0);
        (self.order, self.total) = (order, tokens.windows(order).len());
        for ngram in tokens.windows(order) {
            let number = ngram[1..].iter().fold(ngram[0], |prefix, &token| {
                let next = (kinds + self.numbers.len()) as u32;
                *self.numbers.entry(key(prefix, token)).or_insert(next)
            });
            self.counts[number as usize] += 1;
        }
    }

    pub fn count(&mut self, reference: &[u32]) -> Counts {
        self.unspent.clone_from(&self.counts);
        let mut hits = 0;
        for ngram in reference.windows(self.order) {
            let extend = |prefix: u32, &token: &u32| {
                if prefix == 0 || token == 0 {
                    0
                } else {
                    self.numbers.get(&key(prefix, token)).copied().unwrap_or(0)
                }
            };
            let unspent = &mut self.unspent[ngram[1..].iter().fold(ngram[0], extend) as usize];
            hits += u32::from(*unspent > 0);
            *unspent = unspent.saturating_sub(1);
        }
        Counts {
            reference: reference.windows(self.order).len() as f64,
            system: self.total as f64,
            hits: hits.into(),
        }
    }
}

/// Pairs are matched one first token at a time, so memory does not grow with their number.
pub(super) fn skip_bigrams(
    system: &[u32],
    reference: &[u32],
    gap: Option<usize>,
    with_unigrams: bool,
    kinds: usize,
) -> Counts {
    let reach = gap.map_or(usize::MAX, |gap| gap.saturating_add(1));
    let followers = |length: usize, at: usize| at + 1..at + 1 + reach.min(length - at - 1);
    // The script leaves out the last token's unigram. No pair starts there either.
    let places = |tokens: &[u32]| {
        Rows::grouped(kinds, (0..tokens.len().saturating_sub(1)).map(|at| (tokens[at] as usize, at)))
    };
    let (system_places, reference_places) = (places(system), places(reference));
    let (mut unspent, mut hits) = (vec![0usize; kinds], 0);
    for first in (1..kinds).filter(|&first| !reference_places[first].is_empty()) {
        let offered = || system_places[first].iter().flat_map(|&at| &system[followers(system.len(), at)]);
        offered().for_each(|&second| unspent[second as usize] += 1);
        for &second in
            reference_places[first].iter().flat_map(|&at| &reference[followers(reference.len(), at)])
        {
            hits += usize::from(unspent[second as usize] > 0);
            unspent[second as usize] = unspent[second as usize].saturating_sub(1);
        }
        offered().for_each(|&second| unspent[second as usize] = 0);
        hits += if with_unigrams { system_places[first].len().min(reference_places[first].len()) } else { 0 };
    }
    let total = |length: usize| {
        (0..length.saturating_sub(1))
            .map(|at| followers(length, at).len() + usize::from(with_unigrams))
            .sum::<usize>() as f64
    };
    Counts { reference: total(reference.len()), system: total(system.len()), hits: hits as f64 }
}
