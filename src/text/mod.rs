//! Where are the sentences, and what are their tokens in this language?

mod analysis;
mod block;
mod boundary;
mod clause;
mod colour;
mod detect;
mod language;
mod layout;
mod marker;
mod sentence;
mod vocabulary;
mod word;

#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, Sentence, Source};
pub(crate) use block::{Block, BlockKind};
pub(crate) use boundary::TERMINALS;
pub(crate) use colour::{colour_codes, has_escape, remove_colour, without_colour};
pub(crate) use detect::detect;
pub use language::Language;
pub(crate) use language::{Class, Classes};
pub(crate) use marker::without_marker;
pub(crate) use sentence::Splitting;
pub(crate) use vocabulary::{StopList, Token, Vocabulary};
pub(crate) use word::{fold, printed, printed_words, words};
