//! Removes running heads and feet, and takes the page numbers from them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{Line, around, commonest, rows};
use super::page::Page;
use crate::Language;
use crate::input::format::counter::Style;

/// Running heads lie within this share of the page's height from its edge. Law reports leave wide margins.
const MARGIN: f32 = 0.25;
/// No body text lies within this share of the page's height from its edge.
const OUTER_MARGIN: f32 = 0.07;
/// Only this many rows at each edge of a page are considered.
const MOST_ROWS: usize = 4;
/// A running head is looked for on this many pages before and after, since odd and even pages may each have their own.
const NEARBY_PAGES: usize = 2;
/// Rows on two pages are level if their heights differ by fewer points than this.
const SAME_HEIGHT: f32 = 4.0;
/// A Roman numeral above this is not taken for a page number.
const HIGHEST_ROMAN_PAGE: i64 = 60;

/// One of the rows nearest the top or the bottom of a page.
struct EdgeRow {
    runs: Vec<Line>,
    y: f32,
    /// The gap to the next row inwards.
    gap: f32,
    /// Its letters, without the numbers that change from page to page.
    key: String,
    /// Each word that might be the page's number, with its value minus the page's position in the file. That offset is
    /// the same on consecutive pages.
    numbers: Vec<(String, i64)>,
}

pub(super) fn drop_running_lines(pages: &mut [Page]) {
    let sizes = pages.iter().flat_map(|page| &page.runs).map(|run| (run.size, run.text.len()));
    let body_size = commonest(sizes, 0.5).unwrap_or_default();
    let numerals: FxHashMap<_, _> =
        (1..=HIGHEST_ROMAN_PAGE).map(|value| (Style::LowerRoman.written(value), value)).collect();
    let edges: Vec<_> =
        pages.iter().zip(1..).map(|(page, place)| edge_rows(page, place, &numerals)).collect();
    for (index, page) in pages.iter_mut().enumerate() {
        let nearby = around(index, NEARBY_PAGES, edges.len()).filter(|&other| other != index);
        let nearby: Vec<_> = nearby.flat_map(|other| edges[other].iter().flatten()).collect();
        let running =
            edges[index].iter().flat_map(|edge| running_rows(edge, &nearby, page.height, body_size));
        let running: Vec<_> = running.collect();
        // A court's stamp counts pages too, so a number that stands alone is preferred.
        let numbered = running.iter().filter_map(|row| Some((row.page_number(&nearby)?, row.key.len())));
        page.printed_number =
            numbered.min_by_key(|&(_, letters)| letters).map(|(number, _)| number.to_owned());
        let removed: FxHashSet<_> = running.iter().flat_map(|row| &row.runs).map(|run| run.drawn).collect();
        page.runs.retain(|run| !removed.contains(&run.drawn));
    }
}

/// The first page of an article or a chapter often shows no number.
pub(super) fn number_first_pages(pages: &mut [Page]) {
    for index in 1..pages.len() {
        let next = pages[index].printed_number.as_deref().and_then(|number| number.parse::<u32>().ok());
        if pages[index - 1].printed_number.is_none() {
            pages[index - 1].printed_number =
                next.filter(|&next| next > 1).map(|next| (next - 1).to_string());
        }
    }
}

/// The rows at the top and at the bottom, each from the edge inwards.
fn edge_rows(page: &Page, place: i64, numerals: &FxHashMap<String, i64>) -> [Vec<EdgeRow>; 2] {
    let all = rows(page.runs.clone());
    let row = |index: usize, inner: Option<usize>| {
        let runs = all[index].clone();
        let words: Vec<_> = runs
            .iter()
            .flat_map(|run| run.text.split(|c: char| !c.is_alphanumeric()))
            .filter(|word| !word.is_empty())
            .collect();
        let value = |word: &str| {
            word.parse::<u32>().ok().map(i64::from).or_else(|| numerals.get(&word.to_lowercase()).copied())
        };
        let numbers = words
            .iter()
            .filter(|word| !word.starts_with('0'))
            .filter_map(|&word| Some((word.to_owned(), value(word)? - place)))
            .collect();
        let letters = words.iter().filter(|word| value(word).is_none()).flat_map(|word| word.chars());
        let key = letters.filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
        let y = runs[0].y;
        let gap = inner.and_then(|inner| all.get(inner)).map_or(f32::MAX, |inner| (inner[0].y - y).abs());
        EdgeRow { y, gap, key, numbers, runs }
    };
    let top = (0..all.len()).map(|index| row(index, Some(index + 1)));
    let bottom = (0..all.len()).rev().map(|index| row(index, index.checked_sub(1)));
    [
        top.take(MOST_ROWS).take_while(|row| row.y < MARGIN * page.height).collect(),
        bottom.take(MOST_ROWS).take_while(|row| page.height - row.y < MARGIN * page.height).collect(),
    ]
}

