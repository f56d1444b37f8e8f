//! What an experiment's tables and plots show. None of it changes a result, so saved ones are used again.

use serde::{Deserialize, Serialize};

use super::measure::Measure;
use super::store::Outcome;
use crate::switch::Switch;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Statistic {
    Recall,
    Precision,
    #[serde(alias = "F", alias = "f1")]
    F,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Correction {
    None,
    Holm,
}

/// Each is a key of the config and a flag.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Tables")]
pub(crate) struct Presentation {
    /// What to show of each metric (repeatable) [default: recall]
    #[arg(long, value_name = "STATISTIC", value_delimiter = ',', ignore_case = true)]
    pub(super) show: Vec<Statistic>,
    /// Leave the intervals out of the tables
    #[arg(long, switch())]
    pub(super) no_intervals: Option<bool>,
    /// Correct the p-values of each table for their number [default: none]
    #[arg(long, ignore_case = true)]
    pub(super) correction: Option<Correction>,
}

/// One statistic of one metric.
pub(super) struct Column<'p> {
    pub measure: &'p Measure,
    /// The metric's place in the plan.
    pub place: usize,
    pub statistic: Statistic,
    /// Whether the heading names the statistic. It does not where only recall is shown.
    is_named: bool,
}

impl Presentation {
    pub(super) fn over(self, config: Self) -> Self {
        Self {
            show: if self.show.is_empty() { config.show } else { self.show },
            no_intervals: self.no_intervals.or(config.no_intervals),
            correction: self.correction.or(config.correction),
        }
    }

    pub(super) fn has_intervals(&self) -> bool {
        self.no_intervals != Some(true)
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.correction == Some(Correction::Holm)
    }

    fn statistics(&self) -> Vec<Statistic> {
        let is_shown = |statistic: &Statistic| {
            self.show.contains(statistic) || self.show.is_empty() && *statistic == Statistic::Recall
        };
        [Statistic::Recall, Statistic::Precision, Statistic::F].into_iter().filter(is_shown).collect()
    }

    /// For a table's note: `recall`, or `precision and F`.
    pub(super) fn described(&self) -> String {
        let names: Vec<_> = self.statistics().into_iter().map(Statistic::name).collect();
        names.join(" and ").replacen("recall and precision and", "recall, precision and", 1)
    }

    pub(super) fn columns<'p>(&self, measures: &'p [Measure]) -> Vec<Column<'p>> {
        let statistics = &self.statistics();
        let is_named = *statistics != [Statistic::Recall];
        let of_measure = |(place, measure)| {
            statistics.iter().map(move |&statistic| Column { measure, place, statistic, is_named })
        };
        measures.iter().enumerate().flat_map(of_measure).collect()
    }
}

impl Statistic {
    fn name(self) -> &'static str {
        ["recall", "precision", "F"][self as usize]
    }
}

impl Column<'_> {
    pub fn of(&self, outcome: &Outcome) -> f64 {
        outcome.scores[self.place][self.statistic as usize]
    }

    /// `rouge-2 recall`
    pub fn full_name(&self) -> String {
        format!("{} {}", self.measure.name, self.statistic.name())
    }

    pub fn heading(&self) -> String {
        if self.is_named { self.full_name() } else { self.measure.name.clone() }
    }
}
