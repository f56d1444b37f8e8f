//! Groups the lines of a column into text blocks: a paragraph or part of one, a heading, a caption or a table row.

use super::columns::Column;
use super::line::{BOLD, Line, around, commonest, quantile};
use crate::text::without_marker;

/// Type counts as smaller than other type if its size is at most this share of the other's.
pub(super) const SMALLER: f32 = 0.94;
/// Lines that are this many times further apart than usual belong to two paragraphs.
const PARAGRAPH_GAP: f32 = 1.18;
/// The greatest distance between lines of one paragraph: double spacing, with a little to spare.
pub(super) const WIDEST_LEADING: f32 = 2.7;
/// A first line is indented by at least this much.
pub(super) const INDENT: f32 = 0.7;

/// The style of the body text, which is that of most of the document.
#[derive(Clone, Copy)]
pub(super) struct BodyStyle {
    pub size: f32,
    weight: f32,
    /// The distance between lines.
    leading: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Role {
    Prose,
    Heading(u8),
    Row,
    /// A caption, or a label inside a figure.
    Caption,
    Footnote,
}

pub(super) struct TextBlock<'c> {
    pub lines: &'c [Line],
    pub column: &'c Column,
    /// The index of its page, from 0.
    pub page: usize,
    /// Its last line reaches the edge, so that more may follow.
    pub ends_full: bool,
    pub role: Role,
}

impl BodyStyle {
    pub fn of<'c>(columns: impl Iterator<Item = &'c Column> + Clone) -> Self {
        let lines = columns.clone().flat_map(|column| &column.lines);
        let size = commonest(lines.clone().map(|line| (line.size, line.text.len())), 0.1).unwrap_or(1.0);
        let is_body = |line: &Line| (line.size - size).abs() < 0.3;
        let weights = lines.filter(|line| is_body(line)).map(|line| (line.weight, line.text.len()));
        // Measured below lines that stop in mid-sentence, since short paragraphs have more gaps than lines.
        let pairs = columns
            .flat_map(|column| column.lines.windows(2))
            .filter(|pair| pair.iter().all(is_body) && !pair[0].ends_sentence());
        Self {
            size,
            weight: commonest(weights, 0.002).unwrap_or_default(),
            leading: commonest(pairs.map(|pair| ((pair[1].y - pair[0].y) / size, pair[0].text.len())), 0.05)
                .unwrap_or(1.2),
        }
    }

    pub fn is_bold(self, line: &Line) -> bool {
        self.weight > 0.0 && line.weight >= BOLD * self.weight
    }
}

impl TextBlock<'_> {
    pub fn first(&self) -> &Line {
        &self.lines[0]
    }

    pub fn last(&self) -> &Line {
        &self.lines[self.lines.len() - 1]
    }

    pub fn words(&self) -> usize {
        self.lines.iter().map(Line::words).sum()
    }

    pub fn shares_column_with(&self, other: &Self) -> bool {
        std::ptr::eq(self.column, other.column)
    }

    /// Whether an indent, a bullet or a number shows that it starts a new paragraph.
    pub fn opens_anew(&self) -> bool {
        let first = self.first();
        let is_indented =
            self.lines.get(1).is_some_and(|second| first.left - second.left > INDENT * first.size);
        is_indented || opens_item(first)
    }
}

pub(super) fn group(pages: &[Vec<Column>], body: BodyStyle) -> Vec<TextBlock<'_>> {
    let mut blocks = Vec::new();
    for (page, columns) in pages.iter().enumerate() {
        for column in columns {
            let mut start = 0;
            for end in 1..=column.lines.len() {
                if end == column.lines.len() || !continues_block(column, start, end, body) {
                    let (lines, ends_full) = (&column.lines[start..end], is_full(column, end - 1));
                    blocks.push(TextBlock { lines, column, page, ends_full, role: Role::Prose });
                    start = end;
                }
            }
        }
    }
    blocks
}

/// Whether a line is a row of cells, or an entry in a table of contents.
pub(super) fn is_row(line: &Line) -> bool {
    let title = line.text.trim_end_matches(|c: char| c.is_ascii_digit() || "ivx".contains(c));
    let leads_to_page = title.len() < line.text.len()
        && (title.ends_with('\t')
            || title.trim_end().ends_with(". . .")
            || title.trim_end().ends_with("...."));
    line.cells > 2 || leads_to_page
}

fn opens_item(line: &Line) -> bool {
    // A letter and a stop do not count, since they are as often a name's initial as an item's marker.
    let is_initial = matches!(line.text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'.', ..]);
    let is_clause = line.text.split_once(' ').is_some_and(|(number, rest)| {
        number.contains('.')
            && number.chars().all(|c| c.is_ascii_digit() || c == '.')
            && rest.starts_with(char::is_uppercase)
    });
    line.opens_with_bullet() || is_clause || without_marker(&line.text) != line.text && !is_initial
}

