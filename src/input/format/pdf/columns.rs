//! The order in which a page is read. It is cut along its best gutter, and each part is cut again.

use std::collections::BTreeMap;

use super::cells::{self, Part};
use super::line::{Line, is_prose, quantile, rows};
use super::page::Page;
use super::{direction, row};
use crate::text::is_marker;

const NARROWEST_GUTTER: f32 = 0.6;
/// These keep the search short on a page of scattered labels.
const MOST_GUTTERS_TRIED: usize = 10;
const MOST_CUTS: usize = 8;

/// Lines that are read from top to bottom.
pub(super) struct Column {
    pub lines: Vec<Line>,
    pub left: f32,
    pub right: f32,
    pub is_aside: bool,
    /// It is one cell of a table.
    pub is_cell: bool,
}

pub(super) fn in_reading_order(page: &mut Page) -> Vec<Column> {
    let mut columns = Vec::new();
    cut(std::mem::take(&mut page.pieces), 0, &mut columns);
    columns.extend(page.asides.drain(..).map(|pieces| Column { is_aside: true, ..Column::of(pieces) }));
    columns
}

fn cut(mut pieces: Vec<Line>, depth: usize, columns: &mut Vec<Column>) {
    pieces.sort_by(|a, b| a.y.total_cmp(&b.y));
    match best_gutter(&pieces).filter(|_| depth < MOST_CUTS) {
        Some(Gutter { x, band, .. }) => {
            let below = pieces.split_off(band.end);
            let (left, right): (Vec<_>, Vec<_>) =
                pieces.split_off(band.start).into_iter().partition(|piece| piece.left < x);
            let is_right_to_left =
                2 * right.iter().filter(|piece| direction::is_right_to_left(&piece.text)).count()
                    > right.len();
            let sides = if is_right_to_left { [right, left] } else { [left, right] };
            [pieces].into_iter().chain(sides).chain([below]).for_each(|part| cut(part, depth + 1, columns));
        }
        None => columns.extend(cells::parts(pieces).into_iter().filter_map(|part| match part {
            Part::Text(pieces) => (!pieces.is_empty()).then(|| Column::of(pieces)),
            Part::Cell(pieces) => Some(Column { is_cell: true, ..Column::of(pieces) }),
        })),
    }
}

struct Gutter {
    x: f32,
    /// The pieces that it runs between, in order of height.
    band: std::ops::Range<usize>,
    /// The lines of prose on its two sides.
    strength: usize,
}

fn best_gutter(pieces: &[Line]) -> Option<Gutter> {
    // A column's lines start at one edge, to within a point or two.
    let mut edges = BTreeMap::<i32, (usize, f32)>::new();
    for piece in pieces.iter().filter(|piece| is_prose(piece)) {
        let (count, x) = edges.entry((piece.left / 2.0) as i32).or_insert((0, f32::MAX));
        (*count, *x) = (*count + 1, x.min(piece.left - 0.4 * piece.size));
    }
    let first_end =
        pieces.iter().filter(|piece| is_prose(piece)).map(|piece| piece.right).reduce(f32::min)?;
    let mut edges: Vec<_> = edges.into_values().filter(|&(_, x)| x > first_end).collect();
    edges.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let tried = edges.into_iter().take(MOST_GUTTERS_TRIED).flat_map(|(_, x)| [x, past_markers(pieces, x)]);
    let gutters = tried
        .flat_map(|x| bands(pieces, x).into_iter().filter_map(move |band| Gutter::judged(pieces, x, band)));
    // Of equals the leftmost, which leaves hanging numbers with their own column.
    gutters.max_by(|a, b| a.strength.cmp(&b.strength).then(b.x.total_cmp(&a.x)))
}

/// Left of the bullets and numbers that hang before an edge.
fn past_markers(pieces: &[Line], x: f32) -> f32 {
    let hangs = |piece: &&Line| {
        piece.left < x
            && x - piece.left < 3.0 * piece.size
            && (is_marker(&piece.text) || is_prose(piece) && piece.right > x)
    };
    pieces.iter().filter(hangs).map(|piece| piece.left - 0.4 * piece.size).fold(x, f32::min)
}

