//! What the oracles and the ranked systems choose from.

use crate::budget::Meter;
use crate::text::{Analysis, printed};
use crate::{Budget, Tokeniser};

/// Every sentence of a topic as a printed line, with its cost. No rule applies.
pub(crate) struct CostedLines {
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

    pub fn summary(&self, chosen: &[usize]) -> String {
        chosen.iter().map(|&sentence| &*self.texts[sentence]).collect::<Vec<_>>().join("\n")
    }
}
