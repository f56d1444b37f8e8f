//! The files that were read, and the topics that were lately analysed. All is in memory.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::failure::{Failure, Reply};
use crate::summary::Prepared;
use crate::{Document, Reader, Summariser};

const MOST_FILES: usize = 500;
const MOST_TEXT_MEGABYTES: usize = 200;
const MOST_TOPICS: usize = 4;

pub(super) struct File {
    pub id: u64,
    pub name: String,
    /// What it was read with.
    pub reader: Reader,
    /// A mailbox has several.
    pub documents: Vec<Document>,
}

impl File {
    fn bytes(&self) -> usize {
        self.documents.iter().map(|document| document.text().len()).sum()
    }

    pub fn listed(&self) -> Value {
        let warnings: Vec<_> =
            self.documents.iter().flat_map(Document::notes).map(|note| note.to_string()).collect();
        json!({"id": self.id, "name": self.name, "warnings": warnings})
    }
}

#[derive(Default)]
pub(super) struct Shelf(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<u64, Arc<File>>,
    last_id: u64,
    /// The last used first.
    topics: VecDeque<(TopicKey, Arc<Prepared>)>,
}

/// Its files' ids, and its way of reading.
type TopicKey = (Vec<u64>, String);

impl Shelf {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A full shelf refuses, so no file ever goes unasked.
    pub fn add(&self, name: String, reader: Reader, documents: Vec<Document>) -> Reply<Arc<File>> {
        let mut contents = self.contents();
        let file = Arc::new(File { id: contents.last_id + 1, name, reader, documents });
        let bytes: usize = contents.files.values().chain([&file]).map(|file| file.bytes()).sum();
        if contents.files.len() == MOST_FILES || bytes > MOST_TEXT_MEGABYTES * 1_000_000 {
            let message = format!(
                "{}: at most {MOST_FILES} files with {MOST_TEXT_MEGABYTES} MB of text are held at once; remove some",
                file.name
            );
            return Err(Failure::new(StatusCode::INSUFFICIENT_STORAGE, "full", message));
        }
        contents.last_id = file.id;
        contents.files.insert(file.id, file.clone());
        Ok(file)
    }

    pub fn all(&self) -> Vec<Arc<File>> {
        self.contents().files.values().cloned().collect()
    }

    pub fn get(&self, id: u64) -> Reply<Arc<File>> {
        self.contents().files.get(&id).cloned().ok_or_else(|| missing(id))
    }

    pub fn remove(&self, id: u64) -> Reply<()> {
        let mut contents = self.contents();
        contents.topics.retain(|((ids, _), _)| !ids.contains(&id));
        contents.files.remove(&id).map(drop).ok_or_else(|| missing(id))
    }

    pub fn prepared(&self, files: &[Arc<File>], summariser: &Summariser) -> Reply<Arc<Prepared>> {
        let key = (Vec::from_iter(files.iter().map(|file| file.id)), summariser.way_of_reading());
        let known =
            self.contents().topics.iter().find(|(own, _)| *own == key).map(|(_, topic)| topic.clone());
        let topic = match known {
            Some(topic) => topic,
            None => {
                summariser.prepare(files.iter().flat_map(|file| file.documents.clone()).collect())?.into()
            }
        };
        let mut contents = self.contents();
        // A file that was removed in the meantime must not live on here.
        if key.0.iter().all(|id| contents.files.contains_key(id)) {
            contents.topics.retain(|(own, _)| *own != key);
            contents.topics.push_front((key, topic.clone()));
            contents.topics.truncate(MOST_TOPICS);
        }
        Ok(topic)
    }
}

fn missing(id: u64) -> Failure {
    Failure::not_found(format!("there is no file {id}; upload it again"))
}
