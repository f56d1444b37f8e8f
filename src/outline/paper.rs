//! Research papers: the aim and the finding, in the abstract's words if there is one.

use std::ops::Range;

use super::{Body, Role, SentenceOutline, Sketch, Standing, merit};
use crate::text::Cue;

/// In words.
const ABSTRACT_LENGTH: Range<usize> = 40..600;
/// Of prose in the document's language, at least one word in so many is a stop word. A translated abstract has fewer.
const WORDS_A_STOP_WORD: usize = 6;
/// As in `Results.` or `Materials and methods:`
const LONGEST_RUN_IN_HEADING: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Introduction,
    Aim,
    RelatedWork,
    Method,
    Results,
    Conclusion,
}

const HEADINGS: [(Cue, Zone); 6] = [
    (Cue::IntroductionHeading, Zone::Introduction),
    (Cue::AimHeading, Zone::Aim),
    (Cue::RelatedWorkHeading, Zone::RelatedWork),
    (Cue::ConclusionHeading, Zone::Conclusion),
    (Cue::MethodHeading, Zone::Method),
    (Cue::ResultsHeading, Zone::Results),
];

/// It has an abstract with keywords, or a paper's headings and wording.
pub(super) fn is_one(body: &Body) -> bool {
    if body.sections.len() < 2 {
        return false;
    }
    let headings = HEADINGS.iter().filter(|&&(cue, _)| body.has_heading(cue)).count()
        + usize::from(body.has_heading(Cue::AbstractHeading));
    let count = |cue| body.all().filter(|&sentence| body.has(sentence, cue)).take(3).count();
    let is_scholarly = || body.has_heading(Cue::MethodHeading) || count(Cue::Citation) >= 3;
    let has_front_matter = body.has_heading(Cue::AbstractHeading) && count(Cue::Keywords) > 0;
    has_front_matter && headings >= 2
        || headings >= 1
            && headings + count(Cue::Aim) >= 3
            && count(Cue::Aim) + count(Cue::Finding) >= 2
            && is_scholarly()
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    let own_abstract = find_abstract(body).unwrap_or_default();
    let mut zones = body.zones(&HEADINGS);
    apply_run_in_headings(body, own_abstract.clone(), &mut zones);
    for sentence in body.all() {
        sketch.parts[sentence] = part(body, sentence, zones[sentence], own_abstract.contains(&sentence));
    }
    sketch.parts[..own_abstract.start].fill(SentenceOutline::formality());
    for paragraph in body.paragraphs.iter().filter(|paragraph| is_translation(body, paragraph)) {
        sketch.parts[paragraph.clone()].fill(SentenceOutline::formality());
    }
    sketch.mark_apparatus();
    sketch.tie_lists();

    let score = |sentence: usize, part: &SentenceOutline, cue| {
        let is_headed_conclusion =
            own_abstract.contains(&sentence) && zones[sentence] == Some(Zone::Conclusion);
        4.0 * part.prominence
            + body.points(sentence, cue, 1.0).max(f32::from(is_headed_conclusion))
            + body.centrality(sentence)
            - merit::obscurity(body, sentence) / 2.0
    };
    let of_role = |roles: &[Role], cue| {
        sketch.rank(|own, part| {
            (part.standing == Standing::Own && roles.contains(&part.role)).then(|| score(own, part, cue))
        })
    };
    let (findings, aims) =
        (of_role(&[Role::Finding, Role::Conclusion], Cue::Finding), of_role(&[Role::Aim], Cue::Aim));
    sketch.set_main_point(if findings.is_empty() { &aims } else { &findings });
    // The authors have said in the abstract what they set out to do, whatever its wording.
    let aims: Vec<_> =
        aims.into_iter().filter(|aim| own_abstract.is_empty() || own_abstract.contains(aim)).collect();
    sketch.add_point(&aims);
    // An abstract seldom says all that was found in one sentence.
    let others: Vec<_> =
        findings.iter().copied().skip(1).filter(|other| own_abstract.contains(other)).collect();
    sketch.add_point(&others);
    merit::assign(sketch, 0.3);
    // The introduction and the conclusion each state the aim again.
    if !own_abstract.is_empty() && !aims.is_empty() {
        let restatements = sketch.parts.iter_mut().filter(|part| part.role == Role::Aim && !part.sums_up());
        restatements.for_each(|part| part.is_obscure = true);
    }
}

