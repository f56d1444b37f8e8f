//! Extractive summaries with a proof of optimal coverage, and an exact ROUGE.
//!
//! A [`Summariser`] weighs the n-grams of its input and picks the sentences that cover the most weight
//! within a budget.
//!
//! ```
//! use covsum::select::Status;
//! use covsum::{Budget, Settings, Summariser};
//!
//! let text = "The river flooded the old town on Monday night. Shops in the old town stayed shut all week. \
//!             A baker lost two ovens and a van. The river has flooded the town twice since March.";
//! let summariser = Summariser::new(Settings::new().budget(Budget::Words(10)))?;
//! let summary = summariser.summarise(&[text.into()])?;
//!
//! assert_eq!(summary.text, "The river flooded the old town on Monday night.");
//! assert_eq!(summary.status, Status::Optimal);
//! let first = &summary.sentences[0];
//! assert_eq!(text[first.start..first.end], first.text);
//! # Ok::<(), covsum::Error>(())
//! ```
//!
//! [`Reader`] turns files and bytes into [`Document`]s, and [`Document::from_blocks`] takes the work of your own
//! parser. [`Summariser::trim`] cuts a source to a budget in its own form. [`select`] solves coverage problems given as numbers,
//! and [`rouge`] scores summaries.

#![cfg_attr(
    not(all(feature = "cli", feature = "formats")),
    allow(
        dead_code,
        reason = "the stages have parts that only those features use; the full build checks them"
    )
)]

mod budget;
mod candidate;
mod concept;
mod config;
mod decode;
mod encoder;
mod error;
mod ids;
mod input;
mod kind;
#[cfg(feature = "cli")]
mod lab;
mod outline;
#[cfg(feature = "cli")]
mod page;
mod programme;
mod query;
mod regressor;
#[cfg(feature = "cli")]
mod report;
pub mod rouge;
mod rows;
pub mod select;
mod signature;
mod summary;
mod supplied;
#[cfg(feature = "cli")]
mod switch;
mod table;
mod text;
mod trim;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use budget::{Budget, Size, Tokeniser};
pub use candidate::{Reason, Rule};
pub use concept::Weighting;
pub use error::{Error, ErrorKind, Result};
pub use input::{Block, Document, Location, Reader};
pub use kind::Kind;
pub use outline::Role;
pub use summary::{
    Alternative, Candidate, Concept, Explanation, Passage, Preset, Progress, ScoredSentence, Sentence,
    Settings, Source, Stage, Summariser, Summary, Trimmed, WeightedConcept,
};
pub use text::{BlockKind, Language};
