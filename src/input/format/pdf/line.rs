//! Text on one baseline: a text run as it was drawn, or a whole line of a column.

use std::collections::BTreeMap;

use crate::text::{TERMINALS, is_unspaced};

/// A gap this wide separates two words.
pub(super) const WORD_GAP: f32 = 0.13;

/// A line of prose is at least this wide. Cells of data are narrower.
const NARROWEST_PROSE: f32 = 8.0;
/// A line of prose has at least this many words.
const FEWEST_WORDS: usize = 3;
/// Bold strokes are at least this many times as thick as those of plain type.
pub(super) const BOLD: f32 = 1.22;
/// The most words in a run-in heading, which is a bold heading on the first line of its paragraph.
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
    /// Its index in the order of drawing, which also identifies it on its page.
    pub drawn: usize,
    /// It opens with raised type, as a footnote does.
    pub opens_raised: bool,
    /// The length in bytes of any run-in heading that opens it, as in `Methods: We asked…`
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

    /// Whether it is a horizontal rule that was typed with dashes.
    pub fn is_rule(&self) -> bool {
        self.text.len() > 6 && self.text.chars().all(|c| "—_–-".contains(c))
    }

    /// Whether it is a label such as `Page 42`, which a transcript has between the pages that it prints four to a
    /// sheet.
    pub fn is_page_label(&self) -> bool {
        let (word, number) = self.text.split_once(' ').unwrap_or_default();
        word == "Page" && number.parse::<u32>().is_ok()
    }

    pub fn opens_with_bullet(&self) -> bool {
        self.text.starts_with(is_bullet)
    }
}

pub(super) fn is_prose(run: &Line) -> bool {
    run.width() >= NARROWEST_PROSE * run.size && run.words() >= FEWEST_WORDS
}

pub(super) fn same_size(a: f32, b: f32) -> bool {
    (a - b).abs() <= 0.06 * a.max(b)
}

pub(super) fn is_bullet(c: char) -> bool {
    "•◦▪‣●■○►▶➢".contains(c) || ('\u{e000}'..='\u{f8ff}').contains(&c)
}

/// Groups the runs that share a baseline. Rows go from the top down, and the runs in each from the left.
pub(super) fn rows(mut runs: Vec<Line>) -> Vec<Vec<Line>> {
    runs.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut rows: Vec<Vec<Line>> = Vec::new();
    // The index of the widest run in the last row.
    let mut widest = 0;
    for run in runs {
        let overlaps = |other: &Line| other.right.min(run.right) - other.left.max(run.left) > 2.0 * run.size;
        let has_room = |row: &&mut Vec<Line>| {
            let Line { y, size, .. } = row[widest];
            let is_level = run.y - y < 0.5 * size.max(run.size).min(1.6 * size.min(run.size));
            is_level && !row.iter().rev().take(20).any(overlaps)
        };
        if let Some(row) = rows.last_mut().filter(has_room) {
            widest = if run.width() > row[widest].width() { row.len() } else { widest };
            row.push(run);
        } else {
            widest = 0;
            rows.push(vec![run]);
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.left.total_cmp(&b.left)));
    rows
}

/// The indices below `length` that are within `reach` of `index`.
pub(super) fn around(index: usize, reach: usize, length: usize) -> std::ops::Range<usize> {
    index.saturating_sub(reach)..length.min(index + reach + 1)
}

/// The value with the most weight, to the nearest `step`.
pub(super) fn commonest(values: impl Iterator<Item = (f32, usize)>, step: f32) -> Option<f32> {
    let mut weights = BTreeMap::<i64, usize>::new();
    values.for_each(|(value, weight)| *weights.entry((value / step).round() as i64).or_default() += weight);
    weights.into_iter().max_by_key(|&(_, weight)| weight).map(|(steps, _)| steps as f32 * step)
}

/// The value that this share of the values are below, or `None` if there are none.
pub(super) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    let rank = ((values.len().checked_sub(1)? as f32) * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
