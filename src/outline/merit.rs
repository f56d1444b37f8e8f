//! How much a reader would want a sentence by itself.

use super::{Body, Sketch};
use crate::text::{Class, Cue};

/// With fewer content words, a sentence only points to others: `We agree with the judge.`
const FEWEST_STEMS: usize = 7;
/// So early in a sentence, a pronoun that follows no name stands for someone outside it.
const PRONOUN_REACH: usize = 8;

pub(super) const OBSCURE: f32 = 0.55;

/// From 0 upwards: how little a sentence tells a reader who has not seen those around it.
pub(super) fn obscurity(body: &Body, sentence: usize) -> f32 {
    let lacking = FEWEST_STEMS.saturating_sub(body.stems(sentence).len());
    let back_references =
        body.times(sentence, Cue::Demonstrative).saturating_sub(body.times(sentence, Cue::SelfReference));
    let is_piece = body.text(sentence).starts_with(|c: char| c.is_lowercase() || "([".contains(c));
    let has_formula = body.text(sentence).contains(['=', '_', '{', '±', '\\']);
    let opening =
        body.tokens(sentence).iter().take(PRONOUN_REACH).skip(1).take_while(|token| !token.is_capitalised);
    let has_stray_word = opening.clone().any(|token| token.is(Class::Additive))
        || opening.take_while(|token| token.is_stop || token.is(Class::Discursive)).any(|token| {
            token.is(Class::Pronoun)
                && !body.analysis.language.is_dummy_pronoun(&body.text(sentence)[token.span()])
        });
    0.15 * lacking as f32
        + 0.35 * back_references.min(2) as f32
        + body.points(sentence, Cue::CrossReference, 0.6)
        + body.points(sentence, Cue::Citation, 0.3)
        + 0.6 * f32::from(has_formula)
        + 0.4 * f32::from(is_piece)
        + 0.4 * f32::from(has_stray_word)
}

/// By its prominence, its words, its likeness to the title and its clarity. `opening` is what the document's first sentence gains over its last.
pub(super) fn assign(sketch: &mut Sketch, opening: f32) {
    /// In sentences: how far from the start half of that gain is lost.
    const NEAR_START: f32 = 10.0;
    let body = sketch.body;
    let title = super::sketch::title(body).map(|section| body.sections[section].sentence);
    let mut before = 0.0;
    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let earliness = NEAR_START / (NEAR_START + before);
        let on_title = title.map_or(0.0, |title| body.likeness(title, sentence));
        let obscurity = obscurity(body, sentence);
        part.merit = Some(
            2.0 * part.prominence + opening * earliness + body.centrality(sentence) + on_title - obscurity,
        );
        part.is_obscure =
            obscurity >= OBSCURE && (!part.sums_up() || body.has(sentence, Cue::CrossReference));
        before += f32::from(body.is_running(sentence) && part.standing == super::Standing::Own);
    }
}
