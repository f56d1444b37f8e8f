//! The command line that gives the summary on the page.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::shelf::File;
use crate::summary::Flags;

/// For a POSIX shell, in the folder that has the files.
pub(super) fn command(files: &[Arc<File>], flags: &Flags, words: usize, embeddings: Option<&Path>) -> String {
    let mut line = vec!["covsum".to_owned(), "summarise".to_owned()];
    line.extend(
        files
            .iter()
            .map(|file| format!("{}{}", if file.name.starts_with('-') { "./" } else { "" }, file.name)),
    );
    let mut flag = |name: &str, value: Option<String>| match value.filter(|value| !value.is_empty()) {
        Some(value) if value.starts_with('-') => line.push(format!("--{name}={value}")),
        Some(value) => line.extend([format!("--{name}"), value]),
        None => {}
    };
    let listed = |ids: &[usize]| Some(Vec::from_iter(ids.iter().map(usize::to_string)).join(","));
    flag("words", Some(words.to_string()));
    flag("query", flags.query.clone());
    flag("keep", listed(&flags.keep));
    flag("ban", listed(&flags.ban));
    flag(
        "embeddings",
        embeddings.filter(|_| flags.query.is_some()).map(|model| model.to_string_lossy().into()),
    );
    // The command line reads all its files in one way.
    let readers = Vec::from_iter(files.iter().map(|file| json!(file.reader)));
    for key in readers[0].as_object().into_iter().flat_map(|settings| settings.keys()) {
        match readers.iter().map(|reader| &reader[key]).find(|value| !value.is_null()) {
            Some(Value::String(text)) => line.extend([format!("--{}", key.replace('_', "-")), text.clone()]),
            Some(value) => line.push(format!("--{}={value}", key.replace('_', "-"))),
            None => {}
        }
    }
    let is_plain =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_.,/=".contains(c));
    let quoted = |word: &String| match is_plain(word) {
        true => word.clone(),
        false => shlex::try_quote(word).unwrap_or_default().into_owned(),
    };
    Vec::from_iter(line.iter().map(quoted)).join(" ")
}
