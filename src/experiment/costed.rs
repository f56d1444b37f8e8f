//! What the oracles and the ranked systems choose from.

use super::store::Outcome;
use crate::budget::Meter;
use crate::select::Selection;
use crate::text::{Analysis, printed};
use crate::{Budget, Tokeniser};

/// Every sentence of a topic as a printed line, with its cost. No rule applies.
pub(super) struct CostedLines {
    pub texts: Vec<String>,
    pub costs: Vec<u64>,
    pub capacity: u64,
}

impl CostedLines {
    pub fn new(analysis: &Analysis, budget: Budget) -> Self {
        let (meter, sentences) =
            (Meter { budget, tokeniser: Tokeniser::default() }, || analysis.sentences.iter());
        Self {
            texts: sentences().map(|sentence| printed(sentence.text)).collect(),
            costs: sentences().map(|sentence| meter.cost(sentence.text, sentence.words)).collect(),
            capacity: meter.capacity(|| sentences().map(|sentence| sentence.words).sum()),
        }
    }

    pub fn outcome(&self, chosen: &[usize]) -> Outcome {
        Outcome {
            summary: chosen.iter().map(|&sentence| &*self.texts[sentence]).collect::<Vec<_>>().join("\n"),
            ..Outcome::default()
        }
    }

    pub fn solved(&self, selection: &Selection) -> Outcome {
        Outcome {
            objective: Some(selection.objective),
            bound: selection.bound,
            status: Some(selection.status),
            ..self.outcome(&selection.selected)
        }
    }
}
