//! The stages of trimming, in order.

use super::resources::Resources;
use super::settings::Resolved;
use super::{Passage, Trimmed, asking, present};
use crate::budget::Meter;
use crate::candidate::Pool;
use crate::concept::{Known, Scope, Signal, weigh};
use crate::outline::Outline;
use crate::select::Status;
use crate::text::{Analysis, Languages, StopList};
use crate::trim::{Choice, Cut, Form, Pieces, Worth, choose, whole};
use crate::{Budget, Document, Error, ErrorKind, Reason, Result};

/// A trimmed text has ten times a summary's sentences, and is wanted in milliseconds.
const EFFORT_SHARE: f64 = 0.004;
const USUAL_GAP: f64 = 0.01;

/// The result, still without its signature.
pub(super) fn trim(
    settings: &Resolved,
    resources: &Resources,
    documents: &[Document],
    languages: &Languages,
) -> Result<Trimmed> {
    let Resolved { meter, demands, rules, .. } = settings;
    Error::first_setting_fault(&[
        (
            demands.min_per_document > 0
                || demands.max_per_document.is_some()
                || settings.alternatives > 0
                || settings.explains
                || resources.regressor.is_some(),
            "trim takes no --min-per-document, --max-per-document, --alternatives, --explain or --model",
        ),
        (rules.shortens || settings.shares.any(), "trim takes no --shorten, --scores or --concept-weights"),
        (demands.has_ids(), "trim takes no --keep or --ban; use --include or --exclude"),
    ])?;
    settings.shares.check_used()?;
    let forms: Vec<_> = documents
        .iter()
        .zip(&languages.of_documents)
        .map(|(own, &language)| Form::of(own, language))
        .collect();
    let sources: Vec<_> = forms.iter().map(Form::source).collect();
    let analysis = &Analysis::new(&sources, languages.main, settings.splitting, &resources.stop_list);
    let names = present::names(documents);
    let mut warnings = present::reading_warnings(documents, &names, analysis);
    warnings.extend(languages.notes(matches!(resources.stop_list, StopList::Given(_))));

    let (text, size) = whole(&forms, analysis, *meter);
    let capacity = meter.budget.amount(size.words);
    let passage = |(document, span): (usize, std::ops::Range<usize>)| Passage {
        document,
        start: span.start,
        end: span.end,
        text: forms[document].text[span].to_owned(),
    };
    let mut trimmed = Trimmed {
        language: languages.main,
        text,
        size,
        is_whole: true,
        status: Status::Optimal,
        gap: Some(0.0),
        documents: names,
        passages: forms.iter().map(|form| 0..form.text.len()).enumerate().map(passage).collect(),
        signature: String::new(),
        warnings,
    };
    let fits = size.amount(meter.budget) <= capacity;
    let is_steered =
        !demands.exclude.is_empty() || !demands.include.is_empty() || !resources.known.is_empty();
    if fits && (!is_steered || analysis.sentences.is_empty()) {
        return Ok(trimmed);
    }
    analysis.check_has_sentences()?;

    let origins: Vec<_> = documents.iter().map(|document| document.origin.clone()).collect();
    let outline = &Outline::of(analysis, &origins, settings.reading);
    let known = Known::of(analysis, &resources.known, settings.splitting);
    // Only its objections are used, so it need not count tokens.
    let in_words = Meter { budget: Budget::Words(1), ..*meter };
    let pool = &Pool::screen(
        analysis,
        outline,
        *rules,
        demands,
        known.as_ref().map_or(&[], |known| &known.sentences),
        in_words,
    )?;
    let is_unwanted =
        |objection: &Option<Reason>| matches!(objection, Some(Reason::Excluded | Reason::Known));
    if fits && !pool.objections.iter().any(is_unwanted) {
        return Ok(trimmed);
    }

    let budget_words = size.words as f32 * (capacity as f32 / size.amount(meter.budget) as f32).min(1.0);
    let pieces = &Pieces::of(&forms, analysis, outline, pool, budget_words);
    // What fits comes back whole, whatever the query.
    let relevance = if fits { None } else { asking::relevance(settings, resources, analysis, outline)? };
    let scope = Scope {
        on_subject: pool.on_subject(true),
        prominence: outline.prominences(),
        kind: outline.single_kind(),
        usable: analysis.sentences.ids().collect(),
        budget_words,
    };
    let signals = Vec::from_iter(known.as_ref().map(|known| known as &dyn Signal));
    let concepts = &weigh(
        analysis,
        settings.scheme(analysis.documents().count()),
        &resources.constants,
        &scope,
        &signals,
    );
    let strategy = &settings.strategy.hurried(EFFORT_SHARE, USUAL_GAP).started();
    let mut cut = Cut::new(&forms, pieces, analysis, *meter);
    let mut choose_by = |worth: Worth| {
        choose(
            &mut cut,
            &Choice { keeps_all: fits, worth: &worth, concepts, pool, demands, capacity, strategy },
        )
    };
    let answered = relevance.as_ref().map(|own| choose_by(Worth::for_query(pieces, pool, &own.of_sentences)));
    // Where nothing relevant fits, the text is cut as if there were no query, and a note says so.
    let answered =
        answered.filter(|own| !own.as_ref().is_err_and(|error| error.kind() == ErrorKind::NothingFits));
    (trimmed.status, trimmed.gap) =
        answered.unwrap_or_else(|| choose_by(Worth::in_general(pieces, analysis, outline, pool)))?;

    (trimmed.text, trimmed.size) = cut.print();
    (trimmed.is_whole, trimmed.passages) = (false, cut.passages().into_iter().map(passage).collect());
    trimmed.warnings.extend(asking::doubt(settings, fits, relevance.as_ref()));
    let kept = || {
        pieces
            .all
            .iter()
            .zip(&cut.kept)
            .filter(|(_, is_kept)| **is_kept)
            .flat_map(|(piece, _)| piece.sentences())
    };
    let lacks_answer = relevance.is_some_and(|relevance| asking::lacks_answer(&relevance, pool, kept()));
    trimmed.warnings.extend(lacks_answer.then(|| asking::ANSWER_LEFT_OUT.to_owned()));
    Ok(trimmed)
}
