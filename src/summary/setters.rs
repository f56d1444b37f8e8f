//! The methods that build [`Settings`].

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Budget, Settings, Tokeniser};
use crate::select::Search;
use crate::{Language, Preset, Rule, Weighting};

/// Writes methods that each change one field of the settings.
macro_rules! setters {
    ($choices:ident; $($(#[$doc:meta])+ $name:ident($($value:ident: $type:ty)?) => $change:expr;)+) => {
        impl Settings {$(
            $(#[$doc])+
            #[must_use]
            pub fn $name(mut self $(, $value: $type)?) -> Self {
                let $choices = &mut self.0;
                $change;
                self
            }
        )+}
    };
}

setters! { choices;
    /// Sets the most that the summary may hold.
    budget(budget: Budget) => choices.budget = budget.into();
    /// Sets what counts a budget in tokens.
    tokeniser(tokeniser: Tokeniser) => choices.tokeniser = Some(tokeniser);
    /// Sets the language, which is otherwise detected.
    language(language: Language) => choices.language = Some(language.to_string());
    /// Takes each line as one sentence.
    one_per_line() => choices.one_per_line = true;
    /// Replaces the built-in stop list.
    stop_list(words: impl IntoIterator<Item = impl Into<String>>) => choices.stop_list = Some(words.into_iter().map(Into::into).collect());
    /// Sets the preset, whose choices the methods below change.
    preset(preset: Preset) => choices.preset = Some(preset);
    /// Sets the length of the n-grams, from 1 to 4.
    ngram(length: usize) => choices.ngram = Some(length);
    /// Sets where weights come from.
    weighting(weighting: Weighting) => choices.weighting = Some(weighting);
    /// Sets whether an n-gram counts twice in a document's opening.
    opening_bonus(counts_twice: bool) => choices.opening_bonus = Some(counts_twice);
    /// Sets whether n-grams of nothing but stop words are dropped.
    drop_stop_ngrams(drops: bool) => choices.drop_stop_ngrams = Some(drops);
    /// Prunes counted weights below this.
    min_weight(weight: u32) => choices.min_weight = Some(weight);
    /// Chooses only sentences with this many words or more.
    min_words(words: usize) => choices.min_words = Some(words);
    /// Turns off one more rule of the default preset.
    without(rule: Rule) => choices.without.push(rule);
    /// Leaves spare budget unused.
    no_fill() => choices.no_fill = true;
    /// Ranks sentences with a model file from `covsum train`.
    model(path: impl Into<PathBuf>) => choices.model = Some(path.into());
    /// Sets the selector, the solver and their limits. An earlier [`Settings::interrupted_by`] still holds,
    /// unless `search` has a flag of its own.
    search(search: Search) => {
        let earlier = std::mem::replace(&mut choices.search, search);
        choices.search.interrupt = choices.search.interrupt.take().or(earlier.interrupt)
    };
    /// Makes summarising fail soon after `flag` is set. See [`Search::interrupted_by`].
    interrupted_by(flag: Arc<AtomicBool>) => choices.search = choices.search.clone().interrupted_by(flag);
    /// Favours what answers this question.
    query(question: impl Into<String>) => choices.query = Some(question.into());
    /// Discounts one more text that the reader has read.
    known(text: impl Into<String>) => choices.known_text.push(text.into());
    /// Demands a sentence that holds this text, whatever its case.
    include(text: impl Into<String>) => choices.include.push(text.into());
    /// Bans every sentence that holds this text, whatever its case.
    exclude(text: impl Into<String>) => choices.exclude.push(text.into());
    /// Takes at least this many sentences from each document.
    min_per_document(sentences: usize) => choices.min_per_document = Some(sentences);
    /// Takes at most this many sentences from each document.
    max_per_document(sentences: usize) => choices.max_per_document = Some(sentences);
    /// Asks for this many next best summaries.
    alternatives(count: usize) => choices.alternatives = Some(count);
    /// Asks for an [`Explanation`](crate::Explanation).
    explain() => choices.explain = true;
}
