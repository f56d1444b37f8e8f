//! The blocks of Markdown, as spans of the text as it is written.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::numbering::{Edit, Numbering};
use super::references::References;
use crate::text::{BlockKind, BlockSpan, front_matter_length};

const TABLE_END: &str = "</table>";

#[derive(Default)]
pub(super) struct Markup {
    /// Each is whole lines, with their bullets and indents. A table is one block.
    pub blocks: Vec<BlockSpan>,
    /// For a block that opens a list item, the block that opens the enclosing item. For any other block in an item, the one
    /// that opens it.
    pub parents: Vec<Option<usize>>,
    /// Links, emphasis and code inside a line, which a cut would break. They are in order and do not overlap.
    pub unbreakable: Vec<Range<usize>>,
    /// The fence of a block of code that the text ends in, as a retrieved passage may.
    pub open_fence: Option<String>,
    /// The front matter and the blocks that define a link or a footnote, in order. They belong to no section.
    pub definitions: Vec<usize>,
    /// Pairs of offsets. The piece at the first may be kept only with the piece at the second.
    pub needs: Vec<(usize, usize)>,
    /// What keeps the numbers of lists right after a gap, in order.
    pub edits: Vec<Edit>,
}

pub(super) fn scan(text: &str) -> Markup {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH
        | Options::ENABLE_GFM;
    let body = front_matter_length(text);
    let mut events = Parser::new_ext(&text[body..], options).into_offset_iter();
    let table_ends = text.match_indices(TABLE_END).map(|(at, tag)| at + tag.len()).collect();
    let mut link_starts: Vec<_> =
        events.reference_definitions().iter().map(|(_, link)| body + link.span.start).collect();
    link_starts.sort_unstable();
    let mut scanner = Scanner {
        text,
        markup: Markup::default(),
        items: Vec::new(),
        prose: None,
        done: 0,
        table_ends,
        link_starts,
    };
    let (mut references, mut numbering) = (References::default(), Numbering::default());
    let mut are_items_skipped = Vec::new();
    if body > 0 {
        scanner.push(0..body, BlockKind::Code, None);
        scanner.markup.definitions.push(0);
    }
    while let Some((event, span)) = events.next() {
        let span = body + span.start..body + span.end;
        references.take(&event, &span, events.reference_definitions(), body);
        numbering.take(&event, &span, text);
        // An item that opens inside a block that is taken whole must not close the one around that block.
        let is_in_whole_block = match event {
            Event::End(TagEnd::Item) => are_items_skipped.pop() == Some(true),
            _ => span.end <= scanner.done,
        };
        are_items_skipped.extend((event == Event::Start(Tag::Item)).then_some(is_in_whole_block));
        if !is_in_whole_block {
            scanner.take(event, span);
        }
    }
    scanner.close_prose();
    scanner.push_unparsed(text.len());
    let (edits, blocks) = (numbering.into_edits(), &mut scanner.markup.blocks);
    // A reference to an item means the number that it is shown with.
    for edit in edits.iter().filter(|edit| !edit.span.is_empty()) {
        let place = blocks.partition_point(|block| block.span.end <= edit.span.start);
        if let Some(item) = blocks.get_mut(place).filter(|block| block.kind == BlockKind::ListItem) {
            item.number = Some(edit.text.clone());
        }
    }
    Markup { needs: references.into_needs(), edits, ..scanner.markup }
}

/// The opening fence of this code, unless its last line closes it.
fn unclosed_fence(code: &str) -> Option<String> {
    let code = code.trim();
    let mark = code.chars().next()?;
    let fence = &code[..code.len() - code.trim_start_matches(mark).len()];
    let last_line = code.rsplit_once(['\n', '\r']).map_or("", |(_, line)| line.trim());
    let is_closed = last_line.starts_with(fence) && last_line.chars().all(|c| c == mark);
    (!is_closed).then(|| fence.to_owned())
}

struct Scanner<'t> {
    text: &'t str,
    markup: Markup,
    /// The first block of each list item that is open.
    items: Vec<usize>,
    /// The paragraph that is being read. In a tight list the parser gives no tag for it.
    prose: Option<Range<usize>>,
    /// The end of the last block's last line.
    done: usize,
    /// The offset after each [`TABLE_END`].
    table_ends: Vec<usize>,
    /// Where each link is defined, in order.
    link_starts: Vec<usize>,
}

