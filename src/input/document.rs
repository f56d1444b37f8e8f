//! One text, with the structure that its file gave.

use super::Block;
use super::source_map::SourceMap;
use super::warning::Warning;
use super::writer::Writer;
use crate::Kind;
use crate::text::{self, BlockKind, BlockSpan, Source, bare_number, leading_number, printed, without_colour};

/// One text to summarise. Sentence offsets point into [`Document::text`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    pub(crate) name: Option<String>,
    pub(crate) text: String,
    /// The structure that the file's format gave, in order. Empty for plain text, whose layout is
    /// read from its lines.
    pub(crate) blocks: Vec<BlockSpan>,
    pub(crate) source_map: SourceMap,
    pub(crate) warnings: Vec<Warning>,
    /// The same warnings in English, which [`Document::warnings`] lends out.
    pub(crate) warning_texts: Vec<String>,
    pub(crate) origin: Origin,
    /// The Markdown source, if `text` was rendered from one.
    pub(crate) markdown: Option<String>,
}

/// What a file says of its document, besides the text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The kind that its format implies.
    pub kind: Option<Kind>,
    /// When a message was sent, in seconds since 1970.
    pub sent: Option<i64>,
    /// The offset at which each forwarded message starts, in order. Each is older than the text before it.
    pub forwarded: Vec<usize>,
}

impl Document {
    /// A document of plain text.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            name: None,
            text: text.into(),
            blocks: Vec::new(),
            source_map: SourceMap::default(),
            warnings: Vec::new(),
            warning_texts: Vec::new(),
            origin: Origin::default(),
            markdown: None,
        }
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
            block.page.into_iter().for_each(|page| writer.turn_to(page, None));
            (writer.level, writer.number, writer.speaker) =
                (block.level, tidy(block.number), tidy(block.speaker));
            writer.write(&without_colour(&block.text));
            writer.close(block.kind);
        }
        Self::written_by(writer)
    }

    pub(super) fn written_by(mut writer: Writer) -> Self {
        writer.close(BlockKind::Paragraph);
        Self { blocks: writer.blocks, source_map: writer.source_map, ..Self::new(writer.text) }
    }

    pub(super) fn with_warnings(mut self, warnings: impl IntoIterator<Item = Warning>) -> Self {
        self.warnings.extend(warnings);
        self.warning_texts = self.warnings.iter().map(Warning::to_string).collect();
        self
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

    /// What [trimming](crate::Summariser::trim) cuts: a Markdown file as it was written, and otherwise [`Document::text`].
    pub fn own_form(&self) -> &str {
        self.markdown.as_deref().unwrap_or(&self.text)
    }

    /// What could not be read from its file, such as a page without text. A summary repeats these.
    pub fn warnings(&self) -> &[String] {
        &self.warning_texts
    }

    /// The warnings as values. A document that has no words and no warning to explain why gets [`Warning::NoText`].
    pub(crate) fn notes(&self) -> Vec<Warning> {
        let is_silently_empty = self.warnings.is_empty() && text::words(&self.text).next().is_none();
        if is_silently_empty { vec![Warning::NoText] } else { self.warnings.clone() }
    }

    /// The blocks, in order. Levels, numbers and speakers come from the markup or else from the way a block opens,
    /// and then they are in its text too. Plain text is divided by its lines, as it is for a summary.
    ///
    /// ```
    /// let blocks = covsum::Document::new("## The facts\n\n12. The lease ended in May.").blocks();
    /// assert_eq!((blocks[0].level, blocks[1].number.as_deref()), (Some(2), Some("12")));
    /// ```
    pub fn blocks(&self) -> Vec<Block> {
        let block = |BlockSpan { span, kind, level, number, speaker }: BlockSpan| {
            let text = &self.text[span.clone()];
            let number = number.as_deref().map(bare_number).or_else(|| leading_number(text, kind));
            Block {
                start: span.start,
                level: level.filter(|_| kind == BlockKind::Heading),
                number: number.map(str::to_owned),
                speaker,
                page: self.source_map.pages.at(span.start).copied(),
                ..Block::new(kind, text)
            }
        };
        self.spans().into_iter().map(block).collect()
    }

    /// The blocks that the file gave, or else those that its lines show, each with its speaker.
    pub(crate) fn spans(&self) -> Vec<BlockSpan> {
        let mut spans = match &*self.blocks {
            [] => text::plain_blocks(&self.text, text::detect(&[&self.text]).language),
            given => given.to_vec(),
        };
        let speakers = text::speakers(&self.text, &spans);
        for (span, speaker) in spans.iter_mut().zip(speakers) {
            span.speaker = span.speaker.take().or(speaker.map(printed));
        }
        spans
    }
}

impl<'t> From<&'t Document> for Source<'t> {
    fn from(document: &'t Document) -> Self {
        Self { text: &document.text, blocks: &document.blocks, language: None }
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
