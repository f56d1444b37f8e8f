//! The opinions of several judges, and which of them speaks for the court.

use std::ops::Range;

use super::scores::{Scores, Trait};
use crate::outline::merit::has_outside_brackets;
use crate::outline::{Body, Role};
use crate::text::{Cue, without_marker};

/// The court's opinion has at least one in so many of the words.
const LEAST_SHARE: usize = 12;
/// An author's line may be split into so many sentences by the stops after its initials.
const LONGEST_AUTHOR_LINE: usize = 2;

pub(in crate::outline) struct Opinions {
    /// The sentences of the opinion that speaks for the court. A cover or a headnote may come before it.
    pub of_court: Range<usize>,
    /// The other opinions and the annexes, each with the role of its sentences.
    pub others: Vec<(Range<usize>, Role)>,
}

impl Opinions {
    pub(super) fn is_apart(&self, sentence: usize) -> bool {
        let next = self.others.partition_point(|(sentences, _)| sentences.end <= sentence);
        self.others.get(next).is_some_and(|(sentences, _)| sentences.contains(&sentence))
    }
}

/// What an opinion says that it is.
#[derive(Clone, Copy, PartialEq)]
enum Stance {
    Court,
    Other(Role),
}

struct Opinion {
    sentences: Range<usize>,
    stance: Option<Stance>,
    judges: usize,
    /// Whether it would allow the appeal.
    allows: Option<bool>,
}

