//! The constraints that keep repeats apart. There could be one for every pair of candidates, so they are added lazily: only
//! for candidates that a search has chosen. They are worked out for whole sentences, and apply to shortened versions too.

use rustc_hash::FxHashSet;

use crate::candidate::{RepeatIndex, Similarity, Versions};
use crate::ids::{CandidateId, IdVec};
use crate::select::Problem;

/// After each search, at most this many chosen candidates are compared with all the others.
pub(super) const MAX_CHECKED: usize = 200;
/// Each of those gets a pairwise constraint with at most this many of its repeats.
const MAX_PAIRS: usize = 40;

pub(super) struct Repeats {
    similarity: Similarity,
    versions: Versions,
    /// Pairs that the problem keeps apart, the lower first.
    pairs: FxHashSet<(CandidateId, CandidateId)>,
    /// A clique is a group of candidates that all repeat each other, of which the problem allows one. This has the
    /// number of the last that each candidate joined.
    last_cliques: IdVec<CandidateId, Option<usize>>,
    cliques: usize,
}

impl Repeats {
    pub fn new(similarity: Similarity, versions: Versions) -> Self {
        Self {
            similarity,
            pairs: FxHashSet::default(),
            last_cliques: IdVec::filled(None, versions.originals().count()),
            versions,
            cliques: 0,
        }
    }

    /// Adds constraints that keep each `checked` candidate apart from its repeats. `chosen` is the last search's answer.
    pub fn keep_apart(&mut self, problem: &mut Problem, checked: &[CandidateId], chosen: &[CandidateId]) {
        let mut chosen: Vec<_> = chosen.iter().map(|&candidate| self.versions.original(candidate)).collect();
        chosen.sort_unstable();
        for &candidate in checked.iter().take(MAX_CHECKED) {
            let candidate = self.versions.original(candidate);
            let (clique, others) = self.similarity.clique(candidate, self.new_repeats(candidate, &chosen));
            if !clique.is_empty() {
                self.add_clique(problem, candidate, clique);
            }
            for repeat in others.into_iter().take(MAX_PAIRS) {
                self.pairs.insert(pair(candidate, repeat));
                problem.allow_at_most(1, self.versions.indices_of(&[candidate, repeat]));
            }
        }
    }

    /// The candidate's repeats that no constraint covers yet. The chosen ones come first, so that [`MAX_PAIRS`] never drops
    /// them.
    fn new_repeats(&self, candidate: CandidateId, chosen: &[CandidateId]) -> Vec<CandidateId> {
        let mut repeats = self.similarity.repeats(candidate, self.last_cliques.ids());
        repeats.retain(|&repeat| !self.are_apart(candidate, repeat));
        repeats.sort_by_key(|repeat| chosen.binary_search(repeat).is_err());
        repeats
    }

    fn are_apart(&self, first: CandidateId, second: CandidateId) -> bool {
        let share_a_clique =
            self.last_cliques[first].is_some() && self.last_cliques[first] == self.last_cliques[second];
        share_a_clique || self.pairs.contains(&pair(first, second))
    }

    fn add_clique(&mut self, problem: &mut Problem, candidate: CandidateId, mut members: Vec<CandidateId>) {
        // The pairs are remembered too, for when a member joins a later clique.
        self.pairs.extend(members.iter().take(MAX_PAIRS).map(|&member| pair(candidate, member)));
        members.push(candidate);
        members.sort_unstable();
        self.cliques += 1;
        members.iter().for_each(|&member| self.last_cliques[member] = Some(self.cliques));
        problem.allow_at_most(1, self.versions.indices_of(&members));
    }
}

/// Tells whether a candidate repeats one that is in the summary so far. With the `repeat` rule off, none does.
pub(crate) struct RepeatCheck<'r>(Option<RepeatIndex<'r>>);

impl<'r> RepeatCheck<'r> {
    pub(super) fn of(repeats: Option<&'r Repeats>, chosen: impl IntoIterator<Item = CandidateId>) -> Self {
        let mut members = repeats.map(|repeats| RepeatIndex::new(&repeats.similarity));
        if let Some(members) = &mut members {
            chosen.into_iter().for_each(|candidate| members.add(candidate));
        }
        Self(members)
    }

    pub fn is_repeat(&mut self, candidate: CandidateId) -> bool {
        self.0.as_mut().is_some_and(|members| members.is_repeat(candidate, |_| true))
    }

    /// Adds a candidate, and says so, unless it repeats one that `stays`.
    pub(super) fn admit(&mut self, candidate: CandidateId, stays: impl Fn(CandidateId) -> bool) -> bool {
        let Some(members) = &mut self.0 else { return true };
        let is_new = !members.is_repeat(candidate, stays);
        if is_new {
            members.add(candidate);
        }
        is_new
    }
}

fn pair(first: CandidateId, second: CandidateId) -> (CandidateId, CandidateId) {
    (first.min(second), first.max(second))
}
