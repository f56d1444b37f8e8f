//! Running a search whose settings are resolved.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::allowance::{Alarms, in_seconds, seconds_until};
use super::branch::{self, Watcher};
use super::greedy::Filter;
use super::model::Answer;
use super::reduce::{Fix, reduce};
use super::{Allowance, Cover, Problem, Selection, greedy};
use crate::signature::Signature;
use crate::{Error, ErrorKind, Result};

/// The work that `effort = 1` allows for any problem, however small.
const BASE_WORK: f64 = 4.5e8;
/// The further work that it allows for each entry of the model.
const WORK_PER_ENTRY: f64 = 2.0e3;
/// The time that `effort = 1` allows HiGHS, whose work cannot be counted.
const HIGHS_SECONDS: f64 = 10.0;

/// How sentences are chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Selector {
    /// Solve the integer programme, with a proof or a bound
    #[default]
    Ilp,
    /// Take the sentence with the most new weight for its cost, again and again
    Greedy,
    /// Take the opening
    Lead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backend {
    Branch,
    Highs { reduces: bool },
}

/// What ends a search that has no proof yet.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stop {
    Effort(f64),
    Seconds(f64),
    Never,
}

/// A [`Search`](super::Search), checked and with its defaults applied.
#[derive(Debug, Clone)]
pub(crate) struct Strategy {
    pub selector: Selector,
    pub(super) backend: Backend,
    pub(super) stop: Stop,
    /// `None` asks for a proof.
    pub(super) gap: Option<f64>,
    pub(super) cost_exponent: f64,
    /// Set when the clock is [started](Self::started). Before that, each search has the whole time.
    pub(super) deadline: Option<Instant>,
    pub(super) alarms: Alarms,
}

impl Strategy {
    /// A copy whose clock is running, so that all the searches of one call share the time.
    pub fn started(&self) -> Self {
        self.with_share_of_time(1.0)
    }

    /// A copy that has only this share of the time that is left. A limit on work stays as it is.
    pub fn with_share_of_time(&self, share: f64) -> Self {
        Self { deadline: self.seconds_left().and_then(|left| in_seconds(share * left)), ..self.clone() }
    }

    fn seconds_left(&self) -> Option<f64> {
        self.deadline.map(seconds_until).or(match (self.stop, self.backend) {
            (Stop::Seconds(seconds), _) => Some(seconds),
            (Stop::Effort(times), Backend::Highs { .. }) => Some(times * HIGHS_SECONDS),
            _ => None,
        })
    }

    /// Whether no further search should begin.
    pub fn is_over(&self) -> bool {
        self.selector == Selector::Ilp && self.seconds_left() == Some(0.0) || self.is_stopped_early()
    }

    /// Makes its searches end with what they have once the flag is set. HiGHS does not heed it.
    #[cfg(feature = "cli")]
    pub fn stop_early_on(&mut self, flag: std::sync::Arc<AtomicBool>) {
        self.alarms.stop_early = Some(flag);
    }

    /// What it searches with, if it searches.
    #[cfg(feature = "cli")]
    pub fn solver(&self) -> Option<Backend> {
        (self.selector == Selector::Ilp).then_some(self.backend)
    }

    pub fn is_stopped_early(&self) -> bool {
        self.alarms.is_stopped_early()
    }

