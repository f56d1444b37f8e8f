//! `covsum batch`

use std::fs::OpenOptions;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;

use serde_json::Value;

use super::options::{Format, Options};
use super::output::{Guard, Output, Overwrite, Partial, cannot_write, earlier};
use super::records::{Labelled, json_line, write_records};
use super::{Outcome, terminal};
use crate::input::{Columns, Corpus, Failure, Record, Request, id_text};
use crate::summary::Flags;
use crate::{Error, Result, Summariser};

/// Summarise every topic of a corpus; one JSON line each, in input order
#[derive(clap::Args)]
#[command(
    after_help = r#"A line of a corpus is {"id": "a", "documents": ["text", "more text"]}, or {"id": "a", "text": "..."}.

Examples:
  covsum batch topics.jsonl --words 250 > summaries.jsonl
  covsum batch reviews.csv --text-column body --group-column product
  covsum batch questions.jsonl --query-column query --budget-column limit --tokens 500
  covsum batch archive.jsonl.gz -o summaries.jsonl --resume"#
)]
pub(super) struct Batch {
    /// JSON lines, CSV or TSV, gzipped or not; a folder of topics; or - for standard input
    corpus: PathBuf,
    /// Read settings from a TOML file whose keys are these flags; flags win
    #[arg(long, value_name = "FILE.toml")]
    config: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    columns: Columns,
    /// Always json; accepted so that flags can be shared with summarise
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,
    /// Write to FILE.partial, which becomes FILE when the last topic is done
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Go on after the topics that an interrupted run has written
    #[arg(long, requires = "output", help_heading = "Output")]
    resume: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Batch {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { corpus: path, config, flags, columns, format, output, resume, overwrite } = self;
        Error::first_setting_fault(&[(
            format.is_some_and(|format| format != Format::Json),
            "batch prints JSON lines only; drop --format",
        )])?;
        let mut options = Options { flags, columns, threads, ..Options::default() }.over(config.as_ref())?;
        let guard =
            Guard::new(options.flags.files().into_iter().chain([path.clone()]).chain(config), overwrite);
        let (output, own_output) =
            guard.open(output.as_deref(), |text, _| Ok(earlier::is_signed_summary(text)))?;
        options.flags.reader = options.flags.reader.passing_over(&own_output);

        options.thread_pool()?.install(|| {
            let corpus = Corpus::new(&path, &options.flags.reader, &options.columns);
            let topics = Topics { path: &path, corpus, summariser: options.summariser()? };
            match output {
                Output::Standard => {
                    guard.allow_streaming()?;
                    topics.summarise(topics.records()?, |line| Ok(io::stdout().write_all(line)?))
                }
                Output::Device(name) => {
                    let mut device = OpenOptions::new()
                        .append(true)
                        .open(&name)
                        .map_err(|cause| cannot_write(&name, &cause))?;
                    topics.summarise(topics.records()?, |line| {
                        device.write_all(line).map_err(|error| Error::from(error).in_file(&name))
                    })
                }
                Output::File(destination) => {
                    topics.summarise_into(Partial::claim(destination, &guard)?, resume)
                }
            }
        })
    }
}

/// A corpus with what summarises it.
struct Topics<'p> {
    path: &'p Path,
    corpus: Corpus,
    summariser: Summariser,
}

impl Topics<'_> {
    fn records(&self) -> Result<impl Iterator<Item = Record> + Send + use<>> {
        let mut records = self.corpus.records()?.peekable();
        if records.peek().is_none() {
            return Err(Error::input("the corpus has no records").in_file(self.path));
        }
        Ok(records)
    }

    fn summarise(
        &self,
        records: impl Iterator<Item = Record> + Send,
        write: impl FnMut(&[u8]) -> Result<()> + Send,
    ) -> Result<Outcome> {
        let unused_query = Once::new();
        let summarise = |record| {
            let topic = self.corpus.load(record)?;
            if topic.request.has_unused_query {
                unused_query.call_once(|| terminal::note(Request::UNUSED_QUERY));
            }
            let summariser = self.summariser.for_request(&topic.request);
            match summariser
                .and_then(|own| own.summarise_labelled(&topic.documents, topic.language.as_deref()))
            {
                Ok(summary) => Ok(json_line(&Labelled { id: &topic.id, result: &summary })),
                Err(error) => Err(Failure::new(topic.id.clone(), self.corpus.locate(&topic, error))),
            }
        };
        write_records(records, summarise, write)
    }

    fn summarise_into(&self, mut partial: Partial, resumes: bool) -> Result<Outcome> {
        let (mut records, mut earlier_outcome) = (self.records()?, Outcome::Done);
        if resumes {
            partial.resume(|lines| {
                let length;
                (length, earlier_outcome) =
                    skip_finished(lines, &mut records, &self.corpus, &self.summariser)?;
                Ok(length)
            })?;
        } else {
            partial.keep(0)?;
        }
        let outcome = self.summarise(records, |line| partial.write(line))?;
        partial.finish().map(|()| outcome.max(earlier_outcome))
    }
}

/// Takes a record for each whole line of earlier output, and gives the length of those lines.
fn skip_finished(
    mut lines: impl BufRead,
    records: &mut impl Iterator<Item = Record>,
    corpus: &Corpus,
    summariser: &Summariser,
) -> Result<(u64, Outcome)> {
    let (mut line, mut length, mut count, mut outcome) = (Vec::new(), 0, 0, Outcome::Done);
    while lines.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
        count += 1;
        let refusal = |cause: &str| {
            Error::input(format!("cannot resume: {cause}; run without --resume to start again"))
                .at_line(count)
        };
        let result: Value = serde_json::from_slice(&line).unwrap_or_default();
        if !result["signature"].is_string() && !earlier::is_failure(&result) {
            return Err(refusal("this is not output of covsum batch"));
        }
        let topic = records
            .next()
            .map(|record| corpus.load(record))
            .ok_or_else(|| refusal("the corpus has fewer records"))?;
        let id = topic.as_ref().map_or_else(|failure| &failure.id, |topic| &topic.id);
        if *id != result["id"] {
            return Err(refusal(&format!(
                "the corpus has {} here, not {}",
                id_text(id),
                id_text(&result["id"])
            )));
        }
        if let Some(signature) = result["signature"].as_str() {
            let language = result["language"].as_str().and_then(|code| code.parse().ok());
            let own = topic.as_ref().ok().and_then(|topic| summariser.for_request(&topic.request).ok());
            let expected = language
                .map(|language| own.as_deref().unwrap_or(summariser).signature_in(language).to_string());
            // An explanation decides nothing, so the signature does not show it.
            let is_explained = result.get("candidates").is_some();
            if expected.as_deref() != Some(signature) || is_explained != summariser.settings.explains {
                return Err(refusal("it was made with other settings, or by another release"));
            }
            let is_in_source = |sentence: &Value| {
                let [document, start, end] =
                    ["document", "start", "end"].map(|field| sentence[field].as_u64().unwrap_or(0) as usize);
                topic.as_ref().ok().and_then(|topic| topic.documents.get(document)?.text().get(start..end))
                    == sentence["text"].as_str()
            };
            if !result["sentences"].as_array().is_some_and(|sentences| sentences.iter().all(is_in_source)) {
                return Err(refusal("the topic's text has changed"));
            }
        } else {
            outcome = Outcome::SomeFailed;
        }
        length += line.len() as u64;
        line.clear();
    }
    terminal::note(format_args!(
        "resuming after {count} records{}",
        if outcome == Outcome::Done { "" } else { ", of which some failed" }
    ));
    Ok((length, outcome))
}
