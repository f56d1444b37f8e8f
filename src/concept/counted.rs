//! Weights that are counts: of documents, or of occurrences.

use super::{Recipe, Weighting};
use crate::select::Rows;
use crate::text::Analysis;

/// A document's opening runs to the end of its first sentence with this many words.
const OPENING_WORDS: usize = 10;

/// Each concept's count. `feeds` says whether a sentence counts.
pub(super) fn counts(
    analysis: &Analysis,
    holds: &Rows<u32>,
    concepts: usize,
    recipe: &Recipe,
    feeds: impl Fn(usize) -> bool,
) -> Vec<u32> {
    let mut counts = vec![0; concepts];
    let mut last_document = vec![usize::MAX; concepts];
    let mut opened = None;
    for (index, sentence) in analysis.sentences.iter().enumerate().filter(|&(index, _)| feeds(index)) {
        let bonus = u32::from(recipe.opening_bonus && opened != Some(sentence.document));
        for &concept in &holds[index] {
            let is_new = std::mem::replace(&mut last_document[concept as usize], sentence.document)
                != sentence.document;
            if is_new || recipe.weighting == Weighting::Occurrences {
                counts[concept as usize] += 1 + bonus;
            }
        }
        if sentence.words >= OPENING_WORDS {
            opened = Some(sentence.document);
        }
    }
    counts
}
