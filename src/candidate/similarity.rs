//! Whether two candidates say the same: they share many content stems, and their [`Particulars`] agree.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::Candidate;
use crate::Kind;
use crate::ids::{CandidateId, IdVec, SentenceId, StemId};
use crate::outline::Outline;
use crate::rows::Rows;
use crate::text::{Analysis, Class, Particulars, Token};

/// Two shared stems may be just one name.
const LEAST_SHARED_STEMS: usize = 3;

/// How many of their stems two repeats share.
#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    /// About half, as two reports of one fact do.
    Usual,
    /// Nearly all. One writer's sentences on a query share its words, and a contract's clauses share its terms. They
    /// still say different things.
    Close,
}

/// The distinct content stems of each candidate.
pub(crate) struct Similarity {
    pub(super) stems: Rows<StemId, CandidateId>,
    particulars: IdVec<CandidateId, Particulars>,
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
                // One that comes with the sentence that changes it must not be kept apart from that.
                .filter(|token| is_content(token) && !candidate.has_companion);
            let is_first = |&stem: &StemId| last_holder[stem].replace(id) != Some(id);
            stems.push(content.map(|token| token.stem).filter(is_first));
        }
        let particulars = |own: &Candidate| Particulars::of(analysis, &analysis.sentences[own.sentence]);
        Self::of_stems(
            stems,
            candidates.iter().map(particulars).collect(),
            analysis.vocabulary.len(),
            likeness,
        )
    }

    pub(super) fn of_stems(
        stems: Rows<StemId, CandidateId>,
        particulars: IdVec<CandidateId, Particulars>,
        vocabulary: usize,
        likeness: Likeness,
    ) -> Self {
        let mut holders = IdVec::filled(0u32, vocabulary);
        stems.items().iter().for_each(|&stem| holders[stem] += 1);
        Self { stems, particulars, holders, likeness, is_marked: IdVec::filled(false, vocabulary).into() }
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
            other != candidate
                && self.likeness.holds(shared, own.len(), theirs.len())
                && self.particulars[candidate].agree_with(&self.particulars[other])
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
            let theirs = &self.stems[other];
            let joins = self.particulars[other] == self.particulars[candidate]
                && self.likeness.holds(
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
pub(super) fn are_repeats(
    analysis: &Analysis,
    likeness: Likeness,
    first: SentenceId,
    second: SentenceId,
) -> bool {
    let sentences = [first, second].map(|sentence| &analysis.sentences[sentence]);
    let [first, second] = sentences.map(|sentence| {
        let content = analysis.tokens_of(sentence).iter().filter(|token| is_content(token));
        content.map(|token| token.stem).collect::<FxHashSet<_>>()
    });
    likeness.holds(first.intersection(&second).count(), first.len(), second.len())
        && Particulars::of(analysis, sentences[0]).agree_with(&Particulars::of(analysis, sentences[1]))
}

/// Repeats have the same modals anyway.
fn is_content(token: &Token) -> bool {
    !token.is_stop && !token.is(Class::Modal)
}

impl Likeness {
    /// Without a query.
    pub(super) fn within(outline: &Outline) -> Self {
        if outline.single_kind() == Some(Kind::Contract) { Self::Close } else { Self::Usual }
    }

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
