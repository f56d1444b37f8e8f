//! Parts of a document that are known by their surroundings: lists, running headers and annexes.

use rustc_hash::FxHashMap;

use super::form::ending;
use crate::text::{Analysis, BlockKind, Class, Sentence, TERMINALS, Token};

/// An entry has this many entries among the three sentences on either side, or is beyond doubt.
const ENTRY_NEIGHBOURS: usize = 3;

/// Marks the entries of party lists, tables of contents and bibliographies: runs of sentences that
/// are mostly names and numbers, or that fill one template with different names.
pub(super) fn entries(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let allowance = if analysis.language.capitalises_nouns() { 0.25 } else { 0.0 };
    let is_datum = |token: &&Token| token.is_capitalised || token.is_number;
    let data_share = |sentence: &Sentence| {
        let tokens = analysis.tokens_of(sentence);
        tokens.iter().skip(1).filter(is_datum).count() as f32 / tokens.len().max(1) as f32 - allowance
    };
    let shares: Vec<_> = document.iter().map(data_share).collect();
    let around = |index: usize| {
        (index.saturating_sub(3)..document.len().min(index + 4)).filter(move |&other| other != index)
    };
    let plain = |index: usize| {
        analysis
            .tokens_of(&document[index])
            .iter()
            .take(60)
            .filter(|token| !is_datum(token) && !token.is_stop)
    };
    let follows_template = |index: usize| {
        let is_shared = |token: &&Token| around(index).flat_map(plain).any(|other| other.stem == token.stem);
        3 * plain(index).filter(is_shared).count() >= 2 * plain(index).count()
    };
    let looks_like_entry = |index: usize| {
        let (sentence, share) = (&document[index], shares[index]);
        let is_sentence = ending(sentence.text).is_some_and(|mark| TERMINALS.contains(&mark));
        let is_paged = !is_sentence && sentence.text.ends_with(|c: char| c.is_ascii_digit());
        is_paged
            || share >= if is_sentence { 0.5 } else { 0.3 } && (!is_sentence || plain(index).count() < 8)
            || share >= 0.2 && sentence.words >= 5 && follows_template(index)
    };
    let is_likely: Vec<_> = (0..document.len()).map(looks_like_entry).collect();
    let is_entry = |index: usize| {
        let (sentence, neighbours) =
            (&document[index], around(index).filter(|&other| is_likely[other]).count());
        let is_beyond_doubt = shares[index] >= 0.6 && sentence.words >= 8 && sentence.text.contains(',')
            || shares[index] >= 0.35 && sentence.words >= 120
            || sentence.text.ends_with(|c: char| c.is_ascii_digit()) && sentence.text.contains(".....");
        is_beyond_doubt || is_likely[index] && neighbours >= ENTRY_NEIGHBOURS
    };
    (0..document.len()).map(is_entry).collect()
}

/// Marks the lines that come back three times or more, whatever their page numbers.
pub(super) fn headers(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let key = |sentence: &Sentence| {
        let is_line = ending(sentence.text).is_none();
        let stems = analysis.tokens_of(sentence).iter().filter(|token| !(is_line && token.is_number));
        stems.fold(0u64, |hash, token| {
            (hash.rotate_left(23) ^ u64::from(token.stem + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    };
    let keys: Vec<_> = document.iter().map(key).collect();
    let mut counts = FxHashMap::<u64, u32>::with_capacity_and_hasher(keys.len(), Default::default());
    keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
    keys.iter()
        .zip(document)
        .map(|(key, sentence)| counts[key] >= 3 && (sentence.words <= 12 || ending(sentence.text).is_none()))
        .collect()
}

/// Marks what follows the heading of an annex, and a bibliography up to the next heading. Some prose
/// must come first, which tells such a heading from its entry in a table of contents.
pub(super) fn annexes(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let words: usize = document.iter().map(|sentence| sentence.words).sum();
    let (mut prose_before, mut is_annex, mut is_bibliography) = (0, false, false);
    let mark = |sentence: &Sentence| {
        if sentence.words > 10 || ending(sentence.text).is_some_and(|mark| mark != ':') {
            prose_before += sentence.words;
        } else if 5 * prose_before >= words {
            let heading = match analysis.tokens_of(sentence) {
                [number, rest @ ..] if number.is_number => rest,
                tokens => tokens,
            };
            let heads = |class| {
                heading.first().is_some_and(|token| token.is(class) && token.is_capitalised)
                    && heading
                        .get(1)
                        .is_none_or(|next| next.is_number || next.is_capitalised || heading.len() == 2)
            };
            is_annex |= heads(Class::Annex);
            is_bibliography =
                heads(Class::Bibliography) || is_bibliography && sentence.kind != BlockKind::Heading;
        }
        is_annex || is_bibliography
    };
    document.iter().map(mark).collect()
}
