//! Paragraphs, tables and text boxes into blocks.

use roxmltree::Node;

use super::numbering::{Item, Numbering};
use super::runs::{self, ParagraphText, is_unread};
use super::styles::{Styles, is_on};
use crate::input::Document;
use crate::input::format::package::{attribute, child, name};
use crate::input::format::table;
use crate::input::warning::Warning;
use crate::input::writer::Writer;
use crate::text::{BlockKind, printed_words};

/// The most words in a heading. Courts set whole numbered paragraphs in a heading's style, to have them numbered.
const LONGEST_HEADING: usize = 30;
/// The most words in a heading that ends as a sentence does, or that only its bold type marks as one.
const LONGEST_DOUBTFUL_HEADING: usize = 14;
/// The outline level of ordinary text. Headings have those below it.
const BODY_LEVEL: u8 = 9;

pub(super) fn read<'a>(root: Node<'a, 'a>, styles: &'a Styles<'a>, mut numbering: Numbering<'a>) -> Document {
    let (mut writer, mut warning) = (Writer::default(), None);
    let mut nodes = vec![root];
    while let Some(node) = nodes.pop() {
        match name(node) {
            _ if is_unread(node) => {}
            "p" => {
                let shown = runs::shown(node, styles);
                writer.write(&shown.text);
                if !joins_next(node) {
                    let item = numbering.count(node);
                    close_paragraph(node, &shown, item, styles, &mut writer);
                }
                nodes.extend(shown.boxes.iter().rev());
            }
            "tr" => {
                writer.close(BlockKind::Paragraph);
                if !write_data_row(node, styles, &mut numbering, &mut writer) {
                    nodes.extend(node.children().rev());
                }
            }
            "altChunk" => warning = Some(Warning::UnreadDocxPart),
            _ => nodes.extend(node.children().rev()),
        }
    }
    Document::written_by(writer).with_warnings(warning)
}

/// Whether the mark that ends a paragraph is deleted or hidden.
fn joins_next(paragraph: Node) -> bool {
    let mark = child(paragraph, "pPr").and_then(|properties| child(properties, "rPr"));
    let has_next = paragraph.next_sibling_element().is_some_and(|next| name(next) != "tbl");
    let has = |switch| is_on(mark.and_then(|mark| child(mark, switch)));
    has_next && ["del", "moveFrom", "vanish"].into_iter().any(has)
}

fn close_paragraph<'a>(
    paragraph: Node<'a, 'a>,
    shown: &ParagraphText,
    item: Option<Item>,
    styles: &Styles<'a>,
    writer: &mut Writer,
) {
    let style = styles.name_of(paragraph);
    let outline_level = styles
        .of_paragraph(paragraph, "outlineLvl")
        .find_map(|level| attribute(level, "val")?.parse::<u8>().ok());
    let named_level = style.strip_prefix("heading").and_then(|level| level.trim().parse().ok());
    let level = named_level.or(outline_level.filter(|&level| level < BODY_LEVEL).map(|level| level + 1));

    let text = writer.open_text();
    let (words, ends_as_sentence) =
        (printed_words(text).count(), text.trim_end().ends_with(['.', ':', ';', ',']));
    let longest = if ends_as_sentence { LONGEST_DOUBTFUL_HEADING } else { LONGEST_HEADING };
    let is_styled_as_heading =
        (level.is_some() || style.contains("heading") || style.ends_with("title")) && words <= longest;
    let looks_like_heading = !shown.has_plain_type
        && shown.text.contains(char::is_alphabetic)
        && !ends_as_sentence
        && words <= LONGEST_DOUBTFUL_HEADING;
    let kind = match () {
        _ if style.starts_with("toc") => BlockKind::TableRow,
        _ if style == "caption" => BlockKind::Caption,
        _ if is_styled_as_heading || looks_like_heading => BlockKind::Heading,
        _ if item.is_some() || style.starts_with("list") => BlockKind::ListItem,
        _ => BlockKind::Paragraph,
    };
    writer.level = if kind == BlockKind::Heading { level } else { item.as_ref().map(|item| item.depth) };
    // A numbered paragraph that is alone in its cell gives its number to the text in the next cell.
    let is_alone_in_cell = paragraph.parent().is_some_and(|cell| name(cell) == "tc");
    let number = item.and_then(|item| item.number);
    if number.is_some() && (words > 0 || is_alone_in_cell) {
        writer.number = number;
    }
    let is_numbered_by_cell = kind == BlockKind::Paragraph && writer.number.is_some();
    writer.close(if is_numbered_by_cell { BlockKind::ListItem } else { kind });
}

/// Writes a row as one block if it holds data, and says whether it did.
fn write_data_row<'a>(
    row: Node<'a, 'a>,
    styles: &Styles<'a>,
    numbering: &mut Numbering<'a>,
    writer: &mut Writer,
) -> bool {
    let cells: Vec<_> = outermost(row, "tc").into_iter().map(|cell| outermost(cell, "p")).collect();
    let text_of = |cell: &Vec<Node<'a, 'a>>| {
        cell.iter().map(|&paragraph| runs::shown(paragraph, styles).text).collect::<Vec<_>>().join(" ")
    };
    let texts: Vec<_> = cells.iter().map(text_of).collect();
    let opens_with_number_alone = matches!(&*texts, [first, _] if first.trim().is_empty())
        && cells[0].iter().any(|&paragraph| styles.of_paragraph(paragraph, "numPr").next().is_some());
    if opens_with_number_alone || !table::is_data_row(&texts) {
        return false;
    }
    cells.iter().flatten().for_each(|&paragraph| drop(numbering.count(paragraph)));
    for text in texts {
        writer.next_cell();
        writer.write(&text);
    }
    writer.close(BlockKind::TableRow);
    true
}

/// The outermost elements of one name under `parent`, however deep in content controls they are.
fn outermost<'a>(parent: Node<'a, 'a>, wanted: &str) -> Vec<Node<'a, 'a>> {
    let (mut found, mut nodes) = (Vec::new(), vec![parent]);
    while let Some(node) = nodes.pop() {
        if name(node) == wanted {
            found.push(node);
        } else if !is_unread(node) {
            nodes.extend(node.children().rev());
        }
    }
    found
}
