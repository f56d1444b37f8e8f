//! Corpora: many topics, in a file or a tree of folders.

mod columns;
mod folders;
mod json;
mod record;
mod table;
mod topic;

use std::io::{BufRead, Cursor, Read};
use std::path::{Path, PathBuf};

pub(crate) use columns::Columns;
pub(crate) use folders::nist_topic;
use record::Records;
pub(crate) use record::{Failure, Record};
use rustc_hash::FxHashMap;
use serde_json::Value;
pub(crate) use topic::{Request, Topic, id_text};

use super::lines::decoded;
use super::{Line, Lines, Reader};
use crate::table::{OPENING_BYTES, Table, normalised};
use crate::{Error, Result};

pub(crate) struct Corpus {
    path: PathBuf,
    reader: Reader,
    columns: Columns,
}

impl Corpus {
    pub fn new(path: &Path, reader: &Reader, columns: &Columns) -> Self {
        Self { path: path.to_owned(), reader: reader.clone(), columns: columns.clone() }
    }

    /// The records in order. Files are streamed.
    pub fn records(&self) -> Result<Records> {
        let records = if self.path.is_dir() { self.folder_records() } else { self.file_records() };
        let records = records.map_err(|error| error.in_file(&self.path))?;
        Ok(if self.columns.group_column.is_some() {
            Box::new(self.grouped(records).into_iter())
        } else {
            records
        })
    }

    /// Like [`Self::records`], but an empty corpus is an error.
    pub fn some_records(&self) -> Result<impl Iterator<Item = Record> + Send + use<>> {
        let mut records = self.records()?.peekable();
        if records.peek().is_none() {
            return Err(Error::input("the corpus has no records").in_file(&self.path));
        }
        Ok(records)
    }

    /// Attaches a topic's id and place to an error from work on it.
    pub fn failure(&self, topic: &Topic, error: Error) -> Failure {
        Failure::new(topic.id.clone(), self.locate(topic, error))
    }

    fn folder_records(&self) -> Result<Records> {
        Ok(Box::new(folders::topics(&self.path, &self.reader)?.into_iter().map(Record::Files)))
    }

    /// Reads JSON lines or a table. The file's name says which, or else its start does, since Excel saves tabs as
    /// `.txt` and a pipe has no name.
    fn file_records(&self) -> Result<Records> {
        let name = self.path.to_string_lossy().to_ascii_lowercase();
        let is_named = |extensions: &[&str]| {
            extensions.iter().any(|extension| name.trim_end_matches(".gz").ends_with(extension))
        };
        let (is_named_table, is_named_json) =
            (is_named(&[".csv", ".tsv"]), is_named(&[".jsonl", ".json", ".ndjson"]));
        let mut stream = decoded(&self.path, &self.reader)?;
        // Only what has arrived is looked at, so that a pipe's first record is not kept waiting.
        if is_named_table || !is_named_json && !stream.fill_buf()?.trim_ascii_start().starts_with(b"{") {
            let mut opening = Vec::new();
            stream.by_ref().take(OPENING_BYTES as u64).read_to_end(&mut opening)?;
            let text_name = normalised(self.columns.text_name());
            let table = Table::detect(&opening, self.columns.quoting, |names| names.contains(&text_name));
            if is_named_table || table.is_some() || !json::may_open(&opening) {
                return table::records(table, &opening, stream, self.reader.limits(), &self.columns);
            }
            stream = Box::new(Cursor::new(opening).chain(stream));
        }
        let record =
            |line: Result<Line>| line.map_or_else(|error| Record::Failed(Value::Null, error), Record::Json);
        Ok(Box::new(Lines::of(stream, &self.reader).map(record)))
    }

    pub fn load(&self, record: Record) -> Result<Topic, Failure> {
        let topic = match record {
            Record::Json(line) => json::topic(&line, &self.columns).map_err(|error| {
                (line.field(self.columns.id_column.as_deref().unwrap_or("id")), error.at_line(line.number))
            }),
            Record::Files(files) => files.read(&self.reader).map_err(|error| (files.id.into(), error)),
            Record::Read(topic) => Ok(*topic),
            Record::Failed(id, error) => Err((id, error)),
        };
        topic.map_err(|(id, error)| Failure::new(id, error.in_file(&self.path)))
    }

    /// Reads every topic, and fails at the first that is faulty.
    pub fn load_all(&self) -> Result<Vec<Topic>> {
        self.records()?.map(|record| self.load(record).map_err(|failure| *failure.error)).collect()
    }

    /// Says where a topic is, for an error about it.
    pub fn locate(&self, topic: &Topic, error: Error) -> Error {
        match topic.line {
            Some(line) => error.at_line(line),
            None => error.about(id_text(&topic.id)),
        }
        .in_file(&self.path)
    }

    /// Merges the records of each group, in the place of its first.
    fn grouped(&self, records: Records) -> Vec<Record> {
        let (mut merged, mut places) = (Vec::new(), FxHashMap::default());
        for record in records {
            let mut topic = match self.load(record) {
                Ok(topic) => topic,
                Err(Failure { id, error }) => {
                    merged.push(Record::Failed(id, *error));
                    continue;
                }
            };
            if let Some(group) = topic.group.take() {
                let name = id_text(&std::mem::replace(&mut topic.id, group));
                for document in &mut topic.documents {
                    document.name.get_or_insert_with(|| name.clone());
                }
            }
            let place = *places.entry(id_text(&topic.id)).or_insert(merged.len());
            match merged.get_mut(place) {
                Some(Record::Read(first)) => {
                    if let Err(error) = first.request.merge(topic.request.clone()) {
                        merged.push(Record::Failed(topic.id.clone(), self.locate(&topic, error)));
                        continue;
                    }
                    first.documents.append(&mut topic.documents);
                    topic.references.retain(|reference| !first.references.contains(reference));
                    first.references.append(&mut topic.references);
                }
                _ => merged.push(Record::Read(Box::new(topic))),
            }
        }
        merged
    }
}
