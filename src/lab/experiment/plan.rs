//! An experiment's config, checked before any work starts.

use std::path::{Path, PathBuf};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use toml::Spanned;

use super::measure::Measure;
use super::presentation::{Column, Correction, Presentation, Statistic};
use super::system::System;
use crate::config::{Layer, Table, Written, entries, line_at, overlay, parse_toml, read_config, unknown};
use crate::input::Columns;
use crate::lab::regression::WordNet;
use crate::select::Search;
use crate::summary::BudgetFlags;
use crate::{Error, Reader, Result};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<Spanned<u32>>,
    title: Option<String>,
    #[serde(default)]
    seed: u64,
    metrics: Option<Vec<Spanned<String>>>,
    #[serde(default)]
    corpus: Vec<Written>,
    #[serde(default)]
    system: Vec<Written>,
    baseline: Option<Spanned<String>>,
    #[serde(default)]
    compare: Vec<[Spanned<String>; 2]>,
    #[serde(default)]
    correlation: bool,
    wordnet: Option<PathBuf>,
    #[serde(default, deserialize_with = "one_or_more")]
    show: Vec<Statistic>,
    #[serde(rename = "no-intervals", alias = "no_intervals")]
    no_intervals: Option<bool>,
    correction: Option<Correction>,
    /// What `resolved.toml` records of its run. It is ignored, so that the file can be run again.
    #[serde(rename = "run")]
    _run: Option<toml::Table>,
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Statistic>, D::Error> {
    let written = Value::deserialize(deserializer)?;
    serde_json::from_value(if written.is_array() { written } else { json!([written]) })
        .map_err(D::Error::custom)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CorpusPlan {
    pub name: Option<String>,
    pub path: PathBuf,
    pub language: Option<String>,
    #[serde(flatten)]
    pub budget: BudgetFlags,
    #[serde(flatten)]
    pub reader: Reader,
    #[serde(flatten)]
    pub columns: Columns,
}

impl Layer for CorpusPlan {}

/// What the command line puts over the config.
#[derive(Clone, clap::Args)]
pub(crate) struct Overrides {
    /// Use this corpus in place of the config's (repeatable)
    #[arg(long)]
    corpus: Vec<PathBuf>,
    /// A code such as en, fr, es or zh, or auto, for every corpus [default: each record's own, else auto]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The folder of WordNet's database files [default: /usr/share/wordnet]
    #[arg(long, value_name = "DIR")]
    wordnet: Option<PathBuf>,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    columns: Columns,
}

pub(crate) struct Plan {
    pub(super) title: String,
    pub(super) seed: u64,
    pub(super) measures: Vec<Measure>,
    pub(super) corpora: Vec<CorpusPlan>,
    pub(super) systems: Vec<System>,
    pub(super) baseline: Option<usize>,
    /// Pairs of systems to test, besides each against the baseline.
    pub(super) pairs: Vec<[usize; 2]>,
    pub(super) correlation: bool,
    pub(super) presentation: Presentation,
    pub(super) wordnet: Option<PathBuf>,
    /// Identifies the code that runs it.
    pub(super) build: String,
}

impl Plan {
    pub fn read(path: &Path, overrides: &Overrides, build: String) -> Result<Self> {
        if overrides.search.selector.is_some() {
            return Err(Error::setting("each system has its own selector; set it in the config"));
        }
        overrides.budget.budget()?;
        read_config(path, |text, folder| Self::parse(text, folder, overrides, build))
    }

    fn parse(text: &str, folder: &Path, overrides: &Overrides, build: String) -> Result<Self> {
        let file: File = parse_toml(text)?;
        if let Some(format) = file.format.filter(|format| *format.get_ref() != FORMAT) {
            let message = format!("the config has format {format}, but this covsum reads format {FORMAT}");
            return Err(Error::setting(message));
        }
        let located = |name: &Spanned<String>, error: Error| error.at_line(line_at(text, name.span().start));
        let measure =
            |name: &Spanned<String>| Measure::named(name.get_ref()).map_err(|error| located(name, error));
        let measures: Vec<_> = match &file.metrics {
            Some(names) => names.iter().map(measure).collect::<Result<_>>()?,
            None => vec![Measure::named("rouge-1")?, Measure::named("rouge-2")?],
        };
        let mut systems = Vec::new();
        for written in &file.system {
            systems.extend(System::expand(written, text, folder, &overrides.search.table())?);
        }
        let find = |name: &Spanned<String>| {
            let names = || systems.iter().map(|system| system.name.clone());
            names()
                .position(|known| known == *name.get_ref())
                .ok_or_else(|| located(name, unknown("system", name.get_ref(), names())))
        };
        let baseline = file.baseline.as_ref().map(find).transpose()?;
        let pairs = file.compare.iter().map(|[a, b]| Ok([find(a)?, find(b)?])).collect::<Result<_>>()?;
        let corpora = corpora(&file.corpus, text, folder, overrides)?;

        check_distinct(
            "systems",
            "put each key of a grid in its name, as in \"ilp-n{ngram}\"",
            systems.iter().map(|system| system.name.clone()),
        )?;
        check_distinct("corpora", "give each its own name", corpora.iter().map(CorpusPlan::name))?;
        check_distinct("metrics", "drop one", measures.iter().map(|measure| measure.name.clone()))?;
        Error::first_setting_fault(&[
            (corpora.is_empty(), "there is no corpus; add a [[corpus]] or give --corpus"),
            (systems.is_empty() && !file.correlation, "there is no [[system]]"),
            (measures.is_empty(), "there are no metrics"),
        ])?;
        Ok(Self {
            title: file.title.unwrap_or_else(|| "Experiment".to_owned()),
            seed: file.seed,
            measures,
            corpora,
            systems,
            baseline,
            pairs,
            correlation: file.correlation,
            presentation: overrides.presentation.clone().over(Presentation {
                show: file.show,
                no_intervals: file.no_intervals,
                correction: file.correction,
            }),
            wordnet: overrides.wordnet.clone().or(file.wordnet.map(|wordnet| folder.join(wordnet))),
            build,
        })
    }

    pub(super) fn columns(&self) -> Vec<Column<'_>> {
        self.presentation.columns(&self.measures)
    }

    /// The files and folders that the run reads, but for its config.
    pub fn files(&self) -> Vec<PathBuf> {
        let corpora: Vec<_> = self.corpora.iter().map(CorpusPlan::name).collect();
        let of_systems = self.systems.iter().flat_map(|system| system.files(&corpora));
        let of_corpora = self.corpora.iter().map(|corpus| corpus.path.clone());
        of_corpora.chain(of_systems).chain(WordNet::files(self.wordnet.as_deref())).collect()
    }

    /// Keeps the run's own earlier results out of the corpora whose folders hold them.
    pub fn pass_over(&mut self, earlier_output: &[PathBuf]) {
        self.corpora.iter_mut().for_each(|corpus| corpus.reader = corpus.reader.passing_over(earlier_output));
    }

    /// Whether this config says just what the resolved one will, so that replacing it loses nothing.
    pub fn is_restated_by(&self, config: &Path) -> bool {
        let essence = |text: String| {
            let mut table: toml::Table = text.parse().ok()?;
            table.remove("run")?;
            // Parsing drops comments, so the `#` signs are counted to notice a comment that the user added.
            Some((table, text.matches('#').count()))
        };
        let written = std::fs::read_to_string(config).ok().and_then(essence);
        written.is_some() && written == self.resolved(json!({})).ok().and_then(essence)
    }

    /// A config that repeats this run from any folder, with `run` as a record of it.
    pub(super) fn resolved(&self, run: Value) -> Result<String> {
        let here = std::env::current_dir()?;
        let absolute = |mut table: Table| {
            crate::config::anchor_paths(&mut table, &here);
            table
        };
        let named = |system: &System| {
            absolute(overlay(Table::from_iter([("name".to_owned(), json!(system.name))]), &system.table))
        };
        let name = |system: &usize| &self.systems[*system].name;
        let mut config = json!({
            "format": FORMAT,
            "title": self.title,
            "seed": self.seed,
            "metrics": self.measures.iter().map(|measure| &measure.name).collect::<Vec<_>>(),
            "baseline": self.baseline.as_ref().map(name),
            "compare": self.pairs.iter().map(|pair| pair.each_ref().map(name)).collect::<Vec<_>>(),
            "correlation": self.correlation,
            "show": Some(&self.presentation.show).filter(|show| !show.is_empty()),
            "no-intervals": self.presentation.no_intervals,
            "correction": self.presentation.correction,
            "wordnet": self.wordnet.as_ref().map(|wordnet| here.join(wordnet).to_string_lossy().into_owned()),
            "run": run,
            "corpus": self.corpora.iter().map(|corpus| absolute(corpus.table())).collect::<Vec<_>>(),
            "system": self.systems.iter().map(named).collect::<Vec<_>>(),
        });
        if let Value::Object(config) = &mut config {
            config.retain(|_, value| !value.is_null());
        }
        toml::to_string(&config)
            .map_err(|error| Error::input(format!("cannot write the resolved config: {error}")))
    }
}

