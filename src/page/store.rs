//! The files that a session has read, and a cache of the topics that it analysed last. Both are only in memory.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::{MAX_FILES, MAX_TEXT_MEGABYTES, PageError};
use crate::summary::Prepared;
use crate::{Document, Error, Reader, Result, Summariser};

const MAX_CACHED_TOPICS: usize = 4;

#[derive(Debug)]
pub(crate) struct StoredFile {
    pub id: u64,
    pub name: String,
    /// The settings that the file was read with.
    pub reader: Reader,
    /// Most files are one document. A mailbox has one for each message.
    pub documents: Vec<Document>,
}

impl StoredFile {
    fn text_bytes(&self) -> usize {
        self.documents.iter().map(|document| document.text().len()).sum()
    }
}

#[derive(Default)]
pub(crate) struct FileStore(Mutex<StoreContents>);

#[derive(Default)]
struct StoreContents {
    files: BTreeMap<u64, Arc<StoredFile>>,
    last_id: u64,
    /// The most recently used topic comes first.
    topics: VecDeque<(TopicKey, Arc<Prepared>)>,
}

/// The ids of a topic's files, and the settings that decide its analysis.
type TopicKey = (Vec<u64>, String);

impl FileStore {
    fn contents(&self) -> MutexGuard<'_, StoreContents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A full store refuses the new file, so that it never drops one that the user still wants.
    pub fn add(
        &self,
        name: String,
        reader: Reader,
        documents: Vec<Document>,
    ) -> Result<Arc<StoredFile>, PageError> {
        let mut contents = self.contents();
        let file = Arc::new(StoredFile { id: contents.last_id + 1, name, reader, documents });
        let bytes: usize = contents.files.values().chain([&file]).map(|file| file.text_bytes()).sum();
        if contents.files.len() == MAX_FILES || bytes > MAX_TEXT_MEGABYTES * 1_000_000 {
            return Err(PageError::Full { name: file.name.clone() });
        }
        contents.last_id = file.id;
        contents.files.insert(file.id, file.clone());
        Ok(file)
    }

    pub fn all(&self) -> Vec<Arc<StoredFile>> {
        self.contents().files.values().cloned().collect()
    }

    pub fn get(&self, id: u64) -> Result<Arc<StoredFile>, PageError> {
        self.contents().files.get(&id).cloned().ok_or(PageError::NoSuchFile(id))
    }

    /// The files with these ids, in the same order. An id that is given twice is an error.
    pub fn get_each(&self, ids: &[u64]) -> Result<Vec<Arc<StoredFile>>, PageError> {
        let mut seen = HashSet::new();
        let file = |&id: &u64| match seen.insert(id) {
            true => self.get(id),
            false => Err(Error::setting(format!("file {id} is named twice")).into()),
        };
        ids.iter().map(file).collect()
    }

    /// Forgets a file, and every cached topic that holds its text.
    pub fn remove(&self, id: u64) -> Result<(), PageError> {
        let mut contents = self.contents();
        contents.topics.retain(|((ids, _), _)| !ids.contains(&id));
        contents.files.remove(&id).map(drop).ok_or(PageError::NoSuchFile(id))
    }

    /// The files analysed as one topic, from the cache if it is there. The store is not locked during the analysis.
    pub(super) fn topic(&self, files: &[Arc<StoredFile>], summariser: &Summariser) -> Result<Arc<Prepared>> {
        let key = (Vec::from_iter(files.iter().map(|file| file.id)), Prepared::key(summariser));
        let cached = self.contents().topics.iter().find(|(cached_key, _)| *cached_key == key).cloned();
        let topic = match cached {
            Some((_, topic)) => topic,
            None => {
                Prepared::new(files.iter().flat_map(|file| file.documents.clone()).collect(), summariser)?
                    .into()
            }
        };
        let mut contents = self.contents();
        // If a file was removed during the analysis, its text must not stay in the cache.
        if key.0.iter().all(|id| contents.files.contains_key(id)) {
            contents.topics.retain(|(cached_key, _)| *cached_key != key);
            contents.topics.push_front((key, topic.clone()));
            contents.topics.truncate(MAX_CACHED_TOPICS);
        }
        Ok(topic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_is_analysed_once_and_forgotten_with_its_file() {
        let (store, summariser) = (FileStore::default(), Summariser::new(crate::Settings::new()).unwrap());
        let files = [store.add("a.txt".into(), Reader::new(), vec!["Six boats sank.".into()]).unwrap()];
        let topic = || store.topic(&files, &summariser).unwrap();
        assert!(Arc::ptr_eq(&topic(), &topic()));
        store.remove(files[0].id).unwrap();
        assert_eq!(Arc::strong_count(&topic()), 1);
        assert!(store.contents().topics.is_empty());
    }
}
