//! Words into numbered stems, each distinct word looked up once on each thread.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::options::Tokens;
use super::{Options, porter};
use crate::Language;
use crate::text::{Class, dictionary_words, fold, needs_dictionary, words};

/// A lexicon starts afresh at this many words, so that a long run stays in bounded memory.
const MOST_WORDS: usize = 500_000;
const STOP: u32 = u32::MAX;
/// The masks for the first 0 to 16 bytes of a packed word.
const FIRST_BYTES: [u128; 17] = {
    let (mut masks, mut length) = ([0; 17], 1);
    while length < masks.len() {
        masks[length] = masks[length - 1] << 8 | 0xff;
        length += 1;
    }
    masks
};

/// The options that decide a word's stem.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mode {
    language: Language,
    tokens: Tokens,
    stems: bool,
    has_exceptions: bool,
    removes_stop_words: bool,
}

impl Mode {
    pub fn of(options: &Options) -> Self {
        Self {
            language: options.stem_language(),
            tokens: options.tokens(),
            stems: options.stem && options.stem_language().has_stemmer(),
            has_exceptions: !options.no_wordnet_exceptions,
            removes_stop_words: options.remove_stop_words,
        }
    }

    /// Hands `found` each token of the line. The ASCII tokens of ROUGE-1.5.5 are found elsewhere, by a faster path.
    fn each_token(self, line: &str, mut found: impl FnMut(&str)) {
        if self.tokens == Tokens::Unicode {
            return words(line).for_each(found);
        }
        let line: String = line.nfkc().collect();
        for word in dictionary_words(&line).into_iter().map(|span| &line[span]) {
            match self.tokens {
                Tokens::Characters if self.removes_stop_words && self.language.is(Class::Stop, word) => {}
                Tokens::Characters if word.starts_with(needs_dictionary) => {
                    word.split_inclusive(|_| true).for_each(&mut found)
                }
                _ => found(word),
            }
        }
    }

    /// The stem of a word in lower case, or `None` for a stop word that is removed.
    pub fn stem(self, word: &str) -> Option<Vec<u8>> {
        static SMART: LazyLock<FxHashSet<&str>> =
            LazyLock::new(|| include_str!("data/stop-words.txt").lines().collect());
        static IRREGULAR: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
            include_str!("data/wordnet-exceptions.tsv")
                .lines()
                .filter_map(|line| line.split_once('\t'))
                .collect()
        });
        let is_english = self.language == Language::English;
        // Where tokens are single characters, stop words were removed before the words were split.
        if self.removes_stop_words
            && self.tokens != Tokens::Characters
            && if is_english { SMART.contains(word) } else { self.language.classes(word).has(Class::Stop) }
        {
            return None;
        }
        Some(match (self.stems, is_english) {
            (true, false) => self.language.stem(word).into_owned().into(),
            (true, true) if word.len() >= 4 => {
                match self.has_exceptions.then(|| IRREGULAR.get(word)).flatten() {
                    Some(&base) => base.into(),
                    None => porter::stem(word.as_bytes()),
                }
            }
            _ => word.into(),
        })
    }
}

pub(super) struct Lexicon {
    mode: Mode,
    /// Tokens of up to 16 ASCII letters, packed, which spares hashing and comparing strings.
    packed: FxHashMap<u128, u32>,
    others: FxHashMap<Box<[u8]>, u32>,
    stems: FxHashMap<Vec<u8>, u32>,
}

impl Lexicon {
    pub fn new(mode: Mode) -> Self {
        Self { mode, packed: FxHashMap::default(), others: FxHashMap::default(), stems: FxHashMap::default() }
    }

    /// May renumber the stems, so it is called only between items.
    pub fn bound_memory(&mut self) {
        if self.packed.len() + self.others.len() > MOST_WORDS {
            *self = Self::new(self.mode);
        }
    }

    pub fn stem_count(&self) -> usize {
        self.stems.len()
    }

    /// Appends the number of each token's stem.
    pub fn tokenise(&mut self, line: &[u8], stems: &mut Vec<u32>) {
        let mut keep = |stem| stems.extend((stem != STOP).then_some(stem));
        if self.mode.tokens != Tokens::Ascii {
            let mode = self.mode;
            return mode
                .each_token(&String::from_utf8_lossy(line), |token| keep(self.number_of(token.as_bytes())));
        }
        for_each_token(line, |start, end| {
            let word = &line[start..end];
            if word.len() > 16 {
                return keep(self.number_of(word));
            }
            let padded = || {
                let mut bytes = [0; 16];
                bytes[..word.len()].copy_from_slice(word);
                bytes
            };
            let bytes = line[start..].first_chunk().copied().unwrap_or_else(padded);
            // Bit 5 makes a letter lower case, and digits have it already.
            let key =
                (u128::from_le_bytes(bytes) | u128::from_le_bytes([0x20; 16])) & FIRST_BYTES[word.len()];
            keep(self.packed.get(&key).copied().unwrap_or_else(|| self.learn_packed(word, key)));
        });
    }

    #[cold]
    fn learn_packed(&mut self, word: &[u8], key: u128) -> u32 {
        let stem = self.learn(word);
        self.packed.insert(key, stem);
        stem
    }

    fn number_of(&mut self, word: &[u8]) -> u32 {
        self.others.get(word).copied().unwrap_or_else(|| {
            let stem = self.learn(word);
            self.others.insert(word.into(), stem);
            stem
        })
    }

    #[cold]
    fn learn(&mut self, word: &[u8]) -> u32 {
        let next = self.stems.len() as u32;
        self.mode
            .stem(&fold(&String::from_utf8_lossy(word)))
            .map_or(STOP, |stem| *self.stems.entry(stem).or_insert(next))
    }
}

/// Finds the runs of ASCII letters and digits 64 bytes at a time, since a branch for each byte is
/// mispredicted once a word.
#[inline]
fn for_each_token(line: &[u8], mut found: impl FnMut(usize, usize)) {
    let mut ended = 0;
    let is_letter = |byte: &u8| (byte.wrapping_sub(b'0') < 10) | ((byte | 0x20).wrapping_sub(b'a') < 26);
    for (offset, chunk) in (0..).step_by(64).zip(line.chunks(64)) {
        let mut flags = [0u8; 64];
        flags[..chunk.len()].copy_from_slice(chunk);
        flags.iter_mut().for_each(|byte| *byte = u8::from(is_letter(byte)));
        // The multiplication gathers the low bits of eight bytes into the top byte.
        let gathered = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let letters =
            flags.as_chunks::<8>().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight));
        let mut starts = letters & !(letters << 1) & !u64::from(ended > offset);
        while starts != 0 {
            let first = starts.trailing_zeros();
            starts &= starts - 1;
            let start = offset + first as usize;
            ended = start + (letters >> first).trailing_ones() as usize;
            // A word may run on into the next 64.
            if ended == offset + 64 {
                ended += line[ended..].iter().take_while(|byte| is_letter(byte)).count();
            }
            found(start, ended);
        }
    }
}
