//! What a trial's run gave.

use super::presentation::Column;
use super::store::Outcome;
use super::trial::Trial;
use crate::select::Status;

pub(crate) struct Results<'t> {
    pub(super) trial: &'t Trial<'t>,
    /// Each record that could not be read, and each system's failure on a topic.
    pub failures: Vec<String>,
    /// For each topic on which no system failed: its index, and each entrant's outcome.
    pub(super) outcomes: Vec<(usize, Vec<Outcome>)>,
}

impl<'t> Results<'t> {
    /// From each entrant's outcome or failure on each topic that was run.
    pub(super) fn new(trial: &'t Trial, topics: Vec<Option<Vec<Result<Outcome, String>>>>) -> Self {
        let on_topics = topics.iter().flatten().flatten().filter_map(|result| result.as_ref().err());
        let failures = trial.faults.iter().chain(on_topics).cloned().collect();
        let if_complete = |(topic, results): (usize, Option<Vec<_>>)| {
            Some((topic, Result::<Vec<_>, String>::from_iter(results?).ok()?))
        };
        Self { trial, failures, outcomes: topics.into_iter().enumerate().filter_map(if_complete).collect() }
    }

    pub(super) fn values(&self, entrant: usize, value: impl Fn(&Outcome) -> f64) -> Vec<f64> {
        self.outcomes.iter().map(|(_, outcomes)| value(&outcomes[entrant])).collect()
    }

    pub(super) fn scores(&self, entrant: usize, column: &Column) -> Vec<f64> {
        self.values(entrant, |outcome| column.of(outcome))
    }

    pub(super) fn count_too_long(&self, entrant: usize) -> usize {
        self.outcomes
            .iter()
            .filter(|(topic, outcomes)| self.trial.is_too_long(*topic, &outcomes[entrant].summary))
            .count()
    }

    pub(super) fn count_with(&self, entrant: usize, status: Status) -> usize {
        self.outcomes.iter().filter(|(_, outcomes)| outcomes[entrant].status == Some(status)).count()
    }

    /// The entrant that is this system of the plan, unless it was skipped.
    pub(super) fn entrant_of(&self, system: usize) -> Option<usize> {
        self.trial
            .entrants
            .iter()
            .position(|entrant| entrant.system.name == self.trial.plan.systems[system].name)
    }
}
