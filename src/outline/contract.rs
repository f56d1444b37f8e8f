//! Contracts and terms of service: what they are for, the main duty, payment, term, liability and law.

use super::{Body, Role, SentenceOutline, Sketch, Standing, merit};
use crate::text::{Class, Cue};

/// What a reader looks for, in the order in which a short summary gives it.
const CLAUSES: [(Cue, Role); 7] = [
    (Cue::Subject, Role::Question),
    (Cue::Payment, Role::Payment),
    (Cue::Term, Role::Term),
    (Cue::Liability, Role::Liability),
    (Cue::Renewal, Role::Term),
    (Cue::GoverningLaw, Role::GoverningLaw),
    (Cue::Duty, Role::Duty),
];
/// It names itself in the first so many sentences, and has so many of those clauses.
const OPENING: usize = 12;
const FEWEST_CLAUSES: usize = 3;
/// Shorter than this, a sentence with a cue is the run-in heading of a clause.
const SHORTEST_CLAUSE: usize = 7;

const SUBJECT_EARLINESS: f32 = 0.8;

pub(super) fn is_one(body: &Body) -> bool {
    let has_clause = |&&(cue, _): &&(Cue, Role)| body.all().any(|sentence| body.has(sentence, cue));
    // A French contract binds with the future tense, so it may have its clauses to show and no more.
    let is_binding = 200 * body.count(Class::Binding) > body.words;
    body.all().take(OPENING).any(|sentence| body.has(sentence, Cue::ContractTitle))
        && CLAUSES.iter().filter(has_clause).count() >= FEWEST_CLAUSES + usize::from(!is_binding)
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let definitions = body.zones(&[(Cue::DefinitionsHeading, ())]);
    for sentence in body.all() {
        let is_clause = body.sentences[sentence].words >= SHORTEST_CLAUSE;
        // Further on, `these terms govern` is about something else.
        let is_placed = |role| role != Role::Question || body.earliness(sentence) > SUBJECT_EARLINESS;
        let clause =
            CLAUSES.iter().find(|&&(cue, role)| is_clause && is_placed(role) && body.has(sentence, cue));
        sketch.parts[sentence] = match clause {
            _ if body.is_run_in_heading(sentence) => SentenceOutline::formality(),
            _ if definitions[sentence].is_some() || body.has(sentence, Cue::Boilerplate) => {
                SentenceOutline::formality()
            }
            Some(&(_, role)) => SentenceOutline::own(role, 0.5),
            None => SentenceOutline::default(),
        };
    }
    sketch.mark_apparatus();
    sketch.tie_lists();
    for (cue, role) in CLAUSES {
        let zones = body.zones(&[(cue, ())]);
        let score = |sentence: usize| {
            let is_under_its_heading =
                zones[sentence].is_some() || body.has(body.paragraph_of(sentence).start, cue);
            f32::from(is_under_its_heading)
                + body.points(sentence, Cue::Money, 1.5)
                + body.points(sentence, Cue::Condition, -0.7)
                + body.points(sentence, Cue::Renewal, 0.7)
                + 0.5 * body.centrality(sentence)
                + if matches!(role, Role::Question | Role::Duty) { 2.0 } else { 0.5 }
                    * body.earliness(sentence)
                + body.points(sentence, Cue::ChiefTerm, 0.8)
                - merit::obscurity(body, sentence)
        };
        let ways = sketch.rank(|own, part| {
            (part.standing == Standing::Own && part.role == role && body.has(own, cue)).then(|| score(own))
        });
        sketch.add_point(&ways);
    }
    merit::assign(sketch, 0.5);
}
