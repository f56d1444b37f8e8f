//! A corpus as a CSV or TSV table, with one record a row.

use serde_json::Value;

use super::record::{Record, Records};
use super::{Columns, Request, Topic};
use crate::error::{Measured, Unreadable};
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::reader::Stream;
use crate::table::{Header, Table, TableRow, normalised};
use crate::{Error, Result};

/// Streams the records of the `table` that was found in a file's `opening`, or says why none was found.
pub(super) fn records(
    table: Option<Table>,
    opening: &[u8],
    rest: Stream,
    limits: Limits,
    columns: &Columns,
) -> Result<Records> {
    if opening.contains(&0) {
        return Err(Unreadable::Binary.into());
    }
    let table = table.ok_or_else(|| match str::from_utf8(opening) {
        Err(error) if error.error_len().is_some() => Unreadable::NOT_UTF8.into(),
        _ => Error::input(format!(
            "this is not JSON lines, and no header row has a column named {:?}; \
             name the text's column with --text-column",
            columns.text_name()
        )),
    })?;
    if table.header.names.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(Unreadable::NOT_UTF8.into());
    }
    let rows = table.rows(opening, rest);
    let parser = RowParser { indices: ColumnIndices::of(&table.header, columns)?, limits, table };
    Ok(Box::new(rows.map(move |row| match row {
        Ok(row) => parser.record(&row),
        Err(error) => Record::Failed(Value::Null, error),
    })))
}

/// The index of each column that is read.
struct ColumnIndices {
    text: Option<usize>,
    id: Option<usize>,
    group: Option<usize>,
    reference: Option<usize>,
    language: Option<usize>,
    query: Option<usize>,
    budget: Option<usize>,
    has_unused_query: bool,
}

impl ColumnIndices {
    fn of(header: &Header, columns: &Columns) -> Result<Self> {
        Ok(Self {
            text: find_column(header, &columns.text_column, &["text"])?,
            id: find_column(header, &columns.id_column, &["id"])?,
            group: find_column(header, &columns.group_column, &[])?,
            reference: find_column(header, &columns.reference_column, &["reference", "references"])?,
            language: find_column(header, &None, &["language"])?,
            query: find_column(header, &columns.query_column, &[])?,
            budget: find_column(header, &columns.budget_column, &[])?,
            has_unused_query: columns.query_column.is_none()
                && header.names.iter().any(|name| name == "query"),
        })
    }
}

/// Finds the column that the user named, which must be there, or else one with a usual name, which may be missing.
fn find_column(header: &Header, given: &Option<String>, usual: &[&str]) -> Result<Option<usize>> {
    let wanted: Vec<_> =
        given.as_deref().map_or(usual.to_vec(), |name| vec![name]).into_iter().map(normalised).collect();
    let names = &header.names;
    let mut found = (0..names.len()).filter(|&index| wanted.contains(&names[index]));
    match (found.next(), found.next(), given) {
        (Some(first), Some(_), _) => {
            Err(Error::input(format!("two columns are named {:?}; rename one", names[first])))
        }
        (None, _, Some(name)) => {
            Err(Error::input(format!("no column is named {name:?}; the header has {}", names.join(", "))))
        }
        (index, ..) => Ok(index),
    }
}

/// Turns each row into a record.
struct RowParser {
    table: Table,
    indices: ColumnIndices,
    limits: Limits,
}

impl RowParser {
    fn record(&self, row: &TableRow) -> Record {
        match self.check(row).and_then(|()| self.topic(row)) {
            Ok(topic) => Record::Read(Box::new(topic)),
            Err(error) => {
                let id = self.indices.id.and_then(|index| row.cells.get(index));
                let id = id.map(|id| String::from_utf8_lossy(id).trim().to_owned());
                Record::Failed(id.into(), error.at_line(row.first_line))
            }
        }
    }

    fn check(&self, row: &TableRow) -> Result<()> {
        let header = &self.table.header;
        self.table.check_quoting(row)?;
        if row.cells.as_slice().len() as u64 > self.limits.bytes {
            return Err(self.limits.too_large(Measured::Row));
        }
        if header.is_exceeded_by(row) {
            let (cells, columns) = (row.cells.len(), header.names.len());
            return Err(Error::input(format!(
                "the row has {cells} cells but the header {columns}; put quotation marks around text with {:?}",
                header.separator as char
            )));
        }
        if row.cells.iter().any(|cell| str::from_utf8(cell).is_err()) {
            return Err(Unreadable::NOT_UTF8.into());
        }
        Ok(())
    }

    fn topic(&self, row: &TableRow) -> Result<Topic> {
        let cell = |column| row.text(column).filter(|cell| !cell.is_empty());
        let (indices, line) = (&self.indices, row.first_line);
        if indices.group.is_some() && cell(indices.group).is_none() {
            return Err(Error::input("the row has nothing in the column that --group-column names"));
        }
        let text = cell(indices.text).ok_or_else(|| Error::input("the row has no text"))?;
        Ok(Topic {
            id: cell(indices.id).map_or(line.into(), Value::from),
            line: Some(line),
            language: cell(indices.language).map(str::to_owned),
            request: Request::new(
                cell(indices.query).map(Value::from),
                cell(indices.budget).map(Value::from),
                indices.has_unused_query,
            )?,
            documents: vec![Document::new(text)],
            references: cell(indices.reference).into_iter().map(str::to_owned).collect(),
            graded: Vec::new(),
            group: cell(indices.group).map(Value::from),
        })
    }
}
