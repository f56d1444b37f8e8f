//! One way to print one sentence.

use std::ops::Range;

use smallvec::SmallVec;

use crate::budget::Meter;
use crate::ids::{CandidateId, IdVec, SentenceId};
use crate::text::{Sentence, printed, printed_words};

/// What is printed before each sentence, if anything.
pub(super) type Labels = IdVec<SentenceId, Option<String>>;

/// One way to print one sentence, as one line of a summary.
#[derive(Debug, Clone)]
pub(crate) struct Candidate {
    /// The sentence whose concepts it covers.
    pub sentence: SentenceId,
    /// The parts of that sentence's document that it prints, in order.
    pub spans: SmallVec<[Range<usize>; 1]>,
    /// Printed before them.
    pub label: Option<String>,
    /// Of the printed line, in the budget's unit and in words.
    pub cost: u64,
    pub words: usize,
    /// It may be chosen only with all of these.
    pub needs: Vec<CandidateId>,
    /// If there are any, it may be chosen only with one of these, as a lead-in with one of its items.
    pub needs_one_of: Vec<CandidateId>,
    /// It may be chosen with none of these. Repeats are not listed, since they are found as a search meets them.
    pub excludes: Vec<CandidateId>,
}

impl Candidate {
    /// All of a sentence, on its own.
    pub fn whole(id: SentenceId, sentence: &Sentence, label: Option<String>, length: Length) -> Self {
        let Length { cost, words } = length;
        Self {
            sentence: id,
            spans: [sentence.span()].into(),
            label,
            cost,
            words,
            needs: Vec::new(),
            needs_one_of: Vec::new(),
            excludes: Vec::new(),
        }
    }

    /// The line as it is printed, given its document's text.
    pub fn line(&self, document: &str) -> String {
        let parts =
            self.label.as_deref().into_iter().chain(self.spans.iter().map(|span| &document[span.clone()]));
        printed(&parts.collect::<Vec<_>>().join(" "))
    }
}

/// Of a whole sentence as it is printed.
#[derive(Clone, Copy)]
pub(crate) struct Length {
    pub cost: u64,
    pub words: usize,
}

impl Length {
    pub fn of(sentence: &Sentence, label: Option<&str>, meter: Meter) -> Self {
        let Some(label) = label else {
            return Self { cost: meter.cost(sentence.text, sentence.words), words: sentence.words };
        };
        let words = printed_words(label).count() + sentence.words;
        Self { cost: meter.cost(&format!("{label} {}", sentence.text), words), words }
    }
}
