//! What is worth saying?
//!
//! [`weigh`] finds a topic's concepts, gives them weights by a [`Scheme`], and lets each [`Signal`] change those.

mod concepts;
mod counted;
mod features;
mod index;
mod likelihood;
mod ngram;
mod scheme;
mod scope;
mod signal;
#[cfg(feature = "fitting")]
mod training;
mod weigh;

pub(crate) use concepts::Concepts;
pub(crate) use index::ConceptIndex;
pub(crate) use likelihood::Constants;
pub use scheme::Weighting;
pub(crate) use scheme::{Basis, Counting, Scheme};
pub(crate) use scope::Scope;
pub(crate) use signal::{Answering, Known, Overlap, Phrases, Prominence, Scored, Signal, Utilities};
#[cfg(feature = "fitting")]
pub(crate) use training::training_rows;
pub(crate) use weigh::{weigh, weigh_all};
