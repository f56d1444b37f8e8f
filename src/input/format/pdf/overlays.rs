//! Removes what is laid over a page and is no part of its text: second copies, stamps and line numbers.

use rustc_hash::FxHashMap;

use super::line::{Line, commonest, quantile};

/// A stamp is at least this many times the size of the text that it covers.
const STAMP_SIZE: f32 = 1.7;
/// At most this many stamps, or columns of numbers, are tried on a page.
const MOST_TRIED: usize = 100;
/// Fewer numbers in a column may be a list.
const FEWEST_LINE_NUMBERS: usize = 4;
/// A column of this many numbers is line numbers whatever stands beside it, as on pleading paper.
const MANY_NUMBERS: usize = 20;

pub(super) fn remove(runs: &mut Vec<Line>) {
    remove_copies(runs);
    let Some(size) = commonest(runs.iter().map(|run| (run.size, run.text.len())), 0.5) else {
        return;
    };
    remove_stamps(runs, size);
    remove_line_numbers(runs, size);
}

/// Removes the second copy of text that is drawn twice for a shadow, an outline or a bold look.
fn remove_copies(runs: &mut Vec<Line>) {
    let mut places = FxHashMap::<String, (f32, f32)>::default();
    runs.retain(|run| {
        let earlier = places.insert(run.text.clone(), (run.left, run.y));
        earlier.is_none_or(|(left, y)| (left - run.left).abs() + (y - run.y).abs() > 0.2 * run.size)
    });
}

fn remove_stamps(runs: &mut Vec<Line>, size: f32) {
    let covers = |stamp: &Line, text: &Line| {
        let shared_width = stamp.right.min(text.right) - stamp.left.max(text.left);
        let is_under = (stamp.y - 0.6 * stamp.size..stamp.y + 0.3 * text.size).contains(&text.y);
        stamp.size >= STAMP_SIZE * text.size && text.words() >= 3 && is_under && shared_width > stamp.size
    };
    let large = runs.iter().filter(|run| run.size >= STAMP_SIZE * size).take(MOST_TRIED);
    let stamps: Vec<_> =
        large.filter(|stamp| runs.iter().any(|text| covers(stamp, text))).map(|stamp| stamp.drawn).collect();
    runs.retain(|run| !stamps.contains(&run.drawn));
}

/// Line numbers stand in a column of their own, and rise with the lines by one, five or ten. Paragraph numbers stand in
/// a column too, but have many lines between them.
fn remove_line_numbers(runs: &mut Vec<Line>, size: f32) {
    let is_number = |run: &&Line| run.text.len() <= 5 && run.text.bytes().all(|byte| byte.is_ascii_digit());
    let mut numbers: Vec<_> = runs.iter().filter(is_number).collect();
    numbers.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut removed = Vec::new();
    for column in numbers
        .chunk_by_mut(|a, b| b.left < a.right)
        .filter(|column| column.len() >= FEWEST_LINE_NUMBERS)
        .take(MOST_TRIED)
    {
        column.sort_by(|a, b| a.y.total_cmp(&b.y));
        if counts_lines(column, runs, size) {
            removed.extend(column.iter().map(|number| number.drawn));
        }
    }
    removed.sort_unstable();
    runs.retain(|run| removed.binary_search(&run.drawn).is_err());
}

fn counts_lines(column: &[&Line], runs: &[Line], size: f32) -> bool {
    /// The greatest distance between numbered lines: double spacing, with a little to spare.
    const WIDEST_LEADING: f32 = 2.6;
    let value = |number: &Line| number.text.parse::<f32>().unwrap_or_default();
    let steps = || column.windows(2).map(|pair| (value(pair[1]) - value(pair[0]), pair[1].y - pair[0].y));
    let step = quantile(steps().map(|(step, _)| step), 0.5).unwrap_or_default();
    let is_regular = [1.0, 5.0, 10.0].contains(&step)
        && 4 * steps().filter(|&(rise, _)| rise == step).count() >= 3 * (column.len() - 1);
    let leading = quantile(steps().map(|(_, distance)| distance / step), 0.75).unwrap_or_default();

    let (first, last) = (column[0], column[column.len() - 1]);
    let alongside = || {
        runs.iter().filter(|run| {
            (first.y - size..last.y + size).contains(&run.y) && run.text.contains(char::is_alphabetic)
        })
    };
    let crosses = |run: &&Line| run.left < last.right && run.right > last.left;
    let is_in_margin = 10 * alongside().filter(crosses).count() <= column.len();
    // The rows of a table and the pages of a table of contents may count up too.
    let is_beside_prose =
        2 * alongside().filter(|run| run.words() >= 5 && !run.text.ends_with(". .")).count()
            >= alongside().count();
    // A few numbered paragraphs of a line or two each are recognised by their full stops.
    let stops = alongside().filter(|run| run.ends_sentence()).count();
    let are_paragraphs = column.len() < MANY_NUMBERS / 2
        && step == 1.0
        && 4 * stops > 3 * column.len()
        && alongside().count() > column.len();
    is_regular
        && leading <= WIDEST_LEADING * size
        && is_in_margin
        && (is_beside_prose || column.len() >= MANY_NUMBERS)
        && !are_paragraphs
}
