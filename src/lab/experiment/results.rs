//! The results of all systems on one corpus.

use super::corpus::PreparedCorpus;
use super::plan::Plan;
use super::presentation::Column;
use super::store::Outcome;
use super::system::System;
use super::topic::PreparedTopic;
use crate::select::Status;

pub(crate) struct Results<'t> {
    pub(super) plan: &'t Plan,
    pub(super) corpus: &'t PreparedCorpus<'t>,
    /// Each record that could not be read, and each system's failure on a topic.
    pub failures: Vec<String>,
    /// Each topic on which no system failed, with each system's outcome.
    pub(super) outcomes: Vec<(&'t PreparedTopic, Vec<Outcome>)>,
}

impl<'t> Results<'t> {
    /// `topics` has each system's outcome or failure on each topic, or `None` for a topic that was not run.
    pub(super) fn new(corpus: &'t PreparedCorpus, topics: Vec<Option<Vec<Result<Outcome, String>>>>) -> Self {
        let on_topics = topics.iter().flatten().flatten().filter_map(|result| result.as_ref().err());
        let failures = corpus.faults.iter().chain(on_topics).cloned().collect();
        let if_complete = |(topic, results): (_, Option<Vec<_>>)| {
            Some((topic, Result::<Vec<_>, String>::from_iter(results?).ok()?))
        };
        let outcomes = corpus.topics.iter().zip(topics).filter_map(if_complete).collect();
        Self { plan: corpus.plan, corpus, failures, outcomes }
    }

    /// The system that has this index among those that ran on the corpus.
    pub(super) fn system(&self, index: usize) -> &'t System {
        self.corpus.systems[index].config
    }

    /// Every outcome, by topic and then by system.
    pub(super) fn all(&self) -> impl Iterator<Item = (&PreparedTopic, &System, &Outcome)> {
        self.outcomes.iter().flat_map(move |(topic, outcomes)| {
            outcomes.iter().enumerate().map(move |(system, outcome)| (*topic, self.system(system), outcome))
        })
    }

    pub(super) fn values(&self, system: usize, value: impl Fn(&Outcome) -> f64) -> Vec<f64> {
        self.outcomes.iter().map(|(_, outcomes)| value(&outcomes[system])).collect()
    }

    pub(super) fn scores(&self, system: usize, column: &Column) -> Vec<f64> {
        self.values(system, |outcome| column.of(outcome))
    }

    pub(super) fn count_too_long(&self, system: usize) -> usize {
        self.outcomes.iter().filter(|(topic, outcomes)| topic.is_too_long(&outcomes[system].summary)).count()
    }

    pub(super) fn count_with(&self, system: usize, status: Status) -> usize {
        self.outcomes.iter().filter(|(_, outcomes)| outcomes[system].status == Some(status)).count()
    }

    /// The index here of the system that has this index in the plan, unless that system was skipped.
    pub(super) fn index_of(&self, planned: usize) -> Option<usize> {
        let name = &self.plan.systems[planned].name;
        self.corpus.systems.iter().position(|system| system.config.name == *name)
    }
}
