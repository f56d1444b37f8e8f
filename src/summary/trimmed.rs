//! A source that is cut to a budget. These types are also the JSON output.

use serde::Serialize;

use crate::select::Status;
use crate::{Language, Size};

/// What [`Summariser::trim`](crate::Summariser::trim) gives.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Trimmed {
    /// The language that was named or detected.
    pub language: Language,
    /// The passages in order, with `[…]` at each gap.
    pub text: String,
    /// The size of all of `text`. A heading, a table and a block of code are each one of its sentences.
    pub size: Size,
    /// Whether everything fitted, so that `text` is the source unchanged.
    pub is_whole: bool,
    /// Whether the choice is proved best among the shortlisted passages.
    pub status: Status,
    /// How far below that best choice it may be, as a share.
    pub gap: Option<f64>,
    /// The name of each of the input's documents.
    pub documents: Vec<String>,
    /// What is kept.
    pub passages: Vec<Passage>,
    /// Names every setting that decided it.
    pub signature: String,
    /// What the user should know, such as a query that nothing seems to answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// An unbroken stretch of one document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Passage {
    /// The index of its document.
    pub document: usize,
    /// Its first byte in the document's [own form](crate::Document::own_form).
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// What is between those offsets.
    pub text: String,
}
