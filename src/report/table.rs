//! One table in many forms. In each, whatever a cell holds stays text.

use comfy_table::presets::NOTHING;

#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub is_bold: bool,
    /// From 0 to 1, for a heat map.
    pub heat: Option<f64>,
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub title: String,
    pub note: String,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(title: impl Into<String>, header: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            header: header.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
        }
    }

    #[must_use]
    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl Into<Cell>>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    /// Aligned columns, for a terminal.
    pub fn plain(&self) -> String {
        let texts = |row: &Vec<Cell>| row.iter().map(|cell| cell.text.clone()).collect::<Vec<_>>();
        let mut table = comfy_table::Table::new();
        table.load_style(NOTHING).set_header(texts(&self.header)).add_rows(self.rows.iter().map(texts));
        for column in table.column_iter_mut() {
            column.set_padding((0, 3));
        }
        table.trim_fmt()
    }

    pub fn markdown(&self) -> String {
        let cell = |cell: &Cell| {
            if cell.is_bold { format!("**{}**", markdown(&cell.text)) } else { markdown(&cell.text) }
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

    /// Needs no package.
    pub fn latex(&self) -> String {
        let cell =
            |cell: &Cell| format!("{}{{{}}}", if cell.is_bold { "\\textbf" } else { "" }, latex(&cell.text));
        let line =
            |row: &Vec<Cell>| format!("{} \\\\\n", row.iter().map(cell).collect::<Vec<_>>().join(" & "));
        format!(
            "\\begin{{table}}\n\\centering\n\\begin{{tabular}}{{l{}}}\n\\hline\n{}\\hline\n{}\\hline\n\\end{{tabular}}\n\\caption{{{}. {}}}\n\\end{{table}}\n",
            "r".repeat(self.header.len() - 1),
            line(&self.header),
            self.rows.iter().map(line).collect::<String>(),
            latex(&self.title),
            latex(&self.note)
        )
    }
}

fn escaped(text: &str, escape: impl Fn(char) -> Option<String>) -> String {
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

fn latex(text: &str) -> String {
    let commands = [
        ('\\', "\\textbackslash{}"),
        ('~', "\\textasciitilde{}"),
        ('^', "\\textasciicircum{}"),
        ('<', "\\textless{}"),
        ('>', "\\textgreater{}"),
        ('|', "\\textbar{}"),
    ];
    let command =
        |c| commands.iter().find(|(special, _)| *special == c).map(|(_, command)| (*command).to_owned());
    escaped(text, |c| command(c).or_else(|| "&%$#_{}".contains(c).then(|| format!("\\{c}"))))
}

/// CSV in which no cell can be taken for a formula: one that might is given a leading apostrophe.
pub(crate) fn csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let inert = |cell: String| {
        let is_formula = cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r'])
            && !cell.parse().is_ok_and(f64::is_finite);
        if is_formula { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header.iter().map(|name| (*name).to_owned()).collect()).chain(rows) {
        writer.write_record(row.into_iter().map(inert)).expect("rows are as wide as the header");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
