//! Work on all threads, with results in input order and in bounded memory.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex};
use std::thread;

use crate::{Error, Result};

/// How far each worker may run ahead of a slow item before it waits.
const RESULTS_HELD_PER_WORKER: usize = 256;

const POISONED: &str = "another worker panicked";

struct Output<R, E> {
    waiting: HashMap<usize, R>,
    next: usize,
    emit: E,
    failure: Option<Error>,
}

/// Runs `work` on every item and hands each result to `emit`, in the items' order, as soon as those
/// before it are out. It stops at the first error from `emit`.
pub(super) fn in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    emit: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    let workers = rayon::current_num_threads();
    let items = Mutex::new(items.fuse().enumerate());
    let output = Mutex::new(Output { waiting: HashMap::new(), next: 0, emit, failure: None });
    let advanced = Condvar::new();

    let drain = || {
        loop {
            let Some((index, item)) = items.lock().expect(POISONED).next() else { return };
            let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(item)));
            let mut output = output.lock().expect(POISONED);
            match result {
                Ok(result) => output.accept(index, result),
                // The others would wait for this item for ever.
                Err(_) => {
                    output.failure = Some(Error::input("stopped by an internal fault; please report it"))
                }
            }
            advanced.notify_all();
            let is_full = |output: &mut Output<_, _>| {
                output.failure.is_none() && output.waiting.len() > workers * RESULTS_HELD_PER_WORKER
            };
            if advanced.wait_while(output, is_full).expect(POISONED).failure.is_some() {
                return;
            }
        }
    };
    // A pool of one for each worker keeps the parallel parts of `work` on that worker.
    let pools = (0..workers).map(|_| thread_pool(1)).collect::<Result<Vec<_>>>()?;
    thread::scope(|scope| {
        for pool in &pools {
            scope.spawn(|| pool.install(drain));
        }
    });
    output.into_inner().expect(POISONED).failure.map_or(Ok(()), Err)
}

impl<R, E: FnMut(R) -> Result<()>> Output<R, E> {
    fn accept(&mut self, index: usize, result: R) {
        self.waiting.insert(index, result);
        while self.failure.is_none()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.failure = (self.emit)(result).err();
            self.next += 1;
        }
    }
}

/// A pool of this many threads; 0 means one for each core.
pub(super) fn thread_pool(threads: usize) -> Result<rayon::ThreadPool> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(8 << 20)
        .build()
        .map_err(|error| Error::setting(format!("cannot start the threads: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_input_order() {
        let mut seen = Vec::new();
        let work = |item: usize| {
            if item.is_multiple_of(1000) {
                thread::sleep(std::time::Duration::from_millis(5));
            }
            item
        };
        let emit = |item| {
            seen.push(item);
            Ok(())
        };
        thread_pool(3).unwrap().install(|| in_order(0..5000, work, emit)).unwrap();
        assert!(seen.into_iter().eq(0..5000));
    }

    #[test]
    fn a_failed_write_ends_an_endless_stream() {
        let emit = |item: u64| if item < 10 { Ok(()) } else { Err(Error::input("full")) };
        assert_eq!(in_order(0.., |item| item, emit).unwrap_err().message(), "full");
    }
}
