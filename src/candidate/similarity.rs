//! Whether two candidates say the same: they share many content stems, and their [`Particulars`] agree.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::Candidate;
use crate::Kind;
use crate::ids::{CandidateId, IdVec, SentenceId, StemId};
use crate::outline::Outline;
use crate::rows::Rows;
use crate::text::{Analysis, Class, Particulars, Token};

/// Repeats share at least this many stems, since two might be just one name.
const LEAST_SHARED_STEMS: usize = 3;

/// How many of their stems two repeats share.
#[derive(Clone, Copy)]
pub(crate) enum RepeatThreshold {
    /// About half, as two reports of one fact do.
    Half,
    /// Nearly all. This is for a contract, and for the answers to a query from one document, whose sentences share many
    /// words and still say different things.
    NearlyAll,
}

/// The distinct content stems of each candidate.
pub(crate) struct Similarity {
    pub(super) stems: Rows<StemId, CandidateId>,
    particulars: IdVec<CandidateId, Particulars>,
    /// How many candidates have each stem.
    pub(super) holders: IdVec<StemId, u32>,
    pub(super) repeat_threshold: RepeatThreshold,
    /// Scratch space, all false between calls. Keeping it saves allocating a flag for each stem on every call.
    is_marked: RefCell<IdVec<StemId, bool>>,
}

impl Similarity {
    pub fn new(
        analysis: &Analysis,
        candidates: &IdVec<CandidateId, Candidate>,
        repeat_threshold: RepeatThreshold,
    ) -> Self {
        let mut last_holder = IdVec::filled(None, analysis.vocabulary.len());
        let mut stems = Rows::with_capacity(candidates.len(), analysis.tokens.len() / 2);
        for (id, candidate) in candidates.entries() {
            let content = analysis
                .tokens_of(&analysis.sentences[candidate.sentence])
                .iter()
                // A candidate with a companion gets no stems, so that it is never taken for a repeat of that companion.
                .filter(|token| is_content(token) && !candidate.has_companion);
            let is_first = |&stem: &StemId| last_holder[stem].replace(id) != Some(id);
            stems.push(content.map(|token| token.stem).filter(is_first));
        }
        let particulars =
            |candidate: &Candidate| Particulars::of(analysis, &analysis.sentences[candidate.sentence]);
        Self::of_stems(
            stems,
            candidates.iter().map(particulars).collect(),
            analysis.vocabulary.len(),
            repeat_threshold,
        )
    }

    pub(super) fn of_stems(
        stems: Rows<StemId, CandidateId>,
        particulars: IdVec<CandidateId, Particulars>,
        vocabulary: usize,
        repeat_threshold: RepeatThreshold,
    ) -> Self {
        let mut holders = IdVec::filled(0u32, vocabulary);
        stems.items().iter().for_each(|&stem| holders[stem] += 1);
        Self {
            stems,
            particulars,
            holders,
            repeat_threshold,
            is_marked: IdVec::filled(false, vocabulary).into(),
        }
    }

    /// Those of `others` that say the same as `candidate`.
    pub fn repeats(
        &self,
        candidate: CandidateId,
        others: impl Iterator<Item = CandidateId>,
    ) -> Vec<CandidateId> {
        let (stems, is_marked) = (&self.stems[candidate], &mut *self.is_marked.borrow_mut());
        stems.iter().for_each(|&stem| is_marked[stem] = true);
        let is_repeat = |&other: &CandidateId| {
            let other_stems = &self.stems[other];
            let shared = other_stems.iter().filter(|&&stem| is_marked[stem]).count();
            other != candidate
                && self.repeat_threshold.holds(shared, stems.len(), other_stems.len())
                && self.particulars[candidate].agree_with(&self.particulars[other])
        };
        let repeats = others.filter(is_repeat).collect();
        stems.iter().for_each(|&stem| is_marked[stem] = false);
        repeats
    }

    pub(super) fn are_repeats(&self, first: CandidateId, second: CandidateId) -> bool {
        !self.repeats(first, [second].into_iter()).is_empty()
    }

    /// Splits a candidate's repeats into some that all repeat each other too, and the rest.
    ///
    /// The *core* is the stems that all members so far have. A newcomer shares at least its stems in the core with
    /// each of them, so if that makes it alike to the longest, it is alike to all. All have the same particulars, so
    /// no pairs need comparing.
    pub fn clique(
        &self,
        candidate: CandidateId,
        repeats: Vec<CandidateId>,
    ) -> (Vec<CandidateId>, Vec<CandidateId>) {
        let mut core = self.stems[candidate].to_vec();
        let mut longest = core.len();
        repeats.into_iter().partition(|&other| {
            let other_stems = &self.stems[other];
            let joins = self.particulars[other] == self.particulars[candidate]
                && self.repeat_threshold.holds(
                    core.iter().filter(|stem| other_stems.contains(stem)).count(),
                    longest,
                    other_stems.len(),
                );
            if joins {
                core.retain(|stem| other_stems.contains(stem));
                longest = longest.max(other_stems.len());
            }
            joins
        })
    }
}

/// Whether two sentences say the same. This is for use before there are candidates.
pub(super) fn are_repeats(
    analysis: &Analysis,
    repeat_threshold: RepeatThreshold,
    first: SentenceId,
    second: SentenceId,
) -> bool {
    let sentences = [first, second].map(|sentence| &analysis.sentences[sentence]);
    let [first, second] = sentences.map(|sentence| {
        let content = analysis.tokens_of(sentence).iter().filter(|token| is_content(token));
        content.map(|token| token.stem).collect::<FxHashSet<_>>()
    });
    repeat_threshold.holds(first.intersection(&second).count(), first.len(), second.len())
        && Particulars::of(analysis, sentences[0]).agree_with(&Particulars::of(analysis, sentences[1]))
}

/// Modals are left out, since [`Particulars`] compares them.
fn is_content(token: &Token) -> bool {
    !token.is_stop && !token.is(Class::Modal)
}

impl RepeatThreshold {
    /// The threshold for a summary without a query.
    pub(super) fn within(outline: &Outline) -> Self {
        if outline.single_kind() == Some(Kind::Contract) { Self::NearlyAll } else { Self::Half }
    }

    /// The fewest stems that two repeats can share, if the shorter has this many.
    pub(super) fn least_shared(stems: usize) -> usize {
        stems.div_ceil(2).max(LEAST_SHARED_STEMS)
    }

    /// Whether two sets of stems with these sizes, which share this many, are repeats.
    pub(super) fn holds(self, shared: usize, first: usize, second: usize) -> bool {
        // Either is enough: their cosine, or the share of the smaller set that is inside the larger. Both are in tenths.
        let (cosine, inside) = match self {
            Self::Half => (5, 7),
            Self::NearlyAll => (7, 10),
        };
        let is_near = 100 * shared * shared >= cosine * cosine * first * second;
        shared >= LEAST_SHARED_STEMS && (is_near || 10 * shared >= inside * first.min(second))
    }
}