impl Scanner<'_> {
    fn take(&mut self, event: Event, span: Range<usize>) {
        match event {
            Event::Start(
                Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. },
            )
            | Event::Code(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::InlineHtml(_) => {
                if self.markup.unbreakable.last().is_none_or(|outer| outer.end <= span.start) {
                    self.markup.unbreakable.push(span.clone());
                }
                self.extend_prose(span);
            }
            Event::Text(_) | Event::FootnoteReference(_) => self.extend_prose(span),
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(
                TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image,
            ) => {}
            _ => {
                self.close_prose();
                match event {
                    Event::Start(Tag::Heading { level, .. }) => {
                        self.push(span, BlockKind::Heading, Some(level as u8))
                    }
                    // An alert such as `[!WARNING]` is kept whole, since a part of it could say the opposite.
                    Event::Start(Tag::BlockQuote(Some(_))) => self.push_unbreakable(span),
                    Event::Start(Tag::FootnoteDefinition(_)) => {
                        self.push_unbreakable(span);
                        self.markup.definitions.push(self.markup.blocks.len() - 1);
                    }
                    Event::Start(Tag::Table(_)) => self.push(span, BlockKind::TableRow, None),
                    Event::Start(Tag::CodeBlock(kind)) => {
                        let is_outermost = self.items.is_empty()
                            && span.start >= self.done
                            && !self.text[self.line_start(span.start)..span.start].contains('>');
                        if kind.is_fenced() && is_outermost {
                            self.markup.open_fence = unclosed_fence(&self.text[span.clone()]);
                        }
                        self.push(span, BlockKind::Code, None);
                    }
                    Event::Start(Tag::HtmlBlock) => {
                        self.push(span.start..self.html_end(&span), BlockKind::Code, None)
                    }
                    Event::Start(Tag::Item) => {
                        self.push_unparsed(self.line_start(span.start));
                        self.items.push(self.markup.blocks.len());
                    }
                    Event::End(TagEnd::Item) => _ = self.items.pop(),
                    _ => {}
                }
            }
        }
    }

    /// A blank line ends a block of HTML, but not a table that it opened.
    fn html_end(&self, span: &Range<usize>) -> usize {
        let html = &self.text[span.clone()];
        let is_in_table = html.rfind("<table") > html.rfind(TABLE_END);
        let closed_later = self.table_ends.get(self.table_ends.partition_point(|&end| end <= span.end));
        closed_later.copied().filter(|_| is_in_table).unwrap_or(span.end)
    }

    fn extend_prose(&mut self, span: Range<usize>) {
        let prose = self.prose.get_or_insert(span.clone());
        prose.end = prose.end.max(span.end);
    }

    fn close_prose(&mut self) {
        let opens_item = self.items.last() == Some(&self.markup.blocks.len());
        if let Some(span) = self.prose.take() {
            let level = u8::try_from(self.items.len()).ok().filter(|_| opens_item);
            self.push(span, if opens_item { BlockKind::ListItem } else { BlockKind::Paragraph }, level);
        }
    }

    fn push(&mut self, span: Range<usize>, kind: BlockKind, level: Option<u8>) {
        let start = self.line_start(span.start);
        self.push_unparsed(start);
        let last = self.text[..span.end].trim_end().len().max(start);
        let end = self.text[last..].find(['\n', '\r']).map_or(self.text.len(), |rest| last + rest);
        let index = self.markup.blocks.len();
        self.markup.parents.push(self.items.iter().rev().copied().find(|&first| first < index));
        self.markup.blocks.push(BlockSpan { level, ..BlockSpan::new(start..end, kind) });
        self.done = end.max(span.end);
    }

    fn push_unbreakable(&mut self, span: Range<usize>) {
        self.push(span.clone(), BlockKind::Paragraph, None);
        self.markup.unbreakable.push(span);
    }

    /// The parser gives no event for the lines that define links. Each becomes a block.
    fn push_unparsed(&mut self, end: usize) {
        let first = self.link_starts.partition_point(|&start| start < self.done);
        let links =
            &self.link_starts[first..self.link_starts.partition_point(|&start| start < end).max(first)];
        let ends: Vec<_> = links.iter().skip(1).map(|&next| self.line_start(next)).chain([end]).collect();
        let are_links = !links.is_empty();
        for end in ends {
            let between = &self.text[self.done..end];
            if between.contains(char::is_alphabetic) {
                let span = end - between.trim_start().len()..self.done + between.trim_end().len();
                self.markup.definitions.extend(are_links.then_some(self.markup.blocks.len()));
                self.markup.parents.push(None);
                self.markup.blocks.push(BlockSpan::new(span, BlockKind::Code));
                self.done = end;
            }
        }
    }

    fn line_start(&self, offset: usize) -> usize {
        let offset = offset.max(self.done);
        self.text[self.done..offset].rfind(['\n', '\r']).map_or(self.done, |end| self.done + end + 1)
    }
}
