//! A choice of candidates, while it is made and once it is done.

use crate::ids::{CandidateId, Id};
use crate::select::{Cover, Problem, Status};

/// A choice that knows its value, and what the problem still allows.
pub(crate) struct Draft<'p>(Cover<'p>);

impl<'p> Draft<'p> {
    pub fn empty(problem: &'p Problem) -> Self {
        Self(problem.cover())
    }

    pub fn add(&mut self, candidate: CandidateId) {
        self.0.add(number(candidate));
    }

    pub(super) fn remove(&mut self, candidate: CandidateId) {
        self.0.remove(number(candidate));
    }

    /// Removes a chosen candidate if no constraint needs it, and says whether it did.
    pub(super) fn try_remove(&mut self, candidate: CandidateId) -> bool {
        if !self.has(candidate) {
            return false;
        }
        self.remove(candidate);
        if !self.is_feasible() {
            self.add(candidate);
        }
        !self.has(candidate)
    }

    pub(super) fn has_room_for(&self, cost: u64) -> bool {
        self.0.room >= cost as i64
    }

    /// Replaces a chosen candidate by another, if that keeps every constraint and loses no weight.
    pub(super) fn try_swap(&mut self, chosen: CandidateId, other: CandidateId) -> bool {
        let value = self.0.value;
        let mut swap = |leaving, coming| {
            self.0.remove(number(leaving));
            self.0.add(number(coming));
            self.0.is_feasible() && self.0.value >= value
        };
        let is_kept = swap(chosen, other);
        if !is_kept {
            swap(other, chosen);
        }
        is_kept
    }

    pub fn chosen(&self) -> impl Iterator<Item = CandidateId> {
        self.0.chosen.iter().map(|&chosen| CandidateId::new(chosen as usize))
    }

    pub fn has(&self, candidate: CandidateId) -> bool {
        self.0.has(number(candidate))
    }

    /// What adding it would earn.
    pub fn gain(&mut self, candidate: CandidateId) -> u64 {
        self.0.gain(number(candidate)) as u64
    }

    /// Whether it could be added without passing the budget or an upper limit.
    pub fn admits(&self, candidate: CandidateId) -> bool {
        self.0.admits(number(candidate))
    }

    /// Whether it would help to meet a quota, or a chosen candidate needs it.
    pub fn lacks(&self, candidate: CandidateId) -> bool {
        !self.has(candidate) && self.0.mends(number(candidate)) > 0
    }

    /// Whether it keeps the budget and every limit.
    pub(super) fn is_feasible(&self) -> bool {
        self.0.is_feasible()
    }

    /// Whether it holds the problem's concept with this number.
    pub fn covers(&self, concept: u32) -> bool {
        self.0.times_covered(concept) > 0
    }

    pub(super) fn finish(self, mut fillers: Vec<CandidateId>, bound: Option<u64>) -> Solution {
        fillers.sort_unstable();
        let mut chosen: Vec<_> = self.chosen().collect();
        chosen.sort_unstable();
        Solution {
            chosen,
            fillers,
            objective: self.0.value as u64,
            bound,
            has_repeats: false,
            limits: self.0.limits(),
        }
    }
}

fn number(candidate: CandidateId) -> u32 {
    candidate.index() as u32
}

pub(crate) struct Solution {
    /// In rising order.
    pub chosen: Vec<CandidateId>,
    /// Those of them that only fill spare budget, in rising order.
    pub fillers: Vec<CandidateId>,
    pub objective: u64,
    /// `None` from a selector that does not search.
    pub bound: Option<u64>,
    /// It breaks the `repeat` rule, since the searches found no other way to meet the demands.
    pub has_repeats: bool,
    /// How many limits the problem had when this was found.
    pub limits: usize,
}

impl Solution {
    pub fn status(&self) -> Status {
        Status::of(self.objective, self.bound)
    }
}
