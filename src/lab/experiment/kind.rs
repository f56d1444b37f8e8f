//! The kinds of system, and the settings of each.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::oracle::Oracle;
use super::ranked::Ranked;
use crate::Result;
use crate::config::{Layer, Table};
use crate::lab::regression::Utility;
use crate::summary::{Flags, Resolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Summariser,
    Oracle,
    /// Chooses by a utility for each sentence.
    Ranked,
    /// Another tool's summaries.
    File,
}

/// A system of one kind, with its checked settings.
pub(super) enum Method {
    /// Every setting but the budget, which belongs to the corpus.
    Summariser(Box<Flags>),
    Oracle(Oracle),
    Ranked(Ranked),
    File(PathBuf),
}

/// Whose references a system has seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    /// Those of the topic that it summarises.
    Oracle,
    /// Those of other topics.
    Trained,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct FileFlags {
    file: PathBuf,
}

impl Layer for FileFlags {}

impl Kind {
    /// Tells a system's kind by the keys that it has in its config.
    pub fn of(has: impl Fn(&str) -> bool) -> Self {
        let signs = [("file", Self::File), ("oracle", Self::Oracle), ("utility", Self::Ranked)];
        signs.into_iter().find(|(key, _)| has(key)).map_or(Self::Summariser, |(_, kind)| kind)
    }

    /// Whether it takes the command line's flags for the solver.
    pub fn searches(self) -> bool {
        matches!(self, Self::Summariser | Self::Oracle)
    }

    /// As [`Layer::entry`], for this kind's settings.
    pub fn entry(self, name: &str, value: Value) -> Result<(String, Value)> {
        match self {
            Self::Summariser => Flags::entry(name, value),
            Self::Oracle => Oracle::entry(name, value),
            Self::Ranked => Ranked::entry(name, value),
            Self::File => FileFlags::entry(name, value),
        }
    }

    pub fn method(self, settings: Table) -> Result<Method> {
        Ok(match self {
            Self::Summariser => {
                let flags = Flags::from_table(settings)?;
                Resolved::new(&flags)?;
                Method::Summariser(Box::new(flags))
            }
            Self::Oracle => Method::Oracle(Oracle::from_table(settings)?.checked()?),
            Self::Ranked => Method::Ranked(Ranked::from_table(settings)?.checked()?),
            Self::File => Method::File(FileFlags::from_table(settings)?.file),
        })
    }
}

impl Method {
    pub fn mark(&self) -> Option<Mark> {
        match self {
            Self::Summariser(flags) => flags.model.is_some().then_some(Mark::Trained),
            Self::Oracle(_) => Some(Mark::Oracle),
            Self::Ranked(ranked) if ranked.trained => Some(Mark::Trained),
            Self::Ranked(ranked) => (ranked.utility() != Utility::Random).then_some(Mark::Oracle),
            Self::File(_) => None,
        }
    }
}
