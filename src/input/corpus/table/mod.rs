//! Tables as spreadsheets and programs save them: any common separator, rows above the header, and empty rows.

mod header;
mod quoting;
mod rows;

use std::io::{Cursor, Read};

use header::Header;
use rows::{Row, Rows};
use serde_json::Value;

use super::columns::{Columns, Quoting};
use super::record::{Record, Records};
use super::request::Request;
use super::topic::Topic;
use crate::error::{Measured, Unreadable};
use crate::input::limits::Limits;
use crate::input::reader::Stream;
use crate::input::{Document, Reader};
use crate::{Error, Result};

/// The header and the way of quoting are looked for in this much of the file.
const OPENING_BYTES: usize = 1 << 16;

/// A file of which only the start has been read.
pub(super) struct Opened {
    opening: Vec<u8>,
    rest: Stream,
    header: Option<Header>,
}

impl Opened {
    pub fn new(mut stream: Stream, columns: &Columns) -> Result<Self> {
        let mut opening = Vec::new();
        stream.by_ref().take(OPENING_BYTES as u64).read_to_end(&mut opening)?;
        let header = Header::find(&opening, columns.text_name(), columns.quoting.unwrap_or_default());
        Ok(Self { opening, rest: stream, header })
    }

    /// Whether this is JSON lines after all, with a blank or faulty start.
    pub fn is_json(&self) -> bool {
        let opens_json = |line: &[u8]| matches!(line.trim_ascii_start(), [b'{' | b'[', ..]);
        let mut lines = self.opening.split(|&byte| byte == b'\n');
        self.header.is_none() && (self.opening.trim_ascii().is_empty() || lines.any(opens_json))
    }

    /// The whole file again.
    pub fn into_stream(self) -> Stream {
        Box::new(Cursor::new(self.opening).chain(self.rest))
    }

    pub fn records(self, reader: &Reader, columns: &Columns) -> Result<Records> {
        let Self { mut opening, rest, header } = self;
        if opening.contains(&0) {
            return Err(Unreadable::Binary.into());
        }
        let header = header.ok_or_else(|| match str::from_utf8(&opening) {
            Err(error) if error.error_len().is_some() => Unreadable::NOT_UTF8.into(),
            _ => Error::input(format!(
                "this is not JSON lines, and no header row has a column named {:?}; \
                 name the text's column with --text-column",
                columns.text_name()
            )),
        })?;
        if header.names.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(Unreadable::NOT_UTF8.into());
        }
        let is_whole = opening.len() < OPENING_BYTES;
        let table = Table {
            places: Places::of(&header, columns)?,
            quoting: columns.quoting.unwrap_or_else(|| quoting::shown_by(&opening, is_whole, &header)),
            is_quoting_named: columns.quoting.is_some(),
            limits: reader.limits(),
            header,
        };
        let body = Cursor::new(opening.split_off(table.header.end)).chain(rest);
        let rows = Rows::new(body, table.header.separator, table.quoting).after(&opening);
        Ok(Box::new(rows.filter_map(move |row| match row {
            Ok(row) => table.record(&row),
            Err(error) => Some(Record::Failed(Value::Null, Error::input(error.to_string()))),
        })))
    }
}

/// The index of each column that is read.
struct Places {
    text: Option<usize>,
    id: Option<usize>,
    group: Option<usize>,
    reference: Option<usize>,
    language: Option<usize>,
    query: Option<usize>,
    budget: Option<usize>,
    has_unused_query: bool,
}

impl Places {
    fn of(header: &Header, columns: &Columns) -> Result<Self> {
        Ok(Self {
            text: header.column(&columns.text_column, &["text"])?,
            id: header.column(&columns.id_column, &["id"])?,
            group: header.column(&columns.group_column, &[])?,
            reference: header.column(&columns.reference_column, &["reference", "references"])?,
            language: header.column(&None, &["language"])?,
            query: header.column(&columns.query_column, &[])?,
            budget: header.column(&columns.budget_column, &[])?,
            has_unused_query: columns.query_column.is_none()
                && header.names.iter().any(|name| name == "query"),
        })
    }
}

struct Table {
    header: Header,
    places: Places,
    quoting: Quoting,
    is_quoting_named: bool,
    limits: Limits,
}

impl Table {
    fn record(&self, row: &Row) -> Option<Record> {
        let failed = |error: Error| {
            let id = self.places.id.and_then(|place| row.cells.get(place));
            let id = id.map(|id| String::from_utf8_lossy(id).trim().to_owned());
            Record::Failed(id.into(), error.at_line(row.lines.0))
        };
        let read = || self.check(row).and_then(|()| self.topic(row));
        (!row.is_blank()).then(|| read().map_or_else(failed, |topic| Record::Read(Box::new(topic))))
    }

    fn check(&self, row: &Row) -> Result<()> {
        quoting::check(self.quoting, row, &self.header)?;
        if !self.is_quoting_named {
            quoting::check_unambiguous(row, &self.header)?;
        }
        if row.cells.as_slice().len() as u64 > self.limits.bytes {
            return Err(self.limits.too_large(Measured::Row));
        }
        if self.header.is_exceeded_by(row) {
            let (cells, columns) = (row.cells.len(), self.header.names.len());
            return Err(Error::input(format!(
                "the row has {cells} cells but the header {columns}; put quotation marks around text with {:?}",
                self.header.separator as char
            )));
        }
        Ok(())
    }

    fn topic(&self, row: &Row) -> Result<Topic> {
        let cells = row.cells.iter().map(str::from_utf8).collect::<Result<Vec<_>, _>>();
        let cells = cells.map_err(|_| Unreadable::NOT_UTF8)?;
        let cell =
            |place: Option<usize>| cells.get(place?).map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
        let (places, line) = (&self.places, row.lines.0);
        if places.group.is_some() && cell(places.group).is_none() {
            return Err(Error::input("the row has nothing in the column that --group-column names"));
        }
        let text = cell(places.text).ok_or_else(|| Error::input("the row has no text"))?;
        Ok(Topic {
            id: cell(places.id).map_or(line.into(), Value::from),
            line: Some(line),
            language: cell(places.language).map(str::to_owned),
            request: Request::new(
                cell(places.query).map(Value::from),
                cell(places.budget).map(Value::from),
                places.has_unused_query,
            )?,
            documents: vec![Document::new(text)],
            references: cell(places.reference).into_iter().map(str::to_owned).collect(),
            graded: Vec::new(),
            group: cell(places.group).map(Value::from),
        })
    }
}
