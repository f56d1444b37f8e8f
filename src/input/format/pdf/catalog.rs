//! What a PDF says about itself: its bookmarks, the labels of its pages, and how many it has.

use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{self, Array, Dict, Name};
use rustc_hash::FxHashMap;

use super::glyph::text_string;
use super::page::Page;
use crate::input::format::counter::Style;
use crate::text::{fold, printed};

/// The walk of a tree stops after this many nodes, since a damaged one may run in a circle.
const MOST_NODES: usize = 20_000;
/// A page label of more bytes than this is ignored.
const LONGEST_LABEL: usize = 20;

fn root(pdf: &Pdf) -> Option<Dict<'_>> {
    pdf.xref().get(pdf.xref().root_id())
}

pub(super) fn stated_pages(pdf: &Pdf) -> Option<usize> {
    root(pdf)?.get::<Dict>("Pages")?.get("Count")
}

/// A title's letters alone, since a bookmark often lacks the number that the page shows.
pub(super) fn title_key(title: &str) -> String {
    fold(title).chars().filter(|c| c.is_alphabetic()).collect()
}

/// The depth of each bookmark, by the key of its title.
pub(super) fn outline(pdf: &Pdf) -> FxHashMap<String, u8> {
    let first = || root(pdf)?.get::<Dict>("Outlines")?.get::<Dict>("First");
    let (mut depths, mut open) = (FxHashMap::default(), Vec::from_iter(first().map(|first| (first, 1_u8))));
    for _ in 0..MOST_NODES {
        let Some((bookmark, depth)) = open.pop() else { break };
        let key =
            bookmark.get::<object::String>("Title").map(|title| title_key(&text_string(title.as_bytes())));
        if let Some(key) = key.filter(|key| key.len() > 2) {
            depths.entry(key).or_insert(depth);
        }
        open.extend(bookmark.get::<Dict>("Next").map(|next| (next, depth)));
        open.extend(bookmark.get::<Dict>("First").map(|child| (child, depth.saturating_add(1))));
    }
    depths
}

/// Gives the file's own labels to the pages, unless they show their numbers.
pub(super) fn label_pages(pdf: &Pdf, pages: &mut [Page]) {
    if 2 * pages.iter().filter(|page| page.printed_number.is_some()).count() > pages.len() {
        return;
    }
    let mut ranges = label_ranges(pdf);
    ranges.sort_by_key(|&(first, _)| first);
    for (index, page) in pages.iter_mut().enumerate().filter(|(_, page)| page.printed_number.is_none()) {
        let Some((first, range)) = ranges[..ranges.partition_point(|&(first, _)| first <= index)].last()
        else {
            continue;
        };
        let style = match range.get::<Name>("S").as_deref() {
            Some(b"D") => Style::Decimal,
            Some(b"r") => Style::LowerRoman,
            Some(b"R") => Style::UpperRoman,
            Some(b"a") => Style::LowerLetter,
            Some(b"A") => Style::UpperLetter,
            _ => continue,
        };
        let prefix = range.get::<object::String>("P").map(|prefix| printed(&text_string(prefix.as_bytes())));
        let count = i64::from(range.get::<i32>("St").unwrap_or(1)) + (index - first) as i64;
        page.printed_number = Some(prefix.unwrap_or_default() + &style.written(count))
            .filter(|label| label.len() <= LONGEST_LABEL);
    }
}

/// Each way of labelling pages, with the index of the first page that it applies to.
fn label_ranges(pdf: &Pdf) -> Vec<(usize, Dict<'_>)> {
    let (mut ranges, mut open) =
        (Vec::new(), Vec::from_iter(root(pdf).and_then(|root| root.get::<Dict>("PageLabels"))));
    for _ in 0..MOST_NODES {
        let Some(node) = open.pop().filter(|_| open.len() + ranges.len() < MOST_NODES) else { break };
        open.extend(node.get::<Array>("Kids").into_iter().flat_map(|kids| kids.iter::<Dict>()));
        if let Some(mut entries) = node.get::<Array>("Nums").map(|entries| entries.flex_iter()) {
            ranges.extend(std::iter::from_fn(|| entries.next::<usize>().zip(entries.next::<Dict>())));
        }
    }
    ranges
}
