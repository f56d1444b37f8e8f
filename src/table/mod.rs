//! Reads tables as spreadsheets and programs save them: with any common separator and way of quoting, with title rows
//! above the header, and with empty rows. Corpora, scores and concept weights are all read here.

mod header;
mod quoting;
mod rows;

use std::io::{Cursor, Read};

pub(crate) use header::Header;
#[cfg(feature = "cli")]
pub(crate) use header::normalised;
use rows::Rows;
pub(crate) use rows::{Quoting, TableRow};

use crate::Result;

/// The header and the way of quoting are worked out from this many bytes at the start of a file, its *opening*.
pub(crate) const OPENING_BYTES: usize = 1 << 16;

/// How one file lays out its table.
pub(crate) struct Table {
    pub header: Header,
    quoting: Quoting,
    is_quoting_guessed: bool,
}

impl Table {
    /// Finds the table in a file's opening, or gives `None` if no row there is its header. `is_header` is asked about
    /// the [normalised](header::normalised) cells of each row. The way of quoting is guessed unless it is given.
    pub fn detect(
        opening: &[u8],
        quoting: Option<Quoting>,
        is_header: impl Fn(&[String]) -> bool,
    ) -> Option<Self> {
        let header = Header::find(opening, quoting.unwrap_or_default(), &is_header)?;
        let guess = || quoting::guess(opening, opening.len() < OPENING_BYTES, &header);
        Some(Self { quoting: quoting.unwrap_or_else(guess), is_quoting_guessed: quoting.is_none(), header })
    }

    /// Streams the rows below the header that are not blank. `rest` is the file after its opening.
    pub fn rows<R: Read>(&self, opening: &[u8], rest: R) -> impl Iterator<Item = Result<TableRow>> + use<R> {
        let (above, below) = opening.split_at(self.header.end);
        let rows = Rows::new(Cursor::new(below.to_vec()).chain(rest), self.header.separator, self.quoting);
        rows.after(above).filter(|row| !row.as_ref().is_ok_and(TableRow::is_blank))
    }

    /// Fails if the row's quotation marks are malformed or ambiguous, so that its cells cannot be trusted.
    pub fn check_quoting(&self, row: &TableRow) -> Result<()> {
        quoting::check(self.quoting, row, &self.header)?;
        if self.is_quoting_guessed { quoting::check_unambiguous(row, &self.header) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as its line number and its cells.
    fn read(file: &str) -> Vec<String> {
        let table = Table::detect(file.as_bytes(), None, |names| names.contains(&"text".to_owned())).unwrap();
        let shown = |row: TableRow| {
            format!(
                "{} {}",
                row.first_line,
                Vec::from_iter((0..).map_while(|column| row.text(Some(column)))).join("/")
            )
        };
        table.rows(file.as_bytes(), std::io::empty()).map(|row| shown(row.unwrap())).collect()
    }

    #[test]
    fn the_separator_and_the_header_are_found_below_a_title() {
        assert_eq!(read("sep=;\r\nText\r\nid; Text \r\n;\r\n1;a, b\r\n"), ["5 1/a, b"]);
        assert_eq!(read("text\na, b; c"), ["2 a, b; c"]);
    }

    #[test]
    fn a_cell_that_looks_like_a_wider_header_is_data() {
        assert_eq!(read("id,text\n1,Name | Text | Year | Place"), ["2 1/Name | Text | Year | Place"]);
    }

    #[test]
    fn the_way_of_quoting_is_guessed() {
        for file in
            ["id,text\n1,\"\"\"No\"\" won\"", "id,text\n1,\"\\\"No\\\" won\"", "id\ttext\n1\t\"No\" won"]
        {
            assert_eq!(read(file), ["2 1/\"No\" won"], "{file}");
        }
    }
}
