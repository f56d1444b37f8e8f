//! How much the caller's own numbers count.

use super::Flags;
use crate::{Error, Result};

/// The shares of the caller's scores and weights beside covsum's. Each is `None` if no such numbers are given, and 1 if
/// they replace covsum's.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shares {
    pub scores: Option<f32>,
    pub weights: Option<f32>,
    /// A share was set, but the numbers that it is for were not given.
    lacks_numbers: bool,
}

impl Shares {
    pub(super) fn new(flags: &Flags) -> Result<Self> {
        let has_scores = flags.scores.is_some() || flags.supplied.scores.is_some();
        let has_weights = flags.concept_weights.is_some() || flags.supplied.weights.is_some();
        let share = |is_given: bool, share: Option<f64>| is_given.then(|| share.unwrap_or(1.0) as f32);
        let shares = Self {
            scores: share(has_scores, flags.score_share),
            weights: share(has_weights, flags.weight_share),
            lacks_numbers: flags.score_share.is_some() && !has_scores
                || flags.weight_share.is_some() && !has_weights,
        };
        let is_wrong = |share: Option<f64>| share.is_some_and(|share| !(0.0..=1.0).contains(&share));
        Error::first_setting_fault(&[
            (is_wrong(flags.score_share), "--score-share must be from 0 to 1"),
            (is_wrong(flags.weight_share), "--weight-share must be from 0 to 1"),
            (shares.any() && flags.model.is_some(), "give --model or your own scores and weights, not both"),
            (
                has_weights && shares.scores_decide(),
                "the scores alone would decide; to count --concept-weights too, add a --score-share below 1",
            ),
        ])?;
        Ok(shares)
    }

    /// Fails if a share was set without its numbers. A program gives the numbers after the settings, so this is checked
    /// only when summarising.
    pub fn check_used(self) -> Result<()> {
        let message = "--score-share needs --scores, and --weight-share needs --concept-weights";
        Error::first_setting_fault(&[(self.lacks_numbers, message)])
    }

    /// Whether any of the caller's numbers count.
    pub fn any(self) -> bool {
        [self.scores, self.weights].into_iter().flatten().any(|share| share > 0.0)
    }

    pub fn scores_decide(self) -> bool {
        self.scores == Some(1.0)
    }

    /// Whether the caller's numbers replace covsum's entirely. Then no main point is required.
    pub fn caller_decides(self) -> bool {
        self.scores_decide() || self.weights == Some(1.0)
    }
}
