//! Whose words each sentence of a judgment is.
//!
//! A sentence's own wording counts first. Without any, it takes the voice of the lead-in over its list, of the sentences
//! before it in its paragraph, or of its heading.

use std::ops::Range;

use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing, lists, quotes};
use crate::text::{Class, Cue};

/// Without a heading to say so, this share of a judgment is taken for its facts.
const FACTS_SHARE: f32 = 0.25;
const OWN_DECISION_SHARE: f32 = 0.35;
/// A longer sentence that names counsel or a hearing has more to say.
const LONGEST_FORMALITY: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    Costs,
    Earlier,
    Arguments,
    Law,
    Conclusion,
    Reasons,
    Facts,
}

pub(super) fn zones(body: &Body) -> Vec<Option<Zone>> {
    body.zones(&[
        (Cue::CostsHeading, Zone::Costs),
        (Cue::ReasonsHeading, Zone::Reasons),
        (Cue::LawHeading, Zone::Law),
        (Cue::FactsHeading, Zone::Facts),
        (Cue::EarlierHeading, Zone::Earlier),
        (Cue::ArgumentsHeading, Zone::Arguments),
        (Cue::ConclusionHeading, Zone::Conclusion),
    ])
}

#[derive(Clone, Copy, PartialEq)]
enum Voice {
    Court,
    /// With the label of that party's arguments.
    Party(&'static str),
    Below,
}

/// A voice, and how sure it is.
type Spoken = Option<(Voice, Standing)>;

/// Who has the floor, as a judgment is read from its start.
#[derive(Default)]
struct Floor {
    /// Until the next heading.
    by_heading: Spoken,
    /// Until the end of the paragraph.
    carried: Spoken,
    /// A `but` has come since the party spoke, so the court may be answering.
    has_turned: bool,
}

impl Floor {
    fn open_paragraph(&mut self, body: &Body, first: usize, zone: Option<Zone>) {
        if body.is_heading(first) {
            let voice = match zone {
                Some(Zone::Arguments) => Some(Voice::Party(party_label(body, first, usize::MAX))),
                // Near the end, `The tribunal's decision` is its own.
                Some(Zone::Earlier) if body.earliness(first) > OWN_DECISION_SHARE => Some(Voice::Below),
                _ => None,
            };
            *self = Self { by_heading: voice.map(|voice| (voice, Standing::Reported)), ..Self::default() };
        }
        self.has_turned = false;
        let goes_on = self.is_partys() && body.has(first, Cue::Continuation);
        self.carried = if goes_on { self.carried } else { self.by_heading };
    }

    fn is_partys(&self) -> bool {
        matches!(self.carried, Some((Voice::Party(_), _)))
    }

