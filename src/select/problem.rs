//! A coverage problem, checked once so that no solver can overflow or index out of range.

use std::collections::BTreeMap;

use super::Cover;
use super::model::{Limit, Model};
use super::record::{ProblemRecord, Weights, Whole};
use crate::rows::Rows;
use crate::{Error, ErrorKind, Result};

/// The largest total of weights or of costs: beyond it, JSON readers and HiGHS lose whole units.
const LARGEST_TOTAL: u64 = 1 << 53;
/// The largest sum of the absolute values of one sentence's factors, over all limits. The solver multiplies factors
/// by a price and a cost, and the product must fit 64 bits.
const MOST_FACTORS_OF_A_SENTENCE: u64 = 100_000;
/// The largest such sum over all sentences, for the same reason.
const MOST_FACTORS_IN_ALL: u64 = 1 << 32;

/// Sentences with costs, concepts with weights, and a budget. Made with [`Problem::builder`].
#[derive(Debug, Clone)]
pub struct Problem {
    pub(super) model: Model,
    pub(super) pinned: Vec<u32>,
    warnings: Vec<String>,
}

/// Collects a [`Problem`]. Concepts and sentences are numbered from 0 in the order of their adding.
#[derive(Debug, Clone, Default)]
pub struct ProblemBuilder {
    budget: u64,
    costs: Vec<u64>,
    profits: Vec<u64>,
    holds: Rows<usize>,
    levels: Rows<u64>,
    pinned: Vec<usize>,
    /// Each one's sentences with their factors, in order, and the most that those may add up to.
    limits: Vec<(Vec<(usize, i64)>, i64)>,
}

impl Problem {
    /// Starts a problem whose chosen sentences may cost `budget` in all.
    pub fn builder(budget: u64) -> ProblemBuilder {
        ProblemBuilder { budget, ..ProblemBuilder::default() }
    }

    /// Reads a problem in the form that `covsum solve` takes.
    ///
    /// # Errors
    ///
    /// The text is not such a problem, or [`ProblemBuilder::build`] refuses it.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_record(&serde_json::from_str(text).map_err(|error| Error::input(error.to_string()))?)
    }

    pub(crate) fn from_record(record: &ProblemRecord) -> Result<Self> {
        let mut problem = Self::builder(record.budget.0);
        for weights in &record.weights {
            match weights {
                Weights::Once(weight) => problem.concept(*weight),
                Weights::Repeated(weights) => {
                    problem.repeatable_concept(weights.iter().map(|weight| weight.0))
                }
            };
        }
        for sentence in &record.sentences {
            let concepts = sentence.concepts.iter().map(Whole::index);
            let index = problem.sentence_with_profit(sentence.cost.0, sentence.profit(), concepts);
            if sentence.pinned == Some(true) {
                problem.pin(index);
            }
        }
        for pinned in record.pinned.iter().flatten() {
            problem.pin(pinned.index());
        }
        for (number, limit) in record.limits.iter().flatten().enumerate() {
            let terms = limit.terms().map_err(|error| error.about(format_args!("limit {number}")))?;
            if let Some(most) = limit.at_most {
                problem.total_at_most(most.0, terms.iter().copied());
            }
            if let Some(least) = limit.at_least {
                problem.total_at_most(-least.0, terms.iter().map(|&(sentence, factor)| (sentence, -factor)));
            }
        }
        Ok(Self { warnings: record.warnings(), ..problem.build()? })
    }

    /// One for each key that [`Problem::from_json`] did not know, and so passed over.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Keeps the limits that were added first.
    pub(crate) fn keep_limits(&mut self, count: usize) {
        self.model.limits.truncate(count);
    }

    /// A choice that starts empty, for working out values and gains.
    pub(crate) fn cover(&self) -> Cover<'_> {
        Cover::new(&self.model)
    }

    /// Lets at most `most` of these sentences be chosen. They must exist and differ.
    pub(crate) fn allow_at_most(&mut self, most: usize, sentences: impl IntoIterator<Item = usize>) {
        let terms = sentences.into_iter().map(|sentence| (sentence as u32, 1)).collect();
        self.model.limits.push(Limit { terms, most: most as i64 });
    }

    /// Lets the sizes of those of these sentences that are chosen add up to at most `most`.
    pub(crate) fn allow_total(&mut self, most: u64, sizes: impl IntoIterator<Item = (usize, u64)>) {
        let terms = sizes.into_iter().map(|(sentence, size)| (sentence as u32, size as i64)).collect();
        self.model.limits.push(Limit { terms, most: most.min(LARGEST_TOTAL) as i64 });
    }

    /// Allows `sentence` only together with one of the `needed`.
    pub(crate) fn allow_only_with(&mut self, sentence: usize, needed: impl IntoIterator<Item = usize>) {
        let needed = needed.into_iter().map(|needed| (needed as u32, -1));
        self.model
            .limits
            .push(Limit { terms: [(sentence as u32, 1)].into_iter().chain(needed).collect(), most: 0 });
    }

    pub(crate) fn set_budget(&mut self, budget: u64) {
        self.model.budget = budget.min(LARGEST_TOTAL) as i64;
    }

    pub(crate) fn sentences(&self) -> usize {
        self.model.sentences()
    }

    pub(crate) fn concepts_of(&self, sentence: usize) -> &[u32] {
        &self.model.holds[sentence]
    }
}

