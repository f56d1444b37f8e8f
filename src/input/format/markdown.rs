//! Markdown, without its markup.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::blocks::Blocks;
use crate::input::Document;
use crate::text::BlockKind;

pub(super) fn extract(markdown: &str) -> Document {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut blocks = Blocks::new();
    let (mut items, mut hidden) = (0, 0);
    for event in Parser::new_ext(markdown, options) {
        let prose = if items > 0 { BlockKind::ListItem } else { BlockKind::Paragraph };
        match event {
            Event::Start(Tag::Image { .. } | Tag::MetadataBlock(_) | Tag::Strikethrough) => hidden += 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_) | TagEnd::Strikethrough) => hidden -= 1,
            Event::Text(text) | Event::Code(text) if hidden == 0 => blocks.write(&text),
            Event::SoftBreak | Event::HardBreak => blocks.write(" "),
            Event::InlineHtml(tag) if tag.starts_with("<br") => blocks.write(" "),
            Event::Start(Tag::TableCell) => blocks.next_cell(),
            Event::Start(Tag::Item) => {
                blocks.close(prose);
                items += 1;
            }
            Event::End(TagEnd::Item) => {
                blocks.close(prose);
                items -= 1;
            }
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::Table(_))
            | Event::End(TagEnd::Paragraph) => blocks.close(prose),
            Event::End(TagEnd::Heading(_)) => blocks.close(BlockKind::Heading),
            Event::End(TagEnd::CodeBlock) => blocks.close(BlockKind::Code),
            Event::End(TagEnd::TableRow | TagEnd::TableHead) => blocks.close(BlockKind::TableRow),
            _ => {}
        }
    }
    blocks.finish()
}
