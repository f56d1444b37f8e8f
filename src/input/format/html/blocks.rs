//! Elements into blocks of text.

use dom_query::NodeRef;

use super::tidy::NOTE;
use crate::input::format::counter::Style;
use crate::input::format::{script, table};
use crate::input::writer::Writer;
use crate::text::BlockKind;

/// Each of these elements ends the block before it, and opens one of the same kind as the block around it.
const CONTAINERS: [&str; 24] = [
    "p",
    "div",
    "section",
    "article",
    "blockquote",
    "dd",
    "td",
    "th",
    "pre",
    "hr",
    "header",
    "footer",
    "figure",
    "address",
    "main",
    "nav",
    "aside",
    "details",
    "summary",
    "center",
    "form",
    "ul",
    "ol",
    "button",
];

/// What the elements around a node make of its text.
#[derive(Clone, Copy)]
struct Context {
    kind: BlockKind,
    lists: u8,
    keeps_blank_lines: bool,
}

enum Step<'a> {
    Enter(NodeRef<'a>, Context),
    Close(BlockKind),
    /// Closes a list item and clears its number, so that an item without text does not hand it on.
    EndItem(BlockKind),
}

/// Writes the text under `root`. The walk keeps its own stack, so that no depth can overflow the thread's.
pub(super) fn write(root: NodeRef, writer: &mut Writer) {
    let outermost = Context { kind: BlockKind::Paragraph, lists: 0, keeps_blank_lines: false };
    let mut steps = vec![Step::Close(outermost.kind), Step::Enter(root, outermost)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Enter(node, around) if node.is_text() => write_text(&node.text(), around, writer),
            Step::Enter(node, around) => enter(node, around, writer, &mut steps),
            Step::Close(kind) => writer.close(kind),
            Step::EndItem(kind) => {
                writer.close(kind);
                writer.number = None;
            }
        }
    }
}

fn write_text(text: &str, around: Context, writer: &mut Writer) {
    if !around.keeps_blank_lines {
        return writer.write(text);
    }
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if index > 0 && line.ends_with('\n') && line.trim().is_empty() {
            writer.close(around.kind);
        }
        writer.write(line);
    }
}

fn enter<'a>(node: NodeRef<'a>, around: Context, writer: &mut Writer, steps: &mut Vec<Step<'a>>) {
    let name = node.node_name().unwrap_or_default();
    if let Some(page) = page_break(&node) {
        let page = Some(page).filter(|page| !page.is_empty());
        return writer.source_map.printed_pages.set(writer.text.len(), page);
    }
    let kind = kind_of(&node, &name, around.kind);
    if let Some(kind) = kind {
        writer.close(around.kind);
        steps.push(Step::Close(kind));
    }
    let mut inside = Context { kind: kind.unwrap_or(around.kind), ..around };
    match &*name {
        "head" | "title" => return,
        "sup" => return writer.write(&script::raised(writer.touching_text(), &node.text())),
        "sub" => return writer.write(&script::lowered(writer.touching_text(), &node.text())),
        "td" | "th" if kind.is_none() => writer.next_cell(),
        "br" | "p" | "div" if kind.is_none() => writer.write(" "),
        "pre" => inside.keeps_blank_lines = inside.kind != BlockKind::Code,
        "ol" | "ul" => {
            inside.lists = around.lists.saturating_add(1);
            number_items(&node, &name);
        }
        "li" => {
            (writer.number, writer.level) =
                (node.attr("value").map(|number| format!("{number}.")), Some(around.lists));
            steps.push(Step::EndItem(inside.kind));
        }
        _ if kind == Some(BlockKind::Heading) && around.kind != BlockKind::Heading => {
            writer.level = level_of(&node, &name)
        }
        _ => {}
    }
    steps.extend(node.children_it(true).map(|child| Step::Enter(child, inside)));
}

/// The kind of block that an element opens, if it opens one.
fn kind_of(node: &NodeRef, name: &str, around: BlockKind) -> Option<BlockKind> {
    let is_second_break = || {
        node.prev_element_sibling().is_some_and(|before| before.has_name("br"))
            && node.prev_sibling().is_some_and(|gap| gap.text().trim().is_empty())
    };
    let cells =
        || node.element_children().iter().map(|cell| crate::text::printed(&cell.text())).collect::<Vec<_>>();
    match name {
        _ if node.has_attr(NOTE) => Some(BlockKind::Caption),
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "dt" => Some(BlockKind::Heading),
        "li" if around == BlockKind::Caption => Some(around),
        "li" => Some(BlockKind::ListItem),
        "figcaption" | "caption" => Some(BlockKind::Caption),
        "pre" if node.children_it(false).any(|child| child.has_name("code")) => Some(BlockKind::Code),
        "tr" if table::is_data_row(&cells()) => Some(BlockKind::TableRow),
        _ if around == BlockKind::TableRow => None,
        _ if CONTAINERS.contains(&name) || name == "br" && is_second_break() => Some(around),
        _ => None,
    }
}

/// The number of the printed page that starts here, in a book or a law report.
fn page_break(node: &NodeRef) -> Option<String> {
    let is_marked = node.attr("role").is_some_and(|role| &*role == "doc-pagebreak")
        || node.attr("epub:type").is_some_and(|kind| kind.contains("pagebreak"))
        || ["pagenum", "pageno", "x-ebookmaker-pageno", "star-pagination"]
            .iter()
            .any(|class| node.has_class(class));
    /// An element with more bytes of text than this holds more than a page's number.
    const LONGEST_LABEL: usize = 24;
    let text = is_marked.then(|| node.text()).filter(|text| text.trim().len() <= LONGEST_LABEL)?;
    let label = node.attr("title").or_else(|| node.attr("aria-label")).unwrap_or(text);
    let last_word = label.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    Some(last_word.unwrap_or_default().to_owned())
}

fn level_of(heading: &NodeRef, name: &str) -> Option<u8> {
    let stated = heading.attr("aria-level").and_then(|level| level.parse().ok());
    stated.or_else(|| name.strip_prefix('h')?.parse().ok())
}

/// Writes into each item of a list the number that a browser shows.
fn number_items(list: &NodeRef, name: &str) {
    let number = |node: &NodeRef, attribute| node.attr(attribute)?.trim().parse::<i64>().ok();
    let items: Vec<_> = list.element_children().into_iter().filter(|item| item.has_name("li")).collect();
    let style = match &*list.attr_or("type", "1") {
        _ if name == "ul" => return items.iter().for_each(|item| item.remove_attr("value")),
        "a" => Style::LowerLetter,
        "A" => Style::UpperLetter,
        "i" => Style::LowerRoman,
        "I" => Style::UpperRoman,
        _ => Style::Decimal,
    };
    let (first, step) = if list.has_attr("reversed") { (items.len() as i64, -1) } else { (1, 1) };
    let mut next = number(list, "start").unwrap_or(first);
    for item in items {
        let count = number(&item, "value").unwrap_or(next);
        item.set_attr("value", &style.written(count));
        next = count.saturating_add(step);
    }
}
