//! Scores or weights as a table with a header, or as plain lines.

use std::collections::BTreeMap;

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
        let header = Header::of(records.next()?, names, delimiter)?;
        let records: Vec<_> = records.collect();
        let row = |record| header.row(record, line_of(record, text) + skipped);
        Some(header.check_order(&records).and_then(|()| records.iter().map(row).collect()))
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
    cells: csv::StringRecord,
    value: usize,
    /// The columns of the topic, the key and the text.
    others: [Option<usize>; 3],
}

impl Header {
    fn of(cells: csv::StringRecord, names: Names, delimiter: u8) -> Option<Self> {
        // NumPy writes its header as a comment.
        let is_named = |cell: &str, name| cell.trim_start_matches(['#', ' ']).eq_ignore_ascii_case(name);
        let column = |name| cells.iter().position(|cell| is_named(cell, name));
        let others = ["topic", names.key, "text"].map(column);
        let value = column(names.value).or(column(names.values))?;
        (others[1].is_some() || !names.needs_key).then_some(Self { names, delimiter, cells, value, others })
    }

    /// Without ids or texts, the rows must be in the sentences' order. A column that numbers them in another, such as
    /// the index of a sorted data frame, suggests that they are not.
    fn check_order(&self, records: &[csv::StringRecord]) -> Result<()> {
        let [topic, None, None] = self.others else { return Ok(()) };
        let numbers_by_topic = |column: usize| {
            let mut numbers = BTreeMap::<_, Vec<usize>>::new();
            for record in records {
                let topic = topic.and_then(|topic| record.get(topic));
                numbers.entry(topic).or_default().push(record.get(column)?.parse().ok()?);
            }
            Some(numbers.into_values())
        };
        let mut unknown = (0..self.cells.len()).filter(|&column| column != self.value);
        match unknown.find(|&column| numbers_by_topic(column).into_iter().flatten().any(is_shuffled)) {
            None => Ok(()),
            Some(column) => Err(Error::input(format!(
                "column {} (\"{:.40}\") numbers the rows in another order; name it \"id\" if it has the \
                 sentences' ids, or else remove it",
                column + 1,
                &self.cells[column],
            ))),
        }
    }

    fn row(&self, cells: &csv::StringRecord, line: usize) -> Result<Row> {
        let fault = |message: String| Error::input(message).at_line(line);
        if cells.iter().skip(self.cells.len()).any(|cell| !cell.is_empty()) {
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

/// Whether these count from 0 or from 1, but not in order.
fn is_shuffled(mut numbers: Vec<usize>) -> bool {
    let is_in_order = numbers.is_sorted();
    numbers.sort_unstable();
    !is_in_order && [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + numbers.len()))
}

/// Our own tables put one before whatever a spreadsheet would take for a formula.
fn without_apostrophe(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell).to_owned()
}

/// A number on each line, behind its concept if it has one.
fn plain_lines(text: &str, names: Names) -> Result<Vec<Row>> {
    let row = |(line, written)| match plain_line(written, names) {
        Ok((key, value)) => Ok(Row { line: Some(line), key, value, ..Row::default() }),
        Err(fault) => {
            let advice = format!("or give the file a header with {:?} and {:?}", names.key, names.value);
            Err(Error::input(format!("{fault}, {advice}")).at_line(line))
        }
    };
    let text = text.replace("\r\n", "\n");
    (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty()).map(row).collect()
}

fn plain_line(line: &str, names: Names) -> std::result::Result<(Option<String>, f64), String> {
    // A table of one column has its empty cells in quotes.
    let value = |written: &str| number(written.trim_matches('"')).ok_or_else(|| not_plain(written, names));
    let split = |delimiter| Some((delimiter, line.rsplit_once(delimiter)?));
    let parts = ['\t', ';', ',', ' '].into_iter().find_map(split).filter(|_| names.needs_key);
    let Some((delimiter, (key, written))) = parts else { return Ok((None, value(line)?)) };
    let number_after = |delimiter| {
        let (_, last) = key.rsplit_once(delimiter)?;
        last.trim().parse::<f64>().is_ok().then_some(last)
    };
    match (delimiter, number_after(delimiter), number_after(' ')) {
        ('\t' | ';' | ',', Some(_), _) => {
            Err(format!("the line has two numbers; keep only the {}", names.value))
        }
        // `sea wall 1,500` would be the concept `sea wall 1`.
        (',', _, Some(whole)) if !written.starts_with(' ') => {
            Err(not_plain(&format!("{whole},{written}"), names))
        }
        _ => Ok((Some(key.to_owned()), value(written)?)),
    }
}

fn not_plain(written: &str, names: Names) -> String {
    format!("the {} \"{written:.40}\" is not a plain number; write it like 0.25 or 1500", names.value)
}
