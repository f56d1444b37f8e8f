//! Markup into a tree of elements.

use dom_query::Document as Page;
use html5ever::ParseOpts;
use html5ever::tendril::TendrilSink;
use html5ever::tree_builder::TreeBuilderOpts;

pub(super) fn parsed(markup: &str) -> Page {
    let tree_builder = TreeBuilderOpts { scripting_enabled: false, ..TreeBuilderOpts::default() };
    let mut parser =
        html5ever::parse_document(Page::default(), ParseOpts { tree_builder, ..ParseOpts::default() });
    // The parser is fed this many bytes at a time, since at each `&` it scans all that it has been given.
    const PART_BYTES: usize = 4096;
    let mut rest = markup;
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(rest.ceil_char_boundary(PART_BYTES));
        parser.process(part.into());
    }
    parser.finish()
}
