//! The warnings that come with a summary or a trimmed text, as values.
//!
//! `Display` gives the English of the command line and of JSON's `warnings`. `warn.rs` decides when each is given.

use thiserror::Error;

use crate::input::Warning;
use crate::query::Doubt;
use crate::{Language, Reason};

/// A `document` is the name of the one that the note is about.
#[derive(Debug, Clone, PartialEq, Error)]
pub(crate) enum Note {
    #[error("{document}: {warning}")]
    Unread { document: String, warning: Warning },
    #[error(
        "{document}: it has no punctuation, so it was cut into short stretches that may not be sentences"
    )]
    Unpunctuated { document: String },

    #[error("the language is uncertain, and was taken for {}; --language names it", .0.name())]
    UncertainLanguage(Language),
    #[error(
        "the documents are in several languages ({}); each was read in its own, so the summary may mix them and say a thing twice",
        Vec::from_iter(.0.iter().map(|language| language.name())).join(", ")
    )]
    MixedLanguages(Vec<Language>),
    #[error(
        "covsum has only a plain profile for {}, without stop words; --stop-words gives a list",
        if *.0 == Language::Other { "this language" } else { .0.name() }
    )]
    NoStopList(Language),

    #[error("{document}: no outcome was found in this judgment, so the summary may not say who won")]
    NoOutcome { document: String },
    #[error("{document}: the outcome is not sure, so no sentence is marked as the decision")]
    OutcomeUnsure { document: String },
    #[error("{document}: the outcome is not in the summary, since it does not fit or is excluded or known")]
    OutcomeLeftOut { document: String },

    #[error("--embeddings changes nothing without a query")]
    EncoderWithoutQuery,
    #[error("nothing seems to answer the query: no word of the query is in the text, so it changed nothing")]
    QueryNotInText,
    #[error("nothing seems to answer the query: {0}")]
    NoAnswer(Doubt),
    #[error("what seems to answer best is left out, since it does not fit or is excluded or known")]
    AnswerLeftOut,

    #[error("none of the concepts that were given a weight is in the text")]
    NoWeightedConcept,
    #[error("{count} scores are below 0, and count as 0; turn logits into probabilities")]
    NegativeScores { count: usize },
    #[error(
        "sentence {sentence} has the highest score, but is left out as {reason}; --preset frequency has no such rules"
    )]
    BestScoreLeftOut { sentence: usize, reason: Reason },

    /// `others` counts the further documents of which the same is true.
    #[error(
        "--min-per-document is met for {document}{} by duplicate sentences, which are printed once",
        if *others > 0 { format!(" and {others} more") } else { String::new() }
    )]
    MinimumMetByDuplicates { document: String, others: usize },
    #[error("--shorten knows English and French, and cut nothing in {}", .0.name())]
    CannotShorten(Language),
    #[error("the search was interrupted; this is its best summary so far, at a gap of {gap_percent:.2}%")]
    Interrupted { gap_percent: f64 },
    #[error("{} only {found} alternatives", if *is_out_of_time { "the time limit left room for" } else { "the text gives" })]
    FewAlternatives { found: usize, is_out_of_time: bool },
}
