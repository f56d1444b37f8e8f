//! Documents, and the topics that group them.

use std::ops::Range;

use crate::text::Block;

/// One text to summarise. Sentence offsets point into [`Document::text`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    pub(crate) name: Option<String>,
    pub(crate) text: String,
    /// The structure that the file's format gave, in order. Empty for plain text, whose layout is
    /// read from its lines.
    pub(crate) blocks: Vec<Block>,
    /// The span of each page of a paged format, in order.
    pub(crate) pages: Vec<Range<usize>>,
}

impl Document {
    /// A document of plain text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { name: None, text: text.into(), blocks: Vec::new(), pages: Vec::new() }
    }

    /// Gives the document a name, for citations.
    #[must_use]
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// The document's name; for a file, its path.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The text as given or, for a file, as decoded and extracted.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Document {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Document {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

/// Documents that are summarised together, with what a corpus says of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Topic {
    pub id: String,
    /// The language as the corpus names it.
    pub language: Option<String>,
    pub documents: Vec<Document>,
    pub references: Vec<String>,
}
