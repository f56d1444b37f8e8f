//! A trained model's score for each sentence, which replaces the concepts.

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{IdVec, SentenceId};
use crate::text::Analysis;

pub(crate) struct Utilities(IdVec<SentenceId, f32>);

impl Utilities {
    /// From one number for each sentence. Below 0 is as good as 0.
    pub fn new(utilities: &[f64]) -> Self {
        Self(utilities.iter().map(|utility| utility.max(0.0) as f32).collect())
    }
}

impl Signal for Utilities {
    fn apply(&self, _: &Analysis, concepts: &mut Concepts) {
        concepts.weights.fill(Default::default());
        concepts.profits.clone_from(&self.0);
    }
}
