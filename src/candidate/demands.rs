//! What the user demands of a summary, besides its length.

use crate::error::Unmet;
use crate::{Budget, Error};

#[derive(Debug, Clone, Default)]
pub(crate) struct Demands {
    /// For each of these texts, some chosen sentence holds it.
    pub include: Vec<String>,
    /// No chosen sentence holds any of these.
    pub exclude: Vec<String>,
    /// Sentences by their ids, which may be out of range.
    pub keep: Vec<usize>,
    pub ban: Vec<usize>,
    /// 0 demands nothing.
    pub min_per_document: usize,
    pub max_per_document: Option<usize>,
}

impl Demands {
    /// Each demand for a sentence as the user wrote it, in the order of [`Pool::demanded_sentences`](super::Pool::demanded_sentences).
    pub fn for_sentences(&self) -> impl Iterator<Item = String> {
        let includes = self.include.iter().map(|text| format!("--include {text:?}"));
        includes.chain(self.keep.iter().map(|id| format!("--keep {id}")))
    }

    pub fn has_ids(&self) -> bool {
        !self.keep.is_empty() || !self.ban.is_empty()
    }

    /// The error for demands that conflict with each other or the budget. It names them as the user wrote them.
    pub fn unmet_within(&self, budget: Budget) -> Error {
        let least =
            (self.min_per_document > 0).then(|| format!("--min-per-document {}", self.min_per_document));
        let most = self.max_per_document.map(|most| format!("--max-per-document {most}"));
        let demands = self.for_sentences().chain(least).chain(most).collect();
        Unmet::DemandsDoNotFit { demands, budget: budget.to_string() }.into()
    }
}
