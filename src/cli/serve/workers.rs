//! The threads that read and search, one job each at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{Semaphore, oneshot};

use super::failure::{Failure, Reply};
use crate::Result;
use crate::cli::stream::thread_pool;

/// After this, a search gives the best that it has.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

pub(super) struct Workers {
    pool: rayon::ThreadPool,
    free: Arc<Semaphore>,
}

/// How a job's search is told to end.
#[derive(Clone, Default)]
pub(super) struct Signals {
    pub is_unwanted: Arc<AtomicBool>,
    pub is_overdue: Arc<AtomicBool>,
}

/// A request is dropped when its client goes away.
struct Waiting(Signals);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.is_unwanted.store(true, Ordering::Relaxed);
    }
}

impl Workers {
    pub fn new(threads: Option<u16>) -> Result<Self> {
        let pool = thread_pool(threads.map_or(0, usize::from))?;
        Ok(Self { free: Semaphore::new(pool.current_num_threads()).into(), pool })
    }

    pub fn install<T: Send>(&self, job: impl FnOnce() -> T + Send) -> T {
        self.pool.install(job)
    }

    /// Waits for a free thread, so a job whose client has gone by then never starts.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Signals) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let thread = self.free.clone().acquire_owned().await;
        let (waiting, (sender, mut receiver)) = (Waiting(Signals::default()), oneshot::channel());
        let signals = waiting.0.clone();
        self.pool.spawn(move || {
            // A panic drops the sender, and fails only its own request.
            let _ = catch_unwind(AssertUnwindSafe(|| sender.send(job(&signals))));
            drop(thread);
        });
        let received = match tokio::time::timeout(LONGEST_SEARCH, &mut receiver).await {
            Ok(received) => received,
            Err(_) => {
                waiting.0.is_overdue.store(true, Ordering::Relaxed);
                receiver.await
            }
        };
        received.map_err(|_| {
            Failure::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "internal",
                "covsum failed on this; please report it",
            )
        })?
    }
}
