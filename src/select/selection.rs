//! What a selector returns.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How much is known about a choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The bound equals the objective: no choice is worth more.
    Optimal,
    /// The search stopped early. The best choice is worth no more than the bound.
    Limit,
    /// The selector does not search, and gives no bound.
    Heuristic,
}

impl Status {
    pub(crate) fn of(objective: u64, bound: Option<u64>) -> Self {
        match bound {
            Some(bound) if bound == objective => Self::Optimal,
            Some(_) => Self::Limit,
            None => Self::Heuristic,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The chosen sentences of a [`Problem`](super::Problem).
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Selection {
    /// Their indices, in rising order.
    pub selected: Vec<usize>,
    /// Their value, recounted in whole numbers.
    pub objective: u64,
    /// No feasible choice is worth more than this.
    pub bound: Option<u64>,
    /// Whether the choice is proved best.
    pub status: Status,
}

impl Selection {
    pub(super) fn new(mut selected: Vec<usize>, objective: u64, bound: Option<u64>) -> Self {
        selected.sort_unstable();
        Self { selected, objective, bound, status: Status::of(objective, bound) }
    }
}
