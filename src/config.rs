//! Settings in layers: defaults, a config file, flags. Each layer is a table of the settings that it sets.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use toml::Spanned;

use crate::decode::read_text;
use crate::{Error, ErrorKind, Result};

/// Settings by name. Keys are written with underscores.
pub(crate) type Table = serde_json::Map<String, Value>;

pub(crate) const BUDGET_KEYS: &[&str] = &["words", "bytes", "chars", "sentences", "percent", "tokens"];
/// A later layer that sets one key of a group drops the others.
const EXCLUSIVE: [&[&str]; 3] =
    [BUDGET_KEYS, &["effort", "time_limit", "no_limit"], &["stop_words", "stop_list"]];
/// In a config file these are relative to the file.
pub(crate) const PATH_KEYS: [&str; 7] =
    ["stop_words", "known", "model", "scores", "concept_weights", "path", "file"];

/// A struct of settings, all of them optional.
pub(crate) trait Layer: Serialize + DeserializeOwned + Default {
    fn all_keys(&self) -> Table {
        match serde_json::to_value(self) {
            Ok(Value::Object(table)) => table,
            _ => Table::new(),
        }
    }

    /// The settings that differ from the defaults.
    fn table(&self) -> Table {
        let defaults = Self::default().all_keys();
        self.all_keys().into_iter().filter(|(key, value)| defaults.get(key) != Some(value)).collect()
    }

    /// Like [`Layer::table`], but fails if a path is not valid Unicode, since a table cannot hold such a path.
    fn checked_table(&self) -> Result<Table> {
        serde_json::to_value(self).map_err(|error| Error::setting(format!("{error}; rename that file")))?;
        Ok(self.table())
    }

    fn from_table(table: Table) -> Result<Self> {
        serde_json::from_value(table.into()).map_err(|error| Error::setting(error.to_string()))
    }

    /// Checks one setting as a user wrote it, and gives it in the form that tables use.
    fn entry(name: &str, value: Value) -> Result<(String, Value)> {
        let (key, keys) = (name.replace('-', "_"), Self::default().all_keys());
        if !keys.contains_key(&key) {
            let separator = if name.contains('_') { "_" } else { "-" };
            return Err(unknown("setting", name, keys.keys().map(|key| key.replace('_', separator))));
        }
        let check = |value: &Value| Self::from_table(Table::from_iter([(key.clone(), value.clone())]));
        // A setting that takes a list also takes one text alone.
        let takes_list = value.is_string() && check(&Value::Array(Vec::new())).is_ok();
        let value = if takes_list { Value::Array(vec![value]) } else { value };
        check(&value).map_err(|error| error.about(name))?;
        Ok((key, value))
    }

    fn table_from_json(text: &str) -> Result<Table> {
        let written: Table = serde_json::from_str(text).map_err(|error| Error::setting(error.to_string()))?;
        written.into_iter().map(|(name, value)| Self::entry(&name, value)).collect()
    }

    /// Reads a TOML text. Paths in it are taken from `folder`.
    fn table_from_toml(text: &str, folder: &Path) -> Result<Table> {
        entries(&parse_toml(text)?, text, folder, Self::entry)
    }
}

/// Writes the builder methods of a struct of settings. Each sets some fields.
macro_rules! setters {
    ($($(#[$doc:meta])+ $name:ident($($value:ident: $type:ty),*) => { $($field:ident: $new:expr),+ })+) => {$(
        $(#[$doc])+
        #[must_use]
        pub fn $name(self $(, $value: $type)*) -> Self {
            Self { $($field: $new,)+ ..self }
        }
    )+};
}
pub(crate) use setters;

/// A TOML table that remembers where its keys were.
pub(crate) type Written = std::collections::BTreeMap<Spanned<String>, Value>;

/// Passes each setting through `check`; a failure names its line in `text`.
pub(crate) fn entries(
    written: &Written,
    text: &str,
    folder: &Path,
    check: impl Fn(&str, Value) -> Result<(String, Value)>,
) -> Result<Table> {
    let entry = |(name, value): (&Spanned<String>, &Value)| {
        check(name.get_ref(), value.clone()).map_err(|error| error.at_line(line_at(text, name.span().start)))
    };
    let mut table = written.iter().map(entry).collect::<Result<_>>()?;
    anchor_paths(&mut table, folder);
    Ok(table)
}

/// Makes a table's relative paths start from `folder`.
pub(crate) fn anchor_paths(table: &mut Table, folder: &Path) {
    table
        .iter_mut()
        .filter(|(key, _)| PATH_KEYS.contains(&key.as_str()))
        .for_each(|(_, paths)| anchor(paths, folder));
    // `embeddings` is a path only if that folder exists. Otherwise it is a name on Hugging Face.
    let is_folder = |model: &&mut Value| model.as_str().is_some_and(|model| folder.join(model).is_dir());
    table.get_mut("embeddings").filter(is_folder).into_iter().for_each(|model| anchor(model, folder));
}

fn anchor(paths: &mut Value, folder: &Path) {
    match paths {
        Value::String(path) => *path = folder.join(&*path).to_string_lossy().into_owned(),
        Value::Array(paths) => paths.iter_mut().for_each(|path| anchor(path, folder)),
        _ => {}
    }
}

/// Puts `upper` over `lower`.
pub(crate) fn overlay(mut lower: Table, upper: &Table) -> Table {
    // A switch that is turned off replaces only itself.
    let is_set = |key: &&str| upper.get(*key).is_some_and(|value| *value != false);
    for group in EXCLUSIVE.iter().filter(|group| group.iter().any(is_set)) {
        lower.retain(|key, _| !group.contains(&&**key));
    }
    lower.extend(upper.clone());
    lower
}

/// Reads a config file and hands its text and folder to `parse`.
pub(crate) fn read_config<T>(path: &Path, parse: impl FnOnce(&str, &Path) -> Result<T>) -> Result<T> {
    let text = read_text(path, encoding_rs::UTF_8).map_err(|error| match error.kind() {
        ErrorKind::Input => Error::setting("a config must be text in UTF-8; save it as that").in_file(path),
        _ => error,
    })?;
    parse(&text, path.parent().unwrap_or(Path::new(""))).map_err(|error| error.in_file(path))
}

pub(crate) fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|cause| {
        let error = Error::setting(cause.message().trim().replace('\n', "; "));
        match cause.span() {
            Some(span) => error.at_line(line_at(text, span.start)),
            None => error,
        }
    })
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &text.as_bytes()[..offset.min(text.len())]).count() + 1
}

/// The error for a name that is not one of `known`, suggesting the nearest.
pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = String>) -> Error {
    let known: Vec<_> = known.into_iter().collect();
    let nearest = known.iter().map(|other| (strsim::damerau_levenshtein(name, other), other)).min();
    Error::setting(match nearest {
        Some((..=2, nearest)) => format!("unknown {what} {name:?}; did you mean {nearest:?}?"),
        _ => format!("unknown {what} {name:?}; choose from {}", known.join(", ")),
    })
}

/// The name that a variant has in configs.
pub(crate) fn name_of(variant: &impl Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
