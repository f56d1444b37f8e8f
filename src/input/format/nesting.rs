//! A quick look at how deep markup nests and how many elements it has, before a parser builds its tree.

use regex::regex;

use crate::Result;
use crate::error::{Counted, Unreadable};
use crate::input::limits::Limits;

pub(super) const VOID: [&str; 14] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track",
    "wbr",
];
/// HTML elements that need no end tag, since the next of the same name closes them.
const SELF_ENDING: [&str; 9] = ["p", "li", "dd", "dt", "td", "th", "tr", "option", "a"];

/// An element may have this many attributes free. Only the rest count against the limit.
const ATTRIBUTES_IN_ELEMENT: usize = 4;

pub(crate) fn check_nesting(markup: &str, is_html: bool, limits: Limits) -> Result<()> {
    let tags = regex!(r"(?is)<!--.*?(?:-->|\z)|<script\b.*?(?:</script|\z)|</?[\w:.-]+[^<>]*>");
    limits.check_elements(markup, is_html)?;
    let mut attributes = 0;
    let mut open: Vec<&str> = Vec::new();
    for tag in tags.find_iter(markup).map(|tag| tag.as_str()).filter(|tag| !tag.starts_with("<!")) {
        let name = tag
            .trim_start_matches(['<', '/'])
            .split([' ', '\t', '\n', '\r', '/', '>'])
            .next()
            .unwrap_or_default();
        let is_one_of =
            |names: &[&str]| is_html && names.iter().any(|other| name.eq_ignore_ascii_case(other));
        let last_same = |within: usize| {
            let found = open.iter().rev().take(within).position(|other| name.eq_ignore_ascii_case(other));
            found.map_or(open.len(), |above| open.len() - 1 - above)
        };
        if tag.starts_with("</") {
            open.truncate(last_same(usize::MAX));
        } else if tag.ends_with('>') && !tag.ends_with("/>") && !is_one_of(&VOID) {
            if is_one_of(&SELF_ENDING) {
                open.truncate(last_same(2));
            }
            open.push(name);
        }
        if !name.eq_ignore_ascii_case("script") {
            let names = tag.split('"').step_by(2).flat_map(str::split_ascii_whitespace);
            attributes += names.count().saturating_sub(ATTRIBUTES_IN_ELEMENT + 2);
        }
        if open.len() > limits.nesting {
            return Err(Unreadable::TooDeep { limit: limits.nesting }.into());
        }
    }
    limits.check_items(attributes, Counted::Attributes)
}
