//! A text cut to its limit and turned into tokens.

use super::Options;
use super::lexicon::Lexicon;
use crate::text::dictionary_words;

/// Tokens are numbered within one item: from 1 for the summary's stems, and 0 for any other.
#[derive(Default)]
pub(super) struct Text {
    pub tokens: Vec<u32>,
    /// Under a limit in bytes, the script's sentences for ROUGE-L and -W run on past `tokens`.
    sentence_tokens: Vec<u32>,
    sentence_ends: Vec<usize>,
    has_own_sentences: bool,
}

fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == 0x0b
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let line = move |end: usize| &text[std::mem::replace(&mut start, end + 1)..end];
    memchr::memchr_iter(b'\n', text).chain([text.len()]).map(line).filter(|line| !line.is_empty())
}

/// The line up to the end of its first `most` fields, and how many it has. Leading space makes an empty field.
fn first_fields(line: &[u8], most: usize) -> (&[u8], usize) {
    let mut fields = usize::from(line.first().is_some_and(is_space) && !line.iter().all(is_space));
    for (at, byte) in line.iter().enumerate() {
        if !is_space(byte) && (at == 0 || is_space(&line[at - 1])) {
            if fields == most {
                return (&line[..at], fields);
            }
            fields += 1;
        }
    }
    (line, fields)
}

/// Like [`first_fields`], for a script without spaces. Words are counted as a budget counts them.
fn first_dictionary_words(line: &[u8], most: usize) -> (&[u8], usize) {
    let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let words = dictionary_words(text);
    (&line[..words.get(most).map_or(line.len(), |next| next.start)], words.len().min(most))
}

impl Text {
    /// Leaves the lexicon's numbers in the tokens, until [`Text::renumber`].
    pub fn read(&mut self, text: &[u8], options: &Options, needs_sentences: bool, lexicon: &mut Lexicon) {
        self.tokens.clear();
        self.sentence_tokens.clear();
        self.sentence_ends.clear();
        let [words, bytes] = [options.words, options.bytes].map(|limit| limit.filter(|&limit| limit > 0));
        let mut room = words.or(bytes).unwrap_or(usize::MAX);
        for line in lines(text) {
            let (kept, used) = if words.is_some() && !options.stem_language().script().has_spaces() {
                first_dictionary_words(line, room)
            } else if words.is_some() {
                first_fields(line, room)
            } else {
                (&line[..line.len().min(room)], line.len().min(room))
            };
            lexicon.tokenise(kept, &mut self.tokens);
            self.sentence_ends.push(self.tokens.len());
            room -= used;
            if room == 0 {
                break;
            }
        }
        self.has_own_sentences = needs_sentences && bytes.is_some();
        if let Some(limit) = bytes.filter(|_| needs_sentences) {
            self.sentence_ends.clear();
            for line in lines(text) {
                lexicon.tokenise(&line[..line.len().min(limit)], &mut self.sentence_tokens);
                self.sentence_ends.push(self.sentence_tokens.len());
                if line.len() >= limit {
                    break;
                }
            }
        }
    }

    pub fn renumber(&mut self, mut number: impl FnMut(u32) -> u32) {
        self.tokens.iter_mut().chain(&mut self.sentence_tokens).for_each(|token| *token = number(*token));
    }

    /// The tokens of all the sentences for ROUGE-L and -W.
    pub fn in_sentences(&self) -> &[u32] {
        if self.has_own_sentences { &self.sentence_tokens } else { &self.tokens }
    }

    pub fn sentences(&self) -> impl Iterator<Item = &[u32]> {
        let mut start = 0;
        self.sentence_ends
            .iter()
            .map(move |&end| &self.in_sentences()[std::mem::replace(&mut start, end)..end])
    }
}
