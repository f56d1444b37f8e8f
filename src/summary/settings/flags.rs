//! Every setting of the summariser, as it is given. Flags, config keys and Python keywords all fill this one struct.
//!
//! A field here is at once a flag, a config key, a keyword and a part of the signature. `resolved.rs` gives it its
//! default and hands it to a stage.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BudgetFlags, Preset};
use crate::config::Layer;
use crate::select::Search;
use crate::signature::{Signature, fingerprint};
use crate::supplied::Supplied;
#[cfg(feature = "cli")]
use crate::switch::Switch;
use crate::{Budget, Kind, Reader, Rule, Tokeniser, Weighting};

/// A signature has these as fingerprints, since they may be long or private.
const USERS_TEXTS: [&str; 3] = ["query", "include", "exclude"];
/// `false` is in the signature for these flags. For any other, it is the same as not giving the flag.
const ON_IN_SOME_PRESETS: [&str; 2] = ["opening_bonus", "drop_stop_ngrams"];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Flags {
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub budget: BudgetFlags,
    /// What counts --tokens [default: o200k_base]
    #[cfg_attr(feature = "cli", arg(long))]
    pub tokeniser: Option<Tokeniser>,

    /// Choose what answers this question
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub query: Option<String>,
    /// Match the query by meaning too, with a sentence encoder: a folder, or a name on Hugging Face such as
    /// sentence-transformers/all-MiniLM-L6-v2, which is downloaded once
    #[cfg_attr(feature = "cli", arg(long, value_name = "MODEL", help_heading = "Steering"))]
    pub embeddings: Option<PathBuf>,
    /// Discount what this file or folder says, to get what is new (repeatable)
    #[cfg_attr(feature = "cli", arg(long, value_name = "PATH", help_heading = "Steering"))]
    pub known: Vec<PathBuf>,
    /// Discount what this text says (repeatable)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub known_text: Vec<String>,
    /// Demand a sentence that holds this text, whatever its case (repeatable)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub include: Vec<String>,
    /// Ban every sentence that holds this text, whatever its case (repeatable)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Steering"))]
    pub exclude: Vec<String>,
    /// Demand the sentence with this id, as `covsum sentences` lists them (repeatable)
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "ID", value_delimiter = ',', help_heading = "Steering")
    )]
    pub keep: Vec<usize>,
    /// Ban the sentence with this id (repeatable)
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "ID", value_delimiter = ',', help_heading = "Steering")
    )]
    pub ban: Vec<usize>,
    /// Take at least N sentences from each document
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Steering"))]
    pub min_per_document: Option<usize>,
    /// Take at most N sentences from each document
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Steering"))]
    pub max_per_document: Option<usize>,
    /// Also give the K next best summaries; each has at most half the sentences of any before it
    #[cfg_attr(feature = "cli", arg(long, value_name = "K", help_heading = "Steering"))]
    pub alternatives: Option<usize>,

    /// A code such as en, fr, es or zh, or auto [default: a corpus record's own, else auto]
    #[cfg_attr(feature = "cli", arg(long, value_name = "CODE", help_heading = "Text"))]
    pub language: Option<String>,
    /// What the documents are, which decides what a summary must say [default: auto]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Text"))]
    pub kind: Option<Kind>,
    /// Take each line as one sentence
    #[cfg_attr(feature = "cli", arg(long, switch(), help_heading = "Text"))]
    pub one_per_line: Option<bool>,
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
    /// Turn off a rule of the default preset (repeatable)
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "RULE", value_delimiter = ',', help_heading = "Concepts")
    )]
    pub without: Vec<Rule>,
    /// Leave spare budget unused
    #[cfg_attr(feature = "cli", arg(long, switch(), help_heading = "Concepts"))]
    pub no_fill: Option<bool>,
    /// Rank sentences with a model from `covsum train`, in place of concepts
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Concepts"))]
    pub model: Option<PathBuf>,
    /// Let a sentence lose its citations and cross-references, in English and French
    #[cfg_attr(feature = "cli", arg(long, switch(), help_heading = "Concepts"))]
    pub shorten: Option<bool>,
    /// Constants for the likelihood weights, in place of the built-in ones
    #[cfg(feature = "fitting")]
    #[arg(long, value_name = "FILE", help_heading = "Concepts")]
    pub constants: Option<PathBuf>,

    /// Your score for each sentence that `covsum sentences` lists: one a line, JSON, or a table
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Your own scores"))]
    pub scores: Option<PathBuf>,
    /// How much the scores count beside coverage, from 0 to 1 [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "SHARE", help_heading = "Your own scores"))]
    pub score_share: Option<f64>,
    /// Your words and phrases, each with its weight: one a line, JSON, or a table as `covsum concepts` gives
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Your own scores"))]
    pub concept_weights: Option<PathBuf>,
    /// How much those weights count beside covsum's, from 0 to 1 [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "SHARE", help_heading = "Your own scores"))]
    pub weight_share: Option<f64>,
    /// What those files hold, or what a program gives in their place.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub supplied: Supplied,
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub keeps_programme: bool,

    /// Say why each sentence is in or out
    #[cfg_attr(feature = "cli", arg(long, switch(), help_heading = "Output"))]
    pub explain: Option<bool>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub search: Search,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub reader: Reader,
}

impl Layer for Flags {}

impl Flags {
    /// The files and folders that these settings have the summariser read.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = self
            .known
            .iter()
            .chain(&self.stop_words)
            .chain(&self.model)
            .chain(&self.scores)
            .chain(&self.concept_weights)
            .chain(self.embeddings.iter().filter(|model| model.is_dir()));
        #[cfg(feature = "fitting")]
        let files = files.chain(&self.constants);
        files.cloned().collect()
    }

    /// Names each flag that is given, but for those that another part of the signature names or that decide nothing.
    pub fn signature(&self) -> Signature {
        let counts_tokens = matches!(self.budget.budget(), Ok(Budget::Tokens(_)));
        let unnamed = Self {
            // These are named with their defaults applied.
            budget: BudgetFlags::default(),
            preset: None,
            ngram: None,
            tokeniser: self.tokeniser.filter(|_| !counts_tokens),
            language: None,
            search: Search::new(),
            reader: Reader::new(),
            // These are named by their contents.
            known: Vec::new(),
            known_text: Vec::new(),
            stop_words: None,
            stop_list: None,
            model: None,
            embeddings: None,
            scores: None,
            concept_weights: None,
            // This decides nothing.
            explain: None,
            ..self.clone()
        };
        let add = |signature: Signature, (key, value): (String, Value)| {
            let shown = if USERS_TEXTS.contains(&&*key) {
                fingerprint(&value)
            } else {
                value.to_string().replace(['"', '[', ']'], "")
            };
            signature.with(key.replace('_', "-"), shown)
        };
        let is_off =
            |(key, value): &(String, Value)| *value == false && !ON_IN_SOME_PRESETS.contains(&&**key);
        unnamed.table().into_iter().filter(|entry| !is_off(entry)).fold(Signature::default(), add)
    }
}
