//! Judgments: what the court decides and why, kept apart from all the other voices in them.
//!
//! `kind` recognises one. `wording` scores each sentence by its own words and its place, and `opinions` uses those scores
//! to set dissents and annexes apart. `context` scores each sentence again by its neighbours, which gives probabilities.
//! `worth` says what a sentence is worth to a summary. `roles` claims what is sure enough and raises no `doubts`, `points`
//! lists what a summary should say, and `heading` reads the cover.

pub(super) mod context;
mod doubts;
pub(super) mod heading;
pub(super) mod kind;
pub(super) mod opinions;
mod points;
mod roles;
mod scores;
pub(super) mod wording;
mod worth;

pub(super) use kind::is_one;

use super::Sketch;

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    // The models know only the languages that have cues, and would guess at any other.
    if body.language.cues().is_none() {
        return;
    }
    let by_wording = wording::scores(body);
    let opinions = opinions::divide(body, &by_wording);
    let probabilities = context::probabilities(body, &by_wording, &opinions);
    roles::assign(sketch, &probabilities, &opinions);
    sketch.tie_lists();
    points::add(sketch, &probabilities);
    (sketch.title, sketch.heading) = heading::read(body, opinions.of_court.end);
}
