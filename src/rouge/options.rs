//! The settings of ROUGE-1.5.5, under its own flags.

use serde::{Deserialize, Serialize};

use super::metric::{LONGEST_NGRAM, Metric, WEIGHTS};
use crate::config::{Layer, setters};
use crate::signature::Signature;
use crate::text::Script;
use crate::{Error, Language, Result};

const MOST_RESAMPLES: usize = 1_000_000;

/// How several references make one score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum References {
    /// Add up the counts of all
    #[default]
    #[serde(alias = "A")]
    #[cfg_attr(feature = "cli", value(name = "A"))]
    Average,
    /// Take the one with the best recall
    #[serde(alias = "B")]
    #[cfg_attr(feature = "cli", value(name = "B"))]
    Best,
}

/// What an average is taken over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Counting {
    /// The scores of the items
    #[default]
    #[cfg_attr(feature = "cli", value(name = "0"))]
    Items,
    /// The counts of all items together
    #[cfg_attr(feature = "cli", value(name = "1"))]
    Tokens,
    /// The same, and the command prints the raw totals
    #[cfg_attr(feature = "cli", value(name = "2"))]
    Raw,
}

/// What a text is cut into. Other scripts among Chinese characters keep their words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Tokens {
    Ascii,
    Unicode,
    Characters,
    Dictionary,
}

/// What to measure. The default is ROUGE-1, -2 and -L in English, without stemming.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct Options {
    /// ROUGE-1 up to ROUGE-N [default: 2, unless -w, -2 or an XML configuration is given]
    #[cfg_attr(feature = "cli", arg(short = 'n', long, value_name = "N"))]
    pub(crate) ngrams: Option<usize>,
    /// Stem the words
    #[cfg_attr(feature = "cli", arg(short = 'm', long))]
    pub(crate) stem: bool,
    /// Remove stop words
    #[cfg_attr(feature = "cli", arg(short = 's', long))]
    pub(crate) remove_stop_words: bool,
    /// Leave out ROUGE-L
    #[cfg_attr(feature = "cli", arg(short = 'x', long))]
    no_lcs: bool,
    /// ROUGE-W with this weight, usually 1.2
    #[cfg_attr(feature = "cli", arg(short = 'w', long, value_name = "WEIGHT"))]
    weighted_lcs: Option<f64>,
    /// ROUGE-S with at most this many tokens skipped; -1 for any number
    #[cfg_attr(feature = "cli", arg(short = '2', long, value_name = "GAP", allow_hyphen_values = true))]
    skip: Option<i64>,
    /// Make that ROUGE-SU
    #[cfg_attr(feature = "cli", arg(short = 'u', long))]
    skip_unigrams: bool,
    /// Give both ROUGE-S and ROUGE-SU
    #[cfg_attr(feature = "cli", arg(short = 'U', long))]
    skip_both: bool,
    /// Cut summaries and references at N words
    #[cfg_attr(feature = "cli", arg(short = 'l', long, value_name = "N"))]
    pub(super) words: Option<usize>,
    /// Cut summaries and references at N bytes
    #[cfg_attr(feature = "cli", arg(short = 'b', long, value_name = "N"))]
    pub(super) bytes: Option<usize>,
    /// How several references make one score [default: A]
    #[cfg_attr(feature = "cli", arg(short = 'f', long, ignore_case = true))]
    pub(super) formula: Option<References>,
    /// The weight of precision in F, from 0 to 1 [default: 0.5]
    #[cfg_attr(feature = "cli", arg(short = 'p', long))]
    alpha: Option<f64>,
    /// What the average is taken over [default: 0]
    #[cfg_attr(feature = "cli", arg(short = 't', long))]
    pub(crate) counting: Option<Counting>,
    /// Bootstrap resamples [default: 1000]
    #[cfg_attr(feature = "cli", arg(short = 'r', long, value_name = "N"))]
    resamples: Option<usize>,
    /// The interval's confidence, in percent [default: 95]
    #[cfg_attr(feature = "cli", arg(short = 'c', long, value_name = "PERCENT"))]
    confidence: Option<f64>,
    /// en is the script's behaviour; any other has Unicode tokens, and its own stems and stop list [default: en]
    #[cfg_attr(feature = "cli", arg(long, value_name = "CODE"))]
    pub(crate) language: Option<Language>,
    /// Keep accented letters inside English words, as the script does not
    #[cfg_attr(feature = "cli", arg(long))]
    unicode: bool,
    /// In Chinese and Japanese, take a dictionary's words as the tokens, and not single characters
    #[cfg_attr(feature = "cli", arg(long))]
    word_tokens: bool,
    /// Stem without WordNet's irregular forms, as an install with an empty table does
    #[cfg_attr(feature = "cli", arg(long))]
    pub(super) no_wordnet_exceptions: bool,
}

