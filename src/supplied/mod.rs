//! What does the caller say is worth saying? Scores for sentences, and weights for concepts.

mod json;
mod row;
mod scores;
mod supply;
mod table;
mod weights;

pub(crate) use scores::Scores;
pub(crate) use supply::{Supplied, Supply};
pub(crate) use weights::Weights;
