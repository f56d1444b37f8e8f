//! Reports and official notices: their own summary, what they find and what they propose.

use super::{Body, Role, SentenceOutline, Sketch, Standing, merit, paper};
use crate::text::{BlockKind, Cue, printed};

/// It names itself in a short line among the first so many sentences.
const OPENING: usize = 25;
const LONGEST_NAME: usize = 16;
const FEWEST_SECTIONS: usize = 4;
/// After so many words without a heading, an overview has gone into detail.
const LONGEST_SUMMARY: usize = 500;
const OPENING_WORTH: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Summary,
    Conclusions,
    Boilerplate,
}

/// A paper's title may hold the word.
pub(super) fn names_itself(body: &Body) -> bool {
    body.sections.len() >= FEWEST_SECTIONS
        && name(body).is_some()
        && !(has_abstract(body) && paper::is_one(body))
}

fn has_abstract(body: &Body) -> bool {
    body.all().take(OPENING).any(|sentence| body.plain(sentence).as_str().starts_with("abstract"))
}

pub(super) fn sums_itself_up(body: &Body) -> bool {
    body.sections.len() >= FEWEST_SECTIONS
        && body.has_heading(Cue::SummaryHeading)
        && has_late_conclusions(body)
}

fn name(body: &Body) -> Option<usize> {
    let is_line = |&sentence: &usize| {
        body.sentences[sentence].words <= LONGEST_NAME && body.paragraph_of(sentence).len() == 1
    };
    body.all().take(OPENING).filter(is_line).find(|&line| body.has(line, Cue::ReportTitle))
}

fn has_late_conclusions(body: &Body) -> bool {
    let concludes =
        |heading| body.has(heading, Cue::ConclusionHeading) && !body.has(heading, Cue::SummaryHeading);
    body.sections.iter().any(|section| concludes(section.sentence))
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let zones = body.zones(&[
        (Cue::BoilerplateHeading, Zone::Boilerplate),
        (Cue::SummaryHeading, Zone::Summary),
        (Cue::ConclusionHeading, Zone::Conclusions),
    ]);
    let is_figure = |sentence, cue| body.has(sentence, cue) && body.has(sentence, Cue::Money);
    let mut words_in_section = 0;
    for sentence in body.all() {
        words_in_section =
            if body.is_heading(sentence) { 0 } else { words_in_section + body.sentences[sentence].words };
        let (role, prominence) = match zones[sentence] {
            Some(Zone::Boilerplate) => {
                sketch.parts[sentence] = SentenceOutline::formality();
                continue;
            }
            Some(Zone::Summary) if words_in_section > LONGEST_SUMMARY => (Role::Body, 0.3),
            Some(Zone::Summary) => (Role::Summary, 0.8),
            Some(Zone::Conclusions) => (Role::Conclusion, 0.5),
            None => (Role::Body, 0.0),
        };
        let is_finding = || {
            body.has(sentence, Cue::Finding)
                || is_figure(sentence, Cue::Revenue)
                || is_figure(sentence, Cue::Profit)
        };
        sketch.parts[sentence] = if body.has(sentence, Cue::Recollection) {
            SentenceOutline::own(Role::RelatedWork, 0.0)
        } else if body.has(sentence, Cue::Proposal) {
            SentenceOutline::own(Role::Proposal, prominence + 0.2)
        } else if is_finding() {
            SentenceOutline::own(Role::Finding, prominence + 0.2)
        } else {
            SentenceOutline::own(role, prominence)
        };
    }
    sketch.mark_apparatus();
    sketch.tie_lists();

    let own = |test: &dyn Fn(usize, &SentenceOutline) -> bool, bonus: &dyn Fn(usize) -> f32| {
        sketch.rank(|sentence, part| {
            (part.standing == Standing::Own && test(sentence, part))
                .then(|| 2.0 * part.prominence + body.earliness(sentence) + bonus(sentence))
        })
    };
    let figure = |cue| {
        // The figure is the sentence's subject if it comes early in it.
        let lateness = |sentence| body.find(sentence, cue).map_or(0.0, |at| at.start as f32 / 100.0);
        own(&|sentence, _| is_figure(sentence, cue), &|sentence| {
            body.points(sentence, Cue::Change, 0.7) - lateness(sentence)
        })
    };
    let business = own(&|sentence, _| body.has(sentence, Cue::Business), &|_| 0.0);
    let proposals = own(&|_, part| part.role == Role::Proposal, &|_| 0.0);
    let findings = own(&|_, part| part.role == Role::Finding && part.prominence > 0.5, &|own| {
        body.centrality(own) + 1.5 * f32::from(zones[own] == Some(Zone::Conclusions))
    });
    let summary = own(&|_, part| part.role == Role::Summary, &|_| 0.0);
    let (revenue, profit) = (figure(Cue::Revenue), figure(Cue::Profit));

    let is_of_company = !business.is_empty() && !revenue.is_empty();
    let points = if is_of_company { [revenue, business, profit] } else { [proposals, findings, summary] };
    let mut points = points.iter().filter(|ways| !ways.is_empty());
    points.next().into_iter().for_each(|ways| sketch.set_main_point(ways));
    points.for_each(|ways| sketch.add_point(ways));
    merit::assign(sketch, 0.5);
    // A summary's paragraph opens with its point, and goes on with the evidence.
    for paragraph in body.paragraphs.iter().filter(|paragraph| paragraph.len() > 1) {
        let part = &mut sketch.parts[paragraph.start];
        part.merit = part.merit.map(|merit| merit + if part.sums_up() { OPENING_WORTH } else { 0.0 });
    }
    // A form opens with its authority's letterhead.
    if body.sentences[0].kind != BlockKind::Heading && sketch.title == Some(printed(body.text(0))) {
        sketch.title = name(body).map(|line| printed(body.text(line))).or(sketch.title.take());
    }
}
