//! The ways to weigh concepts.

use serde::{Deserialize, Serialize};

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

/// What the concepts are, and how they are weighed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scheme {
    pub ngram: usize,
    pub drop_stop_ngrams: bool,
    pub basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    /// Content words are concepts too.
    Likelihood,
    Counts(Counting),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Counting {
    /// Each document counts a concept once, however often it holds it.
    pub by_document: bool,
    /// A concept counts twice in a document's opening.
    pub opening_bonus: bool,
    /// Lower counts are pruned.
    pub min_weight: u32,
}
