//! What the court decides: its formal order, or else the sentence in which it says who wins.

use std::ops::Range;

use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing, lists};
use crate::text::{Cue, without_marker};

/// A shorter sentence says who wins and no more.
const FEWEST_TELLING_WORDS: usize = 4;
/// In sentences.
const BESIDE: usize = 2;
/// An order is at most so many sentences long.
const LONGEST_ORDER: usize = 60;

pub(super) struct Decision {
    /// The items of the formal order that decide something, the most telling first.
    pub order: Vec<usize>,
    /// The sentences of the reasons that say who wins, the best first.
    pub disposals: Vec<usize>,
}

/// `leading` is the opinion that speaks for the court. If it gives no outcome, those that the others `agreed` on do.
pub(super) fn find(sketch: &mut Sketch, leading: Range<usize>, agreed: &[usize]) -> Decision {
    let body = sketch.body;
    let opening = leading.clone().rfind(|&sentence| body.has(sentence, Cue::OrderOpening));
    let order = opening.map(|opening| read_order(sketch, opening..leading.end)).unwrap_or_default();
    let reasons = leading.start..opening.filter(|_| !order.is_empty()).unwrap_or(leading.end);
    let mut disposals = disposals(sketch, reasons);
    if disposals.is_empty() && order.is_empty() {
        // A headnote before the opinion may say what the leading one leaves unsaid.
        disposals = self::disposals(sketch, 0..leading.start);
    }
    // A lesser one that points the other way is another court's, unless it stands beside the best and is about a second appeal.
    let best = disposals.first().copied();
    let winner = best.and_then(|best| allows(body, best));
    let is_beside = |other: &usize| best.is_some_and(|best| (1..=BESIDE).contains(&best.abs_diff(*other)));
    let differs = |other: &usize| allows(body, *other).is_some() && allows(body, *other) != winner;
    let second_appeal: Vec<_> = disposals.iter().copied().filter(is_beside).filter(differs).collect();
    disposals.retain(|other| winner.is_none() || !differs(other));
    for &sentence in disposals.iter().chain(&second_appeal) {
        let is_formula = !body.text(sentence).contains(char::is_lowercase);
        let label = is_formula.then_some(body.language.labels().ruling);
        sketch.parts[sentence] = SentenceOutline { label, ..SentenceOutline::own(Role::Outcome, 0.0) };
    }
    if disposals.is_empty() && order.is_empty() {
        // They keep their labels.
        disposals = agreed.to_vec();
        disposals.iter().for_each(|&sentence| sketch.parts[sentence].role = Role::Outcome);
    }
    let is_cut = order.first().is_some_and(|&first| is_rest_of_item(body, first));
    sketch.set_main_point(&if is_cut { [&*disposals, &order] } else { [&*order, &disposals] }.concat());
    sketch.add_point(&second_appeal);
    Decision { order, disposals }
}

/// Gives the items that decide something. Having no subject, they get a label.
fn read_order(sketch: &mut Sketch, from_opening: Range<usize>) -> Vec<usize> {
    let body = sketch.body;
    let end = from_opening.end.min(from_opening.start + LONGEST_ORDER);
    let closing =
        (from_opening.start + 1..end).find(|&sentence| body.has(sentence, Cue::OrderClosing)).unwrap_or(end);
    let decides = |&sentence: &usize| {
        let is_preamble = sentence == from_opening.start
            || body.text(sentence).ends_with(':')
            || !body.is_running(sentence) && body.sentences[sentence].words > 3;
        let is_ancillary = body.find(sentence, Cue::Ancillary).is_some_and(|ancillary| {
            body.find(sentence, Cue::OrderVerb)
                .is_none_or(|verb| ancillary.start < verb.start || !body.has(sentence, Cue::WholeCase))
        });
        let is_telling = body.sentences[sentence].words >= FEWEST_TELLING_WORDS
            && body.text(sentence).contains(char::is_lowercase);
        !is_ancillary
            && (body.has(sentence, Cue::OrderVerb)
                || is_telling && !is_preamble && !body.has(sentence, Cue::Procedure))
    };
    let mut items: Vec<_> = (from_opening.start..closing).filter(decides).collect();
    if !items.is_empty() {
        sketch.parts[from_opening].fill(SentenceOutline::formality());
    }
    for &item in &items {
        sketch.parts[item] = ruling(body);
    }
    items.retain(|&item| !is_rest_of_item(body, item + 1));
    for &rest in items.iter().filter(|&&item| is_rest_of_item(body, item)) {
        complete(sketch, rest - 1, rest);
    }
    tie_sums(sketch, &items);
    let has_verb = |item| body.has(item, Cue::OrderVerb);
    items.sort_by_key(|&item| !(has_verb(item) || is_rest_of_item(body, item) && has_verb(item - 1)));
    items
}

