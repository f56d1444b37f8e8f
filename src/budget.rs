//! Budgets, and what sentences cost in their units.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{printed, printed_parts};
use crate::{Error, Result};

/// The most that a summary may hold as printed: one sentence a line, with the line breaks between them.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Budget {
    /// Pieces between runs of white space. In a language without spaces, such as Chinese, the words of a dictionary.
    Words(usize),
    /// Bytes of UTF-8.
    Bytes(usize),
    /// Unicode scalar values.
    Chars(usize),
    /// Sentences.
    Sentences(usize),
    /// Words, as a percentage of the input's.
    Percent(f64),
    /// Tokens of a [`Tokeniser`]. Needs the `tokens` feature.
    Tokens(usize),
}

/// A language model's tokeniser.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Tokeniser {
    /// OpenAI's tokeniser for GPT-4o and later
    #[default]
    #[serde(rename = "o200k_base")]
    #[cfg_attr(feature = "cli", value(name = "o200k_base"))]
    O200kBase,
    /// OpenAI's tokeniser for GPT-4 and GPT-3.5
    #[serde(rename = "cl100k_base")]
    #[cfg_attr(feature = "cli", value(name = "cl100k_base"))]
    Cl100kBase,
}

/// The size of a printed summary, without a final line break.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Size {
    /// As [`Budget::Words`] counts them.
    pub words: usize,
    /// Bytes of UTF-8.
    pub bytes: usize,
    /// Unicode scalar values.
    pub chars: usize,
    /// Sentences, which are lines.
    pub sentences: usize,
    /// Counted only under a budget in tokens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<usize>,
}

impl Size {
    /// In a budget's unit.
    pub(crate) fn amount(self, budget: Budget) -> u64 {
        let amount = match budget {
            Budget::Words(_) | Budget::Percent(_) => self.words,
            Budget::Bytes(_) => self.bytes,
            Budget::Chars(_) => self.chars,
            Budget::Sentences(_) => self.sentences,
            Budget::Tokens(_) => self.tokens.unwrap_or(0),
        };
        amount as u64
    }
}

impl Budget {
    /// The name of its flag.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Words(_) => "words",
            Self::Bytes(_) => "bytes",
            Self::Chars(_) => "chars",
            Self::Sentences(_) => "sentences",
            Self::Percent(_) => "percent",
            Self::Tokens(_) => "tokens",
        }
    }

    /// The unit of its costs.
    pub(crate) fn cost_unit(self) -> &'static str {
        if matches!(self, Self::Percent(_)) { "words" } else { self.unit() }
    }

    pub(crate) fn amount(self, input_words: usize) -> u64 {
        match self {
            Self::Percent(percent) => (input_words as f64 * percent / 100.0 + 1e-9) as u64,
            Self::Words(n) | Self::Bytes(n) | Self::Chars(n) | Self::Sentences(n) | Self::Tokens(n) => {
                (n as u64).min(1 << 50)
            }
        }
    }

    /// Another amount of the same unit.
    ///
    /// # Errors
    ///
    /// The amount is negative or has a fraction, and the unit is not a percentage.
    pub fn with_amount(self, amount: f64) -> Result<Self> {
        let whole = amount as usize;
        Ok(match self {
            Self::Percent(_) => Self::Percent(amount),
            _ if amount.fract() != 0.0 || amount < 0.0 => {
                return Err(Error::input(format!(
                    "the budget is {amount} {}, but must be a whole number above 0",
                    self.unit()
                )));
            }
            Self::Words(_) => Self::Words(whole),
            Self::Bytes(_) => Self::Bytes(whole),
            Self::Chars(_) => Self::Chars(whole),
            Self::Sentences(_) => Self::Sentences(whole),
            Self::Tokens(_) => Self::Tokens(whole),
        })
    }

    /// The cost of a line break. Every sentence's cost includes one, and the last sentence needs none, so the capacity is
    /// raised by one too.
    pub(crate) fn line_break(self) -> u64 {
        u64::from(matches!(self, Self::Bytes(_) | Self::Chars(_)))
    }

    pub(crate) fn counts_sentences(self) -> bool {
        matches!(self, Self::Sentences(_))
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Percent(percent) => write!(f, "{percent} percent"),
            _ => write!(f, "{} {}", self.amount(0), self.unit()),
        }
    }
}

