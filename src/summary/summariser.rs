//! The way into the library.

use std::path::PathBuf;
use std::sync::Arc;

use super::coloured::Uncoloured;
use super::outlined::Outlined;
use super::resources::Resources;
use super::screened::Screened;
use super::settings::{Flags, Resolved};
use super::{
    Progress, ScoredSentence, Settings, Stage, Summary, Trimmed, WeightedConcept, listing, pipeline, trimming,
};
use crate::signature::Signature;
use crate::supplied::{Scores, Supplied, ValueSource, Weights};
use crate::{Budget, Document, Language, Reader, Result};

/// Makes summaries. One can serve many topics and many threads.
#[derive(Debug, Clone)]
pub struct Summariser {
    pub(super) flags: Arc<Flags>,
    pub(crate) settings: Resolved,
    pub(super) resources: Arc<Resources>,
    signature: Signature,
    printed_signature: String,
}

impl Summariser {
    /// Checks the settings and reads the files that they name.
    ///
    /// # Errors
    ///
    /// A setting is out of range or at odds with another, or a file cannot be read.
    pub fn new(Settings(mut flags): Settings) -> Result<Self> {
        // Wrong settings must fail before a model is downloaded.
        Resolved::new(&flags)?;
        let read = |path: &Option<PathBuf>, names| {
            path.as_deref().map(|path| ValueSource::read(path, &flags.reader, names)).transpose()
        };
        flags.supplied = Supplied {
            scores: read(&flags.scores, Scores::NAMES)?,
            weights: read(&flags.concept_weights, Weights::NAMES)?,
        };
        let resources = Resources::read(&flags)?.into();
        Self::with_resources(flags, resources)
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
        self.changed(|flags| flags.query = Some(question.into()))
    }

    /// As [`Summariser::with_query`], with another budget.
    ///
    /// # Errors
    ///
    /// The budget is out of range.
    pub fn with_budget(&self, budget: Budget) -> Result<Self> {
        self.changed(|flags| flags.budget = budget.into())
    }

    /// As [`Summariser::with_query`], with your score for each of a topic's [sentences](Summariser::sentences). The
    /// scores decide alone, unless [`Settings::score_share`] says otherwise. One below 0 counts as 0.
    ///
    /// ```
    /// use covsum::{Budget, Preset, Settings, Summariser};
    ///
    /// let documents = ["Six boats sank. The wall fell down. Nobody was hurt.".into()];
    /// let summariser = Summariser::new(Settings::new().budget(Budget::Words(6)).preset(Preset::Frequency))?;
    /// assert_eq!(summariser.sentences(&documents)?.len(), 3);
    /// let summary = summariser.with_scores([0.5, 0.9, 0.6])?.summarise(&documents)?;
    /// assert_eq!(summary.text, "Six boats sank.\nNobody was hurt.");
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The settings are at odds with scores. A wrong count or a score that is not finite fails the summary.
    pub fn with_scores(&self, scores: impl IntoIterator<Item = f64>) -> Result<Self> {
        let supply = ValueSource::of_values(scores.into_iter().map(|score| (None, score)));
        self.changed(|flags| flags.supplied.scores = Some(supply))
    }

    /// As [`Summariser::with_scores`], for any topic: `scorer` gets its sentences, and gives a score for each.
    ///
    /// # Errors
    ///
    /// The settings are at odds with scores.
    pub fn with_scorer(&self, scorer: impl Fn(&[&str]) -> Vec<f64> + Send + Sync + 'static) -> Result<Self> {
        self.changed(|flags| flags.supplied.scores = Some(ValueSource::of_callback(scorer)))
    }

    /// With your own concepts: words or phrases of any length, matched by their stems. They take the place of
    /// covsum's, unless [`Settings::weight_share`] says otherwise.
    ///
    /// # Errors
    ///
    /// The settings are at odds with weights. A weight that is negative or not finite fails the summary.
    pub fn with_concept_weights(
        &self,
        weights: impl IntoIterator<Item = (impl Into<String>, f64)>,
    ) -> Result<Self> {
        let supply = ValueSource::of_values(
            weights.into_iter().map(|(concept, weight)| (Some(concept.into()), weight)),
        );
        self.changed(|flags| flags.supplied.weights = Some(supply))
    }

    /// As [`Summariser::with_concept_weights`]: `weigher` gets a topic's [concepts](Summariser::concepts), and gives a
    /// weight for each.
    ///
    /// # Errors
    ///
    /// The settings are at odds with weights.
    pub fn with_weigher(
        &self,
        weigher: impl Fn(&[&str]) -> Vec<f64> + Send + Sync + 'static,
    ) -> Result<Self> {
        self.changed(|flags| flags.supplied.weights = Some(ValueSource::of_callback(weigher)))
    }

    /// The same, but each summary keeps its [programme](Summary::programme).
    #[must_use]
    pub fn with_programme(mut self) -> Self {
        (Arc::make_mut(&mut self.flags).keeps_programme, self.settings.keeps_programme) = (true, true);
        self
    }