fn ruling(body: &Body) -> SentenceOutline {
    SentenceOutline { label: Some(body.language.labels().ruling), ..SentenceOutline::own(Role::Outcome, 0.3) }
}

/// Makes one ruling of two lines, so that the second is never printed without the first.
fn complete(sketch: &mut Sketch, opening: usize, rest: usize) {
    let body = sketch.body;
    sketch.parts[opening] = ruling(body);
    sketch.parts[rest] = SentenceOutline { label: None, lead_in: Some(body.id(opening)), ..ruling(body) };
}

/// `CONDAMNE la société à lui verser :` says who pays each sum that is listed under it.
fn tie_sums(sketch: &mut Sketch, items: &[usize]) {
    let body = sketch.body;
    let is_sum = |item: &usize| {
        body.has(*item, Cue::Money)
            && without_marker(body.text(*item)).starts_with(|c: char| !c.is_uppercase())
    };
    for list in lists::find(body).into_iter().filter(|list| !body.has(list.lead_in, Cue::OrderOpening)) {
        for sum in list.items.filter(|item| items.contains(item)).filter(is_sum) {
            complete(sketch, list.lead_in, sum);
        }
    }
}

/// The Court of Justice names a provision on one line, and says on the next how it `must be interpreted`.
fn is_rest_of_item(body: &Body, sentence: usize) -> bool {
    let interprets = |line| body.find(line, Cue::OrderVerb).is_some_and(|at| at.start == 0);
    let is_cut = |before| !body.text(before).ends_with(['.', ';']) && !body.has(before, Cue::OrderOpening);
    sentence > 0
        && body.sentences.get(sentence).is_some_and(|own| own.text.starts_with(char::is_lowercase))
        && is_cut(sentence - 1)
        && [sentence - 1, sentence]
            .into_iter()
            .any(|line| body.text(line).starts_with(char::is_lowercase) && interprets(line))
}

/// Whether a sentence says who wins, and does not suppose it or report it.
pub(super) fn is_disposal(body: &Body, sentence: usize) -> bool {
    let Some(disposal) = body.find(sentence, Cue::Disposal) else { return false };
    let is_governed_by = |cue| body.find(sentence, cue).is_some_and(|at| at.start < disposal.end);
    let is_supposed = body
        .find(sentence, Cue::Condition)
        .is_some_and(|at| at.start < disposal.end && !body.has(sentence, Cue::Inference));
    let plain = body.plain(sentence).as_str();
    let is_in_quotes = plain[..disposal.end].matches('"').count() % 2 == 1;
    let is_denied = plain[disposal.clone()].contains(" not be ");
    !is_supposed
        && !is_in_quotes
        && !is_denied
        && !body.text(sentence).ends_with('?')
        && (!is_governed_by(Cue::Argument) || is_governed_by(Cue::OwnVoice))
}

/// The best first: those that decide all of the case, at the end of the opinion, as a conclusion.
pub(super) fn disposals(sketch: &Sketch, opinion: Range<usize>) -> Vec<usize> {
    /// In sentences from the end of the opinion.
    const NEAR: f32 = 25.0;
    const LEAST_SCORE: f32 = 2.0;
    let body = sketch.body;
    let score = |sentence: usize| {
        let part = &sketch.parts[sentence];
        // Under a quotation or another's voice, only the closing lines of an opinion can be trusted to be the court's.
        let distance = (opinion.end - sentence) as f32;
        let is_courts = !part.is_anothers()
            || part.standing == Standing::Doubtful && distance <= 3.0 && part.role != Role::Quotation;
        let score = || {
            body.points(sentence, Cue::WholeCase, 2.0)
                + f32::from(allows(body, sentence).is_some())
                + body.points(sentence, Cue::PartOfCase, -1.5)
                + body.points(sentence, Cue::Inference, 0.7)
                + body.points(sentence, Cue::OwnVoice, 0.7)
                + 2.5 * NEAR / (NEAR + distance)
                - f32::from(body.sentences[sentence].words < FEWEST_TELLING_WORDS)
        };
        let is_about_costs = part.standing == Standing::Formal && body.has(sentence, Cue::PartOfCase);
        (is_courts && !is_about_costs && is_disposal(body, sentence))
            .then(score)
            .filter(|&score| score >= LEAST_SCORE)
    };
    sketch.rank_within(opinion.clone(), |sentence, _| score(sentence))
}

/// Whether a disposal lets the side that brought the case win, by the first verb that shows it.
pub(super) fn allows(body: &Body, disposal: usize) -> Option<bool> {
    let verbs = [(Cue::Success, true), (Cue::Failure, false)];
    let found = verbs.into_iter().filter_map(|(cue, allows)| Some((body.find(disposal, cue)?.start, allows)));
    found.min().map(|(_, allows)| allows)
}
