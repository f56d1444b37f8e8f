//! News, which says the most important thing first.

use super::{Body, Role, SentenceOutline, Sketch, Standing, merit};
use crate::text::{Class, Script, is_wide_closer, usual_mark};

/// A longer text with reported speech is more often a story.
pub(super) const MOST_WORDS: usize = 2500;
/// A lead is among the first so many paragraphs of prose.
pub(super) const LEAD_WAYS: usize = 3;

const PROMINENCE_AFTER_LEAD: [f32; 5] = [0.7, 0.55, 0.4, 0.25, 0.1];

/// Reported speech and weekdays, in a short text that is not mostly about `I`, `you` or `she`.
pub(super) fn is_one(body: &Body) -> bool {
    if body.words > MOST_WORDS {
        return false;
    }
    let (speech, topical) = (body.count(Class::Speech), body.count(Class::Topical));
    (topical > 0 && speech + topical >= 3 || speech >= 3 && has_short_paragraphs(body)) && !is_personal(body)
}

pub(super) fn is_personal(body: &Body) -> bool {
    20 * body.count(Class::Personal) > body.words || 11 * body.count(Class::Pronoun) > body.words
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    sketch.mark_apparatus();
    // Before the prominences, which would rank the rest of a short article too low to fill the budget.
    merit::assign(sketch, 1.0);
    let has_full_stop = |&sentence: &usize| {
        let text = body.text(sentence).trim_end_matches(|c| "\"”» '".contains(c) || is_wide_closer(c));
        text.ends_with(|c| matches!(usual_mark(c), '.' | '!')) || body.language.script() == Script::Thai
    };
    let openings =
        body.paragraphs.iter().filter(|paragraph| body.is_prose(paragraph)).map(|paragraph| paragraph.start);
    let is_own = |&sentence: &usize| sketch.parts[sentence].standing == Standing::Own;
    let leads: Vec<_> = openings.filter(has_full_stop).filter(is_own).take(LEAD_WAYS).collect();
    if let Some(&lead) = leads.first() {
        sketch.parts[lead] = SentenceOutline::own(Role::Lead, 1.0);
        let following = (lead + 1..body.sentences.len()).filter(|&sentence| body.is_running(sentence));
        for (sentence, prominence) in following.zip(PROMINENCE_AFTER_LEAD) {
            sketch.parts[sentence].prominence = prominence;
        }
    }
    sketch.set_main_point(&leads);
}

/// Reporters seldom put more than a sentence or two in one.
fn has_short_paragraphs(body: &Body) -> bool {
    body.paragraphs.len() >= 5 && 2 * body.sentences.len() <= 3 * body.paragraphs.len()
}
