//! One candidate.

use std::ops::Range;

use smallvec::SmallVec;

use crate::budget::Meter;
use crate::ids::{CandidateId, Id, IdVec, SentenceId, StemId};
use crate::text::{Analysis, Sentence, Token, printed, printed_words};

/// What is printed before each sentence, if anything.
pub(super) type Labels = IdVec<SentenceId, Option<String>>;

/// Something that the programme may choose: one way to print a sentence or, in trimming, a piece of the source.
#[derive(Debug, Clone)]
pub(crate) struct Candidate {
    /// The first sentence that it prints.
    pub sentence: SentenceId,
    /// How many consecutive sentences it earns the concepts and profits of. That is 1 in a summary. In trimming it may be
    /// more, and is 0 for a heading or a gap mark.
    pub sentence_count: usize,
    /// The parts of the document that its line prints, in order. They are joined without added spaces.
    pub spans: SmallVec<[Range<usize>; 1]>,
    /// Printed before the spans.
    pub label: Option<String>,
    /// The size of the printed line, in the budget's unit and in words.
    pub cost: u64,
    pub words: usize,
    /// It may be chosen only with all of these.
    pub needs: Vec<CandidateId>,
    /// If there are any, it may be chosen only with one of these, as a lead-in with one of its items.
    pub needs_one_of: Vec<CandidateId>,
    /// One of its needs is its [companion](crate::outline::SentenceOutline::companion).
    pub has_companion: bool,
}

impl Candidate {
    /// All of a sentence, on its own.
    pub fn whole(id: SentenceId, sentence: &Sentence, label: Option<String>, length: Length) -> Self {
        let Length { cost, words } = length;
        Self {
            sentence: id,
            sentence_count: 1,
            spans: [sentence.span()].into(),
            label,
            cost,
            words,
            needs: Vec::new(),
            needs_one_of: Vec::new(),
            has_companion: false,
        }
    }

    pub fn sentences(&self) -> impl Iterator<Item = SentenceId> + use<> {
        (self.sentence.index()..self.sentence.index() + self.sentence_count).map(SentenceId::new)
    }

    /// The line as it is printed, given its document's text.
    pub fn line(&self, document: &str) -> String {
        self.line_of(|span| &document[span])
    }

    pub(super) fn line_of<'t>(&self, text_at: impl Fn(Range<usize>) -> &'t str) -> String {
        let text: String = self.spans.iter().cloned().map(text_at).collect();
        printed(&self.label.as_ref().map_or_else(|| text.clone(), |label| format!("{label} {text}")))
    }

    /// The stems of the words that it prints.
    pub fn stems(&self, analysis: &Analysis) -> Vec<StemId> {
        let sentence = &analysis.sentences[self.sentence];
        let is_kept = |token: &&Token| {
            self.spans.iter().any(|span| span.contains(&(sentence.start + token.span().start)))
        };
        analysis.tokens_of(sentence).iter().filter(is_kept).map(|token| token.stem).collect()
    }
}

/// The size of a whole sentence as it is printed, with its label.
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
