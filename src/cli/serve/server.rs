//! What all requests share, and the limits on their bodies.

use axum::body::{Body, Bytes, HttpBody};
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::workers::Workers;
use crate::error::Measured;
use crate::page::Session;
use crate::{Error, ErrorKind, Result};

const MAX_JSON_MEGABYTES: u64 = 10;
const MAX_UPLOADS: usize = 4;

pub(super) struct Server {
    pub token: String,
    pub session: Session,
    pub workers: Workers,
    uploads: Semaphore,
}

impl Server {
    pub fn new(session: Session, token: String, threads: Option<u16>) -> Result<Self> {
        Ok(Self { token, session, workers: Workers::new(threads)?, uploads: Semaphore::new(MAX_UPLOADS) })
    }

    /// Receives an uploaded file. Hold the permit until the file has been read: it limits how many are in memory at once.
    pub async fn upload(&self, name: &str, body: Body) -> Result<(SemaphorePermit<'_>, Bytes)> {
        let permit = self.uploads.acquire().await.expect("the semaphore is never closed");
        let limits = self.session.reader().limits();
        Ok((permit, whole_body(body, limits.bytes, || limits.too_large(Measured::File).in_file(name)).await?))
    }
}

/// A body whose stated length is over the limit is refused without being read.
async fn whole_body(body: Body, max_bytes: u64, too_large: impl Fn() -> Error) -> Result<Bytes> {
    if body.size_hint().lower() > max_bytes {
        return Err(too_large());
    }
    axum::body::to_bytes(body, max_bytes.try_into().unwrap_or(usize::MAX)).await.map_err(|_| too_large())
}

pub(super) async fn json_body<T: DeserializeOwned>(body: Body) -> Result<T> {
    let too_large = || {
        let message = format!("a request is limited to {MAX_JSON_MEGABYTES} MB; upload long texts as files");
        Error::new(ErrorKind::TooLarge, message)
    };
    parse_json(&whole_body(body, MAX_JSON_MEGABYTES * 1_000_000, too_large).await?)
}

pub(super) fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes)
        .map_err(|cause| Error::setting(format!("the request is not the JSON that was expected: {cause}")))
}
