//! A connective inside a sentence: `We also show`, `The court, however, held`.

use super::wording::{Cut, Wording, has_any};
use crate::text::Class;

/// Further in, it ties one half of the sentence to the other.
const MOST_TOKENS_BEFORE: usize = 8;

pub(super) fn link(wording: &Wording) -> Option<Cut> {
    let phrases = wording.lists.inner_connectives;
    let found =
        |first: usize| phrases.iter().find_map(|phrase| Some((first, wording.end_of(phrase, first)?)));
    let (first, last) = (1..=MOST_TOKENS_BEFORE).find_map(found)?;
    let (before, next) = (&wording.tokens[..first], wording.tokens.get(last + 1)?);
    let (opener, previous) = (&before[0], &before[first - 1]);
    // `not only… but also`, and `A won and also lost`.
    if has_any(before, &[Class::Proviso])
        || previous.is(Class::Joining)
        || wording.tokens[first].is_capitalised
    {
        return None;
    }
    // In `by however much` and `réparti également entre eux`, it is no connective.
    let stands_free = wording.is_verb(previous) || !previous.is(Class::Linking) && !next.is(Class::Linking);
    let is_first_comma = !(0..first - 1).any(|index| wording.marks_after(index).contains(','));
    // `In practice, however, the rule…` keeps one comma.
    let ends_opening_phrase =
        opener.is(Class::Linking) && !opener.is(Class::Article) && next.is(Class::Opener);
    let (start, end) = (previous.span().end, wording.tokens[last].span().end);
    match (wording.marks_after(first - 1), wording.marks_after(last)) {
        ("", "") if stands_free && !next.is(Class::Degree) => Some(Cut::of(start..end)),
        (",", ",") if is_first_comma && wording.is_verb(next) => {
            Some(Cut::of(start..wording.past_comma(end)))
        }
        (",", ",") if is_first_comma && ends_opening_phrase => Some(Cut::of(start..end)),
        _ => None,
    }
}
