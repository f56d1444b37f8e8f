//! What a writing system has and lacks.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const TATWEEL: char = '\u{640}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Script {
    Latin,
    Cyrillic,
    Greek,
    Armenian,
    Georgian,
    Arabic,
    Hebrew,
    Devanagari,
    /// Any other script of South Asia.
    Indic,
    Ethiopic,
    Hangul,
    /// Chinese characters, and Japanese kana.
    Han,
    /// Thai or Lao. A space ends a sentence, and a full stop ends only an abbreviation.
    Thai,
    /// Khmer or Burmese.
    Khmer,
    Unknown,
}

impl Script {
    pub fn has_capitals(self) -> bool {
        matches!(self, Self::Latin | Self::Cyrillic | Self::Greek | Self::Armenian | Self::Unknown)
    }

    pub fn has_spaces(self) -> bool {
        !matches!(self, Self::Han | Self::Thai | Self::Khmer)
    }

    /// The direction of writing, as HTML names it.
    #[cfg(feature = "cli")]
    pub fn direction(self) -> &'static str {
        if matches!(self, Self::Arabic | Self::Hebrew) { "rtl" } else { "ltr" }
    }

    /// A folded word without what writers put in or leave out at will, such as vowel points.
    pub(super) fn plain(self, folded: &str) -> Cow<'_, str> {
        let unmarked = || folded.nfd().filter(|&c| !is_combining_mark(c) && c != TATWEEL);
        match self {
            Self::Greek => unmarked().map(|c| if c == 'ς' { 'σ' } else { c }).collect(),
            Self::Hebrew => unmarked().collect(),
            Self::Arabic => unmarked().map(one_of_arabic_twins).collect(),
            Self::Cyrillic if folded.contains(['ё', '\u{301}']) => {
                folded.replace('ё', "е").replace('\u{301}', "").into()
            }
            // A word may be wrapped anywhere.
            _ if !self.has_spaces() && folded.contains(char::is_whitespace) => {
                folded.split_whitespace().collect()
            }
            _ => folded.into(),
        }
    }
}

/// Persian and Arabic keyboards give different letters for the same two shapes.
fn one_of_arabic_twins(letter: char) -> char {
    match letter {
        'ی' => 'ي',
        'ک' => 'ك',
        _ => letter,
    }
}
