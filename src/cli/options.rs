//! The summariser's flags, laid over a config file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::output::{Guard, OutputFlags};
use super::stream::thread_pool;
use crate::config::{Layer, overlay, read_config};
use crate::input::Columns;
use crate::summary::Flags;
use crate::{Error, Result, Settings, Summariser};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    Text,
    Json,
    Html,
    #[serde(alias = "md")]
    Markdown,
}

/// All that a config file may set.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    #[serde(flatten)]
    pub flags: Flags,
    #[serde(flatten)]
    pub columns: Columns,
    pub format: Option<Format>,
    pub cite: Option<bool>,
    pub threads: Option<u16>,
}

impl Layer for Options {}

/// The flags of every command that runs the summariser.
#[derive(clap::Args)]
pub(super) struct SharedFlags {
    /// Read settings from a TOML file whose keys are these flags; flags win
    #[arg(long, value_name = "FILE.toml")]
    config: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SharedFlags {
    /// Puts these flags and the command's `others` over the config file, if there is one.
    pub fn options(&self, others: Options) -> Result<Options> {
        let given = Options { flags: self.flags.clone(), ..others };
        let Some(path) = &self.config else { return Ok(given) };
        Options::from_table(overlay(read_config(path, Options::table_from_toml)?, &given.checked_table()?))
    }

    /// Guards the sources, the config, and the files that the settings name.
    pub fn guard(&self, sources: &[PathBuf], options: &Options) -> Guard {
        Guard::new([sources, &options.flags.files(), self.config.as_slice()].concat(), self.output.overwrite)
    }
}

impl Options {
    /// As many threads as are asked for.
    pub fn thread_pool(&self) -> Result<rayon::ThreadPool> {
        if self.threads.is_some_and(|threads| !(1..=1024).contains(&threads)) {
            return Err(Error::setting("threads must be from 1 to 1024"));
        }
        thread_pool(self.threads.map_or(0, usize::from))
    }

    pub fn summariser(&self) -> Result<Summariser> {
        let summariser = Summariser::new(Settings(self.flags.clone()))?;
        summariser.settings.shares.check_used().map(|()| summariser)
    }
}
