//! An age between commas, after a name: `Ann Lee, 45, said`.

use super::wording::{Cut, Wording};
use crate::text::{Class, Token};

pub(super) fn ages(wording: &Wording) -> Vec<Cut> {
    let is_age =
        |token: &Token| token.is_number && wording.word(token).parse::<u8>().is_ok_and(|age| age < 120);
    (0..wording.tokens.len())
        .filter(|&index| is_age(&wording.tokens[index]))
        .filter_map(|index| age_at(wording, index))
        .collect()
}

fn age_at(wording: &Wording, number: usize) -> Option<Cut> {
    let tokens = wording.tokens;
    let is_part = |token: &&Token| token.is(Class::Age);
    let name = number.checked_sub(1 + tokens[..number].iter().rev().take_while(is_part).count())?;
    let last = number + tokens[number + 1..].iter().take_while(is_part).count();
    let next = tokens.get(last + 1)?;
    let is_name = |token: &Token| token.is_capitalised && !token.is_stop && !token.is(Class::Month);
    let is_between_commas = [name, last].into_iter().all(|index| wording.marks_after(index) == ",")
        && (name + 1..last).all(|index| wording.marks_after(index).is_empty());
    // `Smith, 12, Jones, 9` is a list of scores.
    let is_in_list = next.is_number || next.is_capitalised;
    if !is_between_commas || !is_name(&tokens[name]) || is_in_list {
        return None;
    }
    let (start, end) = (tokens[name].span().end, tokens[last].span().end);
    // The second comma stays where it opens something else: `Lee, 45, who…`
    if next.is(Class::Apposing) {
        return Some(Cut::of(start..end));
    }
    // In `His son, Tom, 45, said` it closes the name, and in `On Monday, Tom, 45, said` it does not.
    let before_name = tokens[..name].iter().rposition(|token| !token.is_capitalised);
    let has_comma_before =
        (before_name.unwrap_or(0)..name).any(|index| wording.marks_after(index).contains(','));
    (!has_comma_before && wording.is_verb(next)).then(|| Cut::of(start..wording.past_comma(end)))
}
