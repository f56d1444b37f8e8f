//! The public `Summariser`: it resolves the settings, calls the stages in order, and presents the result.
//!
//! `pipeline.rs` is the place to start.

mod asking;
mod coloured;
mod explain;
mod export;
mod listing;
mod order;
mod output;
mod own;
mod pipeline;
#[cfg(feature = "cli")]
mod prepared;
mod present;
mod progress;
mod reading;
mod resources;
mod settings;
mod summariser;
mod trimmed;
mod trimming;

#[cfg(feature = "cli")]
pub(crate) use coloured::Plain;
pub use listing::{ScoredSentence, WeightedConcept};
pub use output::{Alternative, Candidate, Concept, Explanation, Sentence, Source, Summary};
#[cfg(feature = "cli")]
pub(crate) use prepared::Prepared;
pub use progress::{Progress, Stage};
#[cfg(feature = "cli")]
pub(crate) use settings::{BudgetFlags, Flags, Resolved};
pub use settings::{Preset, Settings};
pub use summariser::Summariser;
pub use trimmed::{Passage, Trimmed};