/// The stretches of the page in which nothing crosses `x`.
fn bands(pieces: &[Line], x: f32) -> Vec<std::ops::Range<usize>> {
    let mut is_blocked = vec![false; pieces.len()];
    for crossing in pieces.iter().filter(|piece| piece.left < x && piece.right > x) {
        let place = |y: f32| pieces.partition_point(|piece| piece.y < y);
        is_blocked[place(crossing.y - 0.4 * crossing.size)..place(crossing.y + 0.4 * crossing.size)]
            .iter_mut()
            .take(50)
            .for_each(|is| *is = true);
    }
    let (mut bands, mut start) = (Vec::new(), 0);
    for run in is_blocked.chunk_by(|a, b| a == b) {
        if !run[0] {
            let ends = storeys(&pieces[start..start + run.len()], x);
            bands.extend([0].iter().chain(&ends).zip(&ends).map(|(first, end)| start + first..start + end));
        }
        start += run.len();
    }
    bands
}

/// Where each set of columns ends. One may stand over another, as authors' names stand over an abstract. That shows
/// as a gap across the whole width, with all above it drawn before or after all below.
fn storeys(band: &[Line], x: f32) -> Vec<usize> {
    let running = |pieces: &mut dyn Iterator<Item = &Line>| {
        let span = |span: &mut (usize, usize), piece: &Line| {
            *span = (span.0.min(piece.drawn), span.1.max(piece.drawn));
            Some(*span)
        };
        pieces.scan((usize::MAX, 0), span).collect::<Vec<_>>()
    };
    let (from_top, from_bottom) = (running(&mut band.iter()), running(&mut band.iter().rev()));
    let is_by_column = is_drawn_by_column(band, x);
    let first_right = band.iter().position(|piece| piece.left >= x).unwrap_or_default();
    let ends_storey = |&end: &usize| {
        let (above, below) = (from_top[end - 1], from_bottom[band.len() - 1 - end]);
        let is_drawn_apart = above.1 < below.0 || below.1 < above.0 && end > first_right;
        let gap = (band[end].y - band[end - 1].y) / band[end].size.min(band[end - 1].size);
        is_drawn_apart && gap > if is_by_column { 1.6 } else { 3.5 }
    };
    (1..band.len()).filter(ends_storey).chain([band.len()]).collect()
}

/// Nearly all programs draw one column after another, and a table row by row.
fn is_drawn_by_column(band: &[Line], x: f32) -> bool {
    let mut sides: Vec<_> = band.iter().map(|piece| (piece.drawn, piece.left < x)).collect();
    sides.sort_unstable();
    let changes = sides.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
    let on_the_left = sides.iter().filter(|(_, is_left)| *is_left).count();
    changes <= 1 + on_the_left.min(band.len() - on_the_left) / 5
}

/// Where the order of drawing says table, columns are known by many lines of prose, or by lines of one width that run on.
fn look_like_columns(prose: [&[&Line]; 2], all_pieces: usize) -> bool {
    const MANY_LINES: usize = 15;
    let [left, right] = prose;
    let runs_on =
        |side: &&[&Line]| 3 * side.iter().filter(|line| line.opens_in_lower_case()).count() >= side.len();
    let [left_width, right_width] =
        prose.map(|side| quantile(side.iter().map(|line| line.width()), 0.5).unwrap_or_default());
    let are_alike = (0.37..2.7).contains(&(left_width / right_width));
    let is_mostly_prose = 2 * (left.len() + right.len()) > all_pieces;
    let are_enough = left.len() >= 3 && right.len() >= 2;
    left.len().min(right.len()) >= MANY_LINES
        || are_enough && is_mostly_prose && are_alike && prose.iter().all(runs_on)
}

impl Gutter {
    fn judged(pieces: &[Line], x: f32, band: std::ops::Range<usize>) -> Option<Self> {
        let within = &pieces[band.clone()];
        let (left, right): (Vec<_>, Vec<_>) =
            within.iter().filter(|piece| is_prose(piece)).partition(|piece| piece.left < x);
        let size = quantile(right.iter().map(|piece| piece.size), 0.5)?;
        let right_starts =
            within.iter().map(|piece| piece.left).filter(|&start| start >= x).reduce(f32::min)?;
        let is_wide_enough =
            right_starts - quantile(left.iter().map(|piece| piece.right), 0.9)? >= NARROWEST_GUTTER * size;
        let are_columns = match is_drawn_by_column(within, x) {
            true => left.len().max(right.len()) >= 2,
            false => look_like_columns([&left, &right], within.len()),
        };
        (are_columns && is_wide_enough).then_some(Self { x, band, strength: left.len() + right.len() })
    }
}

impl Column {
    fn of(pieces: Vec<Line>) -> Self {
        let lines: Vec<_> = rows(pieces).into_iter().map(row::joined).collect();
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
