//! Finds the rows of a table whose cells wrap, since reading those line by line would splice one cell into another. The
//! order of drawing gives them away: after a cell's last line, the next run is higher up and to the right.

use super::line::Line;

/// The next cell starts at least this much higher. An index or a fraction rises less.
const LEAST_STEP_UP: f32 = 0.4;
/// The next cell also starts at least this far to the right.
const LEAST_CELL_GAP: f32 = 0.4;

pub(super) enum Part {
    Text(Vec<Line>),
    Cell(Vec<Line>),
}

/// Divides a column's runs into cells and the text around them, in reading order.
pub(super) fn parts(mut runs: Vec<Line>) -> Vec<Part> {
    runs.sort_by_key(|run| run.drawn);
    let (mut rows, mut others, mut start) = (Vec::new(), Vec::new(), 0);
    while let Some(row) = next_row(&runs, start) {
        others.extend_from_slice(&runs[start..row.start]);
        start = row.end;
        rows.push(&runs[row]);
    }
    others.extend_from_slice(&runs[start..]);
    let top = |row: &[Line]| row.iter().map(|run| run.y).fold(f32::MAX, f32::min);
    rows.sort_by(|a, b| top(a).total_cmp(&top(b)));
    others.sort_by(|a, b| a.y.total_cmp(&b.y));

    let (mut parts, mut rest) = (Vec::new(), &*others);
    for row in rows {
        let (above, top) = (rest, top(row));
        rest = &above[above.partition_point(|run| run.y < top)..];
        parts.push(Part::Text(above[..above.len() - rest.len()].to_vec()));
        parts.extend(row.chunk_by(|a, b| !opens_cell(a, b)).map(|cell| Part::Cell(cell.to_vec())));
    }
    parts.push(Part::Text(rest.to_vec()));
    parts
}

fn steps_up(a: &Line, b: &Line) -> bool {
    let has_word = |run: &Line| run.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    a.y - b.y > LEAST_STEP_UP * b.size
        && b.left - a.right > LEAST_CELL_GAP * b.size
        && has_word(a)
        && has_word(b)
        && (0.8..1.25).contains(&(a.size / b.size))
}

fn opens_cell(a: &Line, b: &Line) -> bool {
    steps_up(a, b) || b.left - a.right > 2.0 * b.size
}

/// The indices of the runs in the first row with a wrapped cell, from `start` on.
fn next_row(runs: &[Line], start: usize) -> Option<std::ops::Range<usize>> {
    let second = (start + 1..runs.len()).find(|&index| steps_up(&runs[index - 1], &runs[index]))?;
    let (corner, size) = (&runs[second], runs[second].size);
    let is_to_the_left = |run: &&Line| run.right < corner.left && run.y > corner.y - 0.6 * size;
    let before = runs[start..second].iter().rev().take_while(is_to_the_left).count();
    // The next row starts back at the left.
    let left_ends = runs[second - before..second].iter().map(|run| run.right).fold(f32::MIN, f32::max);
    let after = runs[second..]
        .iter()
        .take_while(|run| run.left > left_ends.max(runs[second - 1].right) && run.y > corner.y - 10.0 * size)
        .count();
    Some(second - before.max(1)..second + after.max(1))
}
