//! A number for each sentence.

use crate::ids::{IdVec, SentenceId};

pub(super) type Scores = IdVec<SentenceId, f32>;

pub(super) fn mean(scores: &Scores) -> f32 {
    scores.iter().sum::<f32>() / scores.len() as f32
}

pub(super) fn highest(scores: &Scores) -> f32 {
    scores.iter().copied().fold(f32::MIN, f32::max)
}

/// In standard deviations from the mean, so that scores of different kinds can be added.
pub(super) fn standardised(scores: &Scores) -> Scores {
    /// A smaller deviation is only rounding.
    const LEAST_DEVIATION: f32 = 1e-4;
    let mean = mean(scores);
    let variance =
        scores.iter().map(|score| (score - mean) * (score - mean)).sum::<f32>() / scores.len() as f32;
    let scale = if variance.sqrt() < LEAST_DEVIATION { 0.0 } else { variance.sqrt().recip() };
    scores.iter().map(|score| (score - mean) * scale).collect()
}

pub(super) fn add(sums: &mut Scores, weight: f32, scores: &Scores) {
    sums.iter_mut().zip(scores.iter()).for_each(|(sum, score)| *sum += weight * score);
}
