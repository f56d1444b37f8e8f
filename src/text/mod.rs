//! Where are the sentences, and what are their tokens in this language?

mod analysis;
mod block;
mod boundary;
mod chunk;
mod clause;
mod colour;
mod date;
mod detect;
mod front_matter;
mod language;
mod languages;
mod layout;
mod mark;
mod marker;
mod particulars;
mod run_in;
mod segment;
mod sentence;
mod speaker;
mod table;
mod vocabulary;
mod word;

#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;
pub use block::BlockKind;
pub(crate) use block::{BlockSpan, Source};
pub(crate) use colour::{colour_codes, has_escape, remove_colour, without_colour};
pub(crate) use date::{Date, DateOrder, month_number};
pub(crate) use detect::detect;
pub(crate) use front_matter::front_matter_length;
#[cfg(feature = "cli")]
pub(crate) use language::Labels;
pub use language::Language;
pub(crate) use language::{Class, Classes, Cue, Cues, MailPhrases, Plain, Script};
pub(crate) use languages::{LanguageChoice, Languages};
pub(crate) use layout::{blocks as plain_blocks, line_blocks};
pub(crate) use mark::{TERMINALS, WIDE_PAIRS, is_wide_closer, usual_mark};
#[cfg(feature = "formats")]
pub(crate) use marker::is_marker;
pub(crate) use marker::{bare_number, clause_number, leading_number, without_marker};
pub(crate) use particulars::{Particulars, subject_stems};
pub(crate) use run_in::is_run_in_heading;
pub(crate) use segment::{dictionary_words, needs_dictionary};
pub(crate) use sentence::{Sentence, Splitting};
pub(crate) use speaker::{opening_name, speakers};
pub(crate) use vocabulary::{StopList, Token};
pub(crate) use word::{
    fold, is_emoji_part, is_unspaced, matching_offsets, printed, printed_parts, printed_words, words,
};
