//! The least that covsum needs to know of a language.

use rust_stemmers::Algorithm;
use whatlang::Lang;

use super::Script;
use super::profile::Profile;

/// A language's code, script and stemmer. Its stop list is the one that the `stop-words` crate has for its code, if
/// any.
#[derive(Clone, Copy)]
pub(super) struct LanguageInfo {
    pub code: &'static str,
    pub script: Script,
    /// Its name in the trigram detector. A language without one can be detected only by its stop words.
    pub detected_as: Option<Lang>,
    pub snowball: Option<Algorithm>,
    /// For a language without a stemmer, how many of a word's first letters stand for its stem.
    pub stem_letters: Option<usize>,
    pub profile: &'static Profile,
}

impl LanguageInfo {
    pub const fn new(code: &'static str, script: Script) -> Self {
        Self { code, script, detected_as: None, snowball: None, stem_letters: None, profile: &Profile::EMPTY }
    }

    pub const fn detected(self, as_language: Lang) -> Self {
        Self { detected_as: Some(as_language), ..self }
    }

    pub const fn stemmed(self, algorithm: Algorithm) -> Self {
        Self { snowball: Some(algorithm), ..self }
    }

    pub const fn cut_at(self, letters: usize) -> Self {
        Self { stem_letters: Some(letters), ..self }
    }

    pub const fn with(self, profile: &'static Profile) -> Self {
        Self { profile, ..self }
    }
}
