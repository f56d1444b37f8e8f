//! Finds the order in which a page is read. The page is cut along its best gutter, and each part is cut again.

use std::collections::BTreeMap;

use super::cells::{self, Part};
use super::line::{Line, is_prose, quantile, rows};
use super::page::Page;
use super::{direction, row};
use crate::text::is_marker;

/// A narrower gap is not the gutter between two columns.
const NARROWEST_GUTTER: f32 = 0.6;
/// Only this many gutters are tried, which keeps the search short on a page of scattered labels.
const MOST_GUTTERS_TRIED: usize = 10;
/// A part of a page is cut at most this many times, for the same reason.
const MOST_CUTS: usize = 8;

/// Lines that are read from top to bottom.
pub(super) struct Column {
    pub lines: Vec<Line>,
    pub left: f32,
    pub right: f32,
    pub is_aside: bool,
    /// Whether it is one cell of a table.
    pub is_cell: bool,
}

pub(super) fn in_reading_order(page: &mut Page) -> Vec<Column> {
    let mut columns = Vec::new();
    cut(std::mem::take(&mut page.runs), 0, &mut columns);
    columns.extend(page.asides.drain(..).map(|runs| Column { is_aside: true, ..Column::of(runs) }));
    columns
}

fn cut(mut runs: Vec<Line>, depth: usize, columns: &mut Vec<Column>) {
    runs.sort_by(|a, b| a.y.total_cmp(&b.y));
    match best_gutter(&runs).filter(|_| depth < MOST_CUTS) {
        Some(Gutter { x, band, .. }) => {
            let below = runs.split_off(band.end);
            let (left, right): (Vec<_>, Vec<_>) =
                runs.split_off(band.start).into_iter().partition(|run| run.left < x);
            let is_right_to_left =
                2 * right.iter().filter(|run| direction::is_right_to_left(&run.text)).count() > right.len();
            let sides = if is_right_to_left { [right, left] } else { [left, right] };
            [runs].into_iter().chain(sides).chain([below]).for_each(|part| cut(part, depth + 1, columns));
        }
        None => columns.extend(cells::parts(runs).into_iter().filter_map(|part| match part {
            Part::Text(runs) => (!runs.is_empty()).then(|| Column::of(runs)),
            Part::Cell(runs) => Some(Column { is_cell: true, ..Column::of(runs) }),
        })),
    }
}

struct Gutter {
    x: f32,
    /// The indices of the runs on its two sides, which are sorted from the top down.
    band: std::ops::Range<usize>,
    /// The number of lines of prose on its two sides.
    strength: usize,
}

fn best_gutter(runs: &[Line]) -> Option<Gutter> {
    // A column's lines start at one edge, to within a point or two.
    let mut edges = BTreeMap::<i32, (usize, f32)>::new();
    for run in runs.iter().filter(|run| is_prose(run)) {
        let (count, x) = edges.entry((run.left / 2.0) as i32).or_insert((0, f32::MAX));
        (*count, *x) = (*count + 1, x.min(run.left - 0.4 * run.size));
    }
    let first_end = runs.iter().filter(|run| is_prose(run)).map(|run| run.right).reduce(f32::min)?;
    let mut edges: Vec<_> = edges.into_values().filter(|&(_, x)| x > first_end).collect();
    edges.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let tried = edges.into_iter().take(MOST_GUTTERS_TRIED).flat_map(|(_, x)| [x, past_markers(runs, x)]);
    let gutters =
        tried.flat_map(|x| bands(runs, x).into_iter().filter_map(move |band| Gutter::judged(runs, x, band)));
    // On a tie the leftmost gutter wins, which leaves hanging numbers with their own column.
    gutters.max_by(|a, b| a.strength.cmp(&b.strength).then(b.x.total_cmp(&a.x)))
}

/// Moves `x` to the left of any bullets and numbers that hang before the edge there.
fn past_markers(runs: &[Line], x: f32) -> f32 {
    let hangs = |run: &&Line| {
        run.left < x
            && x - run.left < 3.0 * run.size
            && (is_marker(&run.text) || is_prose(run) && run.right > x)
    };
    runs.iter().filter(hangs).map(|run| run.left - 0.4 * run.size).fold(x, f32::min)
}

/// The horizontal bands of the page in which no run crosses `x`, as ranges of runs.
fn bands(runs: &[Line], x: f32) -> Vec<std::ops::Range<usize>> {
    let mut is_blocked = vec![false; runs.len()];
    for crossing in runs.iter().filter(|run| run.left < x && run.right > x) {
        let place = |y: f32| runs.partition_point(|run| run.y < y);
        is_blocked[place(crossing.y - 0.4 * crossing.size)..place(crossing.y + 0.4 * crossing.size)]
            .iter_mut()
            .take(50)
            .for_each(|is| *is = true);
    }
    let (mut bands, mut start) = (Vec::new(), 0);
    for group in is_blocked.chunk_by(|a, b| a == b) {
        if !group[0] {
            let ends = column_set_ends(&runs[start..start + group.len()], x);
            bands.extend([0].iter().chain(&ends).zip(&ends).map(|(first, end)| start + first..start + end));
        }
        start += group.len();
    }
    bands
}

