//! One text, with the structure that its file gave.

use crate::text::Block;

/// One text to summarise. Sentence offsets point into [`Document::text`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    pub(crate) name: Option<String>,
    pub(crate) text: String,
    /// The structure that the file's format gave, in order. Empty for plain text, whose layout is
    /// read from its lines.
    pub(crate) blocks: Vec<Block>,
    /// For a paged format, each offset at which the text moves to another page, with that page's number.
    pub(crate) pages: Vec<(usize, usize)>,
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
