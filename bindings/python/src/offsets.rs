//! Offsets in bytes as offsets into Python strings.

use covsum::{Document, Summary};

pub fn count_in_characters(summary: &mut Summary, documents: &[Document]) {
    let sentences = summary
        .sentences
        .iter_mut()
        .chain(summary.alternatives.iter_mut().flat_map(|other| &mut other.sentences));
    let candidates = summary.explanation.iter_mut().flat_map(|explanation| &mut explanation.candidates);
    let spans = (sentences.map(|sentence| (sentence.document, [&mut sentence.start, &mut sentence.end])))
        .chain(candidates.map(|candidate| (candidate.document, [&mut candidate.start, &mut candidate.end])));
    let mut offsets: Vec<_> =
        spans.flat_map(|(document, ends)| ends.map(|offset| (document, offset))).collect();
    // In order, each document is read once.
    offsets.sort();
    for offsets in offsets.chunk_by_mut(|a, b| a.0 == b.0) {
        let (mut bytes, mut characters) = (0, 0);
        for (document, offset) in offsets {
            characters += documents[*document].text()[bytes..**offset].chars().count();
            bytes = std::mem::replace(*offset, characters);
        }
    }
}
