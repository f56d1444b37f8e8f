//! A document's text, written block by block.

use crate::text::{BlockKind, BlockSpan};

/// Blocks are set apart by a blank line. Inside one, each run of white space becomes one space.
#[derive(Default)]
pub(super) struct Writer {
    pub text: String,
    pub blocks: Vec<BlockSpan>,
    /// Each offset at which the text moves to another page, with that page's number.
    pub pages: Vec<(usize, usize)>,
    /// Of the headings that are closed from now on.
    pub level: Option<u8>,
    /// Of the next block that has any text.
    pub number: Option<String>,
    pub speaker: Option<String>,
    /// Where the open block starts, once it has text.
    start: Option<usize>,
    needs_space: bool,
}

impl Writer {
    pub fn write(&mut self, text: &str) {
        let all = &mut self.text;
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
        if self.pages.last().is_none_or(|last| last.1 != page) {
            self.pages.push((self.text.len(), page));
        }
    }

    /// Ends the open block, if it has any text.
    pub fn close(&mut self, kind: BlockKind) {
        if let Some(start) = self.start.take() {
            self.blocks.push(BlockSpan {
                level: self.level.filter(|_| kind == BlockKind::Heading),
                number: self.number.take(),
                speaker: self.speaker.take(),
                ..BlockSpan::new(start..self.text.len(), kind)
            });
        }
    }
}
