//! Running a search whose settings are resolved.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::branch::{self, Watcher};
use super::model::Answer;
use super::reduce::{Fix, reduce};
use super::{Allowance, Problem, Selection, greedy};
use crate::signature::Signature;
use crate::{Error, ErrorKind, Result};

/// The work of `effort = 1`: a fixed part, and a part for each entry of the model.
const BASE_WORK: f64 = 4.5e8;
const WORK_PER_ENTRY: f64 = 2.0e3;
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
pub(super) enum Backend {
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
    pub(super) interrupt: Option<Arc<AtomicBool>>,
}

impl Strategy {
    /// The same limits, with the greedy selector.
    pub fn greedily(&self) -> Self {
        Self { selector: Selector::Greedy, ..self.clone() }
    }

    /// With a share of its effort, and content with this gap unless it has one. A limit in seconds, or none, stays as it is.
    pub fn hurried(&self, share: f64, gap: f64) -> Self {
        match (self.stop, self.backend) {
            (Stop::Effort(times), Backend::Branch) => {
                Self { stop: Stop::Effort(share * times), gap: self.gap.or(Some(gap)), ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    pub fn interrupt(&self) -> Option<&AtomicBool> {
        self.interrupt.as_deref()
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

    /// Starts the clock or the count of work.
    pub fn allowance(&self, problem: &Problem) -> Allowance {
        let (work, seconds) = match (self.stop, self.backend) {
            (Stop::Effort(times), Backend::Branch) => {
                (Some(times * (BASE_WORK + WORK_PER_ENTRY * problem.model.size() as f64)), None)
            }
            (Stop::Effort(times), Backend::Highs { .. }) => (None, Some(times * HIGHS_SECONDS)),
            (Stop::Seconds(seconds), _) => (None, Some(seconds)),
            (Stop::Never, _) => (None, None),
        };
        Allowance::new(work, seconds, self.interrupt.clone())
    }

    pub fn run(&self, problem: &Problem) -> Result<Selection> {
        self.run_within(problem, &mut self.allowance(problem), &mut |_, _| {})
    }

    /// Only the dedicated solver tells `watcher` how it is doing.
    pub fn run_within(
        &self,
        problem: &Problem,
        allowance: &mut Allowance,
        watcher: Watcher,
    ) -> Result<Selection> {
        let mut cover = problem.cover();
        cover.set(&problem.pinned);
        match self.selector {
            Selector::Lead => greedy::lead(&mut cover),
            Selector::Greedy | Selector::Ilp => greedy::greedy(&mut cover, self.cost_exponent),
        }
        let (mut best, mut bound) = (cover.answer(), None);
        if self.selector == Selector::Ilp {
            let (found, proved) = self.solve(problem, best, allowance, watcher)?;
            (best, bound) = (found, Some(proved));
            if let Some(best) = &best {
                cover.set(&best.sentences);
                cover.drop_useless(&problem.pinned);
            }
        }
        if allowance.is_interrupted() {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        if best.is_none() {
            return Err(no_answer(bound));
        }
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
            return super::highs::solve(model, pinned, start, gap, allowance.seconds_left());
        }
        Ok(branch::solve(reduced.model, start, gap, allowance, watcher))
    }
}

fn no_answer(bound: Option<i64>) -> Error {
    match bound {
        Some(..0) => Error::new(ErrorKind::Infeasible, "no choice meets every demand within the budget"),
        Some(_) => Error::new(ErrorKind::Solver, "found no choice that meets every demand; raise --effort"),
        None => Error::new(ErrorKind::Solver, "found no choice that meets every demand; try --selector ilp"),
    }
}
