//! How far a summary has come.

/// A step on the way to a summary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding the language, the sentences and the words.
    Analysing,
    /// Judging which sentences may be printed.
    Screening,
    /// Weighing the concepts.
    Weighing,
    /// Choosing the sentences.
    Searching,
    /// Working out the explanation, if one was asked for.
    Explaining,
    /// Searching for the next best summaries, if any were asked for.
    FindingAlternatives,
}

/// What [`Summariser::summarise_with_progress`](crate::Summariser::summarise_with_progress) reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The stage that is under way.
    pub stage: Stage,
    /// During the search, the weight that its best choice covers. It falls if that choice proves to have repeats.
    pub objective: Option<u64>,
    /// During the search, a weight that no summary can pass. It only falls, unless a rule has to give way or
    /// the stages start again.
    pub bound: Option<u64>,
}

impl Progress {
    pub(super) fn at(stage: Stage) -> Self {
        Self { stage, objective: None, bound: None }
    }

    /// As [`Summary::gap`](crate::Summary::gap), for the best choice so far.
    pub fn gap(&self) -> Option<f64> {
        Some(gap(self.objective?, self.bound?))
    }
}

pub(super) fn gap(objective: u64, bound: u64) -> f64 {
    bound.saturating_sub(objective) as f64 / bound.max(1) as f64
}
