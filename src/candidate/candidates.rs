//! What the selector chooses from.

use super::reason::Objections;
use super::{Candidate, Likeness, Points, Rules, Versions};
use crate::ids::{CandidateId, IdVec, SentenceId};

/// How many of some candidates a summary must or may have. Any version of one stands for it.
pub(crate) enum Quota {
    AtLeast(usize, Vec<CandidateId>),
    AtMost(usize, Vec<CandidateId>),
    /// The same for the total of their costs.
    CostAtMost(u64, Vec<CandidateId>),
}

pub(crate) struct Candidates {
    pub all: IdVec<CandidateId, Candidate>,
    pub versions: Versions,
    pub points: Points,
    /// The most relevant of them to the query.
    pub best_answer: Option<SentenceId>,
    /// The user's demands, and the outline's.
    pub quotas: Vec<Quota>,
    /// The rules that hold between them. None do where readability had to give way.
    pub rules: Rules,
    /// How alike two of them must be to count as repeats.
    pub likeness: Likeness,
    /// Why each other sentence has no candidate.
    pub objections: Objections,
    /// Whether headings, lists and the like were admitted along with the rest.
    pub is_unscreened: bool,
    /// What was overruled, in words for the explanation.
    pub steps: Vec<String>,
}

impl Candidates {
    /// Candidates that only their needs and these quotas constrain.
    pub fn without_rules(all: IdVec<CandidateId, Candidate>, quotas: Vec<Quota>) -> Self {
        Self {
            versions: Versions::new(all.len()),
            all,
            points: Points::default(),
            best_answer: None,
            quotas,
            rules: Rules::plain(0),
            likeness: Likeness::Usual,
            objections: Vec::new().into(),
            is_unscreened: true,
            steps: Vec::new(),
        }
    }
}
