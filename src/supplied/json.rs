//! Scores or weights as JSON: a list, an object, or one of either on each line.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Map, Value};

use super::row::{Names, Row, number};
use crate::{Error, Result};

pub(super) fn rows(text: &str, names: Names) -> Result<Vec<Row>> {
    let text = with_quoted_nans(text);
    let mut values = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let Some(value) = values.next() else { return Ok(rows) };
        let value = value.map_err(|error| Error::input(format!("this is not valid JSON: {error}")))?;
        let place = Row { line: Some(line), ..Row::default() };
        collect(&value, place, names, &mut rows).map_err(|error| error.at_line(line))?;
    }
}

/// Python writes `NaN` and `Infinity` bare, which JSON does not allow. As strings, they can be traced to their sentence.
fn with_quoted_nans(text: &str) -> std::borrow::Cow<'_, str> {
    static STRING_OR_NAN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|(NaN|-?Infinity)"#).expect("the pattern is valid"));
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    STRING_OR_NAN.replace_all(text, |found: &Captures| match found.get(1) {
        Some(bare) => format!("\"{}\"", bare.as_str()),
        None => found[0].to_owned(),
    })
}

/// `place` has what the enclosing values have said.
fn collect(value: &Value, place: Row, names: Names, rows: &mut Vec<Row>) -> Result<()> {
    match value {
        Value::Array(items) => match &**items {
            [Value::String(key), weight] if names.needs_key => {
                collect(weight, Row { key: Some(key.clone()), ..place }, names, rows)
            }
            _ if place.key.is_some() => Err(not_a_number(value, names)),
            items => items.iter().try_for_each(|item| collect(item, place.clone(), names, rows)),
        },
        Value::Object(_) if place.key.is_some() => Err(not_a_number(value, names)),
        Value::Object(fields) => collect_fields(fields, place, names, rows),
        _ => {
            let read = match value {
                Value::Null => Some(f64::NAN),
                Value::Bool(is_wanted) => Some(f64::from(*is_wanted)),
                _ => value.as_f64().or_else(|| number(value.as_str()?)),
            };
            rows.push(Row { value: read.ok_or_else(|| not_a_number(value, names))?, ..place });
            Ok(())
        }
    }
}

fn collect_fields(fields: &Map<String, Value>, place: Row, names: Names, rows: &mut Vec<Row>) -> Result<()> {
    let text_of = |name: &str| {
        let field = fields.get(name).filter(|field| !field.is_null())?;
        Some(field.as_str().map_or_else(|| field.to_string(), str::to_owned))
    };
    let is_nested = |value: &&Value| value.is_array() || value.is_object();
    if let Some(values) = fields.get(names.values).filter(is_nested) {
        return collect(values, Row { topic: text_of("topic").or(text_of("id")), ..place }, names, rows);
    }
    if [names.key, names.value].iter().all(|&name| fields.get(name).is_some_and(|own| is_nested(&own))) {
        return Err(Error::input(
            "it holds columns; write a record for each row, as with orient=\"records\"",
        ));
    }
    // `weight` and `concept` may also be concepts themselves, with numbers as their values.
    let has_key = fields.get(names.key).is_some_and(|key| key.is_string() || !names.needs_key);
    match fields.get(names.value) {
        Some(value) if has_key || !names.needs_key => {
            let topic = text_of("topic").or(place.topic);
            collect(
                value,
                Row { topic, key: text_of(names.key), text: text_of("text"), ..place },
                names,
                rows,
            )
        }
        None if has_key => Err(Error::input(format!("it has no {:?} or {:?}", names.value, names.values))),
        _ => fields.iter().try_for_each(|(name, value)| {
            let name = Some(name.clone());
            let place = match is_nested(&value) {
                true => Row { topic: name, ..place.clone() },
                false => Row { key: name, ..place.clone() },
            };
            collect(value, place, names, rows)
        }),
    }
}

fn not_a_number(value: &Value, names: Names) -> Error {
    Error::input(format!("the {} {:.40} is not a number", names.value, value.to_string()))
}
