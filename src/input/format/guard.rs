//! A parser's panic as an error.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::{Error, Result};

thread_local! {
    static IS_PARSING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn without_panic<T>(kind: &str, parse: impl FnOnce() -> Result<T>) -> Result<T> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_PARSING.get() {
                report(panic);
            }
        }));
    });
    let was_parsing = IS_PARSING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_PARSING.set(was_parsing);
    result.unwrap_or_else(|_| {
        Err(Error::input(format!("the {kind} file is damaged, or uses something that cannot be read")))
    })
}
