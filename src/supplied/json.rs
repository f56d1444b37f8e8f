//! Scores or weights as JSON: a list, an object, or one of either on each line.

use regex::{Captures, regex};
use serde_json::{Map, Value};

use super::entry::{Entry, Schema, number};
use crate::{Error, Result};

pub(super) fn entries(text: &str, schema: Schema) -> Result<Vec<Entry>> {
    let text = with_quoted_nans(text);
    let mut values = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
    let (mut entries, mut line, mut counted) = (Vec::new(), 1, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let Some(value) = values.next() else { return Ok(entries) };
        let value = value.map_err(|error| Error::input(format!("this is not valid JSON: {error}")))?;
        let context = Entry { line: Some(line), ..Entry::default() };
        collect(&value, context, schema, &mut entries).map_err(|error| error.at_line(line))?;
    }
}

/// Python writes `NaN` and `Infinity` bare, which JSON does not allow. As strings, they can be traced to their sentence.
fn with_quoted_nans(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    let string_or_nan = regex!(r#""(?:[^"\\]|\\.)*"|(NaN|-?Infinity)"#);
    string_or_nan.replace_all(text, |found: &Captures| match found.get(1) {
        Some(bare) => format!("\"{}\"", bare.as_str()),
        None => found[0].to_owned(),
    })
}

/// Adds the entries that a value holds. `context` has the line, topic and key that the enclosing values gave.
fn collect(value: &Value, context: Entry, schema: Schema, entries: &mut Vec<Entry>) -> Result<()> {
    match value {
        Value::Array(items) => match &**items {
            [Value::String(key), weight] if schema.needs_key => {
                collect(weight, Entry { key: Some(key.clone()), ..context }, schema, entries)
            }
            _ if context.key.is_some() => Err(not_a_number(value, schema)),
            items => items.iter().try_for_each(|item| collect(item, context.clone(), schema, entries)),
        },
        Value::Object(_) if context.key.is_some() => Err(not_a_number(value, schema)),
        Value::Object(fields) => collect_fields(fields, context, schema, entries),
        _ => {
            let read = match value {
                Value::Null => Some(f64::NAN),
                Value::Bool(is_wanted) => Some(f64::from(*is_wanted)),
                _ => value.as_f64().or_else(|| number(value.as_str()?)),
            };
            entries.push(Entry { value: read.ok_or_else(|| not_a_number(value, schema))?, ..context });
            Ok(())
        }
    }
}

fn collect_fields(
    fields: &Map<String, Value>,
    context: Entry,
    schema: Schema,
    entries: &mut Vec<Entry>,
) -> Result<()> {
    let text_of = |name: &str| {
        let field = fields.get(name).filter(|field| !field.is_null())?;
        Some(field.as_str().map_or_else(|| field.to_string(), str::to_owned))
    };
    let is_nested = |value: &&Value| value.is_array() || value.is_object();
    if let Some(values) = fields.get(schema.values).filter(is_nested) {
        let topic = text_of("topic").or(text_of("id"));
        return collect(values, Entry { topic, ..context }, schema, entries);
    }
    if [schema.key, schema.value].iter().all(|&name| fields.get(name).is_some_and(|field| is_nested(&field)))
    {
        return Err(Error::input(
            "it holds columns; write a record for each row, as with orient=\"records\"",
        ));
    }
    // `weight` and `concept` may also be concepts themselves, with numbers as their values.
    let has_key = fields.get(schema.key).is_some_and(|key| key.is_string() || !schema.needs_key);
    match fields.get(schema.value) {
        Some(value) if has_key || !schema.needs_key => {
            let topic = text_of("topic").or(context.topic);
            let entry = Entry { topic, key: text_of(schema.key), text: text_of("text"), ..context };
            collect(value, entry, schema, entries)
        }
        None if has_key => Err(Error::input(format!("it has no {:?} or {:?}", schema.value, schema.values))),
        _ => fields.iter().try_for_each(|(name, value)| {
            let name = Some(name.clone());
            let context = match is_nested(&value) {
                true => Entry { topic: name, ..context.clone() },
                false => Entry { key: name, ..context.clone() },
            };
            collect(value, context, schema, entries)
        }),
    }
}

fn not_a_number(value: &Value, schema: Schema) -> Error {
    Error::input(format!("the {} {:.40} is not a number", schema.value, value.to_string()))
}
