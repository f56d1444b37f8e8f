//! The presets.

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
