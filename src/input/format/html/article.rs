//! The article in a web page, without its menus, adverts and comments.

use dom_query::{Document as Page, NodeRef};
use dom_smoothie::Readability;

use super::{blocks, tree};
use crate::Result;
use crate::error::Damage;
use crate::input::Document;
use crate::input::warning::Warning;
use crate::input::writer::Writer;
use crate::text::{BlockKind, printed};

/// Elements that are never part of an article. Readability lets some of them through on short pages.
const FURNITURE: &str = "nav, aside, footer, button:not(p button, li button, td button), dialog, [role=navigation], [role=banner], [role=contentinfo], [role=dialog]";
const HEADINGS: &str = "h1, h2, h3, h4, h5, h6";
/// The class names that publishers give to the standfirst, which is the paragraph under a headline.
const STANDFIRST_NAMES: [&str; 15] = [
    "standfirst",
    "chapo",
    "chapeau",
    "lede",
    "lead",
    "dek",
    "deck",
    "desc",
    "description",
    "intro",
    "summary",
    "subtitle",
    "subheadline",
    "bajada",
    "abstract",
];
/// The lengths in bytes that a standfirst may have.
const STANDFIRST_BYTES: std::ops::Range<usize> = 40..2500;
/// The standfirst is among this many elements after the headline.
const STANDFIRST_REACH: usize = 60;
/// A paragraph of fewer bytes may be a label or a teaser, and does not count as prose.
const SHORTEST_PROSE: usize = 80;

pub(super) fn extract(page: Page) -> Result<Document> {
    let headline = page.try_select("article h1, main h1").unwrap_or_else(|| page.select("h1"));
    let title = printed(&headline.first().text());
    page.select(FURNITURE).remove();
    let standfirst = headline.nodes().first().and_then(|headline| standfirst(&page, headline));
    let page_prose_bytes = prose_bytes(&page);
    protect_sections(&page);
    // Readability makes every h1 an h2.
    page.select("h1").set_attr("aria-level", "1");
    let mut readability =
        Readability::with_document(page, None, None).map_err(|_| Damage::ParserFailed { format: "HTML" })?;
    // Readability fails when it finds no text, and that is reported as for any empty file.
    let Ok(article) = readability.parse() else { return Ok(Document::new("")) };
    let lost_standfirst =
        standfirst.filter(|standfirst| !printed(&article.text_content).contains(standfirst));
    let article = tree::parsed(&article.content);

    let mut writer = Writer::default();
    let title_in_article = article.select("h1, h2").iter().find(|heading| printed(&heading.text()) == title);
    if title_in_article.is_none() || lost_standfirst.is_some() {
        title_in_article.inspect(|heading| heading.remove());
        writer.level = Some(1);
        writer.write(&title);
        writer.close(BlockKind::Heading);
    }
    writer.write(&lost_standfirst.unwrap_or_default());
    writer.close(BlockKind::Paragraph);
    blocks::write(article.root(), &mut writer);
    let warning = (2 * writer.text.len() < page_prose_bytes).then_some(Warning::ShortArticle);
    Ok(Document::written_by(writer).with_warnings(warning))
}

fn prose_bytes(page: &Page) -> usize {
    let paragraphs = page.select("p");
    let prose = paragraphs.nodes().iter().filter(|paragraph| !is_mostly_links(paragraph));
    prose.map(|paragraph| printed(&paragraph.text()).len()).filter(|&bytes| bytes >= SHORTEST_PROSE).sum()
}

fn is_mostly_links(node: &NodeRef) -> bool {
    let linked: usize =
        node.descendants_it().filter(|inner| inner.has_name("a")).map(|link| link.text().trim().len()).sum();
    2 * linked > printed(&node.text()).len()
}

/// Finds the standfirst, which often stands in the page's header, apart from the article's body. It is recognised by
/// its class, or because the page's description repeats it.
fn standfirst(page: &Page, headline: &NodeRef) -> Option<String> {
    let description = page.select("meta[name=description], meta[property='og:description']").attr("content");
    let description = printed(&description.unwrap_or_default());
    let description =
        Some(description.trim_end_matches(['.', '…'])).filter(|text| text.len() >= STANDFIRST_BYTES.start);
    let root = page.root();
    let elements = root.descendants_it().filter(NodeRef::is_element);
    let following = elements.skip_while(|element| element.id != headline.id).skip(1).take(STANDFIRST_REACH);
    following.filter(|element| element.is("p, h2, div, section") && !is_mostly_links(element)).find_map(
        |element| {
            let text = printed(&element.text());
            let names = format!("{} {}", element.attr_or("class", ""), element.attr_or("itemprop", ""))
                .to_lowercase();
            let is_named =
                names.split(|c: char| !c.is_alphabetic()).any(|name| STANDFIRST_NAMES.contains(&name));
            let is_described =
                element.is("p, h2") && description.is_some_and(|description| text.starts_with(description));
            let is_plain = !element.descendants_it().any(|inner| inner.is("figure, figcaption, img, time"));
            ((is_named || is_described) && is_plain && STANDFIRST_BYTES.contains(&text.len())).then_some(text)
        },
    )
}

/// Readability drops whatever has `related`, `social` or `extra` in its id, but generators make ids from headings.
/// It may also take one long section for the whole article. So sections of prose lose their ids, and those that
/// stand in a row lose their wrappers too.
fn protect_sections(page: &Page) {
    let headings = page.select(HEADINGS);
    headings.remove_attr("id");
    headings.select("[id]").remove_attr("id");
    page.select("p[id], li[id], dt[id], dd[id], table[id]").remove_attr("id");

    let opens_with_heading = |node: &NodeRef| {
        let firsts = std::iter::successors(node.first_element_child(), NodeRef::first_element_child);
        firsts.take(2).any(|first| first.is(HEADINGS))
    };
    let has_twin = |section: &NodeRef| {
        let mut neighbours =
            [section.prev_element_sibling(), section.next_element_sibling()].into_iter().flatten();
        neighbours.any(|other| {
            other.node_name() == section.node_name()
                && other.class() == section.class()
                && opens_with_heading(&other)
        })
    };
    let candidates = page.select("section, div");
    let sections =
        candidates.nodes().iter().filter(|node| opens_with_heading(node) && !is_mostly_links(node));
    let sections: Vec<_> = sections.map(|section| (section, has_twin(section))).collect();
    for (section, is_in_row) in sections {
        let id = section.id_attr().unwrap_or_default().to_lowercase();
        let is_marked_as_section =
            section.has_name("section") || section.attr_or("class", "").contains("sect");
        if is_in_row && is_marked_as_section && !section.has_attr(super::tidy::NOTE) {
            section.first_child().inspect(NodeRef::unwrap_node);
        } else if is_in_row && section.class().is_some()
            || !["comment", "footer", "sidebar"].iter().any(|name| id.contains(name))
        {
            section.remove_attr("id");
        }
    }
}
