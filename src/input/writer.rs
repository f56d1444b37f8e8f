//! A document's text, written block by block.

use super::source_map::SourceMap;
use crate::text::{BlockKind, BlockSpan, is_unspaced};

/// Blocks are set apart by a blank line. Inside one, each run of white space becomes one space, unless it only
/// wraps a line of a script without spaces.
#[derive(Default)]
pub(super) struct Writer {
    pub text: String,
    pub blocks: Vec<BlockSpan>,
    pub source_map: SourceMap,
    /// The level of the headings and list items that are closed from now on.
    pub level: Option<u8>,
    /// The number and the speaker of the next block that has any text.
    pub number: Option<String>,
    pub speaker: Option<String>,
    /// Where the open block starts, once it has text.
    start: Option<usize>,
    needs_space: bool,
    has_break: bool,
}

impl Writer {
    pub fn write(&mut self, text: &str) {
        let all = &mut self.text;
        for c in text.chars() {
            if c.is_ascii_whitespace() || c.is_control() {
                self.needs_space = true;
                self.has_break |= c == '\n';
                continue;
            }
            if self.start.is_none() {
                all.push_str(if all.is_empty() { "" } else { "\n\n" });
                self.start = Some(all.len());
            } else if self.needs_space && !(self.has_break && is_unspaced(c) && all.ends_with(is_unspaced)) {
                all.push(' ');
            }
            (self.needs_space, self.has_break) = (false, false);
            all.push(c);
        }
    }

    /// The text of the open block so far.
    #[cfg(feature = "formats")]
    pub fn open_text(&self) -> &str {
        self.start.map_or("", |start| &self.text[start..])
    }

    /// Puts a text in the place of the open block's.
    #[cfg(feature = "formats")]
    pub fn rewrite(&mut self, text: &str) {
        if let Some(start) = self.start.filter(|&start| self.text[start..] != *text) {
            self.text.truncate(start.saturating_sub("\n\n".len()));
            self.start = None;
            self.write(text);
            self.source_map.pages.end_at(self.text.len());
            self.source_map.printed_pages.end_at(self.text.len());
        }
    }

    /// The text that the next character would touch: that of the open block, or nothing after a space.
    #[cfg(feature = "formats")]
    pub fn touching_text(&self) -> &str {
        if self.needs_space { "" } else { self.open_text() }
    }

    /// Separates two cells of a table row.
    #[cfg(feature = "formats")]
    pub fn next_cell(&mut self) {
        if self.start.is_some() {
            self.write(" | ");
        }
    }

    /// Says that what follows is on this page.
    pub fn turn_to(&mut self, page: usize, printed_page: Option<&str>) {
        self.source_map.pages.set(self.text.len(), page);
        self.source_map.printed_pages.set(self.text.len(), printed_page.map(str::to_owned));
    }

    /// Ends the open block, if it has any text.
    pub fn close(&mut self, kind: BlockKind) {
        if let Some(start) = self.start.take() {
            self.blocks.push(BlockSpan {
                level: self.level.filter(|_| matches!(kind, BlockKind::Heading | BlockKind::ListItem)),
                number: self.number.take(),
                speaker: self.speaker.take(),
                ..BlockSpan::new(start..self.text.len(), kind)
            });
        }
    }
}
