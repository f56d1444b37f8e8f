//! The part of a topic that the weights are for.

use crate::Kind;
use crate::ids::{IdVec, SentenceId};

pub(crate) struct Scope {
    /// Only these sentences give weight to their words.
    pub on_subject: IdVec<SentenceId, bool>,
    /// Each sentence's prominence, from the outline.
    pub prominence: IdVec<SentenceId, f32>,
    /// The document's kind, if the topic has only one.
    pub kind: Option<Kind>,
    /// The sentences that could be chosen.
    pub usable: Vec<SentenceId>,
    /// About how long the summary will be.
    pub budget_words: f32,
}