/// The rows at one edge that repeat on nearby pages or hold the page's number. The innermost must stand apart from the
/// text.
fn running_rows<'r>(
    edge: &'r [EdgeRow],
    nearby: &[&EdgeRow],
    height: f32,
    body_size: f32,
) -> Vec<&'r EdgeRow> {
    let is_outermost = |row: &EdgeRow| row.y.min(height - row.y) < OUTER_MARGIN * height;
    let is_running = |row: &&EdgeRow| {
        let is_large = row.runs.iter().any(|run| run.size > 1.25 * body_size);
        let is_sentence_case = |line: &Line| {
            3 * line.text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count()
                > 2 * line.words()
        };
        let is_prose = matches!(&*row.runs, [line] if line.size >= 0.97 * body_size && line.words() > 6 && is_sentence_case(line));
        let is_footnote = row.runs[0].opens_raised;
        let comes_back = nearby.iter().any(|other| {
            (other.is_level_with(row) || other.is_near(row) && !row.key.is_empty()) && other.is_worded_as(row)
        });
        (comes_back || row.page_number(nearby).is_some())
            && (is_outermost(row) || !(is_large || is_prose || is_footnote))
    };
    // A line that is on one page alone, such as a filing stamp, may stand above the running head.
    let mut running: Vec<_> =
        edge.iter().skip_while(|row| is_outermost(row) && !is_running(row)).take_while(is_running).collect();
    let stands_apart = |row: &&EdgeRow| row.gap > 1.45 * row.runs[0].size.min(body_size);
    running.truncate(running.iter().rposition(stands_apart).map_or(0, |last| last + 1));
    running
}

impl EdgeRow {
    fn is_level_with(&self, other: &Self) -> bool {
        (self.y - other.y).abs() < SAME_HEIGHT
    }

    /// A looser test than `is_level_with`, since TeX lets a full page push its running head about.
    fn is_near(&self, other: &Self) -> bool {
        (self.y - other.y).abs() < 3.0 * SAME_HEIGHT
    }

    /// Whether two rows have the same words, and differ in little but the page's number. The rows of a table differ in
    /// all their numbers.
    fn is_worded_as(&self, other: &Self) -> bool {
        let changed = self
            .numbers
            .iter()
            .zip(&other.numbers)
            .filter(|(this, other)| this.0 != other.0 && this.1 != other.1);
        let has_letters = !self.key.is_empty();
        self.key == other.key
            && self.numbers.len() == other.numbers.len()
            && changed.count() <= usize::from(has_letters && self.key.len() > 20)
    }

    /// The page's number, if this row has one that rises with the pages or that stands alone.
    fn page_number(&self, nearby: &[&Self]) -> Option<&str> {
        let is_label =
            self.key.is_empty() || Language::TUNED.iter().any(|language| language.is_page_label(&self.key));
        let is_alone = is_label
            && self.runs.len() <= 3
            && (self.numbers.len() == 1 || self.numbers.len() == 2 && self.runs.len() == 1);
        let rises = |(number, offset): &&(String, i64)| {
            let is_set_off = self.runs.iter().any(|run| run.text == *number);
            let agrees = |other: &&&Self| {
                other.is_level_with(self)
                    && other.numbers.iter().any(|(_, other_offset)| other_offset == offset)
            };
            nearby
                .iter()
                .filter(agrees)
                .any(|other| is_set_off || other.key == self.key || nearby.iter().filter(agrees).count() >= 2)
        };
        let is_bare = |_: &&(String, i64)| is_alone && !self.runs[0].text.ends_with(['.', ')']);
        self.numbers.iter().find(rises).or(self.numbers.first().filter(is_bare)).map(|(number, _)| &**number)
    }
}
