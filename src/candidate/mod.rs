//! What may be printed?
//!
//! [`Pool::screen`] judges each sentence once. [`admit`] then makes the candidates for one budget.

mod admission;
mod answers;
mod assemble;
mod candidates;
mod cuts;
mod demands;
mod duplicates;
mod exclusions;
mod feasibility;
mod key_points;
mod line;
mod minor;
mod pool;
mod reason;
mod repeat_index;
mod request;
mod rule;
mod rules;
mod shorten;
mod similarity;
mod steering;
mod structure;
mod versions;

pub(crate) use assemble::admit;
pub(crate) use candidates::{Candidates, Quota};
pub(crate) use cuts::can_shorten;
pub(crate) use demands::Demands;
pub(crate) use exclusions::Exclusions;
pub(crate) use key_points::KeyPoints;
pub(crate) use line::{Candidate, Length};
pub(crate) use pool::Pool;
pub use reason::Reason;
pub(crate) use repeat_index::RepeatIndex;
pub(crate) use request::{Goal, Policy, Request};
pub use rule::Rule;
pub(crate) use rule::Rules;
pub(crate) use similarity::{RepeatThreshold, Similarity};
pub(crate) use versions::Versions;
