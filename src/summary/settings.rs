//! Every setting of the summariser. Flags, config keys and Python keywords all fill this one struct.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{BudgetFlags, Tokeniser};
use crate::concept::Recipe;
use crate::config::{Layer, Table, Written, entries, fingerprint, overlay, parse_toml, read_config};
use crate::select::Search;
use crate::text::Splitting;
use crate::{Error, Language, Preset, Reader, Result, Rule, Weighting};

const MOST_ALTERNATIVES: usize = 50;

/// How to summarise. [`Summariser::new`](crate::Summariser::new) checks it.
///
/// ```
/// use covsum::{Budget, Preset, Settings};
///
/// let built = Settings::new().budget(Budget::Bytes(665)).preset(Preset::Paper).ngram(3);
/// let read = Settings::from_toml("bytes = 665\npreset = 'paper'\nngram = 3")?;
/// assert_eq!(covsum::Summariser::new(built)?.signature(), covsum::Summariser::new(read)?.signature());
/// # Ok::<(), covsum::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Settings(pub(crate) Choices);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Choices {
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub budget: BudgetFlags,
    /// What counts --tokens [default: o200k_base]
    #[cfg_attr(feature = "cli", arg(long, alias = "tokenizer"))]
    pub tokeniser: Option<Tokeniser>,

    /// Favour what answers this question
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub query: Option<String>,
    /// Discount what this file or folder says, to get what is new (repeats)
    #[cfg_attr(feature = "cli", arg(long, value_name = "PATH", help_heading = "Steering"))]
    pub known: Vec<PathBuf>,
    /// Discount what this text says (repeats)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub known_text: Vec<String>,
    /// Demand a sentence that holds this text, whatever its case (repeats)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub include: Vec<String>,
    /// Ban every sentence that holds this text, whatever its case (repeats)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub exclude: Vec<String>,
    /// Take at least N sentences from each document
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Steering"))]
    pub min_per_document: Option<usize>,
    /// Take at most N sentences from each document
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Steering"))]
    pub max_per_document: Option<usize>,
    /// Also give the K next best summaries; each has at most half the sentences of any before it
    #[cfg_attr(feature = "cli", arg(long, value_name = "K", help_heading = "Steering"))]
    pub alternatives: Option<usize>,

    /// en, fr, de or auto [default: a corpus record's own, else auto]
    #[cfg_attr(feature = "cli", arg(long, value_name = "CODE", help_heading = "Text"))]
    pub language: Option<String>,
    /// Take each line as one sentence
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Text"))]
    pub one_per_line: bool,
    /// Replace the built-in stop list with the words of this file
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Text"))]
    pub stop_words: Option<PathBuf>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub stop_list: Option<Vec<String>>,

    /// A set of choices for all that follows [default: default]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Concepts"))]
    pub preset: Option<Preset>,
    /// The length of the n-grams, 1 to 4 [default: 2]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Concepts"))]
    pub ngram: Option<usize>,
    /// Where weights come from
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Concepts"))]
    pub weighting: Option<Weighting>,
    /// Count an n-gram twice in a document's opening
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOOL", help_heading = "Concepts"))]
    pub opening_bonus: Option<bool>,
    /// Drop n-grams of nothing but stop words
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOOL", help_heading = "Concepts"))]
    pub drop_stop_ngrams: Option<bool>,
    /// Prune counted weights below N
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Concepts"))]
    pub min_weight: Option<u32>,
    /// Choose only sentences of N words or more
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Concepts"))]
    pub min_words: Option<usize>,
    /// Turn off a rule of the default preset (repeats)
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "RULE", value_delimiter = ',', help_heading = "Concepts")
    )]
    pub without: Vec<Rule>,
    /// Leave spare budget unused
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Concepts"))]
    pub no_fill: bool,
    /// Rank sentences with a model from `covsum train`, in place of concepts
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Concepts"))]
    pub model: Option<PathBuf>,
    /// Constants for the likelihood weights, in place of the built-in ones
    #[cfg(feature = "fitting")]
    #[arg(long, value_name = "FILE", help_heading = "Concepts")]
    pub constants: Option<PathBuf>,

    /// Say why each sentence is in or out
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Output"))]
    pub explain: bool,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub search: Search,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub reader: Reader,
}

impl Layer for Choices {}

impl Settings {
    /// The defaults: 100 words, the default preset, and the language detected.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads settings whose keys are the command line's flags.
    ///
    /// # Errors
    ///
    /// The text is not TOML, or has an unknown key or a value of the wrong type.
    pub fn from_toml(text: &str) -> Result<Self> {
        Choices::from_table(Choices::table_from_toml(text, Path::new(""))?).map(Self)
    }

