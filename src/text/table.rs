//! Which lines of plain text are rows of a table. Prose has bars too: `P(a | b)`, `|x|`, `ls | wc`.

use super::mark::TERMINALS;
use super::word::printed_words;

/// A line with no similar line beside it is a row only if none of its cells has more words than this.
const MOST_WORDS_IN_CELL: usize = 6;

/// For each line of a paragraph, whether it is a row: it has a bar at both ends, as many cells as the line
/// above or below, or only short cells.
pub(super) fn rows(lines: &[&str]) -> Vec<bool> {
    let cells: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    let is_row = |(index, line): (usize, &&str)| {
        let line_cells = &cells[index];
        let is_framed = line.starts_with('|') && line.ends_with('|') && line.len() > 1;
        let matches_neighbour = [index.wrapping_sub(1), index + 1]
            .into_iter()
            .any(|other| cells.get(other).is_some_and(|other| other.len() == line_cells.len()));
        let is_terse = || {
            !line.ends_with(TERMINALS)
                && line_cells.iter().all(|cell| printed_words(cell).nth(MOST_WORDS_IN_CELL).is_none())
        };
        is_framed || line_cells.len() > 2 && (matches_neighbour || is_terse())
    };
    lines.iter().enumerate().map(is_row).collect()
}

/// A line cut at each bar that is outside brackets, and has a space on both sides or on neither.
fn cells(line: &str) -> Vec<&str> {
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, mark) in line.match_indices(['|', '(', ')', '[', ']', '{', '}']) {
        match mark {
            "(" | "[" | "{" => depth += 1,
            "|" if depth == 0
                && line[..at].ends_with(char::is_whitespace)
                    == line[at + 1..].starts_with(char::is_whitespace) =>
            {
                cells.push(&line[start..at]);
                start = at + 1;
            }
            "|" => {}
            _ => depth = depth.saturating_sub(1),
        }
    }
    cells.push(&line[start..]);
    cells
}

#[cfg(test)]
mod tests {
    use super::rows;

    #[test]
    fn tables_have_rows() {
        assert_eq!(rows(&["Fares:", "| Dogs | They travel free. |"]), [false, true]);
        assert_eq!(rows(&["Home | News | Contact us"]), [true]);
        assert_eq!(rows(&["Ann|Chair|She opened the meeting.", "Bob|Clerk|He took the minutes."]), [true; 2]);
    }

    #[test]
    fn prose_has_none() {
        for lines in [
            &["We model P(a | b) and P(b | c) in", "each year, and P(c | d) and P(d | e) too."][..],
            &["The size |x| is less than |y| when", "the size |z| is more than |w| today"],
            &["Run cat log | sort | uniq to see which lines come twice."],
        ] {
            assert!(!rows(lines).contains(&true), "{lines:?}");
        }
    }
}