impl ProblemBuilder {
    /// Adds a concept that pays `weight` once, however often it is covered, and gives its index.
    pub fn concept(&mut self, weight: u64) -> usize {
        self.repeatable_concept([weight])
    }

    /// Adds a concept that pays for a first, second, … covering. The weights must not rise.
    pub fn repeatable_concept(&mut self, weights: impl IntoIterator<Item = u64>) -> usize {
        self.levels.push(weights);
        self.levels.len() - 1
    }

    /// Adds a sentence and gives its index. A concept listed twice is covered twice.
    pub fn sentence(&mut self, cost: u64, concepts: impl IntoIterator<Item = usize>) -> usize {
        self.sentence_with_profit(cost, 0, concepts)
    }

    /// Adds a sentence that earns `profit` whatever else is chosen.
    pub fn sentence_with_profit(
        &mut self,
        cost: u64,
        profit: u64,
        concepts: impl IntoIterator<Item = usize>,
    ) -> usize {
        self.costs.push(cost);
        self.profits.push(profit);
        self.holds.push(concepts);
        self.costs.len() - 1
    }

    /// Demands this sentence.
    pub fn pin(&mut self, sentence: usize) -> &mut Self {
        self.pinned.push(sentence);
        self
    }

    /// Allows at most `count` of these sentences.
    pub fn at_most(&mut self, count: usize, sentences: impl IntoIterator<Item = usize>) -> &mut Self {
        self.limit(1, count, sentences)
    }

    /// Demands at least `count` of these sentences.
    pub fn at_least(&mut self, count: usize, sentences: impl IntoIterator<Item = usize>) -> &mut Self {
        self.limit(-1, count, sentences)
    }

    /// Lets the factors of those of these sentences that are chosen add up to at most `most`. Both may be negative:
    /// `total_at_most(0, [(a, 1), (b, -1)])` allows `a` only with `b`.
    pub fn total_at_most(&mut self, most: i64, factors: impl IntoIterator<Item = (usize, i64)>) -> &mut Self {
        let mut summed = BTreeMap::<usize, i64>::new();
        for (sentence, factor) in factors {
            let sum = summed.entry(sentence).or_default();
            *sum = sum.saturating_add(factor);
        }
        self.limits.push((summed.into_iter().collect(), most));
        self
    }

    fn limit(&mut self, sign: i64, count: usize, sentences: impl IntoIterator<Item = usize>) -> &mut Self {
        let mut sentences: Vec<_> = sentences.into_iter().collect();
        sentences.sort_unstable();
        sentences.dedup();
        let most = sign * count.min(sentences.len() + 1) as i64;
        self.limits.push((sentences.into_iter().map(|sentence| (sentence, sign)).collect(), most));
        self
    }

