//! Text on one baseline: a piece as it was drawn, or a whole line of a column.

use std::collections::BTreeMap;

use crate::text::{TERMINALS, is_unspaced};

/// The gap that parts two words.
pub(super) const WORD_GAP: f32 = 0.13;

/// A line of a column of prose has at least this width and this many words. Cells of data have less.
const NARROWEST_PROSE: f32 = 8.0;
const FEWEST_WORDS: usize = 3;
/// Bold strokes are at least this many times as thick as those of plain type.
pub(super) const BOLD: f32 = 1.22;
/// In words.
pub(super) const LONGEST_RUN_IN: usize = 8;

#[derive(Clone)]
pub(super) struct Line {
    pub text: String,
    pub left: f32,
    pub right: f32,
    /// The baseline, down from the top of the page.
    pub y: f32,
    pub size: f32,
    /// The thickness of strokes that three quarters of its letters reach; 0 if that is not known.
    pub weight: f32,
    /// Its place in the order of drawing.
    pub drawn: usize,
    /// It opens with raised type, as a footnote does.
    pub opens_raised: bool,
    /// The bytes of any bold heading that opens it, as in `Methods: We asked…`
    pub run_in: usize,
    /// How many widely spaced parts it has.
    pub cells: usize,
}

impl Line {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn words(&self) -> usize {
        // Chinese and Japanese have no spaces, and about two characters to a word.
        self.text.split([' ', '\t']).count().max(self.text.chars().filter(|&c| is_unspaced(c)).count() / 2)
    }

    pub fn has_size_of(&self, other: &Self) -> bool {
        same_size(self.size, other.size)
    }

    pub fn ends_sentence(&self) -> bool {
        let is_tail = |c: char| "\"'”’»)] \u{a0}\u{202f}⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c);
        self.text.trim_end_matches(is_tail).ends_with(|c| TERMINALS.contains(&c) || ":;".contains(c))
    }

    pub fn opens_in_lower_case(&self) -> bool {
        self.text.starts_with(char::is_lowercase) && crate::text::without_marker(&self.text) == self.text
    }

    /// A rule that is typed with dashes.
    pub fn is_rule(&self) -> bool {
        self.text.len() > 6 && self.text.chars().all(|c| "—_–-".contains(c))
    }

    /// `Page 42`, as a transcript has between the pages that it prints four to a sheet.
    pub fn is_page_label(&self) -> bool {
        let (word, number) = self.text.split_once(' ').unwrap_or_default();
        word == "Page" && number.parse::<u32>().is_ok()
    }

    pub fn opens_with_bullet(&self) -> bool {
        self.text.starts_with(is_bullet)
    }
}

pub(super) fn is_prose(piece: &Line) -> bool {
    piece.width() >= NARROWEST_PROSE * piece.size && piece.words() >= FEWEST_WORDS
}

pub(super) fn same_size(a: f32, b: f32) -> bool {
    (a - b).abs() <= 0.06 * a.max(b)
}

pub(super) fn is_bullet(c: char) -> bool {
    "•◦▪‣●■○►▶➢".contains(c) || ('\u{e000}'..='\u{f8ff}').contains(&c)
}

/// The lines that share a baseline, from the top row down and each row from the left.
pub(super) fn rows(mut pieces: Vec<Line>) -> Vec<Vec<Line>> {
    pieces.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut rows: Vec<Vec<Line>> = Vec::new();
    // The baseline and size of the widest piece in the last row, and that width.
    let mut main = (0.0, 0.0, 0.0);
    for piece in pieces {
        let (y, size, width): (f32, f32, f32) = main;
        let own = (piece.y, piece.size, piece.width());
        let overlaps =
            |other: &Line| other.right.min(piece.right) - other.left.max(piece.left) > 2.0 * piece.size;
        match rows.last_mut() {
            Some(row)
                if piece.y - y < 0.5 * size.max(piece.size).min(1.6 * size.min(piece.size))
                    && !row.iter().rev().take(20).any(overlaps) =>
            {
                main = if piece.width() > width { own } else { main };
                row.push(piece);
            }
            _ => {
                main = own;
                rows.push(vec![piece]);
            }
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.left.total_cmp(&b.left)));
    rows
}

/// The value with the most weight, to the nearest `step`.
pub(super) fn commonest(values: impl Iterator<Item = (f32, usize)>, step: f32) -> Option<f32> {
    let mut weights = BTreeMap::<i64, usize>::new();
    values.for_each(|(value, weight)| *weights.entry((value / step).round() as i64).or_default() += weight);
    weights.into_iter().max_by_key(|&(_, weight)| weight).map(|(steps, _)| steps as f32 * step)
}

/// The value that this share of the others are below.
pub(super) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    let rank = ((values.len().checked_sub(1)? as f32) * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
