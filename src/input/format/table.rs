//! Whether a table holds data, or only lays out prose.

use crate::text::is_marker;

/// A cell of more bytes than this is a paragraph.
const LONGEST_CELL: usize = 200;

/// Whether a row holds data. Old pages and judgments also set prose in tables, often with a paragraph's number in a
/// cell of its own.
pub(super) fn is_data_row(cells: &[impl AsRef<str>]) -> bool {
    let filled: Vec<_> =
        cells.iter().map(|cell| cell.as_ref().trim()).filter(|cell| !cell.is_empty()).collect();
    let is_numbered_prose = match *filled {
        [number, text] => {
            let is_bare_number = number.bytes().all(|byte| byte.is_ascii_digit());
            is_marker(number) || is_bare_number && text.ends_with(['.', ':', ';'])
        }
        _ => false,
    };
    cells.len() > 1 && !is_numbered_prose && filled.iter().all(|cell| cell.len() <= LONGEST_CELL)
}
