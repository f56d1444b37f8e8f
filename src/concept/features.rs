//! What the input shows about each concept, as numbers for the likelihood models.

use libm::{expf, logf};

use super::Reason;
use super::ngram::Ngrams;
use crate::select::Rows;
use crate::text::{Analysis, Class};

/// `docs/default.md` says what each is.
pub(super) const NAMES: [&str; 15] = [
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
];
pub(super) type Features = [f32; NAMES.len()];

/// The sums over a concept's occurrences. Positions are in budgets from the start of the document.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    documents: u32,
    /// One more than the last document that held it.
    last_document: u32,
    /// The logarithm of the earliest position.
    first: f32,
    /// Of exp(−distance) from the document's end.
    ending: f32,
    /// The occurrences in a sentence with a cue of a conclusion.
    conclusions: f32,
}

pub(super) struct Evidence<'a> {
    analysis: &'a Analysis<'a>,
    ngrams: &'a Ngrams,
    tallies: Vec<Tally>,
    /// For each stem: its count, and how often it has a capital inside a sentence.
    words: Vec<[u32; 2]>,
    small_logs: [f32; 64],
    log_share: f32,
    documents: u32,
}

impl<'a> Evidence<'a> {
    /// Page furniture counts for nothing, not even for the positions of what follows it.
    pub fn gather(
        analysis: &'a Analysis,
        ngrams: &'a Ngrams,
        holds: &Rows<u32>,
        bars: &[Option<Reason>],
        budget_words: f32,
    ) -> Self {
        let mut tallies = vec![Tally { first: f32::MAX, ..Tally::default() }; ngrams.len()];
        let mut words = vec![[0; 2]; ngrams.stems];
        let (mut start, mut total_length, mut documents) = (0, 0.0, 0);
        for document in analysis.documents() {
            let fed = (start..start + document.len())
                .filter(|&index| !bars[index].is_some_and(Reason::is_furniture));
            let length =
                fed.clone().map(|index| analysis.sentences[index].words).sum::<usize>() as f32 / budget_words;
            (start, total_length, documents) = (start + document.len(), total_length + length, documents + 1);
            let mut words_before = 0;
            for index in fed {
                let (position, tokens) =
                    (words_before as f32 / budget_words, analysis.tokens_of(&analysis.sentences[index]));
                let (first, ending) = (logf(position + 0.1), expf(position - length));
                let concludes = f32::from(tokens.iter().any(|token| token.is(Class::Conclusion)));
                for &concept in &holds[index] {
                    let tally = &mut tallies[concept as usize];
                    *tally = Tally {
                        count: tally.count + 1,
                        documents: tally.documents + u32::from(tally.last_document != documents),
                        last_document: documents,
                        first: tally.first.min(first),
                        ending: tally.ending + ending,
                        conclusions: tally.conclusions + concludes,
                    };
                }
                for (place, token) in tokens.iter().enumerate() {
                    let [count, capitals] = &mut words[token.stem as usize];
                    (*count, *capitals) = (
                        *count + 1,
                        *capitals + u32::from(token.is_capitalised && place > 0 && !token.is_stop),
                    );
                }
                words_before += analysis.sentences[index].words;
            }
        }
        let small_logs = std::array::from_fn(|count| logf(count.max(1) as f32));
        let log_share = logf((1.0 / f32::max(total_length, 1.0)).max(0.003));
        Self { analysis, ngrams, tallies, words, small_logs, log_share, documents }
    }

    pub fn count(&self, concept: usize) -> u32 {
        self.tallies[concept].count
    }

    /// The features of a concept that occurs, in the order of [`NAMES`].
    #[inline]
    pub fn features(&self, concept: usize) -> Features {
        let Tally { count, documents, first, ending, conclusions, .. } = self.tallies[concept];
        let log =
            |count: u32| self.small_logs.get(count as usize).copied().unwrap_or_else(|| logf(count as f32));
        let tokens = self.ngrams.tokens(self.analysis, concept);
        let (mut rarer, mut commoner, mut names, mut numbers, mut stops) = (u32::MAX, 0, 0.0, 0.0, 0.0);
        for token in tokens {
            let [count, capitals] = self.words[token.stem as usize];
            (rarer, commoner) = (rarer.min(count), commoner.max(count));
            names += capitals as f32 / count.max(1) as f32;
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
            log(self.documents.min(200)),
            (log(count) + self.log_share).max(0.0),
            conclusions / count as f32,
            ending / count as f32,
            names * pair,
            numbers * pair,
            stops * pair,
            log(rarer),
            log(commoner),
        ]
    }
}
