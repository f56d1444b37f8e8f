//! The layout units that no sentence crosses.

use std::ops::Range;

/// A paragraph, heading or other run of text that stands apart on the page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Block {
    pub span: Range<usize>,
    pub kind: BlockKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BlockKind {
    Paragraph,
    Heading,
    ListItem,
    TableRow,
    Caption,
    Code,
}
