//! The languages that covsum words its pages in. The fixed texts are in `en.toml` and `fr.toml`.
//! Errors, notes and warnings are worded by a `match` on their values, so the compiler asks for the French of a new one.
//! French texts have a no-break space before a colon or a semicolon, and inside quotation marks.

mod citation;
mod errors;
mod notes;
mod warnings;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

pub(super) use citation::citation;
pub(crate) use errors::{error_text, unmet_text};
pub(crate) use notes::note_text;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Locale {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

type Texts = BTreeMap<String, String>;

impl Locale {
    /// The locale for a language tag, or for the first in a list of them. Any language but French gets English.
    pub fn of(tags: &str) -> Self {
        if tags.starts_with("fr") { Self::French } else { Self::English }
    }

    /// The locale of a brief or a saved page, which follows the summary's language as their headings do.
    pub fn of_summary(summary: &crate::Summary) -> Self {
        Self::of(&summary.language.to_string())
    }

    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    fn texts(self) -> &'static Texts {
        static TEXTS: LazyLock<[Texts; 2]> = LazyLock::new(|| {
            [include_str!("en.toml"), include_str!("fr.toml")]
                .map(|file| toml::from_str(file).expect("the texts are valid"))
        });
        self.pick(&TEXTS[0], &TEXTS[1])
    }

    /// The fixed text with this key, or the key itself if there is none.
    pub fn text(self, key: &str) -> &str {
        self.texts().get(key).map_or(key, String::as_str)
    }

    /// The fixed text with this key, with the values in place of its `{}`s.
    pub fn fill(self, key: &str, values: &[&dyn Display]) -> String {
        let values = [String::new()].into_iter().chain(values.iter().map(ToString::to_string));
        values.zip(self.text(key).split("{}")).map(|(value, text)| value + text).collect()
    }

    pub fn kind_name(self, kind: &crate::Kind) -> String {
        self.text(&format!("kind-{kind}")).to_owned()
    }

    /// All the fixed texts, for the reading page's script.
    pub fn texts_as_json(self) -> String {
        serde_json::json!(self.texts()).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_text() {
        let [english, french] = ["en-GB", "fr-CA,en"].map(Locale::of);
        assert!(english.texts().keys().eq(french.texts().keys()) && french == Locale::French);
        // The error for an unknown variant lists the known ones.
        let variants = |error: serde_json::Error| {
            Vec::from_iter(error.to_string().split('`').skip(3).step_by(2).map(str::to_owned))
        };
        let reasons = variants(serde_json::from_str::<crate::Reason>("\"?\"").unwrap_err());
        assert!(reasons.len() > 25);
        for reason in reasons {
            assert!(english.texts().contains_key(&format!("reason-{reason}")), "{reason}");
        }
        for kind in <crate::Kind as clap::ValueEnum>::value_variants().iter().skip(1) {
            assert!(english.texts().contains_key(&format!("kind-{kind}")), "{kind}");
        }
    }
}
