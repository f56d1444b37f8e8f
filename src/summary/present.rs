//! Turns a solution back into the documents' text, in the types that callers get.

use super::order::order;
use super::outlined::{Outlined, name_of};
use super::screened::Screened;
use super::workings::Workings;
use super::{Alternative, Explanation, Sentence, Source, Summary};
use crate::candidate::{Candidate, Exclusions};
use crate::ids::Id;
use crate::input::Locator;
use crate::programme::{Programme, Solution};
use crate::select;
use crate::text::Date;

/// The chosen candidates in the order in which they are printed, each with its place in the source.
pub(super) fn print(workings: &Workings, solution: &Solution) -> Alternative {
    let Screened { settings, topic: Outlined { documents, analysis, outline, .. }, .. } = workings.screened;
    let locators: Vec<_> = documents.iter().map(Locator::new).collect();
    let line_and_sentence = |candidate: &&Candidate| {
        let source = &analysis.sentences[candidate.sentence];
        let locator = &locators[source.document];
        let cited = locator.citation(source.start);
        let kept = candidate.spans.iter().filter(|_| settings.rules.shortens);
        let sentence = Sentence {
            document: source.document,
            start: source.start,
            end: source.span().end,
            text: source.text.to_owned(),
            place: locator.place(source.start).to_string(),
            location: locator.location(source.start),
            citation: cited.to_string(),
            cited,
            label: candidate.label.clone(),
            kept: kept.map(|span| [span.start, span.end]).collect(),
            section: outline.documents[source.document].path_to(source.start),
            role: outline.sentences[candidate.sentence].role,
        };
        (candidate.line(&documents[source.document].text), sentence)
    };
    let chosen: Vec<_> =
        order(workings, &solution.chosen).into_iter().map(|id| &workings.candidates.all[id]).collect();
    let (lines, sentences): (Vec<_>, Vec<_>) = chosen.iter().map(line_and_sentence).unzip();
    let text = lines.join("\n");
    Alternative {
        size: settings.meter.size(&text, chosen.iter().map(|candidate| candidate.words).sum()),
        text,
        objective: solution.objective,
        bound: solution.bound,
        status: solution.status(),
        sentences,
    }
}

/// The summary with its sources, but without notes, signature or anything that is optional.
pub(super) fn summary(workings: &Workings, solution: &Solution) -> Summary {
    let Screened { settings, topic, .. } = workings.screened;
    let Alternative { text, size, objective, bound, status, sentences } = print(workings, solution);
    let source = |index: usize| Source {
        name: name_of(topic.documents, index),
        language: topic.languages.of_documents[index],
        kind: topic.outline.documents[index].kind,
        title: topic.outline.documents[index].title.clone(),
        court: topic.outline.documents[index].heading.court.clone(),
        date: topic.outline.documents[index].heading.date.clone(),
        reference: topic.outline.documents[index].heading.reference.clone(),
        text: settings.explains.then(|| topic.documents[index].text.clone()),
    };
    Summary {
        language: topic.languages.main,
        text,
        size,
        objective,
        bound,
        status,
        documents: (0..topic.documents.len()).map(source).collect(),
        sentences,
        signature: String::new(),
        alternatives: Vec::new(),
        warnings: Vec::new(),
        notes: Vec::new(),
        explanation: None,
        programme: None,
        exclusions: Exclusions::default(),
    }
}

/// The programme for `--export`, with the sentence or concept that each of its variables stands for.
pub(super) fn programme(
    workings: &Workings,
    programme: &Programme,
    solution: &Solution,
) -> select::Programme {
    let Outlined { documents, analysis, .. } = workings.screened.topic;
    let sentence = |candidate: &Candidate| {
        let document = &documents[analysis.sentences[candidate.sentence].document];
        format!("sentence {}: {}", candidate.sentence.index(), candidate.line(&document.text))
    };
    select::Programme::new(
        programme.problem_solved_by(solution),
        workings.candidates.all.iter().map(sentence).collect(),
        programme.concepts.iter().map(|&(concept, _)| workings.concepts.wording(analysis, concept)).collect(),
    )
}

/// Takes excluded text out of all that stands around the sentences: titles, headings and concepts.
pub(super) fn withhold(summary: &mut Summary, exclusions: Exclusions) {
    for source in &mut summary.documents {
        // A brief writes the date in words.
        let in_words =
            source.date.as_deref().and_then(Date::from_iso).map(|date| date.in_words(source.language));
        source.date.take_if(|_| in_words.is_some_and(|date| exclusions.are_in(&date)));
        for field in [&mut source.title, &mut source.court, &mut source.date, &mut source.reference] {
            field.take_if(|text| exclusions.are_in(text));
        }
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
