//! The caller's concepts, alone or beside the scheme's. Each is a phrase of any length, and pays once.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Signal;
use super::blend::{as_shares, as_whole, make_room};
use crate::concept::Concepts;
use crate::concept::ngram::Holdings;
use crate::ids::{ConceptId, Id, SentenceId};
use crate::rows::Rows;
use crate::supplied::Weights;
use crate::text::Analysis;

const HIGHEST_WEIGHT: f64 = 10_000.0;

pub(crate) struct Phrases {
    /// Of each phrase that occurs, in the order of the text: its first token and its length.
    places: Vec<(usize, usize)>,
    weights: Vec<f64>,
    /// Each sentence's phrases.
    holds: Rows<usize, SentenceId>,
    /// With 1, they decide alone.
    share: f32,
}

impl Phrases {
    /// `None` if none of them is in the text.
    pub fn find(analysis: &Analysis, Weights(given): &Weights, share: f32) -> Option<Self> {
        let lengths: BTreeSet<_> = given.keys().map(Vec::len).collect();
        let stems: Vec<_> = analysis.tokens.iter().map(|token| token.stem).collect();
        let mut found = Self { places: Vec::new(), weights: Vec::new(), holds: Rows::default(), share };
        let mut numbers = FxHashMap::default();
        for span in analysis.sentences.iter().map(|sentence| &sentence.tokens) {
            let windows = |&length: &usize| span.clone().zip(stems[span.clone()].windows(length));
            for (start, phrase) in lengths.iter().flat_map(windows) {
                let Some(&weight) = given.get(phrase) else { continue };
                found.holds.add(*numbers.entry(phrase).or_insert_with(|| {
                    found.places.push((start, phrase.len()));
                    found.weights.push(weight);
                    found.places.len() - 1
                }));
            }
            found.holds.close();
        }
        (!found.places.is_empty()).then_some(found)
    }
}

impl Signal for Phrases {
    fn apply(&self, analysis: &Analysis, concepts: &mut Concepts) {
        let is_alone = self.share == 1.0;
        let shares = as_shares(&self.weights);
        let scale =
            make_room(concepts, self.share, self.holds.items().iter().map(|&phrase| shares[phrase]).sum());
        let weights = match is_alone {
            true => as_whole(&self.weights, HIGHEST_WEIGHT),
            false => shares.iter().map(|share| (scale * share) as f32).collect(),
        };
        let first = concepts.ngrams.len();
        self.places.iter().for_each(|&(start, length)| concepts.ngrams.add_phrase(start, length));
        concepts.weights.extend(weights.into_iter().map(|weight| [weight, 0.0, 0.0]));

        let mut holds = Holdings::default();
        for sentence in analysis.sentences.ids() {
            let phrases = self.holds[sentence].iter().map(|phrase| ConceptId::new(first + phrase));
            holds.push(concepts.holds[sentence].iter().copied().chain(phrases));
        }
        (concepts.holds, concepts.are_whole) = (holds, is_alone);
    }
}
