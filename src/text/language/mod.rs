//! The languages. Each has one entry in the table below, and may have a profile with the words that the rules ask
//! about.

mod class;
mod codes;
mod cues;
mod dutch;
mod english;
mod french;
mod german;
mod italian;
#[rustfmt::skip]
mod particulars;
mod info;
mod polish;
mod portuguese;
mod profile;
mod russian;
mod script;
mod short_lists;
mod spanish;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

pub(crate) use class::{Class, Classes};
pub(crate) use cues::{Cue, Cues, Labels, Plain};
use info::LanguageInfo;
pub(crate) use profile::MailPhrases;
use profile::Profile;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;
pub(crate) use script::Script;
use serde::{Deserialize, Serialize};
use whatlang::Lang;

use super::word::fold;
use crate::{Error, ErrorKind};

macro_rules! languages {
    ($($name:ident => $info:expr,)+) => {
        /// A language that covsum can split and summarise. `docs/languages.md` says what each gets.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = stringify!($name)] $name,)+
        }

        static LANGUAGES: [(Language, &str, LanguageInfo); COUNT] = [$((Language::$name, stringify!($name), $info)),+];
        const COUNT: usize = [$(Language::$name),+].len();
    };
}

// A new entry goes at the end, so that each language keeps its number.
languages! {
    English => LanguageInfo::new("en", Script::Latin).detected(Lang::Eng).stemmed(Algorithm::English).with(&english::PROFILE),
    French => LanguageInfo::new("fr", Script::Latin).detected(Lang::Fra).stemmed(Algorithm::French).with(&french::PROFILE),
    German => LanguageInfo::new("de", Script::Latin).detected(Lang::Deu).stemmed(Algorithm::German).with(&german::PROFILE),
    Afrikaans => LanguageInfo::new("af", Script::Latin).detected(Lang::Afr),
    Akan => LanguageInfo::new("ak", Script::Latin).detected(Lang::Aka),
    Albanian => LanguageInfo::new("sq", Script::Latin),
    Amharic => LanguageInfo::new("am", Script::Ethiopic).detected(Lang::Amh),
    Arabic => LanguageInfo::new("ar", Script::Arabic).detected(Lang::Ara).stemmed(Algorithm::Arabic).with(&short_lists::ARABIC),
    Armenian => LanguageInfo::new("hy", Script::Armenian).detected(Lang::Hye).cut_at(6),
    Azerbaijani => LanguageInfo::new("az", Script::Latin).detected(Lang::Aze).cut_at(5),
    Basque => LanguageInfo::new("eu", Script::Latin).cut_at(6),
    Belarusian => LanguageInfo::new("be", Script::Cyrillic).detected(Lang::Bel).cut_at(5),
    Bengali => LanguageInfo::new("bn", Script::Indic).detected(Lang::Ben).cut_at(5),
    Bulgarian => LanguageInfo::new("bg", Script::Cyrillic).detected(Lang::Bul).cut_at(5),
    Burmese => LanguageInfo::new("my", Script::Khmer).detected(Lang::Mya),
    Catalan => LanguageInfo::new("ca", Script::Latin).detected(Lang::Cat).cut_at(6),
    Chinese => LanguageInfo::new("zh", Script::Han).detected(Lang::Cmn).with(&short_lists::CHINESE),
    Croatian => LanguageInfo::new("hr", Script::Latin).detected(Lang::Hrv).cut_at(5),
    Czech => LanguageInfo::new("cs", Script::Latin).detected(Lang::Ces).cut_at(5).with(&short_lists::CZECH),
    Danish => LanguageInfo::new("da", Script::Latin).detected(Lang::Dan).stemmed(Algorithm::Danish),
    Dutch => LanguageInfo::new("nl", Script::Latin).detected(Lang::Nld).stemmed(Algorithm::Dutch).with(&dutch::PROFILE),
    Esperanto => LanguageInfo::new("eo", Script::Latin).detected(Lang::Epo),
    Estonian => LanguageInfo::new("et", Script::Latin).detected(Lang::Est).cut_at(5),
    Finnish => LanguageInfo::new("fi", Script::Latin).detected(Lang::Fin).stemmed(Algorithm::Finnish),
    Galician => LanguageInfo::new("gl", Script::Latin).cut_at(6),
    Georgian => LanguageInfo::new("ka", Script::Georgian).detected(Lang::Kat).cut_at(5),
    Greek => LanguageInfo::new("el", Script::Greek).detected(Lang::Ell).stemmed(Algorithm::Greek).with(&short_lists::GREEK),
    Gujarati => LanguageInfo::new("gu", Script::Indic).detected(Lang::Guj),
    Hausa => LanguageInfo::new("ha", Script::Latin),
    Hebrew => LanguageInfo::new("he", Script::Hebrew).detected(Lang::Heb),
    Hindi => LanguageInfo::new("hi", Script::Devanagari).detected(Lang::Hin).with(&short_lists::HINDI),
    Hungarian => LanguageInfo::new("hu", Script::Latin).detected(Lang::Hun).stemmed(Algorithm::Hungarian),
    Indonesian => LanguageInfo::new("id", Script::Latin).detected(Lang::Ind),
    Irish => LanguageInfo::new("ga", Script::Latin),
    Italian => LanguageInfo::new("it", Script::Latin).detected(Lang::Ita).stemmed(Algorithm::Italian).with(&italian::PROFILE),
    Japanese => LanguageInfo::new("ja", Script::Han).detected(Lang::Jpn).with(&short_lists::JAPANESE),
    Javanese => LanguageInfo::new("jv", Script::Latin).detected(Lang::Jav),
    Kannada => LanguageInfo::new("kn", Script::Indic).detected(Lang::Kan),
    Kazakh => LanguageInfo::new("kk", Script::Cyrillic).cut_at(5),
    Khmer => LanguageInfo::new("km", Script::Khmer).detected(Lang::Khm),
    Korean => LanguageInfo::new("ko", Script::Hangul).detected(Lang::Kor).cut_at(2).with(&short_lists::KOREAN),
    Lao => LanguageInfo::new("lo", Script::Thai),
    Latin => LanguageInfo::new("la", Script::Latin).detected(Lang::Lat).cut_at(5),
    Latvian => LanguageInfo::new("lv", Script::Latin).detected(Lang::Lav).cut_at(5),
    Lithuanian => LanguageInfo::new("lt", Script::Latin).detected(Lang::Lit).cut_at(5),
    Macedonian => LanguageInfo::new("mk", Script::Cyrillic).detected(Lang::Mkd).cut_at(5),
    Malay => LanguageInfo::new("ms", Script::Latin),
    Malayalam => LanguageInfo::new("ml", Script::Indic).detected(Lang::Mal),
    Marathi => LanguageInfo::new("mr", Script::Devanagari).detected(Lang::Mar),
    Nepali => LanguageInfo::new("ne", Script::Devanagari).detected(Lang::Nep),
    Norwegian => LanguageInfo::new("no", Script::Latin).detected(Lang::Nob).stemmed(Algorithm::Norwegian),
    Odia => LanguageInfo::new("or", Script::Indic).detected(Lang::Ori),
    Persian => LanguageInfo::new("fa", Script::Arabic).detected(Lang::Pes),
    Polish => LanguageInfo::new("pl", Script::Latin).detected(Lang::Pol).cut_at(5).with(&polish::PROFILE),
    Portuguese => LanguageInfo::new("pt", Script::Latin).detected(Lang::Por).stemmed(Algorithm::Portuguese).with(&portuguese::PROFILE),
    Punjabi => LanguageInfo::new("pa", Script::Indic).detected(Lang::Pan),
    Romanian => LanguageInfo::new("ro", Script::Latin).detected(Lang::Ron).stemmed(Algorithm::Romanian),
    Russian => LanguageInfo::new("ru", Script::Cyrillic).detected(Lang::Rus).stemmed(Algorithm::Russian).with(&russian::PROFILE),
    Serbian => LanguageInfo::new("sr", Script::Cyrillic).detected(Lang::Srp).cut_at(5),
    Shona => LanguageInfo::new("sn", Script::Latin).detected(Lang::Sna),
    Sinhala => LanguageInfo::new("si", Script::Indic).detected(Lang::Sin),
    Slovak => LanguageInfo::new("sk", Script::Latin).detected(Lang::Slk).cut_at(5),
    Slovenian => LanguageInfo::new("sl", Script::Latin).detected(Lang::Slv).cut_at(5),
    Somali => LanguageInfo::new("so", Script::Latin),
    Spanish => LanguageInfo::new("es", Script::Latin).detected(Lang::Spa).stemmed(Algorithm::Spanish).with(&spanish::PROFILE),
    Swahili => LanguageInfo::new("sw", Script::Latin),
    Swedish => LanguageInfo::new("sv", Script::Latin).detected(Lang::Swe).stemmed(Algorithm::Swedish),
    Tagalog => LanguageInfo::new("tl", Script::Latin).detected(Lang::Tgl),
    Tamil => LanguageInfo::new("ta", Script::Indic).detected(Lang::Tam).stemmed(Algorithm::Tamil),
    Telugu => LanguageInfo::new("te", Script::Indic).detected(Lang::Tel),
    Thai => LanguageInfo::new("th", Script::Thai).detected(Lang::Tha).with(&short_lists::THAI),
    Turkish => LanguageInfo::new("tr", Script::Latin).detected(Lang::Tur).stemmed(Algorithm::Turkish),
    Turkmen => LanguageInfo::new("tk", Script::Latin).detected(Lang::Tuk).cut_at(5),
    Ukrainian => LanguageInfo::new("uk", Script::Cyrillic).detected(Lang::Ukr).cut_at(5).with(&short_lists::UKRAINIAN),
    Urdu => LanguageInfo::new("ur", Script::Arabic).detected(Lang::Urd),
    Uzbek => LanguageInfo::new("uz", Script::Latin).detected(Lang::Uzb).cut_at(5),
    Vietnamese => LanguageInfo::new("vi", Script::Latin).detected(Lang::Vie),
    Welsh => LanguageInfo::new("cy", Script::Latin).detected(Lang::Cym),
    Yiddish => LanguageInfo::new("yi", Script::Hebrew).detected(Lang::Yid),
    Zulu => LanguageInfo::new("zu", Script::Latin).detected(Lang::Zul),
    Other => LanguageInfo::new("und", Script::Unknown),
}

