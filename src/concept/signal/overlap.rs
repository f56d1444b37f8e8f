//! The query as the fixed presets have it: the words that each sentence shares with it.

use rustc_hash::FxHashMap;

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{ConceptId, IdVec, SentenceId, StemId};
use crate::text::{Analysis, Sentence};

/// A sentence takes on this share of a neighbour's relevance: answers often follow the words asked about.
const NEIGHBOUR_SHARE: f32 = 0.4;
/// What is left of a concept's weight when no sentence that holds it bears on the query.
const OFF_QUERY_SHARE: f32 = 0.2;
/// Gives relevant sentences a profit even where no concept has any weight.
const LEAST_DENSITY: f32 = 1e-3;

/// From 0 to 1, the best sentence having 1.
pub(crate) struct Overlap(pub IdVec<SentenceId, f32>);

impl Overlap {
    /// `None` if no word of the query is in the text.
    pub fn to(query: &str, analysis: &Analysis) -> Option<Self> {
        let direct = direct_scores(query, analysis);
        let best = direct.iter().copied().fold(0.0, f32::max);
        let sentences: &[Sentence] = &analysis.sentences;
        let with_neighbours = |index: usize| {
            let around = index.saturating_sub(1)..direct.len().min(index + 2);
            let neighbours = around.filter(|&other| sentences[other].document == sentences[index].document);
            direct[index].max(NEIGHBOUR_SHARE * neighbours.map(|other| direct[other]).fold(0.0, f32::max))
                / best
        };
        (best > 0.0).then(|| Self((0..direct.len()).map(with_neighbours).collect()))
    }
}

/// For each sentence, the sum of the rarities of the query's words in it. Stop words count only if it has no other.
fn direct_scores(query: &str, analysis: &Analysis) -> Vec<f32> {
    let query: Vec<_> = analysis.vocabulary.look_up(query).collect();
    let has_content = query.iter().any(|token| !token.is_stop);
    let asked = query.iter().filter(|token| !token.is_stop || !has_content);
    let mut holders: FxHashMap<StemId, u32> = asked.map(|token| (token.stem, 0)).collect();
    let asked_in = |sentence| {
        let stems = analysis.tokens_of(sentence).iter().map(|token| token.stem);
        let mut stems: Vec<_> = stems.filter(|stem| holders.contains_key(stem)).collect();
        stems.sort_unstable();
        stems.dedup();
        stems
    };
    let matches: Vec<_> = analysis.sentences.iter().map(asked_in).collect();
    matches.iter().flatten().for_each(|stem| *holders.entry(*stem).or_default() += 1);
    let rarity = |stem: &StemId| libm::logf(1.0 + matches.len() as f32 / holders[stem] as f32);
    matches.iter().map(|stems| stems.iter().map(rarity).sum()).collect()
}

/// Favours the concepts of relevant sentences, and those sentences themselves: the most relevant
/// earns more for its length than any other, though all that it says is said once.
impl Signal for Overlap {
    fn apply(&self, analysis: &Analysis, concepts: &mut Concepts) {
        let mut favours = IdVec::<ConceptId, f32>::filled(0.0, concepts.weights.len());
        for (sentence, &relevance) in self.0.entries() {
            concepts.holds[sentence]
                .iter()
                .for_each(|&concept| favours[concept] = favours[concept].max(relevance));
        }
        for (levels, favour) in concepts.weights.iter_mut().zip(favours.iter()) {
            *levels = levels.map(|level| level * (OFF_QUERY_SHARE + (1.0 - OFF_QUERY_SHARE) * favour));
        }
        let words = |sentence: SentenceId| analysis.sentences[sentence].words as f32;
        let density =
            |sentence| (concepts.worth(sentence) + concepts.profits[sentence]) / words(sentence).max(1.0);
        let densest = self.0.ids().map(density).fold(LEAST_DENSITY, f32::max);
        for (sentence, relevance) in self.0.entries() {
            concepts.profits[sentence] += relevance * relevance * densest * words(sentence);
        }
    }
}
