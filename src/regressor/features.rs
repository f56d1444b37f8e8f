//! What a regressor sees of a sentence. None of it needs a reference.

use libm::log;
use rustc_hash::FxHashMap;

use crate::ids::StemId;
use crate::text::{Analysis, Class, Sentence, TERMINALS, Token};

/// A model file names these, so a feature that changes its meaning needs a new name.
pub(crate) const NAMES: [&str; 16] = [
    "log-length",
    "length",
    "log-position",
    "relative-position",
    "opens-document",
    "word-count",
    "word-documents",
    "bigram-count",
    "bigram-documents",
    "word-mass",
    "bigram-mass",
    "stop-share",
    "capital-share",
    "number-share",
    "personal",
    "punctuated",
];
pub(crate) type Features = [f64; NAMES.len()];

#[derive(Default)]
struct Use {
    count: f64,
    documents: f64,
    last_document: Option<usize>,
}

fn key(tokens: &[Token]) -> (StemId, Option<StemId>) {
    (tokens[0].stem, tokens.get(1).map(|token| token.stem))
}

/// Each sentence's features, less their mean over the topic. Sentences are ranked within a topic, so only their
/// differences matter.
pub(crate) fn centred(analysis: &Analysis) -> Vec<Features> {
    let mut uses = FxHashMap::<_, Use>::default();
    for sentence in analysis.sentences.iter() {
        let tokens = analysis.tokens_of(sentence);
        for ngram in tokens.windows(1).chain(tokens.windows(2)) {
            let entry = uses.entry(key(ngram)).or_default();
            entry.count += 1.0;
            entry.documents +=
                f64::from(entry.last_document.replace(sentence.document) != Some(sentence.document));
        }
    }
    let documents = analysis.documents().count() as f64;
    let features = |place: usize, of: usize, sentence: &Sentence| {
        let tokens = analysis.tokens_of(sentence);
        let length = tokens.len().max(1) as f64;
        let share =
            |has: fn(&Token) -> bool| tokens.iter().filter(|token| has(token)).count() as f64 / length;
        let [[word_count, word_documents], [bigram_count, bigram_documents]] = [1, 2].map(|order| {
            let content = tokens.windows(order).filter(|ngram| ngram.iter().any(|token| !token.is_stop));
            content.map(|ngram| &uses[&key(ngram)]).fold([0.0; 2], |sums, used| {
                [sums[0] + log(used.count), sums[1] + (used.documents - 1.0) / documents]
            })
        });
        [
            log(length),
            length.min(100.0),
            log(1.0 + place as f64),
            place as f64 / of as f64,
            f64::from(place == 0),
            word_count / length,
            word_documents / length,
            bigram_count / length,
            bigram_documents / length,
            word_count.min(300.0),
            bigram_count.min(300.0),
            share(|token| token.is_stop),
            share(|token| token.is_capitalised),
            share(|token| token.is_number),
            f64::from(share(|token| token.is(Class::Personal)) > 0.0),
            f64::from(sentence.text.ends_with(TERMINALS)),
        ]
    };
    let of_document = |document: &'_ [Sentence<'_>]| {
        (0..document.len()).map(|place| features(place, document.len(), &document[place])).collect::<Vec<_>>()
    };
    let mut rows: Vec<Features> = analysis.documents().flat_map(of_document).collect();
    for feature in 0..NAMES.len() {
        let mean = rows.iter().map(|row| row[feature]).sum::<f64>() / rows.len() as f64;
        rows.iter_mut().for_each(|row| row[feature] -= mean);
    }
    rows
}
