//! ROUGE-n's count of hits, as a coverage problem.

use rustc_hash::FxHashMap;

use crate::rows::Rows;
use crate::select::{Problem, ProblemBuilder};

/// An n-gram's k-th covering earns a hit in each reference that holds it k times or more, which is ROUGE's clipping.
/// N-grams that cross sentences are left out.
pub(crate) struct Hits {
    pub order: usize,
    /// The n-grams of all references.
    pub possible: u64,
    levels: Vec<Vec<u64>>,
    holds: Rows<usize>,
}

impl Hits {
    /// From the tokens of each text.
    pub fn new(order: usize, references: &[Vec<u32>], sentences: &[Vec<u32>]) -> Self {
        let (mut numbers, mut levels) = (FxHashMap::default(), Vec::<Vec<u64>>::new());
        for reference in references {
            let mut seen = FxHashMap::<usize, usize>::default();
            for ngram in reference.windows(order) {
                let concept = *numbers.entry(ngram).or_insert(levels.len());
                levels.resize_with(numbers.len(), Vec::new);
                let (before, levels) = (seen.entry(concept).or_default(), &mut levels[concept]);
                levels.resize(levels.len().max(*before + 1), 0);
                levels[*before] += 1;
                *before += 1;
            }
        }
        let mut holds = Rows::default();
        for tokens in sentences {
            holds.push(tokens.windows(order).filter_map(|ngram| numbers.get(ngram).copied()));
        }
        Self { order, possible: levels.iter().flatten().sum(), levels, holds }
    }

    /// A problem in which each hit of each part earns that part's weight.
    pub fn problem(parts: &[(&Self, u64)], costs: &[u64], budget: u64) -> ProblemBuilder {
        let mut problem = Problem::builder(budget);
        let mut add_concepts = |&(hits, weight): &(&Self, u64)| -> Vec<usize> {
            let weighted =
                |levels: &Vec<u64>| problem.repeatable_concept(levels.iter().map(|level| level * weight));
            hits.levels.iter().map(weighted).collect()
        };
        let numbers: Vec<_> = parts.iter().map(&mut add_concepts).collect();
        for (sentence, &cost) in costs.iter().enumerate() {
            let held = parts.iter().zip(&numbers).flat_map(|((hits, _), numbers)| {
                hits.holds[sentence].iter().map(|&concept| numbers[concept])
            });
            problem.sentence(cost, held);
        }
        problem
    }

    pub(super) fn tally(&self) -> Tally<'_> {
        Tally { of: self, covered: vec![0; self.levels.len()], hits: 0 }
    }
}

/// The hits of a choice that grows.
pub(super) struct Tally<'h> {
    of: &'h Hits,
    covered: Vec<usize>,
    pub hits: u64,
}

impl Tally<'_> {
    pub fn add(&mut self, sentence: usize) {
        for &concept in &self.of.holds[sentence] {
            self.hits += self.of.levels[concept].get(self.covered[concept]).unwrap_or(&0);
            self.covered[concept] += 1;
        }
    }

    /// The hits that it would have with one more sentence.
    pub fn with(&mut self, sentence: usize) -> u64 {
        let before = self.hits;
        self.add(sentence);
        self.of.holds[sentence].iter().for_each(|&concept| self.covered[concept] -= 1);
        std::mem::replace(&mut self.hits, before)
    }
}
