//! Bills and statutes: their name and the rule of each section, before their findings, definitions and machinery.

use super::{Body, Role, SentenceOutline, Sketch, merit};
use crate::text::{Class, Cue};

/// The enacting words are among the first so many sentences.
const OPENING: usize = 30;

pub(super) fn is_one(body: &Body) -> bool {
    400 * body.count(Class::Binding) > body.words
        && body.all().take(OPENING).any(|own| body.has(own, Cue::Enactment))
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let recitals = body.zones(&[(Cue::RecitalsHeading, ())]);
    let (mut rules_before, mut sections_before, mut is_machinery) = (0, 0, false);
    for sentence in body.all() {
        // The sections that a bill adds to an older act have headings too, in quotation marks.
        let is_heading = body.is_heading(sentence) || !body.text(sentence).contains(char::is_lowercase);
        let is_any_heading = is_heading || body.is_run_in_heading(sentence);
        if is_any_heading {
            is_machinery = body.has(sentence, Cue::RecitalsHeading);
        }
        if body.is_heading(sentence) {
            sections_before += usize::from(std::mem::take(&mut rules_before) > 0);
        }
        sketch.parts[sentence] = if body.has(sentence, Cue::ShortTitle) {
            SentenceOutline::own(Role::Lead, 1.0)
        } else if is_any_heading {
            SentenceOutline::default()
        } else if recitals[sentence].is_some() || is_machinery || body.has(sentence, Cue::Machinery) {
            SentenceOutline::formality()
        } else {
            // A section's first sentence states the rule, and the rest works it out.
            rules_before += 1;
            let in_section = 2.0 / (1 + rules_before) as f32;
            let of_section = 4.0 / (4 + sections_before) as f32;
            SentenceOutline::own(Role::Proposal, 0.75 * in_section * of_section)
        };
    }
    let is_enacting = |&own: &usize| body.has(own, Cue::Enactment) || body.has(own, Cue::ShortTitle);
    let cover = body.all().take(OPENING).find(is_enacting).filter(|&first| body.has(first, Cue::ShortTitle));
    sketch.parts[..cover.unwrap_or(0)].fill(SentenceOutline::formality());
    sketch.tie_lists();
    let rules = sketch
        .rank(|_, part| (part.role == Role::Proposal && part.lead_in.is_none()).then_some(part.prominence));
    let name = sketch.rank_role(Role::Lead, |_| 0.0);
    let (first, others) = rules.split_at(rules.len().min(1));
    for ways in [first, &name, others] {
        sketch.add_point(ways);
    }
    merit::assign(sketch, 0.5);
    // A drafter writes `such person` for `the person`.
    sketch.parts.iter_mut().for_each(|part| part.leans = false);
}
