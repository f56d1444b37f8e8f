//! Lets a priority for each sentence decide the choice, so that concept coverage only settles near ties.
//!
//! The priorities come from a query or, in trimming, from the structure of the document.

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{ConceptId, IdVec, SentenceId};
use crate::text::Analysis;

/// For its length, a sentence of priority 1 earns this many times the most that any sentence earns by its concepts.
const PRIORITY_TO_COVERAGE: f32 = 4.0;
/// Gives sentences a profit even where no concept has any weight.
const MIN_DENSITY: f32 = 1e-3;

pub(crate) struct Priority {
    /// From 0 to 1.
    pub of_sentences: IdVec<SentenceId, f32>,
    /// The share of the budget that each sentence takes.
    pub budget_shares: IdVec<SentenceId, f32>,
    /// A sentence that is to earn more than any summary without it.
    pub best: Option<SentenceId>,
}

impl Signal for Priority {
    fn apply(&self, _: &Analysis, concepts: &mut Concepts) {
        let wanted = || self.of_sentences.entries().filter(|&(_, &priority)| priority > 0.0);
        // Each concept is scaled by the highest priority of a sentence that holds it.
        let mut highest = IdVec::<ConceptId, f32>::filled(0.0, concepts.weights.len());
        for (sentence, &priority) in wanted() {
            for &concept in &concepts.holds[sentence] {
                highest[concept] = highest[concept].max(priority);
            }
        }
        for (levels, priority) in concepts.weights.iter_mut().zip(highest.iter()) {
            *levels = levels.map(|level| level * priority);
        }

        let density = |sentence| {
            (concepts.total_weight(sentence) + concepts.profits[sentence]) / self.budget_shares[sentence]
        };
        let densest = wanted().map(|(sentence, _)| density(sentence)).fold(MIN_DENSITY, f32::max);
        for (sentence, priority) in wanted() {
            concepts.profits[sentence] +=
                PRIORITY_TO_COVERAGE * densest * priority * self.budget_shares[sentence];
        }
        if let Some(best) = self.best {
            concepts.profits[best] += (PRIORITY_TO_COVERAGE + 1.0) * densest;
        }
    }
}
