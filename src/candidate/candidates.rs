//! What the selector chooses from.

use super::reason::Objections;
use super::{Candidate, KeyPoints, RepeatThreshold, Rules, Versions};
use crate::ids::{CandidateId, IdVec, SentenceId};

/// A constraint on how many of some candidates are chosen. A shortened version counts as its original.
pub(crate) enum Quota {
    AtLeast(usize, Vec<CandidateId>),
    AtMost(usize, Vec<CandidateId>),
    /// A limit on their total cost instead.
    CostAtMost(u64, Vec<CandidateId>),
}

pub(crate) struct Candidates {
    pub all: IdVec<CandidateId, Candidate>,
    pub versions: Versions,
    pub key_points: KeyPoints,
    /// The sentence among them that is most relevant to the query.
    pub best_answer: Option<SentenceId>,
    /// From the user's demands, the main points, and the limit on other people's words.
    pub quotas: Vec<Quota>,
    /// The rules that constrain which may be chosen together. All are off if readability had to be given up.
    pub rules: Rules,
    /// How alike two of them must be to count as repeats.
    pub repeat_threshold: RepeatThreshold,
    /// Why each other sentence has no candidate.
    pub objections: Objections,
    /// Whether headings, lists and the like were admitted along with the rest.
    pub ignores_rules: bool,
    /// What was overruled, in words for the explanation.
    pub steps: Vec<String>,
}

impl Candidates {
    /// Candidates that only their needs and these quotas constrain.
    pub fn without_rules(all: IdVec<CandidateId, Candidate>, quotas: Vec<Quota>) -> Self {
        Self {
            versions: Versions::new(all.len()),
            all,
            key_points: KeyPoints::default(),
            best_answer: None,
            quotas,
            rules: Rules::plain(0),
            repeat_threshold: RepeatThreshold::Half,
            objections: Vec::new().into(),
            ignores_rules: true,
            steps: Vec::new(),
        }
    }
}
