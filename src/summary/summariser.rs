//! The way into the library.

use super::coloured::summarise_without_colour;
use super::resources::Resources;
use super::settings::Resolved;
use super::{Progress, Settings, Stage, Summary, pipeline};
use crate::signature::Signature;
use crate::{Document, Language, Reader, Result};

/// Makes summaries. One can serve many topics and many threads.
#[derive(Debug, Clone)]
pub struct Summariser {
    pub(crate) settings: Resolved,
    resources: Resources,
    reader: Reader,
    signature: Signature,
    printed_signature: String,
}

impl Summariser {
    /// Checks the settings and reads the files that they name.
    ///
    /// # Errors
    ///
    /// A setting is out of range or at odds with another, or a file cannot be read.
    pub fn new(Settings(flags): Settings) -> Result<Self> {
        let (settings, resources) = (Resolved::new(&flags)?, Resources::read(&flags)?);
        let parts = [
            flags.signature(),
            resources.signature.clone(),
            flags.reader.signature()?,
            settings.strategy.signature(),
        ];
        let signature = parts.into_iter().fold(settings.signature(), Signature::and);
        Ok(Self {
            settings,
            resources,
            reader: flags.reader,
            printed_signature: signature.to_string(),
            signature,
        })
    }

    /// Summarises documents on one subject.
    ///
    /// # Errors
    ///
    /// There is no sentence, none fits the budget, or the steering cannot be met.
    /// [`Error::kind`](crate::Error::kind) tells which.
    pub fn summarise(&self, documents: &[Document]) -> Result<Summary> {
        self.summarise_labelled(documents, None)
    }

    /// As [`Summariser::summarise`], with the same result. It calls `report`, on this thread, as each stage starts,
    /// whenever the dedicated solver's best choice or bound changes, and with the search's result. The later stages
    /// start again if the rules must give way to a demand, or a summary has too many tokens.
    ///
    /// To stop the work, see [`Settings::interrupted_by`].
    ///
    /// ```
    /// use covsum::{Settings, Stage, Summariser};
    ///
    /// let documents = covsum::Reader::new().read("corpora/sample/en/documents/harbour")?;
    /// let mut gap = None;
    /// Summariser::new(Settings::new())?.summarise_with_progress(&documents, |progress| {
    ///     if progress.stage == Stage::Searching {
    ///         gap = progress.gap();
    ///     }
    /// })?;
    /// assert_eq!(gap, Some(0.0));
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Summariser::summarise`].
    pub fn summarise_with_progress(
        &self,
        documents: &[Document],
        mut report: impl FnMut(Progress),
    ) -> Result<Summary> {
        self.run(documents, None, &mut report)
    }

    /// The reader with these settings' encoding and limits.
    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// Names every setting that decides a summary, but for the language.
    pub fn signature(&self) -> &str {
        &self.printed_signature
    }

    /// That of its summaries in this language.
    pub(crate) fn signature_in(&self, language: Language) -> Signature {
        self.signature.clone().with("language", language)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_curve(mut self) -> Self {
        (self.settings.explains, self.settings.traces_curve) = (true, true);
        self
    }

    /// `label` is the language that a corpus gives; any language setting wins over it.
    pub(crate) fn summarise_labelled(&self, documents: &[Document], label: Option<&str>) -> Result<Summary> {
        self.run(documents, label, &mut |_| {})
    }

    fn run(
        &self,
        documents: &[Document],
        label: Option<&str>,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Summary> {
        report(Progress::at(Stage::Analysing));
        summarise_without_colour(documents, |documents| {
            let languages = self.settings.language.languages_of(documents, label)?;
            let summary =
                pipeline::summarise(&self.settings, &self.resources, documents, &languages, report)?;
            Ok(Summary { signature: self.signature_in(languages.main).to_string(), ..summary })
        })
    }
}