    /// The most that its summaries may hold.
    pub fn budget(&self) -> Budget {
        self.settings.meter.budget
    }

    /// With a record's own query, budget, scores and weights. `language` is what its corpus names, if anything; a language
    /// in the settings wins over it.
    #[cfg(feature = "cli")]
    pub(crate) fn for_topic(&self, topic: &crate::input::Topic, language: Option<&str>) -> Result<Self> {
        let (budget, query, id) =
            (topic.request.budget(self.budget())?, &topic.request.query, crate::input::id_text(&topic.id));
        let for_topic = |supply: &Option<ValueSource>, names| {
            supply.as_ref().map(|supply| supply.for_topic(&id, names)).transpose()
        };
        let Supplied { scores, weights } = &self.flags.supplied;
        let (scores, weights) = (for_topic(scores, Scores::NAMES)?, for_topic(weights, Weights::NAMES)?);
        let mut summariser =
            if budget == self.budget() && query.is_none() && scores.is_none() && weights.is_none() {
                self.clone()
            } else {
                self.changed(|flags| {
                    (flags.budget, flags.query) = (budget.into(), query.clone().or(flags.query.take()));
                    flags.supplied = Supplied { scores, weights };
                })?
            };
        summariser.settings.language = summariser.settings.language.with_label(language)?;
        Ok(summariser)
    }

    /// With other settings altogether, but the encoder that this one has loaded.
    #[cfg(feature = "cli")]
    pub(crate) fn with_flags(&self, flags: Flags) -> Result<Self> {
        let flags = Flags { embeddings: self.flags.embeddings.clone(), ..flags };
        Resolved::new(&flags)?;
        let resources = Resources::with_encoder(&flags, self.resources.encoder.clone())?;
        Self::with_resources(flags, resources.into())
    }

    fn changed(&self, change: impl FnOnce(&mut Flags)) -> Result<Self> {
        let mut flags = Flags::clone(&self.flags);
        change(&mut flags);
        Self::with_resources(flags, self.resources.clone())
    }

    fn with_resources(flags: Flags, resources: Arc<Resources>) -> Result<Self> {
        let settings = Resolved::new(&flags)?;
        let parts = [
            flags.signature(),
            resources.signature.clone(),
            flags.supplied.signature(),
            flags.reader.signature()?,
            settings.strategy.signature(),
        ];
        let signature = parts.into_iter().fold(settings.signature(), Signature::and);
        Ok(Self {
            flags: flags.into(),
            settings,
            resources,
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
        self.summarise_with_progress(documents, |_| {})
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
        report(Progress::at(Stage::Analysing));
        let uncoloured = Uncoloured::of(documents);
        let topic = Outlined::new(&self.settings, &self.resources, uncoloured.documents())?;
        Ok(uncoloured.restored(self.summarise_outlined(&topic, &mut report)?))
    }

    pub(super) fn summarise_outlined(
        &self,
        topic: &Outlined,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Summary> {
        let summary = pipeline::summarise(&self.settings, &self.resources, topic, report)?;
        Ok(Summary { signature: self.signature_in(summary.language).to_string(), ..summary })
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
        let trimmed = trimming::trim(&self.settings, &self.resources, documents)?;
        Ok(Trimmed {
            signature: self.signature_in(trimmed.language).with("form", "trimmed").to_string(),
            ..trimmed
        })
    }

    /// Every sentence of a topic, in order, with a score that depends on no budget and no summary.
    ///
    /// # Errors
    ///
    /// There is no sentence.
    pub fn sentences(&self, documents: &[Document]) -> Result<Vec<ScoredSentence>> {
        let uncoloured = Uncoloured::of(documents);
        let topic = Outlined::new(&self.settings, &self.resources, uncoloured.documents())?;
        let mut sentences = listing::sentences(&Screened::new(
            &self.settings,
            &self.resources,
            &topic,
            self.settings.meter,
        )?)?;
        for sentence in &mut sentences {
            uncoloured.restore(sentence.document, &mut sentence.start, &mut sentence.end, &mut sentence.text);
        }
        Ok(sentences)
    }

    /// The concepts of a topic that have any weight, the heaviest first.
    ///
    /// # Errors
    ///
    /// There is no sentence.
    pub fn concepts(&self, documents: &[Document]) -> Result<Vec<WeightedConcept>> {
        let uncoloured = Uncoloured::of(documents);
        let topic = Outlined::new(&self.settings, &self.resources, uncoloured.documents())?;
        Ok(listing::concepts(&Screened::new(&self.settings, &self.resources, &topic, self.settings.meter)?))
    }

    /// The reader with these settings' encoding and limits.
    pub fn reader(&self) -> &Reader {
        &self.flags.reader
    }

    /// Names every setting that decides a summary, but for the language.
    pub fn signature(&self) -> &str {
        &self.printed_signature
    }

    /// The signature of its summaries in this language.
    pub(crate) fn signature_in(&self, language: Language) -> Signature {
        self.signature.clone().with("language", language)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_curve(mut self) -> Self {
        (self.settings.explains, self.settings.traces_curve) = (true, true);
        self
    }
}
