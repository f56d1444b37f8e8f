//! Bills and statutes: their name and what they enact, before their findings and definitions.

use super::{Body, Part, Role, Sketch};
use crate::text::{Class, Cue};

/// The enacting words are among the first so many sentences.
const OPENING: usize = 8;

pub(super) fn is_one(body: &Body) -> bool {
    200 * body.count(Class::Binding) > body.words
        && body.all().take(OPENING).any(|own| body.has(own, Cue::Enactment))
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let recitals = body.zones(&[(Cue::RecitalsHeading, ())]);
    let mut has_opened_section = false;
    for sentence in body.all() {
        sketch.parts[sentence] = if body.is_heading(sentence) {
            has_opened_section = false;
            Part::default()
        } else if body.has(sentence, Cue::ShortTitle) {
            Part::own(Role::Lead, 1.0)
        } else if recitals[sentence].is_some() {
            Part::default()
        } else {
            // A section's first sentence states the rule, and the rest works it out.
            let opens_section = !std::mem::replace(&mut has_opened_section, true);
            Part::own(Role::Proposal, if opens_section { 0.6 } else { 0.2 })
        };
    }
    let name = sketch.rank_role(Role::Lead, |_| 0.0);
    sketch.add_point(&name);
    sketch.tie_lists();
}
