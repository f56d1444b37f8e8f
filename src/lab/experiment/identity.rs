//! Which code is running. Two builds of one version may give different results.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use crate::signature::fingerprint;

/// A hash of the file that holds covsum's machine code: the executable, or the Python package's native
/// module. If that cannot be read, this run is like no other, and so reuses nothing.
pub(crate) fn identify_build(code: Option<&Path>) -> String {
    match code.map(digest) {
        Some(Ok(digest)) => fingerprint(&digest),
        _ => fingerprint(&(SystemTime::now(), std::process::id())),
    }
}

fn digest(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut hasher) = (BufReader::with_capacity(1 << 16, File::open(path)?), Sha256::new());
    while let part @ [_, ..] = file.fill_buf()? {
        let length = part.len();
        hasher.update(part);
        file.consume(length);
    }
    Ok(hasher.finalize().to_vec())
}
