//! A summary in the format that was asked for.

use super::options::Format;
use super::records::{Labelled, json_line};
use crate::{Budget, Result, Summary, report};

/// HTML needs a summary that was made [with its curve](crate::Summariser::with_curve). `id` is for JSON.
pub(super) fn printed(
    summary: Summary,
    budget: Budget,
    format: Format,
    cites: bool,
    id: &str,
) -> Result<Vec<u8>> {
    let text = match format {
        Format::Json => return Ok(json_line(&Labelled { id: &id.into(), result: &summary })),
        Format::Text => report::summary_text(&summary, budget, cites),
        Format::Markdown => report::summary_brief(&report::sendable(summary), budget),
        Format::Html => report::summary_page(&report::sendable(summary), budget)?,
    };
    Ok(report::printable(&text).into_owned().into())
}
