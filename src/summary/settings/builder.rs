//! The settings as programs build them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Flags, Preset};
use crate::config::{Layer, Written, entries, overlay, parse_toml, read_config};
use crate::select::Search;
use crate::{Budget, Kind, Language, Result, Rule, Tokeniser, Weighting};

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
pub struct Settings(pub(crate) Flags);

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
        Flags::from_table(Flags::table_from_toml(text, Path::new(""))?).map(Self)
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
            entries(&written, text, folder, Flags::entry)
        };
        Flags::from_table(read_config(path.as_ref(), table)?).map(Self)
    }

    /// Puts the settings of a JSON object over these, as flags go over a config.
    ///
    /// # Errors
    ///
    /// The text is not a JSON object, or has an unknown key or a value of the wrong type.
    pub fn with_json(self, text: &str) -> Result<Self> {
        let mut flags = Flags::from_table(overlay(self.0.checked_table()?, &Flags::table_from_json(text)?))?;
        flags.search.interrupt = self.0.search.interrupt;
        Ok(Self(flags))
    }
}

/// Writes methods that each change one field of the settings.
macro_rules! flag_setters {
    ($flags:ident; $($(#[$doc:meta])+ $name:ident($($value:ident: $type:ty)?) => $change:expr;)+) => {
        impl Settings {$(
            $(#[$doc])+
            #[must_use]
            pub fn $name(mut self $(, $value: $type)?) -> Self {
                let $flags = &mut self.0;
                $change;
                self
            }
        )+}
    };
}

flag_setters! { flags;
    /// Sets the most that the summary may hold.
    budget(budget: Budget) => flags.budget = budget.into();
    /// Sets what counts a budget in tokens.
    tokeniser(tokeniser: Tokeniser) => flags.tokeniser = Some(tokeniser);
    /// Sets the language, which is otherwise detected.
    language(language: Language) => flags.language = Some(language.to_string());
    /// Takes each line as one sentence.
    one_per_line() => flags.one_per_line = Some(true);
    /// Replaces the built-in stop list.
    stop_list(words: impl IntoIterator<Item = impl Into<String>>) => flags.stop_list = Some(words.into_iter().map(Into::into).collect());
    /// Sets the preset, whose flags the methods below change.
    preset(preset: Preset) => flags.preset = Some(preset);
    /// Sets the length of the n-grams, from 1 to 4.
    ngram(length: usize) => flags.ngram = Some(length);
    /// Sets where weights come from.
    weighting(weighting: Weighting) => flags.weighting = Some(weighting);
    /// Sets whether an n-gram counts twice in a document's opening.
    opening_bonus(counts_twice: bool) => flags.opening_bonus = Some(counts_twice);
    /// Sets whether n-grams of nothing but stop words are dropped.
    drop_stop_ngrams(drops: bool) => flags.drop_stop_ngrams = Some(drops);
    /// Prunes counted weights below this.
    min_weight(weight: u32) => flags.min_weight = Some(weight);
    /// Chooses only sentences with this many words or more.
    min_words(words: usize) => flags.min_words = Some(words);
    /// Says what the documents are, in place of a guess.
    kind(kind: Kind) => flags.kind = Some(kind);
    /// Turns off one more rule of the default preset.
    without(rule: Rule) => flags.without.push(rule);
    /// Leaves spare budget unused.
    no_fill() => flags.no_fill = Some(true);
    /// Ranks sentences with a model file from `covsum train`.
    model(path: impl Into<PathBuf>) => flags.model = Some(path.into());
    /// Lets a sentence lose its citations and cross-references. See [`Sentence::kept`](crate::Sentence::kept).
    shorten() => flags.shorten = Some(true);
    /// Sets how much [your scores](crate::Summariser::with_scores) count beside coverage, from 0 to 1. The default is 1.
    score_share(share: f64) => flags.score_share = Some(share);
    /// The same for [your concepts](crate::Summariser::with_concept_weights) beside covsum's.
    weight_share(share: f64) => flags.weight_share = Some(share);
    /// Sets the selector, the solver and their limits. An earlier [`Settings::interrupted_by`] still holds,
    /// unless `search` has a flag of its own.
    search(search: Search) => {
        let earlier = std::mem::replace(&mut flags.search, search);
        flags.search.interrupt = flags.search.interrupt.take().or(earlier.interrupt)
    };
    /// Makes summarising fail soon after `flag` is set. See [`Search::interrupted_by`].
    interrupted_by(flag: Arc<AtomicBool>) => flags.search = flags.search.clone().interrupted_by(flag);
    /// Chooses what answers this question.
    query(question: impl Into<String>) => flags.query = Some(question.into());
    /// Matches the query by meaning too, with a sentence encoder: a folder, or a name on Hugging Face, which
    /// [`Summariser::new`](crate::Summariser::new) downloads once. Needs the `embeddings` feature.
    embeddings(model: impl Into<PathBuf>) => flags.embeddings = Some(model.into());
    /// Discounts one more text that the reader has read.
    known(text: impl Into<String>) => flags.known_text.push(text.into());
    /// Demands a sentence that holds this text, whatever its case.
    include(text: impl Into<String>) => flags.include.push(text.into());
    /// Bans every sentence that holds this text, whatever its case.
    exclude(text: impl Into<String>) => flags.exclude.push(text.into());
    /// Demands the sentence with this [id](crate::ScoredSentence::id). May be called many times.
    keep(id: usize) => flags.keep.push(id);
    /// Bans the sentence with this id. May be called many times.
    ban(id: usize) => flags.ban.push(id);
    /// Takes at least this many sentences from each document.
    min_per_document(sentences: usize) => flags.min_per_document = Some(sentences);
    /// Takes at most this many sentences from each document.
    max_per_document(sentences: usize) => flags.max_per_document = Some(sentences);
    /// Asks for this many next best summaries.
    alternatives(count: usize) => flags.alternatives = Some(count);
    /// Asks for an [`Explanation`](crate::Explanation).
    explain() => flags.explain = Some(true);
}
