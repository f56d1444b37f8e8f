//! What the stages gave for one attempt at a summary.

use super::screened::Screened;
use super::supplied::SuppliedSignals;
use crate::candidate::{Candidates, Goal, Policy};
use crate::concept::Concepts;
use crate::query::Relevance;

/// The summary, its explanation and its notes are all made from this and the programme's solution.
pub(super) struct Workings<'a> {
    pub screened: &'a Screened<'a>,
    pub relevance: Option<&'a Relevance>,
    pub supplied: &'a SuppliedSignals,
    pub policy: Policy,
    pub goal: Goal<'a>,
    pub capacity: u64,
    pub candidates: &'a Candidates,
    pub concepts: &'a Concepts,
}
