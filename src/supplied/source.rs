//! Where the caller's numbers come from.

use std::collections::BTreeMap;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, EntryList, Schema};
use super::{json, table};
use crate::signature::{Signature, fingerprint};
use crate::{Error, Reader, Result};

const BINARY_TABLES: [&str; 8] = ["xlsx", "xls", "ods", "npy", "npz", "parquet", "pkl", "pt"];

type Callback = dyn Fn(&[&str]) -> Vec<f64> + Send + Sync;

/// The scores and the concept weights that the caller gave, if any.
#[derive(Debug, Clone, Default)]
pub(crate) struct Supplied {
    pub scores: Option<ValueSource>,
    pub weights: Option<ValueSource>,
}

/// Scores or weights from a file, a list or a callback.
#[derive(Clone)]
pub(crate) struct ValueSource {
    contents: Contents,
    /// A fingerprint of the values, for the signature.
    name: String,
}

#[derive(Clone)]
enum Contents {
    EntryList(Arc<EntryList>),
    /// The entries of each topic of a corpus. There is at least one topic.
    ByTopic(Arc<BTreeMap<String, Arc<EntryList>>>),
    /// A `Summariser` may be used across `catch_unwind`. A panic in the callback leaves nothing of ours half done.
    Callback(Arc<AssertUnwindSafe<Box<Callback>>>),
}

impl Supplied {
    pub fn signature(&self) -> Signature {
        let [scores, weights] = [&self.scores, &self.weights].map(|source| Some(&source.as_ref()?.name));
        Signature::default().with_any("scores", scores).with_any("concept-weights", weights)
    }
}

impl ValueSource {
    pub fn of_values(values: impl IntoIterator<Item = (Option<String>, f64)>) -> Self {
        let entries: Vec<_> =
            values.into_iter().map(|(key, value)| Entry { key, value, ..Entry::default() }).collect();
        Self {
            name: fingerprint_of(&entries),
            contents: Contents::EntryList(EntryList { path: None, entries }.into()),
        }
    }

    pub fn of_callback(callback: impl Fn(&[&str]) -> Vec<f64> + Send + Sync + 'static) -> Self {
        Self {
            contents: Contents::Callback(Arc::new(AssertUnwindSafe(Box::new(callback)))),
            name: "callback".to_owned(),
        }
    }

    pub fn read(path: &Path, reader: &Reader, schema: Schema) -> Result<Self> {
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        if BINARY_TABLES.iter().any(|binary| binary.eq_ignore_ascii_case(extension)) {
            let message = format!("{} cannot read .{extension} files; save it as CSV or JSON", schema.flag);
            return Err(Error::input(message).in_file(path));
        }
        let text = reader.read_text(path)?;
        let is_json = text.trim_start().starts_with(['[', '{']);
        let entries = if is_json { json::entries(&text, schema) } else { table::entries(&text, schema) };
        let entries = entries.map_err(|error| error.in_file(path))?;
        let name = fingerprint_of(&entries);
        let whole = EntryList { path: Some(path.to_owned()), entries };
        let Some(first) = whole.entries.first() else {
            return Err(whole.fault(None, format!("the file has no {}", schema.values)));
        };
        if let Some(odd) = whole.entries.iter().find(|entry| entry.topic.is_some() != first.topic.is_some()) {
            let message = format!("some {} have a topic, and some have none", schema.values);
            return Err(whole.fault(Some(odd), message));
        }
        if first.topic.is_none() {
            return Ok(Self { contents: Contents::EntryList(whole.into()), name });
        }
        let mut topics = BTreeMap::<_, Vec<_>>::new();
        for mut entry in whole.entries {
            topics.entry(entry.topic.take().unwrap_or_default()).or_default().push(entry);
        }
        let list = |(topic, entries)| (topic, EntryList { path: whole.path.clone(), entries }.into());
        Ok(Self { contents: Contents::ByTopic(Arc::new(topics.into_iter().map(list).collect())), name })
    }

    /// The part of the source that is for one topic of a corpus.
    #[cfg(feature = "cli")]
    pub fn for_topic(&self, id: &str, schema: Schema) -> Result<Self> {
        let Contents::ByTopic(topics) = &self.contents else { return Ok(self.clone()) };
        let missing = || {
            let (first, _) = topics.first_key_value().expect("there is a topic");
            Error::input(format!("{} has nothing for the topic {id:?}; its first is {first:?}", schema.flag))
        };
        Ok(Self {
            contents: Contents::EntryList(topics.get(id).ok_or_else(missing)?.clone()),
            name: self.name.clone(),
        })
    }

    /// The entries for the topic in hand. `texts` is called only for a callback, and gives the texts that it is to
    /// score.
    pub(super) fn list(&self, schema: Schema, texts: impl FnOnce() -> Vec<String>) -> Result<Arc<EntryList>> {
        match &self.contents {
            Contents::EntryList(list) => Ok(list.clone()),
            Contents::ByTopic(topics) => {
                let (_, first) = topics.first_key_value().expect("there is a topic");
                let message = format!(
                    "it has {} for {} topics; give one topic's, or use batch",
                    schema.values,
                    topics.len()
                );
                if topics.len() == 1 { Ok(first.clone()) } else { Err(first.fault(None, message)) }
            }
            Contents::Callback(callback) => {
                let texts = texts();
                let values = (callback.0)(&texts.iter().map(String::as_str).collect::<Vec<_>>());
                if schema.needs_key && values.len() != texts.len() {
                    let (given, wanted) = (values.len(), texts.len());
                    return Err(Error::input(format!(
                        "the callback gave {given} weights for {wanted} concepts"
                    )));
                }
                let mut keys = texts.into_iter().filter(|_| schema.needs_key);
                let entries =
                    values.into_iter().map(|value| Entry { key: keys.next(), value, ..Entry::default() });
                Ok(EntryList { path: None, entries: entries.collect() }.into())
            }
        }
    }
}

fn fingerprint_of(entries: &[Entry]) -> String {
    fingerprint(&entries.iter().map(|entry| (&entry.topic, &entry.key, entry.value)).collect::<Vec<_>>())
}

impl fmt::Debug for ValueSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ValueSource").field(&self.name).finish()
    }
}
