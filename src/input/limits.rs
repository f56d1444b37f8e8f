//! The stated limits on what is read.

use std::io::Read;

use rustc_hash::FxHashSet;

use crate::error::{Counted, Damage, Measured, Unreadable};
use crate::text::{TERMINALS, is_emoji_part, words};
use crate::{Error, Result};

/// The default for `--max-megabytes`.
const DEFAULT_MEGABYTES: u64 = 100;
/// A higher limit is lowered to this, since token positions are 32 bits wide.
const MOST_MEGABYTES: u64 = 4000;
/// The default for `--max-nesting`.
const DEFAULT_NESTING: usize = 256;
/// How many lines, sentences or XML elements a document may have for each megabyte of the limit, since memory depends
/// on such counts as well as on size. A limit below the default does not lower any count.
const ITEMS_PER_MEGABYTE: u64 = 30_000;
/// How many words a document may have for each megabyte of the limit.
const WORDS_PER_MEGABYTE: u64 = 200_000;
/// How many different words a document may have for each megabyte of the limit.
const DIFFERENT_WORDS_PER_MEGABYTE: u64 = 40_000;
/// HTML gets fewer elements than XML, since a web page is held several times over while its article is found.
#[cfg(any(feature = "formats", feature = "cli"))]
const HTML_ELEMENTS_PER_MEGABYTE: u64 = 10_000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// The most bytes in a file, packed or unpacked, and in a line of a corpus.
    pub bytes: u64,
    /// The most elements inside each other.
    pub nesting: usize,
}

impl Limits {
    pub(super) fn new(megabytes: Option<u64>, nesting: Option<usize>) -> Self {
        let megabytes = megabytes.unwrap_or(DEFAULT_MEGABYTES).min(MOST_MEGABYTES);
        Self { bytes: megabytes * 1_000_000, nesting: nesting.unwrap_or(DEFAULT_NESTING) }
    }

    pub(super) fn unpack(self, stream: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match stream.take(self.bytes + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 > self.bytes => Err(self.too_large(Measured::Unpacked)),
            Ok(_) => Ok(bytes),
            Err(error) if error.raw_os_error().is_none() => {
                Err(Damage::Compression { detail: error.to_string() }.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Fails if a document has too many lines, sentences or other items.
    pub(super) fn check_items(self, count: usize, what: Counted) -> Result<()> {
        self.check_count(count, ITEMS_PER_MEGABYTE, what)
    }

    #[cfg(any(feature = "formats", feature = "cli"))]
    pub(super) fn check_elements(self, markup: &str, is_html: bool) -> Result<()> {
        let count = |sign: &str| memchr::memmem::find_iter(markup.as_bytes(), sign).count();
        let per_megabyte = if is_html { HTML_ELEMENTS_PER_MEGABYTE } else { ITEMS_PER_MEGABYTE };
        self.check_count(count("<") - count("</"), per_megabyte, Counted::Elements)
    }

    /// Refuses a text whose analysis would take too much memory.
    pub(super) fn check_text(self, text: &str) -> Result<()> {
        // Nothing is counted in a text with fewer bytes than the lowest limit.
        if text.len() as u64 <= DEFAULT_MEGABYTES * ITEMS_PER_MEGABYTE {
            return Ok(());
        }
        self.check_items(
            text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count(),
            Counted::Lines,
        )?;
        let sentences = text.split(|c| TERMINALS.contains(&c) || c == ';' || is_emoji_part(c));
        self.check_items(
            sentences.filter(|sentence| sentence.contains(char::is_alphanumeric)).count(),
            Counted::Sentences,
        )?;
        let word_count = words(text).count();
        self.check_count(word_count, WORDS_PER_MEGABYTE, Counted::Words)?;
        let most_different = self.count_limit(DIFFERENT_WORDS_PER_MEGABYTE);
        let mut seen = FxHashSet::default();
        let different =
            words(text).take_while(|_| word_count > most_different).filter(|word| seen.insert(*word));
        self.check_count(
            different.take(most_different + 1).count(),
            DIFFERENT_WORDS_PER_MEGABYTE,
            Counted::DistinctWords,
        )
    }

    fn count_limit(self, per_megabyte: u64) -> usize {
        ((self.bytes / 1_000_000).max(DEFAULT_MEGABYTES) * per_megabyte) as usize
    }

    fn check_count(self, count: usize, per_megabyte: u64, what: Counted) -> Result<()> {
        let limit = self.count_limit(per_megabyte);
        if count <= limit { Ok(()) } else { Err(Unreadable::TooMany { what, limit }.into()) }
    }

    pub fn too_large(self, what: Measured) -> Error {
        Unreadable::TooLarge { what, megabytes: self.bytes / 1_000_000 }.into()
    }
}
