//! One corpus with the systems that can run on it, read and checked before any work starts.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::external::ExternalSummaries;
use super::kind::Method;
use super::oracle::Oracle;
use super::plan::{CorpusPlan, Plan};
use super::ranked::Ranked;
use super::system::{System, flags_for_corpus, for_corpus};
use super::topic::PreparedTopic;
use crate::input::{Corpus, Request, id_text};
use crate::lab::regression::{Study, WordNet};
use crate::signature::fingerprint;
use crate::summary::Flags;
use crate::text::LanguageChoice;
use crate::{Budget, Error, Language, Result, Settings, Summariser};

pub(crate) struct PreparedCorpus<'p> {
    pub(super) plan: &'p Plan,
    pub(super) name: String,
    pub(super) budget: Budget,
    pub(super) topics: Vec<PreparedTopic>,
    pub(super) systems: Vec<PreparedSystem<'p>>,
    pub(super) wordnet: Option<Arc<WordNet>>,
    /// The systems that were skipped, and why.
    pub notes: Vec<String>,
    /// A message for each record that could not be used as a topic, and for the topics that another tool has no summary
    /// of.
    pub(super) faults: Vec<String>,
    /// The number of records in the corpus, including the faulty ones.
    pub(super) records: usize,
}

/// A system, ready to run on this corpus.
pub(super) struct PreparedSystem<'p> {
    pub config: &'p System,
    pub runner: Runner<'p>,
}

pub(super) enum Runner<'p> {
    Summariser(Box<Summariser>),
    Oracle(&'p Oracle),
    Ranked(&'p Ranked),
    External(ExternalSummaries),
}

impl<'p> PreparedSystem<'p> {
    fn new(system: &'p System, corpus: &CorpusPlan, topics: &[PreparedTopic]) -> Result<Self> {
        let runner = match &system.method {
            Method::Summariser(flags) => {
                let flags =
                    Flags { budget: corpus.budget.clone(), ..flags_for_corpus(flags, &corpus.name()) };
                let summariser = Summariser::new(Settings(flags))
                    .and_then(|summariser| summariser.settings.shares.check_used().map(|()| summariser));
                Runner::Summariser(summariser.map_err(|error| error.about(&system.name))?.into())
            }
            Method::Oracle(oracle) => Runner::Oracle(oracle),
            Method::Ranked(ranked) => Runner::Ranked(ranked),
            Method::File(pattern) => {
                let ids: Vec<_> = topics.iter().map(|topic| id_text(&topic.source.id)).collect();
                let path = for_corpus(pattern, &corpus.name());
                Runner::External(ExternalSummaries::read(&path, &corpus.reader, &ids)?)
            }
        };
        Ok(Self { config: system, runner })
    }

    /// Whether it is another tool, which has no summary of this topic.
    pub fn lacks(&self, topic: &PreparedTopic) -> bool {
        matches!(&self.runner, Runner::External(external) if external.summaries[topic.index].is_none())
    }

    pub fn ranked(&self) -> Option<&'p Ranked> {
        if let Runner::Ranked(ranked) = self.runner { Some(ranked) } else { None }
    }
}

impl<'p> PreparedCorpus<'p> {
    pub fn prepare_all(plan: &'p Plan) -> Result<Vec<Self>> {
        let mut wordnet = None;
        plan.corpora.iter().map(|corpus| Self::prepare(plan, corpus, &mut wordnet)).collect()
    }

    /// WordNet is loaded once, when a system first needs it.
    fn prepare(
        plan: &'p Plan,
        source: &CorpusPlan,
        wordnet: &mut Option<Result<Arc<WordNet>>>,
    ) -> Result<Self> {
        let mut corpus = Self {
            plan,
            name: source.name(),
            budget: source.budget.budget()?,
            topics: Vec::new(),
            systems: Vec::new(),
            wordnet: None,
            notes: Vec::new(),
            faults: Vec::new(),
            records: 0,
        };
        corpus.read_topics(source).map_err(|error| error.in_file(&source.path))?;

        let mut skipped = Vec::new();
        let is_english = corpus.topics.iter().all(|topic| topic.language == Language::English);
        for system in &plan.systems {
            let prepared = PreparedSystem::new(system, source, &corpus.topics)?;
            if let Runner::External(external) = &prepared.runner {
                corpus.report_on(external, &system.name);
            }
            let needs_adw =
                |ranked: &Ranked| corpus.topics.iter().any(|topic| ranked.needs_adw(topic.language));
            if prepared.ranked().is_some_and(needs_adw) {
                let load = || WordNet::load(plan.wordnet.as_deref()).map(Arc::new);
                corpus.wordnet =
                    is_english.then(|| wordnet.get_or_insert_with(load).as_ref().ok().cloned()).flatten();
                if corpus.wordnet.is_none() {
                    skipped.push(&*system.name);
                    continue;
                }
            }
            corpus.systems.push(prepared);
        }
        if !skipped.is_empty() {
            let cause = match wordnet {
                Some(Err(error)) if is_english => format!("ADW needs WordNet ({error})"),
                _ => "ADW is for English only; the cosine (max-cosine, avg-cosine) serves any language"
                    .to_owned(),
            };
            corpus.notes.push(format!("{}: skipped {}: {cause}", corpus.name, skipped.join(", ")));
        }
        Ok(corpus)
    }

