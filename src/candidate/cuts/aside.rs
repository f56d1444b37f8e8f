//! An aside between two dashes.

use super::wording::{Cut, Wording, qualify};
use crate::text::Class;

/// Fewer words between hyphens may be a compound that was typed with spaces.
const LEAST_TOKENS: usize = 3;

pub(super) fn aside(wording: &Wording) -> Option<Cut> {
    let Wording { text, tokens, .. } = wording;
    let gaps = tokens.windows(2).map(|pair| pair[0].span().end..pair[1].span().start);
    let dashes: Vec<_> = gaps.filter_map(|gap| dash_in(text, gap)).collect();
    let [opening, closing] = &*dashes else { return None };
    let [before, aside, after] = wording.around(&(opening.start..closing.end));
    let (last, first, next) = (before.last()?, aside.first()?, after.first()?);

    // A dateline, a range and two dashes that each open a clause have capitals or numbers beside them.
    let goes_on = wording.word(next).starts_with(char::is_lowercase) && !last.is_number && !first.is_number;
    let is_dateline = before.iter().all(|token| token.is_capitalised) && first.is_capitalised;
    let inner = &text[opening.end..closing.start];
    let is_whole = inner.matches('(').count() == inner.matches(')').count() && !inner.contains([';', ':']);
    // `and his wife` changes the verb, and after a little word the aside may be what completes it.
    let is_needed = first.is(Class::Joining) || last.is(Class::Linking) || qualify(aside);
    if !goes_on || is_dateline || !is_whole || is_needed || aside.len() < LEAST_TOKENS {
        return None;
    }
    Some(Cut::of(wording.with_space_before(opening.start)..closing.end))
}

/// The dash between two words, if it is no hyphen.
fn dash_in(text: &str, gap: std::ops::Range<usize>) -> Option<std::ops::Range<usize>> {
    let is_dash = |c: char| matches!(c, '-' | '–' | '—');
    let marks = &text[gap.clone()];
    let start = marks.find(is_dash)?;
    let end = marks.len() - marks[start..].trim_start_matches(is_dash).len();
    let is_spaced = marks[..start].ends_with(char::is_whitespace)
        && marks[end..].starts_with(|c: char| c.is_whitespace() || c == ',');
    (is_spaced || matches!(&marks[start..end], "—" | "--" | "---"))
        .then(|| gap.start + start..gap.start + end)
}
