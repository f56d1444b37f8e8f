//! The pieces on one baseline of a column, as a line. A tab stands between its cells.

use super::direction::in_typed_order;
use super::line::{BOLD, LONGEST_RUN_IN, Line, WORD_GAP, commonest, is_prose};
use super::spelling::Height;
use crate::text::is_marker;

/// A wider gap in a line parts two cells. A justified line's are narrower.
const CELL_GAP: f32 = 2.0;
/// Between two numbers, a gap this wide does.
const NUMBER_GAP: f32 = 0.6;

pub(super) fn joined(row: Vec<Line>) -> Line {
    let size = commonest(row.iter().map(|piece| (piece.size, piece.text.len())), 0.1).unwrap_or_default();
    let main = row
        .iter()
        .min_by_key(|piece| ((piece.size - size).abs() > 0.1, std::cmp::Reverse(piece.text.len())))
        .unwrap_or(&row[0]);
    let height = |piece: &Line| Height::of(piece.y, piece.size, main.y, main.size);
    let mut line = Line {
        text: String::new(),
        left: row[0].left,
        right: row[0].left,
        weight: row
            .iter()
            .filter(|piece| piece.text.len() > 3)
            .map(|piece| piece.weight)
            .reduce(f32::min)
            .unwrap_or(main.weight),
        opens_raised: row[0].opens_raised || height(&row[0]) == Height::Raised,
        run_in: run_in(&row),
        ..main.clone()
    };
    // A narrow column may stretch a few words as far apart as cells, but it spaces them evenly.
    let gaps = || row.windows(2).map(|pair| (pair[1].left - pair[0].right) / main.size);
    let is_justified = row.len() > 2
        && row.iter().all(|piece| piece.words() == 1)
        && row.iter().any(|piece| piece.text.starts_with(char::is_lowercase))
        && gaps().zip(gaps().skip(1)).all(|(gap, next)| (gap - next).abs() < WORD_GAP / 2.0);
    for piece in &row {
        let gap = (piece.left - line.right) / main.size;
        let follows_marker = is_marker(&line.text)
            || line.text.len() <= 9 && !line.text.contains(char::is_alphabetic) && row.len() == 2;
        let parts_numbers = line.text.ends_with(char::is_numeric)
            && !piece.text.contains(char::is_alphabetic)
            && gap > NUMBER_GAP;
        if (gap > CELL_GAP || parts_numbers) && !follows_marker && !is_justified {
            line.cells += 1;
            line.text += "\t";
        } else if gap.abs() > WORD_GAP && !line.text.is_empty() {
            line.text += " ";
        }
        if piece.words() <= 2 { height(piece) } else { Height::Level }.append(&piece.text, &mut line.text);
        line.right = line.right.max(piece.right);
    }
    // TeX draws the stroke of a negated sign first.
    let text = [("\u{338} =", "≠"), ("\u{338}=", "≠"), ("/∈", "∉")].iter().fold(
        line.text,
        |text, (drawn, meant)| if text.contains(drawn) { text.replace(drawn, meant) } else { text },
    );
    Line { text: in_typed_order(text), ..line }
}

/// A bold opening may also be set off by nothing but a wide space.
fn run_in(row: &[Line]) -> usize {
    match row {
        [opening, rest, ..] if opening.run_in == 0 => {
            let is_bolder = rest.weight > 0.0 && opening.weight >= BOLD * rest.weight;
            let are_words = opening.text.len() > 4
                && [opening, rest].iter().all(|piece| piece.text.starts_with(char::is_uppercase));
            if is_bolder && are_words && opening.words() <= LONGEST_RUN_IN && is_prose(rest) {
                opening.text.len()
            } else {
                0
            }
        }
        _ => row[0].run_in,
    }
}
