//! Words in brackets, and citations.

use std::ops::Range;

use super::wording::{Cut, Wording, has_any, qualify};
use crate::text::{Analysis, Class, Token};

pub(super) fn brackets(wording: &Wording, analysis: &Analysis) -> Vec<Cut> {
    let spare = outermost(wording.text).into_iter().filter(|span| can_go(wording, analysis, span));
    spare.map(|span| Cut::of(wording.with_space_before(span.start)..span.end)).collect()
}

/// None, unless they all pair up.
fn outermost(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (at, mark) in text.match_indices(['(', ')', '[', ']']) {
        if matches!(mark, "(" | "[") {
            open.push((at, mark));
            continue;
        }
        match (open.pop(), mark) {
            (Some((start, "(")), ")") | (Some((start, "[")), "]") => {
                found.extend(open.is_empty().then_some(start..at + 1))
            }
            _ => return Vec::new(),
        }
    }
    if open.is_empty() { found } else { Vec::new() }
}

fn can_go(wording: &Wording, analysis: &Analysis, span: &Range<usize>) -> bool {
    let [before, inside, after] = wording.around(span);
    let (Some(last), Some(first)) = (before.last(), inside.first()) else { return false };
    let (text, inner) = (wording.text, &wording.text[span.start + 1..span.end - 1]);

    let is_set_apart = text[..span.start].ends_with(char::is_whitespace)
        && text[..span.start].trim_end().ends_with(|c: char| c.is_alphanumeric() || ".%\"”»’')".contains(c))
        && text[span.end..].chars().next().is_none_or(|next| next.is_whitespace() || ",.;:".contains(next));
    // In `as in (Lee, 1999)` and `Equation (3)` it is a part of the sentence.
    let is_named = last.is_stop
        || has_any(&[*last], &[Class::Linking, Class::Auxiliary, Class::Cites, Class::Binds, Class::Naming]);
    let is_beside_number = last.is_number
        || after
            .first()
            .is_some_and(|next| next.is_number && text[span.end..next.span().start].trim().is_empty());
    let is_formula =
        wording.word(last).chars().count() == 1 || inner.contains(['=', '|', '+', '{', '^', '<', '>']);
    // `a high accuracy (92%)` gives a result, and `the (normalised) counts` says which.
    let is_modifier = inside.len() == 1
        && !first.is_capitalised
        && !first.is_number
        && after.first().is_some_and(|next| !next.is_stop);
    let is_telling = inner.contains('%') || is_modifier;
    // `70% accurate (in terms of links)` holds only so far.
    let narrows = first.is(Class::Linking)
        && !first.is(Class::Article)
        && !first.is(Class::Complementiser)
        && !first.is_capitalised;
    let is_needed = narrows
        || is_named
        || is_beside_number
        || is_formula
        || is_telling
        || first.is(Class::Joining)
        || qualify(inside);
    // `Lee et al. (2001).` would end in two stops.
    let is_between_stops = text[..span.start].trim_end().ends_with('.') && text[span.end..].starts_with('.');
    if !is_set_apart || is_between_stops || is_needed {
        return false;
    }
    let has_year = inside.iter().any(|token| is_year(wording.word(token)));
    if text[span.start..].starts_with('[') {
        // Anything else in these is an editor's word, an interval or a law report's year.
        let is_reference =
            |token: &Token| wording.word(token).parse().is_ok_and(|number: u16| (1..1000).contains(&number));
        return inside.iter().all(is_reference) || has_year && first.is_capitalised;
    }
    let is_item_number = inside.iter().all(|token| token.span().len() <= 3 && !token.is_capitalised);
    !is_item_number
        && !explains_abbreviation(wording, last, inside)
        && !introduces_term(wording, analysis, inside, inner)
}

fn is_year(word: &str) -> bool {
    word.trim_end_matches(char::is_lowercase).parse().is_ok_and(|year: u16| (1800..2100).contains(&year))
}

fn is_abbreviation(word: &str) -> bool {
    word.chars().filter(|c| c.is_uppercase()).count() > 1
}

/// `WHO (World Health Organization)`
fn explains_abbreviation(wording: &Wording, last: &Token, inside: &[Token]) -> bool {
    is_abbreviation(wording.word(last)) && !inside.iter().any(|token| token.is_number)
}

/// `(WHO)` or `("the Act")`, where another sentence has that word, and might be chosen.
fn introduces_term(wording: &Wording, analysis: &Analysis, inside: &[Token], inner: &str) -> bool {
    /// Room for `hereafter the WHO`.
    const MOST_TOKENS: usize = 3;
    let is_term = |token: &&Token| {
        is_abbreviation(wording.word(token))
            && inside.len() <= MOST_TOKENS
            && !inside.iter().any(|token| token.is_number)
    };
    let recurs = |term: &Token| {
        let count =
            |tokens: &[Token], most| tokens.iter().filter(|token| token.stem == term.stem).take(most).count();
        count(&analysis.tokens, 2) > 1
    };
    inner.contains(['"', '“', '«', '‘']) || inside.iter().filter(is_term).any(recurs)
}
