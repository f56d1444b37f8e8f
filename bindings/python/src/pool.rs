//! Work on other threads, while the caller waits without the GIL and listens for Ctrl-C.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Pools last, so that their threads keep their stems. A forked process has none of its parent's
/// threads, so each process has its own.
fn pool(threads: usize) -> PyResult<Arc<ThreadPool>> {
    static POOLS: Mutex<BTreeMap<(u32, usize), Arc<ThreadPool>>> = Mutex::new(BTreeMap::new());
    let (mut pools, key) =
        (POOLS.lock().unwrap_or_else(PoisonError::into_inner), (std::process::id(), threads));
    if let Some(pool) = pools.get(&key) {
        return Ok(pool.clone());
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
    Ok(pools
        .entry(key)
        .or_insert(Arc::new(pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?))
        .clone())
}

/// `threads` is 0 for all cores. The flag that `work` gets is set once nobody waits for it.
pub fn run<T: Send + 'static>(
    py: Python,
    threads: usize,
    work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
) -> PyResult<T> {
    let (interrupt, (sender, receiver)) = (Arc::new(AtomicBool::new(false)), channel());
    let flag = interrupt.clone();
    pool(threads)?.spawn(move || drop(catch_unwind(AssertUnwindSafe(|| sender.send(work(flag))))));
    let receiver = Mutex::new(receiver);
    loop {
        match py
            .detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(SIGNAL_INTERVAL))
        {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| interrupt.store(true, Ordering::Relaxed))?
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("covsum stopped at an internal fault; please report it"));
            }
        }
    }
}
