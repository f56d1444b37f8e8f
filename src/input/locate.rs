//! Offsets as the places that a reader can find.

use rustc_hash::FxHashMap;

use super::Document;

pub(crate) struct Locator<'d> {
    documents: &'d [Document],
    /// The offsets of each plain document's line breaks, found when first needed.
    line_breaks: FxHashMap<usize, Vec<usize>>,
}

impl<'d> Locator<'d> {
    pub fn new(documents: &'d [Document]) -> Self {
        Self { documents, line_breaks: FxHashMap::default() }
    }

    /// The page in a paged format, the paragraph in any other with structure, else the line.
    pub fn place(&mut self, document: usize, offset: usize) -> String {
        let Document { text, blocks, .. } = &self.documents[document];
        if let Some(page) = self.documents[document].page_at(offset) {
            format!("page {page}")
        } else if !blocks.is_empty() {
            format!("paragraph {}", blocks.partition_point(|block| block.span.start <= offset))
        } else {
            let breaks = self
                .line_breaks
                .entry(document)
                .or_insert_with(|| memchr::memchr_iter(b'\n', text.as_bytes()).collect());
            format!("line {}", breaks.partition_point(|&at| at < offset) + 1)
        }
    }
}
