//! Why no summary meets the budget and the user's demands. `Display` gives the command line's English.

use thiserror::Error;

#[derive(Debug, Clone, PartialEq, Error)]
pub(crate) enum Unmet {
    /// `demands` are the flags as the user wrote them, and `budget` is such as `100 words`.
    #[error("{} cannot all be met within {budget}", demands.join(" and "))]
    DemandsDoNotFit { demands: Vec<String>, budget: String },
    #[error("{demand}: the shortest sentence that holds it {size}")]
    DemandTooLong { demand: String, size: Oversize },
    #[error("--include {text:?}: no sentence holds that text")]
    IncludeNotFound { text: String },
    /// `ban` is the flag that excludes it.
    #[error("--include {text:?} conflicts with {ban}: every sentence that holds it is excluded")]
    IncludeIsExcluded { text: String, ban: String },
    #[error("--keep {id}: that sentence is also banned or excluded")]
    KeptAndBanned { id: usize },
    #[error("--min-per-document {minimum}: {document} has only {usable} sentences that can be chosen")]
    TooFewSentences { document: String, usable: usize, minimum: usize },
    #[error("nothing fits: the shortest sentence {size}; raise it")]
    NoSentenceFits { size: Oversize },
    #[error(
        "nothing fits: what is left would mislead without a later decision or a rule; raise the budget, or exclude less"
    )]
    OnlyMisleadingFits,
    #[error("no sentences are left: each is excluded or already known")]
    AllExcluded,
    #[error("nothing fits: no passage with its headings and marks is within {budget}; raise it")]
    NoPassageFits { budget: String },
    #[error("nothing is left: every passage is excluded or known, or is under a heading that is excluded")]
    AllPassagesExcluded,
}

/// A sentence's size beside a budget that is too small for it.
#[derive(Debug, Clone, PartialEq, Error)]
#[error("has {size} {unit}, but the budget is {budget} {unit}")]
pub(crate) struct Oversize {
    pub size: u64,
    pub budget: u64,
    pub unit: &'static str,
}
