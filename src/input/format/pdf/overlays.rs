//! What is laid over a page and is no part of its text: second copies, stamps and the numbers of lines.

use rustc_hash::FxHashMap;

use super::line::{Line, commonest, quantile};

/// A stamp is at least this many times the size of the text that it covers.
const STAMP_SIZE: f32 = 1.7;
const MOST_STAMPS: usize = 100;
/// Fewer numbers in a column may be a list.
const FEWEST_LINE_NUMBERS: usize = 4;
/// So many are line numbers whatever stands beside them, as on a pleading's paper.
const MANY_NUMBERS: usize = 20;

pub(super) fn remove(pieces: &mut Vec<Line>) {
    remove_copies(pieces);
    let Some(size) = commonest(pieces.iter().map(|piece| (piece.size, piece.text.len())), 0.5) else {
        return;
    };
    remove_stamps(pieces, size);
    remove_line_numbers(pieces, size);
}

/// Text is drawn twice for a shadow, an outline or a bold look.
fn remove_copies(pieces: &mut Vec<Line>) {
    let mut places = FxHashMap::<String, (f32, f32)>::default();
    pieces.retain(|piece| {
        let earlier = places.insert(piece.text.clone(), (piece.left, piece.y));
        earlier.is_none_or(|(left, y)| (left - piece.left).abs() + (y - piece.y).abs() > 0.2 * piece.size)
    });
}

fn remove_stamps(pieces: &mut Vec<Line>, size: f32) {
    let covers = |stamp: &Line, text: &Line| {
        let shared_width = stamp.right.min(text.right) - stamp.left.max(text.left);
        let is_under = (stamp.y - 0.6 * stamp.size..stamp.y + 0.3 * text.size).contains(&text.y);
        stamp.size >= STAMP_SIZE * text.size && text.words() >= 3 && is_under && shared_width > stamp.size
    };
    let large = pieces.iter().filter(|piece| piece.size >= STAMP_SIZE * size).take(MOST_STAMPS);
    let stamps: Vec<_> = large
        .filter(|stamp| pieces.iter().any(|text| covers(stamp, text)))
        .map(|stamp| stamp.drawn)
        .collect();
    pieces.retain(|piece| !stamps.contains(&piece.drawn));
}

/// They stand in a column of their own and rise with the lines, one or five at a time. The numbers of paragraphs
/// stand so too, but have many lines between them.
fn remove_line_numbers(pieces: &mut Vec<Line>, size: f32) {
    let is_number =
        |piece: &&Line| piece.text.len() <= 5 && piece.text.bytes().all(|byte| byte.is_ascii_digit());
    let mut numbers: Vec<_> = pieces.iter().filter(is_number).collect();
    numbers.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut doomed = Vec::new();
    for column in numbers
        .chunk_by_mut(|a, b| b.left < a.right)
        .filter(|column| column.len() >= FEWEST_LINE_NUMBERS)
        .take(MOST_STAMPS)
    {
        column.sort_by(|a, b| a.y.total_cmp(&b.y));
        if counts_lines(column, pieces, size) {
            doomed.extend(column.iter().map(|number| number.drawn));
        }
    }
    doomed.sort_unstable();
    pieces.retain(|piece| doomed.binary_search(&piece.drawn).is_err());
}

fn counts_lines(column: &[&Line], pieces: &[Line], size: f32) -> bool {
    /// Double spacing, with a little to spare.
    const WIDEST_LEADING: f32 = 2.6;
    let value = |number: &Line| number.text.parse::<f32>().unwrap_or_default();
    let steps = || column.windows(2).map(|pair| (value(pair[1]) - value(pair[0]), pair[1].y - pair[0].y));
    let step = quantile(steps().map(|(step, _)| step), 0.5).unwrap_or_default();
    let is_regular = [1.0, 5.0, 10.0].contains(&step)
        && 4 * steps().filter(|&(own, _)| own == step).count() >= 3 * (column.len() - 1);
    let leading = quantile(steps().map(|(_, distance)| distance / step), 0.75).unwrap_or_default();

    let (first, last) = (column[0], column[column.len() - 1]);
    let alongside = || {
        pieces.iter().filter(|piece| {
            (first.y - size..last.y + size).contains(&piece.y) && piece.text.contains(char::is_alphabetic)
        })
    };
    let crosses = |piece: &&Line| piece.left < last.right && piece.right > last.left;
    let is_in_margin = 10 * alongside().filter(crosses).count() <= column.len();
    // The rows of a table and the pages of a table of contents may count up too.
    let is_beside_prose =
        2 * alongside().filter(|piece| piece.words() >= 5 && !piece.text.ends_with(". .")).count()
            >= alongside().count();
    // A few numbered paragraphs of a line or two each are told by their full stops.
    let stops = alongside().filter(|piece| piece.ends_sentence()).count();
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
