//! The languages of a topic's documents.

use super::detect::{Detection, detect, detect_other};
use super::{Language, Source};
use crate::{Error, Result};

/// How a topic's language is found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LanguageChoice {
    Named(Language),
    /// Detected, even if a corpus names a language.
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

    /// The language of most of the topic.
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
        Ok(match self.with_label(label)? {
            Self::Named(main) => Languages { main, of_documents: vec![main; texts.len()], is_sure: true },
            Self::Detected | Self::Labelled => Languages::detect(&texts),
        })
    }

    /// The choice for a topic whose corpus names this language, or none.
    pub fn with_label(self, label: Option<&str>) -> Result<Self> {
        match (self, label.filter(|label| !["", "auto"].contains(label))) {
            (Self::Labelled, Some(label)) => label.parse().map(Self::Named),
            _ => Ok(self),
        }
    }
}

pub(crate) struct Languages {
    /// The language of the most text.
    pub main: Language,
    pub of_documents: Vec<Language>,
    pub is_sure: bool,
}

impl Languages {
    /// A document is in the language of all the text together, unless it is surely in another.
    fn detect(texts: &[&str]) -> Self {
        let Detection { language: overall, is_sure } = detect(texts);
        let other_language = |text: &&str| if texts.len() > 1 { detect_other(text, overall) } else { None };
        let others: Vec<_> = texts.iter().map(other_language).collect();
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

    /// The documents, each marked with its language.
    pub fn sources<'t>(
        &self,
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
    ) -> impl Iterator<Item = Source<'t>> {
        documents
            .into_iter()
            .zip(&self.of_documents)
            .map(|(document, &language)| Source { language: Some(language), ..document.into() })
    }

    pub fn is_mixed(&self) -> bool {
        self.of_documents.iter().any(|&language| language != self.main)
    }
}
