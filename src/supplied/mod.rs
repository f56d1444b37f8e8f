//! What does the caller say is worth saying? Scores for sentences, and weights for concepts.

mod entry;
mod json;
mod scores;
mod source;
mod table;
mod weights;

pub(crate) use scores::Scores;
pub(crate) use source::{Supplied, ValueSource};
pub(crate) use weights::Weights;
