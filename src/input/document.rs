//! One text, with the structure that its file gave.

use std::borrow::Cow;

use super::Block;
use super::writer::Writer;
use crate::text::{self, BlockKind, BlockSpan, Language, Source, printed, without_colour};

/// One text to summarise. Sentence offsets point into [`Document::text`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    pub(crate) name: Option<String>,
    pub(crate) text: String,
    /// The structure that the file's format gave, in order. Empty for plain text, whose layout is
    /// read from its lines.
    pub(crate) blocks: Vec<BlockSpan>,
    /// For a paged format, each offset at which the text moves to another page, with that page's number.
    pub(crate) pages: Vec<(usize, usize)>,
}

impl Document {
    /// A document of plain text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { name: None, text: text.into(), blocks: Vec::new(), pages: Vec::new() }
    }

    /// A document whose structure you know, such as one from your own parser. Its text is that of the blocks, with a
    /// blank line between them. Inside each, a run of spaces, tabs and line breaks becomes one space. Empty blocks are dropped.
    ///
    /// ```
    /// use covsum::{Block, Document, Settings, Summariser};
    ///
    /// let minutes = Document::from_blocks([
    ///     Block::paragraph("The vote on the new ferry is carried.").spoken_by("Clerk").on_page(4),
    /// ]);
    /// let summary = Summariser::new(Settings::new())?.summarise(&[minutes])?;
    /// assert_eq!(summary.text, "Clerk: The vote on the new ferry is carried.");
    /// assert_eq!(summary.sentences[0].place, "page 4");
    /// # Ok::<(), covsum::Error>(())
    /// ```
    pub fn from_blocks(blocks: impl IntoIterator<Item = Block>) -> Self {
        let tidy = |mark: Option<String>| {
            let mark = printed(&without_colour(&mark?));
            Some(mark.trim_end_matches([':', ' ']).to_owned()).filter(|mark| !mark.is_empty())
        };
        let mut writer = Writer::default();
        for block in blocks.into_iter().filter(|block| !block.text.trim().is_empty()) {
            block.page.into_iter().for_each(|page| writer.turn_to(page));
            (writer.level, writer.number, writer.speaker) =
                (block.level, tidy(block.number), tidy(block.speaker));
            writer.write(&without_colour(&block.text));
            writer.close(block.kind);
        }
        Self::written_by(writer)
    }

    pub(super) fn written_by(mut writer: Writer) -> Self {
        writer.close(BlockKind::Paragraph);
        Self { name: None, text: writer.text, blocks: writer.blocks, pages: writer.pages }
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

    /// The blocks, in order. Levels, numbers and speakers come from the markup or else from the way a block opens,
    /// and then they are in its text too. Plain text is divided by its lines, as it is for a summary.
    ///
    /// ```
    /// let blocks = covsum::Document::new("## The facts\n\n12. The lease ended in May.").blocks();
    /// assert_eq!((blocks[0].level, blocks[1].number.as_deref()), (Some(2), Some("12")));
    /// ```
    pub fn blocks(&self) -> Vec<Block> {
        let spans = match &*self.blocks {
            [] => Cow::Owned(text::plain_blocks(
                &self.text,
                text::detect(&[&self.text]).unwrap_or(Language::English),
            )),
            given => Cow::Borrowed(given),
        };
        let block = |BlockSpan { span, kind, level, number, speaker }: BlockSpan| {
            let text = &self.text[span.clone()];
            let number = number.or_else(|| text::own_number(text, kind).map(str::to_owned));
            Block {
                start: span.start,
                level,
                number,
                speaker,
                page: self.page_at(span.start),
                ..Block::new(kind, text)
            }
        };
        let mut blocks: Vec<_> = spans.iter().cloned().map(block).collect();
        name_speakers(&mut blocks);
        blocks
    }

    pub(super) fn page_at(&self, offset: usize) -> Option<usize> {
        self.pages[..self.pages.partition_point(|&(start, _)| start <= offset)].last().map(|&(_, page)| page)
    }
}

/// Gives the paragraphs of a transcript the names that open them.
fn name_speakers(blocks: &mut [Block]) {
    // The `M.` of `M. Roy :` makes a turn look like an item of a list.
    let is_paragraph = |block: &Block| matches!(block.kind, BlockKind::Paragraph | BlockKind::ListItem);
    let paragraphs: Vec<_> =
        blocks.iter().filter(|block| is_paragraph(block)).map(|block| &*block.text).collect();
    let names: Vec<_> =
        text::speakers(&paragraphs).into_iter().flatten().map(|name| name.map(printed)).collect();
    for (block, name) in blocks.iter_mut().filter(|block| is_paragraph(block)).zip(names) {
        block.speaker = block.speaker.take().or(name);
    }
}

impl<'t> From<&'t Document> for Source<'t> {
    fn from(document: &'t Document) -> Self {
        Self { text: &document.text, blocks: &document.blocks }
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
