//! The summary with the best ROUGE-n recall against the references.

use rustc_hash::FxHashMap;

use super::measure::rouge_options;
use super::store::Outcome;
use super::system::Oracle;
use crate::rouge::Scorer;
use crate::select::{Problem, Selection};
use crate::text::{Analysis, printed};
use crate::{Budget, Result};

/// The sentences of a topic as a budget sees them.
pub(super) struct Stock {
    pub lines: Vec<String>,
    pub costs: Vec<u64>,
    pub capacity: u64,
}

impl Stock {
    pub fn new(analysis: &Analysis, budget: Budget) -> Self {
        Self {
            lines: analysis.sentences.iter().map(|sentence| printed(sentence.text)).collect(),
            costs: analysis
                .sentences
                .iter()
                .map(|sentence| budget.cost(sentence, Default::default()))
                .collect(),
            capacity: budget.amount(analysis.sentences.iter().map(|sentence| sentence.words).sum())
                + budget.line_break(),
        }
    }

    pub fn outcome(&self, chosen: &[usize]) -> Outcome {
        Outcome {
            summary: chosen.iter().map(|&sentence| &*self.lines[sentence]).collect::<Vec<_>>().join("\n"),
            ..Outcome::default()
        }
    }

    pub fn solved(&self, selection: &Selection) -> Outcome {
        Outcome {
            objective: Some(selection.objective),
            bound: selection.bound,
            status: Some(selection.status),
            ..self.outcome(&selection.selected)
        }
    }
}

impl Oracle {
    /// An n-gram's k-th covering earns a hit in each reference that holds it k times or more, which is
    /// ROUGE's clipping. N-grams that cross sentences are left out.
    pub fn summarise(&self, analysis: &Analysis, references: &[String], budget: Budget) -> Result<Outcome> {
        let stock = Stock::new(analysis, budget);
        let tokens = Scorer::new(rouge_options(analysis.language, budget))?
            .tokens(references.iter().chain(&stock.lines));
        let (references, sentences) = tokens.split_at(references.len());
        let (mut numbers, mut levels) = (FxHashMap::default(), Vec::<Vec<u64>>::new());
        for reference in references {
            let mut seen = FxHashMap::<usize, usize>::default();
            for ngram in reference.windows(self.oracle) {
                let concept = *numbers.entry(ngram).or_insert(levels.len());
                levels.resize_with(numbers.len(), Vec::new);
                let (before, levels) = (seen.entry(concept).or_default(), &mut levels[concept]);
                levels.resize(levels.len().max(*before + 1), 0);
                levels[*before] += 1;
                *before += 1;
            }
        }
        let mut problem = Problem::builder(stock.capacity);
        for levels in levels {
            problem.repeatable_concept(levels);
        }
        for (tokens, &cost) in sentences.iter().zip(&stock.costs) {
            problem
                .sentence(cost, tokens.windows(self.oracle).filter_map(|ngram| numbers.get(ngram).copied()));
        }
        Ok(stock.solved(&self.search.run(&problem.build()?)?))
    }
}
