//! Web pages, and the HTML inside books, mail and Markdown.

mod article;
mod blocks;
mod cascade;
mod charset;
mod css;
mod hidden;
mod mathml;
mod tidy;
mod tree;

use std::borrow::Cow;

use dom_query::Document as Page;
use regex::{Captures, regex};

use super::nesting::{VOID, check_nesting};
use super::options::ReadOptions;
use crate::Result;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::writer::Writer;

pub(super) fn extract(bytes: &[u8], options: ReadOptions) -> Result<Document> {
    let markup = decoded(bytes, options)?;
    options.limits.check_elements(&markup, true)?;
    let is_xml = markup.trim_start().starts_with("<?xml") || markup.contains("http://www.w3.org/1999/xhtml");
    let page = parse(&if is_xml { with_end_tags(&markup) } else { markup.as_str().into() }, options.limits)?;
    if options.whole_page { Ok(all_text(&page)) } else { article::extract(page) }
}

/// The whole of some HTML that has no menus or adverts around it.
pub(super) fn extract_all(markup: &str, limits: Limits) -> Result<Document> {
    Ok(all_text(&parse(markup, limits)?))
}

fn all_text(page: &Page) -> Document {
    let mut writer = Writer::default();
    blocks::write(page.root(), &mut writer);
    Document::written_by(writer)
}

/// One XHTML file of a book. `sheet_at` gives the style sheet that a link in it leads to.
pub(super) fn write_chapter(
    bytes: &[u8],
    mut sheet_at: impl FnMut(&str) -> Result<String>,
    limits: Limits,
    writer: &mut Writer,
) -> Result<()> {
    let markup = decoded(bytes, ReadOptions { encoding: None, limits, whole_page: true })?;
    limits.check_elements(&markup, true)?;
    let page = untidied(&with_end_tags(&markup), limits)?;
    let links = page.select("link[rel=stylesheet][href]");
    let linked: Result<String> =
        links.nodes().iter().map(|link| sheet_at(&link.attr_or("href", ""))).collect();
    tidy::tidy(&page, Some(&linked?), limits).map(|()| blocks::write(page.root(), writer))
}

/// The HTML of a message as its plain version would be: with its line breaks, and `>` for a quoted reply.
pub(super) fn mail_text(markup: &str, limits: Limits) -> Result<String> {
    const LINE_SEPARATOR: &str = "\u{2028}";
    let page = parse(markup, limits)?;
    page.select("blockquote[type=cite], blockquote.gmail_quote, .yahoo_quoted")
        .replace_with_html("<p>&gt;</p>");
    page.select(".gmail_signature, .moz-signature, #Signature").remove();
    page.select("br").replace_with_html(LINE_SEPARATOR);
    Ok(all_text(&page).text.replace(LINE_SEPARATOR, "\n"))
}

fn decoded(bytes: &[u8], options: ReadOptions) -> Result<String> {
    ReadOptions { encoding: options.encoding.or_else(|| charset::declared(bytes)), ..options }.text(bytes)
}

/// The page with only what a reader sees as its text.
fn parse(markup: &str, limits: Limits) -> Result<Page> {
    let page = untidied(markup, limits)?;
    tidy::tidy(&page, None, limits).map(|()| page)
}

fn untidied(markup: &str, limits: Limits) -> Result<Page> {
    check_nesting(markup, true, limits).map(|()| tree::parsed(markup))
}

/// To an HTML parser, XML's `<title/>` or `<script/>` opens an element that swallows the rest of the page.
fn with_end_tags(xhtml: &str) -> Cow<'_, str> {
    regex!(r"<([\w:-]+)((?:\s[^<>]*)?)/>").replace_all(xhtml, |tag: &Captures| {
        match VOID.contains(&&tag[1]) {
            true => tag[0].to_owned(),
            false => format!("<{0}{1}></{0}>", &tag[1], &tag[2]),
        }
    })
}
