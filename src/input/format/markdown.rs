//! Markdown, without its markup.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::input::Document;
use crate::input::writer::Writer;
use crate::text::BlockKind;

pub(super) fn extract(markdown: &str) -> Document {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut writer = Writer::default();
    let (mut items, mut hidden) = (0, 0);
    // For each open list, the number of its next item, if it has numbers.
    let mut lists: Vec<Option<u64>> = Vec::new();
    for event in Parser::new_ext(markdown, options) {
        let prose = if items > 0 { BlockKind::ListItem } else { BlockKind::Paragraph };
        match event {
            Event::Start(Tag::Image { .. } | Tag::MetadataBlock(_) | Tag::Strikethrough) => hidden += 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_) | TagEnd::Strikethrough) => hidden -= 1,
            Event::Text(text) | Event::Code(text) if hidden == 0 => writer.write(&text),
            Event::SoftBreak | Event::HardBreak => writer.write(" "),
            Event::InlineHtml(tag) if tag.starts_with("<br") => writer.write(" "),
            Event::Start(Tag::TableCell) => writer.next_cell(),
            Event::Start(Tag::List(first_number)) => lists.push(first_number),
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::Item) => {
                writer.close(prose);
                let next = lists.last_mut().and_then(Option::as_mut);
                writer.number = next.map(|next| std::mem::replace(next, *next + 1).to_string());
                items += 1;
            }
            Event::End(TagEnd::Item) => {
                writer.close(prose);
                writer.number = None;
                items -= 1;
            }
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::Table(_))
            | Event::End(TagEnd::Paragraph) => writer.close(prose),
            Event::End(TagEnd::Heading(level)) => {
                writer.level = Some(level as u8);
                writer.close(BlockKind::Heading);
            }
            Event::End(TagEnd::CodeBlock) => writer.close(BlockKind::Code),
            Event::End(TagEnd::TableRow | TagEnd::TableHead) => writer.close(BlockKind::TableRow),
            _ => {}
        }
    }
    Document::written_by(writer)
}
