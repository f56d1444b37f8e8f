//! The summary with the best ROUGE-n recall against the references.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::costed::CostedLines;
use super::measure::rouge_options;
use super::store::Outcome;
use crate::config::Layer;
use crate::rouge::Scorer;
use crate::select::{Problem, Search, Strategy};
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
    /// An n-gram's k-th covering earns a hit in each reference that holds it k times or more, which is
    /// ROUGE's clipping. N-grams that cross sentences are left out.
    pub fn summarise(&self, analysis: &Analysis, references: &[String], budget: Budget) -> Result<Outcome> {
        let lines = CostedLines::new(analysis, budget);
        let tokens = Scorer::new(rouge_options(analysis.language, budget))?
            .tokens(references.iter().chain(&lines.texts));
        let (references, sentences) = tokens.split_at(references.len());
        let (mut numbers, mut levels) = (FxHashMap::default(), Vec::<Vec<u64>>::new());
        for reference in references {
            let mut seen = FxHashMap::<usize, usize>::default();
            for ngram in reference.windows(self.order) {
                let concept = *numbers.entry(ngram).or_insert(levels.len());
                levels.resize_with(numbers.len(), Vec::new);
                let (before, levels) = (seen.entry(concept).or_default(), &mut levels[concept]);
                levels.resize(levels.len().max(*before + 1), 0);
                levels[*before] += 1;
                *before += 1;
            }
        }
        let mut problem = Problem::builder(lines.capacity);
        for levels in levels {
            problem.repeatable_concept(levels);
        }
        for (tokens, &cost) in sentences.iter().zip(&lines.costs) {
            problem
                .sentence(cost, tokens.windows(self.order).filter_map(|ngram| numbers.get(ngram).copied()));
        }
        Ok(lines.solved(&self.strategy.run(&problem.build()?)?))
    }
}
