//! Corpora: many topics, in a file or a tree of folders.

mod folders;
mod json;
mod table;

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lines::decoded;
use super::{Document, Line, Lines, Reader};
use crate::{Error, Result};

/// Documents that are summarised together, with what a corpus says of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Topic {
    /// As the corpus gives it, or else the record's line number.
    pub id: Value,
    /// The line on which its record starts.
    pub line: Option<usize>,
    /// The language as the corpus names it.
    pub language: Option<String>,
    pub documents: Vec<Document>,
    pub references: Vec<String>,
    pub graded: Vec<Graded>,
    /// The value of the grouping column.
    group: Option<Value>,
}

impl Topic {
    /// For work that gives no offsets into the documents, and so need not keep a terminal's codes in them.
    pub fn remove_colour(&mut self) {
        self.documents.iter_mut().for_each(|document| crate::text::remove_colour(&mut document.text));
    }
}

/// Some system's summary with the grades that people gave it.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Graded {
    pub name: String,
    pub summary: String,
    #[serde(default)]
    pub human: BTreeMap<String, Option<f64>>,
}

/// The user's own names for the fields of CSV and JSON lines.
#[derive(Debug, Clone, Default, clap::Args, Serialize, Deserialize)]
#[command(next_help_heading = "Columns of CSV and JSON lines")]
#[serde(default)]
pub(crate) struct Columns {
    /// The column with the text [default: text; in JSON lines, documents or else text]
    #[arg(long, value_name = "NAME", alias = "text-field")]
    text_column: Option<String>,
    /// The column that names each record [default: id, or else the line number]
    #[arg(long, value_name = "NAME", alias = "id-field")]
    id_column: Option<String>,
    /// Summarise together the records that agree in this column; the file is then held in memory
    #[arg(long, value_name = "NAME", alias = "group-field")]
    group_column: Option<String>,
    /// The column with a human summary, for experiments [default: references]
    #[arg(long, value_name = "NAME")]
    reference_column: Option<String>,
    /// How a table writes quotation marks [default: as its first rows show]
    #[arg(long, value_name = "WAY")]
    quoting: Option<table::Quoting>,
}

impl Columns {
    fn text_name(&self) -> &str {
        self.text_column.as_deref().unwrap_or("text")
    }
}

/// A topic that is not read yet, so that workers share that cost.
pub(crate) enum Record {
    Json(Line),
    Files(folders::Files),
    Read(Box<Topic>),
    Failed(Value, Error),
}

/// A record that could not be done, with its id as far as it is known.
pub(crate) struct Failure {
    pub id: Value,
    pub error: Box<Error>,
}

impl Failure {
    pub fn new(id: Value, error: Error) -> Self {
        Self { id, error: Box::new(error) }
    }
}

pub(crate) struct Corpus {
    path: PathBuf,
    reader: Reader,
    columns: Columns,
}

type Records = Box<dyn Iterator<Item = Record> + Send>;

/// An id as it is shown to people.
pub(crate) fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

/// Looks no further than what has arrived, so that a pipe's first record is not kept waiting.
fn opens_as_json(stream: &mut impl BufRead) -> Result<bool> {
    Ok(stream.fill_buf()?.trim_ascii_start().starts_with(b"{"))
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

    fn folder_records(&self) -> Result<Records> {
        Ok(Box::new(folders::topics(&self.path, &self.reader)?.into_iter().map(Record::Files)))
    }

    /// JSON lines or a table, by the file's name or else its start. Excel saves tabs as `.txt`, and a pipe has no name.
    fn file_records(&self) -> Result<Records> {
        let name = self.path.to_string_lossy().to_ascii_lowercase();
        let is_named = |extensions: &[&str]| {
            extensions.iter().any(|extension| name.trim_end_matches(".gz").ends_with(extension))
        };
        let (is_named_table, is_named_json) =
            (is_named(&[".csv", ".tsv"]), is_named(&[".jsonl", ".json", ".ndjson"]));
        let mut stream = decoded(&self.path, &self.reader)?;
        if is_named_table || !is_named_json && !opens_as_json(&mut stream)? {
            let opened = table::Opened::new(stream, &self.columns)?;
            if is_named_table || !opened.is_json() {
                return opened.records(&self.reader, &self.columns);
            }
            stream = opened.into_stream();
        }
        let record =
            |line: Result<Line>| line.map_or_else(|error| Record::Failed(Value::Null, error), Record::Json);
        Ok(Box::new(Lines::of(stream, &self.reader).map(record)))
    }

    pub fn load(&self, record: Record) -> Result<Topic, Failure> {
        let topic = match record {
            Record::Json(line) => json::topic(&line, &self.columns)
                .map_err(|error| (json::id(&line, &self.columns), error.at_line(line.number))),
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
