//! How much a reader would want a sentence by itself.

use super::{Body, Sketch};
use crate::text::Cue;

/// With fewer content words, a sentence only points to others: `We agree with the judge.`
const FEWEST_STEMS: usize = 8;

/// From 0 upwards: how little a sentence tells a reader who has not seen those around it.
pub(super) fn obscurity(body: &Body, sentence: usize) -> f32 {
    let lacking = FEWEST_STEMS.saturating_sub(body.stems(sentence).len());
    let back_references =
        body.times(sentence, Cue::Demonstrative).saturating_sub(body.times(sentence, Cue::SelfReference));
    let is_piece = body.text(sentence).starts_with(|c: char| c.is_lowercase() || "([".contains(c));
    0.15 * lacking as f32
        + 0.35 * back_references.min(2) as f32
        + body.points(sentence, Cue::CrossReference, 0.6)
        + body.points(sentence, Cue::Citation, 0.3)
        + 0.4 * f32::from(is_piece)
}

/// By its prominence, its words and its clarity. `opening` is what the document's first sentence gains over its last.
pub(super) fn assign(sketch: &mut Sketch, opening: f32) {
    /// In sentences: how far from the start half of that gain is lost.
    const NEAR_START: f32 = 10.0;
    let body = sketch.body;
    let mut before = 0.0;
    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let earliness = NEAR_START / (NEAR_START + before);
        part.merit = Some(
            2.0 * part.prominence + opening * earliness + body.centrality(sentence)
                - obscurity(body, sentence),
        );
        before += f32::from(body.is_running(sentence) && part.standing == super::Standing::Own);
    }
}
