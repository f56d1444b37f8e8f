//! Lines rejoined into paragraphs, across columns and pages.

use std::collections::BTreeMap;

use super::hyphens::Hyphens;
use super::page::{Line, Page};
use crate::input::Document;
use crate::input::writer::Writer;
use crate::text::{BlockKind, TERMINALS, without_marker};

/// A line with its page's number and the right edge of its column.
#[derive(Clone, Copy)]
struct Placed<'p> {
    line: &'p Line,
    page: usize,
    edge: f64,
}

/// The usual font size and distance between lines.
struct Body {
    size: f64,
    leading: f64,
}

pub(super) fn assemble(pages: &[Page]) -> Document {
    let lines = || pages.iter().flat_map(|page| &page.lines);
    let size = commonest(lines().map(|line| (line.size, line.text.len())));
    // Measured below lines that stop in mid-sentence, since short paragraphs have more gaps than lines.
    let steps = pages
        .iter()
        .flat_map(|page| page.lines.windows(2))
        .filter(|pair| pair[1].y > pair[0].y && !ends_sentence(pair[0].text.as_str()));
    let body = Body {
        size,
        leading: commonest(steps.map(|pair| (pair[1].y - pair[0].y, pair[0].text.len()))).max(size),
    };
    let hyphens = Hyphens::new(&lines().map(|line| &*line.text).collect::<Vec<_>>());

    let (mut prose, mut footnotes) = (Vec::new(), Vec::new());
    for (index, page) in pages.iter().enumerate() {
        let edges = [0, 1, 2].map(|column| {
            page.lines.iter().filter(|line| line.column == column).map(|line| line.right).fold(0.0, f64::max)
        });
        let is_small = |line: &Line| line.size < 0.87 * body.size;
        let lowest = page
            .lines
            .iter()
            .filter(|line| !is_small(line))
            .map(|line| line.y)
            .fold(0.6 * page.height, f64::max);
        for line in &page.lines {
            let lines = if is_small(line) && line.y > lowest { &mut footnotes } else { &mut prose };
            lines.push(Placed { line, page: index + 1, edge: edges[line.column] });
        }
    }

    // Footnotes go last, so that none interrupts a sentence that runs over the page.
    let mut writer = Writer::default();
    for (lines, forced_kind) in [(prose, None), (footnotes, Some(BlockKind::Caption))] {
        for paragraph in lines.chunk_by(|&a, &b| body.continues(a, b)) {
            for (index, placed) in paragraph.iter().enumerate() {
                let next = paragraph.get(index + 1).map(|next| &*next.line.text);
                let (text, joint) =
                    next.map_or((&*placed.line.text, ""), |next| hyphens.joined(&placed.line.text, next));
                writer.turn_to(placed.page);
                // As in the other formats, a list item's text comes without its bullet.
                writer.write(text.trim_start_matches(is_bullet));
                writer.write(joint);
            }
            writer.close(forced_kind.unwrap_or_else(|| body.kind(paragraph)));
        }
    }
    Document::written_by(writer)
}

/// The value with the most weight, to a half.
fn commonest(values: impl Iterator<Item = (f64, usize)>) -> f64 {
    let mut weights = BTreeMap::<i64, usize>::new();
    values.for_each(|(value, weight)| *weights.entry((value * 2.0).round() as i64).or_default() += weight);
    weights.into_iter().max_by_key(|&(_, weight)| weight).map_or(0.0, |(doubled, _)| doubled as f64 / 2.0)
}

fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '’', '»', ')', ' ', '\u{a0}'])
        .ends_with(|c| TERMINALS.contains(&c) || c == ':' || c == ';')
}

fn is_bullet(c: char) -> bool {
    // Word processors draw their bullets from the private use area.
    "•◦▪‣●■".contains(c) || ('\u{e000}'..='\u{f8ff}').contains(&c)
}

impl Body {
    fn continues(&self, above: Placed, below: Placed) -> bool {
        let (last, next) = (above.line, below.line);
        let step = next.y - last.y;
        let is_next_row = above.page == below.page && step > 0.0;
        if (last.size - next.size).abs() > 0.08 * last.size
            || last.cells > 2
            || next.cells > 2
            || next.text.starts_with(is_bullet)
        {
            return false;
        }
        if is_next_row && step > 1.2 * self.leading * (last.size / self.size).max(1.0) {
            return !ends_sentence(&last.text) && next.text.starts_with(char::is_lowercase);
        }
        let first_word = next.text.split(' ').next().unwrap_or_default().len() as f64;
        let first_word_width = (first_word + 2.0) * (next.right - next.left) / next.text.len().max(1) as f64;
        let spare = above.edge - last.right - first_word_width;
        if ends_sentence(&last.text) {
            let is_indented = is_next_row
                && next.left - last.left > 0.8 * next.size
                && without_marker(&last.text) == last.text;
            spare < last.size && !is_indented
        } else {
            next.text.starts_with(char::is_lowercase) || spare < 0.25 * (above.edge - last.left)
        }
    }

    fn kind(&self, paragraph: &[Placed]) -> BlockKind {
        match paragraph[0].line {
            line if line.cells > 2 => BlockKind::TableRow,
            line if line.size > 1.12 * self.size
                && paragraph.len() <= 3
                && !ends_sentence(&paragraph[paragraph.len() - 1].line.text) =>
            {
                BlockKind::Heading
            }
            line if line.text.starts_with(is_bullet) => BlockKind::ListItem,
            _ => BlockKind::Paragraph,
        }
    }
}
