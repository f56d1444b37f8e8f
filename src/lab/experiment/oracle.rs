//! The summary with the best ROUGE-n recall against the references.

use serde::{Deserialize, Serialize};

use super::measure::rouge_options;
use super::store::Outcome;
use crate::config::Layer;
use crate::lab::oracle::{CostedLines, Hits};
use crate::rouge::Scorer;
use crate::select::{Search, Strategy};
use crate::text::Analysis;
use crate::{Budget, Error, Result};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct OracleFlags {
    oracle: usize,
    #[serde(flatten)]
    search: Search,
}

impl Layer for OracleFlags {}

impl OracleFlags {
    pub fn resolve(&self) -> Result<Oracle> {
        Error::first_setting_fault(&[(
            !(1..=4).contains(&self.oracle),
            "oracle is the n of ROUGE-n, from 1 to 4",
        )])?;
        Ok(Oracle { order: self.oracle, strategy: self.search.resolve()? })
    }
}

pub(super) struct Oracle {
    /// The n of the ROUGE-n that it maximises.
    order: usize,
    strategy: Strategy,
}

impl Oracle {
    /// The references are cut at the budget, as they are when the summary is scored.
    pub fn summarise(&self, analysis: &Analysis, references: &[String], budget: Budget) -> Result<Outcome> {
        let lines = CostedLines::new(analysis, budget);
        let tokens = Scorer::new(rouge_options(analysis.language, budget))?
            .tokens(references.iter().chain(&lines.texts));
        let (references, sentences) = tokens.split_at(references.len());
        let hits = Hits::new(self.order, references, sentences);
        let problem = Hits::problem(&[(&hits, 1)], &lines.costs, lines.capacity).build()?;
        Ok(Outcome::solved(&lines, self.strategy.run(&problem)?))
    }
}
