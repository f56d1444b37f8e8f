//! The form in which every solver sees a problem, whole or reduced.

use crate::rows::Rows;

/// `Σ coefficient · x ≤ most` over some sentences.
#[derive(Debug, Clone)]
pub(super) struct Limit {
    pub terms: Vec<(u32, i64)>,
    pub most: i64,
}

impl Limit {
    pub fn used(&self, is_chosen: &[bool]) -> i64 {
        self.terms.iter().filter(|term| is_chosen[term.0 as usize]).map(|term| term.1).sum()
    }
}

/// Maximise `base`, plus the chosen sentences' own profits, plus each concept's first `k` levels,
/// where `k` is how often the chosen sentences hold it.
#[derive(Debug, Clone, Default)]
pub(super) struct Model {
    pub budget: i64,
    /// The value of `settled`.
    pub base: i64,
    /// The sentences of the whole problem that a reduction has already chosen.
    pub settled: Vec<u32>,
    /// Each sentence's index in the whole problem.
    pub origin: Vec<u32>,
    pub costs: Vec<i64>,
    /// What each sentence earns whatever else is chosen.
    pub profits: Vec<i64>,
    /// Each sentence's concepts, listed once for each time that it holds them, repeats side by side.
    pub holds: Rows<u32>,
    /// Each concept's weight for a first, second, … covering: positive, and never rising.
    pub levels: Rows<i64>,
    pub limits: Vec<Limit>,
}

/// A feasible choice, as indices in the whole problem.
#[derive(Debug, Clone)]
pub(super) struct Answer {
    pub sentences: Vec<u32>,
    pub value: i64,
}

impl Model {
    pub fn sentences(&self) -> usize {
        self.costs.len()
    }

    pub fn concepts(&self) -> usize {
        self.levels.len()
    }

    /// What a concept pays after `covered` coverings.
    #[inline]
    pub fn level(&self, concept: u32, covered: u32) -> i64 {
        self.levels[concept as usize].get(covered as usize).copied().unwrap_or(0)
    }

    /// The cost of one pass over the model, in units of work.
    pub fn size(&self) -> usize {
        let terms: usize = self.limits.iter().map(|limit| limit.terms.len()).sum();
        self.holds.items().len() + self.levels.items().len() + 4 * self.sentences() + terms
    }

    pub fn keeps_limits(&self, is_chosen: &[bool]) -> bool {
        self.limits.iter().all(|limit| limit.used(is_chosen) <= limit.most)
    }

    /// For each sentence, the limits that it is in, with its coefficient.
    pub fn limits_by_sentence(&self) -> Rows<(u32, i64)> {
        let terms = self.limits.iter().enumerate().flat_map(|(index, limit)| {
            limit.terms.iter().map(move |&(sentence, factor)| (sentence as usize, (index as u32, factor)))
        });
        Rows::grouped(self.sentences(), terms)
    }
}
