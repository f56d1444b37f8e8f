//! How much a reader would want a sentence by itself.

use super::{Body, SentenceOutline, Sketch, Standing, sketch};
use crate::text::{Class, Cue, Token};

/// With fewer words of substance, a sentence only points to others: `We agree with the judge.`
const FEWEST_STEMS: usize = 7;
/// So early in a sentence, a pronoun that follows no name stands for someone outside it.
const PRONOUN_REACH: usize = 8;
/// From this obscurity on, a sentence is left out while there are enough others.
pub(super) const OBSCURE: f32 = 0.55;

/// From 0 upwards: how little a sentence tells a reader who has not seen those around it.
pub(super) fn obscurity(body: &Body, sentence: usize) -> f32 {
    let text = body.text(sentence);
    let lacking = FEWEST_STEMS.saturating_sub(body.stems(sentence).len());
    let has_formula = text.contains(['=', '_', '{', '±', '\\']);
    let is_piece = text.starts_with(|c: char| c.is_lowercase() || "([".contains(c));
    0.15 * lacking as f32
        + 0.5 * f32::from(points_back(body, sentence))
        + 0.6 * f32::from(has_outside_brackets(body, sentence, Cue::CrossReference))
        + body.points(sentence, Cue::Citation, 0.3)
        + 0.2 * f32::from(body.has_unexplained_abbreviation(sentence))
        + 0.6 * f32::from(has_formula)
        + 0.4 * f32::from(is_piece)
}

/// A reader passes over `(see paragraph 12 above)`.
pub(super) fn has_outside_brackets(body: &Body, sentence: usize, cue: Cue) -> bool {
    let is_outside = |&start: &usize| {
        let before = &body.plain(sentence).as_str().as_bytes()[..start];
        before.iter().rfind(|mark| b"()".contains(mark)) != Some(&b'(')
    };
    body.starts(sentence, cue).iter().any(is_outside)
}

/// Whether it has `these rules`, `also` or `he` before it has named what that could stand for.
pub(super) fn points_back(body: &Body, sentence: usize) -> bool {
    /// In bytes. Further on, `that company` is more often one that the sentence itself has named.
    const REACH: usize = 110;
    let is_personal = |token: &Token| {
        token.is(Class::Pronoun) && !body.language.is_dummy_pronoun(&body.text(sentence)[token.span()])
    };
    let mut opening =
        body.tokens(sentence).iter().take(PRONOUN_REACH).skip(1).take_while(|token| !token.is_capitalised);
    let adds = opening.clone().any(|token| token.is(Class::Additive));
    let has_stray_pronoun = opening
        .find(|token| is_personal(token) || !token.is_stop && !token.is(Class::Discursive))
        .is_some_and(is_personal);
    let points_out =
        |&start: &usize| start < REACH && !body.starts(sentence, Cue::SelfReference).contains(&start);
    let has_demonstrative = body.starts(sentence, Cue::Demonstrative).iter().any(points_out);
    adds || has_stray_pronoun || has_demonstrative
}

/// Gives a part its merit, and says whether it can be understood alone.
pub(super) fn judge(body: &Body, sentence: usize, part: &mut SentenceOutline, merit: f32) {
    let is_clear =
        obscurity(body, sentence) < OBSCURE || part.sums_up() && !body.has(sentence, Cue::CrossReference);
    part.merit = Some(merit);
    part.leans = sentence > 0 && body.is_running(sentence - 1) && points_back(body, sentence);
    part.is_obscure = !is_clear;
}

/// By prominence, words, likeness to the title and clarity. `opening` is what the first sentence gains over the last.
pub(super) fn assign(sketch: &mut Sketch, opening: f32) {
    /// In sentences: how far from the start half of that gain is lost.
    const NEAR_START: f32 = 10.0;
    let body = sketch.body;
    let title = sketch::title(body).map(|section| body.sections[section].sentence);
    let mut before = 0.0;
    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let earliness = NEAR_START / (NEAR_START + before);
        let on_title = title.map_or(0.0, |title| body.likeness(title, sentence));
        let merit = 2.0 * part.prominence + opening * earliness + body.centrality(sentence) + on_title;
        judge(body, sentence, part, merit - obscurity(body, sentence));
        before += f32::from(body.is_running(sentence) && part.standing == Standing::Own);
    }
}
