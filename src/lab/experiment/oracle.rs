//! The summary with the best ROUGE-n recall against the references.

use serde::{Deserialize, Serialize};

use super::measure::rouge_options;
use super::store::Outcome;
use crate::config::Layer;
use crate::lab::oracle::{CostedLines, Hits};
use crate::rouge::Scorer;
use crate::select::Search;
use crate::text::Analysis;
use crate::{Budget, Error, Result};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Oracle {
    /// The n of the ROUGE-n that it maximises.
    oracle: usize,
    #[serde(flatten)]
    search: Search,
}

impl Layer for Oracle {}

impl Oracle {
    pub fn checked(self) -> Result<Self> {
        if !(1..=4).contains(&self.oracle) {
            return Err(Error::setting("oracle is the n of ROUGE-n, from 1 to 4"));
        }
        self.search.resolve().map(|_| self)
    }

    /// The references are cut at the budget, as they are when the summary is scored.
    pub fn summarise(&self, analysis: &Analysis, references: &[String], budget: Budget) -> Result<Outcome> {
        let lines = CostedLines::new(analysis, budget);
        let tokens = Scorer::new(rouge_options(analysis.language, budget))?
            .tokens(references.iter().chain(&lines.texts));
        let (references, sentences) = tokens.split_at(references.len());
        let hits = Hits::new(self.oracle, references, sentences);
        let problem = Hits::problem(&[(&hits, 1)], &lines.costs, lines.capacity).build()?;
        Ok(Outcome::solved(&lines, self.search.run(&problem)?))
    }
}
