//! The outline of one document.

use super::Section;
use crate::Kind;
use crate::ids::SentenceId;

/// The sentences that could make one point, the best first. A summary needs one of them.
pub(crate) type Point = Vec<SentenceId>;

/// The same, each with what it is worth to make the point with it.
pub(crate) type ValuedPoint = Vec<(SentenceId, f32)>;

/// What is known of one document as a whole.
#[derive(Default)]
pub(crate) struct DocumentOutline {
    pub kind: Kind,
    pub title: Option<String>,
    pub heading: Heading,
    /// In order.
    pub sections: Vec<Section>,
    /// What it decides or finds.
    pub main_point: Option<Point>,
    /// A few points that share the room after that, so that a long wording of one does not crowd out another.
    pub joint_points: Vec<ValuedPoint>,
    /// What a summary should say next, the most wanted first.
    pub next_points: Vec<Point>,
    /// Where a message or a transcript comes in time among the topic's others, from 0.
    pub place_in_thread: Option<usize>,
}

/// What a judgment says of itself. Each is `None` unless it is sure.
#[derive(Default, Clone)]
pub(crate) struct Heading {
    pub court: Option<String>,
    /// As `YYYY-MM-DD`.
    pub date: Option<String>,
    pub reference: Option<String>,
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
