//! `covsum sentences` and `covsum concepts`

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::options::{Options, SharedFlags};
use super::output::Streamed;
use super::output::extension::{JSON, format_named_by};
use super::records::{each_record, json_line};
use super::{Outcome, sources, terminal};
use crate::input::{Columns, Corpus, id_text};
use crate::report::csv_lines;
use crate::{Document, Result, Summariser};

pub(super) const SENTENCES_HELP: &str =
    "Put your own numbers in the place of the scores, and give the file to --scores with the same flags.

Examples:
  covsum sentences articles/ > sentences.jsonl
  covsum sentences --corpus topics.jsonl -o sentences.csv";
pub(super) const CONCEPTS_HELP: &str =
    "Change the weights or add phrases, and give the file to --concept-weights.

Example:
  covsum concepts articles/ --preset paper -o concepts.csv";

#[derive(Clone, Copy)]
pub(super) enum Listed {
    Sentences,
    Concepts,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Json,
    Csv,
}

#[derive(clap::Args)]
pub(super) struct List {
    /// One topic's files or folders, as for summarise [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// List every topic of a corpus instead, as batch reads it
    #[arg(long, conflicts_with = "paths")]
    corpus: Option<PathBuf>,
    /// JSON lines or CSV [default: json, or csv by the name of the output file]
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,
    #[command(flatten)]
    shared: SharedFlags,
    #[command(flatten)]
    columns: Columns,
}

impl List {
    pub fn run(self, listed: Listed, threads: Option<u16>) -> Result<Outcome> {
        let Self { paths, corpus, format, shared, columns } = self;
        let mut options = shared.options(Options { columns, threads, ..Options::default() })?;
        let extensions = [(JSON, Format::Json), ("csv", Format::Csv)];
        let format = format.map_or_else(|| format_named_by(shared.output.path(), &extensions), Ok)?;
        let paths =
            corpus.clone().map_or_else(|| sources::or_standard_input(paths), |corpus| Ok(vec![corpus]))?;
        let guard = shared.guard(&paths, &options);
        let output = guard.open(shared.output.path(), &mut options.flags.reader, |_| false)?;
        // A config may name the caller's own numbers before they are written.
        let flags = &mut options.flags;
        (flags.scores, flags.score_share, flags.concept_weights, flags.weight_share) = Default::default();

        options.thread_pool()?.install(|| {
            let summariser = options.summariser()?;
            let mut output = Streamed::open(output, &guard)?.afresh()?;
            let topic_column = corpus.as_ref().map(|_| "topic");
            let header = topic_column.iter().chain(listed.columns()).map(|&name| name.to_owned()).collect();
            let mut header = (format == Format::Csv).then(|| csv_lines([header]));
            let mut write =
                |lines: Vec<u8>| output.write(&[header.take().unwrap_or_default(), lines].concat());

            let outcome = if let Some(path) = &corpus {
                let corpus = Corpus::new(path, summariser.reader(), &options.columns);
                let list = |record| {
                    let topic = corpus.load(record)?;
                    let for_topic = summariser.for_topic(&topic, topic.language.as_deref());
                    let rows = for_topic.and_then(|summariser| listed.rows(&summariser, &topic.documents));
                    Ok(format.lines(Some(&topic.id), &rows.map_err(|error| corpus.failure(&topic, error))?))
                };
                each_record(corpus.some_records()?, list, |lines| lines.map_or(Ok(()), &mut write))?
            } else {
                let documents = sources::read(&paths, summariser.reader())?;
                terminal::reading_notes(&documents);
                write(format.lines(None, &listed.rows(&summariser, &documents)?)).map(|()| Outcome::Done)?
            };
            output.finish().map(|()| outcome)
        })
    }
}

impl Listed {
    fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Sentences => {
                &["id", "document", "start", "end", "words", "role", "objection", "score", "text"]
            }
            Self::Concepts => &["concept", "weight"],
        }
    }

    /// Each is an object with those columns.
    fn rows(self, summariser: &Summariser, documents: &[Document]) -> Result<Vec<Value>> {
        Ok(match self {
            Self::Sentences => summariser.sentences(documents)?.iter().map(|row| json!(row)).collect(),
            Self::Concepts => summariser.concepts(documents)?.iter().map(|row| json!(row)).collect(),
        })
    }
}

impl Format {
    fn lines(self, topic: Option<&Value>, rows: &[Value]) -> Vec<u8> {
        let fields = |row: &Value| -> Map<_, _> {
            let topic = topic.map(|id| ("topic".to_owned(), id.clone()));
            topic.into_iter().chain(row.as_object().cloned().unwrap_or_default()).collect()
        };
        let cell = |value: &Value| {
            if value.is_null() { String::new() } else { crate::text::printed(&id_text(value)) }
        };
        match self {
            Self::Json => rows.iter().flat_map(|row| json_line(&fields(row))).collect(),
            Self::Csv => csv_lines(rows.iter().map(|row| fields(row).values().map(cell).collect())),
        }
    }
}
