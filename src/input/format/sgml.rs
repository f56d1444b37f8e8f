//! Newswire as NIST ships it: `<DOC>`, some headers, then hard-wrapped text in `<TEXT>`.

use regex::regex;

use super::entity::character;
use crate::Result;
use crate::error::Unreadable;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::writer::Writer;
use crate::text::BlockKind;

/// The text alone, with a blank line between paragraphs. Its lines stay those of the file.
pub(super) fn extract(sgml: &str, limits: Limits) -> Result<Document> {
    let text_element = regex!(r"(?is)<TEXT\b[^<>]*>(.*?)(?:</TEXT\s*>|\z)");
    // The first group is a break between paragraphs, and the second the name of an entity.
    let any_markup = regex!(
        r"(?is)(</?P\b[^<>]*>|\n\s*\n|\n(?:\t| {3}))|&(#?\w+);|<ANNOTATION>.*?</ANNOTATION>|</?[a-z][^<>]*>|\n|\z"
    );
    if !text_element.is_match(sgml) {
        return Err(Unreadable::NotNewswire.into());
    }
    limits.check_text(sgml)?;
    let mut writer = Writer::default();
    let (mut line, mut counted) = (1, 0);
    for body in text_element.captures_iter(sgml).filter_map(|text| text.get(1)) {
        let mut from = body.start();
        for markup in any_markup.captures_iter(body.as_str()) {
            let found = markup.get_match();
            line += sgml[counted..from].matches('\n').count();
            writer.source_map.lines.set(writer.text.len(), line);
            writer.write(&sgml[from..body.start() + found.start()].replace(char::is_whitespace, " "));
            (counted, from) = (from, body.start() + found.end());
            match markup.get(2).and_then(|entity| character(entity.as_str())) {
                Some(c) if !c.is_whitespace() => writer.write(c.encode_utf8(&mut [0; 4])),
                _ if markup.get(1).is_some() => writer.close(BlockKind::Paragraph),
                _ => writer.write(" "),
            }
        }
        writer.close(BlockKind::Paragraph);
    }
    Ok(Document { blocks: Vec::new(), ..Document::written_by(writer) })
}
