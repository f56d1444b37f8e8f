//! Which language a text is in.

use super::{Language, Source};
use crate::{Error, Result};

/// The bytes that settle nearly every text, and those read where they do not.
const SAMPLE_SIZES: [usize; 2] = [600, 20_000];
const SAMPLE_PLACES: usize = 6;

/// How a topic's language is found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LanguageChoice {
    Named(Language),
    /// Whatever a corpus says.
    Detected,
    /// As its corpus labels it, or else detected.
    Labelled,
}

impl LanguageChoice {
    /// From the value of `--language`.
    pub fn from_flag(flag: Option<&str>) -> Result<Self> {
        match flag {
            None => Ok(Self::Labelled),
            Some(name) if name.eq_ignore_ascii_case("auto") => Ok(Self::Detected),
            Some(name) => name
                .parse()
                .map(Self::Named)
                .map_err(|error: Error| Error::setting(format!("--language: {error}"))),
        }
    }

    pub fn language_of<'t>(
        self,
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
        label: Option<&str>,
    ) -> Result<Language> {
        match (self, label.filter(|label| !["", "auto"].contains(label))) {
            (Self::Named(language), _) => Ok(language),
            (Self::Labelled, Some(label)) => label.parse(),
            _ => detect(&documents.into_iter().map(|document| document.into().text).collect::<Vec<_>>()),
        }
    }
}

/// The best supported language. Only text that is surely in another one is refused.
pub(crate) fn detect(texts: &[&str]) -> Result<Language> {
    let supported = |lang| Language::ALL.into_iter().find(|language| language.detected_as() == lang);
    let mut sampled = String::new();
    let mut confident = None;
    for size in SAMPLE_SIZES {
        sampled = sample(texts, size);
        confident = whatlang::detect(&sampled).filter(whatlang::Info::is_reliable).map(|info| info.lang());
        if let Some(language) = confident.and_then(supported) {
            return Ok(language);
        }
    }
    if let Some(other) = confident {
        let name = format!("the text looks like {}, which", other.eng_name());
        return Err(Language::unsupported(name, "; --language forces one"));
    }
    let among_supported =
        whatlang::Detector::with_allowlist(Language::ALL.map(Language::detected_as).to_vec());
    Ok(among_supported.detect_lang(&sampled).and_then(supported).unwrap_or(Language::English))
}

/// About `size` bytes from evenly spread places, so that an opening in another language does not decide.
fn sample(texts: &[&str], size: usize) -> String {
    use unicode_normalization::UnicodeNormalization;

    let total: usize = texts.iter().map(|text| text.len()).sum();
    let (piece, stride) = (size / SAMPLE_PLACES, total.max(size) / SAMPLE_PLACES);
    let mut sampled = String::with_capacity(size);
    let mut from = 0;
    for text in texts {
        if total <= size {
            sampled.extend(text.nfc().chain([' ']));
            continue;
        }
        while from < text.len() {
            let span = text.floor_char_boundary(from)..text.floor_char_boundary(from + piece);
            sampled.extend(text[span].nfc().chain([' ']));
            from += stride;
        }
        from -= text.len();
    }
    sampled
}
