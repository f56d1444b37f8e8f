//! What the caller's own scores and weights bring to a topic.

use super::settings::Shares;
use crate::candidate::Candidates;
use crate::concept::{Phrases, Scored};
use crate::ids::Id;
use crate::supplied::{Scores, Supplied, Weights};
use crate::text::Analysis;
use crate::{Error, Reason, Result};

const NO_CONCEPT: &str = "none of the concepts that were given a weight is in the text";

/// Numbers with a share of 0 are checked, and then left out.
pub(super) struct Own {
    shares: Shares,
    scores: Option<Scores>,
    pub phrases: Option<Phrases>,
}

impl Own {
    /// `concepts` gives covsum's own, for a callback to weigh.
    pub fn of(
        supplied: &Supplied,
        shares: Shares,
        analysis: &Analysis,
        concepts: impl FnOnce() -> Vec<String>,
    ) -> Result<Self> {
        shares.check_used()?;
        let scores = supplied.scores.as_ref().map(|supply| Scores::of(supply, analysis)).transpose()?;
        let weights =
            supplied.weights.as_ref().map(|supply| Weights::of(supply, analysis, concepts)).transpose()?;
        let weights = weights.zip(shares.weights.filter(|&share| share > 0.0));
        let phrases = weights.and_then(|(weights, share)| Phrases::find(analysis, &weights, share));
        if phrases.is_none() && shares.weights == Some(1.0) {
            return Err(Error::input(NO_CONCEPT));
        }
        Ok(Self { shares, scores: scores.filter(|_| shares.scores > Some(0.0)), phrases })
    }

    pub fn scored(&self) -> Option<Scored<'_>> {
        Some(Scored { scores: self.scores.as_ref()?, share: self.shares.scores? })
    }

    pub fn warnings(&self, candidates: &Candidates) -> Vec<String> {
        let lacks_concepts = self.shares.weights > Some(0.0) && self.phrases.is_none();
        let mut warnings = Vec::from_iter(lacks_concepts.then(|| NO_CONCEPT.to_owned()));
        let Some(scores) = &self.scores else { return warnings };
        if let negative @ 1.. = scores.count_negative() {
            warnings.push(format!(
                "{negative} scores are below 0, and count as 0; turn logits into probabilities"
            ));
        }
        let objections = &candidates.objections;
        let best = scores.best(|sentence| !objections[sentence].is_some_and(Reason::is_final));
        let best_admitted = scores.best(|sentence| objections[sentence].is_none());
        if let Some((best, admitted)) = best.zip(best_admitted)
            && let Some(reason) = objections[best].filter(|_| candidates.best_answer.is_none())
            && scores.0[best] > scores.0[admitted]
        {
            warnings.push(format!(
                "sentence {} has the highest score, but is left out as {reason}; --preset frequency has no such rules",
                best.index()
            ));
        }
        warnings
    }
}
