//! How much does each sentence bear on the query?
//!
//! [`Relevance::to`] reads the [`Question`], scores the sentences by its words and, with an encoder, by their meaning,
//! and adds those up. `docs/queries.md` has the method, and how its weights were chosen.

mod layout;
mod meaning;
mod question;
mod relevance;
mod scores;
mod wording;

pub(crate) use meaning::Meanings;
pub(crate) use relevance::Relevance;
