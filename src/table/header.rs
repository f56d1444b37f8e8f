//! The row that names a table's columns, and the separator that it shows.

use super::rows::{Quoting, Rows, TableRow};

/// The header must be among this many rows at the top.
const OPENING_ROWS: usize = 30;
/// A cell with more words than this is prose, and not the name of a column.
const MOST_WORDS_IN_NAME: usize = 4;
/// A control character that serves as the separator in a file of one column, whose commas separate nothing.
pub(super) const NO_SEPARATOR: u8 = 0x1f;

#[derive(Clone)]
pub(crate) struct Header {
    pub separator: u8,
    /// The name of each column, [`normalised`].
    pub names: Vec<String>,
    /// Whether the header has a quotation mark, which shows that the file's writer puts them around cells.
    pub(super) is_quoted: bool,
    /// The offset of the byte after the header.
    pub(super) end: usize,
}

/// The form in which the names of columns are compared.
pub(crate) fn normalised(name: &str) -> String {
    crate::text::fold(name.trim()).into_owned()
}

/// Whether a cell could name a column, being no number, date or sentence.
fn is_like_name(cell: &str) -> bool {
    !cell.starts_with(|first: char| first.is_ascii_digit())
        && !cell.ends_with(['.', '!', '?'])
        && cell.split_whitespace().count() <= MOST_WORDS_IN_NAME
}

impl Header {
    /// Tries each separator, and gives the header with the most columns.
    pub(super) fn find(
        opening: &[u8],
        quoting: Quoting,
        is_header: &dyn Fn(&[String]) -> bool,
    ) -> Option<Self> {
        let split_by = |separator| Self::split_by(separator, opening, quoting, is_header);
        let found: Vec<_> =
            [NO_SEPARATOR, b',', b';', b'\t', b'|'].into_iter().filter_map(split_by).collect();
        let headers = found.iter().filter(|header| !found.iter().any(|above| above.has_as_row(header)));
        headers.min_by_key(|header| std::cmp::Reverse(header.names.len())).cloned()
    }

    /// Whether `other` is only one of this header's rows, whose text happens to hold another separator.
    fn has_as_row(&self, other: &Self) -> bool {
        let cells = other.names.concat().split(char::from(self.separator)).count();
        self.end < other.end && (2..=cells).contains(&self.width())
    }

    /// The first row that is a header when it is split by this separator.
    fn split_by(
        separator: u8,
        opening: &[u8],
        quoting: Quoting,
        is_header: &dyn Fn(&[String]) -> bool,
    ) -> Option<Self> {
        let (mut lone_name, mut widest_above) = (None, 0);
        for row in Rows::new(opening, separator, quoting).map_while(Result::ok).take(OPENING_ROWS) {
            let names = row.cells.iter().map(|name| normalised(&String::from_utf8_lossy(name))).collect();
            let header = Self { separator, names, is_quoted: row.written.contains(&b'"'), end: row.end };
            if is_header(&header.names) {
                if header.names.iter().filter(|name| !name.is_empty()).count() == 1 {
                    // It may be a title, with the header still to come.
                    lone_name = lone_name.or(Some(header));
                    continue;
                }
                // In an export of posts, `text` is also a value, in a column such as `type`.
                let is_data =
                    widest_above >= header.width() && !header.names.iter().all(|name| is_like_name(name));
                return if is_data { lone_name } else { Some(header) };
            }
            widest_above = widest_above.max(header.width());
        }
        lone_name
    }

    /// The number of columns, without the empty cells with which a spreadsheet pads a short row.
    fn width(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether a row has text past the last column.
    pub fn is_exceeded_by(&self, row: &TableRow) -> bool {
        row.cells.iter().skip(self.names.len()).any(|cell| !cell.trim_ascii().is_empty())
    }
}
