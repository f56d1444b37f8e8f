//! The weighted concepts of a topic.

use super::ngram::{Holdings, Ngrams};
use crate::ids::{ConceptId, IdVec, SentenceId};
use crate::text::{Analysis, Class, Token};

/// What a concept earns the first, second and third time that a summary holds it.
pub(super) type Levels = [f32; 3];

/// Before fractional weights are rounded, they are scaled so that the heaviest is this.
const HEAVIEST: f32 = 1000.0;
/// They are scaled less if a profit would otherwise be more than this many times [`HEAVIEST`].
const MAX_PROFIT_RATIO: f32 = 100.0;

pub(crate) struct Concepts {
    pub(super) ngrams: Ngrams,
    /// Each sentence's concepts. One that occurs twice is listed twice.
    pub holds: Holdings,
    pub weights: IdVec<ConceptId, Levels>,
    /// What each sentence earns whatever else is chosen.
    pub profits: IdVec<SentenceId, f32>,
    /// The weights and profits are whole numbers, and need no scaling.
    pub(super) are_whole: bool,
    /// Single words are concepts beside the n-grams.
    pub(super) has_words: bool,
    /// What was relaxed, in words for the explanation.
    pub steps: Vec<String>,
}

impl Concepts {
    /// The sum of the weights of a sentence's concepts, counting each occurrence.
    pub fn total_weight(&self, sentence: SentenceId) -> f32 {
        self.holds[sentence].iter().map(|&concept| self.weights[concept][0]).sum()
    }

    /// What a summary of this one sentence earns.
    pub fn value_alone(&self, sentence: SentenceId) -> f32 {
        let mut held = self.holds[sentence].to_vec();
        held.sort_unstable();
        let coverings =
            held.chunk_by(|a, b| a == b).flat_map(|same| self.weights[same[0]].iter().take(same.len()));
        self.profits[sentence] + coverings.sum::<f32>()
    }

    /// What weights and profits are multiplied by before they are rounded to whole numbers.
    pub fn scale(&self) -> f32 {
        if self.are_whole {
            return 1.0;
        }
        let heaviest = self.weights.iter().map(|levels| levels[0]).fold(0.0, f32::max);
        let richest = self.profits.iter().copied().fold(0.0, f32::max);
        HEAVIEST / heaviest.max(richest / MAX_PROFIT_RATIO).max(1e-9)
    }

    /// Whether a concept is worth showing to a reader. `of the` is not, nor is `the harbour` if `harbour` is a concept too.
    pub fn is_informative(&self, analysis: &Analysis, concept: ConceptId) -> bool {
        let tokens = self.ngrams.tokens(analysis, concept);
        // The stop lists are short, and lack `would`, `sans` and the French `a`.
        let is_content = |token: &Token| {
            let is_little = [Class::Auxiliary, Class::Linking].into_iter().any(|class| token.is(class));
            !token.is_stop && !is_little && (token.is_number || token.span().len() > 1)
        };
        if self.ngrams.phrase_length(concept).is_some() {
            true
        } else if self.has_words {
            [tokens.first(), tokens.last()].into_iter().flatten().all(is_content)
        } else {
            tokens.iter().any(|token| !token.is_stop)
        }
    }

    /// A concept as it is first written.
    pub fn wording(&self, analysis: &Analysis, concept: ConceptId) -> String {
        let sentence = analysis.sentence_with_token(self.ngrams.first_token(concept));
        let words = self.ngrams.tokens(analysis, concept).iter().map(|token| &sentence.text[token.span()]);
        words.collect::<Vec<_>>().join(" ")
    }
}