    /// Whose words a sentence is, given the voice that it shows itself. `None` for the court's.
    fn hear(&mut self, sketch: &Sketch, sentence: usize, own: Option<Voice>) -> Spoken {
        let body = sketch.body;
        let resumes = body.has(sentence, Cue::Resumption);
        if resumes {
            *self = Self::default();
        } else if body.has(sentence, Cue::Allegations) {
            let alleged = Some((Voice::Party(body.language.labels().allegation), Standing::Reported));
            *self = Self { by_heading: alleged, carried: alleged, has_turned: false };
            return alleged;
        } else if self.by_heading.is_none()
            && body.find(sentence, Cue::Proceedings).is_some_and(|at| at.start == 0)
        {
            self.carried = None;
        }
        self.has_turned |= self.is_partys() && self.by_heading.is_none() && body.has(sentence, Cue::Contrast);
        // A party too says that the judge was wrong, and that the appeal has no merit.
        let is_surely_courts =
            || [Cue::OwnVoice, Cue::Rebuttal].into_iter().any(|cue| body.has(sentence, cue));
        match own {
            Some(Voice::Court) if self.is_partys() && !self.has_turned && !is_surely_courts() => {
                self.carried = self.carried.map(|(voice, _)| (voice, Standing::Doubtful));
                self.carried
            }
            Some(Voice::Court) => {
                // The court may go on to answer under the same heading.
                self.by_heading = self.by_heading.map(|(voice, _)| (voice, Standing::Doubtful));
                self.carried = None;
                None
            }
            Some(voice) => {
                let is_under_its_heading = self.by_heading == Some((voice, Standing::Reported));
                let standing = if is_under_its_heading { Standing::Reported } else { Standing::Doubtful };
                self.carried = Some((voice, standing));
                Some((voice, Standing::Reported))
            }
            None if resumes => None,
            None => self.carried.or_else(|| continued(sketch, sentence)),
        }
    }
}

pub(super) fn assign(sketch: &mut Sketch) {
    let body = sketch.body;
    let zones = zones(body);
    let mut floor = Floor::default();
    // The paragraph before, if nothing in it shows whose it is.
    let mut unclaimed: Option<Range<usize>> = None;
    for paragraph in &body.paragraphs {
        if let Some(rebutted) = unclaimed.take().filter(|_| body.has(paragraph.start, Cue::Rebuttal)) {
            let party = Voice::Party(body.language.labels().argument);
            sketch.parts[rebutted].fill(part_of(body, party, Standing::Doubtful));
        }
        floor.open_paragraph(body, paragraph.start, zones[paragraph.start]);
        let mut is_claimed = !body.is_running(paragraph.start);
        for sentence in paragraph.clone() {
            let own = voice(body, sentence);
            let spoken = floor.hear(sketch, sentence, own);
            is_claimed |= own.is_some() || spoken.is_some();
            sketch.parts[sentence] = match spoken {
                _ if is_formality(body, sentence, zones[sentence]) => SentenceOutline::formality(),
                Some((voice, standing)) => part_of(body, voice, standing),
                None => courts_part(body, sentence, zones[sentence], own.is_some()),
            };
        }
        unclaimed = (!is_claimed).then(|| paragraph.clone());
    }
    carry_into_lists(sketch);
    mark_quotations(sketch);
    let cover = body.paragraphs.iter().take_while(|paragraph| !body.is_prose(paragraph)).last();
    sketch.parts[..cover.map_or(0, |last| last.end)].fill(SentenceOutline::formality());
}

/// What the sentence itself says of its speaker. `We reject the argument that…` is the court's, and so is `The judge was
/// wrong to hold…`, but `He submits that the judge was wrong` is not.
fn voice(body: &Body, sentence: usize) -> Option<Voice> {
    let outside_quotes = |cue| {
        let at = body.find(sentence, cue)?;
        (body.plain(sentence).as_str().as_bytes()[..at.start].iter().filter(|&&byte| byte == b'"').count()
            % 2
            == 0)
            .then_some(at)
    };
    let (own, appraisal) = (outside_quotes(Cue::OwnVoice), outside_quotes(Cue::Appraisal));
    // `The judgment of the Court of Appeals is reversed` reports nothing, and `a demandé au tribunal` is history.
    let unless_within = |cue, outer| {
        let is_within = |at: &Range<usize>| {
            body.find(sentence, outer).is_some_and(|outer| outer.start <= at.start && at.end <= outer.end)
        };
        body.find(sentence, cue).filter(|at| !is_within(at))
    };
    let argument = unless_within(Cue::Argument, Cue::Issue);
    let earlier = unless_within(Cue::EarlierDecision, Cue::Disposal);
    let is_before = |first: &Option<Range<usize>>, second: &Option<Range<usize>>| {
        first.as_ref().is_some_and(|first| second.as_ref().is_none_or(|second| first.start <= second.start))
    };
    // After a colon, `I` is whoever is being quoted.
    let colon = body.plain(sentence).as_str().find(": ").map(|at| at..at);
    let quotes_after_colon = (argument.is_some() || earlier.is_some()) && is_before(&colon, &own);
    if own.is_some() && !quotes_after_colon
        || is_before(&appraisal, &argument) && is_before(&appraisal, &earlier)
        || body.has(sentence, Cue::Rebuttal)
    {
        Some(Voice::Court)
    } else if is_before(&argument, &earlier) {
        Some(Voice::Party(party_label(body, sentence, argument.map_or(0, |at| at.end))))
    } else if earlier.is_some() {
        let approves = appraisal.zip(earlier).is_some_and(|(appraisal, earlier)| {
            appraisal.start < earlier.end || body.has(sentence, Cue::Resumption)
        });
        Some(if approves || body.has(sentence, Cue::Disposal) && body.has(sentence, Cue::Inference) {
            Voice::Court
        } else {
            Voice::Below
        })
    } else {
        None
    }
}

/// Where each sentence stands on a line of its own, only a pronoun shows that the same speaker goes on.
fn continued(sketch: &Sketch, sentence: usize) -> Option<(Voice, Standing)> {
    let before = sketch.parts[sentence.checked_sub(1)?];
    let body = sketch.body;
    let goes_on = body.tokens(sentence).first().is_some_and(|first| first.is(Class::Pronoun))
        || body.text(sentence - 1).ends_with(';')
            && body.tokens(sentence).first().is_some_and(|first| !first.is_capitalised);
    match before.role {
        Role::Argument if goes_on => Some((Voice::Party(before.label?), Standing::Doubtful)),
        Role::EarlierDecision if goes_on => Some((Voice::Below, Standing::Doubtful)),
        _ => None,
    }
}

/// Names the party only if the sentence opens with it, and names no other before the end of its cue.
fn party_label(body: &Body, sentence: usize, cue_end: usize) -> &'static str {
    const REACH: usize = 22;
    let (labels, text) = (body.language.labels(), body.plain(sentence).as_str());
    let subject = &text[..text.floor_char_boundary(cue_end)];
    let mut named = labels.arguments.iter().filter_map(|&(party, label)| Some((subject.find(party)?, label)));
    match (named.next(), named.next()) {
        (Some((at, label)), None) if at <= REACH && !subject[..at].contains([',', '\'']) || at <= 2 => label,
        _ => labels.argument,
    }
}