    /// Says once which of another tool's ids do not match, and how many of its summaries are too long.
    fn report_on(&mut self, external: &ExternalSummaries, system: &str) {
        let place = format!("{}, system {system}", self.name);
        let messages = if external.is_complete() { &mut self.notes } else { &mut self.faults };
        messages.extend(external.mismatch.iter().map(|mismatch| format!("{place}: {mismatch}")));

        let summaries = self.topics.iter().zip(&external.summaries);
        let summaries = summaries.filter_map(|(topic, summary)| Some((topic, summary.as_ref()?)));
        let too_long = summaries.clone().filter(|(topic, summary)| topic.is_too_long(summary)).count();
        let fate = match self.budget {
            Budget::Words(_) | Budget::Bytes(_) => "were cut at the budget",
            _ => "are scored whole, though past the budget",
        };
        if too_long > 0 {
            let (all, budget) = (summaries.count(), self.described_budget());
            self.notes.push(format!("{place}: {too_long} of {all} summaries {fate} of {budget}"));
        }
    }

    fn read_topics(&mut self, source: &CorpusPlan) -> Result<()> {
        source.reader.check()?;
        let languages = LanguageChoice::from_flag(source.language.as_deref())?;
        let file = Corpus::new(&source.path, &source.reader, &source.columns);
        let (mut ids, mut lacks_references) = (FxHashSet::default(), 0);
        let mut notes = BTreeMap::<String, usize>::new();
        for record in file.records()? {
            self.records += 1;
            let read = file.load(record).map_err(|failure| *failure.error).and_then(|mut topic| {
                topic.remove_colour();
                topic.references.retain(|reference| !reference.trim().is_empty());
                lacks_references += usize::from(topic.references.is_empty());
                let language = match () {
                    () if topic.references.is_empty() => Err(Error::input("the topic has no reference")),
                    () if !ids.insert(id_text(&topic.id)) => {
                        Err(Error::input("an earlier topic has the same id"))
                    }
                    () => languages.languages_of(&topic.documents, topic.language.as_deref()),
                };
                let checked =
                    language.and_then(|language| Ok((language, topic.request.budget(self.budget)?)));
                Ok((checked.map_err(|error| file.locate(&topic, error))?, topic))
            });
            match read {
                Ok(((languages, budget), topic)) => {
                    let unused_query = topic.request.has_unused_query.then(|| {
                        Request::UNUSED_QUERY.replace("--query-column query", "query-column = \"query\"")
                    });
                    let of_languages = crate::summary::language_notes(&languages, false);
                    for note in of_languages.iter().map(ToString::to_string).chain(unused_query) {
                        *notes.entry(note).or_default() += 1;
                    }
                    self.topics.push(PreparedTopic::new(self.topics.len(), topic, &languages, budget));
                }
                Err(error) => self.faults.push(error.to_string()),
            }
        }
        let in_full =
            |(note, topics)| format!("{}, {topics} of {} topics: {note}", self.name, self.topics.len());
        self.notes.extend(notes.into_iter().map(in_full));
        let mut graded = self.topics.iter().flat_map(|topic| &topic.source.graded);
        let fault = match self.faults.first() {
            _ if self.records == 0 => "the corpus has no records".to_owned(),
            _ if lacks_references == self.records => {
                "the corpus has no references, and an experiment needs them to score against".to_owned()
            }
            Some(first) if self.topics.is_empty() => format!("no topic can be used: {first}"),
            _ if self.plan.correlation && graded.all(|graded| graded.human.is_empty()) => {
                "the corpus has no human grades (\"systems\" with \"human\") to correlate with".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Error::input(fault))
    }

    /// The budget in the words that the reports use.
    pub(super) fn described_budget(&self) -> String {
        match self.topics.iter().all(|topic| topic.budget == self.budget) {
            true => self.budget.to_string(),
            false => format!("each record's own {}", self.budget.unit()),
        }
    }

    /// The number of results to make.
    pub fn size(&self) -> usize {
        self.topics.len() * self.systems.len()
    }

    pub(super) fn hashes(&self) -> Vec<&str> {
        self.topics.iter().map(|topic| &*topic.hash).collect()
    }

    pub(super) fn study<'t>(&'t self, topic: &'t PreparedTopic) -> Result<Study<'t>> {
        Study::new(&topic.source, topic.language, self.wordnet.as_deref())
    }

    /// A topic's random numbers. They are the same for every system and on any thread, so that noise is paired across
    /// systems.
    pub(super) fn random(&self, topic: &PreparedTopic) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.plan.seed ^ u64::from_str_radix(&topic.hash[..16], 16).unwrap_or(0))
    }

    /// A hash of all that decides a system's outcome on a topic.
    pub(super) fn key(&self, system: &PreparedSystem, topic: &PreparedTopic) -> String {
        let read_from_elsewhere = match &system.runner {
            Runner::Summariser(summariser) => {
                // The caller's scores are looked up by the topic's id, so the id matters when there are any.
                let id = summariser.settings.shares.any().then_some(&topic.source.id);
                json!((summariser.signature(), &topic.source.request.query, id))
            }
            Runner::External(external) => json!(external.summaries[topic.index]),
            Runner::Ranked(ranked) if ranked.trained => json!((topic.index, self.hashes())),
            Runner::Ranked(_) | Runner::Oracle(_) => Value::Null,
        };
        fingerprint(&json!([
            self.plan.build,
            self.plan.seed,
            self.plan.measures.iter().map(|measure| &measure.name).collect::<Vec<_>>(),
            self.wordnet.as_ref().map(|wordnet| &wordnet.hash),
            topic.budget.to_string(),
            topic.hash,
            system.config.table,
            read_from_elsewhere,
        ]))
    }
}
