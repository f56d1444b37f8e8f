//! One corpus with the systems that can run on it, read and checked before any work starts.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde_json::{Value, json};

use super::plan::{CorpusPlan, Plan};
use super::store::Outcome;
use super::system::{Kind, System, for_corpus};
use crate::config::{Layer, fingerprint, overlay};
use crate::input::{Corpus, Lines, Topic, id_text};
use crate::regression::WordNet;
use crate::summary::Choices;
use crate::{Budget, Error, Language, Reader, Result, Settings, Summariser};

pub(crate) struct Trial<'p> {
    pub(super) plan: &'p Plan,
    pub(super) name: String,
    pub(super) budget: Budget,
    pub(super) topics: Vec<Topic>,
    /// For each topic: its language, and a hash of its text and references.
    pub(super) languages: Vec<Language>,
    pub(super) hashes: Vec<String>,
    pub(super) entrants: Vec<Entrant<'p>>,
    pub(super) wordnet: Option<Arc<WordNet>>,
    /// The systems that were skipped, and why.
    pub notes: Vec<String>,
    /// Each record that could not be read, and each system's failure on a topic.
    pub failures: Vec<String>,
    /// For each topic on which no system failed: its index, and each entrant's outcome.
    pub(super) outcomes: Vec<(usize, Vec<Outcome>)>,
    /// All records of the corpus, faulty ones too.
    pub(super) records: usize,
}

pub(super) struct Entrant<'p> {
    pub system: &'p System,
    pub summariser: Option<Summariser>,
    /// Another tool's summary of each topic, by id.
    pub given: FxHashMap<String, String>,
}

impl<'p> Trial<'p> {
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
        let mut trial = Self {
            plan,
            name: source.name(),
            budget: source.budget.budget()?,
            topics: Vec::new(),
            languages: Vec::new(),
            hashes: Vec::new(),
            entrants: Vec::new(),
            wordnet: None,
            notes: Vec::new(),
            failures: Vec::new(),
            outcomes: Vec::new(),
            records: 0,
        };
        trial.read_topics(source).map_err(|error| error.in_file(&source.path))?;

        let mut skipped = Vec::new();
        let is_english = trial.languages.iter().all(|&language| language == Language::English);
        for system in &plan.systems {
            let mut entrant = Entrant { system, summariser: None, given: FxHashMap::default() };
            match &system.kind {
                Kind::Summariser => {
                    let choices = Choices::from_table(overlay(system.table.clone(), &source.budget.table()))?;
                    entrant.summariser =
                        Some(Summariser::new(Settings(choices)).map_err(|error| error.about(&system.name))?);
                }
                Kind::File(pattern) => entrant.given = read_summaries(&for_corpus(pattern, &trial.name))?,
                Kind::Ranked(ranked)
                    if trial.languages.iter().any(|&language| ranked.needs_adw(language)) =>
                {
                    let loaded = is_english.then(|| {
                        &*wordnet.get_or_insert_with(|| WordNet::load(plan.wordnet.as_deref()).map(Arc::new))
                    });
                    trial.wordnet = loaded.and_then(|loaded| loaded.as_ref().ok().cloned());
                    if trial.wordnet.is_none() {
                        skipped.push(&*system.name);
                        continue;
                    }
                }
                Kind::Ranked(_) | Kind::Oracle(_) => {}
            }
            trial.entrants.push(entrant);
        }
        if !skipped.is_empty() {
            let cause = match wordnet {
                Some(Err(error)) if is_english => format!("ADW needs WordNet ({error})"),
                _ => "ADW is for English only; the cosine (max-cosine, avg-cosine) serves any language"
                    .to_owned(),
            };
            trial.notes.push(format!("{}: skipped {}: {cause}", trial.name, skipped.join(", ")));
        }
        Ok(trial)
    }

    fn read_topics(&mut self, source: &CorpusPlan) -> Result<()> {
        let detector = Summariser::new(Settings(Choices {
            language: source.language.clone(),
            reader: source.reader.clone(),
            ..Choices::default()
        }))?;
        let corpus = Corpus::new(&source.path, &source.reader, &source.columns);
        let (mut ids, mut lacks_references) = (FxHashSet::default(), 0);
        for record in corpus.records()? {
            self.records += 1;
            let read = corpus.load(record).map_err(|failure| *failure.error).and_then(|mut topic| {
                topic.remove_colour();
                topic.references.retain(|reference| !reference.trim().is_empty());
                lacks_references += usize::from(topic.references.is_empty());
                let language = match () {
                    () if topic.references.is_empty() => Err(Error::input("the topic has no reference")),
                    () if !ids.insert(id_text(&topic.id)) => {
                        Err(Error::input("an earlier topic has the same id"))
                    }
                    () => detector.language_of(&topic.documents, topic.language.as_deref()),
                };
                Ok((language.map_err(|error| corpus.locate(&topic, error))?, topic))
            });
            match read {
                Ok((language, topic)) => {
                    let texts: Vec<_> = topic
                        .documents
                        .iter()
                        .map(|document| (&document.text, format!("{:?}", document.blocks)))
                        .collect();
                    self.hashes.push(fingerprint(&(language, texts, &topic.references)));
                    self.languages.push(language);
                    self.topics.push(topic);
                }
                Err(error) => self.failures.push(error.to_string()),
            }
        }
        let fault = match self.failures.first() {
            _ if self.records == 0 => "the corpus has no records".to_owned(),
            _ if lacks_references == self.records => {
                "the corpus has no references, and an experiment needs them to score against".to_owned()
            }
            Some(first) if self.topics.is_empty() => format!("no topic can be used: {first}"),
            _ if self.plan.correlation
                && self
                    .topics
                    .iter()
                    .flat_map(|topic| &topic.graded)
                    .all(|graded| graded.human.is_empty()) =>
            {
                "the corpus has no human grades (\"systems\" with \"human\") to correlate with".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Error::input(fault))
    }

    /// A hash of all that decides an entrant's outcome on a topic.
    pub(super) fn key(&self, entrant: &Entrant, topic: usize) -> String {
        let is_trained = matches!(&entrant.system.kind, Kind::Ranked(ranked) if ranked.trained);
        fingerprint(&json!([
            self.plan.build,
            self.plan.seed,
            self.plan.measures.iter().map(|measure| &measure.name).collect::<Vec<_>>(),
            self.wordnet.as_ref().map(|wordnet| &wordnet.hash),
            self.budget.to_string(),
            self.hashes[topic],
            entrant.system.table,
            entrant.summariser.as_ref().map(Summariser::signature),
            entrant.given.get(&id_text(&self.topics[topic].id)),
            is_trained.then_some((topic, &self.hashes)),
        ]))
    }
}

/// Lines of `{"id", "summary"}`, as `covsum batch` writes them.
fn read_summaries(path: &Path) -> Result<FxHashMap<String, String>> {
    #[derive(Deserialize)]
    struct Given {
        id: Value,
        summary: Option<String>,
    }
    let mut summaries = FxHashMap::default();
    for line in Lines::open(path, &Reader::new())? {
        let line = line.map_err(|error| error.in_file(path))?;
        let Given { id, summary } = line.json().map_err(|error| error.in_file(path))?;
        if summary.is_some_and(|summary| summaries.insert(id_text(&id), summary).is_some()) {
            return Err(Error::input(format!("topic {} has two summaries", id_text(&id)))
                .at_line(line.number)
                .in_file(path));
        }
    }
    Ok(summaries)
}
