//! Adjustments to the weights or the profits, made after weighing. Each signal is one file.

mod blend;
mod known;
mod phrases;
mod priority;
mod prominence;
mod scored;
mod utilities;

pub(crate) use known::Known;
pub(crate) use phrases::Phrases;
pub(crate) use priority::Priority;
pub(crate) use prominence::Prominence;
pub(crate) use scored::Scored;
pub(crate) use utilities::Utilities;

use super::Concepts;
use crate::text::Analysis;

pub(crate) trait Signal {
    /// Changes `concepts.weights`, `concepts.profits` or both. None may become negative, and a concept's three levels must
    /// not rise. They may be fractions, since the programme scales them to whole numbers.
    fn apply(&self, analysis: &Analysis, concepts: &mut Concepts);
}
