//! CSV as spreadsheets save it: any common separator, rows above the header, and empty rows.

use std::io::{Cursor, Read};
use std::path::Path;

use csv::{ByteRecord, ReaderBuilder};
use serde_json::Value;

use super::{Columns, Record, Records, Topic};
use crate::input::decode::{binary_file, wrong_encoding};
use crate::input::lines::decoded;
use crate::input::{Document, Reader};
use crate::{Error, Result};

/// The header is looked for in this much of the file.
const OPENING_BYTES: u64 = 1 << 16;
const OPENING_ROWS: usize = 30;
/// For a file of one column, whose commas separate nothing.
const NO_SEPARATOR: u8 = 0x1f;
/// Appended to the file. It ends up inside a cell only if a quotation mark is left open.
const LAST_ROW: &[u8] = b"\n\x00end\n";

/// Where the columns are.
struct Header {
    separator: u8,
    /// The rows up to and including it.
    rows: usize,
    names: Vec<String>,
}

fn parser<R: Read>(separator: u8, source: R) -> csv::Reader<R> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(source)
}

fn normalised(name: &str) -> String {
    crate::text::fold(name.trim()).into_owned()
}

impl Header {
    /// The widest row that has a cell named `text`, and the earliest of those.
    fn find(opening: &[u8], text: &str) -> Option<Self> {
        let candidates = [NO_SEPARATOR, b',', b';', b'\t', b'|'].into_iter().filter_map(|separator| {
            let rows =
                parser(separator, opening).into_byte_records().map_while(Result::ok).take(OPENING_ROWS);
            let header = |(index, row): (usize, ByteRecord)| {
                let names = row.iter().map(|name| normalised(&String::from_utf8_lossy(name))).collect();
                Self { separator, rows: index + 1, names }
            };
            let named = |header: &Self| header.names.iter().filter(|name| !name.is_empty()).count();
            let headers =
                rows.enumerate().map(header).filter(|header| header.names.contains(&normalised(text)));
            headers.min_by_key(|header| named(header) == 1)
        });
        candidates.min_by_key(|header| std::cmp::Reverse(header.names.len()))
    }

    /// A column that the user named must be there; the usual one may be missing.
    fn column(&self, given: &Option<String>, usual: &[&str]) -> Result<Option<usize>> {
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

pub(super) fn rows(path: &Path, reader: &Reader, columns: &Columns) -> Result<Records> {
    let mut stream = decoded(path, reader)?;
    let mut opening = Vec::new();
    stream.by_ref().take(OPENING_BYTES).read_to_end(&mut opening)?;
    if opening.contains(&0) {
        return Err(binary_file());
    }
    let text_name = columns.text_column.as_deref().unwrap_or("text");
    let header = Header::find(&opening, text_name).ok_or_else(|| match str::from_utf8(&opening) {
        Err(error) if error.error_len().is_some() => wrong_encoding(encoding_rs::UTF_8),
        _ => Error::input(format!(
            "no header row has a column named {text_name:?}; name the text's column with --text-column"
        )),
    })?;
    if header.names.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(wrong_encoding(encoding_rs::UTF_8));
    }
    let places = [
        header.column(&columns.text_column, &["text"])?,
        header.column(&columns.id_column, &["id"])?,
        header.column(&columns.group_column, &[])?,
        header.column(&columns.reference_column, &["reference", "references"])?,
        header.column(&None, &["language"])?,
    ];
    // The parser stops a row at its carriage return, before it has counted the line.
    let counts_own_line = opening.iter().find(|byte| b"\r\n".contains(byte)) != Some(&b'\r');
    let mut parser = parser(header.separator, Cursor::new(opening).chain(stream).chain(LAST_ROW));
    let (mut row, mut rows, reader) = (ByteRecord::new(), 0, reader.clone());
    let mut is_broken = false;
    Ok(Box::new(std::iter::from_fn(move || {
        while !is_broken {
            match parser.read_byte_record(&mut row) {
                Ok(true) if row.as_slice() != LAST_ROW.trim_ascii() => rows += 1,
                Ok(_) => return None,
                Err(error) => {
                    is_broken = true;
                    return Some(Record::Failed(Value::Null, Error::input(error.to_string())));
                }
            }
            if rows > header.rows && !row.as_slice().trim_ascii().is_empty() {
                let is_unclosed = row.as_slice().ends_with(LAST_ROW);
                let inner_lines = memchr::memchr_iter(b'\n', row.as_slice()).count();
                let line = (parser.position().line() as usize)
                    .saturating_sub(inner_lines + usize::from(counts_own_line && !is_unclosed))
                    .max(rows);
                let topic = match () {
                    () if is_unclosed => {
                        Err(Error::input("a quotation mark opens a cell and is never closed"))
                    }
                    () if row.as_slice().len() as u64 > reader.most_bytes() => {
                        Err(reader.too_large("the row"))
                    }
                    () => topic(&row, &header, places, line),
                };
                let id = || {
                    places[1]
                        .and_then(|place| row.get(place))
                        .map(|id| String::from_utf8_lossy(id).trim().to_owned())
                        .into()
                };
                return Some(topic.map_or_else(
                    |error| Record::Failed(id(), error.at_line(line)),
                    |topic| Record::Read(Box::new(topic)),
                ));
            }
        }
        None
    })))
}

fn topic(row: &ByteRecord, header: &Header, places: [Option<usize>; 5], line: usize) -> Result<Topic> {
    if row.iter().skip(header.names.len()).any(|cell| !cell.trim_ascii().is_empty()) {
        let (cells, columns, separator) = (row.len(), header.names.len(), header.separator as char);
        return Err(Error::input(format!(
            "the row has {cells} cells but the header {columns}; put quotation marks around text with {separator:?}"
        )));
    }
    let cells = row
        .iter()
        .map(str::from_utf8)
        .collect::<Result<Vec<_>, _>>()
        .map_err(|_| wrong_encoding(encoding_rs::UTF_8))?;
    let [text, id, group, reference, language] =
        places.map(|place| cells.get(place?).map(|cell| cell.trim()).filter(|cell| !cell.is_empty()));
    if places[2].is_some() && group.is_none() {
        return Err(Error::input("the row has nothing in the column that --group-column names"));
    }
    Ok(Topic {
        id: id.map_or(line.into(), |id| id.into()),
        line: Some(line),
        language: language.map(str::to_owned),
        documents: vec![Document::new(text.ok_or_else(|| Error::input("the row has no text"))?)],
        references: reference.into_iter().map(str::to_owned).collect(),
        graded: Vec::new(),
        group: group.map(|group| group.into()),
    })
}
