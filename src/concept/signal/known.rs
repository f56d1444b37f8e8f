//! What the reader has read already.

use rustc_hash::FxHashSet;

use super::Signal;
use crate::concept::Concepts;
use crate::ids::StemId;
use crate::text::Analysis;

/// What is left of a concept's weight once the reader knows it.
const KNOWN_SHARE: f32 = 0.1;

pub(crate) struct Known {
    /// Of all its words, in order. Never empty.
    pub stems: Vec<StemId>,
}

impl Known {
    /// `None` if the texts have no word.
    pub fn of(analysis: &Analysis, texts: &[String]) -> Option<Self> {
        let tokens = texts.iter().flat_map(|text| analysis.vocabulary.look_up(text));
        let stems: Vec<_> = tokens.map(|token| token.stem).collect();
        (!stems.is_empty()).then_some(Self { stems })
    }
}

impl Signal for Known {
    fn apply(&self, analysis: &Analysis, Concepts { ngrams, weights, .. }: &mut Concepts) {
        let known: FxHashSet<_> = ngrams.lengths().flat_map(|length| self.stems.windows(length)).collect();
        let mut stems = Vec::new();
        for concept in ngrams.ids() {
            stems.clear();
            stems.extend(ngrams.tokens(analysis, concept).iter().map(|token| token.stem));
            if known.contains(&*stems) {
                weights[concept] = weights[concept].map(|level| level * KNOWN_SHARE);
            }
        }
    }
}
