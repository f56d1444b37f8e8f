//! An opening that only ties the sentence to the one before: `However,`, `Par ailleurs,`.

use super::wording::{Cut, Wording};
use crate::text::Class;

pub(super) fn connective(wording: &Wording) -> Option<Cut> {
    if wording.tokens.first()?.span().start > 0 {
        return None;
    }
    // One that needs its comma is listed with it: `However hard` is something else.
    let opens_with = |phrase: &&str| {
        let (words, comma) = phrase.strip_suffix(',').map_or((*phrase, ""), |words| (words, ","));
        let count = wording.end_of(words, 0)? + 1;
        let next = wording.tokens.get(count)?;
        // `But for the storm` and `Mais attendu que` are phrases of their own.
        let is_phrase =
            comma.is_empty() && (next.is(Class::Linking) && !next.is(Class::Opener) || next.is(Class::Binds));
        (wording.marks_after(count - 1) == comma && !is_phrase).then_some(count)
    };
    wording.opening_before(wording.lists.connectives.iter().find_map(opens_with)?)
}
