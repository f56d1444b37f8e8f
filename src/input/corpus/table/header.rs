//! The row that names a table's columns, and the separator that it shows.

use super::rows::{Row, Rows};
use crate::input::corpus::columns::Quoting;
use crate::{Error, Result};

const OPENING_ROWS: usize = 30;
const MOST_WORDS_IN_NAME: usize = 4;
/// For a file of one column, whose commas separate nothing.
pub(super) const NO_SEPARATOR: u8 = 0x1f;

/// Where the columns are.
pub(super) struct Header {
    pub separator: u8,
    pub names: Vec<String>,
    /// Whether it has a quotation mark, which shows that the file's writer puts them around cells.
    pub is_quoted: bool,
    /// The offset after it.
    pub end: usize,
}

fn normalised(name: &str) -> String {
    crate::text::fold(name.trim()).into_owned()
}

/// Not a number, a date or a sentence.
fn is_like_name(cell: &str) -> bool {
    !cell.starts_with(|first: char| first.is_ascii_digit())
        && !cell.ends_with(['.', '!', '?'])
        && cell.split_whitespace().count() <= MOST_WORDS_IN_NAME
}

impl Header {
    /// The widest row that has a cell named `text`, and the earliest of those.
    pub fn find(opening: &[u8], text: &str, quoting: Quoting) -> Option<Self> {
        let separators = [NO_SEPARATOR, b',', b';', b'\t', b'|'].into_iter();
        let candidates = separators.filter_map(|separator| Self::split_by(separator, opening, text, quoting));
        candidates.min_by_key(|header| std::cmp::Reverse(header.names.len()))
    }

    fn split_by(separator: u8, opening: &[u8], text: &str, quoting: Quoting) -> Option<Self> {
        let (mut lone_name, mut widest_above) = (None, 0);
        for row in Rows::new(opening, separator, quoting).map_while(Result::ok).take(OPENING_ROWS) {
            let header = Self::of(&row, separator);
            if header.names.contains(&normalised(text)) {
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

    fn of(row: &Row, separator: u8) -> Self {
        Self {
            separator,
            names: row.cells.iter().map(|name| normalised(&String::from_utf8_lossy(name))).collect(),
            is_quoted: row.written.contains(&b'"'),
            end: row.end,
        }
    }

    /// Without the empty cells with which a spreadsheet pads a short row.
    fn width(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether a row has text past the last column.
    pub fn is_exceeded_by(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.names.len()).any(|cell| !cell.trim_ascii().is_empty())
    }

    /// A column that the user named must be there; the usual one may be missing.
    pub fn column(&self, given: &Option<String>, usual: &[&str]) -> Result<Option<usize>> {
        let wanted: Vec<_> =
            given.as_deref().map_or(usual.to_vec(), |name| vec![name]).into_iter().map(normalised).collect();
        let mut places = (0..self.names.len()).filter(|&place| wanted.contains(&self.names[place]));
        match (places.next(), places.next(), given) {
            (Some(first), Some(_), _) => {
                Err(Error::input(format!("two columns are named {:?}; rename one", self.names[first])))
            }
            (None, _, Some(name)) => Err(Error::input(format!(
                "no column is named {name:?}; the header has {}",
                self.names.join(", ")
            ))),
            (place, ..) => Ok(place),
        }
    }
}
