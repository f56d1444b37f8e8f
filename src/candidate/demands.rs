//! What the user demands of a summary, besides its length.

use crate::{Budget, Error, ErrorKind};

#[derive(Debug, Clone)]
pub(crate) struct Demands {
    /// For each of these texts, some chosen sentence holds it.
    pub include: Vec<String>,
    /// No chosen sentence holds any of these.
    pub exclude: Vec<String>,
    /// 0 demands nothing.
    pub min_per_document: usize,
    pub max_per_document: Option<usize>,
}

impl Demands {
    /// The error for demands that conflict with each other or the budget. It names them as the user wrote them.
    pub fn unmet_within(&self, budget: Budget) -> Error {
        let includes = self.include.iter().map(|text| format!("--include {text:?}"));
        let least =
            (self.min_per_document > 0).then(|| format!("--min-per-document {}", self.min_per_document));
        let most = self.max_per_document.map(|most| format!("--max-per-document {most}"));
        let named: Vec<_> = includes.chain(least).chain(most).collect();
        conflict(format!("{} cannot all be met within {budget}", named.join(" and ")))
    }
}

pub(super) fn conflict(message: String) -> Error {
    Error::new(ErrorKind::Infeasible, message)
}
