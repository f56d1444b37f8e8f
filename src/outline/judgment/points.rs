//! What a brief of a judgment should say: what the court decided, who wants what from whom, why, and what was decided below.

use super::opinions::allows;
use super::scores::{Scores, Trait};
use crate::outline::{Role, SentenceOutline, Sketch, Standing, merit};
use crate::text::Cue;

/// A sentence that is so likely to be the outcome may be printed as a ruling, though under no claim.
const POSSIBLE_OUTCOME: f32 = 0.1;
/// A ruling that is so likely to be a main one is wanted beside the best two.
const MAIN_RULING: f32 = 0.5;
/// With fewer words of substance that the best ruling lacks, another only says it again.
const FEWEST_NEW_STEMS: usize = 3;
/// With no more words of substance, a ruling only confirms or quashes, and the result below matters this many times more.
const MOST_STEMS_OF_BARE_RULING: usize = 7;
const BARE_RULING_NEED: f32 = 1.7;
/// A point is left unmade if no sentence is so likely to make it.
const LEAST_FOR_POINT: f32 = 0.1;
/// A sentence may stand in for the best of a point if it has at least this share of its value.
const SHARE_OF_BEST: f32 = 0.45;
/// On the scale on which each other point's best sentence has 1.
const LEAST_FOR_SECOND_RULING: f32 = 0.4;
/// Turns the logarithm of a worth into a merit. The larger it is, the fewer sentences are left to the search.
const MERIT_SCALE: f32 = 1.2;

pub(super) fn add(sketch: &mut Sketch, probabilities: &[Scores]) {
    let body = sketch.body;
    let mean = probabilities.iter().map(|scores| scores.worth).sum::<f32>() / probabilities.len() as f32;
    let worths: Vec<_> = probabilities.iter().map(|scores| libm::expf(scores.worth - mean)).collect();
    let rulings = rulings(sketch, probabilities);
    let best_ruling = rulings.first().copied();

    // Each wording with its share of the best one's value.
    let wordings = |point: Trait, least: f32, is_wanted: fn(&SentenceOutline) -> bool| {
        let value = |at: usize| probabilities[at][point] * worths[at] * worths[at];
        let ranked = sketch.rank(|at, part| {
            (is_wanted(part)
                && best_ruling != Some(at)
                && !body.text(at).ends_with(':')
                && probabilities[at][point] >= least)
                .then(|| value(at))
        });
        let shares = ranked.iter().map(|&at| (at, value(at) / value(ranked[0])));
        shares.filter(|&(_, share)| share >= SHARE_OF_BEST).collect::<Vec<_>>()
    };
    let is_printable: fn(&SentenceOutline) -> bool =
        |part| matches!(part.standing, Standing::Own | Standing::Reported) && part.role != Role::Outcome;
    let subjects = wordings(Trait::Subject, LEAST_FOR_POINT, is_printable);
    let reasons = wordings(Trait::DecisiveReason, LEAST_FOR_POINT, |part| part.standing == Standing::Own);
    let said = best_ruling.map(|best| body.stems(best)).unwrap_or_default();
    let below = match best_ruling.filter(|&ruling| body.has(ruling, Cue::OfAppeal)) {
        // `Confirme le jugement` leaves nobody knowing who won.
        Some(_) if said.len() <= MOST_STEMS_OF_BARE_RULING => {
            let wordings =
                wordings(Trait::ResultBelow, LEAST_FOR_POINT / BARE_RULING_NEED.powi(2), is_printable);
            wordings.into_iter().map(|(at, value)| (at, BARE_RULING_NEED * value)).collect()
        }
        Some(_) => wordings(Trait::ResultBelow, LEAST_FOR_POINT, is_printable),
        None => Vec::new(),
    };

    let main = |ruling: usize| as_main_ruling(sketch, probabilities, ruling);
    let says_more = |&ruling: &usize| {
        body.stems(ruling).iter().filter(|stem| !said.contains(stem)).count() >= FEWEST_NEW_STEMS
    };
    let others: Vec<_> = rulings.iter().skip(1).copied().filter(says_more).collect();
    // The less sure the best ruling is, the more a second one matters.
    let doubt = 1.0 - best_ruling.map_or(0.0, main);
    let seconds = others.iter().take(2).map(|&other| (other, main(other) * (1.0 + 4.0 * doubt)));
    let seconds: Vec<_> = seconds.filter(|&(_, value)| value >= LEAST_FOR_SECOND_RULING).collect();

    let further: Vec<_> = others.into_iter().filter(|&other| main(other) >= MAIN_RULING).collect();

    let is_claimed = |ruling: &usize| sketch.parts[*ruling].role == Role::Outcome;
    let claimed: Vec<_> = rulings.iter().copied().filter(is_claimed).collect();
    let main_point = [claimed, concurring_results(sketch), rulings].into_iter().find(|ways| !ways.is_empty());
    sketch.set_main_point(&main_point.unwrap_or_default());
    for &(subject, _) in &subjects {
        // A rule of law goes under the reasons, unless it is what the case is about.
        let role = &mut sketch.parts[subject].role;
        *role = if *role == Role::Law { Role::Question } else { *role };
    }
    for wordings in [seconds, subjects, reasons, below] {
        sketch.joint_points.push(wordings.into_iter().map(|(at, value)| (body.id(at), value)).collect());
    }
    further.into_iter().for_each(|ruling| sketch.add_point(&[ruling]));

    for (sentence, part) in sketch.parts.iter_mut().enumerate() {
        let points = [Trait::Subject, Trait::ResultBelow, Trait::DecisiveReason]
            .map(|point| probabilities[sentence][point]);
        let worth = worths[sentence] * (1.0 + points.iter().sum::<f32>());
        merit::judge(body, sentence, part, MERIT_SCALE * libm::logf(worth));
        part.worth = if part.standing == Standing::SeparateOpinion { 0.0 } else { worth };
        part.stands_alone = body.find(sentence, Cue::SelfReference).is_some_and(|found| found.start == 0);
        // The points have said the outcome already.
        part.is_obscure |= part.role == Role::Outcome;
    }
}

