//! What a summary of a judgment should say after the outcome: what the case is about, and why it was decided so.

use std::ops::Range;

use super::outcome::Decision;
use super::voices::{self, Zone};
use crate::outline::merit::{self, OBSCURE, obscurity};
use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing};
use crate::text::Cue;

/// In sentences: how far from the start a statement of the case loses half its merit, and from the outcome a reason.
const NEAR_START: f32 = 20.0;
const NEAR_OUTCOME: f32 = 12.0;
/// With fewer words of substance that the order lacks, a sentence of the reasons only says the outcome again.
const FEWEST_NEW_STEMS: usize = 4;
/// Of a sentence's words, so many are usually names and numbers.
const USUAL_DATA_SHARE: f32 = 0.25;
/// From this likeness on, a statement of the case only tells a better one again.
const RETELLING: f32 = 0.3;
/// A way to make a point is within this much of the best. Better to leave it unmade than to take any that fits.
const MARGIN: f32 = 1.0;

pub(super) fn add(sketch: &mut Sketch, leading: Range<usize>, decision: &Decision) {
    let body = sketch.body;
    let as_statement = as_statements(sketch, leading.clone());
    let statements = best(sketch, &as_statement, |_| true);
    let as_reason = as_reasons(sketch, leading, decision, &statements);
    let reasons = best(sketch, &as_reason, |_| true);
    let answers =
        best(sketch, &as_reason, |own| body.has(own, Cue::Answer) && obscurity(body, own) < OBSCURE);
    for &sentence in statements.iter().chain(&answers).chain(&reasons) {
        sketch.parts[sentence].stands_alone = only_seems_to_lean(body, sentence);
    }

    // An answer states its question, and so can stand for it.
    sketch.add_point(&answers);
    sketch.add_point(&statements);
    sketch.add_point(&reasons);
    sketch.add_point(&rest_of_outcome(body, decision));
    let retells = |own| {
        let mut better = statements.iter().take(2).take_while(|&&better| better != own);
        better.any(|&better| is_retelling(body, better, own))
    };
    sketch.add_point(&statements.iter().skip(1).copied().filter(|&own| !retells(own)).collect::<Vec<_>>());
    sketch.add_point(reasons.get(1..).unwrap_or_default());
    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let is_pleaded = part.role == Role::Argument;
        let background = || {
            body.centrality(sentence) + 1.5 * body.earliness(sentence).powi(8)
                - obscurity(body, sentence)
                - f32::from(is_pleaded)
        };
        let as_statement = as_statement[sentence].filter(|_| !retells(sentence));
        merit::judge(body, sentence, part, as_statement.or(as_reason[sentence]).unwrap_or_else(background));
        // The points have said the outcome already.
        part.is_obscure |= part.role == Role::Outcome;
    }
}

fn is_retelling(body: &Body, best: usize, other: usize) -> bool {
    let both_say_who_sued = || [best, other].into_iter().all(|own| body.has(own, Cue::Proceedings));
    let adds_little = 2 * body.stems(other).len() <= 3 * body.stems(best).len();
    adds_little && body.likeness(best, other) > RETELLING || both_say_who_sued()
}

fn best(sketch: &Sketch, scores: &[Option<f32>], is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut ways = sketch.rank(|own, _| scores[own].filter(|_| is_wanted(own)));
    let least = ways.first().and_then(|&best| scores[best]).map(|best| best - MARGIN);
    ways.retain(|&way| scores[way] >= least);
    ways
}

