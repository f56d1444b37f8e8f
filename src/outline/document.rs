//! The outline of one document.

use super::{Point, Section};
use crate::Kind;

/// What is known of one document as a whole.
#[derive(Default)]
pub(crate) struct DocumentOutline {
    pub kind: Kind,
    pub title: Option<String>,
    /// In order.
    pub sections: Vec<Section>,
    /// What it decides or finds.
    pub main_point: Option<Point>,
    /// What a summary should say next, the most wanted first.
    pub next_points: Vec<Point>,
    /// Where a message or a transcript comes in time among the topic's others, from 0.
    pub place_in_thread: Option<usize>,
}

impl DocumentOutline {
    /// The headings over this byte of the document, outermost first.
    pub fn path_to(&self, offset: usize) -> Vec<String> {
        let innermost = self.sections.partition_point(|section| section.start <= offset).checked_sub(1);
        let enclosing = std::iter::successors(innermost, |&section| self.sections[section].parent);
        let mut path: Vec<_> = enclosing.map(|section| self.sections[section].heading.clone()).collect();
        path.reverse();
        path
    }
}
