//! What a sentence is worth: how many of its word pairs an official summary would have, for each one that it prints.
//!
//! It is a ridge regression on that ROUGE-2 precision (Zopf et al. 2018), with the features of both other sentence models.
//! It has only those that many judgments share, since weights for words did not carry over to other courts.

use std::sync::LazyLock;

use crate::outline::Body;
use crate::outline::model::{Features, Linear};
use crate::text::Language;

/// One output for English, whose summaries tell the whole case, and one for French, whose summaries give only the rule.
static MODEL: LazyLock<Linear<2>> =
    LazyLock::new(|| Linear::new("worth.bin", include_bytes!("../model/worth.bin")));

/// What some of a sentence's features add to its worth. Only differences within one judgment have a meaning.
pub(super) fn of(body: &Body, features: &Features) -> f32 {
    MODEL.scores(features)[usize::from(body.language == Language::French)]
}
