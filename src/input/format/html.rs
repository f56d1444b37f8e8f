//! The article in a web page, without menus or scripts.

use dom_query::NodeRef;
use dom_smoothie::Readability;

use super::blocks::Blocks;
use super::nesting::check_nesting;
use crate::input::{Document, Reader};
use crate::text::{BlockKind, printed};
use crate::{Error, Result};

/// Never part of an article. Readability lets some of these through on short pages.
const FURNITURE: &str = "script, style, noscript, template, svg, nav, aside, footer, button, select, dialog, iframe, \
    [hidden], [role=navigation], [role=banner], [role=contentinfo], [role=dialog], sup.reference";

pub(super) fn extract(html: &str, reader: &Reader) -> Result<Document> {
    check_nesting(html, true, reader)?;
    let page = dom_query::Document::from(html);
    page.select(FURNITURE).remove();
    let own_title = page.try_select("article h1, main h1").unwrap_or_else(|| page.select("h1"));
    let title = printed(&own_title.first().text());
    let mut readability =
        Readability::with_document(page, None, None).map_err(|error| Error::input(error.to_string()))?;
    // It fails when it finds no text, and that is reported as for any empty file.
    let Ok(article) = readability.parse() else { return Ok(Document::new("")) };
    let article = dom_query::Document::from(article.content);

    let mut blocks = Blocks::new();
    if !article.select("h1, h2").iter().any(|heading| printed(&heading.text()) == title) {
        blocks.write(&title);
        blocks.close(BlockKind::Heading);
    }
    write(article.root(), &mut blocks);
    Ok(blocks.finish())
}

enum Step<'a> {
    Enter(NodeRef<'a>, BlockKind),
    Close(BlockKind),
}

/// Walks with a stack of its own, so that no depth can overflow the thread's.
fn write(root: NodeRef, blocks: &mut Blocks) {
    let mut steps = vec![Step::Enter(root, BlockKind::Paragraph)];
    while let Some(step) = steps.pop() {
        let (node, around) = match step {
            Step::Enter(node, around) => (node, around),
            Step::Close(kind) => {
                blocks.close(kind);
                continue;
            }
        };
        if node.is_text() {
            blocks.write(&node.text());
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
                blocks.close(around);
                steps.push(Step::Close(kind));
            }
            (None, "td" | "th") => blocks.next_cell(),
            (None, "br" | "p") => blocks.write(" "),
            _ => {}
        }
        steps.extend(node.children_it(true).map(|child| Step::Enter(child, kind.unwrap_or(around))));
    }
}

fn is_data_row(row: &NodeRef) -> bool {
    Blocks::is_data_row(row.element_children().iter().map(|cell| cell.text().len()))
}
