//! Scores or weights as a table with a header, or as plain lines.

use std::collections::BTreeMap;

use super::entry::{Entry, Schema, number};
use crate::table::{Header, OPENING_BYTES, Table, TableRow};
use crate::{Error, Result};

pub(super) fn entries(text: &str, schema: Schema) -> Result<Vec<Entry>> {
    let (opening, rest) = text.as_bytes().split_at(text.len().min(OPENING_BYTES));
    let Some(table) = Table::detect(opening, None, |names| Columns::find(names, schema).is_some()) else {
        return plain_lines(text, schema);
    };
    let columns = Columns::find(&table.header.names, schema).expect("the header was chosen for having them");
    let rows: Vec<_> = table.rows(opening, rest).collect::<Result<_>>()?;
    columns.check_order(&rows, &table.header)?;
    let entry =
        |row| columns.entry(row, &table.header, schema).map_err(|error| error.at_line(row.first_line));
    rows.iter().map(entry).collect()
}

/// The index of each column that is read.
struct Columns {
    value: usize,
    topic: Option<usize>,
    key: Option<usize>,
    text: Option<usize>,
}

impl Columns {
    /// Gives `None` if a column is missing that this kind of file needs.
    fn find(names: &[String], schema: Schema) -> Option<Self> {
        // NumPy writes its header as a comment.
        let column = |wanted| names.iter().position(|name| name.trim_start_matches(['#', ' ']) == wanted);
        let (value, key) = (column(schema.value).or(column(schema.values))?, column(schema.key));
        (key.is_some() || !schema.needs_key).then(|| Self {
            value,
            topic: column("topic"),
            key,
            text: column("text"),
        })
    }

    /// Without ids or texts, the rows must be in the sentences' order. This fails if a column numbers them in another
    /// order, as the index of a sorted data frame does.
    fn check_order(&self, rows: &[TableRow], header: &Header) -> Result<()> {
        if self.key.is_some() || self.text.is_some() {
            return Ok(());
        }
        let numbers_by_topic = |column: usize| {
            let mut numbers = BTreeMap::<_, Vec<usize>>::new();
            for row in rows {
                numbers.entry(row.text(self.topic)).or_default().push(row.text(Some(column))?.parse().ok()?);
            }
            Some(numbers.into_values())
        };
        let mut others = (0..header.names.len()).filter(|&column| column != self.value);
        match others.find(|&column| numbers_by_topic(column).into_iter().flatten().any(is_shuffled)) {
            None => Ok(()),
            Some(column) => Err(Error::input(format!(
                "column {} (\"{:.40}\") numbers the rows in another order; name it \"id\" if it has the \
                 sentences' ids, or else remove it",
                column + 1,
                header.names[column],
            ))),
        }
    }

    fn entry(&self, row: &TableRow, header: &Header, schema: Schema) -> Result<Entry> {
        if header.is_exceeded_by(row) {
            return Err(Error::input("the row has more cells than the header; write decimals with a point"));
        }
        let written = row.text(Some(self.value)).unwrap_or_default();
        // `1,500` is 1500 in English and 1.5 elsewhere. Only a table with semicolons is surely not English.
        let may_be_thousands = written.split_once(',').is_some_and(|(whole, rest)| {
            rest.len() == 3 && !whole.trim_start_matches(['-', '0']).is_empty() && header.separator != b';'
        });
        let value = number(&written.replacen(',', ".", 1)).filter(|_| !may_be_thousands);
        let value = value.ok_or_else(|| Error::input(not_plain(written, schema)))?;
        let [topic, key, text] =
            [self.topic, self.key, self.text].map(|column| row.text(column).map(without_apostrophe));
        Ok(Entry { line: Some(row.first_line), topic, key, text, value })
    }
}

/// Whether the numbers count from 0 or from 1, but not in order.
fn is_shuffled(mut numbers: Vec<usize>) -> bool {
    let is_in_order = numbers.is_sorted();
    numbers.sort_unstable();
    !is_in_order && [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + numbers.len()))
}

/// Removes the apostrophe that our own tables put before whatever a spreadsheet would take for a formula.
fn without_apostrophe(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell).to_owned()
}

/// Reads a file without a header: one number a line, after its concept if it has one.
fn plain_lines(text: &str, schema: Schema) -> Result<Vec<Entry>> {
    let entry = |(line, written)| match plain_line(written, schema) {
        Ok((key, value)) => Ok(Entry { line: Some(line), key, value, ..Entry::default() }),
        Err(fault) => {
            let advice = format!("or give the file a header with {:?} and {:?}", schema.key, schema.value);
            Err(Error::input(format!("{fault}, {advice}")).at_line(line))
        }
    };
    let text = text.replace("\r\n", "\n");
    // Excel reads its separator from a first line such as `sep=;`.
    let is_data =
        |&(line, written): &(usize, &str)| !(written.is_empty() || line == 1 && written.starts_with("sep="));
    (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(is_data).map(entry).collect()
}

fn plain_line(line: &str, schema: Schema) -> std::result::Result<(Option<String>, f64), String> {
    // A table of one column has its empty cells in quotes.
    let value = |written: &str| number(written.trim_matches('"')).ok_or_else(|| not_plain(written, schema));
    let split = |delimiter| Some((delimiter, line.rsplit_once(delimiter)?));
    let parts = ['\t', ';', ',', ' '].into_iter().find_map(split).filter(|_| schema.needs_key);
    let Some((delimiter, (key, written))) = parts else { return Ok((None, value(line)?)) };
    let number_after = |delimiter| {
        let (_, last) = key.rsplit_once(delimiter)?;
        last.trim().parse::<f64>().is_ok().then_some(last)
    };
    match (delimiter, number_after(delimiter), number_after(' ')) {
        ('\t' | ';' | ',', Some(_), _) => {
            Err(format!("the line has two numbers; keep only the {}", schema.value))
        }
        // `sea wall 1,500` would be the concept `sea wall 1`.
        (',', _, Some(whole)) if !written.starts_with(' ') => {
            Err(not_plain(&format!("{whole},{written}"), schema))
        }
        _ => Ok((Some(key.to_owned()), value(written)?)),
    }
}

fn not_plain(written: &str, schema: Schema) -> String {
    format!("the {} \"{written:.40}\" is not a plain number; write it like 0.25 or 1500", schema.value)
}
