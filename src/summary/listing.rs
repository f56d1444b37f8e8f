//! A topic's sentences and concepts with covsum's own numbers, for callers who will give theirs.

use serde::Serialize;

use super::outlined::Outlined;
use super::screened::Screened;
use crate::concept::{Concepts, Prominence, weigh_all};
use crate::ids::{Id, SentenceId};
use crate::text::Sentence;
use crate::{Reason, Result, Role};

/// The default weights depend a little on the budget. A listing gives them for a budget of this many words.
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

pub(super) fn sentences(screened: &Screened) -> Result<Vec<ScoredSentence>> {
    let Screened { settings, resources, pool, topic: Outlined { analysis, outline, .. }, .. } = screened;
    let scores = match (screened.relevance()?, &resources.regressor) {
        (Some(relevance), _) => relevance.of_sentences.iter().copied().map(f64::from).collect(),
        (None, _) if settings.query.is_some() => vec![0.0; analysis.sentences.len()],
        (None, Some(regressor)) => regressor.predict(analysis),
        (None, None) => {
            let concepts = weigh(screened);
            analysis.sentences.ids().map(|sentence| concepts.value_alone(sentence).into()).collect()
        }
    };
    let listed = |((id, sentence), score): ((SentenceId, &Sentence), f64)| ScoredSentence {
        id: id.index(),
        document: sentence.document,
        start: sentence.start,
        end: sentence.span().end,
        words: sentence.words,
        role: outline.sentences[id].role,
        objection: pool.objections[id],
        score: rounded(score),
        text: sentence.text.to_owned(),
    };
    Ok(analysis.sentences.entries().zip(scores).map(listed).collect())
}

pub(super) fn concepts(screened: &Screened) -> Vec<WeightedConcept> {
    let concepts = weigh(screened);
    let weighted = concepts.weights.entries().filter(|(_, levels)| levels[0] > 0.0);
    let mut listed: Vec<_> = weighted
        .map(|(id, levels)| WeightedConcept {
            concept: concepts.wording(&screened.topic.analysis, id),
            weight: rounded(levels[0].into()),
        })
        .collect();
    listed.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    listed
}

fn weigh(screened: &Screened) -> Concepts {
    let scope = screened.whole_scope(LISTED_BUDGET);
    let prominence = Prominence {
        of_sentences: &scope.prominence,
        worths: screened.topic.outline.worths(),
        key_points: &[],
    };
    weigh_all(
        &screened.topic.analysis,
        screened.scheme(),
        &screened.resources.constants,
        &scope,
        &[&prominence],
    )
}

/// Further digits are noise.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}
