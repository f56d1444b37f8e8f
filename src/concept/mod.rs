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
mod weigh;

pub(crate) use concepts::Concepts;
pub(crate) use index::ConceptIndex;
pub(crate) use likelihood::Constants;
pub use scheme::Weighting;
pub(crate) use scheme::{Basis, Counting, Scheme};
pub(crate) use scope::Scope;
pub(crate) use signal::{Known, Phrases, Priority, Prominence, Scored, Signal, Utilities};
pub(crate) use weigh::{weigh, weigh_all};
#[cfg(feature = "fitting")]
pub(crate) use {
    features::{Evidence, NAMES},
    ngram::Ngrams,
};
