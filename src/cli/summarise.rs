//! `covsum summarise`

use std::path::PathBuf;
use std::sync::Arc;

use super::export::Export;
use super::options::{Format, Options, SharedFlags};
use super::output::extension::{JSON, MARKDOWN, format_named_by};
use super::printing::printed;
use super::sources::{self, read};
use super::watch::{CtrlC, StatusLine};
use super::{Outcome, terminal};
use crate::select::Backend;
use crate::switch::Switch;
use crate::{Document, ErrorKind, Result, Summariser, Summary};

const EXTENSIONS: [(&str, Format); 4] =
    [("txt", Format::Text), (MARKDOWN, Format::Markdown), ("html htm", Format::Html), (JSON, Format::Json)];

/// Summarise one topic from files, folders or standard input
#[derive(clap::Args)]
#[command(
    visible_alias = "summarize",
    after_help = "Examples:
  covsum summarise judgment.pdf --words 300 --format markdown
  covsum summarise articles/ --known yesterday.txt --query \"who pays for the repairs\"
  covsum summarise report.docx --format html -o summary.html
  cat notes.txt | covsum summarise --tokens 200"
)]
pub(super) struct Summarise {
    /// Text, Markdown, HTML, PDF, DOCX, EPUB, subtitle or email files, gzipped or not, or folders of them [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    shared: SharedFlags,
    /// How to print the summary [default: text, or markdown, html or json by the name of the output file]
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,
    /// Follow each sentence with its file and its own paragraph number, page, time or line
    #[arg(long, switch(), help_heading = "Output")]
    cite: Option<bool>,
    /// Also write the whole integer programme, for another solver to check
    #[arg(long, value_name = "FILE.lp|.mps|.jsonl", help_heading = "Output")]
    export: Option<PathBuf>,
}

impl Summarise {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { paths, shared, format, cite, export } = self;
        let mut options = shared.options(Options { format, cite, threads, ..Options::default() })?;
        let format = options.format.map_or_else(|| format_named_by(shared.output.path(), &EXTENSIONS), Ok)?;
        let paths = sources::or_standard_input(paths)?;

        options.thread_pool()?.install(|| {
            let guard = shared.guard(&paths, &options);
            let export = export.map(|path| Export::open(&path, shared.output.path(), &guard)).transpose()?;
            let output = guard.open_editable(shared.output.path(), &mut options.flags.reader)?;
            let summariser = options.summariser()?;
            let status = StatusLine::start();
            let documents = read(&paths, summariser.reader())?;

            let summariser = if format == Format::Html { summariser.with_curve() } else { summariser };
            let mut summariser = if export.is_some() { summariser.with_programme() } else { summariser };
            let summary = watched(&mut summariser, &documents, status).map_err(|error| {
                // What could not be read may be why there is no summary.
                for document in &documents {
                    let name = document.name().unwrap_or_default();
                    for warning in document.warnings() {
                        terminal::note(format_args!("{name}: {warning}"));
                    }
                }
                match &*documents {
                    [only] if error.kind() == ErrorKind::NoSentences => {
                        error.in_file(only.name().unwrap_or_default())
                    }
                    _ => error,
                }
            })?;
            summary.warnings.iter().for_each(terminal::note);
            let id = paths[0].to_string_lossy();
            if let Some((export, programme)) = export.zip(summary.programme()) {
                export.output.write_whole(&export.form.contents(programme, &(*id).into()))?;
            }
            let cites = options.cite == Some(true);
            guard.write_editable(&output, &printed(summary, summariser.budget(), format, cites, &id)?)?;
            Ok(if summariser.settings.strategy.is_stopped_early() {
                Outcome::StoppedEarly
            } else {
                Outcome::Done
            })
        })
    }
}

fn watched(summariser: &mut Summariser, documents: &[Document], status: StatusLine) -> Result<Summary> {
    let (strategy, stop_early) = (&mut summariser.settings.strategy, Arc::default());
    strategy.stop_early_on(Arc::clone(&stop_early));
    let ctrl_c = (strategy.solver() == Some(Backend::Branch)).then(|| CtrlC::catch(stop_early)).flatten();
    summariser.summarise_with_progress(documents, |progress| {
        ctrl_c.iter().for_each(|ctrl_c| ctrl_c.follow(progress.stage));
        status.show(progress, ctrl_c.as_ref());
    })
}
