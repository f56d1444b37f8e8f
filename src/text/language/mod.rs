//! The languages. Each is one row of the table below, and may have a profile with the words that the rules ask about.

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
mod polish;
mod portuguese;
mod profile;
mod row;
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
pub(crate) use profile::MailPhrases;
use profile::Profile;
use row::Row;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;
pub(crate) use script::Script;
use serde::{Deserialize, Serialize};
use whatlang::Lang;

use super::word::fold;
use crate::{Error, ErrorKind};

macro_rules! languages {
    ($($name:ident => $row:expr,)+) => {
        /// A language that covsum can split and summarise. `docs/languages.md` says what each gets.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = stringify!($name)] $name,)+
        }

        static ROWS: [(Language, &str, Row); COUNT] = [$((Language::$name, stringify!($name), $row)),+];
        const COUNT: usize = [$(Language::$name),+].len();
    };
}

// A new row goes at the end, so that each language keeps its number.
languages! {
    English => Row::new("en", Script::Latin).detected(Lang::Eng).stemmed(Algorithm::English).with(&english::PROFILE),
    French => Row::new("fr", Script::Latin).detected(Lang::Fra).stemmed(Algorithm::French).with(&french::PROFILE),
    German => Row::new("de", Script::Latin).detected(Lang::Deu).stemmed(Algorithm::German).with(&german::PROFILE),
    Afrikaans => Row::new("af", Script::Latin).detected(Lang::Afr),
    Akan => Row::new("ak", Script::Latin).detected(Lang::Aka),
    Albanian => Row::new("sq", Script::Latin),
    Amharic => Row::new("am", Script::Ethiopic).detected(Lang::Amh),
    Arabic => Row::new("ar", Script::Arabic).detected(Lang::Ara).stemmed(Algorithm::Arabic).with(&short_lists::ARABIC),
    Armenian => Row::new("hy", Script::Armenian).detected(Lang::Hye).cut_at(6),
    Azerbaijani => Row::new("az", Script::Latin).detected(Lang::Aze).cut_at(5),
    Basque => Row::new("eu", Script::Latin).cut_at(6),
    Belarusian => Row::new("be", Script::Cyrillic).detected(Lang::Bel).cut_at(5),
    Bengali => Row::new("bn", Script::Indic).detected(Lang::Ben).cut_at(5),
    Bulgarian => Row::new("bg", Script::Cyrillic).detected(Lang::Bul).cut_at(5),
    Burmese => Row::new("my", Script::Khmer).detected(Lang::Mya),
    Catalan => Row::new("ca", Script::Latin).detected(Lang::Cat).cut_at(6),
    Chinese => Row::new("zh", Script::Han).detected(Lang::Cmn).with(&short_lists::CHINESE),
    Croatian => Row::new("hr", Script::Latin).detected(Lang::Hrv).cut_at(5),
    Czech => Row::new("cs", Script::Latin).detected(Lang::Ces).cut_at(5).with(&short_lists::CZECH),
    Danish => Row::new("da", Script::Latin).detected(Lang::Dan).stemmed(Algorithm::Danish),
    Dutch => Row::new("nl", Script::Latin).detected(Lang::Nld).stemmed(Algorithm::Dutch).with(&dutch::PROFILE),
    Esperanto => Row::new("eo", Script::Latin).detected(Lang::Epo),
    Estonian => Row::new("et", Script::Latin).detected(Lang::Est).cut_at(5),
    Finnish => Row::new("fi", Script::Latin).detected(Lang::Fin).stemmed(Algorithm::Finnish),
    Galician => Row::new("gl", Script::Latin).cut_at(6),
    Georgian => Row::new("ka", Script::Georgian).detected(Lang::Kat).cut_at(5),
    Greek => Row::new("el", Script::Greek).detected(Lang::Ell).stemmed(Algorithm::Greek).with(&short_lists::GREEK),
    Gujarati => Row::new("gu", Script::Indic).detected(Lang::Guj),
    Hausa => Row::new("ha", Script::Latin),
    Hebrew => Row::new("he", Script::Hebrew).detected(Lang::Heb),
    Hindi => Row::new("hi", Script::Devanagari).detected(Lang::Hin).with(&short_lists::HINDI),
    Hungarian => Row::new("hu", Script::Latin).detected(Lang::Hun).stemmed(Algorithm::Hungarian),
    Indonesian => Row::new("id", Script::Latin).detected(Lang::Ind),
    Irish => Row::new("ga", Script::Latin),
    Italian => Row::new("it", Script::Latin).detected(Lang::Ita).stemmed(Algorithm::Italian).with(&italian::PROFILE),
    Japanese => Row::new("ja", Script::Han).detected(Lang::Jpn).with(&short_lists::JAPANESE),
    Javanese => Row::new("jv", Script::Latin).detected(Lang::Jav),
    Kannada => Row::new("kn", Script::Indic).detected(Lang::Kan),
    Kazakh => Row::new("kk", Script::Cyrillic).cut_at(5),
    Khmer => Row::new("km", Script::Khmer).detected(Lang::Khm),
    Korean => Row::new("ko", Script::Hangul).detected(Lang::Kor).cut_at(2).with(&short_lists::KOREAN),
    Lao => Row::new("lo", Script::Thai),
    Latin => Row::new("la", Script::Latin).detected(Lang::Lat).cut_at(5),
    Latvian => Row::new("lv", Script::Latin).detected(Lang::Lav).cut_at(5),
    Lithuanian => Row::new("lt", Script::Latin).detected(Lang::Lit).cut_at(5),
    Macedonian => Row::new("mk", Script::Cyrillic).detected(Lang::Mkd).cut_at(5),
    Malay => Row::new("ms", Script::Latin),
    Malayalam => Row::new("ml", Script::Indic).detected(Lang::Mal),
    Marathi => Row::new("mr", Script::Devanagari).detected(Lang::Mar),
    Nepali => Row::new("ne", Script::Devanagari).detected(Lang::Nep),
    Norwegian => Row::new("no", Script::Latin).detected(Lang::Nob).stemmed(Algorithm::Norwegian),
    Odia => Row::new("or", Script::Indic).detected(Lang::Ori),
    Persian => Row::new("fa", Script::Arabic).detected(Lang::Pes),
    Polish => Row::new("pl", Script::Latin).detected(Lang::Pol).cut_at(5).with(&polish::PROFILE),
    Portuguese => Row::new("pt", Script::Latin).detected(Lang::Por).stemmed(Algorithm::Portuguese).with(&portuguese::PROFILE),
    Punjabi => Row::new("pa", Script::Indic).detected(Lang::Pan),
    Romanian => Row::new("ro", Script::Latin).detected(Lang::Ron).stemmed(Algorithm::Romanian),
    Russian => Row::new("ru", Script::Cyrillic).detected(Lang::Rus).stemmed(Algorithm::Russian).with(&russian::PROFILE),
    Serbian => Row::new("sr", Script::Cyrillic).detected(Lang::Srp).cut_at(5),
    Shona => Row::new("sn", Script::Latin).detected(Lang::Sna),
    Sinhala => Row::new("si", Script::Indic).detected(Lang::Sin),
    Slovak => Row::new("sk", Script::Latin).detected(Lang::Slk).cut_at(5),
    Slovenian => Row::new("sl", Script::Latin).detected(Lang::Slv).cut_at(5),
    Somali => Row::new("so", Script::Latin),
    Spanish => Row::new("es", Script::Latin).detected(Lang::Spa).stemmed(Algorithm::Spanish).with(&spanish::PROFILE),
    Swahili => Row::new("sw", Script::Latin),
    Swedish => Row::new("sv", Script::Latin).detected(Lang::Swe).stemmed(Algorithm::Swedish),
    Tagalog => Row::new("tl", Script::Latin).detected(Lang::Tgl),
    Tamil => Row::new("ta", Script::Indic).detected(Lang::Tam).stemmed(Algorithm::Tamil),
    Telugu => Row::new("te", Script::Indic).detected(Lang::Tel),
    Thai => Row::new("th", Script::Thai).detected(Lang::Tha).with(&short_lists::THAI),
    Turkish => Row::new("tr", Script::Latin).detected(Lang::Tur).stemmed(Algorithm::Turkish),
    Turkmen => Row::new("tk", Script::Latin).detected(Lang::Tuk).cut_at(5),
    Ukrainian => Row::new("uk", Script::Cyrillic).detected(Lang::Ukr).cut_at(5).with(&short_lists::UKRAINIAN),
    Urdu => Row::new("ur", Script::Arabic).detected(Lang::Urd),
    Uzbek => Row::new("uz", Script::Latin).detected(Lang::Uzb).cut_at(5),
    Vietnamese => Row::new("vi", Script::Latin).detected(Lang::Vie),
    Welsh => Row::new("cy", Script::Latin).detected(Lang::Cym),
    Yiddish => Row::new("yi", Script::Hebrew).detected(Lang::Yid),
    Zulu => Row::new("zu", Script::Latin).detected(Lang::Zul),
    Other => Row::new("und", Script::Unknown),
}

