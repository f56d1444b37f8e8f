//! Document-weighted ROUGE-n (Schluter & Martínez Alonso 2016).

use rustc_hash::FxHashSet;

use super::Counts;
use super::metric::ratio;
use crate::ids::Id;
use crate::text::{Analysis, Source, Splitting, StopList};
use crate::{Document, Error, Language, Result};

/// The share of the input's n-grams that are of a kind that the summary holds. It needs no reference.
///
/// Tokens are the summariser's, and n-grams stay inside the input's sentences and the summary's lines.
///
/// ```
/// use covsum::Language;
/// use covsum::rouge::DocumentWeighted;
///
/// let input = ["Rivers flood. Rivers dry.".into()];
/// let score = DocumentWeighted::new(1, Language::English)?.score("A river.", &input);
/// assert_eq!(score, 0.5);
/// # Ok::<(), covsum::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct DocumentWeighted {
    order: usize,
    language: Language,
    removes_stop_words: bool,
}

impl DocumentWeighted {
    /// Measures n-grams of length `n`, with stop words.
    ///
    /// # Errors
    ///
    /// `n` is not from 1 to 4.
    pub fn new(n: usize, language: Language) -> Result<Self> {
        if !(1..=4).contains(&n) {
            return Err(Error::setting("document-weighted ROUGE-n needs an n from 1 to 4"));
        }
        Ok(Self { order: n, language, removes_stop_words: false })
    }

    /// Removes stop words first, so that their neighbours meet.
    #[must_use]
    pub fn remove_stop_words(self) -> Self {
        Self { removes_stop_words: true, ..self }
    }

    /// From 0 to 1.
    pub fn score(&self, summary: &str, documents: &[Document]) -> f64 {
        let counts = self.count(summary, documents);
        ratio(counts.hits, counts.reference)
    }

    /// The input's n-grams that the summary covers, as `hits`, and all of them, as both totals.
    pub fn count(&self, summary: &str, documents: &[Document]) -> Counts {
        let sources: Vec<_> = documents.iter().map(Source::from).collect();
        let stop_list = StopList::BuiltIn;
        let mut input = Analysis::new(&sources, self.language, Splitting::Sentences, &stop_list);
        let ngrams = |tokens: &[crate::text::Token]| {
            let stems: Vec<_> = tokens
                .iter()
                .filter(|token| !(self.removes_stop_words && token.is_stop))
                .map(|token| token.stem.index() as u32)
                .collect();
            let pack =
                |ngram: &[u32]| ngram.iter().fold(0u128, |packed, &stem| packed << 32 | u128::from(stem));
            stems.windows(self.order).map(pack).collect::<Vec<_>>()
        };
        let mut held = FxHashSet::default();
        for line in summary.lines() {
            let mut tokens = Vec::new();
            input.vocabulary.tokenise(line, &mut tokens);
            held.extend(ngrams(&tokens));
        }
        let all = input.sentences.iter().flat_map(|sentence| ngrams(input.tokens_of(sentence)));
        let (hits, total) = all
            .fold((0.0, 0.0), |(hits, total), ngram| (hits + f64::from(held.contains(&ngram)), total + 1.0));
        Counts { reference: total, system: total, hits }
    }
}
