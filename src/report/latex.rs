//! Tables as LaTeX that fits an `article` page, and needs no package.
//!
//! A table that is too wide has its intervals put under their means, and is then cut into parts. So is one that is
//! too long. Widths are estimates in ems, on the generous side.

use std::ops::Range;

use super::Slugs;
use super::table::{Cell, Table, escaped};

/// The width of the text on an `article` page, in ems of `\footnotesize`. It holds for all three font sizes of the class.
const PAGE_WIDTH: f32 = 38.5;
/// The width of one column on a page that has two.
const COLUMN_WIDTH: f32 = 24.0;
/// The most lines that a table may have, which leaves room on the page for its caption.
const MAX_LINES: usize = 34;
/// The space on each side of a column.
const PADDING: f32 = 0.45;
/// A cell that is wider than this wraps.
const MAX_CELL_WIDTH: f32 = 11.0;
/// A heading that is wider than this wraps, unless its column's cells or its longest word need the room anyway.
const MAX_HEADING_WIDTH: f32 = 4.6;
/// LaTeX gives up when 18 floats wait for their place, or 52 in later versions. A `\clearpage` places them all.
const FLOATS_PER_CLEARPAGE: usize = 16;

pub(crate) fn latex(tables: &[Table]) -> String {
    let mut labels = Slugs::default();
    let floats: Vec<_> = tables.iter().flat_map(|table| floats(table, &mut labels)).collect();
    floats
        .chunks(FLOATS_PER_CLEARPAGE)
        .map(|batch| batch.join("\n"))
        .collect::<Vec<_>>()
        .join("\n\\clearpage\n\n")
}

fn floats(table: &Table, labels: &mut Slugs) -> Vec<String> {
    let flat = TableLayout::of(table, false);
    let layout = if flat.column_groups().len() == 1 { flat } else { TableLayout::of(table, true) };
    let row_groups = layout.row_groups();
    let parts: Vec<_> = layout
        .column_groups()
        .into_iter()
        .flat_map(|columns| row_groups.iter().map(move |rows| (columns.clone(), rows.clone())))
        .collect();
    let float = |(number, (columns, rows)): (usize, &(Vec<usize>, Range<usize>))| {
        let part =
            if parts.len() > 1 { format!(", part {number} of {}", parts.len()) } else { String::new() };
        // The starred kind spans both columns of a page that has two.
        let kind = if layout.width_of(columns) > COLUMN_WIDTH { "table*" } else { "table" };
        format!(
            "\\begin{{{kind}}}\n\\centering\n{{\\footnotesize\\setlength{{\\tabcolsep}}{{{PADDING}em}}\n{}}}\n\
             \\caption{{{}{part}. {}}}\n\\label{{tab:{}}}\n\\end{{{kind}}}\n",
            layout.tabular(columns, rows.clone()),
            breakable(&table.title),
            text(&table.note),
            labels.of(&table.title),
        )
    };
    (1..).zip(&parts).map(float).collect()
}

struct TableLayout<'t> {
    table: &'t Table,
    /// Whether each cell's detail goes on a second line.
    is_stacked: bool,
    widths: Vec<f32>,
}

impl<'t> TableLayout<'t> {
    fn of(table: &'t Table, is_stacked: bool) -> Self {
        let of_cell = |cell: &Cell| {
            let lines = lines(cell, is_stacked).into_iter().map(|line| width(&line));
            lines.fold(0.0, f32::max) * if cell.is_bold { 1.16 } else { 1.0 }
        };
        let of_column = |column: usize| {
            let content =
                table.rows.iter().filter_map(|row| row.get(column)).map(of_cell).fold(0.0, f32::max);
            let heading = &table.header[column].text;
            let longest_word = heading.split(' ').map(width).fold(MAX_HEADING_WIDTH, f32::max);
            content.max(width(heading).min(longest_word)).min(MAX_CELL_WIDTH)
        };
        Self { table, is_stacked, widths: (0..table.header.len()).map(of_column).collect() }
    }

    fn width_of(&self, columns: &[usize]) -> f32 {
        columns.iter().map(|&column| self.widths[column] + 2.0 * PADDING).sum()
    }

    /// Splits the columns into groups that fit the page. Each group repeats the columns that name the rows.
    fn column_groups(&self) -> Vec<Vec<usize>> {
        let naming = Vec::from_iter(0..self.table.naming_columns);
        let mut groups = vec![naming.clone()];
        for column in naming.len()..self.widths.len() {
            let last = groups.last_mut().expect("there is a group");
            last.push(column);
            if last.len() > naming.len() + 1 && self.width_of(last) > PAGE_WIDTH {
                last.pop();
                groups.push([&*naming, &[column]].concat());
            }
        }
        groups
    }

    fn row_groups(&self) -> Vec<Range<usize>> {
        let room = MAX_LINES.saturating_sub(self.height_of(&self.table.header));
        let (mut groups, mut start, mut used) = (Vec::new(), 0, 0);
        for (index, row) in self.table.rows.iter().enumerate() {
            if index > start && used + self.height_of(row) > room {
                groups.push(start..index);
                (start, used) = (index, 0);
            }
            used += self.height_of(row);
        }
        groups.push(start..self.table.rows.len());
        groups
    }

