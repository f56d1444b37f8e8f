//! A record of a corpus, before and after it is read.

use serde_json::Value;

use super::Topic;
use super::folders::Files;
use crate::Error;
use crate::input::Line;

/// A topic that may not have been parsed yet, so that workers share that cost.
pub(crate) enum Record {
    Json(Line),
    Files(Files),
    Read(Box<Topic>),
    Failed(Value, Error),
}

/// A record that could not be done, with its id as far as it is known.
pub(crate) struct Failure {
    pub id: Value,
    pub error: Box<Error>,
}

impl Failure {
    pub fn new(id: Value, error: Error) -> Self {
        Self { id, error: Box::new(error) }
    }
}

pub(super) type Records = Box<dyn Iterator<Item = Record> + Send>;
