//! A document as this stage sees it: a text, and the blocks that no sentence crosses.

use std::ops::Range;

use serde::Serialize;

use super::Language;

#[derive(Clone, Copy)]
pub(crate) struct Source<'t> {
    pub text: &'t str,
    /// Empty for plain text, whose blocks are read from its lines.
    pub blocks: &'t [BlockSpan],
    /// The document's language, if that is not the topic's.
    pub language: Option<Language>,
}

impl<'t> From<&'t str> for Source<'t> {
    fn from(text: &'t str) -> Self {
        Self { text, blocks: &[], language: None }
    }
}

/// Where a block is in its document's text, and what its markup says of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BlockSpan {
    pub span: Range<usize>,
    pub kind: BlockKind,
    /// The depth of a heading or a list item, from 1.
    pub level: Option<u8>,
    /// Its automatic number as the page shows it, such as `(a)`. The number is not in the text.
    pub number: Option<String>,
    pub speaker: Option<String>,
}

impl BlockSpan {
    pub fn new(span: Range<usize>, kind: BlockKind) -> Self {
        Self { span, kind, level: None, number: None, speaker: None }
    }
}

/// What a [`Block`](crate::Block) is on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockKind {
    /// Running text.
    Paragraph,
    /// A title or a heading. It is never split into sentences.
    Heading,
    /// One item of a list.
    ListItem,
    /// One row of a table, with ` | ` between its cells. It is never split.
    TableRow,
    /// A caption or a footnote.
    Caption,
    /// Source code. It is never split.
    Code,
}
