//! Tells whether a summary in an input folder is still as covsum wrote it. Its text cannot show that a reader has
//! deleted a line, so a hidden file beside it has its fingerprint.

use std::fs;
use std::path::{Path, PathBuf};

use super::place::Output;
use crate::Result;
use crate::signature::fingerprint;

/// `.brief.md.covsum` for `brief.md`, or for a link to it.
fn path_for(output: &Path) -> Option<PathBuf> {
    let target = output.canonicalize().ok()?;
    Some(target.with_file_name(format!(".{}.covsum", target.file_name()?.display())))
}

/// `text` is what the output has now.
pub(super) fn is_unedited(output: &Path, text: &str) -> bool {
    let recorded = path_for(output).and_then(|record| fs::read_to_string(record).ok());
    recorded.is_some_and(|recorded| recorded == fingerprint(&text))
}

pub(super) fn write(output: &Path, text: &str) -> Result<()> {
    path_for(output).map_or(Ok(()), |record| Output::at(&record)?.write_whole(fingerprint(&text).as_bytes()))
}
