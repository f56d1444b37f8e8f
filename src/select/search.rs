//! The choice of selector and solver, and running them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::model::Answer;
use super::reduce::Fix;
use super::{Allowance, Problem, Selection, Status, branch, greedy};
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

/// What solves the integer programme.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Solver {
    /// `branch`, or HiGHS for the unreduced model
    #[default]
    Auto,
    /// The general solver HiGHS, if it was built in
    Highs,
    /// The dedicated branch and bound
    Branch,
}

/// A selector with its settings. The default solves exactly, within a fixed amount of work.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Search", about = None, long_about = None))]
#[serde(default)]
pub struct Search {
    /// How to choose the sentences [default: ilp]
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) selector: Option<Selector>,
    /// What solves the integer programme [default: auto]
    #[cfg_attr(feature = "cli", arg(long))]
    solver: Option<Solver>,
    /// Give HiGHS the model exactly as written, without folding or merging concepts
    #[cfg_attr(feature = "cli", arg(long))]
    no_reduce: bool,
    /// Search this many times as long as usual. Counted in work, so it is the same on every machine [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "TIMES"))]
    effort: Option<f64>,
    /// Stop each topic's search by the clock instead [default for HiGHS: 10]
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS"))]
    time_limit: Option<f64>,
    /// Search until the answer is proved
    #[cfg_attr(feature = "cli", arg(long))]
    no_limit: bool,
    /// Stop once the answer is within this share of the bound, such as 0.01 for 1%
    #[cfg_attr(feature = "cli", arg(long, value_name = "SHARE"))]
    gap: Option<f64>,
    /// Greedy ranks by new weight ÷ cost to this power [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "R"))]
    cost_exponent: Option<f64>,
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub(crate) interrupt: Option<Arc<AtomicBool>>,
}

impl Search {
    /// The default search.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how sentences are chosen.
    #[must_use]
    pub fn selector(self, selector: Selector) -> Self {
        Self { selector: Some(selector), ..self }
    }

