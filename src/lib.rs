//! Extractive summaries with a proof of optimal coverage, and an exact ROUGE.

mod error;
mod input;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use error::{Error, ErrorKind, Result};
pub use input::Document;
pub use text::Language;
