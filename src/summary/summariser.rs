//! Checked settings, with the files that they name read once.

use super::coloured::summarise_without_colour;
use super::job::Job;
use super::{Budget, Choices, Settings, Summary};
use crate::concept::Constants;
use crate::config::fingerprint;
use crate::regression::Regressor;
use crate::select::Selector;
use crate::text::{self, Analysis, Splitting, StopList};
use crate::{Document, Error, ErrorKind, Language, Result};

/// Makes summaries. One can serve many topics and many threads.
#[derive(Debug, Clone)]
pub struct Summariser {
    pub(crate) choices: Choices,
    pub(crate) budget: Budget,
    pub(super) stop_list: StopList,
    pub(super) known: Vec<String>,
    pub(super) regressor: Option<Regressor>,
    pub(super) constants: Constants,
    /// Explanations also trace coverage against length.
    pub(super) traces_curve: bool,
    language: Option<Language>,
    signature: String,
}

impl Summariser {
    /// Checks the settings and reads the files that they name.
    ///
    /// # Errors
    ///
    /// A setting is out of range or at odds with another, or a file cannot be read.
    pub fn new(settings: Settings) -> Result<Self> {
        let mut choices = settings.0;
        choices.check()?;
        let mut contents = Vec::new();

        let stop_file = choices.stop_words.as_ref().map(|path| choices.reader.read_text(path)).transpose()?;
        let stop_words = stop_file.map(|text| vec![text]).or_else(|| choices.stop_list.clone());
        contents.extend(stop_words.as_ref().map(|words| ("stop-words", fingerprint(words))));

        let mut known = choices.known_text.clone();
        known.iter_mut().for_each(text::remove_colour);
        for path in &choices.known {
            known.extend(choices.reader.read(path)?.into_iter().map(|document| document.text));
        }
        contents.extend((!known.is_empty()).then(|| ("known", fingerprint(&known))));

        let regressor = choices.model.as_deref().map(Regressor::load).transpose()?;
        contents.extend(regressor.as_ref().map(|regressor| ("model", fingerprint(regressor))));
        if regressor.is_some() && choices.search.selector.is_none() {
            choices.search = choices.search.selector(Selector::Greedy).cost_exponent(0.0);
        }

        let constants = Constants::built_in().clone();
        #[cfg(feature = "fitting")]
        let constants = choices.constants.as_deref().map_or(Ok(constants), Constants::load)?;
        #[cfg(feature = "fitting")]
        contents.push(("fitted", fingerprint(&format!("{constants:?}"))));
        Ok(Self {
            budget: choices.budget.budget()?,
            stop_list: stop_words.as_deref().map_or(StopList::BuiltIn, StopList::of),
            known,
            regressor,
            constants,
            traces_curve: false,
            language: choices.named_language()?,
            signature: choices.signature(&contents)?,
            choices,
        })
    }

    /// Summarises documents on one subject.
    ///
    /// # Errors
    ///
    /// There is no sentence, none fits the budget, the language is not supported, or the steering
    /// cannot be met. [`Error::kind`] tells which.
    pub fn summarise(&self, documents: &[Document]) -> Result<Summary> {
        self.summarise_labelled(documents, None)
    }

    /// The reader with these settings' encoding and limits.
    pub fn reader(&self) -> &crate::Reader {
        &self.choices.reader
    }

    /// Names every setting that decides a summary, but for the language.
    pub fn signature(&self) -> &str {
        &self.signature
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_curve(mut self) -> Self {
        (self.traces_curve, self.choices.explain) = (true, true);
        self
    }

    /// `label` is the language that a corpus gives; any language setting wins over it.
    pub(crate) fn summarise_labelled(&self, documents: &[Document], label: Option<&str>) -> Result<Summary> {
        summarise_without_colour(documents, |documents| {
            let language = self.language_of(documents, label)?;
            if let Some(regressor) = &self.regressor {
                regressor.check_language(language)?;
            }
            Job::new(self, documents, language)?.run()
        })
    }

    pub(crate) fn language_of(&self, documents: &[Document], label: Option<&str>) -> Result<Language> {
        match (
            self.language,
            label.filter(|label| self.choices.language.is_none() && !["", "auto"].contains(label)),
        ) {
            (Some(language), _) => Ok(language),
            (None, Some(label)) => label.parse(),
            (None, None) => text::detect(&documents.iter().map(Document::text).collect::<Vec<_>>()),
        }
    }
}

/// Splits and tokenises documents, which must have a sentence between them.
pub(crate) fn analyse<'t>(
    documents: &'t [Document],
    language: Language,
    splitting: Splitting,
    stop_list: &'t StopList,
) -> Result<Analysis<'t>> {
    let source = |document: &'t Document| text::Source { text: &document.text, blocks: &document.blocks };
    let analysis =
        Analysis::new(&documents.iter().map(source).collect::<Vec<_>>(), language, splitting, stop_list);
    if analysis.sentences.is_empty() {
        return Err(Error::new(ErrorKind::NoSentences, "the input has no sentences to summarise"));
    }
    Ok(analysis)
}