/// Corpora from the command line take the budget of the config's first, unless they are given one.
fn corpora(written: &[Written], text: &str, folder: &Path, overrides: &Overrides) -> Result<Vec<CorpusPlan>> {
    let mut tables = written
        .iter()
        .map(|written| entries(written, text, folder, CorpusPlan::entry))
        .collect::<Result<Vec<_>>>()?;
    let Overrides { corpus: paths, language, budget, reader, columns, .. } = overrides.clone();
    if !paths.is_empty() {
        let budget = CorpusPlan::from_table(tables.first().cloned().unwrap_or_default())?.budget;
        let table = |path| CorpusPlan { path, budget: budget.clone(), ..CorpusPlan::default() }.table();
        tables = paths.into_iter().map(table).collect();
    }
    let for_all = CorpusPlan { language, budget, reader, columns, ..CorpusPlan::default() }.table();
    let corpus = |table| {
        let corpus = CorpusPlan::from_table(overlay(table, &for_all))?;
        Error::first_setting_fault(&[(corpus.path.as_os_str().is_empty(), "each corpus needs a path")])?;
        corpus.budget.budget().map(|_| corpus)
    };
    tables.into_iter().map(corpus).collect()
}

fn check_distinct(what: &str, advice: &str, mut names: impl Iterator<Item = String>) -> Result<()> {
    let mut seen = rustc_hash::FxHashSet::default();
    names
        .find(|name| !seen.insert(name.clone()))
        .map_or(Ok(()), |name| Err(Error::setting(format!("two {what} are named {name:?}; {advice}"))))
}

impl CorpusPlan {
    /// The configured name, or else the file's without its extensions.
    pub fn name(&self) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let name = self.path.file_name().map(ToOwned::to_owned);
        let name = name.or_else(|| Some(self.path.canonicalize().ok()?.file_name()?.to_owned()));
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        [".gz", ".jsonl", ".json", ".csv", ".tsv"].into_iter().fold(&*name, str::trim_end_matches).to_owned()
    }
}
