//! The languages. Each keeps all that is particular to it in one file.

mod class;
mod cues;
mod english;
mod french;
mod german;
mod profile;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub(crate) use class::{Class, Classes};
pub(crate) use cues::{Cue, Cues, Labels, Plain};
pub(crate) use profile::MailPhrases;
use profile::Profile;
use rust_stemmers::Stemmer;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// A language that covsum can split, stem and summarise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `fr`
    French,
    /// `de`
    German,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::French, Self::German];

    fn profile(self) -> &'static Profile {
        match self {
            Self::English => &english::PROFILE,
            Self::French => &french::PROFILE,
            Self::German => &german::PROFILE,
        }
    }

    /// The two-letter ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.profile().code
    }

    /// The Snowball stem of a folded word.
    pub(crate) fn stem(self, folded: &str) -> Cow<'_, str> {
        Stemmer::create(self.profile().stemmer).stem(folded)
    }

    /// The classes of a folded word.
    pub(crate) fn classes(self, folded: &str) -> Classes {
        let profile = self.profile();
        let index = profile.index.get_or_init(|| {
            let stop_words = stop_words::get(profile.code).iter().map(|&word| (Class::Stop, word));
            let listed = (profile.words.iter())
                .flat_map(|&(class, words)| words.split_ascii_whitespace().map(move |word| (class, word)));
            let mut index = FxHashMap::<_, Classes>::default();
            for (class, word) in stop_words.chain(listed) {
                let classes = index.entry(word).or_default();
                *classes = classes.with(class);
            }
            index
        });
        index.get(folded).copied().unwrap_or_default()
    }

    /// Whether a word, as written, is of this class.
    pub(crate) fn is(self, class: Class, word: &str) -> bool {
        self.classes(&super::fold(word)).has(class)
    }

    pub(super) fn detected_as(self) -> whatlang::Lang {
        self.profile().detected_as
    }

    pub(super) fn has_dotted_ordinals(self) -> bool {
        self.profile().dotted_ordinals
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self.profile().capitalised_nouns
    }

    pub(crate) fn is_dummy_pronoun(self, word: &str) -> bool {
        word.eq_ignore_ascii_case(self.profile().dummy_pronoun)
    }

    /// The phrases that tie a sentence to nothing before it, each with whether it opens a clause of its own.
    pub(crate) fn neutral_openings(self) -> impl Iterator<Item = (&'static str, bool)> {
        let Profile { neutral_openings, clause_openings, .. } = self.profile();
        neutral_openings
            .iter()
            .map(|&phrase| (phrase, false))
            .chain(clause_openings.iter().map(|&phrase| (phrase, true)))
    }

    /// The word without an ending such as `'s`, with either apostrophe.
    pub(super) fn without_clitic(self, word: &str) -> &str {
        let strip =
            |clitic: &&str| word.strip_suffix(clitic.trim_start_matches('\''))?.strip_suffix(['\'', '’']);
        self.profile().clitics.iter().find_map(strip).unwrap_or(word)
    }

    pub(crate) fn cues(self) -> Option<&'static Cues> {
        self.profile().cues
    }

    /// In English, for a language without its own.
    pub(crate) fn labels(self) -> &'static Labels {
        self.cues().unwrap_or(&cues::english::CUES).labels
    }

    pub(crate) fn mail_phrases(self) -> &'static MailPhrases {
        &self.profile().mail
    }

    /// Whether these letters, in lower case and run together, are what goes around a page's number.
    pub(crate) fn is_page_label(self, letters: &str) -> bool {
        self.profile().page_labels.iter().any(|label| label.replace(' ', "") == letters)
    }

    pub(super) fn unsupported(name: impl fmt::Display, advice: &str) -> Error {
        let codes = Self::ALL.map(Self::code).join(", ");
        Error::new(
            ErrorKind::UnsupportedLanguage,
            format!("{name} is not a supported language ({codes}){advice}"),
        )
    }
}

/// Reads a code (`fr`), a locale (`fr-CA`, `fr_FR`) or an English name (`French`).
impl FromStr for Language {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let primary = label.trim().split(['-', '_']).next().unwrap_or_default();
        let is_named = |language: &Self| {
            let profile = language.profile();
            [profile.code, profile.name, profile.detected_as.code()]
                .iter()
                .any(|name| primary.eq_ignore_ascii_case(name))
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| Self::unsupported(format_args!("{label:?}"), ""))
    }
}

impl TryFrom<String> for Language {
    type Error = Error;

    fn try_from(label: String) -> Result<Self, Error> {
        label.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
