//! What all requests share, and how one becomes a summariser and a topic.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes, HttpBody};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Semaphore;

use super::failure::Reply;
use super::shelf::{File, Shelf};
use super::workers::{Signals, Workers};
use crate::config::{Layer, PATH_KEYS, Table};
use crate::select::Backend;
use crate::summary::{Flags, Prepared};
use crate::{Error, ErrorKind, Reader, Result, Settings, Summariser};

const MOST_JSON_MEGABYTES: u64 = 10;
const MOST_UPLOADS: usize = 4;
/// Besides [`PATH_KEYS`], these name a file or a model.
const OTHER_OUTSIDE_KEYS: [&str; 2] = ["embeddings", "constants"];

pub(super) struct Server {
    pub token: String,
    pub embeddings: Option<PathBuf>,
    /// It has the reader and the encoder of the command line.
    base: Summariser,
    pub workers: Workers,
    pub shelf: Shelf,
    /// Held while an upload is in memory.
    pub uploads: Semaphore,
    /// What the page last saved, for when it is loaded again.
    pub page_state: Mutex<Value>,
}

impl Server {
    pub fn new(flags: Flags, token: String, threads: Option<u16>) -> Result<Self> {
        Ok(Self {
            token,
            embeddings: flags.embeddings.clone(),
            base: Summariser::new(Settings(flags))?,
            workers: Workers::new(threads)?,
            shelf: Shelf::default(),
            uploads: Semaphore::new(MOST_UPLOADS),
            page_state: Mutex::default(),
        })
    }

    pub fn reader(&self) -> &Reader {
        self.base.reader()
    }

    pub fn files(&self, ids: &[u64]) -> Reply<Vec<Arc<File>>> {
        let mut named = HashSet::new();
        let file = |&id: &u64| match named.insert(id) {
            true => self.shelf.get(id),
            false => Err(Error::setting(format!("file {id} is named twice")).into()),
        };
        ids.iter().map(file).collect()
    }

    /// `reader` only goes into the signature.
    pub fn summariser(&self, mut flags: Flags, reader: &Reader, signals: &Signals) -> Reply<Summariser> {
        flags.reader = reader.clone();
        flags.search.interrupt = Some(signals.is_unwanted.clone());
        let mut summariser = self.base.with_flags(flags)?;
        if let Some(Backend::Highs { .. }) = summariser.settings.strategy.solver() {
            return Err(Error::setting(
                "a search by HiGHS cannot be cancelled, so only the command line has it",
            )
            .into());
        }
        summariser.settings.strategy.stop_early_on(signals.is_overdue.clone());
        Ok(summariser)
    }

    /// For files that are on the shelf, of which there must be one at least.
    pub fn topic(
        &self,
        files: &[Arc<File>],
        flags: Flags,
        signals: &Signals,
    ) -> Reply<(Summariser, Arc<Prepared>)> {
        let first =
            files.first().ok_or_else(|| Error::setting("give \"files\" or \"texts\" to summarise"))?;
        let summariser = self.summariser(flags, &first.reader, signals)?;
        let topic = self.shelf.prepared(files, &summariser)?;
        Ok((summariser, topic))
    }
}

/// The command line's settings, but for any that would reach outside the request.
pub(super) fn flags_of(settings: Table) -> Result<Flags> {
    let of_reader = serde_json::to_value(Reader::new()).unwrap_or_default();
    let entry = |(name, value): (String, Value)| match name.replace('-', "_") {
        key if PATH_KEYS.iter().chain(&OTHER_OUTSIDE_KEYS).any(|outside| *outside == key) => {
            Err(Error::setting(format!("{name} names a file or a model, which no request may do")))
        }
        key if of_reader.get(&key).is_some() => Err(Error::setting(format!(
            "{name} is about reading; give it to the upload, or to `covsum serve`"
        ))),
        _ => Flags::entry(&name, value),
    };
    Flags::from_table(
        settings.into_iter().filter(|(_, value)| !value.is_null()).map(entry).collect::<Result<_>>()?,
    )
}

/// One that says how long it is gets refused unread.
pub(super) async fn whole_body(body: Body, most_bytes: u64, too_large: impl Fn() -> Error) -> Result<Bytes> {
    if body.size_hint().lower() > most_bytes {
        return Err(too_large());
    }
    axum::body::to_bytes(body, most_bytes.try_into().unwrap_or(usize::MAX)).await.map_err(|_| too_large())
}

pub(super) async fn json_body<T: DeserializeOwned>(body: Body) -> Result<T> {
    let too_large = || {
        Error::new(
            ErrorKind::TooLarge,
            format!("a request is limited to {MOST_JSON_MEGABYTES} MB; upload long texts as files"),
        )
    };
    let bytes = whole_body(body, MOST_JSON_MEGABYTES * 1_000_000, too_large).await?;
    serde_json::from_slice(&bytes)
        .map_err(|cause| Error::setting(format!("the request is not the JSON that was expected: {cause}")))
}
