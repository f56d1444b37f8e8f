//! Bytes into text.

use std::path::Path;

use encoding_rs::Encoding;

use crate::error::Unreadable;
use crate::{Error, Result};

/// The encoding with this WHATWG label; UTF-8 when there is none.
pub(crate) fn encoding_for(label: Option<&str>) -> Result<&'static Encoding> {
    let Some(label) = label else { return Ok(encoding_rs::UTF_8) };
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::setting(format!("unknown encoding {label:?}; try utf-8, windows-1252, latin1 or utf-16le"))
    })
}

/// Decodes strictly. A byte-order mark wins over `encoding` and is dropped.
pub(crate) fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    let (text, used, malformed) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Unreadable::Binary.into());
    }
    if malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Error::from(Unreadable::WrongEncoding { tried: used.name() })
            .at_line(before.matches('\n').count() + 1));
    }
    Ok(text.into_owned())
}

/// Reads a whole text file.
pub(crate) fn read_text(path: &Path, encoding: &'static Encoding) -> Result<String> {
    let read = || decode(&std::fs::read(path)?, encoding);
    read().map_err(|error| error.in_file(path))
}
