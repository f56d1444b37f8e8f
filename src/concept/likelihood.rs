//! A concept's weight as the chance that a human summary holds it once, twice and three times.

use std::sync::LazyLock;

use serde::Deserialize;

use super::concepts::Levels;
use super::features::{Evidence, Features};

/// The fitted constants. `scripts/fit_default.py` writes them.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Constants {
    /// A logistic model for each covering of a content word.
    word: [Features; 3],
    /// The same for n-grams.
    ngram: [Features; 3],
    /// What a content word is worth beside an n-gram with the same chance.
    word_worth: f32,
    /// How many concepts are kept for each word of the budget.
    pub concepts_per_word: f32,
}

impl Constants {
    pub fn built_in() -> &'static Self {
        static CONSTANTS: LazyLock<Constants> = LazyLock::new(|| {
            serde_json::from_str(include_str!("constants.json")).expect("the constants are valid")
        });
        &CONSTANTS
    }

    #[cfg(feature = "fitting")]
    pub fn load(path: &std::path::Path) -> crate::Result<Self> {
        let text = crate::input::read_text(path, encoding_rs::UTF_8)?;
        serde_json::from_str(&text).map_err(|error| crate::Error::input(error.to_string()).in_file(path))
    }

    pub(super) fn weights(&self, evidence: &Evidence, stems: usize, concepts: usize) -> Vec<Levels> {
        let weigh = |concept: usize| {
            let mut levels = Levels::default();
            let count = evidence.count(concept) as usize;
            if count > 0 {
                let features = evidence.features(concept);
                let (models, worth) =
                    if concept < stems { (&self.word, self.word_worth) } else { (&self.ngram, 1.0) };
                let mut chance = 1f32;
                for (level, model) in levels.iter_mut().zip(models).take(count) {
                    chance = chance.min(1.0 / (1.0 + libm::expf(-dot(model, &features))));
                    *level = worth * chance;
                }
            }
            levels
        };
        (0..concepts).map(weigh).collect()
    }
}

/// Sums in four lanes of fixed order, which is faster and the same on every machine.
fn dot(a: &Features, b: &Features) -> f32 {
    let mut lanes = [0.0; 4];
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        lanes[index % 4] += a * b;
    }
    lanes.iter().sum()
}

/// For each concept of a topic: whether it is a word, its count, its features, and the share of the
/// references that hold it at least once, twice and three times.
#[cfg(feature = "fitting")]
pub(crate) fn training_rows<'t>(
    analysis: &mut crate::text::Analysis<'t>,
    recipe: &super::Recipe,
    budget_words: f32,
    references: &'t [String],
) -> serde_json::Value {
    let mut counts = Vec::new();
    for reference in references {
        let (mut tokens, mut seen) = (Vec::new(), rustc_hash::FxHashMap::<Vec<u32>, u32>::default());
        analysis.vocabulary.tokenise(reference, &mut tokens);
        for window in tokens.windows(1).chain(tokens.windows(recipe.ngram)) {
            *seen.entry(window.iter().map(|token| token.stem).collect()).or_default() += 1;
        }
        counts.push(seen);
    }
    let bars = super::screen(analysis, recipe);
    let ngrams = super::ngram::Ngrams::new(analysis, recipe.ngram);
    let holds = super::concepts::holdings(analysis, &ngrams, recipe);
    let evidence = Evidence::gather(analysis, &ngrams, &holds, &bars, budget_words);
    let row = |concept: usize| {
        let stems: Vec<_> = ngrams.tokens(analysis, concept).iter().map(|token| token.stem).collect();
        let holding = |times| counts.iter().filter(|seen| seen.get(&stems) >= Some(&times)).count();
        let shares = [1, 2, 3].map(|times| holding(times) as f32 / counts.len() as f32);
        let kind = [f32::from(concept < ngrams.stems), evidence.count(concept) as f32];
        [&kind[..], &shares, &evidence.features(concept)].concat()
    };
    let rows: Vec<_> = (0..ngrams.len()).filter(|&concept| evidence.count(concept) > 0).map(row).collect();
    serde_json::json!({"features": super::features::NAMES.to_vec(), "rows": rows})
}
