//! The order in which the chosen sentences are printed.

use super::choice::{Choice, Picked};
use super::job::Job;
use crate::Rule;
use crate::concept::Concepts;

impl Job<'_> {
    /// Each document keeps its order. Under the `order` rule the documents go by how well their first
    /// chosen sentence opens a summary: early in its own document, standing alone, and rich in the topic.
    pub(super) fn order(
        &self,
        choice: &Choice,
        picked: &Picked,
        concepts: &Concepts,
        is_whole: bool,
    ) -> Vec<usize> {
        let mut order = picked.selection.selected.clone();
        order.sort_unstable_by_key(|&candidate| choice.candidates[candidate]);
        if is_whole || !self.recipe.follows(Rule::Order) {
            return order;
        }
        let document_of = |candidate: usize| self.analysis.sentences[choice.candidates[candidate]].document;
        let merit = |run: &[usize]| {
            let sentence = choice.candidates[run[0]];
            let before = (self.sentences_of(document_of(run[0])).start..sentence)
                .filter(|&earlier| self.bars[earlier].is_none());
            let standing = if self.bars[sentence].is_none() { 1.0 } else { 0.1 };
            let richness = concepts.worth(sentence) / (self.analysis.sentences[sentence].words as f32).sqrt();
            standing * richness / (1 + before.count()) as f32
        };
        let mut runs: Vec<_> = order.chunk_by(|&a, &b| document_of(a) == document_of(b)).collect();
        runs.sort_by_cached_key(|run| std::cmp::Reverse(merit(run).to_bits()));
        runs.concat()
    }
}