/// How well each sentence says what the case is about.
fn as_statements(sketch: &Sketch, leading: Range<usize>) -> Vec<Option<f32>> {
    let body = sketch.body;
    // Asked once for each paragraph, since a whole document may be one.
    let is_in_prose: Vec<_> = body
        .paragraphs
        .iter()
        .flat_map(|paragraph| std::iter::repeat_n(body.is_prose(paragraph), paragraph.len()))
        .collect();
    let mut prose_before = 0.0;
    let score = |(own, part): (usize, &SentenceOutline)| {
        let is_open = matches!(part.standing, Standing::Own | Standing::Reported)
            && part.role != Role::Outcome
            && body.is_running(own)
            && 2 * own < leading.start + leading.end;
        if !is_open {
            return None;
        }
        let earliness = NEAR_START / (NEAR_START + prose_before);
        prose_before += f32::from(is_in_prose[own]);
        // What is appealed against is often the first word on what the dispute is.
        let is_under_appeal =
            part.role == Role::EarlierDecision && own > 0 && body.has(own - 1, Cue::Proceedings);
        let by_cue = body
            .points(own, Cue::Issue, 1.2)
            .max(body.points(own, Cue::Proceedings, 0.8))
            .max(f32::from(is_under_appeal));
        let opens_the_story = part.is_anothers() && earliness > 0.8;
        // `This is an appeal against the order of Smith J of 3 May` says nothing of the dispute.
        let tokens = body.tokens(own);
        let data = tokens.iter().filter(|token| token.is_capitalised || token.is_number).count() as f32
            / tokens.len().max(1) as f32;
        (by_cue > 0.0 || part.role == Role::Facts || opens_the_story).then(|| {
            by_cue + 2.0 * earliness + 2.0 * body.centrality(own)
                - 1.5 * obscurity(body, own)
                - 0.3 * f32::from(part.is_anothers())
                - 2.5 * (data - USUAL_DATA_SHARE).max(0.0)
                - 0.5
        })
    };
    sketch.parts.iter().enumerate().map(score).collect()
}

/// How well each sentence says why the court decided as it did.
fn as_reasons(
    sketch: &Sketch,
    leading: Range<usize>,
    decision: &Decision,
    statements: &[usize],
) -> Vec<Option<f32>> {
    let (body, zones) = (sketch.body, voices::zones(sketch.body));
    let end =
        decision.disposals.iter().copied().max().or(decision.order.first().copied()).unwrap_or(leading.end);
    // Footnotes, costs and directions follow the outcome, unless the court gave it first.
    let is_late = end < body.sentences.len() && body.earliness(end) < 0.25;
    let postscript = if is_late { body.paragraph_of(end).end..leading.end } else { 0..0 };
    let score = |own: usize| {
        let on_subject =
            statements.iter().map(|&statement| body.likeness(statement, own)).fold(0.0, f32::max);
        body.points(own, Cue::Holding, 0.9).max(body.points(own, Cue::Answer, 1.2))
            + body.points(own, Cue::Inference, 0.5)
            + body.points(own, Cue::Appraisal, 0.3)
            + body.points(own, Cue::Cause, 0.3)
            + body.points(own, Cue::Aside, -1.0)
            - 1.5 * f32::from(postscript.contains(&own))
            + 0.6 * f32::from(zones[own] == Some(Zone::Conclusion))
            + 1.5 * NEAR_OUTCOME / (NEAR_OUTCOME + end.abs_diff(own) as f32)
            + 1.5 * body.centrality(own)
            + 1.5 * on_subject.min(0.5)
            - 1.5 * obscurity(body, own)
    };
    let is_reason = |own: usize| {
        own < leading.end && sketch.parts[own].role == Role::Reasons && !statements.contains(&own)
    };
    body.all().map(|own| is_reason(own).then(|| score(own))).collect()
}

/// `Confirme le jugement` says little, until the reasons or the next item say what that means.
fn rest_of_outcome(body: &Body, decision: &Decision) -> Vec<usize> {
    let Some(&first) = decision.order.first().or(decision.disposals.first()) else { return Vec::new() };
    let ordered = body.stems(first);
    let says_more = |&&sentence: &&usize| {
        body.stems(sentence).iter().filter(|stem| !ordered.contains(stem)).count() >= FEWEST_NEW_STEMS
            && !merit::points_back(body, sentence)
    };
    match decision.order.get(1..) {
        Some(others) => decision.disposals.iter().take(1).filter(says_more).chain(others).copied().collect(),
        None => {
            let is_beside = |other: &&usize| body.paragraph_of(first).contains(other);
            decision.disposals.iter().filter(is_beside).filter(says_more).copied().collect()
        }
    }
}

/// `This is an appeal against…`, or `Accordingly, …` before a statement that is whole.
fn only_seems_to_lean(body: &Body, sentence: usize) -> bool {
    let opens_with = |cue| body.find(sentence, cue).is_some_and(|at| at.start == 0);
    opens_with(Cue::SelfReference)
        || opens_with(Cue::Answer)
        || opens_with(Cue::Inference) && obscurity(body, sentence) < OBSCURE / 2.0
}
