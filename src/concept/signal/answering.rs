//! What a sentence earns by bearing on the query. That decides, and the concepts only settle near ties.

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{ConceptId, IdVec, SentenceId};
use crate::text::Analysis;

/// For its length, the best sentence earns this many times what the richest earns by its concepts.
const RELEVANCE_WORTH: f32 = 4.0;
/// Gives relevant sentences a profit even where no concept has any weight.
const LEAST_DENSITY: f32 = 1e-3;

pub(crate) struct Answering<'a> {
    /// From 0 to 1.
    pub relevance: &'a IdVec<SentenceId, f32>,
    /// The share of the budget that each sentence takes.
    pub shares: IdVec<SentenceId, f32>,
    /// The most relevant sentence that can be chosen. It earns more than any summary without it.
    pub best: Option<SentenceId>,
}

impl Signal for Answering<'_> {
    fn apply(&self, _: &Analysis, concepts: &mut Concepts) {
        // A high power, so that two middling sentences do not outweigh a good one.
        let favour = |sentence: SentenceId| self.relevance[sentence].powi(5);
        let mut favours = IdVec::<ConceptId, f32>::filled(0.0, concepts.weights.len());
        for sentence in self.relevance.ids().filter(|&sentence| self.relevance[sentence] > 0.0) {
            let own = favour(sentence);
            concepts.holds[sentence].iter().for_each(|&concept| favours[concept] = favours[concept].max(own));
        }
        for (levels, favour) in concepts.weights.iter_mut().zip(favours.iter()) {
            *levels = levels.map(|level| level * favour);
        }

        let density =
            |sentence| (concepts.worth(sentence) + concepts.profits[sentence]) / self.shares[sentence];
        let relevant = self.relevance.ids().filter(|&sentence| self.relevance[sentence] > 0.0);
        let densest = relevant.map(density).fold(LEAST_DENSITY, f32::max);
        for (sentence, share) in self.shares.entries() {
            concepts.profits[sentence] += RELEVANCE_WORTH * densest * favour(sentence) * share;
        }
        let above_any_other = RELEVANCE_WORTH + 1.0;
        self.best.into_iter().for_each(|best| concepts.profits[best] += above_any_other * densest);
    }
}
