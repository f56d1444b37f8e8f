//! The languages. Each keeps all that is particular to it in one file.

mod english;
mod french;
mod german;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use rust_stemmers::{Algorithm, Stemmer};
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

/// What a word does, as far as the rules for boundaries and readability care.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    /// On NLTK's stop list.
    Stop,
    /// An abbreviation that never ends a sentence: `Mr.`, `cf.`
    Prefix,
    /// A plain word that is an abbreviation before a number: `no.`, `art.`
    BeforeNumber,
    /// An abbreviation that may also end a sentence: `Inc.`, `janv.`
    Abbreviation,
    /// With a capital, this word opens a sentence and is no name.
    Opener,
    /// A line that ends on this word must go on.
    Linking,
    /// Opens a clause of a ruling that is written as one sentence.
    Recital,
    /// A verb that reports speech.
    Speech,
    /// A pronoun of the first or second person.
    Personal,
    /// A pronoun of the third person, which needs someone named before it.
    Pronoun,
    /// At the start of a sentence, this word points back at the one before.
    Anaphor,
    /// Near the start of a sentence, this word adds to the one before: `also`.
    Additive,
    /// After `it`, `il` or `es`, this word shows that the pronoun stands for nothing.
    Impersonal,
    /// After `this` or `ce`, this word shows that nothing earlier is meant: `this week`.
    Deictic,
    /// Marks a conclusion or a ruling.
    Conclusion,
    /// Typical of cookie, copyright and subscription notices.
    Notice,
    /// Common in those, but also in ordinary prose.
    NoticeHint,
    /// Opens a caption, a credit or a pointer to another article.
    Label,
    /// Opens a byline.
    Byline,
    /// Heads an annex.
    Annex,
    /// Heads a list of works.
    Bibliography,
}

/// A set of [`Class`]es.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Classes(u32);

impl Classes {
    pub fn has(self, class: Class) -> bool {
        self.0 >> class as u32 & 1 == 1
    }

    pub fn with(self, class: Class) -> Self {
        Self(self.0 | 1 << class as u32)
    }
}

struct Profile {
    code: &'static str,
    name: &'static str,
    stemmer: Algorithm,
    detected_as: whatlang::Lang,
    /// Ordinals are written with a full stop: `am 3. Oktober`.
    dotted_ordinals: bool,
    /// Every noun has a capital, so a capital says little about names.
    capitalised_nouns: bool,
    /// The pronoun that may stand for nothing, as in `it rains`.
    dummy_pronoun: &'static str,
    /// The folded words of each class, separated by white space.
    words: &'static [(Class, &'static str)],
    index: OnceLock<FxHashMap<&'static str, Classes>>,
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
