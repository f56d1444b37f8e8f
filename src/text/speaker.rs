//! Who speaks each turn of a transcript.

use rustc_hash::FxHashSet;

use super::word::{is_capitalised, is_space, printed_words};

/// Enough for `Mr Justice Smith, presiding`.
const MOST_WORDS_IN_NAME: usize = 5;

/// The name before the colon that opens each paragraph. `Note:` and `Subject:` look the same, so there are speakers
/// only if at least half the paragraphs open so, and some name comes back after another's turn.
pub(crate) fn speakers<'t>(paragraphs: &[&'t str]) -> Option<Vec<Option<&'t str>>> {
    let names: Vec<_> = paragraphs.iter().map(|paragraph| opening_name(paragraph)).collect();
    let mut turns: Vec<_> = names.iter().flatten().collect();
    let are_common = 2 * turns.len() >= paragraphs.len();
    turns.dedup();
    let some_name_returns = turns.iter().collect::<FxHashSet<_>>().len() < turns.len();
    (are_common && some_name_returns).then_some(names)
}

/// The `Clerk` of `Clerk: The vote is carried.`
pub(crate) fn opening_name(text: &str) -> Option<&str> {
    let (name, speech) = text.split_once(':')?;
    let is_name = is_capitalised(name) && printed_words(name).nth(MOST_WORDS_IN_NAME).is_none();
    (is_name && speech.starts_with(is_space)).then(|| name.trim_end_matches(is_space))
}
