//! `--export`: the file for a summary's programme.

use std::path::Path;

use serde_json::Value;

use super::output::{Guard, Output};
use super::records::{Labelled, json_line};
use crate::select::Programme;
use crate::{Error, Result};

const UNKNOWN_FORM: &str = "--export takes a file that ends in .lp, .mps or .jsonl";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Lp,
    Mps,
    Json,
}

pub(super) struct Export {
    pub form: Form,
    pub output: Output,
}

impl Export {
    /// `summaries` is the file that the command writes its summaries to, if it has one.
    pub fn open(path: &Path, summaries: Option<&Path>, guard: &Guard) -> Result<Self> {
        let form = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("lp") => Form::Lp,
            Some("mps") => Form::Mps,
            Some("jsonl" | "json") => Form::Json,
            _ => return Err(Error::setting(UNKNOWN_FORM).in_file(path)),
        };
        if summaries.is_some_and(|summaries| are_one_file(path, summaries)) {
            return Err(Error::setting("--export and --output name the same file"));
        }
        let output = Output::at(path)?;
        guard.allow(path, |_| false).map(|_| Self { form, output })
    }
}

/// Neither need exist yet.
fn are_one_file(first: &Path, second: &Path) -> bool {
    let place = |path: &Path| {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    same_file::is_same_file(first, second).unwrap_or(false)
        || place(first).is_some() && place(first) == place(second)
}

impl Form {
    pub fn contents(self, programme: &Programme, id: &Value) -> Vec<u8> {
        match self {
            Self::Lp => programme.to_lp().into(),
            Self::Mps => programme.to_mps().into(),
            Self::Json => json_line(&Labelled { id, result: &programme.record() }),
        }
    }
}