/// The sentences that may state the court's decision, the best first. Those that are called the outcome come before others.
fn rulings(sketch: &Sketch, probabilities: &[Scores]) -> Vec<usize> {
    /// As many as `Sketch::rank` gives.
    const MOST: usize = 6;
    let body = sketch.body;
    let continues = |at: usize| {
        body.sentences.get(at).is_some_and(|own| own.text.starts_with(char::is_lowercase))
            && at.checked_sub(1).is_some_and(|before| body.text(before).ends_with(char::is_alphanumeric))
    };
    let is_ruling = |&at: &usize| {
        let part = &sketch.parts[at];
        let is_opening = sketch.parts.get(at + 1).is_some_and(|next| next.lead_in == Some(body.id(at)));
        let is_whole = !is_opening && !continues(at + 1) && (part.lead_in.is_some() || !continues(at));
        is_whole && !part.is_anothers() && probabilities[at][Trait::Outcome] >= POSSIBLE_OUTCOME
    };
    let score = |at: usize| {
        let likelihood = as_main_ruling(sketch, probabilities, at) * probabilities[at][Trait::Outcome].sqrt();
        f32::from(sketch.parts[at].role == Role::Outcome) + likelihood
    };
    let mut rulings: Vec<_> = body.all().filter(is_ruling).collect();
    rulings.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    rulings.truncate(MOST);
    rulings
}

/// The first sum in a list is as likely to be a main ruling as the line that says who pays it.
fn as_main_ruling(sketch: &Sketch, probabilities: &[Scores], ruling: usize) -> f32 {
    let opening =
        ruling.checked_sub(1).filter(|&before| sketch.parts[ruling].lead_in == Some(sketch.body.id(before)));
    opening.into_iter().chain([ruling]).map(|at| probabilities[at][Trait::MainRuling]).fold(0.0, f32::max)
}

/// Where the concurring judges say what becomes of the appeal, if they all say the same. These keep their labels.
fn concurring_results(sketch: &Sketch) -> Vec<usize> {
    let body = sketch.body;
    let concurring = body.all().filter(|&at| sketch.parts[at].role == Role::SeparateOpinion);
    let results: Vec<_> = concurring.filter_map(|at| Some((at, allows(body, at)?))).collect();
    let are_agreed = results.windows(2).all(|two| two[0].1 == two[1].1);
    let has_dissent = sketch.parts.iter().any(|part| part.role == Role::Dissent);
    results.into_iter().rev().map(|(at, _)| at).filter(|_| are_agreed && !has_dissent).take(2).collect()
}
