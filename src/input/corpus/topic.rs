//! One topic of a corpus.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::input::Document;
use crate::{Budget, Error, Result};

/// Documents that are summarised together, with what a corpus says of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Topic {
    /// As the corpus gives it, or else the record's line number.
    pub id: Value,
    /// The line on which its record starts.
    pub line: Option<usize>,
    /// The language as the corpus names it.
    pub language: Option<String>,
    pub documents: Vec<Document>,
    pub request: Request,
    pub references: Vec<String>,
    pub graded: Vec<Graded>,
    /// The value of the grouping column.
    pub(super) group: Option<Value>,
}

impl Topic {
    /// Strips a terminal's colour codes. Only work that reports no offsets into the documents may do so.
    pub fn remove_colour(&mut self) {
        self.documents.iter_mut().for_each(|document| crate::text::remove_colour(&mut document.text));
    }
}

/// A record's own query and budget.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Request {
    pub query: Option<String>,
    /// The record's budget, in the unit of the settings' budget.
    amount: Option<f64>,
    /// The record has a `query`, but no flag names it.
    pub has_unused_query: bool,
}

impl Request {
    pub const UNUSED_QUERY: &str = "the records' \"query\" is ignored; add --query-column query to use it";

    /// Reads the cells of the query and budget columns. An empty cell leaves the setting that all records share.
    pub(super) fn new(query: Option<Value>, budget: Option<Value>, has_unused_query: bool) -> Result<Self> {
        let is_filled =
            |cell: &Value| !cell.is_null() && !cell.as_str().is_some_and(|text| text.trim().is_empty());
        let query = query.filter(is_filled).map(|cell| match cell {
            Value::String(query) => Ok(query.trim().to_owned()),
            other => Err(Error::input(format!("the query must be a string, and not {other}"))),
        });
        let amount = budget.filter(is_filled).map(|cell| {
            // `1.500` is a thousand times more in some countries.
            let is_unambiguous =
                |text: &&str| text.rsplit_once('.').is_none_or(|(_, decimals)| decimals.len() != 3);
            let typed =
                cell.as_str().map(str::trim).filter(is_unambiguous).and_then(|text| text.parse().ok());
            let amount = cell.as_f64().or(typed).filter(|amount: &f64| amount.is_finite() && *amount > 0.0);
            amount.ok_or_else(|| {
                Error::input(format!(
                    "the budget is {cell}, but must be a plain number above 0, such as 1500"
                ))
            })
        });
        Ok(Self { query: query.transpose()?, amount: amount.transpose()?, has_unused_query })
    }

    pub fn budget(&self, usual: Budget) -> Result<Budget> {
        self.amount.map_or(Ok(usual), |amount| usual.with_amount(amount))
    }

    /// Takes in the query and budget of another record of the same group, which must not conflict with these.
    pub(super) fn merge(&mut self, other: Self) -> Result<()> {
        fn agree<T: PartialEq>(first: &Option<T>, second: &Option<T>) -> bool {
            first.is_none() || second.is_none() || first == second
        }
        if !agree(&self.query, &other.query) || !agree(&self.amount, &other.amount) {
            return Err(Error::input("an earlier record of this group has another query or budget"));
        }
        (self.query, self.amount) = (self.query.take().or(other.query), self.amount.or(other.amount));
        Ok(())
    }
}

/// Some system's summary with the grades that people gave it.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Graded {
    pub name: String,
    pub summary: String,
    #[serde(default)]
    pub human: BTreeMap<String, Option<f64>>,
}

/// An id as it is shown to people.
pub(crate) fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}
