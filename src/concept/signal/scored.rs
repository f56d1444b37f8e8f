//! The caller's score for each sentence, alone or beside the concepts.

use super::Signal;
use super::blend::{as_shares, as_whole, make_room};
use crate::concept::Concepts;
use crate::supplied::Scores;
use crate::text::Analysis;

const HIGHEST_PROFIT: f64 = 100_000.0;

pub(crate) struct Scored<'s> {
    pub scores: &'s Scores,
    /// With 1, the scores decide alone.
    pub share: f32,
}

impl Signal for Scored<'_> {
    fn apply(&self, _: &Analysis, concepts: &mut Concepts) {
        if self.share == 1.0 {
            concepts.weights.fill(Default::default());
            (concepts.profits, concepts.are_whole) = (as_whole(&self.scores.0, HIGHEST_PROFIT).into(), true);
            return;
        }
        let scores = as_shares(&self.scores.0);
        let scale = make_room(concepts, self.share, scores.iter().sum());
        concepts.profits.iter_mut().zip(scores).for_each(|(profit, score)| *profit += (scale * score) as f32);
    }
}
