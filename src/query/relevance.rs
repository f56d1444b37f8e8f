//! BM25, cosine similarity and a few bonuses, combined into one relevance for each sentence.

use super::Cosines;
use super::bm25::{Bm25, content_words};
use super::layout::Headings;
use super::question::Question;
use super::scores::{Scores, add, highest, standardised};
use crate::ids::{Id, IdVec, SentenceId};
use crate::outline::{Outline, Standing};
use crate::text::Analysis;

/// A sentence with fewer content words than this loses relevance, since it says too little to answer much.
const ENOUGH_CONTENT_WORDS: f32 = 7.0;
/// The weight of BM25 beside the cosine, when one sentence has all of the query's terms.
const BM25_WEIGHT: f32 = 0.8;
/// A match may be chance if no sentence has this share of the query's terms, and none has this cosine.
const MIN_MATCHED_SHARE: f32 = 0.3;
const MIN_COSINE: f32 = 0.3;
/// Priority is relevance to this power, so that two middling sentences do not outweigh a good one.
const PRIORITY_POWER: i32 = 5;

/// Adjustments to a sentence's score, in standard deviations.
struct Bonuses {
    /// Multiplies the logarithm of its share of [`ENOUGH_CONTENT_WORDS`].
    length: f32,
    /// For having a number, when the query asks for one.
    amount: f32,
    /// For being said by someone whom the query names.
    speaker: f32,
    /// The difference between the first sentence and the last.
    earliness: f32,
    /// Subtracted for a reference, a greeting or another formality.
    formality: f32,
}

const WITHOUT_ENCODER: Bonuses =
    Bonuses { length: 3.0, amount: 2.0, speaker: 6.0, earliness: 1.0, formality: 2.0 };
const WITH_ENCODER: Bonuses =
    Bonuses { length: 0.7, amount: 0.7, speaker: 2.0, earliness: 0.2, formality: 0.8 };

pub(crate) struct Relevance {
    /// 1 for the best sentence, and 0 for one that is no better than the mean. Headings have 0, but raise what is under them.
    pub of_sentences: IdVec<SentenceId, f32>,
    pub doubt: Option<Doubt>,
}

/// Why even the most relevant sentence may not answer the query.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum Doubt {
    #[error("no sentence is near it in meaning")]
    NothingSimilar,
    /// The text has all the query's terms, but no sentence has many of them.
    #[error("no sentence has much of its wording, and only --embeddings matches meanings")]
    TermsScattered,
    #[error("the text lacks \"{}\", and only --embeddings matches meanings", .0.join("\", \""))]
    TermsAbsent(Vec<String>),
}

impl Relevance {
    /// `None` if nothing in the text matches the query at all.
    pub fn to(
        query: &str,
        analysis: &Analysis,
        outline: &Outline,
        cosines: Option<&Cosines>,
    ) -> Option<Self> {
        let (question, headings) = (Question::new(query, analysis), Headings::of(analysis, outline));
        let Bm25 { scores: by_bm25, matched_share, absent } =
            Bm25::of(&question, analysis, outline, &headings);
        let (mut scores, bonuses) = match cosines {
            None if matched_share == 0.0 => return None,
            None => (by_bm25, WITHOUT_ENCODER),
            Some(cosines) => {
                // BM25 counts for little unless much of the query matches, since a match on one common word misleads.
                let mut scores = cosines.scores(analysis, &headings);
                add(&mut scores, BM25_WEIGHT * matched_share * matched_share, &standardised(&by_bm25));
                (scores, WITH_ENCODER)
            }
        };
        let has_only_headings = scores.ids().all(|sentence| headings.is_heading(sentence));
        for id in analysis.sentences.ids() {
            scores[id] = match headings.is_heading(id) && !has_only_headings {
                true => f32::MIN,
                false => scores[id] + bonuses.gain(id, &question, analysis, outline),
            };
        }

        let is_near = cosines.is_some_and(|cosines| highest(&cosines.0) >= MIN_COSINE);
        let doubt = (matched_share < MIN_MATCHED_SHARE && !is_near).then_some(match cosines {
            Some(_) => Doubt::NothingSimilar,
            None if absent.is_empty() => Doubt::TermsScattered,
            None => Doubt::TermsAbsent(absent),
        });
        Some(Self { of_sentences: as_shares_of_best(&scores), doubt })
    }

    /// How much a sentence of this relevance is wanted, for its length. Summaries and trimming both choose by this.
    pub fn priority(relevance: f32) -> f32 {
        relevance.powi(PRIORITY_POWER)
    }
}

impl Bonuses {
    fn gain(&self, id: SentenceId, question: &Question, analysis: &Analysis, outline: &Outline) -> f32 {
        let sentence = &analysis.sentences[id];
        let fullness =
            ((content_words(analysis, sentence) as f32 + 1.0) / (ENOUGH_CONTENT_WORDS + 1.0)).min(1.0);
        let has_amount =
            question.asks_for_amount && analysis.tokens_of(sentence).iter().any(|token| token.is_number);
        let is_by_named = sentence.speaker.is_some_and(|speaker| question.says(speaker));
        let lateness = id.index() as f32 / analysis.sentences.len() as f32;
        self.length * libm::logf(fullness)
            + self.amount * f32::from(has_amount)
            + self.speaker * f32::from(is_by_named)
            + self.earliness * (0.5 - lateness)
            - self.formality * f32::from(outline.sentences[id].standing == Standing::Formal)
    }
}

/// Maps the best score to 1 and the mean, which is about 0, to 0. If the best is barely above the mean, as in a text of a
/// few short sentences, the range is widened so that the other sentences do not all get 0.
fn as_shares_of_best(scores: &Scores) -> Scores {
    const NARROWEST_RANGE: f32 = 2.0;
    let best = highest(scores);
    scores.iter().map(|score| (1.0 - (best - score) / best.max(NARROWEST_RANGE)).max(0.0)).collect()
}
