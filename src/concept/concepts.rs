//! The weighted concepts of a topic, and their passage into a whole-number problem.

use rustc_hash::FxHashSet;

use super::features::Evidence;
use super::ngram::Ngrams;
use super::{Constants, Reason, Recipe, Weighting, counted};
use crate::select::{ProblemBuilder, Rows};
use crate::text::{Analysis, Token, words};

/// The weights of a first, second and third covering.
pub(super) type Levels = [f32; 3];

/// Fractional weights are scaled so that the heaviest is this.
const HEAVIEST: f32 = 1000.0;
/// What is left of a concept's weight once the reader knows it.
const KNOWN_SHARE: f32 = 0.1;
/// What is left of it when no sentence that holds it bears on the query.
const OFF_QUERY_SHARE: f32 = 0.2;

pub(crate) struct Concepts {
    ngrams: Ngrams,
    holds: Rows<u32>,
    weights: Vec<Levels>,
    /// What each sentence earns whatever else is chosen.
    profits: Vec<f32>,
    /// The weights are plain counts, and need no scaling.
    are_counts: bool,
}

/// The concepts that went into a problem, in its order.
pub(crate) struct Priced {
    pub concepts: Vec<u32>,
    pub weights: Vec<u64>,
}

/// The concepts of each sentence: its n-grams and, for likelihoods, its content words too.
pub(super) fn holdings(analysis: &Analysis, ngrams: &Ngrams, recipe: &Recipe) -> Rows<u32> {
    let has_words = recipe.weighting == Weighting::Likelihood;
    let mut holds =
        Rows::with_capacity(analysis.sentences.len(), analysis.tokens.len() * (1 + usize::from(has_words)));
    for (index, sentence) in analysis.sentences.iter().enumerate() {
        if has_words {
            analysis
                .tokens_of(sentence)
                .iter()
                .filter(|token| !token.is_stop)
                .for_each(|token| holds.add(token.stem));
        }
        if !has_words || recipe.ngram > 1 {
            ngrams.occurrences(analysis, index, recipe.drop_stop_ngrams).for_each(|ngram| holds.add(ngram));
        }
        holds.close();
    }
    holds
}

impl Concepts {
    /// `bars` has each sentence's reason for being no candidate; page furniture feeds no weight.
    pub fn weigh(
        analysis: &Analysis,
        recipe: &Recipe,
        bars: &[Option<Reason>],
        budget_words: f32,
        constants: &Constants,
    ) -> Self {
        let ngrams = Ngrams::new(analysis, recipe.ngram);
        let holds = holdings(analysis, &ngrams, recipe);
        let are_counts = recipe.weighting != Weighting::Likelihood;
        let weights = if are_counts {
            let feeds = |sentence: usize| !bars[sentence].is_some_and(Reason::is_furniture);
            let weight = |count| [if count < recipe.min_weight { 0.0 } else { count as f32 }, 0.0, 0.0];
            counted::counts(analysis, &holds, ngrams.len(), recipe, feeds).into_iter().map(weight).collect()
        } else {
            let evidence = Evidence::gather(analysis, &ngrams, &holds, bars, budget_words);
            constants.weights(&evidence, ngrams.stems, ngrams.len())
        };
        Self { ngrams, holds, weights, profits: vec![0.0; bars.len()], are_counts }
    }

    pub fn is_worthless(&self, sentence: usize) -> bool {
        self.holds[sentence].iter().all(|&concept| self.weights[concept as usize][0] == 0.0)
    }

    /// The weight of a sentence's concepts, each time that it holds them.
    pub fn worth(&self, sentence: usize) -> f32 {
        self.holds[sentence].iter().map(|&concept| self.weights[concept as usize][0]).sum()
    }

    /// Puts a utility for each sentence in the place of the concepts.
    pub fn replace_with_utilities(&mut self, utilities: Vec<f32>) {
        self.weights.fill(Levels::default());
        (self.profits, self.are_counts) = (utilities, false);
    }

