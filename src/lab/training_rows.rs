//! The rows that `scripts/fit_default.py` fits the constants on.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::concept::{Evidence, NAMES, Ngrams, Scheme, Scope};
use crate::ids::{ConceptId, StemId};
use crate::text::Analysis;

/// For each concept of a topic: whether it is a word, its count, the share of the references that hold it at least
/// once, twice and three times, and its features.
pub(crate) fn training_rows(
    analysis: &Analysis,
    scheme: Scheme,
    scope: &Scope,
    references: &[String],
) -> Value {
    let ngram_counts = |reference: &String| {
        let stems: Vec<_> = analysis.vocabulary.look_up(reference).map(|token| token.stem).collect();
        let mut counts = FxHashMap::<Vec<StemId>, u32>::default();
        for ngram in stems.windows(1).chain(stems.windows(scheme.ngram)) {
            *counts.entry(ngram.to_vec()).or_default() += 1;
        }
        counts
    };
    let references: Vec<_> = references.iter().map(ngram_counts).collect();
    let ngrams = Ngrams::new(analysis, scheme.ngram);
    let evidence = Evidence::gather(analysis, &ngrams, &ngrams.holdings(analysis, scheme), scope);
    let row = |concept: ConceptId| {
        let stems: Vec<_> = ngrams.tokens(analysis, concept).iter().map(|token| token.stem).collect();
        let holding = |times| references.iter().filter(|counts| counts.get(&stems) >= Some(&times)).count();
        let shares = [1, 2, 3].map(|times| holding(times) as f32 / references.len() as f32);
        let kind = [f32::from(ngrams.is_word(concept)), evidence.count(concept) as f32];
        [&kind[..], &shares, &evidence.features(concept)].concat()
    };
    let rows: Vec<_> = ngrams.ids().filter(|&concept| evidence.count(concept) > 0).map(row).collect();
    json!({"features": NAMES.to_vec(), "kind": scope.kind, "rows": rows})
}