impl Layer for Options {}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a JSON object whose keys are the command line's long flags.
    ///
    /// # Errors
    ///
    /// The text is not a JSON object, or has an unknown key or a value of the wrong type.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_table(Self::table_from_json(text)?)
    }

    setters! {
        /// ROUGE-1 up to ROUGE-`n` (`-n`).
        ngrams(n: usize) => { ngrams: Some(n) }
        /// Stems the words (`-m`).
        stem() => { stem: true }
        /// Removes stop words (`-s`).
        remove_stop_words() => { remove_stop_words: true }
        /// Leaves out ROUGE-L (`-x`).
        no_lcs() => { no_lcs: true }
        /// Adds ROUGE-W (`-w`).
        weighted_lcs(weight: f64) => { weighted_lcs: Some(weight) }
        /// Adds ROUGE-S, with any gap if this one is negative (`-2`).
        skip(gap: i64) => { skip: Some(gap) }
        /// Makes ROUGE-S into ROUGE-SU (`-u`).
        skip_unigrams() => { skip_unigrams: true }
        /// Gives both ROUGE-S and ROUGE-SU (`-U`).
        skip_both() => { skip_both: true }
        /// Cuts summaries and references at this many words (`-l`).
        words(limit: usize) => { words: Some(limit), bytes: None }
        /// Cuts summaries and references at this many bytes (`-b`).
        bytes(limit: usize) => { bytes: Some(limit), words: None }
        /// Sets how several references make one score (`-f`).
        formula(formula: References) => { formula: Some(formula) }
        /// Sets the weight of precision in F (`-p`).
        alpha(alpha: f64) => { alpha: Some(alpha) }
        /// Sets what averages are taken over (`-t`).
        counting(counting: Counting) => { counting: Some(counting) }
        /// Sets the number of bootstrap resamples (`-r`).
        resamples(count: usize) => { resamples: Some(count) }
        /// Sets the interval's confidence, in percent (`-c`).
        confidence(percent: f64) => { confidence: Some(percent) }
        /// Sets the language. All but English use Unicode tokens, and Snowball stems where there are any.
        language(language: Language) => { language: Some(language) }
        /// Keeps accented letters inside English words.
        unicode() => { unicode: true }
        /// Takes a dictionary's words as the tokens of Chinese and Japanese, and not single characters.
        word_tokens() => { word_tokens: true }
        /// Stems English without WordNet's irregular forms.
        no_wordnet_exceptions() => { no_wordnet_exceptions: true }
    }

    pub(super) fn check(&self) -> Result<()> {
        let faults = [
            (self.ngrams > Some(LONGEST_NGRAM), "-n must be at most 99"),
            (self.weighted_lcs.is_some_and(|weight| !WEIGHTS.contains(&weight)), "-w must be from 0.1 to 5"),
            (self.words > Some(0) && self.bytes > Some(0), "-l and -b are two limits; give one"),
            (!(0.0..=1.0).contains(&self.precision_weight()), "-p must be from 0 to 1"),
            (!(1..=MOST_RESAMPLES).contains(&self.resample_count()), "-r must be from 1 to 1000000"),
            (!(0.0..=100.0).contains(&self.confidence_percent()), "-c must be from 0 to 100"),
            (self.metrics().is_empty(), "no metric is left; add -n, -w or -2, or drop -x"),
        ];
        Error::first_setting_fault(&faults)
    }

    /// In the order of the script's report.
    pub(super) fn metrics(&self) -> Vec<Metric> {
        let usual = if self.weighted_lcs.is_none() && self.skip.is_none() { 2 } else { 0 };
        let gap = self.skip.map(|gap| usize::try_from(gap).ok());
        ((1..=self.ngrams.unwrap_or(usual).min(LONGEST_NGRAM)).map(Metric::N))
            .chain((!self.no_lcs).then_some(Metric::L))
            .chain(self.weighted_lcs.map(Metric::W))
            .chain(gap.filter(|_| self.skip_both || !self.skip_unigrams).map(Metric::S))
            .chain(gap.filter(|_| self.skip_both || self.skip_unigrams).map(Metric::Su))
            .collect()
    }

    pub(super) fn precision_weight(&self) -> f64 {
        self.alpha.unwrap_or(0.5)
    }

    pub(super) fn resample_count(&self) -> usize {
        self.resamples.unwrap_or(1000)
    }

    pub(crate) fn confidence_percent(&self) -> f64 {
        self.confidence.unwrap_or(95.0)
    }

    pub(crate) fn stem_language(&self) -> Language {
        self.language.unwrap_or(Language::English)
    }

    pub(super) fn tokens(&self) -> Tokens {
        match self.stem_language().script() {
            _ if self.stem_language() == Language::English && !self.unicode => Tokens::Ascii,
            Script::Han if !self.word_tokens => Tokens::Characters,
            script if script.has_spaces() => Tokens::Unicode,
            _ => Tokens::Dictionary,
        }
    }

    /// Names every setting that can change an item's score.
    pub(crate) fn scoring_signature(&self, metrics: &[Metric]) -> Signature {
        let language = self.stem_language();
        let is_english = language == Language::English;
        let tokens = match self.tokens() {
            Tokens::Ascii => "ascii",
            Tokens::Unicode => "unicode",
            Tokens::Characters => "characters",
            Tokens::Dictionary => "dictionary",
        };
        let stemmer = match (self.stem && language.has_stemmer(), is_english, self.no_wordnet_exceptions) {
            (false, ..) => "none",
            (true, false, _) => "snowball",
            (true, true, false) => "porter+wordnet",
            (true, true, true) => "porter",
        };
        let cut = match (self.words, self.bytes) {
            (Some(words @ 1..), _) => format!("{words}-words"),
            (_, Some(bytes @ 1..)) => format!("{bytes}-bytes"),
            _ => "none".to_owned(),
        };
        let stop_words = match (self.remove_stop_words && language.has_stop_list(), is_english) {
            (false, _) => "kept",
            (true, true) => "smart",
            (true, false) if Language::TUNED.contains(&language) => "nltk",
            (true, false) => "covsum",
        };
        Signature::of_this_version()
            .with("metrics", metrics.iter().map(Metric::to_string).collect::<Vec<_>>().join(","))
            .with("language", self.stem_language())
            .with("tokens", tokens)
            .with("stem", stemmer)
            .with("stop-words", stop_words)
            .with("cut", cut)
            .with("references", if self.formula == Some(References::Best) { "B" } else { "A" })
            .with("alpha", self.precision_weight())
    }

    /// Names those that change only an average.
    pub(crate) fn averaging_signature(&self) -> Signature {
        Signature::default()
            .with("counting", self.counting.unwrap_or_default() as u8)
            .with("resamples", self.resample_count())
            .with("confidence", self.confidence_percent())
    }
}
