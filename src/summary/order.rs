//! The order in which the chosen candidates are printed.

use std::cmp::Reverse;

use crate::candidate::{Candidates, Pool};
use crate::concept::Concepts;
use crate::ids::{CandidateId, SentenceId};
use crate::outline::Outline;
use crate::text::Analysis;

/// A sentence that was admitted in spite of a rule has this share of its merit.
const OVERRULED_SHARE: f32 = 0.1;

/// Each document keeps its order. With `reorders`, the documents go by how well their first chosen sentence opens a
/// summary: early in its own document, standing alone, and rich in the topic. Messages and transcripts follow in
/// order of time.
pub(super) fn order(
    analysis: &Analysis,
    outline: &Outline,
    pool: &Pool,
    candidates: &Candidates,
    concepts: &Concepts,
    chosen: &[CandidateId],
    reorders: bool,
) -> Vec<CandidateId> {
    let sentence_of = |candidate: CandidateId| candidates.all[candidate].sentence;
    let mut order = chosen.to_vec();
    order.sort_unstable_by_key(|&candidate| sentence_of(candidate));
    let stands_alone = |sentence: SentenceId| pool.objections[sentence].is_none();
    let merit = |opening: SentenceId| {
        let sentence = &analysis.sentences[opening];
        let earlier = analysis.sentences_of(sentence.document).take_while(|&earlier| earlier < opening);
        let rank = 1 + earlier.filter(|&earlier| stands_alone(earlier)).count();
        let standing = if stands_alone(opening) { 1.0 } else { OVERRULED_SHARE };
        let richness = concepts.worth(opening) / (sentence.words as f32).sqrt();
        standing * richness / rank as f32
    };
    let document_of = |candidate: CandidateId| analysis.sentences[sentence_of(candidate)].document;
    let mut runs: Vec<_> = order.chunk_by(|&a, &b| document_of(a) == document_of(b)).collect();
    if reorders {
        runs.sort_by_cached_key(|run| Reverse(merit(sentence_of(run[0])).to_bits()));
    }
    runs.sort_by_key(|run| outline.documents[document_of(run[0])].place_in_thread);
    runs.concat()
}
