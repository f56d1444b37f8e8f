//! What reversals and exceptions share: each ties a sentence to its [companion](super::SentenceOutline::companion).

use std::iter::successors;

use super::SentenceOutline;
use crate::ids::{IdVec, SentenceId, StemId};

/// A companion may have one of its own, and so on, for so many sentences.
pub(crate) const LONGEST_CHAIN: usize = 4;

/// A chain that would grow too long is cut short: its last sentence is the one that stands. No tie closes a circle.
pub(super) fn tie(
    parts: &mut IdVec<SentenceId, SentenceOutline>,
    sentence: SentenceId,
    companion: SentenceId,
) {
    let mut chain = successors(Some(companion), |&own| parts[own].companion);
    if chain.clone().take(2 * LONGEST_CHAIN).all(|own| own != sentence) {
        parts[sentence].companion = Some(chain.nth(LONGEST_CHAIN - 1).unwrap_or(companion));
    }
}

/// How much two sentences' [subjects](crate::text::subject_stems) have in common.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    pub shared: usize,
    /// The sizes of the two.
    pub smaller: usize,
    pub larger: usize,
}

impl Overlap {
    pub fn of(first: &[StemId], second: &[StemId]) -> Self {
        let shared = first.iter().filter(|stem| second.binary_search(stem).is_ok()).count();
        Self { shared, smaller: first.len().min(second.len()), larger: first.len().max(second.len()) }
    }

    /// The share of the smaller that is in the other.
    pub fn percent(self) -> usize {
        100 * self.shared / self.smaller.max(1)
    }

    /// Whether most of the smaller is in the other, and is more than a corner of it.
    pub fn is_one_matter(self) -> bool {
        self.percent() >= 60 && 4 * self.shared >= self.larger
    }
}
