//! What the reading page says, in English and French. The texts are in `words/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Words {
    pub code: String,
    texts: BTreeMap<String, String>,
    /// The library's warnings and citations are in English, and some name flags. These are patterns, each with its
    /// plain wording.
    warnings: Vec<(String, String)>,
    citations: Vec<(String, String)>,
    /// A model-written judgment.
    #[serde(skip)]
    pub sample: &'static str,
}

impl Words {
    /// By a language's tag, or a list of them of which the first counts.
    pub fn of(language: &str) -> &'static Self {
        fn parse(words: &str, sample: &'static str) -> Words {
            Words { sample, ..toml::from_str(words).expect("the words are valid") }
        }
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            parse(include_str!("words/en.toml"), include_str!("../../tests/fixtures/kinds/en-us-state.txt"))
        });
        static FRENCH: LazyLock<Words> = LazyLock::new(|| {
            parse(include_str!("words/fr.toml"), include_str!("../../tests/fixtures/kinds/fr-appel.txt"))
        });
        if language.starts_with("fr") { &FRENCH } else { &ENGLISH }
    }

    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts.get(key).map_or(key, String::as_str)
    }

    /// Such as `kind-judgment`.
    pub fn name(&self, group: &str, member: impl std::fmt::Display) -> String {
        self.get(&format!("{group}-{member}")).to_owned()
    }

    /// For the script.
    pub fn as_json(&self) -> String {
        serde_json::json!(self.texts).to_string()
    }

    pub fn warning(&self, warning: &str) -> String {
        let reworded = |text: String, (pattern, wording): &(String, String)| {
            Regex::new(pattern).expect("the patterns are valid").replace(&text, wording).into_owned()
        };
        self.warnings.iter().fold(warning.to_owned(), reworded)
    }

    pub fn citation(&self, citation: &str) -> String {
        self.citations.iter().fold(citation.to_owned(), |text, (english, own)| text.replace(english, own))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_text() {
        let [english, french] = ["en-GB", "fr-CA,en"].map(Words::of);
        assert!(english.texts.keys().eq(french.texts.keys()) && french.code == "fr");
        // The error for an unknown variant lists the known ones.
        let variants = |error: serde_json::Error| {
            Vec::from_iter(error.to_string().split('`').skip(3).step_by(2).map(str::to_owned))
        };
        let reasons = variants(serde_json::from_str::<crate::Reason>("\"?\"").unwrap_err());
        assert!(reasons.len() > 25);
        for reason in reasons {
            assert!(english.texts.contains_key(&format!("reason-{reason}")), "{reason}");
        }
        for kind in <crate::Kind as clap::ValueEnum>::value_variants().iter().skip(1) {
            assert!(english.texts.contains_key(&format!("kind-{kind}")), "{kind}");
        }
        assert_eq!(french.warning("a.pdf: something new"), "a.pdf: something new");
    }
}
