//! The summariser's flags, laid over a config file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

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

impl Options {
    /// Puts these flags over the config file, if there is one.
    pub fn over(self, config: Option<&PathBuf>) -> Result<Self> {
        let Some(path) = config else { return Ok(self) };
        Self::from_table(overlay(read_config(path, Self::table_from_toml)?, &self.checked_table()?))
    }

    /// As many threads as are asked for.
    pub fn thread_pool(&self) -> Result<rayon::ThreadPool> {
        Error::first_setting_fault(&[(
            self.threads.is_some_and(|threads| !(1..=1024).contains(&threads)),
            "threads must be from 1 to 1024",
        )])?;
        thread_pool(self.threads.map_or(0, usize::from))
    }

    pub fn summariser(&self) -> Result<Summariser> {
        let summariser = Summariser::new(Settings(self.flags.clone()))?;
        summariser.settings.shares.check_used().map(|()| summariser)
    }
}