impl Language {
    /// Those with every word list, on which the rules and weights were tuned. A file's reader, which does not know the
    /// language yet, asks only these, so that a new language changes how no file is read.
    pub(crate) const TUNED: [Self; 3] = [Self::English, Self::French, Self::German];
    pub(crate) const COUNT: usize = COUNT;

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        ROWS.iter().map(|&(language, ..)| language)
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize].2
    }

    fn profile(self) -> &'static Profile {
        self.row().profile
    }

    /// The two-letter ISO 639-1 code, or `und` for [`Language::Other`].
    pub fn code(self) -> &'static str {
        self.row().code
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Other { "an unknown language" } else { ROWS[self as usize].1 }
    }

    pub(crate) fn script(self) -> Script {
        self.row().script
    }

    /// What a folded word shares with its inflections, as far as that can be told.
    pub(crate) fn stem(self, folded: &str) -> Cow<'_, str> {
        let (plain, row) = (self.script().plain(folded), self.row());
        let stem = match (row.snowball, row.stem_letters) {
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
        self.row().snowball.is_some()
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

    pub(super) fn detected_as(self) -> Option<Lang> {
        self.row().detected_as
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

    pub(crate) fn amount_questions(self) -> &'static [(&'static str, &'static str)] {
        self.profile().amount_questions
    }

    pub(crate) fn mail_phrases(self) -> &'static MailPhrases {
        &self.profile().mail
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
            let long_code = language.detected_as().map(|own| own.code());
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
