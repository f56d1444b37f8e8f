//! `covsum judgment-rows`, which feeds `scripts/fit_judgments.py`. Built only with the `fitting` feature.
//!
//! It reads one JSON request a line. For each it prints a JSON line with the rows' lengths, and then their features, each
//! as a 32-bit key and a 32-bit float, little-endian.

use std::io::{self, BufRead};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::json;

use super::Outcome;
use super::records::{json_line, print_records};
use crate::input::Failure;
use crate::outline::training::{Model, rows};
use crate::summary::{Flags, Resolved};
use crate::text::{Analysis, StopList};
use crate::{Document, Error, ErrorKind, Reader, Result};

#[derive(Deserialize)]
struct Request {
    model: Model,
    language: String,
    /// A file to read, or else the text itself.
    path: Option<PathBuf>,
    #[serde(default)]
    text: String,
}

pub(super) fn run() -> Result<Outcome> {
    let settings = Resolved::new(&Flags::default())?;
    let answer = |line: io::Result<String>| {
        let request: Request =
            serde_json::from_str(&line?).map_err(|error| Error::new(ErrorKind::Input, error.to_string()))?;
        let documents = match request.path {
            Some(path) => Reader::new().read(path)?,
            None => vec![Document::new(request.text)],
        };
        let language = settings.language.language_of(&documents, Some(&request.language))?;
        let analysis = Analysis::of(&documents, language, settings.splitting, &StopList::BuiltIn)?;
        let (rows, mut header) = rows(&analysis, request.model);
        header["lengths"] = json!(Vec::from_iter(rows.iter().map(|row| row.0.len())));
        let mut bytes = json_line(&header);
        for (key, value) in rows.into_iter().flat_map(|row| row.0) {
            bytes.extend(key.0.to_le_bytes().into_iter().chain(value.to_le_bytes()));
        }
        Ok(bytes)
    };
    let lines = io::BufReader::new(io::stdin()).lines();
    print_records(lines, |line| answer(line).map_err(|error| Failure::new(().into(), error)))
}
