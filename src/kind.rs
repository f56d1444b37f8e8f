//! The kinds of document.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a document is, which decides what its summary must say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Guess it for each document; no result has this kind
    Auto,
    /// Any other text, and any unsure guess
    #[default]
    Text,
    /// A news article
    News,
    /// The decision of a court or a tribunal
    #[serde(alias = "judgement")]
    Judgment,
    /// A research paper
    Paper,
    /// A report or an official notice
    Report,
    /// A contract, or terms of service
    Contract,
    /// A bill or a statute
    Legislation,
    /// A meeting, a call or a talk
    Transcript,
    /// A message
    Email,
    /// An article of an encyclopaedia
    #[serde(alias = "encyclopedia")]
    Encyclopaedia,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
