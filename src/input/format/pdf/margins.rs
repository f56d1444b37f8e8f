//! Running heads and feet, and the page numbers in them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{Line, commonest, rows};
use super::page::Page;
use crate::Language;
use crate::input::format::counter::Style;

/// They lie within this share of the page's height from its edge. Law reports leave wide margins.
const MARGIN: f32 = 0.25;
/// No text of the document's own lies within this share.
const OUTER_MARGIN: f32 = 0.07;
const MOST_ROWS: usize = 4;
/// A running head comes back within so many pages, since odd and even pages may each have their own.
const REACH: usize = 2;
/// In points.
const SAME_HEIGHT: f32 = 4.0;
const HIGHEST_ROMAN_PAGE: i64 = 60;

/// One of the rows nearest the top or the bottom of a page.
struct Row {
    pieces: Vec<Line>,
    y: f32,
    /// The gap to the next row inwards.
    gap: f32,
    /// Its letters, without the numbers that change from page to page.
    key: String,
    /// What might be the page's number, with its value less the page's place in the file.
    numbers: Vec<(String, i64)>,
}

pub(super) fn drop_running_lines(pages: &mut [Page]) {
    let sizes = pages.iter().flat_map(|page| &page.pieces).map(|piece| (piece.size, piece.text.len()));
    let body_size = commonest(sizes, 0.5).unwrap_or_default();
    let numerals: FxHashMap<_, _> =
        (1..=HIGHEST_ROMAN_PAGE).map(|value| (Style::LowerRoman.written(value), value)).collect();
    let edges: Vec<_> =
        pages.iter().zip(1..).map(|(page, place)| edge_rows(page, place, &numerals)).collect();
    for (index, page) in pages.iter_mut().enumerate() {
        let nearby =
            (index.saturating_sub(REACH)..edges.len().min(index + REACH + 1)).filter(|&other| other != index);
        let nearby: Vec<_> = nearby.flat_map(|other| edges[other].iter().flatten()).collect();
        let running =
            edges[index].iter().flat_map(|edge| running_rows(edge, &nearby, page.height, body_size));
        let running: Vec<_> = running.collect();
        // A court's stamp counts pages too, so a number that stands alone is preferred.
        let numbered = running.iter().filter_map(|row| Some((row.page_number(&nearby)?, row.key.len())));
        page.printed_number =
            numbered.min_by_key(|&(_, letters)| letters).map(|(number, _)| number.to_owned());
        let doomed: FxHashSet<_> =
            running.iter().flat_map(|row| &row.pieces).map(|piece| piece.drawn).collect();
        page.pieces.retain(|piece| !doomed.contains(&piece.drawn));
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
fn edge_rows(page: &Page, place: i64, numerals: &FxHashMap<String, i64>) -> [Vec<Row>; 2] {
    let all = rows(page.pieces.clone());
    let row = |index: usize, inner: Option<usize>| {
        let pieces = all[index].clone();
        let words: Vec<_> = pieces
            .iter()
            .flat_map(|piece| piece.text.split(|c: char| !c.is_alphanumeric()))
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
        let y = pieces[0].y;
        let gap = inner.and_then(|inner| all.get(inner)).map_or(f32::MAX, |inner| (inner[0].y - y).abs());
        Row { y, gap, key, numbers, pieces }
    };
    let top = (0..all.len()).map(|index| row(index, Some(index + 1)));
    let bottom = (0..all.len()).rev().map(|index| row(index, index.checked_sub(1)));
    [
        top.take(MOST_ROWS).take_while(|row| row.y < MARGIN * page.height).collect(),
        bottom.take(MOST_ROWS).take_while(|row| page.height - row.y < MARGIN * page.height).collect(),
    ]
}

/// Those that come back on other pages or hold the page's number, up to one that stands apart from the text.
fn running_rows<'r>(edge: &'r [Row], nearby: &[&Row], height: f32, body_size: f32) -> Vec<&'r Row> {
    let is_outermost = |row: &Row| row.y.min(height - row.y) < OUTER_MARGIN * height;
    let is_running = |row: &&Row| {
        let is_large = row.pieces.iter().any(|piece| piece.size > 1.25 * body_size);
        let is_sentence_case = |line: &Line| {
            3 * line.text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count()
                > 2 * line.words()
        };
        let is_prose = matches!(&*row.pieces, [line] if line.size >= 0.97 * body_size && line.words() > 6 && is_sentence_case(line));
        let is_footnote = row.pieces[0].opens_raised;
        let comes_back = nearby.iter().any(|other| {
            (other.is_level_with(row) || other.is_near(row) && !row.key.is_empty()) && other.is_worded_as(row)
        });
        (comes_back || row.page_number(nearby).is_some())
            && (is_outermost(row) || !(is_large || is_prose || is_footnote))
    };
    // A page's own first line may stand above its running head, as a filing stamp does on one page alone.
    let mut running: Vec<_> =
        edge.iter().skip_while(|row| is_outermost(row) && !is_running(row)).take_while(is_running).collect();
    let stands_apart = |row: &&Row| row.gap > 1.45 * row.pieces[0].size.min(body_size);
    running.truncate(running.iter().rposition(stands_apart).map_or(0, |last| last + 1));
    running
}

impl Row {
    fn is_level_with(&self, other: &Self) -> bool {
        (self.y - other.y).abs() < SAME_HEIGHT
    }

    /// TeX lets a full page push its head about.
    fn is_near(&self, other: &Self) -> bool {
        (self.y - other.y).abs() < 3.0 * SAME_HEIGHT
    }

    /// The same words, and no more than the page's number changed. Rows of a table differ in all their numbers.
    fn is_worded_as(&self, other: &Self) -> bool {
        let changed = self
            .numbers
            .iter()
            .zip(&other.numbers)
            .filter(|(own, other)| own.0 != other.0 && own.1 != other.1);
        let has_letters = !self.key.is_empty();
        self.key == other.key
            && self.numbers.len() == other.numbers.len()
            && changed.count() <= usize::from(has_letters && self.key.len() > 20)
    }

    /// A number that rises with the pages, or one that stands alone.
    fn page_number(&self, nearby: &[&Self]) -> Option<&str> {
        let is_label =
            self.key.is_empty() || Language::TUNED.iter().any(|language| language.is_page_label(&self.key));
        let is_alone = is_label
            && self.pieces.len() <= 3
            && (self.numbers.len() == 1 || self.numbers.len() == 2 && self.pieces.len() == 1);
        let rises = |(number, offset): &&(String, i64)| {
            let is_set_off = self.pieces.iter().any(|piece| piece.text == *number);
            let agrees = |other: &&&Self| {
                other.is_level_with(self) && other.numbers.iter().any(|(_, own)| own == offset)
            };
            nearby
                .iter()
                .filter(agrees)
                .any(|other| is_set_off || other.key == self.key || nearby.iter().filter(agrees).count() >= 2)
        };
        let is_bare = |_: &&(String, i64)| is_alone && !self.pieces[0].text.ends_with(['.', ')']);
        self.numbers.iter().find(rises).or(self.numbers.first().filter(is_bare)).map(|(number, _)| &**number)
    }
}
