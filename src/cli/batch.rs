//! `covsum batch`

use std::io::BufRead;
use std::path::PathBuf;

use serde_json::Value;

use super::export::{Export, Form};
use super::options::{Format, Options, SharedFlags};
use super::output::{OutputFlags, Streamed, earlier, extension};
use super::records::{Labelled, each_record, failure_line, json_line};
use super::{Outcome, terminal};
use crate::input::{Columns, Corpus, Failure, Record, Request, id_text};
use crate::{Error, Result, Summariser};

/// Summarise every topic of a corpus; one JSON line each, in input order
#[derive(clap::Args)]
#[command(
    mut_arg("output", |output| output.help(OutputFlags::PARTIAL_HELP)),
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
    #[command(flatten)]
    shared: SharedFlags,
    #[command(flatten)]
    columns: Columns,
    /// Always json; accepted so that flags can be shared with summarise
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,
    /// Go on after the topics that an interrupted run has written
    #[arg(long, requires = "output", help_heading = "Output")]
    resume: bool,
    /// Also write each topic's integer programme, as a line for `covsum solve`
    #[arg(long, value_name = "FILE.jsonl", conflicts_with = "resume", help_heading = "Output")]
    export: Option<PathBuf>,
}

impl Batch {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { corpus: path, shared, columns, format, resume, export } = self;
        match format {
            None => extension::check_is_for_json(shared.output.path())?,
            Some(Format::Json) => {}
            Some(_) => return Err(Error::setting("batch prints JSON lines only; drop --format")),
        }
        let mut options = shared.options(Options { columns, threads, ..Options::default() })?;
        let guard = shared.guard(std::slice::from_ref(&path), &options);
        let export = export.map(|path| Export::open(&path, shared.output.path(), &guard)).transpose()?;
        if export.as_ref().is_some_and(|export| export.form != Form::Json) {
            return Err(Error::setting(
                "an LP or MPS file holds one programme; give batch --export FILE.jsonl",
            ));
        }
        let output = guard.open(shared.output.path(), &mut options.flags.reader, earlier::is_signed_lines)?;

        options.thread_pool()?.install(|| {
            let corpus = Corpus::new(&path, &options.flags.reader, &options.columns);
            let summariser = options.summariser()?;
            let summariser = if export.is_some() { summariser.with_programme() } else { summariser };
            let mut summaries = Streamed::open(output, &guard)?;
            let (mut records, mut earlier_outcome) = (corpus.some_records()?, Outcome::Done);
            match &mut summaries {
                Streamed::File(partial) if resume => partial.resume(|lines| {
                    let length;
                    (length, earlier_outcome) = skip_finished(lines, &mut records, &corpus, &summariser)?;
                    Ok(length)
                })?,
                _ => summaries = summaries.afresh()?,
            }
            let mut programmes =
                export.map(|export| Streamed::open(export.output, &guard)?.afresh()).transpose()?;

            let notes = terminal::Notes::default();
            let summarise = |record| summarise(record, &corpus, &summariser, &notes);
            let outcome = each_record(records, summarise, |result| {
                let (summary, programme) = result.unwrap_or_else(|failure| (failure_line(&failure), None));
                summaries.write(&summary)?;
                match (&mut programmes, programme) {
                    (Some(programmes), Some(line)) => programmes.write(&line),
                    _ => Ok(()),
                }
            })?;
            [summaries].into_iter().chain(programmes).try_for_each(Streamed::finish)?;
            Ok(outcome.max(earlier_outcome))
        })
    }
}

/// The line of its summary, and that of its programme if one is kept.
fn summarise(
    record: Record,
    corpus: &Corpus,
    summariser: &Summariser,
    notes: &terminal::Notes,
) -> Result<(Vec<u8>, Option<Vec<u8>>), Failure> {
    let topic = corpus.load(record)?;
    if topic.request.has_unused_query {
        notes.say_once(Request::UNUSED_QUERY);
    }
    let summary = summariser.for_topic(&topic, topic.language.as_deref());
    let summary = summary.and_then(|summariser| summariser.summarise(&topic.documents));
    let summary = summary.map_err(|error| corpus.failure(&topic, error))?;
    let programme = summary.programme().map(|programme| Form::Json.contents(programme, &topic.id));
    Ok((json_line(&Labelled { id: &topic.id, result: &summary }), programme))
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
            let for_topic = topic.as_ref().ok().and_then(|topic| summariser.for_topic(topic, None).ok());
            let expected = language
                .map(|language| for_topic.as_ref().unwrap_or(summariser).signature_in(language).to_string());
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