    fn height_of(&self, row: &[Cell]) -> usize {
        let of_cell = |(cell, &room): (&Cell, &f32)| match width(&cell.text) {
            // Lines that wrap are seldom full.
            needed if needed > room => (1.3 * needed / room).ceil() as usize,
            _ => lines(cell, self.is_stacked).len(),
        };
        row.iter().zip(&self.widths).map(of_cell).max().unwrap_or(1)
    }

    fn tabular(&self, columns: &[usize], rows: Range<usize>) -> String {
        let line = |row: &Vec<Cell>| {
            let cells = columns
                .iter()
                .map(|&column| row.get(column).map_or_else(String::new, |cell| self.cell(cell, column)));
            format!("{} \\\\\n", cells.collect::<Vec<_>>().join(" & "))
        };
        let alignment: String =
            columns.iter().map(|&column| if self.is_name(column) { 'l' } else { 'r' }).collect();
        let body: String = self.table.rows[rows].iter().map(line).collect();
        format!(
            "\\begin{{tabular}}{{{alignment}}}\n\\hline\n{}\\hline\n{body}\\hline\n\\end{{tabular}}",
            line(&self.table.header)
        )
    }

    fn is_name(&self, column: usize) -> bool {
        column < self.table.naming_columns
    }

    fn cell(&self, cell: &Cell, column: usize) -> String {
        // The braces also keep a name that opens with `[` or `*` from being taken for an option of the row's end.
        let styled = |content: String| format!("{}{{{content}}}", if cell.is_bold { "\\textbf" } else { "" });
        let room = self.widths[column];
        if width(&cell.text) > room {
            let ragged = if self.is_name(column) { "raggedright" } else { "raggedleft" };
            return format!(
                "\\parbox[t]{{{room:.1}em}}{{\\{ragged} {}\\strut}}",
                styled(breakable(&cell.text))
            );
        }
        let written =
            |line: &String| styled(if self.is_name(column) { text(line) } else { with_minus(line) });
        match &*lines(cell, self.is_stacked).iter().map(written).collect::<Vec<_>>() {
            [only] => only.clone(),
            several => {
                format!("\\begin{{tabular}}[t]{{@{{}}r@{{}}}}{}\\end{{tabular}}", several.join("\\\\"))
            }
        }
    }
}

fn lines(cell: &Cell, is_stacked: bool) -> Vec<String> {
    match &cell.detail {
        Some(detail) if is_stacked => vec![cell.text.clone(), format!("({detail})")],
        _ => vec![cell.in_full()],
    }
}

fn width(text: &str) -> f32 {
    let of_character = |c: char| match c {
        'i' | 'l' | '.' | ',' | ':' | ';' | '\'' => 0.28,
        ' ' | 'f' | 'j' | 'r' | 't' | 's' | '(' | ')' | 'I' => 0.39,
        'c' | 'e' | 'z' => 0.45,
        '0'..='9' | 'a' | 'g' | 'o' | '–' | '/' => 0.5,
        'm' | 'w' | '%' | '#' => 0.84,
        // A hyphen may be set as a minus.
        'a'..='z' | 'à'..='ÿ' | '_' | '-' => 0.56,
        'M' | 'W' => 1.03,
        _ if c.is_ascii() => 0.79,
        _ => 1.0,
    };
    text.chars().map(of_character).sum()
}

fn text(text: &str) -> String {
    let command = |c: char| match c {
        '\\' => Some("\\textbackslash{}"),
        '~' => Some("\\textasciitilde{}"),
        '^' => Some("\\textasciicircum{}"),
        '<' => Some("\\textless{}"),
        '>' => Some("\\textgreater{}"),
        '|' => Some("\\textbar{}"),
        _ => None,
    };
    let reserved = |c: char| "&%$#_{}".contains(c).then(|| format!("\\{c}"));
    let escape = |c| command(c).map(str::to_owned).or_else(|| reserved(c)).or_else(|| greek(c));
    escaped(text, escape).replace("--", "-{}-").replace("--", "-{}-").replace('–', "--")
}

/// Parameters are often named by Greek letters, which pdfLaTeX has only as mathematical symbols.
fn greek(letter: char) -> Option<String> {
    const LETTERS: &str = "αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΥΦΨΩ";
    const NAMES: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma sigma \
                         tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega";
    let (_, name) = LETTERS.chars().zip(NAMES.split(' ')).find(|&(known, _)| known == letter)?;
    Some(format!("\\ensuremath{{\\{name}}}"))
}

/// As [`text`], but a hyphen before a number is set as a minus sign.
fn with_minus(figures: &str) -> String {
    let is_figures = !figures.starts_with(char::is_alphabetic);
    let words = text(figures);
    let signed = |word: &str| match word.trim_start_matches('(').strip_prefix('-') {
        Some(rest) if is_figures && rest.starts_with(|c: char| c.is_ascii_digit()) => {
            word.replacen('-', "$-$", 1)
        }
        _ => word.to_owned(),
    };
    words.split(' ').map(signed).collect::<Vec<_>>().join(" ")
}

/// As [`text`], with a place to break in any word that is too long for a narrow column.
fn breakable(name: &str) -> String {
    let word = |word: &str| match width(word) > MAX_CELL_WIDTH {
        true => word.split_inclusive(|_| true).map(text).collect::<Vec<_>>().join("\\allowbreak{}"),
        false => text(word),
    };
    // The empty braces keep two hyphens from becoming a dash.
    name.split_inclusive([' ', '-']).map(word).collect::<Vec<_>>().join("{}").replace(" {}", " ")
}
