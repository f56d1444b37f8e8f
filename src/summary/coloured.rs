//! Strings with a terminal's colour codes. They are summarised without the codes, but offsets must still
//! point into the caller's own string. Files need none of this: their reader drops the codes.

use super::Summary;
use crate::text::{colour_codes, has_escape, without_colour};
use crate::{Document, Result};

pub(super) fn summarise_without_colour(
    documents: &[Document],
    summarise: impl FnOnce(&[Document]) -> Result<Summary>,
) -> Result<Summary> {
    if !documents.iter().any(|document| has_escape(&document.text)) {
        return summarise(documents);
    }
    // Only plain text can hold an escape, so there are no blocks or pages to move.
    let plain =
        |document: &Document| Document { text: without_colour(&document.text).into(), ..document.clone() };
    let mut summary = summarise(&documents.iter().map(plain).collect::<Vec<_>>())?;

    let removals: Vec<_> = documents.iter().map(|document| Removals::of(&document.text)).collect();
    let restore = |document: usize, start: &mut usize, end: &mut usize, text: &mut String| {
        (*start, *end) = removals[document].original_span(*start, *end);
        *text = documents[document].text[*start..*end].to_owned();
    };
    let of_alternatives = summary.alternatives.iter_mut().flat_map(|other| &mut other.sentences);
    for sentence in summary.sentences.iter_mut().chain(of_alternatives) {
        restore(sentence.document, &mut sentence.start, &mut sentence.end, &mut sentence.text);
    }
    for candidate in summary.explanation.iter_mut().flat_map(|explanation| &mut explanation.candidates) {
        restore(candidate.document, &mut candidate.start, &mut candidate.end, &mut candidate.text);
    }
    for (source, document) in summary.documents.iter_mut().zip(documents) {
        source.text.iter_mut().for_each(|text| text.clone_from(&document.text));
    }
    Ok(summary)
}

/// For each code: where it was in the plain text, and the bytes removed up to its end.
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
