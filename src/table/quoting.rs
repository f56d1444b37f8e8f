//! The three ways in which tables write quotation marks, and how to tell them apart.

use super::header::{Header, NO_SEPARATOR};
use super::rows::{Quoting, Rows, TableRow, is_line_break};
use crate::{Error, Result};

enum Fault {
    NeverClosed,
    TextAfterClosing,
}

/// Gives the first way of quoting in which all the rows of `opening` are well formed. If there is none, it gives the
/// default, and [`check`] later names the faulty row. `is_whole` is false if the file goes on after the opening.
pub(super) fn guess(opening: &[u8], is_whole: bool, header: &Header) -> Quoting {
    let body = &opening[header.end..];
    let fits = |quoting: Quoting| {
        let rows = Rows::new(body, header.separator, quoting).map_while(Result::ok);
        let is_well_formed = |row: TableRow| {
            // Without quoting, a short row may be the rest of a cell with a line break.
            let is_short = quoting == Quoting::None && row.cells.len() < header.names.len();
            !is_short && !header.is_exceeded_by(&row) && fault(quoting, &row, header).is_none()
        };
        rows.filter(|row| !row.is_blank() && (is_whole || row.end < body.len())).all(is_well_formed)
    };
    // Prose between commas or semicolons has to be quoted.
    let may_be_unquoted = [b'\t', NO_SEPARATOR].contains(&header.separator)
        && !header.is_quoted
        && memchr::memmem::find(body, b"\"\"").is_none();
    let ways =
        [Quoting::Doubled, Quoting::Backslash].into_iter().chain(may_be_unquoted.then_some(Quoting::None));
    ways.into_iter().find(|&quoting| fits(quoting)).unwrap_or_default()
}

/// Fails if the row's quotation marks are not written in this way, so that its cells cannot be trusted.
pub(super) fn check(quoting: Quoting, row: &TableRow, header: &Header) -> Result<()> {
    let cause = match fault(quoting, row, header) {
        None => return Ok(()),
        Some(Fault::NeverClosed) => "a quotation mark opens a cell and is never closed".to_owned(),
        Some(Fault::TextAfterClosing) if row.first_line < row.last_line => {
            format!("a quoted cell runs on to line {}, and has text after its closing mark", row.last_line)
        }
        Some(Fault::TextAfterClosing) => "a quoted cell has text after its closing mark".to_owned(),
    };
    let advice = match quoting {
        Quoting::Backslash => r#"if the file writes "" for a mark in a cell, add --quoting doubled"#,
        _ if memchr::memmem::find(&row.written, br#"\""#).is_some() => {
            r#"if the file writes \" for a mark in a cell, as Spark does, add --quoting backslash"#
        }
        _ => "if the marks are part of the text, add --quoting none",
    };
    Err(Error::input(format!("{cause}; {advice}")))
}

fn fault(quoting: Quoting, row: &TableRow, header: &Header) -> Option<Fault> {
    if quoting == Quoting::None {
        return None;
    }
    let mut rest = &*row.written;
    loop {
        if let Some(cell) = rest.strip_prefix(b"\"") {
            let Some(after) = after_closing_mark(quoting, cell) else { return Some(Fault::NeverClosed) };
            let next = after.iter().find(|&&byte| byte == header.separator || !byte.is_ascii_whitespace());
            if next.is_some_and(|&next| next != header.separator) {
                return Some(Fault::TextAfterClosing);
            }
            rest = after;
        }
        rest = &rest[memchr::memchr(header.separator, rest)? + 1..];
    }
}

/// Gives what follows a quoted cell, or `None` if it never closes. `cell` starts after its opening mark.
fn after_closing_mark(quoting: Quoting, mut cell: &[u8]) -> Option<&[u8]> {
    loop {
        cell = match (quoting, &cell[memchr::memchr2(b'"', b'\\', cell)?..]) {
            (Quoting::Doubled, [b'"', b'"', rest @ ..]) | (Quoting::Backslash, [b'\\', _, rest @ ..]) => rest,
            (_, [b'"', rest @ ..]) => return Some(rest),
            (_, backslash_on) => &backslash_on[1..],
        };
    }
}

/// Between tabs, a quotation that opens one row and closes a later one looks just like one cell of several
/// lines. Fails if each of those lines could be a row of its own.
pub(super) fn check_unambiguous(row: &TableRow, header: &Header) -> Result<()> {
    let (first, last) = (row.first_line, row.last_line);
    let could_be_row = |line: &[u8]| {
        memchr::memchr_iter(b'\t', line).count() + 1 == header.names.len() && !line.starts_with(b"\t")
    };
    let mut lines = row.written.split(is_line_break).filter(|line| !line.is_empty());
    if header.separator == b'\t' && !header.is_quoted && first < last && lines.all(could_be_row) {
        return Err(Error::input(format!(
            "the lines up to {last} may be one quoted cell, or rows with quotation marks in their text; \
             say which with --quoting doubled or --quoting none"
        )));
    }
    Ok(())
}
