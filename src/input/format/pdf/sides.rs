//! Clears the margins to the left and right of the text, where some journals put their running heads and some statutes
//! their notes.

use super::blocks::SMALLER;
use super::line::{Line, around, quantile};
use super::page::Page;
use crate::text::is_marker;

/// A line at least this wide shows where the body text stands.
const NARROWEST_TEXT: f32 = 15.0;
/// A page needs this many such lines for its margins to be known.
const FEWEST_LINES: usize = 8;
/// A running head comes back at least twice within this many pages before and after.
const NEARBY_PAGES: usize = 4;
/// More runs than this beside the text are a table or a list.
const MOST_RUNS: usize = 80;

pub(super) fn clear(pages: &mut [Page]) {
    let sides: Vec<_> = pages.iter().map(beside_text).collect();
    for (index, page) in pages.iter_mut().enumerate() {
        let (runs, text_size) = &sides[index];
        let mut notes = Vec::new();
        for run in runs {
            let number_on = |page: usize, run: &Line| Some(run.text.parse::<i64>().ok()? - page as i64);
            let is_same = |other_page: usize, other: &Line| match number_on(index, run) {
                Some(offset) => number_on(other_page, other) == Some(offset),
                None => other.text == run.text,
            };
            let nearby = around(index, NEARBY_PAGES, sides.len()).filter(|&other| other != index);
            let returns = nearby.filter(|&page| {
                sides[page].0.iter().any(|other| (other.y - run.y).abs() < 2.0 && is_same(page, other))
            });
            // A speaker's name also comes back on other pages, but it repeats on its own page too.
            let is_unique =
                runs.iter().filter(|other| other.text == run.text).count() == 1 && !run.text.ends_with(':');
            let is_running = is_unique && returns.count() >= 2;
            let is_note = run.size <= SMALLER * text_size && run.text.contains(char::is_alphabetic);
            if is_running && number_on(index, run).is_some() {
                page.printed_number.get_or_insert_with(|| run.text.clone());
            }
            if is_running || is_note {
                page.runs.retain(|other| other.drawn != run.drawn);
                notes.extend((!is_running).then(|| run.clone()));
            }
        }
        page.asides.extend((!notes.is_empty()).then_some(notes));
    }
}

/// The runs that lie wholly to one side of the page's long lines, and the size of those lines.
fn beside_text(page: &Page) -> (Vec<Line>, f32) {
    let text: Vec<_> = page.runs.iter().filter(|run| run.width() >= NARROWEST_TEXT * run.size).collect();
    let at = |measure: fn(&Line) -> f32, share| {
        quantile(text.iter().map(|line| measure(line)), share).unwrap_or_default()
    };
    let (left, right, size) =
        (at(|line| line.left, 0.05), at(|line| line.right, 0.95), at(|line| line.size, 0.5));
    let is_beside = |run: &&Line| {
        (run.right < left - 0.5 * size || run.left > right + 0.5 * size) && !is_marker(&run.text)
    };
    let runs: Vec<_> = page.runs.iter().filter(is_beside).cloned().collect();
    let has_margins = text.len() >= FEWEST_LINES && runs.len() <= MOST_RUNS.min(text.len());
    (if has_margins { runs } else { Vec::new() }, size)
}
