//! The article in a web page, without menus or scripts.

use dom_query::NodeRef;
use dom_smoothie::Readability;

use super::nesting::check_nesting;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::writer::Writer;
use crate::text::{BlockKind, printed};
use crate::{Error, Result};

/// Never part of an article. Readability lets some of these through on short pages.
const FURNITURE: &str = "script, style, noscript, template, svg, nav, aside, footer, button, select, dialog, iframe, \
    [hidden], [role=navigation], [role=banner], [role=contentinfo], [role=dialog], sup.reference";

pub(super) fn extract(html: &str, limits: Limits) -> Result<Document> {
    check_nesting(html, true, limits)?;
    let page = dom_query::Document::from(html);
    page.select(FURNITURE).remove();
    let own_title = page.try_select("article h1, main h1").unwrap_or_else(|| page.select("h1"));
    let title = printed(&own_title.first().text());
    // Readability makes every h1 an h2.
    page.select("h1").set_attr("aria-level", "1");
    let mut readability =
        Readability::with_document(page, None, None).map_err(|error| Error::input(error.to_string()))?;
    // It fails when it finds no text, and that is reported as for any empty file.
    let Ok(article) = readability.parse() else { return Ok(Document::new("")) };
    let article = dom_query::Document::from(article.content);

    let mut writer = Writer::default();
    if !article.select("h1, h2").iter().any(|heading| printed(&heading.text()) == title) {
        writer.level = Some(1);
        writer.write(&title);
        writer.close(BlockKind::Heading);
    }
    write(article.root(), &mut writer);
    Ok(Document::written_by(writer))
}

enum Step<'a> {
    Enter(NodeRef<'a>, BlockKind),
    Close(BlockKind),
    /// An item without text must not hand its number on.
    EndItem,
}

/// Walks with a stack of its own, so that no depth can overflow the thread's.
fn write(root: NodeRef, writer: &mut Writer) {
    let mut steps = vec![Step::Enter(root, BlockKind::Paragraph)];
    while let Some(step) = steps.pop() {
        let (node, around) = match step {
            Step::Enter(node, around) => (node, around),
            Step::Close(kind) => {
                writer.close(kind);
                continue;
            }
            Step::EndItem => {
                writer.close(BlockKind::ListItem);
                writer.number = None;
                continue;
            }
        };
        if node.is_text() {
            writer.write(&node.text());
        }
        let name = node.node_name().unwrap_or_default();
        let kind = match &*name {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "dt" => Some(BlockKind::Heading),
            "li" => Some(BlockKind::ListItem),
            "figcaption" | "caption" => Some(BlockKind::Caption),
            "pre" if node.children_it(false).any(|child| child.has_name("code")) => Some(BlockKind::Code),
            "tr" if is_data_row(&node) => Some(BlockKind::TableRow),
            _ if around == BlockKind::TableRow => None,
            "p" | "div" | "section" | "article" | "blockquote" | "dd" | "td" | "pre" | "hr" | "header"
            | "figure" | "address" => Some(around),
            "br" if node.prev_element_sibling().is_some_and(|br| br.has_name("br"))
                && node.prev_sibling().is_some_and(|gap| gap.text().trim().is_empty()) =>
            {
                Some(around)
            }
            _ => None,
        };
        match (kind, &*name) {
            (Some(kind), _) => {
                writer.close(around);
                steps.push(Step::Close(kind));
            }
            (None, "td" | "th") => writer.next_cell(),
            (None, "br" | "p") => writer.write(" "),
            _ => {}
        }
        match &*name {
            "ol" => number_items(&node),
            "li" => {
                writer.number = node.attr("value").map(|number| number.to_string());
                steps.push(Step::EndItem);
            }
            _ if kind == Some(BlockKind::Heading) && around != BlockKind::Heading => {
                writer.level = level_of(&node, &name)
            }
            _ => {}
        }
        steps.extend(node.children_it(true).map(|child| Step::Enter(child, kind.unwrap_or(around))));
    }
}

fn level_of(heading: &NodeRef, name: &str) -> Option<u8> {
    let stated = heading.attr("aria-level").and_then(|level| level.parse().ok());
    stated.or_else(|| name.strip_prefix('h')?.parse().ok())
}

/// Writes into each item of a list the number that a browser shows. A list of letters or numerals gets none.
fn number_items(list: &NodeRef) {
    let number = |node: &NodeRef, attribute| node.attr(attribute)?.trim().parse::<i64>().ok();
    let items: Vec<_> = list.element_children().into_iter().filter(|item| item.has_name("li")).collect();
    if list.attr("type").is_some_and(|kind| &*kind != "1") {
        return items.iter().for_each(|item| item.remove_attr("value"));
    }
    let (first, step) = if list.has_attr("reversed") { (items.len() as i64, -1) } else { (1, 1) };
    let mut next = number(list, "start").unwrap_or(first);
    for item in items {
        let own = number(&item, "value").unwrap_or(next);
        item.set_attr("value", &own.to_string());
        next = own.saturating_add(step);
    }
}

fn is_data_row(row: &NodeRef) -> bool {
    Writer::is_data_row(row.element_children().iter().map(|cell| cell.text().len()))
}
