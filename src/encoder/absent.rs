//! The encoder of a build that has none.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Vector;
use crate::{Error, Result};

#[derive(Debug)]
pub(crate) enum Encoder {}

impl Encoder {
    pub fn load(_: &Path) -> Result<Arc<Self>> {
        Err(Error::setting("--embeddings: this build has no sentence encoder (the `embeddings` feature)"))
    }

    pub fn fingerprint(&self) -> &str {
        match *self {}
    }

    pub fn encode(&self, _: &[&str], _: Option<&AtomicBool>) -> Result<Vec<Vector>> {
        match *self {}
    }
}
