//! Where the caller's numbers come from.

use std::collections::BTreeMap;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::row::{Names, Row, Sheet};
use super::{json, table};
use crate::signature::{Signature, fingerprint};
use crate::{Error, Reader, Result};

const BINARY_TABLES: [&str; 8] = ["xlsx", "xls", "ods", "npy", "npz", "parquet", "pkl", "pt"];

type Callback = dyn Fn(&[&str]) -> Vec<f64> + Send + Sync;

#[derive(Debug, Clone, Default)]
pub(crate) struct Supplied {
    pub scores: Option<Supply>,
    pub weights: Option<Supply>,
}

#[derive(Clone)]
pub(crate) struct Supply {
    source: Source,
    /// For the signature.
    name: String,
}

#[derive(Clone)]
enum Source {
    Sheet(Arc<Sheet>),
    /// Never empty.
    ByTopic(Arc<BTreeMap<String, Arc<Sheet>>>),
    /// A `Summariser` may be used across `catch_unwind`. A panic in the callback leaves nothing of ours half done.
    Callback(Arc<AssertUnwindSafe<Box<Callback>>>),
}

impl Supplied {
    pub fn signature(&self) -> Signature {
        let [scores, weights] = [&self.scores, &self.weights].map(|supply| Some(&supply.as_ref()?.name));
        Signature::default().with_any("scores", scores).with_any("concept-weights", weights)
    }
}

impl Supply {
    pub fn of_values(values: impl IntoIterator<Item = (Option<String>, f64)>) -> Self {
        let rows: Vec<_> =
            values.into_iter().map(|(key, value)| Row { key, value, ..Row::default() }).collect();
        Self { name: name_of(&rows), source: Source::Sheet(Sheet { path: None, rows }.into()) }
    }

    pub fn of_callback(callback: impl Fn(&[&str]) -> Vec<f64> + Send + Sync + 'static) -> Self {
        Self {
            source: Source::Callback(Arc::new(AssertUnwindSafe(Box::new(callback)))),
            name: "callback".to_owned(),
        }
    }

    pub fn read(path: &Path, reader: &Reader, names: Names) -> Result<Self> {
        let extension = path.extension().and_then(|own| own.to_str()).unwrap_or_default();
        if BINARY_TABLES.iter().any(|binary| binary.eq_ignore_ascii_case(extension)) {
            let message = format!("{} cannot read .{extension} files; save it as CSV or JSON", names.flag);
            return Err(Error::input(message).in_file(path));
        }
        let text = reader.read_text(path)?;
        let is_json = text.trim_start().starts_with(['[', '{']);
        let rows = if is_json { json::rows(&text, names) } else { table::rows(&text, names) };
        let rows = rows.map_err(|error| error.in_file(path))?;
        let name = name_of(&rows);
        let whole = Sheet { path: Some(path.to_owned()), rows };
        let Some(first) = whole.rows.first() else {
            return Err(whole.fault(None, format!("the file has no {}", names.values)));
        };
        if let Some(odd) = whole.rows.iter().find(|row| row.topic.is_some() != first.topic.is_some()) {
            return Err(
                whole.fault(Some(odd), format!("some {} have a topic, and some have none", names.values))
            );
        }
        if first.topic.is_none() {
            return Ok(Self { source: Source::Sheet(whole.into()), name });
        }
        let mut topics = BTreeMap::<_, Vec<_>>::new();
        for mut row in whole.rows {
            topics.entry(row.topic.take().unwrap_or_default()).or_default().push(row);
        }
        let sheet = |(topic, rows)| (topic, Sheet { path: whole.path.clone(), rows }.into());
        Ok(Self { source: Source::ByTopic(Arc::new(topics.into_iter().map(sheet).collect())), name })
    }

    /// What it has for one topic of a corpus.
    #[cfg(feature = "cli")]
    pub fn for_topic(&self, id: &str, names: Names) -> Result<Self> {
        let Source::ByTopic(topics) = &self.source else { return Ok(self.clone()) };
        let missing = || {
            let (first, _) = topics.first_key_value().expect("there is a topic");
            Error::input(format!("{} has nothing for the topic {id:?}; its first is {first:?}", names.flag))
        };
        Ok(Self {
            source: Source::Sheet(topics.get(id).ok_or_else(missing)?.clone()),
            name: self.name.clone(),
        })
    }

    /// `texts` is asked only for a callback, and gives what that is to put numbers on.
    pub(super) fn sheet(&self, names: Names, texts: impl FnOnce() -> Vec<String>) -> Result<Arc<Sheet>> {
        match &self.source {
            Source::Sheet(sheet) => Ok(sheet.clone()),
            Source::ByTopic(topics) => {
                let (_, first) = topics.first_key_value().expect("there is a topic");
                let message = format!(
                    "it has {} for {} topics; give one topic's, or use batch",
                    names.values,
                    topics.len()
                );
                if topics.len() == 1 { Ok(first.clone()) } else { Err(first.fault(None, message)) }
            }
            Source::Callback(callback) => {
                let texts = texts();
                let values = (callback.0)(&texts.iter().map(String::as_str).collect::<Vec<_>>());
                if names.needs_key && values.len() != texts.len() {
                    let (given, wanted) = (values.len(), texts.len());
                    return Err(Error::input(format!(
                        "the callback gave {given} weights for {wanted} concepts"
                    )));
                }
                let mut keys = texts.into_iter().filter(|_| names.needs_key);
                let rows = values.into_iter().map(|value| Row { key: keys.next(), value, ..Row::default() });
                Ok(Sheet { path: None, rows: rows.collect() }.into())
            }
        }
    }
}

fn name_of(rows: &[Row]) -> String {
    fingerprint(&rows.iter().map(|row| (&row.topic, &row.key, row.value)).collect::<Vec<_>>())
}

impl fmt::Debug for Supply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Supply").field(&self.name).finish()
    }
}
