//! The limits that keep repeats apart. There may be one for every pair of candidates, so each is added only once a
//! search has come near it. They are worked out for whole sentences, and bind all their versions.

use rustc_hash::FxHashSet;

use crate::candidate::{Members, Similarity, Versions};
use crate::ids::{CandidateId, IdVec};
use crate::select::Problem;

/// So many suspects are compared with all candidates after each search.
pub(super) const MOST_SUSPECTS: usize = 200;
/// A suspect gets a limit of its own with at most this many of its repeats.
const MOST_RIVALS: usize = 40;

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

    /// Adds limits that keep each suspect apart from its repeats. `chosen` is the last search's answer, in order.
    pub fn keep_apart(&mut self, problem: &mut Problem, suspects: &[CandidateId], chosen: &[CandidateId]) {
        let mut chosen: Vec<_> = chosen.iter().map(|&own| self.versions.original(own)).collect();
        chosen.sort_unstable();
        for &suspect in suspects.iter().take(MOST_SUSPECTS) {
            let suspect = self.versions.original(suspect);
            let (clique, others) = self.similarity.clique(suspect, self.new_rivals(suspect, &chosen));
            if !clique.is_empty() {
                self.add_clique(problem, suspect, clique);
            }
            for rival in others.into_iter().take(MOST_RIVALS) {
                self.pairs.insert(pair(suspect, rival));
                problem.allow_at_most(1, self.versions.indices_of(&[suspect, rival]));
            }
        }
    }

    /// The suspect's repeats that it may still be chosen with. The chosen come first, so that no cap drops them.
    fn new_rivals(&self, suspect: CandidateId, chosen: &[CandidateId]) -> Vec<CandidateId> {
        let mut rivals = self.similarity.repeats(suspect, self.last_cliques.ids());
        rivals.retain(|&rival| !self.are_apart(suspect, rival));
        rivals.sort_by_key(|rival| chosen.binary_search(rival).is_err());
        rivals
    }

    fn are_apart(&self, first: CandidateId, second: CandidateId) -> bool {
        let share_a_clique =
            self.last_cliques[first].is_some() && self.last_cliques[first] == self.last_cliques[second];
        share_a_clique || self.pairs.contains(&pair(first, second))
    }

    fn add_clique(&mut self, problem: &mut Problem, suspect: CandidateId, mut members: Vec<CandidateId>) {
        // The pairs are remembered too, for when a member joins a later clique.
        self.pairs.extend(members.iter().take(MOST_RIVALS).map(|&member| pair(suspect, member)));
        members.push(suspect);
        members.sort_unstable();
        self.cliques += 1;
        members.iter().for_each(|&member| self.last_cliques[member] = Some(self.cliques));
        problem.allow_at_most(1, self.versions.indices_of(&members));
    }
}

/// What a summary says so far. Without the `repeat` rule, nothing repeats it.
pub(crate) struct Said<'r>(Option<Members<'r>>);

impl<'r> Said<'r> {
    pub(super) fn of(repeats: Option<&'r Repeats>, chosen: impl IntoIterator<Item = CandidateId>) -> Self {
        let mut members = repeats.map(|repeats| Members::new(&repeats.similarity));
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
