//! What the input shows about each concept, as numbers for the likelihood models.
//!
//! The thresholds here were set by trial and are not fitted, but `constants.json` was fitted with them. After a change,
//! run `scripts/fit_default.py` again.

use libm::{expf, logf};

use super::Scope;
use super::ngram::{Holdings, Ngrams};
use crate::ids::{ConceptId, IdVec, StemId};
use crate::text::{Analysis, Class, Token};

/// Added to a position before its logarithm is taken, which keeps the first sentence's finite.
const POSITION_OFFSET: f32 = 0.1;
/// The models are linear, so a huge input would carry them far from the topics that they were fitted on. To prevent that,
/// the budget's share of the input and the number of documents are clamped to these values.
const LEAST_SHARE: f32 = 0.003;
const MOST_DOCUMENTS: u32 = 200;
/// The logarithms of counts below this, which are nearly all, are looked up.
const TABLED_COUNTS: usize = 64;

/// `docs/default.md` says what each is.
pub(crate) const NAMES: [&str; 16] = [
    "bias",
    "count",
    "documents",
    "document-share",
    "first",
    "share",
    "topic-documents",
    "expected",
    "conclusion",
    "ending",
    "name",
    "number",
    "stops",
    "rarer-word",
    "commoner-word",
    "prominence",
];
pub(crate) type Features = [f32; NAMES.len()];

/// The sums over a concept's occurrences. Positions are in budgets from the start of the document.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    documents: u32,
    /// The last document that held it, counted from 1.
    last_document: u32,
    /// The logarithm of the earliest position.
    first: f32,
    /// The sum of exp(−distance) from the document's end.
    ending: f32,
    /// The occurrences in a sentence with a cue of a conclusion.
    conclusions: f32,
    /// The highest prominence of a sentence that holds it.
    prominence: f32,
}

#[derive(Clone, Copy, Default)]
struct WordTally {
    count: u32,
    /// How often it has a capital inside a sentence.
    as_name: u32,
}

pub(crate) struct Evidence<'a> {
    analysis: &'a Analysis<'a>,
    ngrams: &'a Ngrams,
    tallies: IdVec<ConceptId, Tally>,
    words: IdVec<StemId, WordTally>,
    small_logs: [f32; TABLED_COUNTS],
    /// The logarithm of the budget's share of the input.
    log_share: f32,
    documents: u32,
}

impl<'a> Evidence<'a> {
    /// What is off the subject counts for nothing, not even for the positions of what follows it.
    pub fn gather(analysis: &'a Analysis, ngrams: &'a Ngrams, holds: &Holdings, scope: &Scope) -> Self {
        let Scope { on_subject, prominence, budget_words, .. } = scope;
        let mut evidence = Self {
            analysis,
            ngrams,
            tallies: IdVec::filled(Tally { first: f32::MAX, ..Tally::default() }, ngrams.len()),
            words: IdVec::filled(WordTally::default(), analysis.vocabulary.len()),
            small_logs: std::array::from_fn(|count| logf(count.max(1) as f32)),
            log_share: 0.0,
            documents: 0,
        };
        let in_budgets = |words: usize| words as f32 / budget_words;
        let mut total_length = 0.0;
        for document in analysis.documents() {
            evidence.documents += 1;
            let counted = analysis.sentences_of(document[0].document).filter(|&id| on_subject[id]);
            let length = in_budgets(counted.clone().map(|id| analysis.sentences[id].words).sum());
            let mut words_before = 0;
            for id in counted {
                let sentence = &analysis.sentences[id];
                evidence.add(
                    analysis.tokens_of(sentence),
                    &holds[id],
                    in_budgets(words_before),
                    length,
                    prominence[id],
                );
                words_before += sentence.words;
            }
            total_length += length;
        }
        evidence.log_share = logf((1.0 / f32::max(total_length, 1.0)).max(LEAST_SHARE));
        evidence
    }

    /// Counts a sentence at this position in the latest document, which has this length.
    fn add(&mut self, tokens: &[Token], concepts: &[ConceptId], position: f32, length: f32, prominence: f32) {
        let (first, ending) = (logf(position + POSITION_OFFSET), expf(position - length));
        let concludes = f32::from(tokens.iter().any(|token| token.is(Class::Conclusion)));
        for &concept in concepts {
            let tally = &mut self.tallies[concept];
            *tally = Tally {
                count: tally.count + 1,
                documents: tally.documents + u32::from(tally.last_document != self.documents),
                last_document: self.documents,
                first: tally.first.min(first),
                ending: tally.ending + ending,
                conclusions: tally.conclusions + concludes,
                prominence: tally.prominence.max(prominence),
            };
        }
        for (place, token) in tokens.iter().enumerate() {
            let word = &mut self.words[token.stem];
            word.count += 1;
            word.as_name += u32::from(token.is_capitalised && place > 0 && !token.is_stop);
        }
    }

    pub fn count(&self, concept: ConceptId) -> u32 {
        self.tallies[concept].count
    }

    /// The features of a concept that occurs, in the order of [`NAMES`].
    #[inline]
    pub fn features(&self, concept: ConceptId) -> Features {
        let Tally { count, documents, first, ending, conclusions, prominence, .. } = self.tallies[concept];
        let log =
            |count: u32| self.small_logs.get(count as usize).copied().unwrap_or_else(|| logf(count as f32));
        let tokens = self.ngrams.tokens(self.analysis, concept);
        let (mut rarer, mut commoner, mut names, mut numbers, mut stops) = (u32::MAX, 0, 0.0, 0.0, 0.0);
        for token in tokens {
            let word = self.words[token.stem];
            (rarer, commoner) = (rarer.min(word.count), commoner.max(word.count));
            names += word.as_name as f32 / word.count.max(1) as f32;
            numbers += f32::from(token.is_number);
            stops += f32::from(token.is_stop);
        }
        // N-grams of any length are put on the scale of bigrams.
        let pair = 2.0 / tokens.len().max(2) as f32;
        [
            1.0,
            log(count),
            log(documents),
            if self.documents > 1 { documents as f32 / self.documents as f32 } else { 0.0 },
            first,
            self.log_share,
            log(self.documents.min(MOST_DOCUMENTS)),
            (log(count) + self.log_share).max(0.0),
            conclusions / count as f32,
            ending / count as f32,
            names * pair,
            numbers * pair,
            stops * pair,
            log(rarer),
            log(commoner),
            prominence,
        ]
    }
}
