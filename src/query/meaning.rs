//! The cosine similarity of the query to each sentence, to the text around it, and to its heading.

use super::layout::{Headings, Neighbourhood, Window};
use super::scores::{Scores, add, standardised};
use crate::encoder::Vector;
use crate::text::Analysis;

const WINDOWS: [Window; 2] = [Window { words: 30.0, weight: 0.2 }, Window { words: 300.0, weight: 0.2 }];
const HEADING_WEIGHT: f32 = 0.15;

/// The cosine of each sentence with the query.
pub(crate) struct Cosines(pub(super) Scores);

impl Cosines {
    pub fn new(query: &Vector, sentences: &[Vector]) -> Self {
        Self(sentences.iter().map(|sentence| sentence.cosine(query)).collect())
    }

    pub(super) fn scores(&self, analysis: &Analysis, headings: &Headings) -> Scores {
        let alone = standardised(&self.0);
        let words: Scores = analysis.sentences.iter().map(|sentence| sentence.words.max(1) as f32).collect();
        let by_length: Scores = alone.iter().zip(words.iter()).map(|(score, words)| score * words).collect();
        let mut scores = alone.clone();
        add(&mut scores, HEADING_WEIGHT, &headings.hand_down(&alone));
        for Window { words: reach, weight } in WINDOWS {
            let neighbourhood = Neighbourhood::new(analysis, headings, reach);
            let (sums, words) = (neighbourhood.spread(&by_length), neighbourhood.spread(&words));
            let means = sums.iter().zip(words.iter()).map(|(sum, words)| sum / words).collect();
            add(&mut scores, weight, &standardised(&means));
        }
        scores
    }
}
