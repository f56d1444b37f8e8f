//! Whether two candidates say the same.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::Candidate;
use crate::ids::{CandidateId, IdVec, SentenceId, StemId};
use crate::rows::Rows;
use crate::text::Analysis;

/// Two shared stems may be just one name.
const LEAST_SHARED_STEMS: usize = 3;

/// How many of their stems two repeats share.
#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    /// About half, as two reports of one fact do.
    Usual,
    /// Nearly all. One writer's sentences on a query share its words, and still say different things.
    Close,
}

/// The distinct content stems of each candidate.
pub(crate) struct Similarity {
    pub(super) stems: Rows<StemId, CandidateId>,
    /// How many candidates have each stem.
    pub(super) holders: IdVec<StemId, u32>,
    pub(super) likeness: Likeness,
    /// All false between calls. It is kept to spare clearing one flag for each stem of the topic.
    is_marked: RefCell<IdVec<StemId, bool>>,
}

impl Similarity {
    pub fn new(analysis: &Analysis, candidates: &IdVec<CandidateId, Candidate>, likeness: Likeness) -> Self {
        let mut last_holder = IdVec::filled(None, analysis.vocabulary.len());
        let mut stems = Rows::with_capacity(candidates.len(), analysis.tokens.len() / 2);
        for (id, candidate) in candidates.entries() {
            let content = analysis
                .tokens_of(&analysis.sentences[candidate.sentence])
                .iter()
                .filter(|token| !token.is_stop);
            let is_first = |&stem: &StemId| last_holder[stem].replace(id) != Some(id);
            stems.push(content.map(|token| token.stem).filter(is_first));
        }
        Self::of_stems(stems, analysis.vocabulary.len(), likeness)
    }

    pub(super) fn of_stems(stems: Rows<StemId, CandidateId>, vocabulary: usize, likeness: Likeness) -> Self {
        let mut holders = IdVec::filled(0u32, vocabulary);
        stems.items().iter().for_each(|&stem| holders[stem] += 1);
        Self { stems, holders, likeness, is_marked: IdVec::filled(false, vocabulary).into() }
    }

    /// Those of `others` that say the same as `candidate`.
    pub fn repeats(
        &self,
        candidate: CandidateId,
        others: impl Iterator<Item = CandidateId>,
    ) -> Vec<CandidateId> {
        let (own, is_marked) = (&self.stems[candidate], &mut *self.is_marked.borrow_mut());
        own.iter().for_each(|&stem| is_marked[stem] = true);
        let is_repeat = |&other: &CandidateId| {
            let theirs = &self.stems[other];
            let shared = theirs.iter().filter(|&&stem| is_marked[stem]).count();
            other != candidate && self.likeness.holds(shared, own.len(), theirs.len())
        };
        let repeats = others.filter(is_repeat).collect();
        own.iter().for_each(|&stem| is_marked[stem] = false);
        repeats
    }

    pub(super) fn are_repeats(&self, first: CandidateId, second: CandidateId) -> bool {
        !self.repeats(first, [second].into_iter()).is_empty()
    }

    /// Splits a candidate's repeats into some that all repeat each other too, and the rest.
    ///
    /// The *core* is the stems that all members so far have. A newcomer shares at least its stems in the core with
    /// each of them, so if that makes it alike to the longest, it is alike to all. No pairs need comparing.
    pub fn clique(
        &self,
        candidate: CandidateId,
        repeats: Vec<CandidateId>,
    ) -> (Vec<CandidateId>, Vec<CandidateId>) {
        let mut core = self.stems[candidate].to_vec();
        let mut longest = core.len();
        repeats.into_iter().partition(|&other| {
            let theirs = &self.stems[other];
            let joins = self.likeness.holds(
                core.iter().filter(|stem| theirs.contains(stem)).count(),
                longest,
                theirs.len(),
            );
            if joins {
                core.retain(|stem| theirs.contains(stem));
                longest = longest.max(theirs.len());
            }
            joins
        })
    }
}

/// The same for two sentences, before there are candidates.
pub(super) fn are_repeats(analysis: &Analysis, first: SentenceId, second: SentenceId) -> bool {
    let [first, second] = [first, second].map(|sentence| {
        let content = analysis.tokens_of(&analysis.sentences[sentence]).iter().filter(|token| !token.is_stop);
        content.map(|token| token.stem).collect::<FxHashSet<_>>()
    });
    Likeness::Usual.holds(first.intersection(&second).count(), first.len(), second.len())
}

impl Likeness {
    /// What two repeats share at least, if the shorter has so many stems.
    pub(super) fn least_shared(stems: usize) -> usize {
        stems.div_ceil(2).max(LEAST_SHARED_STEMS)
    }

    /// Of two sets of stems with these sizes.
    pub(super) fn holds(self, shared: usize, first: usize, second: usize) -> bool {
        // In tenths: their cosine, or else the share of the smaller that is inside the other.
        let (cosine, inside) = match self {
            Self::Usual => (5, 7),
            Self::Close => (7, 10),
        };
        let is_near = 100 * shared * shared >= cosine * cosine * first * second;
        shared >= LEAST_SHARED_STEMS && (is_near || 10 * shared >= inside * first.min(second))
    }
}
