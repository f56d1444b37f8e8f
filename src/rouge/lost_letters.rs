//! The warning for text that English mode misreads, since its tokens are runs of ASCII letters and digits.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::char::is_combining_mark;

use super::Options;
use super::options::Tokens;
use crate::Language;
use crate::text::{detect, matching_offsets};

/// English text has fewer than one accented letter in this many bytes.
const BYTES_PER_ACCENT: usize = 150;
/// This many bytes of the misread texts are kept, to detect their language.
const SAMPLE_BYTES: usize = 2000;

/// Watches the texts of a run, from any thread.
#[derive(Default)]
pub(crate) struct LostLetters {
    bytes: AtomicUsize,
    letters: AtomicUsize,
    /// The texts that lose most of their letters.
    texts: AtomicUsize,
    sample: Mutex<String>,
}

impl LostLetters {
    pub fn see(&self, text: &[u8]) {
        self.bytes.fetch_add(text.len(), Ordering::Relaxed);
        if text.is_ascii() {
            return;
        }
        let text = str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Into::into);
        let others =
            matching_offsets(text.as_bytes(), |byte| byte >= 0xc0).filter_map(|at| text[at..].chars().next());
        let lost = others.filter(|&c| c.is_alphabetic() || is_combining_mark(c)).count();
        self.letters.fetch_add(lost, Ordering::Relaxed);
        if lost > 0 && text.bytes().filter(u8::is_ascii_alphabetic).nth(lost - 1).is_none() {
            self.texts.fetch_add(1, Ordering::Relaxed);
            let mut sample = self.sample.lock().unwrap_or_else(PoisonError::into_inner);
            let room = SAMPLE_BYTES.saturating_sub(sample.len());
            sample.extend([&text[..text.floor_char_boundary(room)], if room > 0 { " " } else { "" }]);
        }
    }

    pub fn warning(self, options: &Options) -> Option<String> {
        if options.tokens() != Tokens::Ascii {
            return None;
        }
        let texts = match self.texts.into_inner() {
            0 => {
                let is_accented = BYTES_PER_ACCENT * self.letters.into_inner() > self.bytes.into_inner();
                let warning = "the text has many accented letters, and English mode splits words at them; add --language with its code, such as --language fr, or --unicode";
                return is_accented.then(|| warning.to_owned());
            }
            1 => "1 text".to_owned(),
            count => format!("{count} texts"),
        };
        let language = detect(&[&self.sample.into_inner().unwrap_or_else(PoisonError::into_inner)]).language;
        let language = if language == Language::English { Language::Other } else { language };
        Some(format!(
            "English mode drops most of the letters of {texts}, since it keeps only a to z and digits, so the scores are wrong; add --language {language}"
        ))
    }
}