impl Language {
    /// The languages that have every word list, and on which the rules and weights were tuned. A file's reader does not
    /// know the language yet and asks only these, so adding a language never changes how a file is read.
    pub(crate) const TUNED: [Self; 3] = [Self::English, Self::French, Self::German];
    pub(crate) const COUNT: usize = COUNT;

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        LANGUAGES.iter().map(|&(language, ..)| language)
    }

    fn info(self) -> &'static LanguageInfo {
        &LANGUAGES[self as usize].2
    }

    fn profile(self) -> &'static Profile {
        self.info().profile
    }

    /// The two-letter ISO 639-1 code, or `und` for [`Language::Other`].
    pub fn code(self) -> &'static str {
        self.info().code
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Other { "an unknown language" } else { LANGUAGES[self as usize].1 }
    }

    pub(crate) fn script(self) -> Script {
        self.info().script
    }

    /// What a folded word shares with its inflections, as far as that can be told.
    pub(crate) fn stem(self, folded: &str) -> Cow<'_, str> {
        let (plain, info) = (self.script().plain(folded), self.info());
        let stem = match (info.snowball, info.stem_letters) {
            (Some(algorithm), _) => Stemmer::create(algorithm).stem(&plain).into_owned(),
            (None, Some(letters)) if !plain.starts_with(char::is_numeric) => {
                plain.chars().take(letters).collect()
            }
            _ => return plain,
        };
        // The Greek stemmer leaves nothing of some words.
        if stem.is_empty() { plain } else { stem.into() }
    }

    pub(crate) fn has_stemmer(self) -> bool {
        self.info().snowball.is_some()
    }

    pub(crate) fn has_stop_list(self) -> bool {
        stop_words::lookup(self.code()).is_some()
    }

    /// Whether its profile lists this class.
    pub(crate) fn lists(self, class: Class) -> bool {
        self.profile().words.iter().any(|&(listed, _)| listed == class)
    }

    /// The classes of a folded word.
    pub(crate) fn classes(self, folded: &str) -> Classes {
        type Index = FxHashMap<Cow<'static, str>, Classes>;
        static INDEXES: [OnceLock<Index>; COUNT] = [const { OnceLock::new() }; COUNT];
        let script = self.script();
        let index = INDEXES[self as usize].get_or_init(|| {
            let stop_words = stop_words::lookup(self.code()).unwrap_or_default();
            let particulars = particulars::WORDS.iter().filter(|(code, ..)| *code == self.code());
            let listed = (self.profile().words.iter().copied())
                .chain(particulars.map(|&(_, class, words)| (class, words)))
                .flat_map(|(class, words)| words.split_ascii_whitespace().map(move |word| (class, word)));
            let mut index = Index::default();
            for (class, word) in stop_words.iter().map(|&word| (Class::Stop, word)).chain(listed) {
                let key =
                    if word.is_ascii() { word.into() } else { script.plain(&fold(word)).into_owned().into() };
                let classes = index.entry(key).or_default();
                *classes = classes.with(class);
            }
            index
        });
        let classes = index.get(&*script.plain(folded)).copied().unwrap_or_default();
        if is_japanese_ending(folded) && self == Self::Japanese { classes.with(Class::Stop) } else { classes }
    }

    /// Whether a word, as written, is of this class.
    pub(crate) fn is(self, class: Class, word: &str) -> bool {
        self.classes(&fold(word)).has(class)
    }

    /// Whether a word is of this class in any of the [tuned](Self::TUNED) languages, for text whose own is not yet known.
    pub(crate) fn any_has(class: Class, word: &str) -> bool {
        Self::TUNED.iter().any(|language| language.is(class, word))
    }

    pub(super) fn detected_as(self) -> Option<Lang> {
        self.info().detected_as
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

    /// The labels that a summary prints in this language, or the English ones if it has none.
    pub(crate) fn labels(self) -> &'static Labels {
        self.cues().unwrap_or(&cues::ENGLISH).labels
    }

    pub(crate) fn amount_questions(self) -> &'static [(&'static str, &'static str)] {
        self.profile().amount_questions
    }

    pub(crate) fn mail_phrases(self) -> Option<&'static MailPhrases> {
        self.profile().mail.as_ref()
    }

    /// Whether these letters, in lower case and run together, are what goes around a page's number.
    pub(crate) fn is_page_label(self, letters: &str) -> bool {
        self.profile().page_labels.iter().any(|label| label.replace(' ', "") == letters)
    }
}

/// The dictionary leaves a verb's endings as loose pieces of hiragana, which no list could hold.
fn is_japanese_ending(word: &str) -> bool {
    word.chars().nth(2).is_none() && word.chars().all(|c| ('ぁ'..='ゖ').contains(&c))
}

/// Reads a code (`fr`), a locale (`fr-CA`, `fr_FR`) or an English name (`French`). The code of any other language
/// gives [`Language::Other`].
impl FromStr for Language {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let primary = label.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let primary = codes::usual(&primary);
        let is_named = |language: &Self| {
            let long_code = language.detected_as().map(|lang| lang.code());
            [language.code(), language.name()]
                .into_iter()
                .chain(long_code)
                .any(|name| primary.eq_ignore_ascii_case(name))
        };
        let language = Self::all().find(is_named).or(codes::is_code(primary).then_some(Self::Other));
        language.ok_or_else(|| {
            let message =
                format!("{label:?} names no language; give a code such as en, fr, de, es, ja or zh");
            Error::new(ErrorKind::UnsupportedLanguage, message)
        })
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
