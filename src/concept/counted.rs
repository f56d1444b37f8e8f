//! Weights that are counts: of documents, or of occurrences.

use super::Counting;
use super::ngram::Holdings;
use crate::ids::{ConceptId, IdVec, SentenceId};
use crate::text::Analysis;

/// A document's opening runs to the end of its first sentence with this many words.
const OPENING_WORDS: usize = 10;

/// Each concept's count in the sentences that are on the subject.
pub(super) fn counts(
    analysis: &Analysis,
    holds: &Holdings,
    concepts: usize,
    counting: Counting,
    on_subject: &IdVec<SentenceId, bool>,
) -> IdVec<ConceptId, u32> {
    let mut counts = IdVec::filled(0, concepts);
    let mut last_document = IdVec::filled(usize::MAX, concepts);
    let mut opened = None;
    for (id, sentence) in analysis.sentences.entries().filter(|&(id, _)| on_subject[id]) {
        let bonus = u32::from(counting.opening_bonus && opened != Some(sentence.document));
        for &concept in &holds[id] {
            let is_new =
                std::mem::replace(&mut last_document[concept], sentence.document) != sentence.document;
            if is_new || !counting.by_document {
                counts[concept] += 1 + bonus;
            }
        }
        if sentence.words >= OPENING_WORDS {
            opened = Some(sentence.document);
        }
    }
    counts
}
