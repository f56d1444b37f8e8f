//! The public `Summariser`: it resolves the settings, calls the stages in order, and presents the result.
//!
//! `pipeline.rs` is the place to start.

mod coloured;
mod explain;
mod listing;
mod note;
mod order;
mod outlined;
mod output;
mod pipeline;
#[cfg(feature = "cli")]
mod prepared;
mod present;
mod progress;
mod resources;
mod retry;
mod screened;
mod settings;
mod summariser;
mod supplied;
mod trimmed;
mod trimming;
mod warn;
mod workings;

#[cfg(feature = "cli")]
pub(crate) use coloured::Uncoloured;
pub use listing::{ScoredSentence, WeightedConcept};
pub(crate) use note::Note;
pub use output::{Alternative, Candidate, Concept, Explanation, Sentence, Source, Summary};
pub use progress::{Progress, Stage};
#[cfg(feature = "cli")]
pub(crate) use settings::{BudgetFlags, Flags, Resolved};
pub use settings::{Preset, Settings};
pub use summariser::Summariser;
pub use trimmed::{Passage, Trimmed};
#[cfg(feature = "cli")]
pub(crate) use warn::language_notes;
#[cfg(feature = "cli")]
pub(crate) use {outlined::Outlined, prepared::Prepared};
