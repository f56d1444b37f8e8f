//! The threads that read files and search, so that the thread that answers requests is never kept busy.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{Semaphore, oneshot};

use super::response::{HttpError, HttpResult};
use crate::Result;
use crate::cli::stream::thread_pool;
use crate::page::StopFlags;

/// A search that has run this long returns its best summary so far.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(60);

pub(super) struct Workers {
    pool: rayon::ThreadPool,
    free_threads: Arc<Semaphore>,
}

/// Cancels a job's search when its request is dropped, which happens when the client goes away.
struct CancelOnDrop(StopFlags);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Workers {
    pub fn new(threads: Option<u16>) -> Result<Self> {
        let pool = thread_pool(threads.map_or(0, usize::from))?;
        Ok(Self { free_threads: Semaphore::new(pool.current_num_threads()).into(), pool })
    }

    pub fn install<T: Send>(&self, job: impl FnOnce() -> T + Send) -> T {
        self.pool.install(job)
    }

    /// Runs the job once a thread is free. If its client goes away before then, it never starts.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&StopFlags) -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<T> {
        let permit = self.free_threads.clone().acquire_owned().await;
        let (canceller, (sender, mut receiver)) = (CancelOnDrop(StopFlags::default()), oneshot::channel());
        let stop = canceller.0.clone();
        self.pool.spawn(move || {
            // A panic drops the sender, and fails only its own request.
            let _ = catch_unwind(AssertUnwindSafe(|| sender.send(job(&stop))));
            drop(permit);
        });
        let received = match tokio::time::timeout(MAX_SEARCH_TIME, &mut receiver).await {
            Ok(received) => received,
            Err(_) => {
                canceller.0.is_overdue.store(true, Ordering::Relaxed);
                receiver.await
            }
        };
        received.map_err(|_| {
            HttpError::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "internal",
                "covsum failed on this; please report it",
            )
        })?
    }
}
