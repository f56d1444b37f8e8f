//! A topic whose sentences are screened, and the later stages that summaries, trimming and listings share.

use super::outlined::Outlined;
use super::resources::Resources;
use super::settings::Resolved;
use crate::Result;
use crate::budget::Meter;
use crate::candidate::Pool;
use crate::concept::{Concepts, Known, Priority, Scheme, Scope, Signal, weigh};
use crate::ids::{IdVec, SentenceId};
use crate::query::{Cosines, Relevance};

/// The settings, the topic and the pool, which all attempts share. A stage is handed only the fields that it needs.
pub(super) struct Screened<'a> {
    pub settings: &'a Resolved,
    pub resources: &'a Resources,
    pub topic: &'a Outlined<'a>,
    pub pool: Pool,
    /// What the reader has read already, if anything.
    pub known: Option<Known>,
}

impl<'a> Screened<'a> {
    /// The pool measures each sentence with `meter`.
    pub fn new(
        settings: &'a Resolved,
        resources: &'a Resources,
        topic: &'a Outlined,
        meter: Meter,
    ) -> Result<Self> {
        let Outlined { analysis, outline, .. } = topic;
        let known = Known::of(analysis, &resources.known, settings.splitting);
        let known_sentences = known.as_ref().map_or(&[][..], |known| &known.sentences);
        let pool =
            Pool::screen(analysis, outline, settings.rules, &settings.demands, known_sentences, meter)?;
        Ok(Self { settings, resources, topic, pool, known })
    }

    /// Scores the sentences against the query. `None` without a query, or if nothing matches it.
    pub fn relevance(&self) -> Result<Option<Relevance>> {
        let Some(query) = self.settings.query.as_deref() else { return Ok(None) };
        let Outlined { analysis, outline, .. } = self.topic;
        let mut cosines = None;
        if let Some(encoder) = &self.resources.encoder {
            let texts: Vec<_> =
                [query].into_iter().chain(analysis.sentences.iter().map(|sentence| sentence.text)).collect();
            let vectors = encoder.encode(&texts, self.settings.strategy.interrupt())?;
            cosines = Some(Cosines::new(&vectors[0], &vectors[1..]));
        }
        Ok(Relevance::to(query, analysis, outline, cosines.as_ref()))
    }

    /// The scope in which every sentence could be chosen, for a result of about this many words.
    pub fn whole_scope(&self, budget_words: f32) -> Scope {
        Scope {
            on_subject: self.pool.on_subject(true),
            prominence: self.topic.outline.prominences(),
            kind: self.topic.outline.single_kind(),
            usable: self.topic.analysis.sentences.ids().collect(),
            budget_words,
        }
    }

    pub fn scheme(&self) -> Scheme {
        self.settings.scheme(self.topic.analysis.documents().count())
    }

    /// Weighs the concepts, and applies those signals that are present, in order.
    pub fn weigh(&self, scope: &Scope, signals: &[Option<&dyn Signal>]) -> Concepts {
        let signals: Vec<_> = signals.iter().copied().flatten().collect();
        weigh(&self.topic.analysis, self.scheme(), &self.resources.constants, scope, &signals)
    }

    /// Builds the [`Priority`] signal for this capacity.
    pub fn priority(
        &self,
        of_sentences: IdVec<SentenceId, f32>,
        capacity: u64,
        best: Option<SentenceId>,
    ) -> Priority {
        let share = |sentence| self.pool.cost(sentence).max(1) as f32 / capacity.max(1) as f32;
        Priority { budget_shares: of_sentences.ids().map(share).collect(), of_sentences, best }
    }
}

/// An optional signal of any type, as [`Screened::weigh`] takes it.
pub(super) fn signal(signal: &Option<impl Signal>) -> Option<&dyn Signal> {
    signal.as_ref().map(|signal| signal as _)
}
