//! The evidence of wording and meaning as one number for each sentence.

use super::Meanings;
use super::layout::Headings;
use super::question::Question;
use super::scores::{Scores, add, highest, standardised};
use super::wording::{Wording, content_words};
use crate::ids::{Id, IdVec, SentenceId};
use crate::outline::{Outline, Standing};
use crate::text::Analysis;

/// With fewer content words, a sentence says too little to answer much.
const TELLING_WORDS: f32 = 7.0;
/// Of the wording beside the meaning, where one sentence has all of the question's words.
const WORDING_WEIGHT: f32 = 0.8;
/// Below this share of the question's words, and this cosine, a match may be chance.
const LEAST_TRUST: f32 = 0.3;
const LEAST_COSINE: f32 = 0.3;

/// What a sentence gains, in standard deviations, for the logarithm of its content words; for a number, if one is
/// asked for; for being said by someone whom the query names; for coming first and not last; and what it loses as a reference or
/// another formality.
struct Hints {
    length: f32,
    amount: f32,
    speaker: f32,
    earliness: f32,
    formality: f32,
}

const BESIDE_WORDING: Hints =
    Hints { length: 3.0, amount: 2.0, speaker: 6.0, earliness: 1.0, formality: 2.0 };
const BESIDE_MEANING: Hints =
    Hints { length: 0.7, amount: 0.7, speaker: 2.0, earliness: 0.2, formality: 0.8 };

pub(crate) struct Relevance {
    /// 1 for the best sentence, and 0 for one that is no better than the mean. Headings have 0, but raise what is under them.
    pub of_sentences: IdVec<SentenceId, f32>,
    /// Why nothing seems to answer, if so.
    pub doubt: Option<String>,
}

impl Relevance {
    /// `None` if nothing in the text bears on the query at all.
    pub fn to(
        query: &str,
        analysis: &Analysis,
        outline: &Outline,
        meanings: Option<&Meanings>,
    ) -> Option<Self> {
        let (question, headings) = (Question::new(query, analysis), Headings::of(analysis, outline));
        let Wording { scores: by_wording, trust, absent } =
            Wording::of(&question, analysis, outline, &headings);
        let (mut scores, hints) = match meanings {
            None if trust == 0.0 => return None,
            None => (by_wording, BESIDE_WORDING),
            Some(meanings) => {
                // A match on one common word of the question misleads.
                let mut scores = meanings.scores(analysis, &headings);
                add(&mut scores, WORDING_WEIGHT * trust * trust, &standardised(&by_wording));
                (scores, BESIDE_MEANING)
            }
        };
        let has_only_headings = scores.ids().all(|sentence| headings.is_one(sentence));
        for id in analysis.sentences.ids() {
            scores[id] = match headings.is_one(id) && !has_only_headings {
                true => f32::MIN,
                false => scores[id] + hints.gain(id, &question, analysis, outline),
            };
        }

        let is_near = meanings.is_some_and(|meanings| highest(&meanings.0) >= LEAST_COSINE);
        let doubt = (trust < LEAST_TRUST && !is_near).then(|| match (meanings, &*absent) {
            (Some(_), _) => "no sentence is near it in meaning".to_owned(),
            (None, []) => {
                "no sentence has much of its wording, and only --embeddings matches meanings".to_owned()
            }
            (None, absent) => format!(
                "the text lacks \"{}\", and only --embeddings matches meanings",
                absent.join("\", \"")
            ),
        });
        Some(Self { of_sentences: as_shares_of_best(&scores), doubt })
    }
}

impl Hints {
    fn gain(&self, id: SentenceId, question: &Question, analysis: &Analysis, outline: &Outline) -> f32 {
        let sentence = &analysis.sentences[id];
        let fullness = ((content_words(analysis, sentence) as f32 + 1.0) / (TELLING_WORDS + 1.0)).min(1.0);
        let has_amount =
            question.asks_for_amount && analysis.tokens_of(sentence).iter().any(|token| token.is_number);
        let is_by_named = sentence.speaker.is_some_and(|speaker| question.says(speaker));
        let lateness = id.index() as f32 / analysis.sentences.len() as f32;
        self.length * libm::logf(fullness)
            + self.amount * f32::from(has_amount)
            + self.speaker * f32::from(is_by_named)
            + self.earliness * (0.5 - lateness)
            - self.formality * f32::from(outline.parts[id].standing == Standing::Formal)
    }
}

/// Measured from the mean, which is 0 before the hints. Where those leave no sentence well above it, as among a few
/// short ones, it is measured from a little under the best.
fn as_shares_of_best(scores: &Scores) -> Scores {
    const NARROWEST_RANGE: f32 = 2.0;
    let best = highest(scores);
    scores.iter().map(|score| (1.0 - (best - score) / best.max(NARROWEST_RANGE)).max(0.0)).collect()
}
