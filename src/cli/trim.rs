//! `covsum trim`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::options::{Format, Options};
use super::output::extension::{JSON, MARKDOWN, format_named_by};
use super::output::{Guard, Overwrite};
use super::records::json_line;
use super::{Outcome, sources, terminal};
use crate::summary::Flags;
use crate::{Error, Result};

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
    /// Read settings from a TOML file whose keys are these flags; flags win
    #[arg(long, value_name = "FILE.toml")]
    config: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    /// `text`, or `json` with each passage's offsets [default: text, or json by the name of the output file]
    #[arg(long, hide_possible_values = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write to this file, whole or not at all
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// The flags are those of `summarise`, so that one config serves both, but some have no meaning here.
fn hidden_if_refused(arg: clap::Arg) -> clap::Arg {
    let refused = ["min-per-document", "max-per-document", "alternatives", "explain", "model"];
    if arg.get_long().is_some_and(|name| refused.contains(&name)) { arg.hide(true) } else { arg }
}

impl Trim {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let Self { paths, config, flags, format, output, overwrite } = self;
        let mut options = Options { flags, format, threads, ..Options::default() }.over(config.as_ref())?;
        Error::first_setting_fault(&[(
            options.format == Some(Format::Html),
            "trim prints the source in its own form, or --format json",
        )])?;
        let by_name =
            || format_named_by(output.as_deref(), &[("txt", false), (MARKDOWN, false), (JSON, true)]);
        let is_json =
            options.format.map_or_else(by_name, |format| Ok(Some(format == Format::Json)))? == Some(true);
        let paths = sources::or_standard_input(paths)?;
        let guard =
            Guard::new([paths.clone(), options.flags.files()].concat().into_iter().chain(config), overwrite);
        let is_terminal = output.is_none() && io::stdout().is_terminal();
        let (output, own_output) = guard.open_editable(output.as_deref())?;
        options.flags.reader = options.flags.reader.passing_over(&own_output);

        let trimmed = options.thread_pool()?.install(|| {
            let summariser = options.summariser()?;
            summariser.trim(&sources::read(&paths, summariser.reader())?)
        })?;
        trimmed.warnings.iter().for_each(terminal::note);
        // A file or a pipe gets the very bytes that were counted.
        let printed = match (is_json, is_terminal) {
            (true, _) => json_line(&trimmed),
            (false, true) => format!("{}\n", terminal::printable(trimmed.text.trim_end())).into(),
            (false, false) => trimmed.text.into(),
        };
        guard.write_editable(&output, &printed).map(|()| Outcome::Done)
    }
}
