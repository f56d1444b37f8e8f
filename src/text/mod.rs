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
mod speaker;
mod stretch;
mod vocabulary;
mod word;

#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, Sentence};
pub use block::BlockKind;
pub(crate) use block::{BlockSpan, Source};
pub(crate) use boundary::TERMINALS;
pub(crate) use colour::{colour_codes, has_escape, remove_colour, without_colour};
pub(crate) use detect::{LanguageChoice, detect};
#[cfg(feature = "cli")]
pub(crate) use language::Labels;
pub use language::Language;
pub(crate) use language::{Class, Classes, Cue, Cues, MailPhrases, Plain};
pub(crate) use layout::{blocks as plain_blocks, line_blocks};
#[cfg(feature = "formats")]
pub(crate) use marker::is_marker;
pub(crate) use marker::{bare_number, own_number, without_marker};
pub(crate) use sentence::Splitting;
pub(crate) use speaker::{opening_name, speakers};
pub(crate) use vocabulary::{StopList, Token};
pub(crate) use word::{fold, is_emoji_part, printed, printed_words, words};
