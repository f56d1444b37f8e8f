//! The number by which each part of a document is cited.

mod sequence;

use rustc_hash::FxHashSet;
use sequence::NumberedParagraph;

use super::source_map::Track;
use crate::text::{BlockKind, BlockSpan, bare_number, leading_number};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Number {
    /// The number of a paragraph or clause, which also covers its quotations and items.
    Paragraph(String),
    /// The number of the heading above.
    Section(String),
    /// Text before or after this paragraph, outside all the paragraphs of a document that numbers them.
    Before(String),
    After(String),
}

pub(super) fn numbers(text: &str, blocks: &[BlockSpan]) -> Track<Option<Number>> {
    let mut paragraphs = sequence::paragraphs(text, blocks).into_iter().peekable();
    let mut outside = paragraphs.peek().map(|first| Number::Before(first.number.clone()));
    let (mut sections, mut items) = (Ancestors::default(), Ancestors::default());
    let mut open: Option<NumberedParagraph> = None;
    // The `14` of `14 CFR Part 39` is no section's number, unless there is a 13 or a 15.
    let counts: FxHashSet<u32> =
        blocks.iter().filter_map(|block| section_number(text, block)?.parse().ok()).collect();
    let has_neighbour = |number: &str| {
        number.parse::<u32>().ok().is_none_or(|count| {
            count <= 1 || counts.contains(&(count - 1)) || counts.contains(&count.saturating_add(1))
        })
    };
    let mut track = Track::default();
    for (index, block) in blocks.iter().enumerate() {
        if let Some(paragraph) = paragraphs.next_if(|paragraph| paragraph.blocks.start == index) {
            outside = Some(Number::After(paragraph.number.clone()));
            (open, items) = (Some(paragraph), Ancestors::default());
        } else if block.kind == BlockKind::ListItem {
            items.enter(block.level, block.number.as_deref().map(bare_number));
        } else {
            items = Ancestors::default();
        }
        if block.kind == BlockKind::Heading {
            sections.enter(block.level, section_number(text, block).filter(|number| has_neighbour(number)));
        }
        open.take_if(|paragraph| !paragraph.blocks.contains(&index));
        let number = match &open {
            // A footnote or a caption may stand among paragraphs that it is no part of.
            Some(paragraph) if block.kind != BlockKind::Caption => {
                let items: String = items.numbers().map(|item| format!("({item})")).collect();
                Some(Number::Paragraph(format!("{}{items}", paragraph.number)))
            }
            _ => outside.clone().or_else(|| sections.joined().map(Number::Section)),
        };
        track.set(block.span.start, number);
    }
    track
}

fn section_number<'t>(text: &'t str, block: &'t BlockSpan) -> Option<&'t str> {
    let heading = (block.kind == BlockKind::Heading).then(|| &text[block.span.clone()])?;
    block
        .number
        .as_deref()
        .map(bare_number)
        .or_else(|| leading_number(heading, block.kind).filter(|_| !heading.starts_with('(')))
}

/// The headings or list items that enclose a block, outermost first, each with its depth and any number.
#[derive(Default)]
struct Ancestors<'t>(Vec<(u8, Option<&'t str>)>);

impl<'t> Ancestors<'t> {
    /// Enters a heading or an item. One whose depth is not known goes inside all the others.
    fn enter(&mut self, depth: Option<u8>, number: Option<&'t str>) {
        let depth = depth.unwrap_or(u8::MAX);
        self.0.retain(|&(outer, _)| outer < depth);
        self.0.push((depth, number));
    }

    fn numbers(&self) -> impl Iterator<Item = &'t str> {
        self.0.iter().filter_map(|&(_, number)| number)
    }

    /// `B` and `2` give `B.2`, but `3` and `3.1` give `3.1`.
    fn joined(&self) -> Option<String> {
        self.numbers().fold(None, |outer, number| match outer {
            Some(outer) if !number.contains('.') => Some(format!("{outer}.{number}")),
            _ => Some(number.to_owned()),
        })
    }
}
