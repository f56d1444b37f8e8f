//! The caller's weights, matched to a topic's words.

use rustc_hash::FxHashMap;

use super::ValueSource;
use super::entry::Schema;
use crate::Result;
use crate::ids::StemId;
use crate::text::Analysis;

/// The stems of each phrase whose words all occur in the topic, with a weight above 0.
pub(crate) struct Weights(pub FxHashMap<Vec<StemId>, f64>);

impl Weights {
    pub const NAMES: Schema = Schema {
        flag: "--concept-weights",
        key: "concept",
        value: "weight",
        values: "weights",
        needs_key: true,
    };

    /// Matches the weights to the topic's stems. Of phrases with the same stems, the heaviest counts. `concepts` gives
    /// the concepts that a callback is to weigh.
    pub fn of(
        source: &ValueSource,
        analysis: &Analysis,
        concepts: impl FnOnce() -> Vec<String>,
    ) -> Result<Self> {
        let list = source.list(Self::NAMES, concepts)?;
        let mut weights = FxHashMap::<_, f64>::default();
        for entry in &list.entries {
            let Some(concept) = entry.key.as_deref() else {
                return Err(list.fault(Some(entry), format!("the weight {} is for no concept", entry.value)));
            };
            if !(entry.value.is_finite() && entry.value >= 0.0) {
                let message = format!(
                    "the weight of \"{concept:.40}\" is {}, but must be a number from 0 up",
                    entry.value
                );
                return Err(list.fault(Some(entry), message));
            }
            let stems: Vec<_> = analysis.vocabulary.look_up(concept).map(|token| token.stem).collect();
            if entry.value > 0.0 && !stems.is_empty() && !stems.contains(&StemId::ABSENT) {
                let weight = weights.entry(stems).or_default();
                *weight = weight.max(entry.value);
            }
        }
        Ok(Self(weights))
    }
}
