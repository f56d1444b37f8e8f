//! The part of a topic that the weights are for.

use crate::Kind;
use crate::ids::{IdVec, SentenceId};

pub(crate) struct Scope {
    /// Only these sentences give weight to their words.
    pub on_subject: IdVec<SentenceId, bool>,
    /// Each sentence's, from the outline.
    pub prominence: IdVec<SentenceId, f32>,
    /// That of the topic's one document.
    pub kind: Option<Kind>,
    /// The sentences that could be chosen.
    pub usable: Vec<SentenceId>,
    /// About how long the summary will be.
    pub budget_words: f32,
}
