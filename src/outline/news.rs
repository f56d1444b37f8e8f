//! News, which says the most important thing first.

use super::{Body, Part, Role, Sketch, merit};
use crate::text::Class;

/// A longer text with reported speech is more often a story.
const MOST_WORDS: usize = 2500;
/// A lead is among the first so many paragraphs of prose.
pub(super) const LEAD_WAYS: usize = 3;

/// Reported speech and weekdays, in a short text that is not mostly about `I` and `you`.
pub(super) fn is_one(body: &Body) -> bool {
    if body.words > MOST_WORDS {
        return false;
    }
    let (speech, topical) = (body.count(Class::Speech), body.count(Class::Topical));
    let is_personal = 20 * body.count(Class::Personal) > body.words;
    topical > 0 && speech + topical >= 3 && !is_personal
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let has_full_stop = |&sentence: &usize| {
        body.text(sentence).trim_end_matches(['"', '”', '»', ' ', '\'']).ends_with(['.', '!'])
    };
    let openings =
        body.paragraphs.iter().filter(|paragraph| body.is_prose(paragraph)).map(|paragraph| paragraph.start);
    let leads: Vec<_> = openings.filter(has_full_stop).take(LEAD_WAYS).collect();
    if let Some(&lead) = leads.first() {
        sketch.parts[lead] = Part::own(Role::Lead, 1.0);
    }
    sketch.set_main_point(&leads);
    merit::assign(sketch, 2.0);
}
