//! The rows of a table whose cells wrap. Read line by line, they would splice one cell into another. They show in the
//! order of drawing: after a cell's last line, the next is drawn higher up and to the right.

use super::line::Line;

/// The least step up, and the least gap between the cells. An index or a fraction has less.
const STEP_UP: f32 = 0.4;
const GAP: f32 = 0.4;

pub(super) enum Part {
    Text(Vec<Line>),
    Cell(Vec<Line>),
}

/// In reading order.
pub(super) fn parts(mut pieces: Vec<Line>) -> Vec<Part> {
    pieces.sort_by_key(|piece| piece.drawn);
    let (mut rows, mut others, mut start) = (Vec::new(), Vec::new(), 0);
    while let Some(row) = next_row(&pieces, start) {
        others.extend_from_slice(&pieces[start..row.start]);
        start = row.end;
        rows.push(&pieces[row]);
    }
    others.extend_from_slice(&pieces[start..]);
    let top = |row: &[Line]| row.iter().map(|piece| piece.y).fold(f32::MAX, f32::min);
    rows.sort_by(|a, b| top(a).total_cmp(&top(b)));
    others.sort_by(|a, b| a.y.total_cmp(&b.y));

    let (mut parts, mut rest) = (Vec::new(), &*others);
    for row in rows {
        let (above, top) = (rest, top(row));
        rest = &above[above.partition_point(|piece| piece.y < top)..];
        parts.push(Part::Text(above[..above.len() - rest.len()].to_vec()));
        parts.extend(row.chunk_by(|a, b| !opens_cell(a, b)).map(|cell| Part::Cell(cell.to_vec())));
    }
    parts.push(Part::Text(rest.to_vec()));
    parts
}

fn steps_up(a: &Line, b: &Line) -> bool {
    let has_word = |piece: &Line| piece.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    a.y - b.y > STEP_UP * b.size
        && b.left - a.right > GAP * b.size
        && has_word(a)
        && has_word(b)
        && (0.8..1.25).contains(&(a.size / b.size))
}

fn opens_cell(a: &Line, b: &Line) -> bool {
    steps_up(a, b) || b.left - a.right > 2.0 * b.size
}

/// The pieces of the first such row from `start` on.
fn next_row(pieces: &[Line], start: usize) -> Option<std::ops::Range<usize>> {
    let second = (start + 1..pieces.len()).find(|&index| steps_up(&pieces[index - 1], &pieces[index]))?;
    let (corner, size) = (&pieces[second], pieces[second].size);
    let is_to_the_left = |piece: &&Line| piece.right < corner.left && piece.y > corner.y - 0.6 * size;
    let before = pieces[start..second].iter().rev().take_while(is_to_the_left).count();
    // The next row starts back at the left.
    let left_ends = pieces[second - before..second].iter().map(|piece| piece.right).fold(f32::MIN, f32::max);
    let after = pieces[second..]
        .iter()
        .take_while(|piece| {
            piece.left > left_ends.max(pieces[second - 1].right) && piece.y > corner.y - 10.0 * size
        })
        .count();
    Some(second - before.max(1)..second + after.max(1))
}
