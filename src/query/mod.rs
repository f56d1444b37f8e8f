//! How relevant is each sentence to the query?
//!
//! [`Relevance::to`] parses the question, scores the sentences by BM25 and, with an encoder, by cosine similarity, and
//! adds those scores up. `docs/queries.md` has the method, and how its weights were chosen.

mod bm25;
mod layout;
mod meaning;
mod question;
mod relevance;
mod scores;

pub(crate) use meaning::Cosines;
pub(crate) use relevance::{Doubt, Relevance};
