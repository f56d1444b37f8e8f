//! The concepts by their stems, for text that is no sentence of the topic.

use rustc_hash::FxHashMap;

use super::Concepts;
use crate::ids::{ConceptId, StemId};
use crate::text::Analysis;

pub(crate) struct ConceptIndex {
    /// Only concepts with a weight are here. Two can have the same stems, if one is a phrase from the caller.
    by_stems: FxHashMap<Vec<StemId>, Vec<ConceptId>>,
    lengths: Vec<usize>,
}

impl ConceptIndex {
    pub fn of(analysis: &Analysis, concepts: &Concepts) -> Self {
        let mut by_stems = FxHashMap::<_, Vec<_>>::default();
        for (concept, _) in concepts.weights.entries().filter(|(_, levels)| levels[0] > 0.0) {
            let stems = concepts.ngrams.tokens(analysis, concept).iter().map(|token| token.stem);
            by_stems.entry(stems.collect()).or_default().push(concept);
        }
        Self { by_stems, lengths: concepts.ngrams.lengths().collect() }
    }

    /// Each concept, each time that these words hold it.
    pub fn held_by(&self, stems: &[StemId]) -> Vec<ConceptId> {
        let windows = self.lengths.iter().flat_map(|&length| stems.windows(length));
        windows.filter_map(|window| self.by_stems.get(window)).flatten().copied().collect()
    }
}
