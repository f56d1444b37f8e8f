//! A table as plain text, Markdown or CSV. Each form escapes a cell's text, so that it is never taken for markup.

use comfy_table::presets::NOTHING;

#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    pub text: String,
    /// An interval or a p-value, shown in brackets.
    pub detail: Option<String>,
    pub is_bold: bool,
    /// The cell's shade in a heat map, from 0 to 1.
    pub heat: Option<f64>,
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Cell {
    pub fn detailed(text: String, detail: Option<String>) -> Self {
        Self { text, detail, ..Self::default() }
    }

    /// The text and its detail, on one line.
    pub fn in_full(&self) -> String {
        self.detail.as_ref().map_or_else(|| self.text.clone(), |detail| format!("{} ({detail})", self.text))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub title: String,
    pub note: String,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// How many of the first columns say what a row is.
    pub naming_columns: usize,
}

impl Table {
    pub fn new(title: impl Into<String>, header: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            header: header.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
            naming_columns: 1,
        }
    }

    #[must_use]
    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    #[must_use]
    pub fn named_by(self, naming_columns: usize) -> Self {
        Self { naming_columns, ..self }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl Into<Cell>>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    /// Aligned columns, for a terminal.
    pub fn plain(&self) -> String {
        let texts = |row: &Vec<Cell>| row.iter().map(Cell::in_full).collect::<Vec<_>>();
        let mut table = comfy_table::Table::new();
        table.load_style(NOTHING).set_header(texts(&self.header)).add_rows(self.rows.iter().map(texts));
        for column in table.column_iter_mut() {
            column.set_padding((0, 3));
        }
        table.trim_fmt()
    }

    pub fn markdown(&self) -> String {
        let cell = |cell: &Cell| {
            // A detail needs no escaping: covsum writes it, and the `<` of a p-value opens no tag.
            let text = Cell::detailed(markdown(&cell.text), cell.detail.clone()).in_full();
            if cell.is_bold { format!("**{text}**") } else { text }
        };
        let line =
            |row: &Vec<Cell>| format!("| {} |\n", row.iter().map(cell).collect::<Vec<_>>().join(" | "));
        let rows: String = self.rows.iter().map(line).collect();
        format!(
            "## {}\n\n{}{}|\n{rows}\n{}\n",
            markdown(&self.title),
            line(&self.header),
            "|---".repeat(self.header.len()),
            markdown(&self.note)
        )
    }
}

pub(super) fn escaped(text: &str, escape: impl Fn(char) -> Option<String>) -> String {
    text.chars()
        .map(|c| if c.is_control() { " ".to_owned() } else { escape(c).unwrap_or_else(|| c.into()) })
        .collect()
}

fn markdown(text: &str) -> String {
    escaped(text, |c| match c {
        '<' => Some("&lt;".to_owned()),
        '&' => Some("&amp;".to_owned()),
        _ => "\\`*_[]|~$".contains(c).then(|| format!("\\{c}")),
    })
}

/// CSV in which no cell can be taken for a formula: one that might is given a leading apostrophe.
pub(crate) fn csv_lines(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let inert = |cell: String| {
        let is_formula = cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r'])
            && !cell.parse().is_ok_and(f64::is_finite);
        if is_formula { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(inert)).expect("rows are as wide as the header");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
