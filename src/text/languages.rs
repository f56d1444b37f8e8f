//! The languages of a topic's documents.

use super::detect::{Detection, detect, detect_other};
use super::{Language, Source};
use crate::{Error, Result};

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

    /// That of most of the topic.
    #[cfg(feature = "cli")]
    pub fn language_of<'t>(
        self,
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
        label: Option<&str>,
    ) -> Result<Language> {
        Ok(self.languages_of(documents, label)?.main)
    }

    pub fn languages_of<'t>(
        self,
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
        label: Option<&str>,
    ) -> Result<Languages> {
        let texts: Vec<_> = documents.into_iter().map(|document| document.into().text).collect();
        let main = match (self, label.filter(|label| !["", "auto"].contains(label))) {
            (Self::Named(language), _) => language,
            (Self::Labelled, Some(label)) => label.parse()?,
            _ => return Ok(Languages::detect(&texts)),
        };
        Ok(Languages { main, of_documents: vec![main; texts.len()], is_sure: true })
    }
}

pub(crate) struct Languages {
    /// That of the most text.
    pub main: Language,
    pub of_documents: Vec<Language>,
    is_sure: bool,
}

impl Languages {
    /// A document is in the language of all the text together, unless it is surely in another.
    fn detect(texts: &[&str]) -> Self {
        let Detection { language: overall, is_sure } = detect(texts);
        let own = |text: &&str| if texts.len() > 1 { detect_other(text, overall) } else { None };
        let others: Vec<_> = texts.iter().map(own).collect();
        let of_documents: Vec<_> = others.iter().map(|other| other.unwrap_or(overall)).collect();
        let mut bytes = [0; Language::COUNT];
        texts.iter().zip(&of_documents).for_each(|(text, &language)| bytes[language as usize] += text.len());
        let main = of_documents
            .iter()
            .rev()
            .copied()
            .max_by_key(|&language| bytes[language as usize])
            .unwrap_or(overall);
        Self { main, is_sure: is_sure || others.iter().any(Option::is_some), of_documents }
    }

    /// The documents, each marked with its own.
    pub fn sources<'t>(
        &self,
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
    ) -> impl Iterator<Item = Source<'t>> {
        documents
            .into_iter()
            .zip(&self.of_documents)
            .map(|(document, &own)| Source { language: Some(own), ..document.into() })
    }

    pub fn is_mixed(&self) -> bool {
        self.of_documents.iter().any(|&language| language != self.main)
    }

    /// What a user should know of them. Whoever gives a stop list needs no word on ours.
    pub fn notes(&self, has_own_stop_list: bool) -> Vec<String> {
        let distinct: Vec<_> =
            Language::all().filter(|language| self.of_documents.contains(language)).collect();
        let mut notes = Vec::new();
        if !self.is_sure {
            notes.push(format!(
                "the language is uncertain, and was taken for {}; --language names it",
                self.main.name()
            ));
        }
        if self.is_mixed() {
            let names: Vec<_> = distinct.iter().map(|language| language.name()).collect();
            notes.push(format!(
                "the documents are in several languages ({}); each was read in its own, so the summary may mix them and say a thing twice",
                names.join(", ")
            ));
        }
        let plain = distinct.iter().filter(|language| !language.has_stop_list() && !has_own_stop_list);
        notes.extend(plain.map(|&language| {
            let name = if language == Language::Other { "this language" } else { language.name() };
            format!(
                "covsum has only a plain profile for {name}, without stop words; --stop-words gives a list"
            )
        }));
        notes
    }
}