    /// Discounts the concepts that occur in `known`.
    pub fn discount(&mut self, analysis: &Analysis, known: &[Token]) {
        let stems = |tokens: &[Token]| {
            tokens.iter().fold(1, |packed: u128, token| packed << 31 | u128::from(token.stem))
        };
        let known: FxHashSet<_> =
            known.windows(1).chain(known.windows(self.ngrams.order)).map(stems).collect();
        for (concept, levels) in self.weights.iter_mut().enumerate() {
            if levels[0] > 0.0 && known.contains(&stems(self.ngrams.tokens(analysis, concept))) {
                *levels = levels.map(|level| level * KNOWN_SHARE);
            }
        }
        self.are_counts = false;
    }

    /// Favours the concepts of relevant sentences, and those sentences themselves: the most relevant
    /// earns more for its cost than any other, though all that it says is said once.
    pub fn favour(&mut self, relevance: &[f32], costs: &[u64]) {
        let mut favour = vec![0f32; self.weights.len()];
        for (concepts, &relevance) in self.holds.iter().zip(relevance) {
            concepts
                .iter()
                .for_each(|&concept| favour[concept as usize] = favour[concept as usize].max(relevance));
        }
        for (levels, favour) in self.weights.iter_mut().zip(favour) {
            *levels = levels.map(|level| level * (OFF_QUERY_SHARE + (1.0 - OFF_QUERY_SHARE) * favour));
        }
        let density =
            |sentence: usize| (self.worth(sentence) + self.profits[sentence]) / costs[sentence].max(1) as f32;
        let densest = (0..costs.len()).map(density).fold(1e-3, f32::max);
        for ((profit, relevance), &cost) in self.profits.iter_mut().zip(relevance).zip(costs) {
            *profit += relevance * relevance * densest * cost as f32;
        }
        self.are_counts = false;
    }

    /// Keeps about the `most` heaviest concepts, and only their coverings that are as heavy. The rest
    /// slow the search and do not improve the summary.
    pub fn prune(&mut self, most: usize) {
        let mut firsts: Vec<_> =
            self.weights.iter().map(|levels| std::cmp::Reverse(levels[0].to_bits())).collect();
        if most < firsts.len() {
            let least = f32::from_bits(firsts.select_nth_unstable(most).1.0);
            self.weights
                .as_flattened_mut()
                .iter_mut()
                .for_each(|level| *level = if *level < least { 0.0 } else { *level });
        }
    }

    /// Adds these sentences and their concepts to a problem, with whole weights.
    pub fn price(&self, problem: &mut ProblemBuilder, sentences: &[usize], costs: &[u64]) -> Priced {
        let heaviest = self.weights.iter().map(|levels| levels[0]).fold(0.0, f32::max);
        let richest = self.profits.iter().copied().fold(0.0, f32::max);
        let scale = if self.are_counts { 1.0 } else { HEAVIEST / heaviest.max(richest / 100.0).max(1e-9) };
        let whole = |weight: f32| (weight * scale + 0.5) as u64;
        let mut priced = Priced { concepts: Vec::new(), weights: Vec::new() };
        let mut numbers = vec![u32::MAX; self.weights.len()];
        let mut held = Vec::new();
        for &sentence in sentences {
            for &concept in &self.holds[sentence] {
                let (levels, number) = (self.weights[concept as usize], &mut numbers[concept as usize]);
                if levels[0] * scale < 0.5 {
                    continue;
                }
                if *number == u32::MAX {
                    *number = problem
                        .repeatable_concept(levels.into_iter().take_while(|&level| level > 0.0).map(whole))
                        as u32;
                    priced.concepts.push(concept);
                    priced.weights.push(whole(levels[0]));
                }
                held.push(*number as usize);
            }
            problem.sentence_with_profit(costs[sentence], whole(self.profits[sentence]), held.drain(..));
        }
        priced
    }

    /// A concept as it is first written.
    pub fn label(&self, analysis: &Analysis, concept: u32) -> String {
        let first = self.ngrams.first_token[concept as usize] as usize;
        let sentence =
            &analysis.sentences[analysis.sentences.partition_point(|sentence| sentence.tokens.end <= first)];
        let length = self.ngrams.tokens(analysis, concept as usize).len();
        words(sentence.text).skip(first - sentence.tokens.start).take(length).collect::<Vec<_>>().join(" ")
    }
}