/// Whether the next word would not have fitted on the line.
fn is_full(column: &Column, index: usize) -> bool {
    /// The right edge of the text is taken from this many lines above and below.
    const NEARBY_LINES: usize = 3;
    /// The letters that the next word is taken to have when it is not known.
    const LONG_WORD_LETTERS: usize = 12;
    let line = &column.lines[index];
    if column.is_cell && !line.ends_sentence() {
        return true;
    }
    // The edge comes from nearby lines, since a quotation or an abstract is narrower than its column. Short lines, as
    // in a list of names, have no such edge and are never full.
    let neighbours = column.lines[around(index, NEARBY_LINES, column.lines.len())].iter();
    let alike = neighbours
        .filter(|other| other.has_size_of(line) && (other.left - line.left).abs() < 3.0 * line.size);
    let edge = alike.map(|other| other.right).fold(line.right, f32::max);
    let has_edge =
        edge - line.left >= (0.6 * (column.right - column.left)).clamp(8.0 * line.size, 22.0 * line.size);
    let next_word = column.lines.get(index + 1).and_then(|next| next.text.split(' ').next());
    let letters = next_word.map_or(LONG_WORD_LETTERS, |word| word.chars().count().min(2 * LONG_WORD_LETTERS));
    has_edge && edge - line.right < (0.55 * letters as f32 + 1.5) * line.size
}

/// Whether the line at `index` continues the block that began at `start`.
fn continues_block(column: &Column, start: usize, index: usize, body: BodyStyle) -> bool {
    let (lines, next) = (&column.lines[start..index], &column.lines[index]);
    let last = &lines[lines.len() - 1];
    let (step, is_full) = ((next.y - last.y) / last.size, is_full(column, index - 1));
    let runs_on =
        !last.ends_sentence() && (next.opens_in_lower_case() || is_full && last.text.ends_with(['-', ',']));
    // A line of code or of small capitals inside a paragraph is a little smaller.
    let is_in_paragraph = is_full
        && !last.ends_sentence()
        && (runs_on || lines.len() > 1)
        && step < PARAGRAPH_GAP * body.leading;
    let is_similar_size =
        last.has_size_of(next) || is_in_paragraph && (0.78..1.28).contains(&(next.size / last.size));
    let is_rest_of_title = last.size > 1.25 * body.size && next.opens_in_lower_case() && step < 2.0;

    if !is_similar_size
        || [last, next].iter().any(|line| is_row(line) || line.is_rule() || line.is_page_label())
        || next.opens_with_bullet()
    {
        false
    } else if is_rest_of_title {
        true
    } else if step > PARAGRAPH_GAP * leading(column, index, body) {
        // A tall formula or a larger word pushes two lines apart.
        runs_on && is_full && step < WIDEST_LEADING && (next.left - last.left).abs() < 4.0 * last.size
    } else if runs_on {
        let is_loosely_justified = is_full && (next.cells == 1 || next.words() <= 2);
        last.cells == 1 && next.cells == 1 || is_loosely_justified
    } else {
        looks_continuous(lines, next, is_full, body)
    }
}

/// Whether the layout shows that `next` continues the `lines` above it, where its words do not.
fn looks_continuous(lines: &[Line], next: &Line, last_is_full: bool, body: BodyStyle) -> bool {
    let (first, last) = (&lines[0], &lines[lines.len() - 1]);
    let is_bold = |line| body.is_bold(line);
    let is_bold_throughout = is_bold(first) && is_bold(last);
    let changes_weight =
        is_bold(last) != is_bold(next) && (last.ends_sentence() || !last_is_full || is_bold_throughout);
    let opens_note = next.opens_raised && last.ends_sentence();
    if changes_weight || opens_note || next.cells > 1 && !last_is_full {
        return false;
    }
    // The second line of an item hangs under its text, and that of a paragraph stands left of its indent.
    let shift = (next.left - last.left) / next.size;
    let is_indented = shift > INDENT && (lines.len() > 1 || !opens_item(last));
    let is_outdented = shift < -INDENT && lines.len() > 1;
    if last.ends_sentence() {
        return last_is_full && !is_indented && !is_outdented && !opens_item(next);
    }
    let is_centred = (last.left.midpoint(last.right) - next.left.midpoint(next.right)).abs()
        < last.size / 2.0
        && shift.abs() > 1.0;
    let is_title = is_centred && (is_bold(last) || last.size > 1.1 * body.size);
    let is_next_item = opens_item(next) && (is_outdented || opens_item(last));
    (last_is_full || is_title) && !is_next_item
}

/// The usual distance between lines here. A quotation may be set closer than the text, and an abstract wider.
fn leading(column: &Column, index: usize, body: BodyStyle) -> f32 {
    let size = column.lines[index].size;
    let pairs = column.lines[index.saturating_sub(3)..column.lines.len().min(index + 3)].windows(2);
    let within_sentences = pairs.filter(|pair| {
        pair.iter().all(|line| line.has_size_of(&column.lines[index]))
            && !pair[0].ends_sentence()
            && pair[0].words() >= 4
    });
    let steps: Vec<_> = within_sentences.map(|pair| (pair[1].y - pair[0].y) / size).collect();
    let are_enough = steps.len() >= 3;
    quantile(steps.into_iter(), 0.4).filter(|_| are_enough).unwrap_or(body.leading).clamp(1.1, WIDEST_LEADING)
}
