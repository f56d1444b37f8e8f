//! The properties of paragraphs and runs, whether set on them or inherited from a style.

use roxmltree::Node;
use rustc_hash::FxHashMap;

use crate::input::format::package::{attribute, child, children};

/// A chain of styles is followed this far, since they may be based on each other in a circle.
const LONGEST_LINEAGE: usize = 20;

pub(super) struct Styles<'a> {
    by_id: FxHashMap<&'a str, Node<'a, 'a>>,
}

/// The `val` of a child element, which is how Word gives nearly every value.
pub(super) fn value<'a>(node: Node<'a, 'a>, name: &'static str) -> Option<&'a str> {
    attribute(child(node, name)?, "val")
}

/// Whether a switch is on. It is on if it is there, unless its value says otherwise.
pub(super) fn is_on(switch: Option<Node>) -> bool {
    switch.is_some_and(|switch| !matches!(attribute(switch, "val"), Some("0" | "false" | "off" | "none")))
}

pub(super) fn style_id<'a>(paragraph: Node<'a, 'a>) -> Option<&'a str> {
    value(child(paragraph, "pPr")?, "pStyle")
}

impl<'a> Styles<'a> {
    pub fn new(root: Node<'a, 'a>) -> Self {
        let with_id = |style| Some((attribute(style, "styleId")?, style));
        Self { by_id: children(root, "style").filter_map(with_id).collect() }
    }

    /// The name of a paragraph's style, in lower case. Word translates a style's id (`Titre1`), but not its name
    /// (`heading 1`).
    pub fn name_of(&self, paragraph: Node<'a, 'a>) -> String {
        let id = style_id(paragraph).unwrap_or_default();
        self.by_id.get(id).and_then(|&style| value(style, "name")).unwrap_or(id).to_lowercase()
    }

    /// A style and those that it is based on.
    pub fn lineage(&self, id: Option<&'a str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let named = |id: Option<&str>| self.by_id.get(id?).copied();
        std::iter::successors(named(id), move |&style| named(value(style, "basedOn"))).take(LONGEST_LINEAGE)
    }

    /// Each setting of a property, from the paragraph's own to its most distant style's.
    pub fn of_paragraph(
        &self,
        paragraph: Node<'a, 'a>,
        name: &'static str,
    ) -> impl Iterator<Item = Node<'a, 'a>> {
        let owners = [paragraph].into_iter().chain(self.lineage(style_id(paragraph)));
        owners.filter_map(move |owner| child(child(owner, "pPr")?, name))
    }

    /// The setting that holds for a run.
    pub fn of_run(
        &self,
        run: Node<'a, 'a>,
        paragraph: Node<'a, 'a>,
        name: &'static str,
    ) -> Option<Node<'a, 'a>> {
        let run_style = child(run, "rPr").and_then(|properties| value(properties, "rStyle"));
        let mut owners =
            [run].into_iter().chain(self.lineage(run_style)).chain(self.lineage(style_id(paragraph)));
        owners.find_map(|owner| child(child(owner, "rPr")?, name))
    }
}
