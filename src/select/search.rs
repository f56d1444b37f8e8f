//! The settings of a search, as users give them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::allowance::Alarms;
use super::strategy::{Backend, Stop, Strategy};
use super::{Problem, Selection, Selector};
use crate::config::{Layer, setters};
#[cfg(feature = "cli")]
use crate::switch::Switch;
use crate::{Error, Result};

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
    #[cfg_attr(feature = "cli", arg(long, switch()))]
    no_reduce: Option<bool>,
    /// Search this many times as long as usual. Counted in work, so it is the same on every machine [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "TIMES"))]
    effort: Option<f64>,
    /// Stop each topic's search by the clock instead; reading and weighing are not counted [default for HiGHS: 10]
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS"))]
    time_limit: Option<f64>,
    /// Search until the answer is proved
    #[cfg_attr(feature = "cli", arg(long, switch()))]
    no_limit: Option<bool>,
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

impl Layer for Search {}

impl Search {
    /// The default search.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a JSON object whose keys are the flags of `covsum solve`.
    ///
    /// # Errors
    ///
    /// The text is not a JSON object, or has an unknown key or a value of the wrong type.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_table(Self::table_from_json(text)?)
    }

    setters! {
        /// Sets how sentences are chosen.
        selector(selector: Selector) => { selector: Some(selector) }
        /// Sets what solves the integer programme.
        solver(solver: Solver) => { solver: Some(solver) }
        /// Gives HiGHS the model exactly as written.
        no_reduce() => { no_reduce: Some(true) }
        /// Allows `times` the default work, in place of any other limit.
        effort(times: f64) => { effort: Some(times), time_limit: None, no_limit: None }
        /// Stops by the clock, in place of any other limit.
        time_limit(seconds: f64) => { effort: None, time_limit: Some(seconds), no_limit: None }
        /// Searches until the answer is proved.
        no_limit() => { effort: None, time_limit: None, no_limit: Some(true) }
        /// Stops once `(bound − objective) ÷ bound` is at most `share`.
        gap(share: f64) => { gap: Some(share) }
        /// Makes greedy rank by new weight ÷ cost to this power.
        cost_exponent(exponent: f64) => { cost_exponent: Some(exponent) }
        /// Ends the dedicated solver with [`ErrorKind::Interrupted`](crate::ErrorKind::Interrupted) soon after `flag` is set.
        interrupted_by(flag: Arc<AtomicBool>) => { interrupt: Some(flag) }
    }

    /// Chooses sentences.
    ///
    /// # Errors
    ///
    /// A setting is out of range, or no choice meets the problem's pins and limits.
    pub fn run(&self, problem: &Problem) -> Result<Selection> {
        self.resolve()?.run(problem)
    }

    /// Checks the settings and applies their defaults.
    pub(crate) fn resolve(&self) -> Result<Strategy> {
        self.check_ranges()?;
        let stop = match (self.effort, self.time_limit, self.no_limit == Some(true)) {
            (effort, None, false) => Stop::Effort(effort.unwrap_or(1.0)),
            (None, Some(seconds), false) => Stop::Seconds(seconds),
            (None, None, true) => Stop::Never,
            _ => return Err(Error::setting("give only one of --effort, --time-limit and --no-limit")),
        };
        let reduces = self.no_reduce != Some(true);
        let backend = match (self.solver.unwrap_or_default(), cfg!(feature = "highs")) {
            (Solver::Highs, false) => {
                return Err(Error::setting(
                    "this build has no HiGHS (the `highs` feature); use --solver branch",
                ));
            }
            (Solver::Highs, true) => Backend::Highs { reduces },
            (Solver::Auto, true) if !reduces => Backend::Highs { reduces },
            (Solver::Auto | Solver::Branch, _) => Backend::Branch,
        };
        Ok(Strategy {
            selector: self.selector.unwrap_or_default(),
            backend,
            stop,
            gap: self.gap,
            cost_exponent: self.cost_exponent.unwrap_or(1.0),
            deadline: None,
            alarms: Alarms { interrupt: self.interrupt.clone(), stop_early: None },
        })
    }

    fn check_ranges(&self) -> Result<()> {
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
        Ok(())
    }
}
