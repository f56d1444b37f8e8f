//! The parts of Markdown that only work together: a link or a footnote and its definition, and the two ends of an element
//! of HTML.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, RefDefs, Tag};
use regex::regex;
use rustc_hash::FxHashMap;

use crate::text::fold;

/// Offsets are in the whole text.
#[derive(Default)]
pub(super) struct References {
    /// Pairs of offsets. The piece at the first may be kept only with the piece at the second.
    needs: Vec<(usize, usize)>,
    footnote_marks: Vec<(String, usize)>,
    footnotes: FxHashMap<String, usize>,
    /// The name of each element of HTML that is open, and the start of its block.
    open_elements: Vec<(String, usize)>,
}

impl References {
    /// The offsets in `links` are counted from `body`, where the parser started.
    pub fn take(&mut self, event: &Event, span: &Range<usize>, links: &RefDefs, body: usize) {
        match event {
            Event::Start(Tag::Link { link_type, id, .. } | Tag::Image { link_type, id, .. })
                if matches!(link_type, LinkType::Reference | LinkType::Collapsed | LinkType::Shortcut) =>
            {
                self.needs.extend(links.get(id).map(|definition| (span.start, body + definition.span.start)));
            }
            Event::FootnoteReference(label) => self.footnote_marks.push((fold(label).into(), span.start)),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                _ = self.footnotes.entry(fold(label).into()).or_insert(span.start)
            }
            Event::Html(line) => self.take_html(line, span.start),
            _ => {}
        }
    }

    fn take_html(&mut self, line: &str, start: usize) {
        let container =
            regex!(r"(?i)<(/?)(details|div|section|article|aside|blockquote|figure|center|dl|ol|ul)[\s>]");
        for tag in container.captures_iter(line) {
            let (name, at) = (tag[2].to_lowercase(), start + tag.get_match().start());
            if tag[1].is_empty() {
                self.open_elements.push((name, at));
            } else if let Some((_, opening)) = self.open_elements.pop_if(|(open, _)| *open == name) {
                self.needs.extend([(opening, at), (at, opening)]);
            }
        }
    }

    /// A footnote that nothing refers to is not shown, so it needs its first mark in turn.
    pub fn into_needs(mut self) -> Vec<(usize, usize)> {
        let mut unreferred = self.footnotes.clone();
        for (label, mark) in self.footnote_marks {
            self.needs.extend(self.footnotes.get(&label).map(|&footnote| (mark, footnote)));
            self.needs.extend(unreferred.remove(&label).map(|footnote| (footnote, mark)));
        }
        self.needs
    }
}
