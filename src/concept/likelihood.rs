//! A concept's weight as the chance that a human summary holds it once, twice and three times.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::concepts::Levels;
use super::features::{Evidence, Features, NAMES};
use super::ngram::Ngrams;
use crate::ids::{ConceptId, IdVec};
use crate::{Error, Kind, Result};

const BUILT_IN: &str = include_str!("constants.json");

/// The fitted constants. `scripts/fit_default.py` writes them.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Constants {
    /// What each number of a model multiplies.
    features: Vec<String>,
    #[serde(flatten)]
    general: Models,
    /// For one document of a kind that has its own.
    #[serde(default)]
    kinds: FxHashMap<Kind, Models>,
    /// What a content word is worth beside an n-gram with the same chance.
    word_worth: f32,
    /// How many concepts are kept for each word of the budget.
    pub concepts_per_word: f32,
}

#[derive(Debug, Clone, Deserialize)]
struct Models {
    /// A logistic model for each covering of a content word.
    word: [Features; 3],
    /// The same for n-grams.
    ngram: [Features; 3],
}

impl Constants {
    pub fn built_in() -> &'static Self {
        static CONSTANTS: LazyLock<Constants> =
            LazyLock::new(|| Constants::parse(BUILT_IN).expect("the constants are valid"));
        &CONSTANTS
    }

    #[cfg(feature = "fitting")]
    pub fn load(path: &std::path::Path) -> Result<Self> {
        Self::parse(&crate::decode::read_text(path, encoding_rs::UTF_8)?).map_err(|error| error.in_file(path))
    }

    /// A model is only a row of numbers, so features in another order would give wrong weights in silence.
    fn parse(text: &str) -> Result<Self> {
        let constants: Self = serde_json::from_str(text).map_err(|error| Error::input(error.to_string()))?;
        if constants.features != NAMES {
            return Err(Error::input(format!(
                "the constants were fitted on the features {:?}, but this build has {NAMES:?}; fit them again",
                constants.features
            )));
        }
        Ok(constants)
    }

    pub(super) fn weights(
        &self,
        kind: Option<Kind>,
        ngrams: &Ngrams,
        evidence: &Evidence,
    ) -> IdVec<ConceptId, Levels> {
        let Models { word, ngram } = kind.and_then(|kind| self.kinds.get(&kind)).unwrap_or(&self.general);
        let weigh = |concept: ConceptId| {
            let mut levels = Levels::default();
            let count = evidence.count(concept) as usize;
            if count > 0 {
                let features = evidence.features(concept);
                let (models, worth) =
                    if ngrams.is_word(concept) { (word, self.word_worth) } else { (ngram, 1.0) };
                let mut chance = 1f32;
                for (level, model) in levels.iter_mut().zip(models).take(count) {
                    chance = chance.min(1.0 / (1.0 + libm::expf(-dot(model, &features))));
                    *level = worth * chance;
                }
            }
            levels
        };
        ngrams.ids().map(weigh).collect()
    }
}

/// Sums in four lanes of fixed order, which is faster and the same on every machine.
fn dot(a: &Features, b: &Features) -> f32 {
    const { assert!(NAMES.len().is_multiple_of(4)) };
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constants_for_other_features_are_refused() {
        let swapped = BUILT_IN.replace(r#""name", "number""#, r#""number", "name""#);
        assert!(Constants::parse(BUILT_IN).is_ok());
        assert!(Constants::parse(&swapped).unwrap_err().message().contains("fitted on the features"));
    }
}
