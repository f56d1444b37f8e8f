//! `covsum trim`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::options::{Format, Options, SharedFlags};
use super::output::extension::{JSON, MARKDOWN, format_named_by};
use super::records::json_line;
use super::{Outcome, sources, terminal};
use crate::{Error, Result};

const EXTENSIONS: [(&str, Format); 3] =
    [("txt", Format::Text), (MARKDOWN, Format::Text), (JSON, Format::Json)];

/// Cut the source to a budget in its own form, with […] at each gap
#[derive(clap::Args)]
#[command(after_help = "Examples:
  covsum trim README.md --tokens 1500
  covsum trim passages/ --tokens 800 --query \"who pays for the repairs\" --format json")]
#[command(mut_args = hidden_if_refused)]
pub(super) struct Trim {
    /// Files of any kind that `summarise` reads, or folders of them [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    shared: SharedFlags,
    /// `text`, or `json` with each passage's offsets [default: text, or json by the name of the output file]
    #[arg(long, hide_possible_values = true, help_heading = "Output")]
    format: Option<Format>,
}

/// The flags are those of `summarise`, so that one config serves both, but some have no meaning here.
fn hidden_if_refused(arg: clap::Arg) -> clap::Arg {
    let refused = ["min-per-document", "max-per-document", "alternatives", "explain", "model"];
    if arg.get_long().is_some_and(|name| refused.contains(&name)) { arg.hide(true) } else { arg }
}

impl Trim {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { paths, shared, format } = self;
        let mut options = shared.options(Options { format, threads, ..Options::default() })?;
        let format = options.format.map_or_else(|| format_named_by(shared.output.path(), &EXTENSIONS), Ok)?;
        if format == Format::Html {
            return Err(Error::setting("trim prints the source in its own form, or --format json"));
        }
        let paths = sources::or_standard_input(paths)?;
        let guard = shared.guard(&paths, &options);
        let is_terminal = shared.output.path().is_none() && io::stdout().is_terminal();
        let output = guard.open_editable(shared.output.path(), &mut options.flags.reader)?;

        let trimmed = options.thread_pool()?.install(|| {
            let summariser = options.summariser()?;
            summariser.trim(&sources::read(&paths, summariser.reader())?)
        })?;
        trimmed.warnings.iter().for_each(terminal::note);
        // A file or a pipe gets the very bytes that were counted.
        let printed = match (format == Format::Json, is_terminal) {
            (true, _) => json_line(&trimmed),
            (false, true) => format!("{}\n", crate::report::printable(trimmed.text.trim_end())).into(),
            (false, false) => trimmed.text.into(),
        };
        guard.write_editable(&output, &printed).map(|()| Outcome::Done)
    }
}
