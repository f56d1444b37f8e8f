//! The lines of a page: their reading order, and those that only run along its edge.

use rustc_hash::FxHashMap;

use crate::Language;

/// Headers and footers lie within this share of the page's height from its edge.
const MARGIN: f64 = 0.14;

pub(super) struct Page {
    pub height: f64,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub text: String,
    pub left: f64,
    pub right: f64,
    /// The baseline, down from the top of the page.
    pub y: f64,
    pub size: f64,
    /// How many widely spaced pieces it was joined from.
    pub cells: usize,
    /// 0 across the page, else 1 or 2.
    pub column: usize,
}

impl Page {
    /// Keeps the order in which the lines were drawn, unless the page has two columns: some writers
    /// draw those row by row.
    pub fn put_in_reading_order(&mut self) {
        if let Some(gutter) = self.gutter() {
            self.lines.sort_by(|a, b| a.y.total_cmp(&b.y));
            for line in &mut self.lines {
                line.column = if line.right <= gutter { 1 } else { 2 * usize::from(line.left >= gutter) };
            }
            for band in self.lines.chunk_by_mut(|a, b| (a.column == 0) == (b.column == 0)) {
                band.sort_by_key(|line| line.column);
            }
        }
        self.lines.dedup_by(|piece, line| {
            let is_same_line = piece.column == line.column
                && (piece.y - line.y).abs() < 0.5 * line.size
                && piece.left >= line.right;
            if is_same_line {
                // The wide gaps of a justified line are no cells.
                line.cells += usize::from(piece.left - line.right > 2.5 * line.size);
                line.text = format!("{} {}", line.text, piece.text);
                line.right = piece.right;
            }
            is_same_line
        });
    }

    /// The start of a right-hand column of prose that has another to its left.
    fn gutter(&self) -> Option<f64> {
        let left = self.lines.iter().map(|line| line.left).reduce(f64::min)?;
        let width = self.lines.iter().map(|line| line.right).reduce(f64::max)? - left;
        let wide =
            || self.lines.iter().filter(|line| (0.33..0.52).contains(&((line.right - line.left) / width)));
        let on_the_right = || wide().filter(|line| line.left > left + 0.47 * width);
        let gutter = on_the_right().map(|line| line.left).reduce(f64::min)? - 1.0;
        let on_the_left = wide().filter(|line| line.right <= gutter).count();
        (on_the_left >= 3 && on_the_right().count() >= 2).then_some(gutter)
    }

    /// The lines in the top and bottom margins that stand apart from the text between them.
    fn edge_lines(&self) -> Vec<usize> {
        let mut downwards: Vec<_> = (0..self.lines.len()).collect();
        downwards.sort_by(|&a, &b| self.lines[a].y.total_cmp(&self.lines[b].y));
        let upwards: Vec<_> = downwards.iter().rev().copied().collect();
        let mut edge = Vec::new();
        for order in [downwards, upwards] {
            let line = |rank: usize| order.get(rank).map(|&index| &self.lines[index]);
            let is_in_margin = |rank: &usize| {
                line(*rank).is_some_and(|line| line.y.min(self.height - line.y) < MARGIN * self.height)
            };
            let stands_apart = |rank: &usize| {
                line(*rank).zip(line(rank + 1)).is_none_or(|(a, b)| (a.y - b.y).abs() > 1.5 * a.size)
            };
            if let Some(last) = (0..4).take_while(is_in_margin).filter(stands_apart).last() {
                edge.extend(&order[..=last]);
            }
        }
        edge
    }
}

/// Drops page numbers, and the edge lines that come back at the same height on other pages.
pub(super) fn drop_running_lines(pages: &mut [Page]) {
    let key = |line: &Line| {
        (
            line.text.chars().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase(),
            line.y.round() as i64,
        )
    };
    let edges: Vec<_> = pages.iter().map(Page::edge_lines).collect();
    let mut counts = FxHashMap::<_, usize>::default();
    for (page, edge) in pages.iter().zip(&edges) {
        edge.iter().for_each(|&index| *counts.entry(key(&page.lines[index])).or_default() += 1);
    }
    // Odd and even pages may each have their own.
    let often = (pages.len() / 4).clamp(2, 5);
    for (page, edge) in pages.iter_mut().zip(edges) {
        let is_running = |line: &Line| {
            let key = key(line);
            // The document's language is not known yet.
            let is_page_number =
                key.0.is_empty() || Language::ALL.iter().any(|language| language.is_page_label(&key.0));
            counts[&key] >= often || is_page_number
        };
        let lines = std::mem::take(&mut page.lines).into_iter().enumerate();
        page.lines = lines
            .filter(|(index, line)| !(edge.contains(index) && is_running(line)))
            .map(|(_, line)| line)
            .collect();
    }
}
