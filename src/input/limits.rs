//! The stated limits on what is read.

use std::io::Read;

use rustc_hash::FxHashSet;

use crate::error::{Counted, Damage, Measured, Unreadable};
use crate::text::{TERMINALS, is_emoji_part, words};
use crate::{Error, Result};

const MEGABYTES: u64 = 100;
/// Token positions are 32 bits wide.
const MOST_MEGABYTES: u64 = 4000;
const NESTING: usize = 256;
/// Memory goes by how many things a file holds as well as by its size. These many come with each megabyte of the
/// limit, and a lower limit than the default does not lower them.
const PIECES_A_MEGABYTE: u64 = 30_000;
const WORDS_A_MEGABYTE: u64 = 200_000;
const DIFFERENT_WORDS_A_MEGABYTE: u64 = 40_000;
/// A web page is held several times over while its article is found.
#[cfg(any(feature = "formats", feature = "cli"))]
const HTML_ELEMENTS_A_MEGABYTE: u64 = 10_000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// Of a file, packed or unpacked, and of a line of a corpus.
    pub bytes: u64,
    /// Of elements inside each other.
    pub nesting: usize,
}

impl Limits {
    pub(super) fn new(megabytes: Option<u64>, nesting: Option<usize>) -> Self {
        let megabytes = megabytes.unwrap_or(MEGABYTES).min(MOST_MEGABYTES);
        Self { bytes: megabytes * 1_000_000, nesting: nesting.unwrap_or(NESTING) }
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

    /// `count` is that of the lines, sentences or elements that `what` names.
    pub(super) fn check_pieces(self, count: usize, what: Counted) -> Result<()> {
        self.check_count(count, PIECES_A_MEGABYTE, what)
    }

    #[cfg(any(feature = "formats", feature = "cli"))]
    pub(super) fn check_elements(self, markup: &str, is_html: bool) -> Result<()> {
        let count = |sign: &str| memchr::memmem::find_iter(markup.as_bytes(), sign).count();
        let per_megabyte = if is_html { HTML_ELEMENTS_A_MEGABYTE } else { PIECES_A_MEGABYTE };
        self.check_count(count("<") - count("</"), per_megabyte, Counted::Elements)
    }

    /// Refuses a text whose analysis would take too much memory.
    pub(super) fn check_text(self, text: &str) -> Result<()> {
        // Nothing is counted in a text with fewer bytes than the lowest limit.
        if text.len() as u64 <= MEGABYTES * PIECES_A_MEGABYTE {
            return Ok(());
        }
        self.check_pieces(
            text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count(),
            Counted::Lines,
        )?;
        let sentences = text.split(|c| TERMINALS.contains(&c) || c == ';' || is_emoji_part(c));
        self.check_pieces(
            sentences.filter(|sentence| sentence.contains(char::is_alphanumeric)).count(),
            Counted::Sentences,
        )?;
        let all = words(text).count();
        self.check_count(all, WORDS_A_MEGABYTE, Counted::Words)?;
        let most_different = self.count_limit(DIFFERENT_WORDS_A_MEGABYTE);
        let mut seen = FxHashSet::default();
        let different = words(text).take_while(|_| all > most_different).filter(|word| seen.insert(*word));
        self.check_count(
            different.take(most_different + 1).count(),
            DIFFERENT_WORDS_A_MEGABYTE,
            Counted::DistinctWords,
        )
    }

    fn count_limit(self, per_megabyte: u64) -> usize {
        ((self.bytes / 1_000_000).max(MEGABYTES) * per_megabyte) as usize
    }

    fn check_count(self, count: usize, per_megabyte: u64, what: Counted) -> Result<()> {
        let limit = self.count_limit(per_megabyte);
        if count <= limit { Ok(()) } else { Err(Unreadable::TooMany { what, limit }.into()) }
    }

    pub fn too_large(self, what: Measured) -> Error {
        Unreadable::TooLarge { what, megabytes: self.bytes / 1_000_000 }.into()
    }

    pub(super) fn too_deep(self) -> Error {
        Unreadable::TooDeep { limit: self.nesting }.into()
    }
}
