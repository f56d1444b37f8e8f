//! One number from the caller, with what it is for.

use std::path::PathBuf;

use crate::Error;

/// What a kind of file calls its fields.
#[derive(Clone, Copy)]
pub(crate) struct Schema {
    /// The flag that names the file.
    pub flag: &'static str,
    pub key: &'static str,
    pub value: &'static str,
    pub values: &'static str,
    /// Without it, the order of the rows says what each is for.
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
    /// Not a number where it is missing.
    pub value: f64,
}

/// The rows for one topic.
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

/// An empty cell and `NaN` are faults too, but are told later, when the sentence can be named.
pub(super) fn number(text: &str) -> Option<f64> {
    match text.trim() {
        "" | "NA" => Some(f64::NAN),
        text => text.replace('−', "-").parse().ok(),
    }
}
