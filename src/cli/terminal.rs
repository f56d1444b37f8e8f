//! Messages and progress on standard error.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

use crate::Document;
use crate::report::printable;

static QUIET: AtomicBool = AtomicBool::new(false);

pub(super) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Ordering::Relaxed);
}

pub(super) fn is_quiet() -> bool {
    QUIET.load(Ordering::Relaxed)
}

pub(super) fn error(message: impl Display) {
    write_line("error", message);
}

/// Something the user should know; `--quiet` drops it.
pub(super) fn note(message: impl Display) {
    if !is_quiet() {
        write_line("note", message);
    }
}

/// Prints a note for each part of these documents that could not be read.
pub(super) fn reading_notes(documents: &[Document]) {
    for document in documents {
        let name = document.name().unwrap_or_default();
        document.notes().iter().for_each(|warning| note(format_args!("{name}: {warning}")));
    }
}

/// Prints each distinct note once, since most records of a stream would have the same ones.
#[derive(Default)]
pub(super) struct Notes(Mutex<HashSet<String>>);

impl Notes {
    const MOST_NOTES: usize = 20;

    pub fn say_once(&self, message: &str) {
        let mut said = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if said.len() < Self::MOST_NOTES && said.insert(message.to_owned()) {
            note(message);
        }
    }
}

fn write_line(label: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "covsum: {label}: {}", printable(&message.to_string()));
}

/// A bar over `total` units, or a counter where the total is unknown. Drawn only on a terminal.
pub(super) fn progress(total: Option<u64>) -> ProgressBar {
    if is_quiet() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {pos}/{len} ({eta} left)"),
        None => (ProgressBar::no_length(), "{spinner} {pos} done, {per_sec} ({elapsed})"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
