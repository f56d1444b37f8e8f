//! The caller's own sentence scores and concept weights, as signals.

use super::screened::Screened;
use super::settings::Shares;
use super::{Note, listing};
use crate::candidate::Candidates;
use crate::concept::{Phrases, Scored};
use crate::ids::Id;
use crate::supplied::{Scores, Weights};
use crate::{Error, Reason, Result};

/// Numbers whose share is 0 are checked for errors, and then left out.
pub(super) struct SuppliedSignals {
    shares: Shares,
    scores: Option<Scores>,
    pub phrases: Option<Phrases>,
}

impl SuppliedSignals {
    pub fn new(screened: &Screened) -> Result<Self> {
        let (supplied, shares, analysis) =
            (&screened.settings.supplied, screened.settings.shares, &screened.topic.analysis);
        shares.check_used()?;
        // A callback is asked to weigh covsum's own concepts.
        let concepts = || listing::concepts(screened).into_iter().map(|listed| listed.concept).collect();
        let scores = supplied.scores.as_ref().map(|given| Scores::of(given, analysis)).transpose()?;
        let weights =
            supplied.weights.as_ref().map(|given| Weights::of(given, analysis, concepts)).transpose()?;
        let weights = weights.zip(shares.weights.filter(|&share| share > 0.0));
        let phrases = weights.and_then(|(weights, share)| Phrases::find(analysis, &weights, share));
        if phrases.is_none() && shares.weights == Some(1.0) {
            return Err(Error::input(Note::NoWeightedConcept.to_string()));
        }
        Ok(Self { shares, scores: scores.filter(|_| shares.scores > Some(0.0)), phrases })
    }

    pub fn scores(&self) -> Option<Scored<'_>> {
        Some(Scored { scores: self.scores.as_ref()?, share: self.shares.scores? })
    }

    pub fn notes(&self, candidates: &Candidates) -> Vec<Note> {
        let lacks_concepts = self.shares.weights > Some(0.0) && self.phrases.is_none();
        let mut notes = Vec::from_iter(lacks_concepts.then_some(Note::NoWeightedConcept));
        let Some(scores) = &self.scores else { return notes };
        if let count @ 1.. = scores.count_negative() {
            notes.push(Note::NegativeScores { count });
        }
        let objections = &candidates.objections;
        let best = scores.best(|sentence| !objections[sentence].is_some_and(Reason::is_final));
        let best_admitted = scores.best(|sentence| objections[sentence].is_none());
        if let Some((best, admitted)) = best.zip(best_admitted)
            && let Some(reason) = objections[best].filter(|_| candidates.best_answer.is_none())
            && scores.0[best] > scores.0[admitted]
        {
            notes.push(Note::BestScoreLeftOut { sentence: best.index(), reason });
        }
        notes
    }
}
