//! The score that labels maximise, in whole numbers.

use std::cmp::Ordering;

use serde::Serialize;

use super::Hits;
use super::hits::Tally;
use crate::rouge::{Options, Scorer};
use crate::{Language, Result};

#[derive(Clone, Copy, Serialize, clap::ValueEnum)]
pub(crate) enum Orders {
    #[value(name = "rouge-1")]
    #[serde(rename = "rouge-1")]
    One,
    #[value(name = "rouge-2")]
    #[serde(rename = "rouge-2")]
    Two,
    /// ROUGE-1 plus ROUGE-2
    #[serde(rename = "sum")]
    Sum,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Measure {
    Recall,
    F,
}

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub orders: Orders,
    pub measure: Measure,
}

/// A fraction, so that no rounding decides which of two choices is better.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub numerator: u128,
    pub denominator: u128,
}

/// A topic's sentences against its references, stemmed and uncut.
pub(crate) struct Target {
    pub(super) goal: Goal,
    /// For ROUGE-1 and ROUGE-2.
    hits: [Hits; 2],
    references: u64,
    /// Each sentence's tokens, as ROUGE counts them.
    pub(super) lengths: Vec<u64>,
}

impl Target {
    pub fn new(goal: Goal, language: Language, references: &[String], sentences: &[String]) -> Result<Self> {
        let tokens =
            Scorer::new(Options::new().stem().language(language))?.tokens(references.iter().chain(sentences));
        let (references, sentences) = tokens.split_at(references.len());
        Ok(Self {
            goal,
            hits: [1, 2].map(|order| Hits::new(order, references, sentences)),
            references: references.len() as u64,
            lengths: sentences.iter().map(|tokens| tokens.len() as u64).collect(),
        })
    }

    /// For each sentence alone: the recall, precision and F of ROUGE-1, and of ROUGE-2.
    pub fn utilities(&self) -> Vec<[[f64; 3]; 2]> {
        let mut tallies = self.hits.each_ref().map(Hits::tally);
        let of_sentence = |(sentence, &length): (usize, &u64)| {
            [0, 1].map(|part| {
                let (found, hits) = (tallies[part].with(sentence) as f64, &self.hits[part]);
                let [possible, offered] =
                    [hits.possible, self.offered(hits, length)].map(|count| count as f64);
                [possible, offered, (possible + offered) / 2.0]
                    .map(|all| if found > 0.0 { found / all } else { 0.0 })
            })
        };
        self.lengths.iter().enumerate().map(of_sentence).collect()
    }

    /// The hits of the n-gram lengths that count towards the goal.
    pub(super) fn parts(&self) -> &[Hits] {
        match self.goal.orders {
            Orders::One => &self.hits[..1],
            Orders::Two => &self.hits[1..],
            Orders::Sum => &self.hits,
        }
    }

    pub(super) fn tallies(&self) -> Vec<Tally<'_>> {
        self.parts().iter().map(Hits::tally).collect()
    }

    /// The n-grams of a summary of this length, once for each reference.
    fn offered(&self, hits: &Hits, length: u64) -> u64 {
        self.references * (length + 1).saturating_sub(hits.order as u64)
    }

    /// What each part's hits are divided by in a summary of this length. F's factor of 2 is left out.
    pub(super) fn divisors(&self, length: u64) -> impl Iterator<Item = u64> + Clone {
        let is_f = self.goal.measure == Measure::F;
        self.parts()
            .iter()
            .map(move |hits| (hits.possible + u64::from(is_f) * self.offered(hits, length)).max(1))
    }

    /// What one hit of each part is worth over their common divisor.
    pub(super) fn weights(&self, length: u64) -> impl Iterator<Item = u64> {
        let common: u64 = self.divisors(length).product();
        self.divisors(length).map(move |divisor| common / divisor)
    }

    /// The score of a summary of this length, given the sum of its hits under [`Target::weights`].
    pub(super) fn score(&self, weighted_hits: u64, length: u64) -> Score {
        let factor = if self.goal.measure == Measure::F { 2 } else { 1 };
        Score {
            numerator: factor * u128::from(weighted_hits),
            denominator: self.divisors(length).map(u128::from).product(),
        }
    }

    pub(super) fn score_of_hits(&self, hits: impl Iterator<Item = u64>, length: u64) -> Score {
        self.score(hits.zip(self.weights(length)).map(|(hits, weight)| hits * weight).sum(), length)
    }

    pub(super) fn hits_of(&self, chosen: impl Iterator<Item = usize> + Clone) -> Vec<u64> {
        let hits = |mut tally: Tally| {
            chosen.clone().for_each(|sentence| tally.add(sentence));
            tally.hits
        };
        self.tallies().into_iter().map(hits).collect()
    }

    pub(super) fn score_of(&self, chosen: &[usize]) -> Score {
        let length = chosen.iter().map(|&sentence| self.lengths[sentence]).sum();
        self.score_of_hits(self.hits_of(chosen.iter().copied()).into_iter(), length)
    }
}

impl Score {
    pub fn value(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.numerator * other.denominator).partial_cmp(&(other.numerator * self.denominator))
    }
}

impl PartialEq for Score {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}
