//! Another tool's summaries, matched to the topics of a corpus.

use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use crate::input::{Lines, id_text, nist_topic};
use crate::{Error, Reader, Result};

/// A message names at most this many ids of each kind.
const MOST_NAMED: usize = 8;

pub(super) struct ExternalSummaries {
    /// Each topic's summary, if the tool has one.
    pub summaries: Vec<Option<String>>,
    /// Which topics have no summary or an empty one, and which summaries no topic.
    pub mismatch: Option<String>,
}

/// One summary, before it has its topic.
struct Entry {
    /// Its id, or its file's name.
    name: String,
    /// `None` in a folder.
    line: Option<usize>,
    summary: String,
}

impl ExternalSummaries {
    /// From lines of `{"id", "summary"}`, or from a folder with a file for each topic.
    pub fn read(path: &Path, reader: &Reader, ids: &[String]) -> Result<Self> {
        let entries = if path.is_dir() { files(path, reader)? } else { lines(path)? };
        let index = Index::of(ids);
        let (mut found, mut unmatched) = (Vec::from_iter(ids.iter().map(|_| None::<Entry>)), Vec::new());
        for entry in entries {
            let Some(topic) = index.topic_of(&entry) else {
                unmatched.push(entry.name);
                continue;
            };
            if let Some(first) = &found[topic] {
                let names = if first.name == entry.name {
                    String::new()
                } else {
                    format!(": {} and {}", first.name, entry.name)
                };
                let error = Error::input(format!("topic {} has two summaries{names}", ids[topic]));
                return Err(entry.line.into_iter().fold(error, Error::at_line).in_file(path));
            }
            found[topic] = Some(entry);
        }
        let (mut missing, mut empty) = (Vec::new(), Vec::new());
        for (id, entry) in ids.iter().zip(&found) {
            match entry {
                None => missing.push(id.clone()),
                Some(entry) if entry.summary.trim().is_empty() => empty.push(id.clone()),
                Some(_) => {}
            }
        }
        let faults = [
            listed(&missing)
                .map(|list| format!("{} of {} topics have no summary ({list})", missing.len(), ids.len())),
            listed(&unmatched).map(|list| format!("{} summaries have no topic ({list})", unmatched.len())),
            listed(&empty).map(|list| format!("{} summaries are empty and score 0 ({list})", empty.len())),
        ];
        let mismatch = faults.into_iter().flatten().reduce(|first, second| format!("{first}, and {second}"));
        if let Some(mismatch) = mismatch.as_ref().filter(|_| missing.len() == ids.len()) {
            return Err(Error::input(format!("no id matches: {mismatch}")).in_file(path));
        }
        let mismatch = mismatch.map(|mismatch| format!("in {}, {mismatch}", path.display()));
        Ok(Self { summaries: found.into_iter().map(|entry| Some(entry?.summary)).collect(), mismatch })
    }

    pub fn is_complete(&self) -> bool {
        self.summaries.iter().all(Option::is_some)
    }
}

fn listed(names: &[String]) -> Option<String> {
    let more =
        names.len().checked_sub(MOST_NAMED).filter(|&more| more > 0).map(|more| format!(" and {more} more"));
    (!names.is_empty()).then(|| names[..names.len().min(MOST_NAMED)].join(", ") + &more.unwrap_or_default())
}

/// The topics by their ids, as written and then loosely.
struct Index<'i> {
    exact: FxHashMap<&'i str, usize>,
    /// `None` where two ids have the same [loose form](loosely).
    loose: FxHashMap<String, Option<usize>>,
}

impl<'i> Index<'i> {
    fn of(ids: &'i [String]) -> Self {
        let mut loose = FxHashMap::default();
        for (topic, id) in ids.iter().enumerate() {
            loose.entry(loosely(id)).and_modify(|shared| *shared = None).or_insert(Some(topic));
        }
        Self { exact: ids.iter().map(String::as_str).zip(0..).collect(), loose }
    }

    /// A file's name may go on after the id: `d30001.ICSISumm`.
    fn topic_of(&self, Entry { name, line, .. }: &Entry) -> Option<usize> {
        let shorter = name.rmatch_indices('.').filter(|_| line.is_none()).map(|(end, _)| &name[..end]);
        let find = |id: &str| self.exact.get(id).copied().or_else(|| *self.loose.get(&loosely(id))?);
        [name.as_str()].into_iter().chain(shorter).find_map(find)
    }
}

/// An id in lower case, and without the letter that NIST puts after a topic's number.
fn loosely(id: &str) -> String {
    nist_topic(id).unwrap_or_else(|| id.to_owned()).to_lowercase()
}

/// Reads a summary from each file of a folder, as plain text whatever its extension.
fn files(folder: &Path, reader: &Reader) -> Result<Vec<Entry>> {
    let entry = |path: std::path::PathBuf| {
        // ROUGE would count carriage returns against a limit in bytes.
        let summary = reader.read_text(&path)?.replace("\r\n", "\n").trim().to_owned();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Entry { name, line: None, summary })
    };
    reader.list_all(folder)?.all_files().into_iter().map(entry).collect()
}

/// Reads JSON lines as `covsum batch` writes them. A record that failed there has no summary.
fn lines(path: &Path) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Record {
        id: Value,
        summary: Option<String>,
    }
    let mut entries = Vec::new();
    for line in Lines::open(path, &Reader::new())? {
        let line = line.map_err(|error| error.in_file(path))?;
        let Record { id, summary } = line.json().map_err(|error| error.in_file(path))?;
        entries.extend(summary.map(|summary| Entry { name: id_text(&id), line: Some(line.number), summary }));
    }
    Ok(entries)
}
