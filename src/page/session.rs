//! All that is remembered between one action and the next.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};

use super::error::PageError;
use super::store::{FileStore, StoredFile};
use crate::select::Backend;
use crate::summary::{Flags, Prepared};
use crate::{Error, Reader, Result, Settings, Summariser};

/// One user's files and choices. Several threads may act on it at once.
pub(crate) struct Session {
    pub files: FileStore,
    /// The encoder as the user named it, for the command that the page shows.
    pub(super) embeddings: Option<PathBuf>,
    /// Holds the reader and the loaded encoder that the session was started with.
    base: Summariser,
    saved: Mutex<SavedState>,
}

/// What a page is given when it loads.
pub(super) struct SavedState {
    /// Whatever the script last saved. Only the script looks inside it.
    pub choices: Value,
    /// Why files that were named at the start could not be read. They are dropped once the script saves.
    pub failures: Vec<PageError>,
}

/// Flags by which another thread ends a search.
#[derive(Clone, Default)]
pub(crate) struct StopFlags {
    /// Nobody wants the answer any more, so the search fails at once.
    pub is_cancelled: Arc<AtomicBool>,
    /// The search has run too long, so it returns its best summary so far.
    pub is_overdue: Arc<AtomicBool>,
}

impl Session {
    pub fn new(reader: Reader, embeddings: Option<PathBuf>) -> Result<Self> {
        let flags = Flags { reader, embeddings: embeddings.clone(), ..Flags::default() };
        let saved = Mutex::new(SavedState { choices: json!({}), failures: Vec::new() });
        Ok(Self { files: FileStore::default(), embeddings, base: Summariser::new(Settings(flags))?, saved })
    }

    pub fn reader(&self) -> &Reader {
        self.base.reader()
    }

    pub(super) fn saved(&self) -> MutexGuard<'_, SavedState> {
        self.saved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes the page open with every file that is stored so far, and report these failures to read others.
    pub fn open_with_stored_files(&self, failures: Vec<PageError>) {
        let ids = Vec::from_iter(self.files.all().iter().map(|file| file.id));
        *self.saved() = SavedState { choices: json!({"files": ids}), failures };
    }

    /// Reads a file from its bytes, and stores it.
    pub fn add_file(&self, name: String, reader: Reader, bytes: &[u8]) -> Result<Arc<StoredFile>, PageError> {
        let documents = reader.read_bytes(&name, bytes)?;
        self.files.add(name, reader, documents)
    }

    /// A summariser with these flags and the session's encoder, which obeys `stop`.
    pub fn summariser(&self, mut flags: Flags, stop: &StopFlags) -> Result<Summariser> {
        flags.search.interrupt = Some(stop.is_cancelled.clone());
        let mut summariser = self.base.with_flags(flags)?;
        if let Some(Backend::Highs { .. }) = summariser.settings.strategy.solver() {
            return Err(Error::setting(
                "a search by HiGHS cannot be cancelled, so only the command line has it",
            ));
        }
        summariser.settings.strategy.stop_early_on(stop.is_overdue.clone());
        Ok(summariser)
    }

    /// A [summariser](Self::summariser), and the files analysed for it. There must be at least one file.
    pub fn topic(
        &self,
        files: &[Arc<StoredFile>],
        flags: Flags,
        stop: &StopFlags,
    ) -> Result<(Summariser, Arc<Prepared>)> {
        let first =
            files.first().ok_or_else(|| Error::setting("give \"files\" or \"texts\" to summarise"))?;
        // The files have been read already, but a summary's signature names the settings that read them.
        let summariser = self.summariser(Flags { reader: first.reader.clone(), ..flags }, stop)?;
        let topic = self.files.topic(files, &summariser)?;
        Ok((summariser, topic))
    }
}
