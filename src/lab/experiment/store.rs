//! Finished work, saved as it goes. Each result is filed under a hash of all that decided it.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::lab::oracle::CostedLines;
use crate::select::{Selection, Status};
use crate::{Error, Result};

/// The store's name in the output folder.
pub(crate) const SAVED_WORK: &str = "finished.jsonl";

/// One system's result on one topic. Of several runs it has the first summary and the means.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub summary: String,
    pub objective: Option<u64>,
    pub bound: Option<u64>,
    pub status: Option<Status>,
    /// Recall, precision and F for each metric.
    pub scores: Vec<[f64; 3]>,
    /// The number of distinct stems in the part of the summary that ROUGE reads.
    pub stems: f64,
    pub sentences: f64,
    pub seconds: f64,
}

impl Outcome {
    pub fn of(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }

    pub fn solved(lines: &CostedLines, Selection { selected, objective, bound, status }: Selection) -> Self {
        Self { objective: Some(objective), bound, status: Some(status), ..Self::of(lines.summary(&selected)) }
    }
}

pub(crate) struct Store {
    path: PathBuf,
    finished: FxHashMap<String, Outcome>,
    file: Mutex<File>,
}

impl Store {
    /// `file` is the one at `path`, open to read and write, and held by this run alone.
    pub fn new(mut file: File, path: PathBuf) -> Result<Self> {
        let mut saved = Vec::new();
        let mut read = || {
            file.read_to_end(&mut saved)?;
            // A line that an interruption cut short does not parse, and its work is done again.
            if saved.last().is_some_and(|&last| last != b'\n') { file.write_all(b"\n") } else { Ok(()) }
        };
        read().map_err(|error| Error::from(error).in_file(&path))?;
        let finished =
            saved.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok(Self { path, finished, file: Mutex::new(file) })
    }

    pub(super) fn get(&self, key: &str) -> Option<&Outcome> {
        self.finished.get(key)
    }

    pub(super) fn save(&self, key: &str, outcome: &Outcome) -> Result<()> {
        let line = format!("{}\n", serde_json::json!([key, outcome]));
        let mut file = self.file.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        file.write_all(line.as_bytes()).map_err(|error| Error::from(error).in_file(&self.path))
    }
}
