//! Decides which [`Note`]s come with a result.

use super::outlined::name_of;
use super::resources::Resources;
use super::screened::Screened;
use super::workings::Workings;
use super::{Note, Summary};
use crate::candidate::{Goal, can_shorten};
use crate::ids::SentenceId;
use crate::programme::Solution;
use crate::query::Relevance;
use crate::select::Strategy;
use crate::text::{Analysis, Languages, StopList};
use crate::{Document, Kind, Language, Reason, Role};

/// All of a summary's notes, in the order in which they are shown.
pub(super) fn about_summary(
    workings: &Workings,
    solution: &Solution,
    summary: &Summary,
    strategy: &Strategy,
) -> Vec<Note> {
    let Workings { screened, candidates, .. } = workings;
    let Screened { settings, topic, .. } = screened;
    let mut notes = about_input(topic.documents, &topic.analysis, &topic.languages, screened.resources);
    notes.extend(missing_outcomes(workings, summary));

    notes.extend(about_query(screened, workings.relevance));
    if let Some(relevance) = workings.relevance.filter(|_| matches!(workings.goal, Goal::Answers(_))) {
        let chosen = solution.chosen.iter().map(|&chosen| candidates.all[chosen].sentence);
        notes.extend(answer_left_out(screened, relevance, chosen));
    }
    notes.extend(workings.supplied.notes(candidates));

    notes.extend(minimum_met_by_duplicates(summary, settings.demands.min_per_document));
    let mut languages = summary.documents.iter().map(|source| source.language);
    notes.extend(
        languages
            .find(|&language| settings.rules.shortens && !can_shorten(language))
            .map(Note::CannotShorten),
    );
    if strategy.is_stopped_early() {
        notes.push(Note::Interrupted { gap_percent: 100.0 * summary.gap().unwrap_or_default() });
    } else if summary.alternatives.len() < settings.alternatives {
        notes.push(Note::FewAlternatives {
            found: summary.alternatives.len(),
            is_out_of_time: strategy.is_over(),
        });
    }
    notes
}

/// What could not be read, and what is unsure about the languages.
pub(super) fn about_input(
    documents: &[Document],
    analysis: &Analysis,
    languages: &Languages,
    resources: &Resources,
) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, document) in documents.iter().enumerate() {
        let name = || name_of(documents, index);
        notes.extend(document.notes().into_iter().map(|warning| Note::Unread { document: name(), warning }));
        if analysis.sentences_of(index).any(|sentence| analysis.sentences[sentence].is_chunk) {
            notes.push(Note::Unpunctuated { document: name() });
        }
    }
    notes.extend(language_notes(languages, matches!(resources.stop_list, StopList::Given(_))));
    notes
}

/// A user who gave a stop list is not told that covsum lacks one.
pub(crate) fn language_notes(languages: &Languages, is_stop_list_given: bool) -> Vec<Note> {
    let distinct: Vec<_> =
        Language::all().filter(|language| languages.of_documents.contains(language)).collect();
    let mut notes = Vec::new();
    notes.extend((!languages.is_sure).then_some(Note::UncertainLanguage(languages.main)));
    notes.extend(languages.is_mixed().then(|| Note::MixedLanguages(distinct.clone())));
    let without_list =
        distinct.into_iter().filter(|language| !language.has_stop_list() && !is_stop_list_given);
    notes.extend(without_list.map(Note::NoStopList));
    notes
}

/// Says so if nothing seems to answer. `relevance` is `None` without a query, or if nothing matches it.
pub(super) fn about_query(screened: &Screened, relevance: Option<&Relevance>) -> Option<Note> {
    match (&screened.settings.query, relevance) {
        (None, _) => screened.resources.encoder.is_some().then_some(Note::EncoderWithoutQuery),
        (Some(_), None) => Some(Note::QueryNotInText),
        (Some(_), Some(relevance)) => relevance.doubt.clone().map(Note::NoAnswer),
    }
}

/// Says so if the most relevant sentence is not chosen. If it occurs twice in the text, either copy will do.
pub(super) fn answer_left_out(
    screened: &Screened,
    relevance: &Relevance,
    mut chosen: impl Iterator<Item = SentenceId>,
) -> Option<Note> {
    let (relevance, objections) = (&relevance.of_sentences, &screened.pool.objections);
    let distinct = relevance.ids().filter(|&sentence| objections[sentence] != Some(Reason::Duplicate));
    let best = distinct.map(|sentence| relevance[sentence]).fold(0.0, f32::max);
    (!chosen.any(|sentence| relevance[sentence] >= best)).then_some(Note::AnswerLeftOut)
}

/// A summary of a judgment that does not say who won must warn of that.
fn missing_outcomes(workings: &Workings, summary: &Summary) -> Vec<Note> {
    let (mut notes, parts) = (Vec::new(), &workings.screened.topic.outline.sentences);
    for (index, outline) in workings.screened.topic.outline.documents.iter().enumerate() {
        let is_stated = summary
            .sentences
            .iter()
            .any(|sentence| sentence.document == index && sentence.role == Role::Outcome);
        if outline.kind != Kind::Judgment || is_stated {
            continue;
        }
        let document = summary.documents[index].name.clone();
        match outline.main_point.as_ref().map(|point| parts[point[0]].role) {
            None => notes.push(Note::NoOutcome { document }),
            Some(Role::Outcome) if matches!(workings.goal, Goal::KeyPoints) => {
                notes.push(Note::OutcomeLeftOut { document })
            }
            Some(Role::Outcome) => {}
            Some(_) => notes.push(Note::OutcomeUnsure { document }),
        }
    }
    notes
}

/// A duplicate counts towards the minimum of each document that has it, but is cited from only one of them.
fn minimum_met_by_duplicates(summary: &Summary, minimum: usize) -> Option<Note> {
    let cited =
        |document: usize| summary.sentences.iter().filter(|sentence| sentence.document == document).count();
    let mut lacking =
        (0..summary.documents.len()).filter(|&document| minimum > 0 && cited(document) < minimum);
    let document = summary.documents[lacking.next()?].name.clone();
    Some(Note::MinimumMetByDuplicates { document, others: lacking.count() })
}