/// The index at which each set of columns in a band ends. One set may stand over another, as authors' names stand over
/// an abstract. That shows as a gap across the whole width, with everything above it drawn before or after everything
/// below.
fn column_set_ends(band: &[Line], x: f32) -> Vec<usize> {
    let running = |runs: &mut dyn Iterator<Item = &Line>| {
        let span = |span: &mut (usize, usize), run: &Line| {
            *span = (span.0.min(run.drawn), span.1.max(run.drawn));
            Some(*span)
        };
        runs.scan((usize::MAX, 0), span).collect::<Vec<_>>()
    };
    let (from_top, from_bottom) = (running(&mut band.iter()), running(&mut band.iter().rev()));
    let is_by_column = is_drawn_by_column(band, x);
    let first_right = band.iter().position(|run| run.left >= x).unwrap_or_default();
    let ends_set = |&end: &usize| {
        let (above, below) = (from_top[end - 1], from_bottom[band.len() - 1 - end]);
        let is_drawn_apart = above.1 < below.0 || below.1 < above.0 && end > first_right;
        let gap = (band[end].y - band[end - 1].y) / band[end].size.min(band[end - 1].size);
        is_drawn_apart && gap > if is_by_column { 1.6 } else { 3.5 }
    };
    (1..band.len()).filter(ends_set).chain([band.len()]).collect()
}

/// Whether one side of `x` was drawn before the other. Nearly all programs draw text column by column, and a table row
/// by row.
fn is_drawn_by_column(band: &[Line], x: f32) -> bool {
    let mut sides: Vec<_> = band.iter().map(|run| (run.drawn, run.left < x)).collect();
    sides.sort_unstable();
    let changes = sides.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
    let on_the_left = sides.iter().filter(|(_, is_left)| *is_left).count();
    changes <= 1 + on_the_left.min(band.len() - on_the_left) / 5
}

/// Whether two sides are columns although they were drawn row by row, like a table. They are if they have many lines of
/// prose, or lines of similar width whose sentences run on.
fn look_like_columns(prose: [&[&Line]; 2], run_count: usize) -> bool {
    /// With this many lines of prose on each side, no other evidence is needed.
    const MANY_LINES: usize = 15;
    let [left, right] = prose;
    let runs_on =
        |side: &&[&Line]| 3 * side.iter().filter(|line| line.opens_in_lower_case()).count() >= side.len();
    let [left_width, right_width] =
        prose.map(|side| quantile(side.iter().map(|line| line.width()), 0.5).unwrap_or_default());
    let are_alike = (0.37..2.7).contains(&(left_width / right_width));
    let is_mostly_prose = 2 * (left.len() + right.len()) > run_count;
    let are_enough = left.len() >= 3 && right.len() >= 2;
    left.len().min(right.len()) >= MANY_LINES
        || are_enough && is_mostly_prose && are_alike && prose.iter().all(runs_on)
}

impl Gutter {
    fn judged(runs: &[Line], x: f32, band: std::ops::Range<usize>) -> Option<Self> {
        let within = &runs[band.clone()];
        let (left, right): (Vec<_>, Vec<_>) =
            within.iter().filter(|run| is_prose(run)).partition(|run| run.left < x);
        let size = quantile(right.iter().map(|run| run.size), 0.5)?;
        let right_starts = within.iter().map(|run| run.left).filter(|&start| start >= x).reduce(f32::min)?;
        let is_wide_enough =
            right_starts - quantile(left.iter().map(|run| run.right), 0.9)? >= NARROWEST_GUTTER * size;
        let are_columns = match is_drawn_by_column(within, x) {
            true => left.len().max(right.len()) >= 2,
            false => look_like_columns([&left, &right], within.len()),
        };
        (are_columns && is_wide_enough).then_some(Self { x, band, strength: left.len() + right.len() })
    }
}

impl Column {
    fn of(runs: Vec<Line>) -> Self {
        let lines: Vec<_> = rows(runs).into_iter().map(row::joined).collect();
        let edge =
            |edge: fn(&Line) -> f32, share| quantile(lines.iter().map(edge), share).unwrap_or_default();
        // A line or two may stick out.
        Self {
            left: edge(|line| line.left, 0.05),
            right: edge(|line| line.right, 0.95),
            lines,
            is_aside: false,
            is_cell: false,
        }
    }
}
