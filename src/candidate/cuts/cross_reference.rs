//! Pointers to another place in the document: `(see section 4)`, `(Figure 2a)`, `(paragraph 12 above)`.

use super::bracket::Bracket;
use crate::text::{Class, Token};

/// It has nothing but places and their numbers. A bare `(Schedule 1)` or `(Article 6)` may say which drug or which
/// right is meant, so any place but a figure needs a `see` or an `above`.
pub(super) fn is_one(bracket: &Bracket) -> bool {
    let is_pointed_to = bracket.inside[0].is(Class::Cites);
    let tokens = &bracket.inside[usize::from(is_pointed_to)..];
    let is_place = |token: &Token| token.is(Class::Division) || token.is(Class::Figure);
    let is_numbering = |token: &Token| {
        let word = bracket.word(token);
        word.contains(|c: char| c.is_ascii_digit()) && word.len() <= 4
            || word.len() == 1
            || word.chars().all(|c| "IVX".contains(c))
    };
    let is_part = |token: &Token| {
        is_place(token)
            || is_numbering(token)
            || token.is(Class::Direction)
            || matches!(
                bracket.word(token),
                "and" | "to" | "et" | "à" | "le" | "la" | "ci" | "also" | "aussi"
            )
    };
    // In `(Table 2: 5%)` a result follows the place.
    let has_plain_marks =
        bracket.inner().chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || ".,-–§'’()".contains(c));
    let has_direction = tokens.iter().any(|token| token.is(Class::Direction));
    let has_place = tokens.iter().any(is_place) || bracket.inner().contains('§');
    let is_pointer = match tokens {
        _ if is_pointed_to => has_place || has_direction,
        [first, _, ..] => first.is(Class::Figure) || is_place(first) && has_direction,
        _ => false,
    };
    is_pointer && has_plain_marks && tokens.iter().all(is_part)
}
