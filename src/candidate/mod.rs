//! What may be printed?
//!
//! [`Pool::screen`] judges each sentence once. [`admit`] then makes the candidates for one budget.

mod admission;
mod answers;
mod candidates;
mod cuts;
mod demands;
mod duplicates;
mod exclusions;
mod feasibility;
mod line;
mod members;
mod points;
mod pool;
mod reason;
mod rule;
mod rules;
mod shorten;
mod shortlist;
mod similarity;
mod steering;
mod structure;
mod versions;

pub(crate) use admission::{Policy, Terms, admit};
pub(crate) use candidates::{Candidates, Quota};
pub(crate) use cuts::can_shorten;
pub(crate) use demands::Demands;
pub(crate) use exclusions::Exclusions;
pub(crate) use line::Candidate;
pub(crate) use members::Members;
pub(crate) use points::{Points, Wanted};
pub(crate) use pool::Pool;
pub use reason::Reason;
pub use rule::Rule;
pub(crate) use rule::Rules;
pub(crate) use similarity::{Likeness, Similarity};
pub(crate) use versions::Versions;