impl Tokeniser {
    #[cfg(feature = "tokens")]
    pub(crate) fn count(self, text: &str) -> usize {
        match self {
            Self::O200kBase => bpe_openai::o200k_base().count(text),
            Self::Cl100kBase => bpe_openai::cl100k_base().count(text),
        }
    }

    #[cfg(not(feature = "tokens"))]
    pub(crate) fn count(self, _: &str) -> usize {
        unreachable!("a budget in tokens is refused without the feature")
    }
}

/// A budget with the tokeniser that measures text against it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Meter {
    pub budget: Budget,
    pub tokeniser: Tokeniser,
}

impl Meter {
    /// The greatest total of the costs. Only a percentage asks for the input's words.
    pub fn capacity(self, input_words: impl FnOnce() -> usize) -> u64 {
        let input_words = if matches!(self.budget, Budget::Percent(_)) { input_words() } else { 0 };
        self.budget.amount(input_words) + self.budget.line_break()
    }

    /// The cost of one line with this many words, as it would be printed.
    pub fn cost(self, line: &str, words: usize) -> u64 {
        let cost = match self.budget {
            Budget::Words(_) | Budget::Percent(_) => words,
            Budget::Bytes(_) => printed_parts(line).map(str::len).sum::<usize>() + 1,
            Budget::Chars(_) => printed_parts(line).flat_map(str::chars).count() + 1,
            Budget::Sentences(_) => 1,
            Budget::Tokens(_) => self.tokeniser.count(&(printed(line) + "\n")),
        };
        cost as u64
    }

    /// The size in the budget's unit of a text as it stands, which has this many words and sentences.
    pub fn amount_in(self, text: &str, words: usize, sentences: usize) -> u64 {
        Size { sentences, ..self.size(text, words) }.amount(self.budget)
    }

    /// How far a printed summary is past the budget, with or without a final line break, though its lines' costs
    /// were within it. Only tokens can be, since they do not add exactly across lines.
    pub fn excess(self, summary: &str) -> u64 {
        let Budget::Tokens(allowed) = self.budget else { return 0 };
        let tokens = self.tokeniser.count(summary).max(self.tokeniser.count(&format!("{summary}\n")));
        tokens.saturating_sub(allowed) as u64
    }

    /// As [`Self::size`], but the tokens of a text that is well past the budget are estimated from its opening.
    pub fn rough_size(self, text: &str, words: usize) -> Size {
        // Prose has four or five bytes a token. A word that is cut in two may have a few tokens more than it would whole.
        const BYTES_FOR_A_TOKEN: usize = 6;
        const MARGIN: usize = 200;
        let Budget::Tokens(allowed) = self.budget else { return self.size(text, words) };
        let too_many = allowed.saturating_add(MARGIN);
        let opening = &text[..text.floor_char_boundary(too_many.saturating_mul(BYTES_FOR_A_TOKEN))];
        match (opening.len() < text.len()).then(|| self.tokeniser.count(opening)) {
            Some(tokens) if tokens >= too_many => {
                let estimate = tokens as f64 * text.len() as f64 / opening.len() as f64;
                let without_tokens = Self { budget: Budget::Words(words), ..self }.size(text, words);
                Size { tokens: Some(estimate as usize), ..without_tokens }
            }
            _ => self.size(text, words),
        }
    }

    /// The words are given, since their count depends on each line's language.
    pub fn size(self, summary: &str, words: usize) -> Size {
        Size {
            words,
            bytes: summary.len(),
            chars: summary.chars().count(),
            sentences: summary.lines().count(),
            tokens: matches!(self.budget, Budget::Tokens(_)).then(|| self.tokeniser.count(summary)),
        }
    }
}
