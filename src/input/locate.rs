//! Offsets as the places that a reader can find.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::Document;
use super::citation::{Citation, Place};
use super::numbering::{Number, numbers};
use super::source_map::{SourceMap, Track};
use crate::text::line_blocks;

/// Line breaks are counted in advance for each stride of this many bytes.
const STRIDE: usize = 1024;

/// Where a reader finds a piece of text. Each field is given where the document has it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The page, counted from the first of the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<usize>,
    /// The number that is printed on that page, such as `1043` or `iv`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed_page: Option<String>,
    /// The document's own number for the paragraph or clause, such as `160` or `4.2(b)`, or else for the section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The line of a text file, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// When the subtitle appears, as `00:12:05`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
}

/// Finds places in one document. Each table that it needs is built on first use.
pub(crate) struct Locator<'d> {
    document: &'d Document,
    /// How many lines end before each stride of the text.
    line_breaks: OnceCell<Vec<usize>>,
    numbers: OnceCell<Track<Option<Number>>>,
    counts_afresh: OnceCell<bool>,
}

impl<'d> Locator<'d> {
    pub fn new(document: &'d Document) -> Self {
        Self {
            document,
            line_breaks: OnceCell::new(),
            numbers: OnceCell::new(),
            counts_afresh: OnceCell::new(),
        }
    }

    pub fn location(&self, offset: usize) -> Location {
        let source_map = &self.document.source_map;
        let clock =
            |seconds: &u64| format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        Location {
            page: source_map.pages.at(offset).copied(),
            printed_page: source_map.printed_pages.at(offset).cloned().flatten(),
            number: match self.number(offset) {
                Some(Number::Paragraph(number) | Number::Section(number)) => Some(number.clone()),
                _ => None,
            },
            line: self.line(offset),
            time: source_map.seconds.at(offset).map(clock),
        }
    }

    /// A place counted from the start of the file: the page in a paged format, the line in text, or else the paragraph.
    pub fn place(&self, offset: usize) -> Place {
        let Document { source_map, blocks, .. } = self.document;
        match (source_map.pages.at(offset), self.line(offset)) {
            (Some(page), _) => Place::Page(page.to_string()),
            (None, Some(line)) => Place::Line(line),
            (None, None) => {
                Place::Paragraph(blocks.partition_point(|block| block.span.start <= offset).to_string())
            }
        }
    }

    /// A place as a writer would cite it: by the document's own numbers or, where it has none, by [`Self::place`].
    pub fn citation(&self, offset: usize) -> Citation {
        let Location { page, printed_page, line, time, .. } = self.location(offset);
        let page = match (printed_page, page) {
            (Some(printed), Some(in_file)) if self.counts_pages_afresh() => {
                Some(Place::RepeatedPage { printed, in_file })
            }
            (printed, page) => printed.or(page.map(|page| page.to_string())).map(Place::Page),
        };
        let lacks_other_place = page.is_none() && line.is_none();
        let number = match self.number(offset).cloned() {
            Some(Number::Paragraph(number)) => Some(Place::Paragraph(number)),
            Some(Number::Section(number)) => Some(Place::Section(number)),
            // A count of paragraphs would pass for one of the document's own numbers.
            Some(Number::Before(number)) if lacks_other_place => Some(Place::BeforeParagraph(number)),
            Some(Number::After(number)) if lacks_other_place => Some(Place::AfterParagraph(number)),
            _ => None,
        };
        Citation(match (time, number, page) {
            (Some(time), ..) => vec![Place::Time(time)],
            (None, None, None) => vec![self.place(offset)],
            (None, number, page) => number.into_iter().chain(page).collect(),
        })
    }

    /// Whether a printed page number occurs twice, as when each opinion of a court or each annex counts from 1.
    fn counts_pages_afresh(&self) -> bool {
        let SourceMap { pages, printed_pages, .. } = &self.document.source_map;
        *self.counts_afresh.get_or_init(|| {
            let mut first_pages = HashMap::new();
            let mut numbered = printed_pages.changes().filter(|(_, number)| number.is_some());
            numbered.any(|(offset, number)| {
                *first_pages.entry(number).or_insert(pages.at(offset)) != pages.at(offset)
            })
        })
    }

    fn line(&self, offset: usize) -> Option<usize> {
        let Document { text, blocks, source_map, .. } = self.document;
        let breaks_in = |span: Range<usize>| {
            let breaks = memchr::memchr2_iter(b'\n', b'\r', &text.as_bytes()[span.clone()]);
            breaks.filter(|at| !text[span.start + at..].starts_with("\r\n")).count()
        };
        let before_strides = || {
            let ends = (STRIDE..=text.len()).step_by(STRIDE);
            let totals = ends.scan(0, |total, end| {
                *total += breaks_in(end - STRIDE..end);
                Some(*total)
            });
            [0].into_iter().chain(totals).collect()
        };
        let in_text = || {
            self.line_breaks.get_or_init(before_strides)[offset / STRIDE]
                + breaks_in(offset - offset % STRIDE..offset)
                + 1
        };
        source_map.lines.at(offset).copied().or_else(|| blocks.is_empty().then(in_text))
    }

    fn number(&self, offset: usize) -> Option<&Number> {
        let Document { text, blocks, .. } = self.document;
        let find =
            || if blocks.is_empty() { numbers(text, &line_blocks(text)) } else { numbers(text, blocks) };
        self.numbers.get_or_init(find).at(offset)?.as_ref()
    }
}
