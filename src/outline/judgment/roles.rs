//! From probabilities to claims: each sentence's role, whose words it is, and its label.
//!
//! `scripts/fit_judgments.py` measures how often each threshold is right, and `docs/judgments.md` has the figures.

use super::doubts::{self, doubtful};
use super::opinions::Opinions;
use super::scores::{Scores, Trait};
use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing, lists};
use crate::text::{Cue, without_marker};

/// From this probability on, a sentence is called the outcome.
const SURE_OUTCOME: f32 = 0.7;
/// None is, unless one of those is so likely to be a main ruling. A side issue alone would pass for the decision.
const SURE_MAIN_RULING: f32 = 0.3;
/// From this on, it is labelled as a party's, a lower court's or a quotation.
const SURE_VOICE: f32 = 0.7;
/// From this on, it is left out as likely to be another's.
const LIKELY_ANOTHERS: f32 = 0.3;

const ROLES: [(Trait, Role); 8] = [
    (Trait::Formality, Role::Formality),
    (Trait::Question, Role::Question),
    (Trait::Facts, Role::Facts),
    (Trait::EarlierDecision, Role::EarlierDecision),
    (Trait::Argument, Role::Argument),
    (Trait::Law, Role::Law),
    (Trait::Quotation, Role::Quotation),
    (Trait::Reasons, Role::Reasons),
];

pub(super) fn assign(sketch: &mut Sketch, probabilities: &[Scores], opinions: &Opinions) {
    let (body, labels) = (sketch.body, sketch.body.language.labels());
    let is_sure = |sentence: usize| {
        probabilities[sentence][Trait::Outcome] >= SURE_OUTCOME && !body.is_quoted(sentence)
    };
    let is_main = |sentence: usize| probabilities[sentence][Trait::MainRuling] >= SURE_MAIN_RULING;
    let has_main_ruling = body.all().any(|at| is_sure(at) && is_main(at) && !opinions.is_apart(at));
    let (mut is_in_order, mut is_alleged) = (false, false);
    for (sentence, probability) in probabilities.iter().enumerate() {
        is_in_order |= body.has(sentence, Cue::OrderOpening);
        is_alleged = is_alleged && !body.is_heading(sentence) || body.has(sentence, Cue::Allegations);
        let mut part = match has_main_ruling && is_sure(sentence) {
            true => SentenceOutline::own(Role::Outcome, 0.0),
            false => part(body, sentence, probability),
        };
        if part.role == Role::Outcome {
            // An item of a formal order has no subject.
            let is_formula = is_in_order || !body.text(sentence).contains(char::is_lowercase);
            part.label = is_formula.then_some(labels.ruling);
        } else if is_alleged && matches!(part.role, Role::Facts | Role::Argument | Role::Law | Role::Reasons)
        {
            part = SentenceOutline::of_another(Role::Argument, Standing::Reported, labels.allegation);
        }
        sketch.parts[sentence] = part;
    }
    doubts::of_unmarked_arguments(sketch);
    for (sentences, role) in opinions.others.iter().cloned() {
        let label = match role {
            Role::Dissent => labels.dissent,
            Role::AnnexedGrounds => labels.annexed_grounds,
            _ => labels.separate_opinion,
        };
        sketch.parts[sentences].fill(SentenceOutline::of_another(role, Standing::SeparateOpinion, label));
    }
    doubts::of_contradictions(sketch, probabilities);
    tie_rulings(sketch);
}

fn part(body: &Body, sentence: usize, probability: &Scores) -> SentenceOutline {
    let labels = body.language.labels();
    let likeliest = ROLES.into_iter().max_by(|a, b| probability[a.0].total_cmp(&probability[b.0]));
    let (which, role) = likeliest.expect("there are roles");
    let reported = |label| SentenceOutline::of_another(role, Standing::Reported, label);
    let anothers = [Trait::EarlierDecision, Trait::Argument, Trait::Quotation, Trait::Separate];
    match role {
        Role::Argument if probability[which] >= SURE_VOICE => reported(party_label(body, sentence)),
        Role::EarlierDecision if probability[which] >= SURE_VOICE => reported(labels.earlier_decision),
        Role::Quotation if probability[which] >= SURE_VOICE => {
            SentenceOutline::of_another(role, Standing::Doubtful, labels.quotation)
        }
        Role::Argument | Role::EarlierDecision | Role::Quotation => doubtful(body, role),
        _ if body.is_quoted(sentence) => {
            SentenceOutline::of_another(Role::Quotation, Standing::Doubtful, labels.quotation)
        }
        _ if anothers.map(|which| probability[which]).iter().sum::<f32>() >= LIKELY_ANOTHERS => {
            doubtful(body, role)
        }
        // It reads as an outcome, but not surely enough to be called one.
        _ if probability[Trait::Outcome] > probability[which] => SentenceOutline::own(Role::Reasons, 0.0),
        Role::Formality => SentenceOutline::formality(),
        _ => SentenceOutline::own(role, 0.0),
    }
}

/// Names the party only if the sentence opens with it, and names no other before it says that this is an argument.
fn party_label(body: &Body, sentence: usize) -> &'static str {
    const OPENING_WORDS: usize = 3;
    let labels = body.language.labels();
    let end = body.find(sentence, Cue::Argument).map_or(0, |cue| cue.end);
    let subject = body.plain(sentence).as_str()[..end].split(|c: char| !c.is_alphabetic());
    let mut named = subject.filter(|word| !word.is_empty()).enumerate().filter_map(|(place, word)| {
        labels.arguments.iter().find(|(party, _)| word.starts_with(party)).map(|&(_, label)| (place, label))
    });
    match (named.next(), named.next()) {
        (Some((place, label)), None) if place < OPENING_WORDS => label,
        _ => labels.argument,
    }
}

/// Makes one ruling of an opening and the lines that complete it, so that none of them is printed without the opening.
/// The Court of Justice names a provision on one line and says on the next how it `must be interpreted`, and a French order
/// lists its sums under `condamne la société à lui verser :`.
fn tie_rulings(sketch: &mut Sketch) {
    let body = sketch.body;
    let is_cut =
        |&opening: &usize| body.text(opening).ends_with(|c: char| c.is_alphanumeric() || ",)".contains(c));
    let cut = body.all().skip(1).map(|rest| (rest - 1, rest)).filter(|(opening, rest)| {
        is_cut(opening)
            && body.has(*rest, Cue::Interpretation)
            && body.text(*rest).starts_with(char::is_lowercase)
    });
    let lists = lists::find(body).into_iter().filter(|list| !body.has(list.lead_in, Cue::OrderOpening));
    let listed = lists.flat_map(|list| list.items.map(move |item| (list.lead_in, item)));
    let listed = listed.filter(|&(_, item)| !without_marker(body.text(item)).starts_with(char::is_uppercase));
    for (opening, rest) in listed.chain(cut) {
        if sketch.parts[rest].role == Role::Outcome
            && sketch.parts[opening].standing != Standing::SeparateOpinion
        {
            let label = Some(body.language.labels().ruling);
            sketch.parts[opening] = SentenceOutline { label, ..SentenceOutline::own(Role::Outcome, 0.0) };
            sketch.parts[rest].label = None;
            sketch.parts[rest].lead_in = Some(body.id(opening));
        }
    }
}
