//! The warning for accented text in English mode.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::cli::terminal;
use crate::rouge::Options;

/// Watches for text that the script's ASCII tokens would break up.
#[derive(Default)]
pub(super) struct Accents {
    letters: AtomicUsize,
    bytes: AtomicUsize,
}

impl Accents {
    pub fn see(&self, text: &[u8]) {
        // Only a start is read: the share shows soon enough.
        if self.bytes.load(Ordering::Relaxed) < 1 << 20 {
            let text = String::from_utf8_lossy(text);
            let is_accented = |c: &char| {
                !c.is_ascii() && (c.is_alphabetic() || unicode_normalization::char::is_combining_mark(*c))
            };
            self.letters.fetch_add(text.chars().filter(is_accented).count(), Ordering::Relaxed);
            self.bytes.fetch_add(text.len(), Ordering::Relaxed);
        }
    }

    pub fn warn(self, options: &Options) {
        if !options.has_unicode_tokens() && 150 * self.letters.into_inner() > self.bytes.into_inner() {
            terminal::note(
                "the text has many accented letters, and English mode splits words at them; add --language fr or de, or --unicode",
            );
        }
    }
}
