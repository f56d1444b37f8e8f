//! Which sentences? Coverage problems as numbers, and their solvers.
//!
//! ```
//! use covsum::select::{Problem, Search, Status};
//!
//! let mut problem = Problem::builder(10);
//! let [flood, town, mayor] = [5, 3, 2].map(|weight| problem.concept(weight));
//! problem.sentence(6, [flood, town]);
//! problem.sentence(5, [flood]);
//! problem.sentence(5, [town, mayor]);
//!
//! let selection = Search::new().run(&problem.build()?)?;
//! assert_eq!(selection.selected, [1, 2]);
//! assert_eq!((selection.objective, selection.status), (10, Status::Optimal));
//! # Ok::<(), covsum::Error>(())
//! ```

mod allowance;
mod branch;
mod cover;
mod export;
mod greedy;
#[cfg(feature = "highs")]
mod highs;
mod local;
mod model;
mod problem;
mod record;
mod reduce;
mod search;
mod selection;
mod strategy;

#[cfg(test)]
mod tests;

pub(crate) use allowance::Allowance;
pub(crate) use branch::Watcher;
pub(crate) use cover::Cover;
pub use export::Programme;
pub use problem::{Problem, ProblemBuilder};
#[cfg(feature = "cli")]
pub(crate) use record::ProblemRecord;
pub use search::{Search, Solver};
pub use selection::{Selection, Status};
#[cfg(feature = "cli")]
pub(crate) use strategy::Backend;
pub use strategy::Selector;
pub(crate) use strategy::Strategy;
