//! `covsum batch`

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::options::{Format, Options};
use super::output::check_not_input;
use super::records::{Labelled, json_line, write_records};
use super::{Outcome, terminal};
use crate::input::{Columns, Corpus, Failure, Record, id_text};
use crate::summary::Choices;
use crate::{Error, Result, Summariser};

/// Summarise every topic of a corpus; one JSON line each, in input order
#[derive(clap::Args)]
#[command(
    after_help = r#"A line of a corpus is {"id": "a", "documents": ["text", "more text"]}, or {"id": "a", "text": "..."}.

Examples:
  covsum batch topics.jsonl --words 250 > summaries.jsonl
  covsum batch reviews.csv --text-column body --group-column product
  covsum batch archive.jsonl.gz -o summaries.jsonl --resume"#
)]
pub(super) struct Batch {
    /// JSON lines or CSV, gzipped or not; a folder of topics; or - for standard input
    corpus: PathBuf,
    /// Read settings from a TOML file whose keys are these flags; flags win
    #[arg(long, value_name = "FILE.toml")]
    config: Option<PathBuf>,
    #[command(flatten)]
    choices: Choices,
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
}

impl Batch {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { corpus: path, config, choices, columns, format, output, resume } = self;
        Error::first_setting_fault(&[(
            format.is_some_and(|format| format != Format::Json),
            "batch prints JSON lines only; drop --format",
        )])?;
        let options = Options { choices, columns, threads, ..Options::default() }.over(config.as_ref())?;
        check_not_input(output.as_deref(), [path.as_path()])?;
        options.run(|summariser| {
            let corpus = Corpus::new(&path, &options.choices.reader, &options.columns);
            let mut records = corpus.records()?.peekable();
            if records.peek().is_none() {
                return Err(Error::input("the corpus has no records").in_file(&path));
            }
            let summarise = |record| {
                let topic = corpus.load(record)?;
                match summariser.summarise_labelled(&topic.documents, topic.language.as_deref()) {
                    Ok(summary) => Ok(json_line(&Labelled { id: &topic.id, result: &summary })),
                    Err(error) => Err(Failure::new(topic.id.clone(), corpus.locate(&topic, error))),
                }
            };
            let Some(output) = output.filter(|output| output != Path::new("-")) else {
                return write_records(records, summarise, |line| Ok(io::stdout().write_all(line)?));
            };

            let is_special = fs::metadata(&output).is_ok_and(|existing| !existing.is_file());
            let partial = if is_special { output.clone() } else { output.with_added_extension("partial") };
            let in_partial = |error: io::Error| Error::from(error).in_file(&partial);
            // Output that was redirected to a file can be resumed too.
            let earlier = [&partial, &output].into_iter().find(|earlier| resume && earlier.is_file());
            let (length, outcome) = match earlier {
                Some(earlier) => skip_finished(earlier, &mut records, &corpus, &summariser)
                    .map_err(|error| error.in_file(earlier))?,
                None => (0, Outcome::Done),
            };
            if earlier == Some(&output) {
                fs::copy(&output, &partial).map_err(in_partial)?;
            }
            let mut file = OpenOptions::new().create(true).append(true).open(&partial).map_err(in_partial)?;
            if !is_special {
                file.set_len(length).map_err(in_partial)?;
            }
            let outcome = outcome
                .max(write_records(records, summarise, |line| file.write_all(line).map_err(in_partial))?);
            if !is_special {
                fs::rename(&partial, &output).map_err(in_partial)?;
            }
            Ok(outcome)
        })
    }
}

/// Takes a record for each whole line of earlier output, and gives the length of those lines.
fn skip_finished(
    earlier: &Path,
    records: &mut impl Iterator<Item = Record>,
    corpus: &Corpus,
    summariser: &Summariser,
) -> Result<(u64, Outcome)> {
    let mut lines = BufReader::new(File::open(earlier)?);
    let (mut line, mut length, mut count, mut outcome) = (Vec::new(), 0, 0, Outcome::Done);
    while lines.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
        count += 1;
        let refusal = |cause: &str| {
            Error::input(format!("cannot resume: {cause}; run without --resume to start again"))
                .at_line(count)
        };
        let result: Value =
            serde_json::from_slice(&line).map_err(|_| refusal("this is not output of covsum batch"))?;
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
            if signature.rsplit_once("|language:").map(|parts| parts.0) != Some(summariser.signature()) {
                return Err(refusal("it was made with other settings"));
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
