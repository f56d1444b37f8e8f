//! A document written block by block, as the structured formats give it.

use crate::input::Document;
use crate::text::{Block, BlockKind};

/// Blocks are set apart by a blank line. Inside one, each run of white space becomes one space.
pub(super) struct Blocks {
    document: Document,
    /// Where the open block starts, once it has text.
    start: Option<usize>,
    needs_space: bool,
}

impl Blocks {
    pub fn new() -> Self {
        Self { document: Document::new(""), start: None, needs_space: false }
    }

    pub fn write(&mut self, text: &str) {
        let all = &mut self.document.text;
        for c in text.chars() {
            if c.is_ascii_whitespace() || c.is_control() {
                self.needs_space = true;
                continue;
            }
            if self.start.is_none() {
                all.push_str(if all.is_empty() { "" } else { "\n\n" });
                self.start = Some(all.len());
            } else if self.needs_space {
                all.push(' ');
            }
            self.needs_space = false;
            all.push(c);
        }
    }

    /// Whether cells of these lengths hold data. Old pages and judgments also lay out prose in tables.
    pub fn is_data_row(cell_bytes: impl Iterator<Item = usize>) -> bool {
        const LONGEST_CELL: usize = 200;
        let (cells, longest) =
            cell_bytes.fold((0, 0), |(cells, longest), bytes| (cells + 1, bytes.max(longest)));
        cells > 1 && longest <= LONGEST_CELL
    }

    /// Separates two cells of a table row.
    pub fn next_cell(&mut self) {
        if self.start.is_some() {
            self.write(" | ");
        }
    }

    /// Says that what follows is on this page.
    pub fn turn_to(&mut self, page: usize) {
        if self.document.pages.last().is_none_or(|last| last.1 != page) {
            self.document.pages.push((self.document.text.len(), page));
        }
    }

    /// Ends the open block, if it has any text.
    pub fn close(&mut self, kind: BlockKind) {
        if let Some(start) = self.start.take() {
            self.document.blocks.push(Block { span: start..self.document.text.len(), kind });
        }
    }

    pub fn finish(mut self) -> Document {
        self.close(BlockKind::Paragraph);
        self.document
    }
}
