//! A topic's sentences and concepts with covsum's own numbers, for callers who will give theirs.

use serde::Serialize;

use super::asking;
use super::reading::read;
use super::resources::Resources;
use super::settings::Resolved;
use crate::candidate::Pool;
use crate::concept::{Concepts, Prominence, Scope, Signal, weigh_all};
use crate::ids::{Id, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, Languages, Sentence};
use crate::{Document, Reason, Result, Role};

/// The default weights depend a little on the budget. A listing has those of this one, in words.
const LISTED_BUDGET: f32 = 100.0;

/// One sentence of [`Summariser::sentences`](crate::Summariser::sentences).
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScoredSentence {
    /// Its place among all the topic's sentences, from 0.
    pub id: usize,
    /// The index of its document.
    pub document: usize,
    /// Its first byte in the document's text.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// As a budget counts them.
    pub words: usize,
    /// What it does in its document.
    pub role: Role,
    /// Why it would be left out, unless a summary could not do without it.
    pub objection: Option<Reason>,
    /// The weight that it covers on its own. With a model it is the prediction, and with a query its relevance, from 0 to 1.
    pub score: f64,
    /// The document's text between its offsets.
    pub text: String,
}

/// One concept of [`Summariser::concepts`](crate::Summariser::concepts).
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WeightedConcept {
    /// Its words as the input first writes them.
    pub concept: String,
    /// What its first covering earns, before any scaling to whole numbers.
    pub weight: f64,
}

pub(super) fn sentences(
    settings: &Resolved,
    resources: &Resources,
    documents: &[Document],
    languages: &Languages,
) -> Result<Vec<ScoredSentence>> {
    let (analysis, outline) = &read(settings, resources, documents, languages)?;
    let pool = &screen(settings, analysis, outline)?;
    let scores = match (asking::relevance(settings, resources, analysis, outline)?, &resources.regressor) {
        (Some(relevance), _) => relevance.of_sentences.iter().copied().map(f64::from).collect(),
        (None, _) if settings.query.is_some() => vec![0.0; analysis.sentences.len()],
        (None, Some(regressor)) => regressor.predict(analysis),
        (None, None) => {
            let concepts = weigh(settings, resources, analysis, outline, pool);
            analysis.sentences.ids().map(|sentence| concepts.value_alone(sentence).into()).collect()
        }
    };
    let listed = |((id, sentence), score): ((SentenceId, &Sentence), f64)| ScoredSentence {
        id: id.index(),
        document: sentence.document,
        start: sentence.start,
        end: sentence.span().end,
        words: sentence.words,
        role: outline.parts[id].role,
        objection: pool.objections[id],
        score: rounded(score),
        text: sentence.text.to_owned(),
    };
    Ok(analysis.sentences.entries().zip(scores).map(listed).collect())
}

pub(super) fn concepts(
    settings: &Resolved,
    resources: &Resources,
    documents: &[Document],
    languages: &Languages,
) -> Result<Vec<WeightedConcept>> {
    let (analysis, outline) = &read(settings, resources, documents, languages)?;
    Ok(concepts_of(settings, resources, analysis, outline, &screen(settings, analysis, outline)?))
}

pub(super) fn concepts_of(
    settings: &Resolved,
    resources: &Resources,
    analysis: &Analysis,
    outline: &Outline,
    pool: &Pool,
) -> Vec<WeightedConcept> {
    let concepts = weigh(settings, resources, analysis, outline, pool);
    let weighted = concepts.weights.entries().filter(|(_, levels)| levels[0] > 0.0);
    let mut listed: Vec<_> = weighted
        .map(|(id, levels)| WeightedConcept {
            concept: concepts.wording(analysis, id),
            weight: rounded(levels[0].into()),
        })
        .collect();
    listed.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    listed
}

fn screen(settings: &Resolved, analysis: &Analysis, outline: &Outline) -> Result<Pool> {
    Pool::screen(analysis, outline, settings.rules, &settings.demands, &[], settings.meter)
}

fn weigh(
    settings: &Resolved,
    resources: &Resources,
    analysis: &Analysis,
    outline: &Outline,
    pool: &Pool,
) -> Concepts {
    let scope = Scope {
        on_subject: pool.on_subject(true),
        prominence: outline.prominences(),
        kind: outline.single_kind(),
        usable: analysis.sentences.ids().collect(),
        budget_words: LISTED_BUDGET,
    };
    let prominence: &dyn Signal = &Prominence { of_sentences: &scope.prominence, points: &[] };
    weigh_all(
        analysis,
        settings.scheme(analysis.documents().count()),
        &resources.constants,
        &scope,
        &[prominence],
    )
}

/// Further digits are noise.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}
