//! A topic as one line of JSON.

use serde_json::{Map, Value};

use super::{Columns, Request, Topic};
use crate::input::{Document, Line};
use crate::{Error, Result};

/// Whether a file's opening may be that of JSON lines, with a blank or faulty start.
pub(super) fn may_open(opening: &[u8]) -> bool {
    let opens_json = |line: &[u8]| matches!(line.trim_ascii_start(), [b'{' | b'[', ..]);
    opening.trim_ascii().is_empty() || opening.split(|&byte| byte == b'\n').any(opens_json)
}

pub(super) fn topic(line: &Line, columns: &Columns) -> Result<Topic> {
    let mut record: Map<String, Value> = line.json()?;
    let request = request(&record, columns)?;
    let mut take = |name: &Option<String>, usual: &[&str], flag: &str| {
        let found = match name {
            // The same field may serve twice, as the id and as the group.
            Some(name) => record.get(name).cloned(),
            None => usual.iter().find_map(|name| record.get_mut(*name).map(Value::take)),
        };
        match (found.filter(|value| !value.is_null()), name) {
            (None, Some(name)) => Err(missing(name, flag)),
            (found, _) => Ok(found),
        }
    };
    let group = take(&columns.group_column, &[], "group")?;
    let id = take(&columns.id_column, &["id"], "id")?.unwrap_or(line.number.into());
    let texts = take(&columns.text_column, &["documents", "text"], "text")?;
    let texts = texts.ok_or_else(|| {
        Error::input("the record has no \"documents\" or \"text\"; name its field with --text-column")
    })?;
    let references = take(&columns.reference_column, &["references"], "reference")?;
    let language = match take(&None, &["language"], "")? {
        Some(Value::String(label)) => Some(label),
        Some(_) => return Err(Error::input("\"language\" must be a string, such as \"fr\"")),
        None => None,
    };
    // Other corpora may use this name for something else, and unknown fields change nothing.
    let graded = take(&None, &["systems"], "")?.and_then(|systems| serde_json::from_value(systems).ok());
    let references =
        references.map(|references| documents(references, "references")).transpose()?.unwrap_or_default();
    Ok(Topic {
        id,
        line: Some(line.number),
        language,
        request,
        documents: documents(texts, "documents")?,
        references: references.into_iter().map(|reference| reference.text).collect(),
        graded: graded.unwrap_or_default(),
        group,
    })
}

/// Reads a record's query and budget. Their fields may be null, but a missing one is an error, since it is probably
/// misspelt.
fn request(record: &Map<String, Value>, columns: &Columns) -> Result<Request> {
    let cell = |name: &Option<String>, flag: &str| {
        name.as_ref().map(|name| record.get(name).cloned().ok_or_else(|| missing(name, flag))).transpose()
    };
    let has_unused_query =
        columns.query_column.is_none() && record.get("query").is_some_and(Value::is_string);
    let (query, budget) = (cell(&columns.query_column, "query")?, cell(&columns.budget_column, "budget")?);
    Request::new(query, budget, has_unused_query)
}

fn missing(name: &str, flag: &str) -> Error {
    Error::input(format!("the record has no {name:?}, which --{flag}-column names"))
}

/// Reads documents from a string, or from a list of strings or of `{"name", "text"}`.
fn documents(value: Value, what: &str) -> Result<Vec<Document>> {
    let document = |mut value: Value| {
        let name = value.get("name").and_then(Value::as_str).map(str::to_owned);
        match value.get_mut("text").map(Value::take).unwrap_or(value) {
            Value::String(text) => Ok(Document { name, ..Document::new(text) }),
            _ => Err(Error::input(format!("the {what} must be a string or a list of strings"))),
        }
    };
    match value {
        Value::Array(values) => values.into_iter().map(document).collect(),
        value => Ok(vec![document(value)?]),
    }
}
