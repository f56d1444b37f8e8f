//! The way into the library.

use std::sync::Arc;

use super::coloured::summarise_without_colour;
use super::resources::Resources;
use super::settings::{Flags, Resolved};
use super::{Progress, Settings, Stage, Summary, Trimmed, pipeline, trimming};
use crate::signature::Signature;
use crate::{Budget, Document, Language, Reader, Result};

/// Makes summaries. One can serve many topics and many threads.
#[derive(Debug, Clone)]
pub struct Summariser {
    flags: Flags,
    pub(crate) settings: Resolved,
    resources: Arc<Resources>,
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
        // Before any model is downloaded.
        Resolved::new(&flags)?;
        let resources = Resources::read(&flags)?.into();
        Self::sharing(flags, resources)
    }

    /// The same with another query. The two share their files, and their encoder with all that it has encoded.
    ///
    /// ```
    /// use covsum::{Budget, Settings, Summariser};
    ///
    /// let documents = covsum::Reader::new().read("corpora/sample/en/documents/harbour")?;
    /// let summariser = Summariser::new(Settings::new())?;
    /// let asked = summariser.with_query("How many boats sank?")?.with_budget(Budget::Words(20))?;
    /// assert!(asked.summarise(&documents)?.text.contains("boats sank"));
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The query is blank.
    pub fn with_query(&self, question: impl Into<String>) -> Result<Self> {
        Self::sharing(Flags { query: Some(question.into()), ..self.flags.clone() }, self.resources.clone())
    }

    /// As [`Summariser::with_query`], with another budget.
    ///
    /// # Errors
    ///
    /// The budget is out of range.
    pub fn with_budget(&self, budget: Budget) -> Result<Self> {
        Self::sharing(Flags { budget: budget.into(), ..self.flags.clone() }, self.resources.clone())
    }

    /// The most that its summaries may hold.
    pub fn budget(&self) -> Budget {
        self.settings.meter.budget
    }

    /// With a record's own query and budget.
    #[cfg(feature = "cli")]
    pub(crate) fn for_request(&self, request: &crate::input::Request) -> Result<std::borrow::Cow<'_, Self>> {
        use std::borrow::Cow;

        let budget = request.budget(self.budget())?;
        let own =
            if budget == self.budget() { Cow::Borrowed(self) } else { Cow::Owned(self.with_budget(budget)?) };
        match &request.query {
            Some(query) => own.with_query(query).map(Cow::Owned),
            None => Ok(own),
        }
    }

    fn sharing(flags: Flags, resources: Arc<Resources>) -> Result<Self> {
        let settings = Resolved::new(&flags)?;
        let parts = [
            flags.signature(),
            resources.signature.clone(),
            flags.reader.signature()?,
            settings.strategy.signature(),
        ];
        let signature = parts.into_iter().fold(settings.signature(), Signature::and);
        Ok(Self { flags, settings, resources, printed_signature: signature.to_string(), signature })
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

    /// Cuts documents to the budget in their own form, with `[…]` at each gap. Each passage keeps its headings, and a
    /// table or a block of code is kept whole or goes. What fits comes back unchanged.
    ///
    /// ```
    /// use covsum::{Budget, Settings, Summariser};
    ///
    /// let guide = "# Ferry\n\n## Fares\n\nA ticket costs **two pounds**.\n\n## Dogs\n\nDogs travel free on the upper deck.";
    /// let summariser = Summariser::new(Settings::new().budget(Budget::Words(13)).query("Can I bring my dog?"))?;
    /// let trimmed = summariser.trim(&[guide.into()])?;
    /// assert_eq!(trimmed.text, "# Ferry\n\n[…]\n\n## Dogs\n\nDogs travel free on the upper deck.");
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Nothing fits, the steering cannot be met, or a setting is one that only summaries have.
    pub fn trim(&self, documents: &[Document]) -> Result<Trimmed> {
        let languages = self.settings.language.languages_of(documents, None)?;
        let trimmed = trimming::trim(&self.settings, &self.resources, documents, &languages)?;
        Ok(Trimmed {
            signature: self.signature_in(languages.main).with("form", "trimmed").to_string(),
            ..trimmed
        })
    }

    /// The reader with these settings' encoding and limits.
    pub fn reader(&self) -> &Reader {
        &self.flags.reader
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
