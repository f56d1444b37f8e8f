//! One number from the caller, with what it is for.

use std::path::PathBuf;

use crate::Error;

/// The names of the fields in one kind of file: scores, or concept weights.
#[derive(Clone, Copy)]
pub(crate) struct Schema {
    /// The flag that names the file.
    pub flag: &'static str,
    pub key: &'static str,
    pub value: &'static str,
    pub values: &'static str,
    /// Whether each entry must have a key. If it need not, the order of the entries says what each is for.
    pub needs_key: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Entry {
    pub line: Option<usize>,
    pub topic: Option<String>,
    /// A sentence's id, or a concept.
    pub key: Option<String>,
    /// The sentence as it was listed.
    pub text: Option<String>,
    /// The score or weight, or NaN where it is missing.
    pub value: f64,
}

/// The entries for one topic, with the file that they came from.
#[derive(Debug, Clone, Default)]
pub(crate) struct EntryList {
    pub(super) path: Option<PathBuf>,
    pub(super) entries: Vec<Entry>,
}

impl EntryList {
    pub(super) fn fault(&self, entry: Option<&Entry>, message: String) -> Error {
        let error =
            entry.and_then(|entry| entry.line).into_iter().fold(Error::input(message), Error::at_line);
        self.path.iter().fold(error, Error::in_file)
    }
}

/// Parses a number. An empty cell gives NaN, which is reported later, when its sentence can be named.
pub(super) fn number(text: &str) -> Option<f64> {
    match text.trim() {
        "" | "NA" => Some(f64::NAN),
        text => text.replace('−', "-").parse().ok(),
    }
}