    /// Sets what solves the integer programme.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self }
    }

    /// Gives HiGHS the model exactly as written.
    #[must_use]
    pub fn no_reduce(self) -> Self {
        Self { no_reduce: true, ..self }
    }

    /// Allows `times` the default work, in place of any other limit.
    #[must_use]
    pub fn effort(self, times: f64) -> Self {
        Self { effort: Some(times), time_limit: None, no_limit: false, ..self }
    }

    /// Stops by the clock, in place of any other limit.
    #[must_use]
    pub fn time_limit(self, seconds: f64) -> Self {
        Self { effort: None, time_limit: Some(seconds), no_limit: false, ..self }
    }

    /// Searches until the answer is proved.
    #[must_use]
    pub fn no_limit(self) -> Self {
        Self { effort: None, time_limit: None, no_limit: true, ..self }
    }

    /// Stops once `(bound − objective) ÷ bound` is at most `share`.
    #[must_use]
    pub fn gap(self, share: f64) -> Self {
        Self { gap: Some(share), ..self }
    }

    /// Makes greedy rank by new weight ÷ cost to this power.
    #[must_use]
    pub fn cost_exponent(self, exponent: f64) -> Self {
        Self { cost_exponent: Some(exponent), ..self }
    }

    /// Ends the dedicated solver with [`ErrorKind::Interrupted`] soon after `flag` is set.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// Chooses sentences.
    ///
    /// # Errors
    ///
    /// A setting is out of range, or no choice meets the problem's pins and limits.
    pub fn run(&self, problem: &Problem) -> Result<Selection> {
        self.check()?;
        self.run_within(problem, &mut self.allowance(problem))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let ranges = [
            ("effort", self.effort, 0.0..=f64::MAX, "a number from 0 up"),
            ("time-limit", self.time_limit, 0.0..=f64::MAX, "a number of seconds from 0 up"),
            ("gap", self.gap, 0.0..=0.999_999, "a share from 0 to below 1, such as 0.01 for 1%"),
            ("cost-exponent", self.cost_exponent, 0.0..=10.0, "a number from 0 to 10"),
        ];
        for (name, value, range, wanted) in ranges {
            if let Some(value) = value.filter(|value| !range.contains(value)) {
                return Err(Error::setting(format!("--{name} is {value}, but must be {wanted}")));
            }
        }
        if [self.effort.is_some(), self.time_limit.is_some(), self.no_limit]
            .iter()
            .filter(|&&set| set)
            .count()
            > 1
        {
            return Err(Error::setting("give only one of --effort, --time-limit and --no-limit"));
        }
        if self.solver == Some(Solver::Highs) && !cfg!(feature = "highs") {
            return Err(Error::setting("this build has no HiGHS (the `highs` feature); use --solver branch"));
        }
        Ok(())
    }

    /// Names what decides the answer, for signatures.
    pub(crate) fn signature(&self) -> String {
        let mut signature = match (self.selector.unwrap_or_default(), self.uses_highs()) {
            (Selector::Lead, _) => return "selector:lead".to_owned(),
            (Selector::Greedy, _) => {
                return format!("selector:greedy|cost-exponent:{}", self.cost_exponent.unwrap_or(1.0));
            }
            (Selector::Ilp, true) => format!("selector:ilp|solver:highs|reduce:{}", !self.no_reduce),
            (Selector::Ilp, false) => "selector:ilp|solver:branch".to_owned(),
        };
        signature += &match (self.no_limit, self.time_limit) {
            (true, _) => "|limit:none".to_owned(),
            (_, Some(seconds)) => format!("|time-limit:{seconds}"),
            _ => format!("|effort:{}", self.effort.unwrap_or(1.0)),
        };
        signature + &self.gap.map(|gap| format!("|gap:{gap}")).unwrap_or_default()
    }

    fn uses_highs(&self) -> bool {
        match self.solver.unwrap_or_default() {
            Solver::Auto => self.no_reduce && cfg!(feature = "highs"),
            solver => solver == Solver::Highs,
        }
    }

    /// Starts the clock or the count of work.
    pub(crate) fn allowance(&self, problem: &Problem) -> Allowance {
        let effort = (self.time_limit.is_none() && !self.no_limit).then(|| self.effort.unwrap_or(1.0));
        let (work, seconds) = if self.uses_highs() {
            (None, effort.map(|effort| effort * HIGHS_SECONDS))
        } else {
            (effort.map(|effort| effort * (BASE_WORK + WORK_PER_ENTRY * problem.model.size() as f64)), None)
        };
        Allowance::new(work, self.time_limit.or(seconds), self.interrupt.clone())
    }

    pub(crate) fn run_within(&self, problem: &Problem, allowance: &mut Allowance) -> Result<Selection> {
        let selector = self.selector.unwrap_or_default();
        let mut cover = problem.cover();
        cover.set(&problem.pinned);
        match selector {
            Selector::Lead => greedy::lead(&mut cover),
            _ => greedy::greedy(&mut cover, self.cost_exponent.unwrap_or(1.0)),
        }
        let (mut best, mut bound) = (cover.answer(), None);
        if selector == Selector::Ilp {
            (best, bound) = self.solve(problem, best, allowance)?;
            if let Some(best) = &best {
                cover.set(&best.sentences);
                cover.drop_useless(&problem.pinned);
            }
        }
        if allowance.is_interrupted() {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        if best.is_none() {
            return Err(match bound {
                Some(..0) => {
                    Error::new(ErrorKind::Infeasible, "no choice meets every demand within the budget")
                }
                Some(_) => {
                    Error::new(ErrorKind::Solver, "found no choice that meets every demand; raise --effort")
                }
                None => Error::new(
                    ErrorKind::Solver,
                    "found no choice that meets every demand; try --selector ilp",
                ),
            });
        }
        let mut selected: Vec<_> = cover.chosen.iter().map(|&sentence| sentence as usize).collect();
        selected.sort_unstable();
        let (objective, bound) = (cover.value as u64, bound.map(|bound| bound as u64));
        Ok(Selection { selected, objective, bound, status: Status::of(objective, bound) })
    }

    /// The best answer found and a bound, which is negative if there is no answer at all.
    fn solve(
        &self,
        problem: &Problem,
        start: Option<Answer>,
        allowance: &mut Allowance,
    ) -> Result<(Option<Answer>, Option<i64>)> {
        let mut fixes = vec![Fix::Free; problem.model.sentences()];
        problem.pinned.iter().for_each(|&sentence| fixes[sentence as usize] = Fix::In);
        let Some(reduced) = problem.model.reduce(fixes) else { return Ok((None, Some(-1))) };
        let gap = self.gap.unwrap_or(0.0);
        #[cfg(feature = "highs")]
        if self.uses_highs() {
            let (model, pinned) =
                if self.no_reduce { (&problem.model, &*problem.pinned) } else { (&reduced.model, &[][..]) };
            let (best, bound) = super::highs::solve(model, pinned, start, gap, allowance.seconds_left())?;
            return Ok((best, Some(bound)));
        }
        let (best, bound) = branch::solve(reduced.model, start, gap, allowance);
        Ok((best, Some(bound)))
    }
}
