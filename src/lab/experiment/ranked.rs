//! Systems that choose by a utility for each sentence.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::store::Outcome;
use crate::config::Layer;
use crate::lab::oracle::CostedLines;
use crate::lab::regression::{Noise, Similarity, Study, Utility};
use crate::regressor::Regressor;
use crate::select::{Problem, Search, Selector};
use crate::{Budget, Error, Language, Result};

/// Utilities become whole numbers at this scale.
const KNAPSACK_SCALE: f64 = 1e6;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ranked {
    utility: Option<Utility>,
    /// The weight of precision in the F utilities.
    alpha: Option<f64>,
    /// A sentence this similar to a chosen one is passed over.
    threshold: Option<f64>,
    similarity: Option<Similarity>,
    noise: Option<Noise>,
    noise_level: Option<f64>,
    noise_on: Option<NoiseOn>,
    runs: Option<usize>,
    /// Predict the utility with a regressor that was trained on the other folds.
    pub trained: bool,
    folds: Option<usize>,
    /// `ilp` is the knapsack over the same utilities.
    selector: Option<Selector>,
    /// Keep within the budget, in place of overshooting and being cut.
    hold_budget: bool,
    /// In the knapsack, multiply each utility by its sentence's cost.
    times_length: bool,
}

/// What the noise is added to.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum NoiseOn {
    /// The utilities as they are, as in Zopf et al. Those with a narrow range, such as recall, suffer more.
    Raw,
    /// The utilities scaled to span 0 to 1 in each topic. Configs without the key have always meant this.
    #[default]
    Scaled,
}

impl Layer for Ranked {}

impl Ranked {
    pub fn checked(self) -> Result<Self> {
        let is_share = |value: Option<f64>| value.is_none_or(|value| (0.0..=1.0).contains(&value));
        Error::first_setting_fault(&[
            (!is_share(self.alpha) || !is_share(self.threshold), "alpha and threshold are from 0 to 1"),
            (
                self.alpha.is_some() && !matches!(self.utility(), Utility::R1F | Utility::R2F),
                "alpha is for the utilities r1-f and r2-f",
            ),
            (
                self.noise.is_some() != self.noise_level.is_some() || !is_share(self.noise_level),
                "noise needs its kind and a noise-level from 0 to 1",
            ),
            (self.noise_on.is_some() && self.noise.is_none(), "noise-on needs noise"),
            (!(1..=1000).contains(&self.runs()), "runs is from 1 to 1000"),
            (self.folds() < 2, "folds is at least 2"),
            (self.selector == Some(Selector::Lead), "a utility's selector is greedy or ilp"),
            (self.is_knapsack() && self.threshold.is_some(), "the knapsack has no threshold"),
            (
                self.times_length && !self.is_knapsack(),
                "times-length is for the knapsack (selector = \"ilp\")",
            ),
        ])?;
        Ok(self)
    }

    pub fn utility(&self) -> Utility {
        self.utility.unwrap_or(Utility::Random)
    }

    pub fn alpha(&self) -> f64 {
        self.alpha.unwrap_or(0.5)
    }

    pub fn runs(&self) -> usize {
        self.runs.unwrap_or(1)
    }

    pub fn folds(&self) -> usize {
        self.folds.unwrap_or(10)
    }

    fn is_knapsack(&self) -> bool {
        self.selector == Some(Selector::Ilp)
    }

    fn threshold(&self, language: Language) -> Option<(Similarity, f64)> {
        let usual = if language == Language::English { Similarity::Adw } else { Similarity::Cosine };
        self.threshold.map(|threshold| (self.similarity.unwrap_or(usual), threshold))
    }

    pub fn needs_adw(&self, language: Language) -> bool {
        self.utility().needs_wordnet() || matches!(self.threshold(language), Some((Similarity::Adw, _)))
    }

    pub fn summarise(
        &self,
        study: &mut Study,
        budget: Budget,
        regressor: Option<&Regressor>,
        random: &mut ChaCha8Rng,
    ) -> Result<Outcome> {
        let mut utilities = match regressor {
            Some(regressor) => regressor.predict(&study.analysis),
            None => study.utilities(self.utility(), self.alpha(), random)?,
        };
        if let Some((noise, level)) = self.noise.zip(self.noise_level) {
            if self.noise_on.unwrap_or_default() == NoiseOn::Scaled {
                scale_to_unit(&mut utilities);
            }
            utilities.iter_mut().for_each(|utility| *utility += noise.draw(level, random));
        }
        let lines = CostedLines::new(&study.analysis, budget);
        if self.is_knapsack() {
            let mut problem = Problem::builder(lines.capacity);
            for (utility, &cost) in utilities.iter().zip(&lines.costs) {
                let length = if self.times_length { cost as f64 } else { 1.0 };
                problem.sentence_with_profit(cost, (utility * length * KNAPSACK_SCALE) as u64, []);
            }
            return Ok(Outcome::solved(&lines, Search::new().run(&problem.build()?)?));
        }
        // Only a budget in words or bytes is one that ROUGE cuts at.
        let may_overshoot = !self.hold_budget && matches!(budget, Budget::Words(_) | Budget::Bytes(_));
        // ROUGE charges no bytes for line breaks.
        let free = if may_overshoot { budget.line_break() } else { 0 };
        let costs: Vec<_> = lines.costs.iter().map(|cost| cost - free).collect();
        let threshold = self.threshold(study.analysis.language);
        let chosen = study.rank(&utilities, &costs, lines.capacity - free, may_overshoot, threshold)?;
        Ok(Outcome::of(lines.summary(&chosen)))
    }
}

fn scale_to_unit(utilities: &mut [f64]) {
    let (low, high) = utilities
        .iter()
        .fold((f64::MAX, f64::MIN), |(low, high), &utility| (low.min(utility), high.max(utility)));
    utilities.iter_mut().for_each(|utility| *utility = (*utility - low) / (high - low).max(1e-12));
}
