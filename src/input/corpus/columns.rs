//! The settings for reading a corpus's records.

use serde::{Deserialize, Serialize};

use crate::table::Quoting;

/// The user's own names for the fields of CSV and JSON lines.
#[derive(Debug, Clone, Default, clap::Args, Serialize, Deserialize)]
#[command(next_help_heading = "Columns of CSV and JSON lines")]
#[serde(default)]
pub(crate) struct Columns {
    /// The column with the text [default: text; in JSON lines, documents or else text]
    #[arg(long, value_name = "NAME")]
    pub(super) text_column: Option<String>,
    /// The column that names each record [default: id, or else the line number]
    #[arg(long, value_name = "NAME")]
    pub(super) id_column: Option<String>,
    /// Summarise together the records that agree in this column; the file is then held in memory
    #[arg(long, value_name = "NAME")]
    pub(super) group_column: Option<String>,
    /// The column with each record's own query; an empty cell leaves --query
    #[arg(long, value_name = "NAME")]
    pub(super) query_column: Option<String>,
    /// The column with each record's own budget, in the unit of the budget flag; an empty cell leaves that flag's
    #[arg(long, value_name = "NAME")]
    pub(super) budget_column: Option<String>,
    /// The column with a human summary, for experiments [default: references]
    #[arg(long, value_name = "NAME")]
    pub(super) reference_column: Option<String>,
    /// How a table writes quotation marks [default: as its first rows show]
    #[arg(long, value_name = "WAY")]
    pub(super) quoting: Option<Quoting>,
}

impl Columns {
    pub(super) fn text_name(&self) -> &str {
        self.text_column.as_deref().unwrap_or("text")
    }
}
