//! Speech and scripts without punctuation, cut into chunks that a summary can choose from.

use std::ops::Range;

use super::mark::usual_mark;
use super::segment::{dictionary_words, needs_dictionary};
use super::word::{is_space, is_wrap, word_count};
use super::{Class, Language, Script};

/// A text is unpunctuated if it has at most one mark in this many words. Even a ruling that is one sentence has a comma
/// or a semicolon more often.
const WORDS_PER_MARK: usize = 60;
/// A text of fewer words is never called unpunctuated, since it may be one careless sentence.
const SHORTEST_TEXT: usize = 50;
/// Where words have spaces between them, a passage of up to this many words stays whole.
const LONGEST_UNCUT: usize = 30;
/// The fewest words in a chunk. The last chunk of a passage may have half as many.
const SHORTEST_CHUNK: usize = 9;
/// A chunk is cut once it has this many words.
const LONGEST_CHUNK: usize = 22;
/// In Thai a space ends a sentence, so a chunk without one is cut only at this many words.
const LONGEST_THAI_CHUNK: usize = 60;
/// The rough size of a word in a script without spaces.
const BYTES_PER_WORD: usize = 5;

pub(super) fn is_unpunctuated(text: &str, script: Script) -> bool {
    let ends_clause = |&(at, mark): &(usize, &str)| {
        !mark.is_ascii() && mark != "…"
            || !script.has_spaces()
            || text[at + mark.len()..].chars().next().is_none_or(is_space)
    };
    let is_mark = |c| matches!(usual_mark(c), '.' | '!' | '?' | '…' | ',' | ';');
    let words = if script.has_spaces() { word_count(text) } else { text.len() / BYTES_PER_WORD };
    script == Script::Thai
        || words >= SHORTEST_TEXT
            && text.match_indices(is_mark).filter(ends_clause).nth(words / WORDS_PER_MARK).is_none()
}

/// The chunks of the text at `span`, or none if it is short enough as it is.
pub(super) fn chunks(text: &str, span: Range<usize>, language: Language) -> Vec<Range<usize>> {
    if !language.script().has_spaces() {
        return phrases(text, span, language);
    }
    let pieces = text[span.clone()].split_inclusive(is_space).scan(span.start, |start, piece| {
        *start += piece.len();
        Some((*start - piece.len(), piece.trim_end_matches(is_space)))
    });
    let words: Vec<_> = pieces.filter(|(_, word)| !word.is_empty()).collect();
    if words.len() <= LONGEST_UNCUT {
        return Vec::new();
    }
    // A sentence most likely starts at a word such as `the` or `we` that follows a content word.
    let cut_quality = |&cut: &usize| {
        let (before, word) = (words[cut - 1].1, words[cut].1);
        let is = |class, word| language.is(class, word);
        let (opens, is_subject) =
            (is(Class::Opener, word), is(Class::Personal, word) || is(Class::Pronoun, word));
        let is_article = is(Class::Article, word);
        let closes = !is(Class::Stop, before) && !is(Class::Linking, before);
        (closes, opens && (is_subject || is_article || is(Class::Anaphor, word)), !is(Class::Stop, word))
    };
    let (mut chunks, mut first) = (Vec::new(), 0);
    while first < words.len() {
        let cuts = (first + SHORTEST_CHUNK
            ..=(first + LONGEST_CHUNK).min(words.len().saturating_sub(SHORTEST_CHUNK / 2)))
            .rev();
        let end = cuts
            .max_by_key(cut_quality)
            .filter(|_| words.len() - first > LONGEST_CHUNK)
            .unwrap_or(words.len());
        let (last_start, last) = words[end - 1];
        chunks.push(words[first].0..last_start + last.len());
        first = end;
    }
    chunks
}

/// The chunks of text in a script without spaces between words. There a space is a pause, and ends a chunk unless the
/// words around it go together.
fn phrases(text: &str, span: Range<usize>, language: Language) -> Vec<Range<usize>> {
    let body = &text[span.clone()];
    let words = dictionary_words(body);
    let is_pause = |cut: usize| {
        let (before, after) = (words[cut - 1].clone(), words[cut].clone());
        let gap = before.end..after.start;
        let is_free = |word: Range<usize>| {
            let is_abbreviated = body[word.clone()].contains('.') || body[word.end..].starts_with('.');
            body[word.clone()].starts_with(needs_dictionary)
                && !is_abbreviated
                && !language.is(Class::Linking, &body[word])
        };
        !gap.is_empty()
            && body[gap.clone()].chars().all(is_space)
            && !is_wrap(body, gap)
            && is_free(before)
            && is_free(after)
    };
    let longest = if language.script() == Script::Thai { LONGEST_THAI_CHUNK } else { LONGEST_CHUNK };
    let (mut chunks, mut first, mut start) = (Vec::new(), 0, span.start);
    for (cut, word) in words.iter().enumerate().take(words.len().saturating_sub(SHORTEST_CHUNK / 2)).skip(1) {
        if cut - first >= longest || cut - first >= SHORTEST_CHUNK && is_pause(cut) {
            let next = span.start + word.start;
            chunks.push(start..start + text[start..next].trim_end_matches(is_space).len());
            (first, start) = (cut, next);
        }
    }
    chunks.extend((first > 0).then_some(start..span.end));
    chunks
}
