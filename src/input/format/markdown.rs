//! Markdown, read as the page that it makes, so that HTML inside it counts too.

use pulldown_cmark::{Event, Options, Parser};

use super::html;
use crate::Result;
use crate::error::Counted;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::text::front_matter_length;

/// The tags that writers put inside a sentence. Any other, such as `<name>` or the `<String>` of a type, is text.
const INLINE_TAGS: &str = "a abbr b big br center cite code dd del details dfn div dl dt em font h1 h2 h3 h4 h5 h6 hr i img ins kbd li \
    mark math mfrac mi mn mo mrow msqrt msub msup ol p picture pre q rp rt ruby s samp small source span strike strong sub summary sup \
    table tbody td th thead time tr tt u ul var wbr";

pub(super) fn extract(markdown: &str, limits: Limits) -> Result<Document> {
    // The parser keeps a node for each of these characters, so they count against the limit.
    let marks = markdown.bytes().filter(|byte| b"\n\r*_~`[]<>|&\\!".contains(byte)).count();
    limits.check_items(marks, Counted::LinesAndMarks)?;
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    let events =
        Parser::new_ext(&markdown[front_matter_length(markdown)..], options).map(|event| match event {
            Event::InlineHtml(tag) if !is_markup(&tag) => Event::Text(tag),
            event => event,
        });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events);
    Ok(Document { markdown: Some(markdown.to_owned()), ..html::extract_all(&page, limits)? })
}

fn is_markup(tag: &str) -> bool {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '\n', '/', '>']).next().unwrap_or_default();
    // One capital, as in `Result<S>`, is a type.
    let is_type = name.len() == 1 && name != name.to_lowercase() && !tag.contains('=');
    name.starts_with('!') || !is_type && INLINE_TAGS.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}
