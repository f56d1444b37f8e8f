//! What a summary of a judgment should say after the outcome: the question, the answer to it, and who brought the case.

use std::ops::Range;

use super::outcome::Decision;
use super::voices::{self, Zone};
use crate::outline::{Part, Role, Sketch, Standing, merit::obscurity};
use crate::text::Cue;

/// In sentences: how far from the start a statement of the case loses half its merit, and from the outcome a reason.
const NEAR_START: f32 = 20.0;
const NEAR_OUTCOME: f32 = 12.0;
/// With fewer content words that the order lacks, a sentence of the reasons only says the outcome again.
const FEWEST_NEW_STEMS: usize = 6;

/// Below this obscurity a sentence stands alone.
const CLEAR: f32 = 0.75;

pub(super) fn add(sketch: &mut Sketch, leading: Range<usize>, decision: &Decision) {
    let body = sketch.body;
    let is_open = |part: &Part| {
        matches!(part.standing, Standing::Own | Standing::Reported) && part.role != Role::Outcome
    };
    let start = body
        .all()
        .find(|&sentence| is_open(&sketch.parts[sentence]) && body.is_running(sentence))
        .unwrap_or(0);
    let earliness = |sentence: usize| NEAR_START / (NEAR_START + sentence.saturating_sub(start) as f32);
    let with_cue = |cue| {
        let score = |own: usize| {
            2.0 * earliness(own)
                + body.centrality(own)
                + f32::from(sketch.parts[own].standing == Standing::Own) / 2.0
                - obscurity(body, own)
        };
        sketch.rank_within(0..leading.end, |own, part| {
            (is_open(part) && 2 * own < leading.start + leading.end && body.has(own, cue)).then(|| score(own))
        })
    };
    let (issues, proceedings) = (with_cue(Cue::Issue), with_cue(Cue::Proceedings));
    let first_facts = sketch.rank(|own, part| {
        matches!(part.role, Role::Facts | Role::Question)
            .then(|| 3.0 * earliness(own) + body.centrality(own) - obscurity(body, own))
    });

    let zones = voices::zones(body);
    let end =
        decision.disposals.iter().copied().max().or(decision.order.first().copied()).unwrap_or(leading.end);
    let strength = |own: usize| {
        body.points(own, Cue::Holding, 1.0)
            + body.points(own, Cue::Inference, 0.4)
            + body.points(own, Cue::Appraisal, 0.3)
            + body.points(own, Cue::Cause, 0.4)
            + 0.8 * f32::from(zones[own] == Some(Zone::Conclusion))
            + 1.5 * NEAR_OUTCOME / (NEAR_OUTCOME + end.abs_diff(own) as f32)
            + 2.0 * body.centrality(own)
            + 2.0 * issues.first().map_or(0.0, |&issue| body.likeness(issue, own))
            - 1.5 * obscurity(body, own)
    };
    let reasons =
        sketch.rank_within(0..leading.end, |own, part| (part.role == Role::Reasons).then(|| strength(own)));
    let answers = sketch.rank_within(0..leading.end, |own, part| {
        (part.role == Role::Reasons && body.has(own, Cue::Answer)).then(|| strength(own))
    });
    // An answer states its question, and so can stand for it.
    let answers: Vec<_> = answers.into_iter().filter(|&answer| obscurity(body, answer) < CLEAR).collect();

    for &sentence in issues.iter().chain(&proceedings).chain(&answers).chain(&reasons) {
        let opens_with = |cue| body.find(sentence, cue).is_some_and(|at| at.start == 0);
        sketch.parts[sentence].stands_alone = opens_with(Cue::SelfReference)
            || opens_with(Cue::Answer)
            || opens_with(Cue::Inference) && obscurity(body, sentence) == 0.0;
    }
    sketch.add_point(&answers);
    sketch.add_point(if issues.is_empty() { &proceedings } else { &issues });
    sketch.add_point(&reasons);
    // `Confirme le jugement` says little, until the reasons or the next item say what that means.
    if let [first, others @ ..] = &*decision.order {
        let ordered = body.stems(*first);
        let says_more = |&&sentence: &&usize| {
            body.stems(sentence).iter().filter(|stem| !ordered.contains(stem)).count() >= FEWEST_NEW_STEMS
        };
        let ways: Vec<_> =
            decision.disposals.iter().take(1).filter(says_more).chain(others).copied().collect();
        sketch.add_point(&ways);
    }
    if !issues.is_empty() {
        sketch.add_point(&proceedings);
    }
    sketch.add_point(&first_facts);
    sketch.add_point(reasons.get(1..).unwrap_or_default());

    let merits: Vec<_> = body
        .all()
        .map(|own| match sketch.parts[own].role {
            // The points have said it already.
            Role::Outcome => 0.0,
            Role::Reasons => strength(own) / 2.0,
            _ => sketch.parts[own].prominence + earliness(own) + body.centrality(own) - obscurity(body, own),
        })
        .collect();
    sketch.parts.iter_mut().zip(merits).for_each(|(part, merit)| part.merit = Some(merit));
}
