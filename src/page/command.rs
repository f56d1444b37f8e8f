//! The command line that gives the same summary as the page.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::store::StoredFile;
use crate::summary::Flags;

/// The command is quoted for a POSIX shell, and must be run in the folder that has the files.
pub(super) fn command(
    files: &[Arc<StoredFile>],
    flags: &Flags,
    words: usize,
    embeddings: Option<&Path>,
) -> String {
    let mut arguments = vec!["covsum".to_owned(), "summarise".to_owned()];
    let path = |name: &str| format!("{}{name}", if name.starts_with('-') { "./" } else { "" });
    arguments.extend(files.iter().map(|file| path(&file.name)));
    let mut flag = |name: &str, value: Option<String>| match value.filter(|value| !value.is_empty()) {
        Some(value) if value.starts_with('-') => arguments.push(format!("--{name}={value}")),
        Some(value) => arguments.extend([format!("--{name}"), value]),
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
    // The command reads all its files with the same settings, so each setting comes from the first file that has it.
    let readers = Vec::from_iter(files.iter().map(|file| json!(file.reader)));
    for key in readers[0].as_object().into_iter().flat_map(|settings| settings.keys()) {
        let name = key.replace('_', "-");
        match readers.iter().map(|reader| &reader[key]).find(|value| !value.is_null()) {
            Some(Value::String(text)) => arguments.extend([format!("--{name}"), text.clone()]),
            Some(value) => arguments.push(format!("--{name}={value}")),
            None => {}
        }
    }
    Vec::from_iter(arguments.into_iter().map(quoted)).join(" ")
}

/// Leaves accented letters, commas and equals signs bare, where `shlex` would quote them.
fn quoted(argument: String) -> String {
    let is_plain =
        !argument.is_empty() && argument.chars().all(|c| c.is_alphanumeric() || "-_.,/=".contains(c));
    if is_plain { argument } else { shlex::try_quote(&argument).unwrap_or_default().into_owned() }
}
