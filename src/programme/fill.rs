//! Using the budget that a search leaves spare, because nothing more has any weight or a repeat was dropped.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::{Draft, Programme, Ranking};
use crate::Budget;
use crate::candidate::{Candidate, Candidates};
use crate::ids::{CandidateId, IdVec, StemId};
use crate::text::Analysis;

/// How spare budget is used.
pub(crate) enum Filler<'a> {
    None,
    /// For summaries.
    Typical(ByTypicality<'a>),
    /// For trimming.
    Ranked(Ranking<'a>),
}

impl Filler<'_> {
    /// Adds what still fits, and gives those candidates.
    pub(super) fn fill(&self, draft: &mut Draft, programme: &Programme) -> Vec<CandidateId> {
        match self {
            Self::None => Vec::new(),
            Self::Typical(typical) => typical.fill(draft, programme),
            Self::Ranked(ranking) => ranking.fill(draft),
        }
    }
}

/// Adds candidates first by what they earn for their length, then by their [`typicality`], and then in order.
pub(crate) struct ByTypicality<'a> {
    analysis: &'a Analysis<'a>,
    candidates: &'a Candidates,
    /// True for a budget in sentences, which should be met even with sentences that are off the subject.
    takes_any: bool,
    /// Most searches leave no room, and then this is never worked out.
    typicality: OnceCell<IdVec<CandidateId, f32>>,
}

impl<'a> ByTypicality<'a> {
    pub fn new(analysis: &'a Analysis, candidates: &'a Candidates, budget: Budget) -> Self {
        Self { analysis, candidates, takes_any: budget.counts_sentences(), typicality: OnceCell::new() }
    }

    fn fill(&self, draft: &mut Draft, programme: &Programme) -> Vec<CandidateId> {
        let mut spare: Vec<_> =
            self.candidates.versions.originals().filter(|&candidate| draft.admits(candidate)).collect();
        if spare.is_empty() {
            return spare;
        }
        let typicality = self.typicality.get_or_init(|| typicality(self.analysis, self.candidates));
        // A sentence that shares no word with the rest is off the subject. If no chosen sentence shares one either, the text
        // has no subject to keep to.
        let is_typical = |candidate: CandidateId| typicality[candidate] > 0.0;
        if !self.takes_any && draft.chosen().any(is_typical) {
            spare.retain(|&candidate| is_typical(candidate) || draft.gain(candidate) > 0);
        }
        spare.sort_by_cached_key(|&candidate| {
            let density = draft.gain(candidate) as f32 / self.candidates.all[candidate].words as f32;
            Reverse((density.to_bits(), typicality[candidate].to_bits()))
        });
        let mut repeat_check = programme.repeat_check(draft.chosen());
        spare.retain(|&candidate| {
            let is_added = draft.admits(candidate) && repeat_check.admit(candidate, |_| true);
            if is_added {
                draft.add(candidate);
            }
            is_added
        });
        spare
    }
}

/// For each candidate, how often its content words occur elsewhere in the topic, for its length.
fn typicality(analysis: &Analysis, candidates: &Candidates) -> IdVec<CandidateId, f32> {
    let mut counts = IdVec::<StemId, u32>::filled(0, analysis.vocabulary.len());
    analysis.tokens.iter().filter(|token| !token.is_stop).for_each(|token| counts[token.stem] += 1);
    let typicality = |candidate: &Candidate| {
        let tokens = analysis.tokens_of(&analysis.sentences[candidate.sentence]);
        tokens.iter().map(|token| counts[token.stem].saturating_sub(1) as f32).sum::<f32>()
            / candidate.words as f32
    };
    candidates.all.iter().map(typicality).collect()
}
