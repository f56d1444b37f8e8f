//! How near each sentence is to the query in meaning, alone and with what stands around and over it.

use super::layout::{Headings, Neighbourhood};
use super::scores::{Scores, add, standardised};
use crate::encoder::Vector;
use crate::text::Analysis;

/// Reaches in words, each with its weight beside the sentence's own meaning.
const NEIGHBOURHOODS: [(f32, f32); 2] = [(30.0, 0.2), (300.0, 0.2)];
const HEADING_WEIGHT: f32 = 0.15;

/// The cosine of each sentence with the query.
pub(crate) struct Meanings(pub(super) Scores);

impl Meanings {
    pub fn new(query: &Vector, sentences: &[Vector]) -> Self {
        Self(sentences.iter().map(|sentence| sentence.cosine(query)).collect())
    }

    pub(super) fn scores(&self, analysis: &Analysis, headings: &Headings) -> Scores {
        let own = standardised(&self.0);
        let words: Scores = analysis.sentences.iter().map(|sentence| sentence.words.max(1) as f32).collect();
        let by_length: Scores = own.iter().zip(words.iter()).map(|(score, words)| score * words).collect();
        let mut scores = own.clone();
        add(&mut scores, HEADING_WEIGHT, &headings.hand_down(&own));
        for (reach, weight) in NEIGHBOURHOODS {
            let neighbourhood = Neighbourhood::new(analysis, headings, reach);
            let (sums, words) = (neighbourhood.spread(&by_length), neighbourhood.spread(&words));
            let means = sums.iter().zip(words.iter()).map(|(sum, words)| sum / words).collect();
            add(&mut scores, weight, &standardised(&means));
        }
        scores
    }
}
