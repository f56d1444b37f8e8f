//! Budgets, and what sentences cost in their units.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Sentence, printed, printed_words};
use crate::{Error, Result};

/// The most that a summary may hold as printed: one sentence a line, with the line breaks between them.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Budget {
    /// Pieces between runs of white space.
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
    /// Pieces between runs of white space.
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

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Budget (give one)"))]
#[serde(default)]
pub(crate) struct BudgetFlags {
    /// At most N words [default: 100]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    words: Option<usize>,
    /// At most N bytes, line breaks between sentences included
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    bytes: Option<usize>,
    /// At most N characters, line breaks between sentences included
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    chars: Option<usize>,
    /// At most N sentences
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    sentences: Option<usize>,
    /// At most N% of the input's words
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    percent: Option<f64>,
    /// At most N language-model tokens
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    tokens: Option<usize>,
}

impl crate::config::Layer for BudgetFlags {}

impl BudgetFlags {
    pub fn budget(&self) -> Result<Budget> {
        let given = [
            self.words.map(Budget::Words),
            self.bytes.map(Budget::Bytes),
            self.chars.map(Budget::Chars),
            self.sentences.map(Budget::Sentences),
            self.percent.map(Budget::Percent),
            self.tokens.map(Budget::Tokens),
        ];
        let mut given = given.into_iter().flatten();
        let budget = given.next().unwrap_or(Budget::Words(100));
        let fault = match (budget, given.next()) {
            (_, Some(other)) => {
                format!("--{} and --{} are two budgets; give one", budget.unit(), other.unit())
            }
            (Budget::Percent(percent), _) if percent > 0.0 && percent <= 100.0 => return Ok(budget),
            (Budget::Percent(percent), _) => {
                format!("--percent is {percent}, but must be above 0 and at most 100")
            }
            (Budget::Tokens(_), _) if !cfg!(feature = "tokens") => {
                "this build has no tokeniser (the `tokens` feature)".to_owned()
            }
            _ if budget.amount(0) == 0 => {
                format!("--{} is 0, but a budget must be at least 1", budget.unit())
            }
            _ => return Ok(budget),
        };
        Err(Error::setting(fault))
    }
}

impl From<Budget> for BudgetFlags {
    fn from(budget: Budget) -> Self {
        let mut flags = Self::default();
        match budget {
            Budget::Words(amount) => flags.words = Some(amount),
            Budget::Bytes(amount) => flags.bytes = Some(amount),
            Budget::Chars(amount) => flags.chars = Some(amount),
            Budget::Sentences(amount) => flags.sentences = Some(amount),
            Budget::Percent(amount) => flags.percent = Some(amount),
            Budget::Tokens(amount) => flags.tokens = Some(amount),
        }
        flags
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

    /// Each sentence pays for a line break; the last does not need its own, and gets this back.
    pub(crate) fn line_break(self) -> u64 {
        u64::from(matches!(self, Self::Bytes(_) | Self::Chars(_)))
    }

    pub(crate) fn cost(self, sentence: &Sentence, tokeniser: Tokeniser) -> u64 {
        let pieces = printed_words(sentence.text);
        let cost = match self {
            Self::Words(_) | Self::Percent(_) => sentence.words,
            Self::Bytes(_) => pieces.map(|word| word.len() + 1).sum(),
            Self::Chars(_) => pieces.map(|word| word.chars().count() + 1).sum(),
            Self::Sentences(_) => 1,
            Self::Tokens(_) => tokeniser.count(&(printed(sentence.text) + "\n")),
        };
        cost as u64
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

impl Size {
    pub(super) fn of(text: &str, tokeniser: Option<Tokeniser>) -> Self {
        Self {
            words: printed_words(text).count(),
            bytes: text.len(),
            chars: text.chars().count(),
            sentences: text.lines().count(),
            tokens: tokeniser.map(|tokeniser| tokeniser.count(text)),
        }
    }
}