    /// Checks the numbers.
    ///
    /// # Errors
    ///
    /// An index is out of range, a concept's weights rise, the weights and profits or the costs add up to
    /// more than 2⁵³, or the sizes of one sentence's factors to more than 100,000.
    pub fn build(self) -> Result<Problem> {
        self.check()?;
        let signed = |values: &[u64]| values.iter().map(|&value| value as i64).collect::<Vec<_>>();
        let mut levels = Rows::with_capacity(self.levels.len(), self.levels.items().len());
        for weights in self.levels.iter() {
            levels.push(weights.iter().take_while(|&&weight| weight > 0).map(|&weight| weight as i64));
        }

        // Holdings past a concept's last level earn nothing, and would only weaken the bounds.
        let mut holds = Rows::with_capacity(self.costs.len(), self.holds.items().len());
        let mut held = vec![0; levels.len()];
        for concepts in self.holds.iter() {
            concepts.iter().for_each(|&concept| held[concept] += 1);
            for &concept in concepts {
                let times = std::mem::take(&mut held[concept]).min(levels[concept].len());
                (0..times).for_each(|_| holds.add(concept as u32));
            }
            holds.close();
        }

        let limit = |(terms, most): &(Vec<(usize, i64)>, i64)| {
            let reach: i64 = terms.iter().map(|term| term.1.abs()).sum();
            let counted = terms.iter().filter(|term| term.1 != 0);
            Limit {
                terms: counted.map(|&(sentence, factor)| (sentence as u32, factor)).collect(),
                most: (*most).clamp(-reach - 1, reach + 1),
            }
        };
        let model = Model {
            budget: self.budget.min(LARGEST_TOTAL) as i64,
            origin: (0..self.costs.len() as u32).collect(),
            costs: signed(&self.costs),
            profits: signed(&self.profits),
            holds,
            levels,
            limits: self.limits.iter().map(limit).collect(),
            ..Model::default()
        };
        let mut pinned: Vec<_> = self.pinned.iter().map(|&sentence| sentence as u32).collect();
        pinned.sort_unstable();
        pinned.dedup();
        Ok(Problem { model, pinned, warnings: Vec::new() })
    }

    fn check(&self) -> Result<()> {
        let (sentences, concepts) = (self.costs.len(), self.levels.len());
        if sentences + self.holds.items().len() + self.levels.items().len() > i32::MAX as usize {
            return Err(Error::new(ErrorKind::TooLarge, "the problem has more than 2^31 entries"));
        }
        let total = |values: &[u64]| values.iter().map(|&value| u128::from(value)).sum::<u128>();
        let weights = total(self.levels.items()) + total(&self.profits);
        for (name, total) in [("weights", weights), ("costs", total(&self.costs))] {
            if total > u128::from(LARGEST_TOTAL) {
                let message =
                    format!("the {name} add up to more than 2^53 and could overflow; scale them down");
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
        }
        if let Some(concept) = self.levels.iter().position(|weights| !weights.is_sorted_by(|a, b| a >= b)) {
            return Err(Error::input(format!(
                "concept {concept} pays more for a later covering than an earlier"
            )));
        }
        for (sentence, held) in self.holds.iter().enumerate() {
            if let Some(concept) = held.iter().find(|&&concept| concept >= concepts) {
                return Err(Error::input(format!(
                    "sentence {sentence} holds concept {concept}, which is out of range: there are {concepts} \
                     weights, numbered from 0"
                )));
            }
        }
        let mut named = self.terms().map(|term| &term.0).chain(&self.pinned);
        match named.find(|&&sentence| sentence >= sentences) {
            Some(sentence) => Err(Error::input(format!(
                "sentence {sentence} is out of range: there are {sentences} sentences, numbered from 0"
            ))),
            None => self.check_factors(),
        }
    }

    fn check_factors(&self) -> Result<()> {
        if self.terms().all(|term| term.1.unsigned_abs() <= 1) {
            return Ok(());
        }
        let mut sizes = vec![0u64; self.costs.len()];
        for &(sentence, factor) in self.terms() {
            sizes[sentence] = sizes[sentence].saturating_add(factor.unsigned_abs());
        }
        let fault = match sizes.iter().position(|&size| size > MOST_FACTORS_OF_A_SENTENCE) {
            Some(sentence) => {
                format!("the factors of sentence {sentence} add up to more than {MOST_FACTORS_OF_A_SENTENCE}")
            }
            None if sizes.iter().sum::<u64>() > MOST_FACTORS_IN_ALL => {
                "the factors add up to more than 2^32".to_owned()
            }
            None => return Ok(()),
        };
        Err(Error::new(ErrorKind::TooLarge, format!("{fault} and could overflow; scale them down")))
    }

    fn terms(&self) -> impl Iterator<Item = &(usize, i64)> {
        self.limits.iter().flat_map(|limit| &limit.0)
    }
}
