//! Scores or weights as a table with a header, or as plain lines.

use super::row::{Names, Row, number};
use crate::{Error, Result};

const DELIMITERS: [u8; 3] = *b"\t;,";

pub(super) fn rows(text: &str, names: Names) -> Result<Vec<Row>> {
    // Excel reads the delimiter from such a line.
    let (text, skipped) = match text.split_once('\n') {
        Some((first, rest)) if first.starts_with("sep=") => (rest, 1),
        _ => (text, 0),
    };
    let with_header = |delimiter: u8| {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten().filter(is_filled);
        let header = Header::of(&records.next()?, names, delimiter)?;
        Some(records.map(|record| header.row(&record, line_of(&record, text) + skipped)).collect())
    };
    DELIMITERS.into_iter().find_map(with_header).unwrap_or_else(|| plain_lines(text, names))
}

fn is_filled(record: &csv::StringRecord) -> bool {
    record.iter().any(|cell| !cell.is_empty())
}

/// The library gives the place at which it began to look for the record, which may be before a line break.
fn line_of(record: &csv::StringRecord, text: &str) -> usize {
    record.position().map_or(1, |place| {
        let breaks =
            text.as_bytes()[place.byte() as usize..].iter().take_while(|byte| b"\r\n".contains(byte));
        place.line() as usize + breaks.filter(|&&byte| byte == b'\n').count()
    })
}

struct Header {
    names: Names,
    delimiter: u8,
    width: usize,
    value: usize,
    /// The columns of the topic, the key and the text.
    others: [Option<usize>; 3],
}

impl Header {
    fn of(cells: &csv::StringRecord, names: Names, delimiter: u8) -> Option<Self> {
        let column = |name: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let others = ["topic", names.key, "text"].map(column);
        let value = column(names.value).or(column(names.values))?;
        (others[1].is_some() || !names.needs_key).then_some(Self {
            names,
            delimiter,
            width: cells.len(),
            value,
            others,
        })
    }

    fn row(&self, cells: &csv::StringRecord, line: usize) -> Result<Row> {
        let fault = |message: String| Error::input(message).at_line(line);
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Err(fault(
                "the row has more cells than the header; write decimals with a point".to_owned(),
            ));
        }
        let written = cells.get(self.value).unwrap_or_default();
        // `1,500` is a thousand times more in English. Tables with semicolons are not English.
        let may_be_thousands = written.split_once(',').is_some_and(|(whole, rest)| {
            rest.len() == 3 && !whole.trim_start_matches(['-', '0']).is_empty() && self.delimiter != b';'
        });
        let value = number(&written.replacen(',', ".", 1)).filter(|_| !may_be_thousands);
        let [topic, key, text] = self.others.map(|column| Some(without_apostrophe(cells.get(column?)?)));
        let value = value.ok_or_else(|| fault(not_plain(written, self.names)))?;
        Ok(Row { line: Some(line), topic, key, text, value })
    }
}

/// Our own tables put one before whatever a spreadsheet would take for a formula.
fn without_apostrophe(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell).to_owned()
}

/// A number on each line, behind its concept if it has one.
fn plain_lines(text: &str, names: Names) -> Result<Vec<Row>> {
    let row = |(line, written): (usize, &str)| {
        let parts = ['\t', ';', ',', ' '].into_iter().find_map(|delimiter| written.rsplit_once(delimiter));
        let (key, written) = match parts.filter(|_| names.needs_key) {
            Some((key, written)) => (Some(key.to_owned()), written),
            None => (None, written),
        };
        let Names { key: key_name, value: value_name, .. } = names;
        let advice = format!("or give the file a header with {key_name:?} and {value_name:?}");
        // `sea wall 0,5` would be the concept `sea wall 0`.
        let is_ambiguous = key.as_ref().is_some_and(|key| {
            let (before, whole) = key.rsplit_once(' ').unwrap_or_default();
            !before.is_empty() && whole == "0"
        });
        let value = number(written).filter(|_| !is_ambiguous);
        let value = value.ok_or_else(|| Error::input(format!("{}, {advice}", not_plain(written, names))));
        Ok(Row {
            line: Some(line),
            key,
            value: value.map_err(|error| error.at_line(line))?,
            ..Row::default()
        })
    };
    let text = text.replace("\r\n", "\n");
    (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty()).map(row).collect()
}

fn not_plain(written: &str, names: Names) -> String {
    format!("the {} \"{written:.40}\" is not a plain number; write it like 0.25 or 1500", names.value)
}