    /// A copy that has only this share of the effort, and stops at `gap` unless it has a gap already. A strategy with a
    /// limit in seconds, or with no limit, stays as it is.
    pub fn hurried(&self, share: f64, gap: f64) -> Self {
        match (self.stop, self.backend) {
            (Stop::Effort(times), Backend::Branch) => {
                Self { stop: Stop::Effort(share * times), gap: self.gap.or(Some(gap)), ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    pub fn interrupt(&self) -> Option<&AtomicBool> {
        self.alarms.interrupt.as_deref()
    }

    /// Names what decides the answer.
    pub fn signature(&self) -> Signature {
        let selector = |name| Signature::default().with("selector", name);
        let solver = match (self.selector, self.backend) {
            (Selector::Lead, _) => return selector("lead"),
            (Selector::Greedy, _) => return selector("greedy").with("cost-exponent", self.cost_exponent),
            (Selector::Ilp, Backend::Branch) => selector("ilp").with("solver", "branch"),
            (Selector::Ilp, Backend::Highs { reduces }) => {
                selector("ilp").with("solver", "highs").with("reduce", reduces)
            }
        };
        let limited = match self.stop {
            Stop::Effort(times) => solver.with("effort", times),
            Stop::Seconds(seconds) => solver.with("time-limit", seconds),
            Stop::Never => solver.with("limit", "none"),
        };
        limited.with_any("gap", self.gap)
    }

    /// Starts the count of work, and the clock if that is not running.
    pub fn allowance(&self, problem: &Problem) -> Allowance {
        let work = match (self.stop, self.backend) {
            (Stop::Effort(times), Backend::Branch) => {
                Some(times * (BASE_WORK + WORK_PER_ENTRY * problem.model.size() as f64))
            }
            _ => None,
        };
        Allowance::new(work, self.seconds_left(), self.alarms.clone())
    }

    pub fn run(&self, problem: &Problem) -> Result<Selection> {
        self.run_within(problem, &mut self.allowance(problem))
    }

    pub fn run_within(&self, problem: &Problem, allowance: &mut Allowance) -> Result<Selection> {
        let guess = self.guess(problem, &[], &mut |_, _| true);
        if self.selector != Selector::Ilp {
            return guess;
        }
        let start = guess.ok().map(|guess| guess.selected);
        self.search(problem, start.as_deref(), allowance, &mut |_, _| {})
    }

    /// The lead, if that is the selector, and otherwise greedy's choice, which takes the `preferred` sentences first.
    pub fn guess(&self, problem: &Problem, preferred: &[usize], filter: Filter) -> Result<Selection> {
        let mut cover = Cover::of(&problem.model, &problem.pinned);
        match self.selector {
            Selector::Lead => greedy::lead(&mut cover),
            _ => greedy::greedy(&mut cover, self.cost_exponent, &narrowed(preferred), filter),
        }
        self.selection(cover.is_feasible().then_some(&cover), None)
    }

    /// The dedicated solver's first answer, at the usual effort, so that every selector gets the same.
    pub fn first_answer(&self, problem: &Problem) -> Result<Selection> {
        let brief =
            Self { backend: Backend::Branch, stop: Stop::Effort(1.0), gap: Some(1.0), ..self.clone() };
        brief.search(problem, None, &mut brief.allowance(problem), &mut |_, _| {})
    }

    /// Solves the programme, and ends no lower than `start` if that is feasible. Only the dedicated solver tells
    /// `watcher` how it is doing.
    pub fn search(
        &self,
        problem: &Problem,
        start: Option<&[usize]>,
        allowance: &mut Allowance,
        watcher: Watcher,
    ) -> Result<Selection> {
        let mut cover = problem.cover();
        let start = start.and_then(|start| {
            cover.set(&narrowed(start));
            cover.answer()
        });
        let (best, bound) = self.solve(problem, start, allowance, watcher)?;
        if let Some(best) = &best {
            cover.set(&best.sentences);
            cover.drop_useless(&problem.pinned);
        }
        self.selection(best.and(Some(&cover)), Some(bound))
    }

    fn selection(&self, cover: Option<&Cover>, bound: Option<i64>) -> Result<Selection> {
        if self.alarms.is_interrupted() || cover.is_none() && self.is_stopped_early() {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        let cover = cover.ok_or_else(|| no_answer(bound))?;
        let selected = cover.chosen.iter().map(|&sentence| sentence as usize).collect();
        Ok(Selection::new(selected, cover.value as u64, bound.map(|bound| bound as u64)))
    }

    /// The best answer found and a bound, which is negative if there is no answer at all.
    fn solve(
        &self,
        problem: &Problem,
        start: Option<Answer>,
        allowance: &mut Allowance,
        watcher: Watcher,
    ) -> Result<(Option<Answer>, i64)> {
        let mut fixes = vec![Fix::Free; problem.model.sentences()];
        problem.pinned.iter().for_each(|&sentence| fixes[sentence as usize] = Fix::In);
        let Some(reduced) = reduce(&problem.model, fixes) else { return Ok((None, -1)) };
        let gap = self.gap.unwrap_or(0.0);
        #[cfg(feature = "highs")]
        if let Backend::Highs { reduces } = self.backend {
            let (model, pinned) =
                if reduces { (&reduced.model, &[][..]) } else { (&problem.model, &*problem.pinned) };
            return super::highs::solve(model, pinned, start, gap, allowance);
        }
        Ok(branch::solve(reduced.model, start, gap, allowance, watcher))
    }
}

fn narrowed(sentences: &[usize]) -> Vec<u32> {
    sentences.iter().map(|&sentence| sentence as u32).collect()
}

fn no_answer(bound: Option<i64>) -> Error {
    match bound {
        Some(..0) => Error::new(ErrorKind::Infeasible, "no choice meets every demand within the budget"),
        Some(_) => Error::new(ErrorKind::Solver, "found no choice that meets every demand; raise --effort"),
        None => Error::new(ErrorKind::Solver, "found no choice that meets every demand; try --selector ilp"),
    }
}
