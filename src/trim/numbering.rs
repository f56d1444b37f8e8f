//! The numbers of Markdown's lists. Items may all be written `1.`, and are counted when they are shown. A gap starts the
//! count again, so after one each item must say its own number.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

/// A change that is made to an item if its list is cut before it.
pub(super) struct Edit {
    pub span: Range<usize>,
    pub text: String,
    /// The offset of the list's first item.
    pub list: usize,
}

#[derive(Default)]
pub(super) struct Numbering {
    edits: Vec<Edit>,
    /// The start of each open list, and the number of its next item unless it has bullets.
    lists: Vec<(usize, Option<u64>)>,
}

impl Numbering {
    pub fn take(&mut self, event: &Event, span: &Range<usize>, text: &str) {
        match event {
            Event::Start(Tag::List(first)) => self.lists.push((span.start, *first)),
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::Start(Tag::Item) => {
                if let Some((list, Some(next))) = self.lists.last_mut() {
                    self.edits.extend(renumbered(text, span, *list, *next));
                    *next += 1;
                }
            }
            _ => {}
        }
    }

    /// In order.
    pub fn into_edits(mut self) -> Vec<Edit> {
        self.edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        self.edits
    }
}

/// A number that is written higher than the count is the writer's own, as where clauses were left out, and stays.
fn renumbered(text: &str, item: &Range<usize>, list: usize, shown: u64) -> Vec<Edit> {
    let start = item.end - text[item.clone()].trim_start_matches([' ', '\t', '>']).len();
    let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
    if !text[start..start + digits].parse().is_ok_and(|written: u64| written < shown) {
        return Vec::new();
    }
    let number = format!("{shown:0digits$}");
    // What is nested in the item must still be indented as far as its text.
    let wider_by = number.len() - digits;
    let column = text[..start].bytes().rev().take_while(|byte| !b"\r\n".contains(byte)).count();
    let later_lines = text[start..item.end].match_indices('\n').map(|(at, _)| start + at + 1 + column);
    let indented = later_lines.filter(|&at| wider_by > 0 && at < item.end && text.as_bytes()[at] == b' ');
    let indents = indented
        .filter(|&at| text.as_bytes()[at - column..at].iter().all(|byte| b" \t>".contains(byte)))
        .map(|at| Edit { span: at..at, text: " ".repeat(wider_by), list });
    [Edit { span: start..start + digits, text: number, list }].into_iter().chain(indents).collect()
}
