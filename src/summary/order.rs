//! The order in which the chosen candidates are printed.

use std::cmp::Reverse;

use super::outlined::Outlined;
use super::screened::Screened;
use super::workings::Workings;
use crate::Rule;
use crate::candidate::Policy;
use crate::ids::{CandidateId, SentenceId};

/// A sentence that was admitted in spite of a rule makes a poor opening, so its score is multiplied by this.
const OVERRULED_FACTOR: f32 = 0.1;

/// The sentences of each document keep their order. Under the `order` rule, the documents are sorted by how well their
/// first chosen sentence would open the summary: it should be early in its document, stand alone, and have heavy concepts.
/// Messages and transcripts come last, in order of time.
pub(super) fn order(workings: &Workings, chosen: &[CandidateId]) -> Vec<CandidateId> {
    let Workings { candidates, concepts, policy, .. } = workings;
    let Screened { settings, pool, topic: Outlined { analysis, outline, .. }, .. } = workings.screened;
    let sentence_of = |candidate: CandidateId| candidates.all[candidate].sentence;
    let mut order = chosen.to_vec();
    order.sort_unstable_by_key(|&candidate| sentence_of(candidate));
    let stands_alone = |sentence: SentenceId| pool.objections[sentence].is_none();
    let opening_score = |opening: SentenceId| {
        let sentence = &analysis.sentences[opening];
        let earlier = analysis.sentences_of(sentence.document).take_while(|&earlier| earlier < opening);
        let rank = 1 + earlier.filter(|&earlier| stands_alone(earlier)).count();
        let factor = if stands_alone(opening) { 1.0 } else { OVERRULED_FACTOR };
        let richness = concepts.total_weight(opening) / (sentence.words as f32).sqrt();
        factor * richness / rank as f32
    };
    let document_of = |candidate: CandidateId| analysis.sentences[sentence_of(candidate)].document;
    let mut runs: Vec<_> = order.chunk_by(|&a, &b| document_of(a) == document_of(b)).collect();
    if settings.rules.follows(Rule::Order) && *policy != Policy::Whole {
        runs.sort_by_cached_key(|run| Reverse(opening_score(sentence_of(run[0])).to_bits()));
    }
    runs.sort_by_key(|run| outline.documents[document_of(run[0])].place_in_thread);
    runs.concat()
}
