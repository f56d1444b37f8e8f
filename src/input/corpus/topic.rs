//! One topic of a corpus.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::Request;
use crate::input::Document;

/// Documents that are summarised together, with what a corpus says of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Topic {
    /// As the corpus gives it, or else the record's line number.
    pub id: Value,
    /// The line on which its record starts.
    pub line: Option<usize>,
    /// The language as the corpus names it.
    pub language: Option<String>,
    pub documents: Vec<Document>,
    pub request: Request,
    pub references: Vec<String>,
    pub graded: Vec<Graded>,
    /// The value of the grouping column.
    pub(super) group: Option<Value>,
}

impl Topic {
    /// Strips a terminal's colour codes. Only work that reports no offsets into the documents may do so.
    pub fn remove_colour(&mut self) {
        self.documents.iter_mut().for_each(|document| crate::text::remove_colour(&mut document.text));
    }
}

/// Some system's summary with the grades that people gave it.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Graded {
    pub name: String,
    pub summary: String,
    #[serde(default)]
    pub human: BTreeMap<String, Option<f64>>,
}

/// An id as it is shown to people.
pub(crate) fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}
