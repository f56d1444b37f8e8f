//! The codes that colour a terminal's text, which logs and pasted sessions carry.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

const ESCAPE: u8 = 0x1b;

/// Matches only whole codes, none of which holds a line break, so that a stray escape takes no text with it.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        // Colours and cursor movements.
        r"\[[0-?]*[@-~]",
        // Links and window titles.
        r"\][0-9]+;[^\x07\x1b\r\n]*(?:\x07|\x1b\\)",
        // The choice of character set, with which `tput` ends a colour.
        r"[()][0AB]",
    ];
    Regex::new(&format!(r"\x1b(?:{})", kinds.join("|"))).expect("the pattern is valid")
});

/// The spans of the codes, in order.
pub(crate) fn colour_codes(text: &str) -> Vec<Range<usize>> {
    if has_escape(text) { CODE.find_iter(text).map(|code| code.range()).collect() } else { Vec::new() }
}

pub(crate) fn without_colour(text: &str) -> Cow<'_, str> {
    if has_escape(text) { CODE.replace_all(text, "") } else { text.into() }
}

/// Takes the codes out, and copies nothing if there are none.
pub(crate) fn remove_colour(text: &mut String) {
    if let Cow::Owned(plain) = without_colour(text) {
        *text = plain;
    }
}

/// Whether the text has an escape character. Most have none, and then the pattern is never compiled.
pub(crate) fn has_escape(text: &str) -> bool {
    memchr::memchr(ESCAPE, text.as_bytes()).is_some()
}
