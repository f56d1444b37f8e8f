//! Which candidates are versions of one sentence.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::ids::{CandidateId, Id};

/// The first candidates are the *originals*, one for each admitted sentence. Shorter versions follow them.
#[derive(Debug, Clone)]
pub(crate) struct Versions {
    originals: usize,
    /// The original of each shorter version.
    origins: Vec<CandidateId>,
    shorter: FxHashMap<CandidateId, Range<usize>>,
}

impl Versions {
    pub fn new(originals: usize) -> Self {
        Self { originals, origins: Vec::new(), shorter: FxHashMap::default() }
    }

    /// The next `count` candidates are versions of this original, the longest first.
    pub fn add(&mut self, original: CandidateId, count: usize) {
        let first = self.originals + self.origins.len();
        self.origins.extend(std::iter::repeat_n(original, count));
        self.shorter.extend((count > 0).then_some((original, first..first + count)));
    }

    pub fn originals(&self) -> impl Iterator<Item = CandidateId> + use<> {
        (0..self.originals).map(CandidateId::new)
    }

    /// The originals that have other versions.
    pub fn shortened(&self) -> impl Iterator<Item = CandidateId> {
        self.origins.chunk_by(|a, b| a == b).map(|same| same[0])
    }

    pub fn original(&self, candidate: CandidateId) -> CandidateId {
        candidate.index().checked_sub(self.originals).map_or(candidate, |place| self.origins[place])
    }

    /// All versions of a candidate's sentence, the longest first.
    pub fn of(&self, candidate: CandidateId) -> impl Iterator<Item = CandidateId> + use<> {
        let original = self.original(candidate);
        [original]
            .into_iter()
            .chain(self.shorter.get(&original).cloned().unwrap_or_default().map(CandidateId::new))
    }

    /// All versions of several candidates, as indices for the solver.
    pub fn indices_of(&self, candidates: &[CandidateId]) -> Vec<usize> {
        candidates.iter().flat_map(|&candidate| self.of(candidate)).map(Id::index).collect()
    }
}
