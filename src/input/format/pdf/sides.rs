//! The margins to the left and right of the text, where some journals put their running heads and some statutes their notes.

use super::line::{Line, quantile};
use super::page::Page;
use super::passages::SMALLER;
use crate::text::is_marker;

/// A line this wide shows where the text stands, if there are enough of them.
const NARROWEST_TEXT: f32 = 15.0;
const FEWEST_LINES: usize = 8;
/// A running head comes back at least twice within so many pages.
const REACH: usize = 4;
/// More pieces than this beside the text are a table or a list.
const MOST_PIECES: usize = 80;

pub(super) fn clear(pages: &mut [Page]) {
    let sides: Vec<_> = pages.iter().map(beside_text).collect();
    for (index, page) in pages.iter_mut().enumerate() {
        let (pieces, text_size) = &sides[index];
        let mut notes = Vec::new();
        for piece in pieces {
            let number_on = |page: usize, piece: &Line| Some(piece.text.parse::<i64>().ok()? - page as i64);
            let is_same = |other_page: usize, other: &Line| match number_on(index, piece) {
                Some(offset) => number_on(other_page, other) == Some(offset),
                None => other.text == piece.text,
            };
            let nearby = (index.saturating_sub(REACH)..sides.len().min(index + REACH + 1))
                .filter(|&other| other != index);
            let returns = nearby.filter(|&page| {
                sides[page].0.iter().any(|other| (other.y - piece.y).abs() < 2.0 && is_same(page, other))
            });
            // A speaker's name comes back too, but also on its own page.
            let is_unique = pieces.iter().filter(|other| other.text == piece.text).count() == 1
                && !piece.text.ends_with(':');
            let is_running = is_unique && returns.count() >= 2;
            let is_note = piece.size <= SMALLER * text_size && piece.text.contains(char::is_alphabetic);
            if is_running && number_on(index, piece).is_some() {
                page.printed_number.get_or_insert_with(|| piece.text.clone());
            }
            if is_running || is_note {
                page.pieces.retain(|other| other.drawn != piece.drawn);
                notes.extend((!is_running).then(|| piece.clone()));
            }
        }
        page.asides.extend((!notes.is_empty()).then_some(notes));
    }
}

/// The pieces that lie wholly to one side of the page's long lines, and the size of those lines.
fn beside_text(page: &Page) -> (Vec<Line>, f32) {
    let text: Vec<_> =
        page.pieces.iter().filter(|piece| piece.width() >= NARROWEST_TEXT * piece.size).collect();
    let at = |measure: fn(&Line) -> f32, share| {
        quantile(text.iter().map(|line| measure(line)), share).unwrap_or_default()
    };
    let (left, right, size) =
        (at(|line| line.left, 0.05), at(|line| line.right, 0.95), at(|line| line.size, 0.5));
    let is_beside = |piece: &&Line| {
        (piece.right < left - 0.5 * size || piece.left > right + 0.5 * size) && !is_marker(&piece.text)
    };
    let pieces: Vec<_> = page.pieces.iter().filter(is_beside).cloned().collect();
    let has_margins = text.len() >= FEWEST_LINES && pieces.len() <= MOST_PIECES.min(text.len());
    (if has_margins { pieces } else { Vec::new() }, size)
}
