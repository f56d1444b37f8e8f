//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The work or the time that searches may still use. Several searches can share one.
#[derive(Debug, Clone)]
pub(crate) struct Allowance {
    /// A unit is about one visit to one entry of a model.
    work: Option<u64>,
    spent: u64,
    deadline: Option<Instant>,
    interrupt: Option<Arc<AtomicBool>>,
}

impl Allowance {
    pub(super) fn new(work: Option<f64>, seconds: Option<f64>, interrupt: Option<Arc<AtomicBool>>) -> Self {
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self { work: work.map(|work| work as u64), spent: 0, deadline, interrupt }
    }

    /// A fresh allowance of at most `work`, and no more than is left of this one.
    pub(super) fn part(&self, work: u64) -> Self {
        let left = self.work.map_or(u64::MAX, |all| all.saturating_sub(self.spent));
        Self { work: Some(work.min(left)), spent: 0, ..self.clone() }
    }

    /// Lets `search` use a share of the work or the time that is left.
    pub(crate) fn lend<T>(&mut self, share: f64, search: impl FnOnce(&mut Self) -> T) -> T {
        let seconds = self.seconds_left().map(|left| share * left);
        let work = self.work.map(|all| share * all.saturating_sub(self.spent) as f64);
        let mut part = Self::new(work, seconds, self.interrupt.clone());
        let result = search(&mut part);
        self.spent += part.spent;
        result
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.spent += work as u64;
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.work.is_some_and(|work| self.spent >= work)
            || self.seconds_left() == Some(0.0)
            || self.is_interrupted()
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub(super) fn seconds_left(&self) -> Option<f64> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).as_secs_f64())
    }
}
