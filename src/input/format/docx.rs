//! The body of a Word document, with tracked changes accepted.

use std::io::Cursor;

use roxmltree::Node;
use rustc_hash::FxHashMap;
use zip::ZipArchive;
use zip::result::ZipError;

use super::nesting::check_nesting;
use crate::decode::decode;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::writer::Writer;
use crate::text::BlockKind;
use crate::{Error, Result};

/// Text inside these is deleted, a second copy, or a box that floats outside its paragraph.
const UNREAD: [&str; 5] = ["del", "moveFrom", "Fallback", "txbxContent", "pPr"];

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("the file is damaged or is not a DOCX document ({cause})"))
}

pub(super) fn extract(bytes: &[u8], limits: Limits) -> Result<Document> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Error::input(
            "the document is encrypted or in the old .doc format; save it as DOCX without a password",
        ));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut part = |name: &str| match archive.by_name(name) {
        Ok(part) if part.size() > limits.bytes => Err(limits.too_large("the unpacked content")),
        Ok(part) => {
            let xml =
                decode(&limits.unpack(part)?, encoding_rs::UTF_8).map_err(|_| damaged("it is not XML"))?;
            check_nesting(&xml, false, limits).map(|()| Some(xml))
        }
        Err(ZipError::FileNotFound) => Ok(None),
        Err(error) => Err(damaged(error)),
    };
    let body = part("word/document.xml")?.ok_or_else(|| damaged("it has no word/document.xml"))?;
    let styles = part("word/styles.xml")?.unwrap_or_else(|| "<styles/>".to_owned());
    let (body, styles) = (
        roxmltree::Document::parse(&body).map_err(damaged)?,
        roxmltree::Document::parse(&styles).map_err(damaged)?,
    );

    // A style's id is translated (`Titre1`), but its name is not (`heading 1`).
    let named =
        |style: Node<'_, '_>| Some((attribute(style, "styleId")?, attribute(child(style, "name")?, "val")?));
    let style_names: FxHashMap<_, _> = styles.root_element().children().filter_map(named).collect();
    let mut writer = Writer::default();
    let mut nodes = vec![body.root_element()];
    while let Some(node) = nodes.pop() {
        match node.tag_name().name() {
            "p" => {
                writer.write(&text_of(node));
                let style = style_of(node, &style_names);
                writer.level = style.strip_prefix("heading").and_then(|level| level.trim().parse().ok());
                writer.close(kind_of(node, &style));
            }
            "tr" if is_data_row(node) => {
                for cell in node.children().filter(|cell| is(cell, "tc")) {
                    writer.next_cell();
                    writer.write(&text_of(cell));
                }
                writer.close(BlockKind::TableRow);
            }
            name if UNREAD.contains(&name) => {}
            _ => nodes.extend(node.children().rev()),
        }
    }
    Ok(Document::written_by(writer))
}

fn is(node: &Node, name: &str) -> bool {
    node.tag_name().name() == name
}

fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| is(child, name))
}

fn attribute(node: Node, name: &str) -> Option<String> {
    node.attributes()
        .find(|attribute| attribute.name() == name)
        .map(|attribute| attribute.value().to_ascii_lowercase())
}

fn text_of(node: Node) -> String {
    let (mut text, mut nodes) = (String::new(), vec![node]);
    while let Some(node) = nodes.pop() {
        match node.tag_name().name() {
            "t" => text += node.text().unwrap_or_default(),
            "tab" | "br" | "cr" | "p" => text.push(' '),
            "noBreakHyphen" => text.push('-'),
            name if UNREAD.contains(&name) => continue,
            _ => {}
        }
        nodes.extend(node.children().rev());
    }
    text
}

fn property<'a, 'x>(paragraph: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    child(child(paragraph, "pPr")?, name)
}

fn style_of(paragraph: Node, style_names: &FxHashMap<String, String>) -> String {
    let id = property(paragraph, "pStyle").and_then(|style| attribute(style, "val")).unwrap_or_default();
    style_names.get(&id).cloned().unwrap_or(id)
}

fn kind_of(paragraph: Node, style: &str) -> BlockKind {
    match style {
        style if style.starts_with("heading") || style.ends_with("title") => BlockKind::Heading,
        style if style.starts_with("toc") => BlockKind::TableRow,
        "caption" => BlockKind::Caption,
        style if style.starts_with("list") || property(paragraph, "numPr").is_some() => BlockKind::ListItem,
        _ => BlockKind::Paragraph,
    }
}

fn is_data_row(row: Node) -> bool {
    Writer::is_data_row(row.children().filter(|cell| is(cell, "tc")).map(|cell| text_of(cell).len()))
}
