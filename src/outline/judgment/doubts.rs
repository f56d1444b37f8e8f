//! Signs that a sentence is not the court's, to which the models give too little weight. They only withdraw claims.

use super::opinions::allows;
use super::scores::{Scores, Trait};
use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing};
use crate::text::Cue;

/// In sentences. Rulings so close may point opposite ways, since they are about two appeals.
const BESIDE: usize = 2;
/// In sentences. A longer paragraph may be a whole text that has lost its line breaks.
const LONGEST_ARGUMENT: usize = 12;

pub(super) fn doubtful(body: &Body, role: Role) -> SentenceOutline {
    SentenceOutline::of_another(role, Standing::Doubtful, body.language.labels().doubtful)
}

/// An argument runs on to the end of its paragraph, unless the court takes the floor or turns against it. A whole paragraph
/// is one if it is the next step of an argument (`Secondly,`), or if the next paragraph rebuts it (`That argument fails`).
pub(super) fn of_unmarked_arguments(sketch: &mut Sketch) {
    let body = sketch.body;
    let is_courts = |at: usize| [Cue::OwnVoice, Cue::Rebuttal].into_iter().any(|cue| body.has(at, cue));
    for paragraph in body.paragraphs.iter().skip(1).filter(|paragraph| paragraph.len() <= LONGEST_ARGUMENT) {
        let before = paragraph.start - 1;
        let follows_argument = || {
            sketch.parts[before].role == Role::Argument
                || body.has(before, Cue::Argument) && !is_courts(before)
        };
        let is_step = body.has(paragraph.start, Cue::Continuation) && follows_argument();
        let is_rebutted = paragraph.end < body.sentences.len() && body.has(paragraph.end, Cue::Rebuttal);
        let mut is_argued = (is_step || is_rebutted) && !paragraph.clone().any(is_courts);
        for sentence in paragraph.clone() {
            let part = &mut sketch.parts[sentence];
            is_argued = is_argued
                && !is_courts(sentence)
                && ![Cue::Contrast, Cue::Resumption].into_iter().any(|cue| body.has(sentence, cue));
            if is_argued && part.standing == Standing::Own {
                *part = doubtful(body, Role::Argument);
            }
            is_argued |= part.role == Role::Argument || body.has(sentence, Cue::Announcement);
        }
    }
}

/// An outcome that is the opposite of the likeliest one is another judge's or another court's.
pub(super) fn of_contradictions(sketch: &mut Sketch, probabilities: &[Scores]) {
    let body = sketch.body;
    let outcomes = body.all().filter(|&sentence| sketch.parts[sentence].role == Role::Outcome);
    let by_ruling = |a: &(usize, bool), b: &(usize, bool)| {
        probabilities[a.0][Trait::MainRuling].total_cmp(&probabilities[b.0][Trait::MainRuling])
    };
    let Some((best, is_allowed)) = outcomes.filter_map(|at| Some((at, allows(body, at)?))).max_by(by_ruling)
    else {
        return;
    };
    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let is_apart = part.standing == Standing::Own && sentence.abs_diff(best) > BESIDE;
        if is_apart && allows(body, sentence) == Some(!is_allowed) {
            *part = doubtful(body, Role::Body);
        }
    }
}
