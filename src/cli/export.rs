//! `--export`: the file for a summary's programme.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::output::{Guard, Output};
use super::records::{Labelled, json_line};
use crate::select::Programme;
use crate::{Error, Result};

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
    pub fn open(path: &Path, summaries: Option<&PathBuf>, guard: &Guard) -> Result<Self> {
        let form = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("lp") => Form::Lp,
            Some("mps") => Form::Mps,
            Some("jsonl" | "json") => Form::Json,
            _ => {
                return Err(
                    Error::setting("--export takes a file that ends in .lp, .mps or .jsonl").in_file(path)
                );
            }
        };
        let is_shared = summaries.is_some_and(|other| {
            let place = |path: &Path| {
                Some((
                    std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?,
                    path.file_name()?.to_owned(),
                ))
            };
            same_file::is_same_file(path, other).unwrap_or(false)
                || place(path).is_some() && place(path) == place(other)
        });
        Error::first_setting_fault(&[(is_shared, "--export and --output name the same file")])?;
        let (output, _) = guard.open(Some(path), |_| false)?;
        Ok(Self { form, output })
    }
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