impl Opinion {
    fn new(body: &Body, scores: &[Scores], sentences: Range<usize>) -> Self {
        let stated = sentences.clone().take(LONGEST_AUTHOR_LINE).find_map(|sentence| stance(body, sentence));
        let dissents = || sentences.clone().any(|sentence| body.has(sentence, Cue::Dissenting));
        // On one line, the cover's list of the bench is in the same sentence as the first author's line.
        let usual = if sentences.start == 0 { usize::MAX } else { 0 };
        let authors = body.find(sentences.start, Cue::AuthorLine).map_or(usual, |line| line.start);
        let mut outcomes: Vec<_> =
            sentences.clone().filter(|&at| scores[at][Trait::Outcome] > -2.0).collect();
        outcomes.sort_by(|&a, &b| scores[b][Trait::Outcome].total_cmp(&scores[a][Trait::Outcome]));
        Self {
            stance: stated
                .or_else(|| (sentences.start > 0 && dissents()).then_some(Stance::Other(Role::Dissent))),
            judges: body
                .starts(sentences.start, Cue::Colleague)
                .iter()
                .filter(|&&name| name >= authors)
                .count()
                .max(1),
            allows: outcomes.into_iter().find_map(|sentence| allows(body, sentence)),
            sentences,
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        self.allows.zip(other.allows).is_some_and(|(one, other)| one != other)
    }
}

/// The court's opinion is the one that says so. Failing that, it is the first full one that does not call itself separate,
/// unless more judges come to the opposite result.
pub(in crate::outline) fn divide(body: &Body, scores: &[Scores]) -> Opinions {
    let starts = starts(body, scores);
    let ends = starts.iter().copied().skip(1).chain([body.sentences.len()]);
    let all: Vec<_> =
        starts.iter().zip(ends).map(|(&start, end)| Opinion::new(body, scores, start..end)).collect();
    let is_full = |opinion: &&Opinion| LEAST_SHARE * body.words_in(opinion.sentences.clone()) >= body.words;
    let with = |stance: Option<Stance>| all.iter().filter(move |opinion| opinion.stance == stance);
    let declared = with(Some(Stance::Court)).find(is_full);
    let first = declared.or_else(|| with(None).find(is_full)).unwrap_or(&all[0]);
    let bench = with(None).filter(|opinion| opinion.sentences.start >= first.sentences.start);
    // `I agree` counts for the first.
    let against: usize =
        bench.clone().filter(|other| other.differs_from(first)).map(|other| other.judges).sum();
    let is_outvoted = declared.is_none() && 2 * against > bench.map(|opinion| opinion.judges).sum();
    let court =
        with(None).filter(is_full).find(|other| is_outvoted && other.differs_from(first)).unwrap_or(first);

    // An opinion that has not come to its result yet was cut short by something that only looked like an author's line.
    let has_result =
        |opinion: &Opinion| scores[opinion.sentences.clone()].iter().any(|own| own[Trait::MainRuling] > -1.0);
    let mut last = court;
    for next in all.iter().skip_while(|next| next.sentences.start < court.sentences.end) {
        if next.stance.is_some() || is_name_in_capitals(body, next.sentences.start) || has_result(last) {
            break;
        }
        last = next;
    }
    let of_court = court.sentences.start..last.sentences.end;

    let role = |opinion: &Opinion| match opinion.stance {
        Some(Stance::Other(role)) => Some(role),
        _ if opinion.sentences.start < first.sentences.start
            || of_court.contains(&opinion.sentences.start) =>
        {
            None
        }
        _ => Some(Role::SeparateOpinion),
    };
    let others = all.iter().filter_map(|opinion| Some((opinion.sentences.clone(), role(opinion)?))).collect();
    Opinions { of_court, others }
}

/// What an author's line or a running head says. In brackets, `Scalia, J., dissenting` only cites an opinion.
fn stance(body: &Body, sentence: usize) -> Option<Stance> {
    let stances = [
        (Cue::AnnexedGrounds, Stance::Other(Role::AnnexedGrounds)),
        (Cue::CourtOpening, Stance::Court),
        (Cue::DissentOpening, Stance::Other(Role::Dissent)),
        (Cue::ConcurrenceOpening, Stance::Other(Role::SeparateOpinion)),
    ];
    let (_, stance) = stances.into_iter().find(|&(cue, _)| has_outside_brackets(body, sentence, cue))?;
    (!body.has(sentence, Cue::CitesOpinion)).then_some(stance)
}

/// The first sentence of each opinion. An annex runs to the end.
fn starts(body: &Body, scores: &[Scores]) -> Vec<usize> {
    let mut starts = vec![0];
    for sentence in body.all().skip(1) {
        let is_annex = body.has(sentence, Cue::AnnexedGrounds);
        let is_author_line = || !body.is_quoted(sentence) && is_author_line(body, sentence);
        let is_new = starts.last().is_some_and(|&last| last == 0 || sentence >= last + LONGEST_AUTHOR_LINE);
        if is_annex || is_author_line() || is_new && scores[sentence][Trait::Opening] > 0.0 {
            starts.push(sentence);
        }
        if is_annex {
            break;
        }
    }
    starts
}

fn is_author_line(body: &Body, sentence: usize) -> bool {
    // `Lord Reed said:` introduces a quotation.
    let reports_speech = || {
        let before_colon = body.text(sentence).split_once(':').map_or("", |(before, _)| before);
        before_colon
            .rsplit(' ')
            .next()
            .is_some_and(|last| !last.is_empty() && last.chars().all(char::is_lowercase))
    };
    stance(body, sentence).is_some()
        || body.has(sentence, Cue::AuthorLine) && !reports_speech()
        || is_name_in_capitals(body, sentence)
}

/// `LORD REED` opens an opinion, also where its first sentence is run into it. `JUSTICE THOMAS urges` only cites one.
fn is_name_in_capitals(body: &Body, sentence: usize) -> bool {
    let words = without_marker(body.text(sentence)).split_whitespace();
    let name = words.clone().take_while(|word| word.len() > 1 && !word.contains(char::is_lowercase)).count();
    let goes_on = |word: &str| word.starts_with(char::is_lowercase) || word.contains(['’', '\'']);
    name >= 2 && !words.skip(name).take(1).any(goes_on) && body.has(sentence, Cue::Judge)
}

/// Whether a sentence allows the appeal or dismisses it, if it says either.
pub(super) fn allows(body: &Body, sentence: usize) -> Option<bool> {
    let cues = [(Cue::Failure, false), (Cue::Success, true)].into_iter();
    cues.filter_map(|(cue, allows)| Some((body.find(sentence, cue)?.start, allows)))
        .min()
        .map(|(_, allows)| allows)
}
