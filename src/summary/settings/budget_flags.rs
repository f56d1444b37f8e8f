//! The six ways to give a budget.

use serde::{Deserialize, Serialize};

use crate::config::Layer;
use crate::{Budget, Error, Result};

const USUAL: Budget = Budget::Words(100);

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

impl Layer for BudgetFlags {}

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
        let budget = given.next().unwrap_or(USUAL);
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
