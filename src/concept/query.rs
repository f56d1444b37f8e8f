//! How much each sentence bears on a question.

use rustc_hash::FxHashMap;

use crate::text::{Analysis, Token};

/// A sentence takes on this share of a neighbour's relevance: answers often follow the words asked about.
const NEIGHBOUR_SHARE: f32 = 0.4;

/// From 0 to 1, the best sentence having 1. `None` if no word of the query is in the text.
pub(crate) fn relevance(analysis: &Analysis, query: &[Token]) -> Option<Vec<f32>> {
    let has_content = query.iter().any(|token| !token.is_stop);
    let asked = query.iter().filter(|token| !token.is_stop || !has_content);
    let mut holders: FxHashMap<u32, u32> = asked.map(|token| (token.stem, 0)).collect();
    let matches = |sentence| {
        let mut stems: Vec<_> = analysis
            .tokens_of(sentence)
            .iter()
            .map(|token| token.stem)
            .filter(|stem| holders.contains_key(stem))
            .collect();
        stems.sort_unstable();
        stems.dedup();
        stems
    };
    let matches: Vec<_> = analysis.sentences.iter().map(matches).collect();
    matches.iter().flatten().for_each(|stem| *holders.entry(*stem).or_default() += 1);
    let rarity = |stem: &u32| libm::logf(1.0 + matches.len() as f32 / holders[stem] as f32);
    let direct: Vec<f32> = matches.iter().map(|stems| stems.iter().map(rarity).sum()).collect();
    let best = direct.iter().copied().fold(0.0, f32::max);
    let with_neighbours = |index: usize| {
        let document = analysis.sentences[index].document;
        let around = index.saturating_sub(1)..direct.len().min(index + 2);
        let nearby =
            around.filter(|&other| analysis.sentences[other].document == document).map(|other| direct[other]);
        direct[index].max(NEIGHBOUR_SHARE * nearby.fold(0.0, f32::max)) / best
    };
    (best > 0.0).then(|| (0..direct.len()).map(with_neighbours).collect())
}
