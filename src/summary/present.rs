//! Solutions as the summaries that callers get.

use super::settings::Resolved;
use super::{Alternative, Explanation, Sentence, Source, Summary};
use crate::budget::Meter;
use crate::candidate::{Candidates, Exclusions, Wanted, can_shorten};
use crate::ids::CandidateId;
use crate::input::Locator;
use crate::outline::{Outline, Shape};
use crate::programme::Solution;
use crate::select::Strategy;
use crate::text::{Analysis, Languages};
use crate::{Document, Kind, Role};

pub(super) fn names(documents: &[Document]) -> Vec<String> {
    let name = |(number, document): (usize, &Document)| {
        document.name.clone().unwrap_or_else(|| format!("document {number}"))
    };
    (1..).zip(documents).map(name).collect()
}

/// Turns candidates back into the documents' text.
pub(super) struct Printer<'a> {
    pub documents: &'a [Document],
    pub analysis: &'a Analysis<'a>,
    pub outline: &'a Outline,
    pub candidates: &'a Candidates,
    pub meter: Meter,
    pub gives_spans: bool,
}

impl Printer<'_> {
    pub fn print(&self, solution: &Solution, order: &[CandidateId]) -> Alternative {
        let locators: Vec<_> = self.documents.iter().map(Locator::new).collect();
        let line_and_sentence = |&chosen: &CandidateId| {
            let candidate = &self.candidates.all[chosen];
            let source = &self.analysis.sentences[candidate.sentence];
            let locator = &locators[source.document];
            let sentence = Sentence {
                document: source.document,
                start: source.start,
                end: source.span().end,
                text: source.text.to_owned(),
                place: locator.place(source.start),
                location: locator.location(source.start),
                citation: locator.citation(source.start),
                label: candidate.label.clone(),
                kept: candidate
                    .spans
                    .iter()
                    .filter(|_| self.gives_spans)
                    .map(|span| [span.start, span.end])
                    .collect(),
                section: self.outline.documents[source.document].path_to(source.start),
                role: self.outline.parts[candidate.sentence].role,
            };
            (candidate.line(&self.documents[source.document].text), sentence)
        };
        let (lines, sentences): (Vec<_>, Vec<_>) = order.iter().map(line_and_sentence).unzip();
        let (text, Solution { objective, bound, .. }) = (lines.join("\n"), solution);
        Alternative {
            size: self.meter.size(&text, order.iter().map(|&chosen| self.candidates.all[chosen].words).sum()),
            text,
            objective: *objective,
            bound: *bound,
            status: solution.status(),
            sentences,
        }
    }
}

/// The best choice with its sources, and nothing else yet.
pub(super) fn summary(
    best: Alternative,
    languages: &Languages,
    documents: &[Document],
    outline: &Outline,
    names: &[String],
    with_texts: bool,
) -> Summary {
    let Alternative { text, size, objective, bound, status, sentences } = best;
    let source = |(index, (document, shape)): (usize, (&Document, &Shape))| Source {
        name: names[index].clone(),
        language: languages.of_documents[index],
        kind: shape.kind,
        title: shape.title.clone(),
        text: with_texts.then(|| document.text.clone()),
    };
    Summary {
        language: languages.main,
        text,
        size,
        objective,
        bound,
        status,
        documents: documents.iter().zip(&outline.documents).enumerate().map(source).collect(),
        sentences,
        signature: String::new(),
        alternatives: Vec::new(),
        warnings: Vec::new(),
        explanation: None,
        programme: None,
        exclusions: Exclusions::default(),
    }
}

/// Takes excluded text out of all that stands around the sentences: titles, headings and concepts.
pub(super) fn withhold(summary: &mut Summary, exclusions: Exclusions) {
    for source in &mut summary.documents {
        source.title.take_if(|title| exclusions.are_in(title));
    }
    let of_alternatives = summary.alternatives.iter_mut().flat_map(|other| &mut other.sentences);
    for sentence in summary.sentences.iter_mut().chain(of_alternatives) {
        sentence.section.retain(|heading| !exclusions.are_in(heading));
    }
    if let Some(Explanation { candidates, missed, .. }) = &mut summary.explanation {
        for concepts in candidates.iter_mut().map(|candidate| &mut candidate.concepts).chain([missed]) {
            concepts.retain(|concept| !exclusions.are_in(&concept.text));
        }
    }
    summary.exclusions = exclusions;
}

/// What the summary could not take from each document.
pub(super) fn reading_warnings(documents: &[Document], names: &[String], analysis: &Analysis) -> Vec<String> {
    let mut warnings = Vec::new();
    for (index, (document, name)) in documents.iter().zip(names).enumerate() {
        let is_cut = analysis.sentences_of(index).any(|id| analysis.sentences[id].is_stretch);
        let cutting = is_cut
            .then_some("it has no punctuation, so it was cut into short stretches that may not be sentences");
        warnings.extend(document.notes().iter().map(|note| format!("{name}: {note}")));
        warnings.extend(cutting.map(|note| format!("{name}: {note}")));
    }
    warnings
}

/// A summary of a judgment that does not say who won must say so.
pub(super) fn missing_outcomes(
    outline: &Outline,
    names: &[String],
    summary: &Summary,
    wanted: Wanted,
) -> Vec<String> {
    let note = |(document, shape): (usize, &Shape)| {
        let is_stated =
            summary.sentences.iter().any(|own| own.document == document && own.role == Role::Outcome);
        let note = match shape.main_point {
            _ if shape.kind != Kind::Judgment || is_stated => return None,
            None => "no outcome was found in this judgment, so the summary may not say who won",
            Some(_) if wanted == Wanted::Points => {
                "the outcome is not in the summary, since it does not fit or is excluded or known"
            }
            Some(_) => return None,
        };
        Some(format!("{}: {note}", names[document]))
    };
    outline.documents.iter().enumerate().filter_map(note).collect()
}

/// Where a summary is not quite what the settings asked for.
pub(super) fn warnings(summary: &Summary, settings: &Resolved) -> Vec<String> {
    let mut warnings = Vec::new();
    warnings.extend(note_on_shared_sentences(summary, settings.demands.min_per_document));
    let uncut =
        summary.documents.iter().find(|source| settings.rules.shortens && !can_shorten(source.language));
    warnings.extend(uncut.map(|source| {
        format!("--shorten knows English and French, and cut nothing in {}", source.language.name())
    }));
    warnings
}

/// What the search was asked for and did not give.
pub(super) fn shortcomings(summary: &Summary, alternatives: usize, strategy: &Strategy) -> Option<String> {
    let found = summary.alternatives.len();
    if strategy.is_wound_up() {
        let gap = 100.0 * summary.gap().unwrap_or_default();
        return Some(format!(
            "the search was interrupted; this is its best summary so far, at a gap of {gap:.2}%"
        ));
    }
    let cause = if strategy.is_over() { "the time limit left room for" } else { "the text gives" };
    (found < alternatives).then(|| format!("{cause} only {found} alternatives"))
}

/// Names the documents that have their minimum only through sentences that are cited from another.
fn note_on_shared_sentences(summary: &Summary, least: usize) -> Option<String> {
    let own =
        |document: usize| summary.sentences.iter().filter(|sentence| sentence.document == document).count();
    let mut lacking = (0..summary.documents.len()).filter(|&document| least > 0 && own(document) < least);
    let first = &summary.documents[lacking.next()?].name;
    let documents = match lacking.count() {
        0 => first.clone(),
        others => format!("{first} and {others} more"),
    };
    Some(format!("--min-per-document is met for {documents} by duplicate sentences, which are printed once"))
}
