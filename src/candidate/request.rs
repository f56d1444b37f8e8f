//! What the candidates of one attempt at a summary are for.

use super::{Demands, Rules};
use crate::budget::Meter;
use crate::ids::{IdVec, SentenceId};
use crate::outline::Outline;

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub policy: Policy,
    pub goal: Goal<'a>,
    pub meter: Meter,
    /// The most that the chosen candidates may cost in all.
    pub capacity: u64,
    pub rules: Rules,
    pub demands: &'a Demands,
    pub outline: &'a Outline,
    /// The documents' names, for error messages.
    pub names: &'a [String],
}

/// Which sentences to admit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Those that the rules allow, and as few others as the budget and the demands need.
    Rules,
    /// Also every sentence that could meet a demand. The rules between candidates, such as `repeat`, are dropped.
    DemandsFirst,
    /// All that are eligible, since they all fit.
    Whole,
    /// Those of the last document of which anything fits, and the others only where a demand needs them.
    Lead,
}

/// What a summary is to contain.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// Whatever covers the most weight.
    Coverage,
    /// The documents' key points first, and then coverage.
    KeyPoints,
    /// Only sentences that are relevant to the query. It holds each sentence's relevance.
    Answers(&'a IdVec<SentenceId, f32>),
}
