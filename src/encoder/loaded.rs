//! A model that remembers what it has encoded, so that a document is encoded once for many questions.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Vector;
use super::hub::Files;
use super::model::{Description, Model};
use crate::text::printed;
use crate::{Error, ErrorKind, Result};

/// The memory is emptied at this many vectors, which is about 100 MB for a small model.
const MOST_REMEMBERED: usize = 50_000;
/// Texts are encoded together up to about this many bytes: enough rows for fast products, and few enough for the cache.
const BATCH_BYTES: usize = 1500;
/// No model reads further than this.
const MOST_BYTES: usize = 8000;

pub(crate) struct Encoder {
    model: Model,
    /// The file of its weights, and when that was written.
    origin: (PathBuf, Option<SystemTime>),
    remembered: Mutex<FxHashMap<String, Vector>>,
}

impl Encoder {
    /// From a folder, or a name on Hugging Face. The last model stays loaded, since Python makes a summariser for each call.
    pub fn load(name: &Path) -> Result<Arc<Self>> {
        static LAST: Mutex<Option<Arc<Encoder>>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let mut load = || {
            let description = Description::read(&mut Files::of(name)?)?;
            let written = description.weights.metadata().and_then(|file| file.modified()).ok();
            let origin = (description.weights.canonicalize()?, written);
            if let Some(same) = last.take().filter(|last| last.origin == origin) {
                return Ok(last.insert(same).clone());
            }
            let encoder = Self { model: Model::load(&description)?, origin, remembered: Mutex::default() };
            Ok(last.insert(Arc::new(encoder)).clone())
        };
        load().map_err(|error: Error| error.about(format_args!("--embeddings {}", name.display())))
    }

    pub fn fingerprint(&self) -> &str {
        &self.model.fingerprint
    }

    /// One caller encodes at a time, on all threads, so that two never encode the same document.
    pub fn encode(&self, texts: &[&str], interrupt: Option<&AtomicBool>) -> Result<Vec<Vector>> {
        let opening = |text: &&str| printed(&text[..text.floor_char_boundary(MOST_BYTES)]);
        let texts: Vec<_> = texts.iter().map(opening).collect();
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        let mut new: Vec<_> =
            texts.iter().filter(|&text| !remembered.contains_key(text)).map(String::as_str).collect();
        new.sort_unstable();
        new.dedup();
        let encode_batch = |batch: &&[&str]| match interrupt {
            Some(flag) if flag.load(Ordering::Relaxed) => {
                Err(Error::new(ErrorKind::Interrupted, "interrupted"))
            }
            _ => self.model.encode(batch),
        };
        if !new.is_empty() {
            let vectors =
                on_separate_pool(|| batches(&new).par_iter().map(encode_batch).collect::<Result<Vec<_>>>())?;
            remembered.extend(new.into_iter().map(str::to_owned).zip(vectors.into_iter().flatten()));
        }
        Ok(texts.iter().map(|text| remembered[text].clone()).collect())
    }
}

// A `Summariser` may be used across `catch_unwind`. Its memory gains only finished vectors, so a panic spoils nothing.
impl RefUnwindSafe for Encoder {}

impl fmt::Debug for Encoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Encoder").field(&self.origin.0).finish()
    }
}

fn batches<'a, 't>(texts: &'a [&'t str]) -> Vec<&'a [&'t str]> {
    let mut bytes = 0;
    let has_room = |text: &&str, _: &&str| {
        bytes = if bytes + text.len() < BATCH_BYTES { bytes + text.len() + 1 } else { 0 };
        bytes > 0
    };
    texts.chunk_by(has_room).collect()
}

/// Runs `work` from a plain thread, on a new pool of the same size as the caller's. The caller's pool cannot be used: a
/// thread that waits there for parallel work takes up other topics, and one of those would ask for the lock that the
/// thread already holds.
fn on_separate_pool<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    let pool = pool.map_err(std::io::Error::other)?;
    std::thread::scope(|scope| scope.spawn(|| pool.install(work)).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
