//! A block with its own text, as programs give and get it.

use crate::text::BlockKind;

/// A paragraph, heading or other run of text that stands apart on the page. No sentence crosses one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// What it is.
    pub kind: BlockKind,
    /// Its words.
    pub text: String,
    /// Its first byte in the text of the document that it came from; 0 for a new one.
    pub start: usize,
    /// A heading's depth, from 1 for the highest.
    pub level: Option<u8>,
    /// The number that the document itself gives it, such as `12`, `3.1` or `a`.
    pub number: Option<String>,
    /// Who says it.
    pub speaker: Option<String>,
    /// The page on which it starts.
    pub page: Option<usize>,
}

impl Block {
    /// A block of any kind.
    pub fn new(kind: BlockKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), start: 0, level: None, number: None, speaker: None, page: None }
    }

    /// A block of running text.
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::new(BlockKind::Paragraph, text)
    }

    /// A heading at this depth, from 1 for the highest.
    pub fn heading(level: u8, text: impl Into<String>) -> Self {
        Self { level: Some(level), ..Self::new(BlockKind::Heading, text) }
    }

    /// Gives it the document's own number for it. The number does not become part of the text, but a
    /// paragraph is [cited](crate::Sentence::citation) by it.
    #[must_use]
    pub fn numbered(self, number: impl Into<String>) -> Self {
        Self { number: Some(number.into()), ..self }
    }

    /// Says who speaks it. The default preset prints that name before each of its sentences, within the budget.
    #[must_use]
    pub fn spoken_by(self, speaker: impl Into<String>) -> Self {
        Self { speaker: Some(speaker.into()), ..self }
    }

    /// Says on which page it starts, for citations. Later blocks are on that page until one names another.
    #[must_use]
    pub fn on_page(self, page: usize) -> Self {
        Self { page: Some(page), ..self }
    }
}
