//! The public `Summariser`: settings, the stages in order, ordering and explanations.

mod admission;
mod budget;
mod choice;
mod coloured;
mod explain;
mod job;
mod order;
mod output;
mod setters;
mod settings;
mod steering;
mod summariser;

pub(crate) use budget::BudgetFlags;
pub use budget::{Budget, Size, Tokeniser};
pub use output::{Alternative, Candidate, Concept, Explanation, Sentence, Source, Summary};
pub(crate) use settings::Choices;
pub use settings::Settings;
pub use summariser::Summariser;
pub(crate) use summariser::analyse;