fn part(body: &Body, sentence: usize, zone: Option<Zone>, is_in_abstract: bool) -> SentenceOutline {
    let has = |cue| body.has(sentence, cue);
    if is_in_abstract {
        let is_last = body.paragraph_of(sentence).end == sentence + 1;
        let role = match zone {
            Some(Zone::Results) => Role::Finding,
            Some(Zone::Conclusion) => Role::Conclusion,
            Some(Zone::Method) => Role::Method,
            Some(Zone::Aim) => Role::Aim,
            _ if has(Cue::Finding) => Role::Finding,
            _ if has(Cue::Aim) => Role::Aim,
            None if is_last => Role::Conclusion,
            _ => Role::Summary,
        };
        return SentenceOutline::own(role, 1.0);
    }
    let is_framing = matches!(zone, Some(Zone::Introduction | Zone::Conclusion));
    let is_others_work = (zone == Some(Zone::RelatedWork) || has(Cue::Citation)) && !has(Cue::OwnWork)
        || has(Cue::Recollection);
    match zone {
        _ if is_others_work => SentenceOutline::own(Role::RelatedWork, 0.0),
        _ if has(Cue::FutureWork) => SentenceOutline::default(),
        _ if has(Cue::Finding) && (has(Cue::OwnWork) || zone != Some(Zone::Introduction)) => {
            SentenceOutline::own(Role::Finding, if is_framing { 0.5 } else { 0.15 })
        }
        _ if has(Cue::Aim) && !has(Cue::Condition) => {
            SentenceOutline::own(Role::Aim, if is_framing { 0.5 } else { 0.1 })
        }
        Some(Zone::Conclusion) => SentenceOutline::own(Role::Conclusion, 0.3),
        Some(Zone::Introduction) if has(Cue::OwnWork) => SentenceOutline::own(Role::Method, 0.25),
        Some(Zone::Method) => SentenceOutline::own(Role::Method, 0.0),
        _ => SentenceOutline::default(),
    }
}

/// From the word `Abstract`, or else the prose before the introduction, up to the keywords or the first section.
fn find_abstract(body: &Body) -> Option<Range<usize>> {
    let front = || body.paragraphs.iter().take_while(|paragraph| 3 * paragraph.start <= body.sentences.len());
    let is_long = |paragraph: &&Range<usize>| {
        body.is_prose(paragraph)
            && body.words_in((*paragraph).clone()) >= ABSTRACT_LENGTH.start
            && !is_translation(body, paragraph)
    };
    let named = front().find(|paragraph| body.has(paragraph.start, Cue::AbstractHeading));
    let Some(first) = named else {
        let introduction =
            body.sections.iter().find(|section| body.has(section.sentence, Cue::IntroductionHeading))?;
        let before = front().take_while(|paragraph| paragraph.start < introduction.sentence);
        return before
            .filter(is_long)
            .filter(|paragraph| !body.has(paragraph.start, Cue::Imprint))
            .last()
            .cloned();
    };
    let (mut end, mut seen) = (first.end, Vec::new());
    for paragraph in body.paragraphs.iter().filter(|paragraph| paragraph.start >= first.end) {
        let has_text = body.words_in(first.start..end) >= ABSTRACT_LENGTH.start;
        // A structured abstract has a paper's headings from its start, each once.
        let ends_it = if body.is_heading(paragraph.start) {
            let zone =
                HEADINGS.iter().find(|&&(cue, _)| body.has(paragraph.start, cue)).map(|&(_, zone)| zone);
            let is_structured = !has_text || !seen.is_empty();
            let is_new = zone.is_some()
                && (zone == Some(Zone::Conclusion)
                    || !seen.contains(&zone) && !seen.contains(&Some(Zone::Conclusion)));
            seen.push(zone);
            has_text && !(is_structured && is_new)
        } else {
            has_text && (!body.is_prose(paragraph) || body.has(paragraph.start, Cue::Imprint))
        };
        if ends_it || body.words_in(first.start..paragraph.end) >= ABSTRACT_LENGTH.end {
            break;
        }
        end = paragraph.end;
    }
    Some(first.start..end)
}

/// In an abstract, only its own headings count, and they may stand in the paragraph.
fn apply_run_in_headings(body: &Body, own_abstract: Range<usize>, zones: &mut [Option<Zone>]) {
    let mut zone = None;
    for sentence in own_abstract {
        if body.is_heading(sentence) || body.sentences[sentence].words <= LONGEST_RUN_IN_HEADING {
            let own = HEADINGS.iter().find(|&&(cue, _)| body.has(sentence, cue));
            zone = own.map(|&(_, zone)| zone).filter(|_| !body.has(sentence, Cue::AbstractHeading));
        } else if let Some(&(_, own)) =
            HEADINGS.iter().find(|&&(cue, _)| body.opens_with_heading(sentence, cue))
        {
            zone = Some(own);
        }
        zones[sentence] = zone;
    }
}

fn is_translation(body: &Body, paragraph: &Range<usize>) -> bool {
    let tokens = paragraph.clone().flat_map(|sentence| body.tokens(sentence));
    let count = tokens.clone().count();
    count >= ABSTRACT_LENGTH.start && WORDS_A_STOP_WORD * tokens.filter(|token| token.is_stop).count() < count
}
