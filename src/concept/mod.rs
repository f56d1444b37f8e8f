//! What is worth saying, and which sentences may say it?

mod concepts;
mod counted;
mod features;
mod likelihood;
mod ngram;
mod query;
mod reason;
mod recipe;
mod rules;

pub(crate) use concepts::{Concepts, Priced};
pub(crate) use likelihood::Constants;
#[cfg(feature = "fitting")]
pub(crate) use likelihood::training_rows;
pub(crate) use query::relevance;
pub use reason::Reason;
pub(crate) use recipe::Recipe;
pub use recipe::{Preset, Rule, Weighting};
pub(crate) use rules::{Similarity, mark_duplicates, screen};
