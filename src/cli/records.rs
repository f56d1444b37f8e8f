//! One JSON line for each record of a stream, a failure taking its record's place.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::{Outcome, stream, terminal};
use crate::Result;
use crate::input::Failure;

/// A result after its record's id.
#[derive(Serialize)]
pub(super) struct Labelled<'a, T> {
    pub id: &'a Value,
    #[serde(flatten)]
    pub result: &'a T,
}

pub(super) fn json_line(value: &impl Serialize) -> Vec<u8> {
    let line = serde_json::to_string(value).expect("results have string keys") + "\n";
    // JSON allows the controls above ASCII as they are, but a terminal would obey them.
    let is_raw_control = |c: char| c.is_control() && c != '\n';
    if memchr::memchr2(0x7f, 0xc2, line.as_bytes()).is_none() || !line.contains(is_raw_control) {
        return line.into();
    }
    line.chars()
        .map(|c| if is_raw_control(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect::<String>()
        .into()
}

/// The line that stands for a record that failed.
pub(super) fn failure_line(Failure { id, error }: &Failure) -> Vec<u8> {
    json_line(&json!({"id": id, "line": error.line(), "error": error.to_string()}))
}

/// Runs `work` on all threads. Each line is printed whole, so that an interruption cuts none.
pub(super) fn print_records<T>(
    records: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<Vec<u8>, Failure> + Sync,
) -> Result<Outcome> {
    let print = |line: Vec<u8>| Ok(io::stdout().write_all(&line)?);
    each_record(records, work, |result| print(result.unwrap_or_else(|failure| failure_line(&failure))))
}

/// Like [`print_records`], for results of any type. Each goes to `take` in the order of the records. A failure is first
/// reported on standard error.
pub(super) fn each_record<T, R: Send>(
    records: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<R, Failure> + Sync,
    mut take: impl FnMut(Result<R, Failure>) -> Result<()> + Send,
) -> Result<Outcome> {
    let progress = terminal::progress(records.size_hint().1.map(|total| total as u64));
    let mut failures = 0;
    let emit = |result: Result<R, Failure>| {
        progress.inc(1);
        if let Err(failure) = &result {
            failures += 1;
            progress.suspend(|| terminal::error(&failure.error));
        }
        take(result)
    };
    let written = stream::in_order(records, work, emit);
    progress.finish_and_clear();
    written?;
    if failures == 0 {
        return Ok(Outcome::Done);
    }
    terminal::note(format_args!("{failures} of {} records failed", progress.position()));
    Ok(Outcome::SomeFailed)
}
