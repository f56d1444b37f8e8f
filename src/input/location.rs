//! Where a sentence is, in the document's own terms.

use serde::Serialize;

/// Where a reader finds a piece of text. Each field is given where the document has it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The page, counted from the first of the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<usize>,
    /// The number that is printed on that page, such as `1043` or `iv`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed_page: Option<String>,
    /// The document's own number for the paragraph or clause, such as `160` or `4.2(b)`, or else for the section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The line of a text file, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// When the subtitle appears, as `00:12:05`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
}
