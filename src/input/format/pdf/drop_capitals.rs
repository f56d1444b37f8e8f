//! Puts a drop capital, the large first letter that stands beside several lines, back at the start of the first line.

use super::line::Line;
use crate::text::{Class, Language, words};

/// A drop capital is at least this many times the size of its line.
const LEAST_SIZE_RATIO: f32 = 1.8;
/// Only this many of the largest capitals on a page are tried.
const MOST_ON_PAGE: usize = 20;
/// These letters are also words.
const ONE_LETTER_WORDS: &str = "AIOÀY";

pub(super) fn attach(runs: &mut Vec<Line>) {
    let is_capital = |run: &&Line| run.text.chars().count() <= 2 && run.text.ends_with(char::is_uppercase);
    let mut capitals: Vec<_> = runs.iter().filter(is_capital).cloned().collect();
    capitals.sort_by(|a, b| b.size.total_cmp(&a.size));
    for capital in capitals.iter().take(MOST_ON_PAGE) {
        let is_beside = |&index: &usize| {
            let line = &runs[index];
            let is_level = (capital.y - capital.size..capital.y + 0.3 * line.size).contains(&line.y);
            capital.size >= LEAST_SIZE_RATIO * line.size
                && is_level
                && (line.left - capital.right).abs() < line.size
                && line.words() > 1
        };
        let Some(first) = (0..runs.len()).filter(is_beside).min_by(|&a, &b| runs[a].y.total_cmp(&runs[b].y))
        else {
            continue;
        };
        let opening =
            format!("{}{}", capital.text, if stands_alone(&capital.text, first, runs) { " " } else { "" });
        runs[first].text.insert_str(0, &opening);
        runs[first].run_in = 0;
        runs.retain(|run| run.drawn != capital.drawn);
    }
}

/// Whether the capital is a word of its own. The page shows no difference between `A` `storm` and `A` `fter`, but
/// `storm` is likely to occur again.
fn stands_alone(capital: &str, first: usize, runs: &[Line]) -> bool {
    let rest = words(&runs[first].text).next().unwrap_or_default();
    let is_common = |word: &str| Language::any_has(Class::Stop, word);
    let uses = runs.iter().flat_map(|run| words(&run.text)).filter(|word| word.eq_ignore_ascii_case(rest));
    capital.ends_with(|c| ONE_LETTER_WORDS.contains(c))
        && !is_common(&format!("{capital}{rest}"))
        && (is_common(rest) || uses.count() > 1)
}
