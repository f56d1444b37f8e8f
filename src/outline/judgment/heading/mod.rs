//! A judgment's parties, court, date and reference, from its cover and its closing lines.
//!
//! For each field, a model scores every word as the first, as the last, and as one inside. A span's score is their sum,
//! and a softmax over all spans and "none" gives its probability. A field is claimed only if that is high enough.

pub(in crate::outline) mod cover;
pub(in crate::outline) mod features;

use std::ops::Range;
use std::sync::LazyLock;

use cover::Cover;

use crate::outline::model::Linear;
use crate::outline::{Body, Heading};
use crate::text::Date;

/// In words. `scripts/judgments/heading.py` has the same.
const LONGEST_SPAN: usize = 24;

/// In the order of the model's outputs.
#[derive(Clone, Copy)]
enum Field {
    FirstParty,
    SecondParty,
    Court,
    Date,
    Reference,
}

const OUTPUTS: usize = 3 * (Field::Reference as usize + 1);

/// From these probabilities on, a name is claimed, and a date or a reference, which is worse to get wrong.
const SURE_NAME: f32 = 0.5;
const SURE_FIGURE: f32 = 0.6;
/// The same for a first party, where there is a second and where there is none.
const SURE_BEFORE_SECOND: f32 = 0.3;
const SURE_ALONE: f32 = 0.7;
/// The same for a name that starts within so many words after `versus`.
const SURE_AFTER_VERSUS: f32 = 0.05;
const SECOND_PARTY_REACH: usize = 10;

static MODEL: LazyLock<Linear<OUTPUTS>> =
    LazyLock::new(|| Linear::new("heading.bin", include_bytes!("../../model/heading.bin")));

/// The title, and the rest of the heading. `end` is the end of the court's opinion.
pub(super) fn read(body: &Body, end: usize) -> (Option<String>, Heading) {
    let cover = Cover::new(body, end);
    let scores: Vec<_> = features::of(&cover).map(|features| MODEL.scores(&features)).collect();
    let name = |field, starts: Range<usize>, least| {
        let names = spans(starts, scores.len()).filter(|span| !cover.words[span.end - 1].is_link);
        likeliest(&scores, field, names, |a, b| cover.are_one_name(a, b), least)
    };
    let all = 0..scores.len();
    let is_numbered = |span: &Range<usize>| cover.digits(span).next().is_some();
    let same_digits = |a: &Range<usize>, b: &Range<usize>| cover.digits(a).eq(cover.digits(b));
    let reference =
        likeliest(&scores, Field::Reference, spans(all.clone(), all.end), same_digits, SURE_FIGURE);
    let dates = cover.dates.iter().map(|(span, _)| span.clone());
    let same_day = |a: &Range<usize>, b: &Range<usize>| cover.date_at(a) == cover.date_at(b);
    let date =
        likeliest(&scores, Field::Date, dates, same_day, SURE_FIGURE).and_then(|span| cover.date_at(&span));
    let heading = Heading {
        court: name(Field::Court, all.clone(), SURE_NAME)
            .map(|span| cover.printed(span.start..cover.completed(span, 3).end)),
        date: date.map(|date| date.to_string()),
        reference: reference.filter(is_numbered).map(|span| cover.printed(span)),
    };

    let parties = name(Field::FirstParty, all.clone(), SURE_BEFORE_SECOND).and_then(|first| {
        // Straight after `versus`, little more evidence is needed.
        let after =
            cover.against_after(&first).map(|against| against + 1..all.end.min(against + SECOND_PARTY_REACH));
        let second = after.and_then(|after| name(Field::SecondParty, after, SURE_AFTER_VERSUS));
        let second = second.or_else(|| name(Field::SecondParty, first.end..all.end, SURE_NAME));
        let names = match second.filter(|second| !cover.are_one_name(&first, second)) {
            Some(second) => vec![first, second],
            None => vec![name(Field::FirstParty, all.clone(), SURE_ALONE)?],
        };
        let names: Vec<_> = names.into_iter().map(|name| cover.printed(cover.completed(name, 8))).collect();
        Some(names.join(&format!(" {} ", body.language.labels().versus)))
    });
    let title = parties.or_else(|| without_parties(body, &heading, date));
    (title, heading)
}

/// The court, the date and the number name a case whose parties are anonymised.
fn without_parties(body: &Body, heading: &Heading, date: Option<Date>) -> Option<String> {
    let parts =
        [heading.court.clone(), date.map(|date| date.in_words(body.language)), heading.reference.clone()];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (parts.len() > 1).then(|| parts.join(", "))
}

/// All spans that start at one of `starts`, among so many words.
fn spans(starts: Range<usize>, words: usize) -> impl Iterator<Item = Range<usize>> {
    starts.flat_map(move |start| (start + 1..=words.min(start + LONGEST_SPAN)).map(move |end| start..end))
}

/// The likeliest span, if it and those that `agree` with it have at least the probability `least` together.
fn likeliest(
    scores: &[[f32; OUTPUTS]],
    field: Field,
    spans: impl Iterator<Item = Range<usize>>,
    agree: impl Fn(&Range<usize>, &Range<usize>) -> bool,
    least: f32,
) -> Option<Range<usize>> {
    /// A span that is so far below the best in log-odds has no probability to speak of.
    const NEGLIGIBLE: f32 = 15.0;
    let [first, last, inside] = [0, 1, 2].map(|output| 3 * field as usize + output);
    let score = |span: &Range<usize>| {
        let words = &scores[span.clone()];
        words[0][first] + words[words.len() - 1][last] + words.iter().map(|word| word[inside]).sum::<f32>()
    };
    let scored: Vec<_> = spans.map(|span| (score(&span), span)).collect();
    let (highest, best) = scored.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    // "None" has the score 0.
    let (mut agreeing, mut all) = (0.0, libm::expf(-highest));
    for (score, span) in scored.iter().filter(|(score, _)| highest - score < NEGLIGIBLE) {
        let odds = libm::expf(score - highest);
        all += odds;
        agreeing += if agree(best, span) { odds } else { 0.0 };
    }
    (agreeing >= least * all).then(|| best.clone())
}
