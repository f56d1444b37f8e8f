//! One JSON line for each record of a stream, a failure taking its record's place.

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

/// Runs `work` on all threads. Each line goes to `write` whole, so that an interruption cuts none.
pub(super) fn write_records<T>(
    records: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<Vec<u8>, Failure> + Sync,
    mut write: impl FnMut(&[u8]) -> Result<()> + Send,
) -> Result<Outcome> {
    let progress = terminal::progress(records.size_hint().1.map(|total| total as u64));
    let mut failures = 0;
    let emit = |result| {
        progress.inc(1);
        match result {
            Ok::<Vec<u8>, _>(line) => write(&line),
            Err(Failure { id, error }) => {
                failures += 1;
                progress.suspend(|| terminal::error(&error));
                write(&json_line(&json!({"id": id, "line": error.line(), "error": error.to_string()})))
            }
        }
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
