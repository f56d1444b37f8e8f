//! Offsets in bytes as offsets into Python strings.

use covsum::{Document, ScoredSentence, Sentence, Summary, Trimmed};

pub fn count_in_characters(summary: &mut Summary, documents: &[Document]) {
    let sentences = summary
        .sentences
        .iter_mut()
        .chain(summary.alternatives.iter_mut().flat_map(|other| &mut other.sentences));
    let candidates = summary.explanation.iter_mut().flat_map(|explanation| &mut explanation.candidates);
    let spans = sentences
        .flat_map(|Sentence { document, start, end, kept, .. }| {
            kept.iter_mut().map(<[_; 2]>::each_mut).chain([[start, end]]).map(|span| (*document, span))
        })
        .chain(candidates.map(|candidate| (candidate.document, [&mut candidate.start, &mut candidate.end])));
    convert(spans, |document| documents[document].text());
}

pub fn count_listed_in_characters(sentences: &mut [ScoredSentence], documents: &[Document]) {
    let spans = sentences.iter_mut().map(|own| (own.document, [&mut own.start, &mut own.end]));
    convert(spans, |document| documents[document].text());
}

pub fn count_passages_in_characters(trimmed: &mut Trimmed, documents: &[Document]) {
    let spans = trimmed.passages.iter_mut().map(|own| (own.document, [&mut own.start, &mut own.end]));
    convert(spans, |document| documents[document].own_form());
}

fn convert<'a>(spans: impl Iterator<Item = (usize, [&'a mut usize; 2])>, text_of: impl Fn(usize) -> &'a str) {
    let mut offsets: Vec<_> =
        spans.flat_map(|(document, ends)| ends.map(|offset| (document, offset))).collect();
    // In order, each document is read once.
    offsets.sort();
    for offsets in offsets.chunk_by_mut(|a, b| a.0 == b.0) {
        let (mut bytes, mut characters) = (0, 0);
        for (document, offset) in offsets {
            characters += text_of(*document)[bytes..**offset].chars().count();
            bytes = std::mem::replace(*offset, characters);
        }
    }
}
