//! Strings with a terminal's colour codes. They are summarised without the codes, but offsets must still
//! point into the caller's own string. Files need none of this: their reader drops the codes.

use std::borrow::Cow;

use super::Summary;
use crate::Document;
use crate::text::{colour_codes, has_escape, without_colour};

/// Documents without their codes.
pub(crate) struct Uncoloured<'d> {
    documents: Cow<'d, [Document]>,
    originals: &'d [Document],
    /// Empty if no document had any.
    removals: Vec<Removals>,
}

impl<'d> Uncoloured<'d> {
    pub fn of(originals: &'d [Document]) -> Self {
        if !originals.iter().any(|document| has_escape(&document.text)) {
            return Self { documents: originals.into(), originals, removals: Vec::new() };
        }
        // Only plain text can hold an escape, so there are no blocks or pages to move.
        let uncoloured = |document: &Document| Document {
            text: without_colour(&document.text).into(),
            ..document.clone()
        };
        let removals = originals.iter().map(|document| Removals::of(&document.text)).collect();
        Self { documents: originals.iter().map(uncoloured).collect(), originals, removals }
    }

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// Makes a sentence's offsets and text those of the caller's string.
    pub fn restore(&self, document: usize, start: &mut usize, end: &mut usize, text: &mut String) {
        if let Some(removals) = self.removals.get(document) {
            (*start, *end) = removals.original_span(*start, *end);
            *text = self.originals[document].text[*start..*end].to_owned();
        }
    }

    pub fn restored(&self, mut summary: Summary) -> Summary {
        if self.removals.is_empty() {
            return summary;
        }
        let of_alternatives = summary.alternatives.iter_mut().flat_map(|other| &mut other.sentences);
        for sentence in summary.sentences.iter_mut().chain(of_alternatives) {
            self.restore(sentence.document, &mut sentence.start, &mut sentence.end, &mut sentence.text);
            for [start, end] in &mut sentence.kept {
                (*start, *end) = self.removals[sentence.document].original_span(*start, *end);
            }
        }
        for candidate in summary.explanation.iter_mut().flat_map(|explanation| &mut explanation.candidates) {
            self.restore(candidate.document, &mut candidate.start, &mut candidate.end, &mut candidate.text);
        }
        for (source, document) in summary.documents.iter_mut().zip(self.originals) {
            source.text.iter_mut().for_each(|text| text.clone_from(&document.text));
        }
        summary
    }
}

/// For each colour code: its offset in the text without codes, and the total bytes removed up to its end.
struct Removals(Vec<(usize, usize)>);

impl Removals {
    fn of(text: &str) -> Self {
        let mut removed = 0;
        let removal = |code: std::ops::Range<usize>| {
            removed += code.len();
            (code.end - removed, removed)
        };
        Self(colour_codes(text).into_iter().map(removal).collect())
    }

    /// Codes at either edge stay outside the span.
    fn original_span(&self, start: usize, end: usize) -> (usize, usize) {
        let removed_by = |codes: usize| self.0[..codes].last().map_or(0, |&(_, removed)| removed);
        let before_start = self.0.partition_point(|&(at, _)| at <= start);
        let before_end = self.0.partition_point(|&(at, _)| at < end);
        (start + removed_by(before_start), end + removed_by(before_end))
    }
}
