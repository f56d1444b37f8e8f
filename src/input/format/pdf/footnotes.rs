//! Where a column's footnotes begin. They end the column, in type no larger than the text's. Small type alone proves
//! nothing, since a syllabus or a quotation may end a page too.

use super::blocks::{BodyStyle, SMALLER, TextBlock, is_row};
use super::line::Line;
use super::page::Page;

/// Only this many blocks at the end of a column are considered.
const MOST_NOTES: usize = 60;
/// Footnotes start below this share of the page's height.
const HIGHEST_START: f32 = 0.2;
/// Footnotes without a raised mark end below this share of the page's height.
const HIGHEST_END: f32 = 0.6;
/// Footnotes with neither a mark nor a rule above them start below this share of the page's height.
const HIGHEST_UNMARKED: f32 = 0.72;

/// The index of the first block of a column that is a footnote.
pub(super) fn first(column: &[TextBlock], page: &Page, body: BodyStyle) -> Option<usize> {
    (column.len().saturating_sub(MOST_NOTES)..column.len()).find(|&index| {
        let (first, above) = (column[index].first(), column[..index].last());
        let is_last_type = column[index..]
            .iter()
            .all(|below| below.first().size <= first.size / SMALLER || below.words() <= 2);
        let could_be_note = is_last_type
            && first.size <= 1.03 * body.size
            && first.y > HIGHEST_START * page.height
            && !is_row(first);
        let is_small_at_foot = first.size <= SMALLER * body.size
            && column[column.len() - 1].last().y > HIGHEST_END * page.height;
        let has_raised_mark = opens_with_raised_mark(first) && first.words() >= 2;
        let has_lesser_sign = || {
            is_under_rule(&column[index], above, page)
                || above.is_some_and(|above| is_set_off(&column[index], above, page))
        };
        could_be_note && (has_raised_mark || is_small_at_foot && has_lesser_sign())
    })
}

/// Whether a block is under a short rule at the left, drawn or typed. A rule across the column more often belongs to a
/// table.
fn is_under_rule(block: &TextBlock, above: Option<&TextBlock>, page: &Page) -> bool {
    let (first, column) = (block.first(), block.column);

    let below_text = above.map_or(0.0, |above| above.last().y + 0.35 * above.last().size);
    let heights = (first.y - 3.0 * first.size).max(below_text)..first.y - 0.5 * first.size;
    let is_at_left = |left: f32| (left - column.left).abs() < 2.0 * first.size;
    let mut rules = page.rules.iter().filter(|rule| {
        heights.contains(&rule.y) && rule.right - rule.left > 2.0 * first.size && is_at_left(rule.left)
    });
    first.is_rule() && is_at_left(first.left)
        || rules.any(|rule| {
            rule.right - rule.left < 0.6 * (column.right - column.left)
                || opens_with_mark(first)
                || first.opens_in_lower_case()
        })
}

/// Whether a block is smaller than the text above, and is not indented or introduced as a quotation is.
fn is_set_off(block: &TextBlock, above: &TextBlock, page: &Page) -> bool {
    let (first, last_above) = (block.first(), above.last());
    let is_flush = block.lines.iter().any(|line| line.left - block.column.left < 2.0 * line.size);
    let is_far_smaller =
        first.size <= 0.86 * last_above.size && first.y - last_above.y > 1.6 * last_above.size;
    let follows_text =
        above.lines.len() > 1 && !last_above.text.ends_with(':') && first.y > HIGHEST_UNMARKED * page.height;
    first.size <= SMALLER * last_above.size
        && is_flush
        && (opens_with_mark(first) || is_far_smaller && follows_text)
}

/// Whether a line opens like `12 See`, `3. Voir` or `* Corresponding`. The `(a)` of a quoted statute is no such mark.
fn opens_with_mark(line: &Line) -> bool {
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    opens_with_raised_mark(line) || (1..=3).contains(&digits) || line.text.starts_with(['*', '∗', '†', '‡'])
}

/// Whether a line opens with raised type other than a bullet, which may be drawn as a small raised dot.
fn opens_with_raised_mark(line: &Line) -> bool {
    line.opens_raised && !line.text.starts_with(['.', '·', '•', '▪', '■', '●', '◦'])
}
