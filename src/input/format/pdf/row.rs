//! Joins the text runs on one baseline of a column into a line, with a tab between any cells.

use super::direction::in_typed_order;
use super::line::{BOLD, LONGEST_RUN_IN, Line, WORD_GAP, commonest, is_prose};
use super::spelling::height_in_line;
use crate::input::format::script::Height;
use crate::text::is_marker;

/// A wider gap in a line separates two cells. The gaps in a justified line are narrower.
const CELL_GAP: f32 = 2.0;
/// Between two numbers, a gap this wide is enough to separate cells.
const NUMBER_GAP: f32 = 0.6;

pub(super) fn joined(row: Vec<Line>) -> Line {
    let size = commonest(row.iter().map(|run| (run.size, run.text.len())), 0.1).unwrap_or_default();
    let main = row
        .iter()
        .min_by_key(|run| ((run.size - size).abs() > 0.1, std::cmp::Reverse(run.text.len())))
        .unwrap_or(&row[0]);
    let height = |run: &Line| height_in_line(run.y, run.size, main.y, main.size);
    let mut line = Line {
        text: String::new(),
        left: row[0].left,
        right: row[0].left,
        weight: row
            .iter()
            .filter(|run| run.text.len() > 3)
            .map(|run| run.weight)
            .reduce(f32::min)
            .unwrap_or(main.weight),
        opens_raised: row[0].opens_raised || height(&row[0]) == Height::Raised,
        run_in: run_in(&row),
        ..main.clone()
    };
    // A narrow column may stretch a few words as far apart as cells, but it spaces them evenly.
    let gaps = || row.windows(2).map(|pair| (pair[1].left - pair[0].right) / main.size);
    let is_justified = row.len() > 2
        && row.iter().all(|run| run.words() == 1)
        && row.iter().any(|run| run.text.starts_with(char::is_lowercase))
        && gaps().zip(gaps().skip(1)).all(|(gap, next)| (gap - next).abs() < WORD_GAP / 2.0);
    for run in &row {
        let gap = (run.left - line.right) / main.size;
        let follows_marker = is_marker(&line.text)
            || line.text.len() <= 9 && !line.text.contains(char::is_alphabetic) && row.len() == 2;
        let separates_numbers = line.text.ends_with(char::is_numeric)
            && !run.text.contains(char::is_alphabetic)
            && gap > NUMBER_GAP;
        if (gap > CELL_GAP || separates_numbers) && !follows_marker && !is_justified {
            line.cells += 1;
            line.text += "\t";
        } else if gap.abs() > WORD_GAP && !line.text.is_empty() {
            line.text += " ";
        }
        if run.words() <= 2 { height(run) } else { Height::Level }.append(&run.text, &mut line.text);
        line.right = line.right.max(run.right);
    }
    // TeX draws the stroke of a negated sign first.
    let text = [("\u{338} =", "≠"), ("\u{338}=", "≠"), ("/∈", "∉")].iter().fold(
        line.text,
        |text, (drawn, meant)| if text.contains(drawn) { text.replace(drawn, meant) } else { text },
    );
    Line { text: in_typed_order(text), ..line }
}

/// The length in bytes of the line's run-in heading. Besides those that a single run shows, a bold first run that only
/// a wide space sets off is one.
fn run_in(row: &[Line]) -> usize {
    match row {
        [opening, rest, ..] if opening.run_in == 0 => {
            let is_bolder = rest.weight > 0.0 && opening.weight >= BOLD * rest.weight;
            let are_words = opening.text.len() > 4
                && [opening, rest].iter().all(|run| run.text.starts_with(char::is_uppercase));
            let is_heading = is_bolder && are_words && opening.words() <= LONGEST_RUN_IN && is_prose(rest);
            if is_heading { opening.text.len() } else { 0 }
        }
        _ => row[0].run_in,
    }
}
