//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Flags that another thread, or a signal, may set.
#[derive(Debug, Clone, Default)]
pub(super) struct Alarms {
    /// The search fails.
    pub interrupt: Option<Arc<AtomicBool>>,
    /// The search ends with what it has.
    pub stop_early: Option<Arc<AtomicBool>>,
}

impl Alarms {
    pub fn is_interrupted(&self) -> bool {
        is_set(&self.interrupt)
    }

    pub fn is_stopped_early(&self) -> bool {
        is_set(&self.stop_early)
    }
}

fn is_set(flag: &Option<Arc<AtomicBool>>) -> bool {
    flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
}

/// `None` if that is too far off to name.
pub(super) fn in_seconds(seconds: f64) -> Option<Instant> {
    Instant::now().checked_add(Duration::try_from_secs_f64(seconds).ok()?)
}

pub(super) fn seconds_until(deadline: Instant) -> f64 {
    deadline.saturating_duration_since(Instant::now()).as_secs_f64()
}

/// The work or the time that searches may still use. Several searches can share one.
#[derive(Debug, Clone)]
pub(crate) struct Allowance {
    /// A unit is about one visit to one entry of a model.
    work: Option<u64>,
    spent: u64,
    deadline: Option<Instant>,
    alarms: Alarms,
}

impl Allowance {
    pub(super) fn new(work: Option<f64>, seconds: Option<f64>, alarms: Alarms) -> Self {
        Self { work: work.map(|work| work as u64), spent: 0, deadline: seconds.and_then(in_seconds), alarms }
    }

    /// Brings the deadline forward, for what must still be done after the search.
    pub(crate) fn keep_back(&mut self, time: Duration) {
        self.deadline = self.deadline.map(|deadline| deadline.checked_sub(time).unwrap_or(deadline));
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
        let mut part = Self::new(work, seconds, self.alarms.clone());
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

    /// Whether more than `work` is done, or more than half of the allowance.
    pub(super) fn has_used(&self, work: u64) -> bool {
        self.spent > work.min(self.work.map_or(u64::MAX, |all| all / 2))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.work.is_some_and(|work| self.spent >= work)
            || self.seconds_left() == Some(0.0)
            || self.alarms.is_interrupted()
            || self.alarms.is_stopped_early()
    }

    pub(super) fn seconds_left(&self) -> Option<f64> {
        self.deadline.map(seconds_until)
    }
}