    /// As [`Settings::from_toml`], from a file. Paths in it start from its folder, and the keys that
    /// only the command line has a use for are passed over.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is faulty. The error names the line.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        let table = |text: &str, folder: &Path| {
            let mut written: Written = parse_toml(text)?;
            written.retain(|key, _| {
                !["format", "cite", "threads", "quoting"].contains(&key.get_ref().as_str())
                    && !key.get_ref().ends_with("column")
            });
            entries(&written, text, folder, Choices::entry)
        };
        Choices::from_table(read_config(path.as_ref(), table)?).map(Self)
    }

    /// Puts the settings of a JSON object over these, as flags go over a config.
    ///
    /// # Errors
    ///
    /// The text is not a JSON object, or has an unknown key or a value of the wrong type.
    pub fn with_json(self, text: &str) -> Result<Self> {
        let mut choices = Choices::from_table(overlay(self.0.table(), &Choices::table_from_json(text)?))?;
        choices.search.interrupt = self.0.search.interrupt;
        Ok(Self(choices))
    }
}

impl Choices {
    pub fn check(&self) -> Result<()> {
        self.search.check()?;
        self.reader.check()?;
        let is_blank = |text: &String| text.trim().is_empty();
        let faults = [
            (self.ngram.is_some_and(|n| !(1..=4).contains(&n)), "--ngram must be 1, 2, 3 or 4"),
            (self.include.iter().any(is_blank), "--include needs some text"),
            (self.exclude.iter().any(is_blank), "--exclude needs some text"),
            (self.query.iter().any(is_blank), "--query needs some text"),
            (self.max_per_document == Some(0), "--max-per-document must be at least 1"),
            (
                self.min_per_document > self.max_per_document.or(Some(usize::MAX)),
                "--min-per-document is above --max-per-document",
            ),
            (self.alternatives > Some(MOST_ALTERNATIVES), "--alternatives must be at most 50"),
            (self.stop_words.is_some() && self.stop_list.is_some(), "give stop-words or stop-list, not both"),
            (
                (self.min_weight.is_some() || self.opening_bonus.is_some())
                    && self.recipe(2).weighting == Weighting::Likelihood,
                "--min-weight and --opening-bonus apply to counted weights; add --preset paper or --weighting",
            ),
        ];
        Error::first_setting_fault(&faults)
    }

    /// The files and folders that these settings have the summariser read.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = self.known.iter().chain(&self.stop_words).chain(&self.model);
        #[cfg(feature = "fitting")]
        let files = files.chain(&self.constants);
        files.cloned().collect()
    }

    /// `None` asks for detection.
    pub fn named_language(&self) -> Result<Option<Language>> {
        let label = self.language.as_deref().filter(|label| !label.eq_ignore_ascii_case("auto"));
        label
            .map(str::parse)
            .transpose()
            .map_err(|error: Error| Error::setting(format!("--language: {error}")))
    }

    pub fn recipe(&self, documents: usize) -> Recipe {
        let mut recipe =
            Recipe::new(self.preset.unwrap_or_default(), self.ngram.unwrap_or(2), self.weighting, documents);
        recipe.opening_bonus = self.opening_bonus.unwrap_or(recipe.opening_bonus);
        recipe.drop_stop_ngrams = self.drop_stop_ngrams.unwrap_or(recipe.drop_stop_ngrams);
        recipe.min_weight = self.min_weight.unwrap_or(recipe.min_weight);
        recipe.min_words = self.min_words.unwrap_or(recipe.min_words);
        self.without.iter().for_each(|&rule| recipe.turn_off(rule));
        recipe
    }

    pub fn splitting(&self) -> Splitting {
        match (self.one_per_line, self.recipe(1).follows(Rule::Clauses)) {
            (true, _) => Splitting::Lines,
            (false, true) => Splitting::Clauses,
            (false, false) => Splitting::Sentences,
        }
    }

    /// Names all that decides a summary but its language. `contents` has the files that were read.
    pub fn signature(&self, contents: &[(&str, String)]) -> Result<String> {
        let budget = self.budget.budget()?;
        let mut table = Table::new();
        table.insert("preset".into(), serde_json::json!(self.preset.unwrap_or_default()));
        table.insert("ngram".into(), self.ngram.unwrap_or(2).into());
        if budget.unit() == "tokens" {
            table.insert("tokeniser".into(), serde_json::json!(self.tokeniser.unwrap_or_default()));
        }
        table.extend(
            Self {
                budget: BudgetFlags::default(),
                search: Search::new(),
                reader: Reader::new(),
                known: Vec::new(),
                known_text: Vec::new(),
                stop_words: None,
                stop_list: None,
                model: None,
                language: None,
                explain: false,
                ..self.clone()
            }
            .table(),
        );
        let mut parts = vec![
            format!("covsum:{}", env!("CARGO_PKG_VERSION")),
            format!("budget:{}", budget.to_string().replace(' ', "-")),
        ];
        for (key, value) in table {
            let value = if ["query", "include", "exclude"].contains(&&*key) {
                fingerprint(&value)
            } else {
                value.to_string()
            };
            parts.push(format!("{}:{}", key.replace('_', "-"), value.replace(['"', '[', ']'], "")));
        }
        parts.extend(contents.iter().map(|(name, fingerprint)| format!("{name}:{fingerprint}")));
        parts.extend(self.reader.signature()?);
        parts.push(self.search.signature());
        Ok(parts.join("|"))
    }
}
