//! The opinions of several judges, and which of them speaks for the court.

use std::ops::Range;

use super::outcome;
use crate::outline::{Body, Role, SentenceOutline, Sketch, Standing};
use crate::text::Cue;

/// The line that opens an opinion has at most so many words, with the names of those who join it.
const LONGEST_OPENING: usize = 45;
/// The leading opinion has at least one in so many of the words.
const LEAST_SHARE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Stance {
    Unstated,
    Dissenting,
    Concurring,
    /// No judge's at all.
    AnnexedGrounds,
}

struct Opinion {
    sentences: Range<usize>,
    stance: Stance,
    judges: usize,
    /// Whether it would let the side that brought the case win.
    allows: Option<bool>,
    /// The sentence that says so.
    disposal: Option<usize>,
}

pub(super) struct Bench {
    /// The sentences of the opinion that speaks for the court.
    pub leading: Range<usize>,
    /// Where the other judges say who wins, if they all say the same and none is marked as a dissent.
    pub agreed: Vec<usize>,
}

/// Sets the other opinions apart.
pub(super) fn keep_leading(sketch: &mut Sketch) -> Bench {
    let body = sketch.body;
    let opinions = opinions(sketch);
    let is_full = |opinion: &&Opinion| {
        opinion.stance == Stance::Unstated
            && LEAST_SHARE * body.words_in(opinion.sentences.clone()) >= body.words
    };
    let first = opinions.iter().find(is_full).unwrap_or(&opinions[0]);
    // The first opinion is the court's unless more judges come to the opposite result. `I agree` counts for the first.
    let differs = |opinion: &Opinion, from: &Opinion| {
        opinion.allows.zip(from.allows).is_some_and(|(own, other)| own != other)
    };
    let bench = opinions.iter().filter(|opinion| {
        opinion.stance == Stance::Unstated && opinion.sentences.start >= first.sentences.start
    });
    let against: usize =
        bench.clone().filter(|opinion| differs(opinion, first)).map(|opinion| opinion.judges).sum();
    let is_outvoted = 2 * against > bench.map(|opinion| opinion.judges).sum();
    let leading = opinions
        .iter()
        .filter(is_full)
        .find(|opinion| is_outvoted && differs(opinion, first))
        .unwrap_or(first);

    let labels = body.language.labels();
    for opinion in &opinions {
        let is_cover = opinion.sentences.start < first.sentences.start;
        let (role, standing, label) = match opinion.stance {
            _ if opinion.sentences == leading.sentences => continue,
            Stance::AnnexedGrounds => {
                (Role::AnnexedGrounds, Standing::SeparateOpinion, labels.annexed_grounds)
            }
            Stance::Dissenting => (Role::Dissent, Standing::SeparateOpinion, labels.dissent),
            Stance::Unstated if is_cover => continue,
            Stance::Unstated if !differs(opinion, leading) => {
                (Role::SeparateOpinion, Standing::Doubtful, labels.separate_opinion)
            }
            Stance::Unstated | Stance::Concurring => {
                (Role::SeparateOpinion, Standing::SeparateOpinion, labels.separate_opinion)
            }
        };
        sketch.parts[opinion.sentences.clone()].fill(SentenceOutline::of_another(role, standing, label));
    }
    let others =
        opinions.iter().filter(|opinion| opinion.stance == Stance::Unstated && opinion.allows.is_some());
    let are_agreed = others.clone().all(|first| others.clone().all(|second| !differs(first, second)));
    let agreed = others.filter(|_| are_agreed).filter_map(|opinion| opinion.disposal).collect();
    Bench { leading: leading.sentences.clone(), agreed }
}

fn opinions(sketch: &Sketch) -> Vec<Opinion> {
    let body = sketch.body;
    let mut openings = vec![(0, Stance::Unstated)];
    for paragraph in body.paragraphs.iter().skip(1) {
        let is_in_annex = openings.last().is_some_and(|&(_, stance)| stance == Stance::AnnexedGrounds);
        let is_quoted = sketch.parts[paragraph.start].role == Role::Quotation;
        let annexed = paragraph.clone().find(|&sentence| body.has(sentence, Cue::AnnexedGrounds));
        match annexed {
            _ if is_in_annex => break,
            Some(sentence) => openings.push((sentence, Stance::AnnexedGrounds)),
            None => openings.extend(
                stance(body, paragraph).filter(|_| !is_quoted).map(|stance| (paragraph.start, stance)),
            ),
        }
    }
    let ends = openings.iter().skip(1).map(|&(start, _)| start).chain([body.sentences.len()]);
    let opinion = |(&(start, stance), end): (&(usize, Stance), usize)| {
        let disposal = outcome::disposals(sketch, start..end).first().copied();
        Opinion {
            sentences: start..end,
            stance,
            judges: body.starts(start, Cue::Colleague).len().max(1),
            allows: disposal.and_then(|disposal| outcome::allows(body, disposal)),
            disposal,
        }
    };
    openings.iter().zip(ends).map(opinion).collect()
}

/// `None` if the paragraph opens no opinion.
fn stance(body: &Body, paragraph: &Range<usize>) -> Option<Stance> {
    let first = paragraph.start;
    let text = body.text(first);
    // `LORD REED:` opens an opinion, and `Lord Reed said` cites one.
    let is_name = body.has(first, Cue::Judge) && {
        let name = body.tokens(first).iter().filter(|token| !token.is_number).take(2);
        let is_in_capitals = name.clone().all(|token| !text[token.span()].contains(char::is_lowercase));
        is_in_capitals || paragraph.len() == 1 && body.plain(first).as_str().contains("(with whom")
    };
    let is_line = paragraph.len() <= 2 && body.words_in(paragraph.clone()) <= LONGEST_OPENING;
    let is_heading =
        is_line && (is_name || body.is_heading(first) || !body.is_prose(paragraph) && body.is_running(first));
    let says = |cue| {
        (is_name || is_heading) && (body.has(first, cue) || is_line && body.has(paragraph.end - 1, cue))
    };
    if says(Cue::DissentOpening) {
        Some(Stance::Dissenting)
    } else if says(Cue::ConcurrenceOpening) {
        Some(Stance::Concurring)
    } else {
        // An American report sets every justice's name in capitals, also in the middle of an opinion.
        let stands_apart = text.contains(':') || !text.ends_with('.') || !text.contains(char::is_lowercase);
        (is_name && stands_apart).then_some(Stance::Unstated)
    }
}