fn part_of(body: &Body, voice: Voice, standing: Standing) -> SentenceOutline {
    match voice {
        Voice::Party(label) => SentenceOutline::of_another(Role::Argument, standing, label),
        _ => SentenceOutline::of_another(
            Role::EarlierDecision,
            standing,
            body.language.labels().earlier_decision,
        ),
    }
}

fn is_formality(body: &Body, sentence: usize, zone: Option<Zone>) -> bool {
    let has = |cue| body.has(sentence, cue);
    let is_formal = zone == Some(Zone::Costs)
        || body.sentences[sentence].words <= LONGEST_FORMALITY
            && (has(Cue::Procedure) || has(Cue::Ancillary) || has(Cue::Signpost));
    is_formal && (!has(Cue::Disposal) || has(Cue::PartOfCase) && zone == Some(Zone::Costs))
}

fn courts_part(body: &Body, sentence: usize, zone: Option<Zone>, speaks_for_itself: bool) -> SentenceOutline {
    let is_early = (sentence as f32) < FACTS_SHARE * body.sentences.len() as f32;
    match zone {
        _ if body.has(sentence, Cue::Holding) || body.has(sentence, Cue::Answer) => {
            SentenceOutline::own(Role::Reasons, 0.6)
        }
        _ if is_early && (body.has(sentence, Cue::Issue) || body.has(sentence, Cue::Proceedings)) => {
            SentenceOutline::own(Role::Question, 0.5)
        }
        Some(Zone::Conclusion) => SentenceOutline::own(Role::Reasons, 0.6),
        Some(Zone::Law) => SentenceOutline::own(Role::Law, 0.0),
        _ if !speaks_for_itself && body.has(sentence, Cue::Provision) => SentenceOutline::own(Role::Law, 0.0),
        Some(Zone::Facts) if !speaks_for_itself => SentenceOutline::own(Role::Facts, 0.3),
        None if is_early && !speaks_for_itself => SentenceOutline::own(Role::Facts, 0.3),
        _ => SentenceOutline::own(
            Role::Reasons,
            if speaks_for_itself || body.has(sentence, Cue::Inference) { 0.35 } else { 0.15 },
        ),
    }
}

/// `The appellant asks the court to:` speaks for all that is listed under it.
fn carry_into_lists(sketch: &mut Sketch) {
    let body = sketch.body;
    for list in lists::find(body) {
        let lead_in = sketch.parts[list.lead_in];
        let quotes = body.text(list.items.start).starts_with(['“', '"', '«', '‘']);
        let inherited = match lead_in.role {
            _ if body.has(list.lead_in, Cue::OrderOpening) || body.has(list.lead_in, Cue::CourtCaption) => {
                continue;
            }
            Role::Argument | Role::EarlierDecision | Role::Quotation => {
                SentenceOutline { standing: Standing::Doubtful, ..lead_in }
            }
            Role::Formality if body.has(list.lead_in, Cue::Argument) => {
                part_of(body, Voice::Party(body.language.labels().argument), Standing::Doubtful)
            }
            Role::Law => quotation(body),
            _ if quotes || body.has(list.lead_in, Cue::Provision) => quotation(body),
            _ => continue,
        };
        sketch.parts[list.items].fill(inherited);
    }
}

fn quotation(body: &Body) -> SentenceOutline {
    SentenceOutline::of_another(Role::Quotation, Standing::Doubtful, body.language.labels().quotation)
}

/// `He says, bizarrely, that “…”` is the court's sentence, but mostly another's words.
fn mark_quotations(sketch: &mut Sketch) {
    const MOST_QUOTED: f32 = 0.45;
    let body = sketch.body;
    for sentence in body.all() {
        let is_mostly_quoted = quotes::share(body.plain(sentence).as_str()) > MOST_QUOTED
            && !body.has(sentence, Cue::Answer)
            && sketch.parts[sentence].role != Role::Question;
        if (body.is_quoted(sentence) || is_mostly_quoted) && !sketch.parts[sentence].is_anothers() {
            sketch.parts[sentence] = quotation(body);
        }
    }
}
