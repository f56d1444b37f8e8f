//! A citation as a value. `Display` gives its English.

use std::fmt;

/// One place, or a paragraph or section and then its page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Citation(pub Vec<Place>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Place {
    #[error("{0}")]
    Time(String),
    #[error("line {0}")]
    Line(usize),
    #[error("paragraph {0}")]
    Paragraph(String),
    #[error("before paragraph {0}")]
    BeforeParagraph(String),
    #[error("after paragraph {0}")]
    AfterParagraph(String),
    #[error("section {0}")]
    Section(String),
    #[error("page {0}")]
    Page(String),
    /// A page of a file that has the same printed number on several.
    #[error("page {printed} (page {in_file} of the file)")]
    RepeatedPage { printed: String, in_file: usize },
}

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Place::to_string)).join(", "))
    }
}
