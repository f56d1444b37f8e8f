//! The context of each sentence: its heading, and the text on both sides of it.

use super::scores::Scores;
use crate::ids::{IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::Analysis;

/// The share of a score that carries across a heading. Neighbouring sections are seldom about the same thing.
const ACROSS_HEADING: f32 = 0.3;

/// A span of context around a sentence, with the weight of its score beside the sentence's own.
pub(super) struct Window {
    pub words: f32,
    pub weight: f32,
}

/// For each sentence, the innermost heading over it. For a heading, that is the heading itself.
pub(super) struct Headings(IdVec<SentenceId, Option<SentenceId>>);

impl Headings {
    pub fn of(analysis: &Analysis, outline: &Outline) -> Self {
        let mut headings = Vec::with_capacity(analysis.sentences.len());
        for (document, shape) in outline.documents.iter().enumerate() {
            let (mut sections, mut heading) = (shape.sections.iter().peekable(), None);
            for sentence in analysis.sentences_of(document) {
                let opens = sections.next_if(|section| section.start == analysis.sentences[sentence].start);
                heading = opens.map(|_| sentence).or(heading);
                headings.push(heading);
            }
        }
        Self(headings.into())
    }

    pub fn is_heading(&self, sentence: SentenceId) -> bool {
        self.0[sentence] == Some(sentence)
    }

    /// Each sentence gets its heading's score, if that is above the mean.
    pub fn hand_down(&self, standardised: &Scores) -> Scores {
        self.0.iter().map(|heading| heading.map_or(0.0, |heading| standardised[heading].max(0.0))).collect()
    }
}

/// For each sentence, the share of a value that reaches it from the one before.
pub(super) struct Neighbourhood(Vec<f32>);

impl Neighbourhood {
    /// A value fades by a factor of e over `reach` words, drops between sections, and never leaves its document.
    pub fn new(analysis: &Analysis, headings: &Headings, reach: f32) -> Self {
        let share = |id: SentenceId| {
            let (before, sentence) = (&analysis.sentences[id.previous()], &analysis.sentences[id]);
            let fading = libm::expf(-((before.words + sentence.words) as f32) / 2.0 / reach);
            match (before.document == sentence.document, headings.is_heading(id)) {
                (false, _) => 0.0,
                (true, true) => ACROSS_HEADING * fading,
                (true, false) => fading,
            }
        };
        Self([0.0].into_iter().chain(analysis.sentences.ids().skip(1).map(share)).collect())
    }

    /// Each sentence's value, with what reaches it from both sides.
    pub fn spread(&self, values: &Scores) -> Scores {
        let (mut sums, mut carried) = (Vec::with_capacity(values.len()), 0.0);
        for (value, share) in values.iter().zip(&self.0) {
            carried = value + carried * share;
            sums.push(carried);
        }
        carried = 0.0;
        for ((sum, value), share) in sums.iter_mut().zip(values.iter()).zip(&self.0).rev() {
            *sum += carried;
            carried = (value + carried) * share;
        }
        sums.into()
    }
}
