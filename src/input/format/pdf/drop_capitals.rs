//! A large first letter that stands beside several lines, put back at the start of the first.

use super::line::Line;
use crate::Language;
use crate::text::{Class, words};

/// It is at least this many times the size of its line.
const SMALLEST: f32 = 1.8;
const MOST_ON_PAGE: usize = 20;
/// These letters are also words.
const WORDS: &str = "AIOÀY";

pub(super) fn attach(pieces: &mut Vec<Line>) {
    let is_capital =
        |piece: &&Line| piece.text.chars().count() <= 2 && piece.text.ends_with(char::is_uppercase);
    let mut capitals: Vec<_> = pieces.iter().filter(is_capital).cloned().collect();
    capitals.sort_by(|a, b| b.size.total_cmp(&a.size));
    for capital in capitals.iter().take(MOST_ON_PAGE) {
        let is_beside = |&index: &usize| {
            let line = &pieces[index];
            let is_level = (capital.y - capital.size..capital.y + 0.3 * line.size).contains(&line.y);
            capital.size >= SMALLEST * line.size
                && is_level
                && (line.left - capital.right).abs() < line.size
                && line.words() > 1
        };
        let Some(first) =
            (0..pieces.len()).filter(is_beside).min_by(|&a, &b| pieces[a].y.total_cmp(&pieces[b].y))
        else {
            continue;
        };
        let opening =
            format!("{}{}", capital.text, if stands_alone(&capital.text, first, pieces) { " " } else { "" });
        pieces[first].text.insert_str(0, &opening);
        pieces[first].run_in = 0;
        pieces.retain(|piece| piece.drawn != capital.drawn);
    }
}

/// The page shows no difference between `A` `storm` and `A` `fter`, but `storm` is likely to come again.
fn stands_alone(capital: &str, first: usize, pieces: &[Line]) -> bool {
    let rest = words(&pieces[first].text).next().unwrap_or_default();
    let is_common = |word: &str| Language::TUNED.iter().any(|language| language.is(Class::Stop, word));
    let uses =
        pieces.iter().flat_map(|piece| words(&piece.text)).filter(|word| word.eq_ignore_ascii_case(rest));
    capital.ends_with(|c| WORDS.contains(c))
        && !is_common(&format!("{capital}{rest}"))
        && (is_common(rest) || uses.count() > 1)
}
