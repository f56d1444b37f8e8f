//! What a sentence earns by its place in the document's outline.

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{IdVec, SentenceId};
use crate::text::Analysis;

/// The most prominent sentence earns this share of the weight of its concepts, on top of them.
const PROMINENCE_WORTH: f32 = 0.3;
/// Per word, a key point earns this many times as much as the best other sentence.
const POINT_WORTH: f32 = 2.0;

/// Per word, the sentence of the highest learnt worth earns this many times as much as the best coverage.
const LEARNT_WORTH: f32 = 0.7;

pub(crate) struct Prominence<'a> {
    /// From 0 to 1.
    pub of_sentences: &'a IdVec<SentenceId, f32>,
    /// The learnt worth of a word of each sentence, or 0.
    pub worths: Vec<f32>,
    pub key_points: &'a [SentenceId],
}

impl Prominence<'_> {
    pub fn is_flat(&self) -> bool {
        self.key_points.is_empty() && self.of_sentences.iter().chain(&self.worths).all(|&value| value == 0.0)
    }
}

impl Signal for Prominence<'_> {
    fn apply(&self, analysis: &Analysis, concepts: &mut Concepts) {
        for (sentence, prominence) in self.of_sentences.entries() {
            concepts.profits[sentence] += PROMINENCE_WORTH * prominence * concepts.total_weight(sentence);
        }
        let words = |sentence: SentenceId| analysis.sentences[sentence].words.max(1) as f32;
        let densest = |concepts: &Concepts| {
            let density =
                |sentence| (concepts.total_weight(sentence) + concepts.profits[sentence]) / words(sentence);
            self.of_sentences.ids().map(density).fold(0.0, f32::max)
        };
        let scale =
            LEARNT_WORTH * densest(concepts) / self.worths.iter().copied().fold(f32::EPSILON, f32::max);
        for (sentence, worth) in self.of_sentences.ids().zip(&self.worths) {
            concepts.profits[sentence] += scale * worth * words(sentence);
        }
        let densest = densest(concepts);
        for &point in self.key_points {
            concepts.profits[point] += POINT_WORTH * densest * words(point);
        }
    }
}
