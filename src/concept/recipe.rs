//! The presets, and the choices that they bundle.

use serde::{Deserialize, Serialize};

/// A named set of choices for weighing concepts and admitting sentences.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// Weights fitted on human summaries, and rules for a summary that reads well
    #[default]
    Default,
    /// The published recipe of Gillick & Favre
    Paper,
    /// Plain counts of n-grams, with no filter at all
    Frequency,
}

/// Where a concept's weight comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Weighting {
    /// The chance that a human summary holds it
    Likelihood,
    /// The number of documents that hold it
    Documents,
    /// The number of times it occurs
    Occurrences,
}

/// A rule of the default preset that helps a summary read well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Leave out headlines and headings
    Headline,
    /// Leave out bylines and datelines
    Byline,
    /// Leave out captions and credits
    Caption,
    /// Leave out cookie, copyright and subscription notices
    Notice,
    /// Leave out table rows and code
    Table,
    /// Leave out lists of parties, contents and bibliographies
    Listing,
    /// Leave out annexes
    Annex,
    /// Leave out lines that are repeated on each page
    Header,
    /// Leave out what is not a whole sentence
    Fragment,
    /// Leave out sentences that lean on the one before
    Dangling,
    /// Never choose two sentences that say the same
    Repeat,
    /// Cut a ruling that is one long sentence into its clauses
    Clauses,
    /// Open on the document whose first chosen sentence says what happened
    Order,
    /// Keep a budget in sentences from favouring the longest
    Length,
}

/// A preset with its options applied.
#[derive(Debug, Clone)]
pub(crate) struct Recipe {
    pub ngram: usize,
    pub weighting: Weighting,
    pub opening_bonus: bool,
    pub drop_stop_ngrams: bool,
    /// For counted weights.
    pub min_weight: u32,
    pub min_words: usize,
    /// The rules that are off, as bits.
    rules_off: u32,
}

impl Recipe {
    pub fn new(preset: Preset, ngram: usize, weighting: Option<Weighting>, documents: usize) -> Self {
        let weighting = weighting.unwrap_or(match preset {
            Preset::Default => Weighting::Likelihood,
            Preset::Paper if documents > 1 => Weighting::Documents,
            _ => Weighting::Occurrences,
        });
        let (filters, by_document) = (preset != Preset::Frequency, weighting == Weighting::Documents);
        Self {
            ngram,
            weighting,
            opening_bonus: filters && by_document,
            drop_stop_ngrams: filters && weighting != Weighting::Likelihood,
            min_weight: match (filters, by_document) {
                (false, _) => 1,
                (true, true) if ngram <= 2 => 3.min(2 * documents as u32),
                (true, _) => 2,
            },
            min_words: match preset {
                Preset::Default => 7,
                Preset::Paper => 10,
                Preset::Frequency => 1,
            },
            rules_off: if preset == Preset::Default { 0 } else { u32::MAX },
        }
    }

    pub fn turn_off(&mut self, rule: Rule) {
        self.rules_off |= 1 << rule as u32;
    }

    pub fn follows(&self, rule: Rule) -> bool {
        self.rules_off >> rule as u32 & 1 == 0
    }
}
