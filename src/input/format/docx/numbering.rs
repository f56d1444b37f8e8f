//! Automatic numbers. They are not in the text: Word counts them as it shows the paragraphs, and so do we.

use roxmltree::Node;
use rustc_hash::{FxHashMap, FxHashSet};

use super::styles::{Styles, is_on, style_id, value};
use crate::input::format::counter::Style;
use crate::input::format::package::{attribute, child, children};

const LEVELS: usize = 9;
/// A pattern of more bytes than this is ignored. A real one, such as `Article %1.`, is far shorter.
const LONGEST_PATTERN: usize = 100;

/// What a paragraph of a list shows before its text.
pub(super) struct Item {
    /// Its depth in the list, from 1.
    pub depth: u8,
    /// Its number, or `None` for a bullet.
    pub number: Option<String>,
}

pub(super) struct Numbering<'a> {
    styles: &'a Styles<'a>,
    /// The lists by their ids, which paragraphs refer to. Lists with the same definition share its counts.
    lists: FxHashMap<&'a str, Node<'a, 'a>>,
    definitions: FxHashMap<&'a str, Node<'a, 'a>>,
    counts: FxHashMap<&'a str, [Option<i64>; LEVELS]>,
    /// The levels of each list that have had a paragraph. Only the first paragraph restarts the count.
    begun: FxHashSet<(&'a str, usize)>,
}

/// One list with its definition.
#[derive(Clone, Copy)]
struct List<'a> {
    instance: Node<'a, 'a>,
    definition: Node<'a, 'a>,
}

impl<'a> Numbering<'a> {
    pub fn new(root: Node<'a, 'a>, styles: &'a Styles<'a>) -> Self {
        let by = |element, id| {
            children(root, element).filter_map(|node| Some((attribute(node, id)?, node))).collect()
        };
        let (lists, definitions) = (by("num", "numId"), by("abstractNum", "abstractNumId"));
        Self { styles, lists, definitions, counts: FxHashMap::default(), begun: FxHashSet::default() }
    }

    /// Counts a paragraph, if it is in a list.
    pub fn count(&mut self, paragraph: Node<'a, 'a>) -> Option<Item> {
        let setting =
            |name| self.styles.of_paragraph(paragraph, "numPr").find_map(|settings| value(settings, name));
        let id = setting("numId").filter(|&id| id != "0")?;
        let Some(list) = self.list(id) else { return Some(Item { depth: 1, number: None }) };
        let by_style = || {
            (0..LEVELS).find(|&level| {
                list.setting(level, "pStyle").is_some_and(|style| Some(style) == style_id(paragraph))
            })
        };
        let level = setting("ilvl")
            .and_then(|level| level.parse().ok())
            .or_else(by_style)
            .unwrap_or(0)
            .min(LEVELS - 1);

        let counts = self.counts.entry(attribute(list.definition, "abstractNumId")?).or_default();
        let restart = list.restart(level).filter(|_| self.begun.insert((id, level)));
        counts[level] =
            restart.or(counts[level].map(|count| count.saturating_add(1))).or(Some(list.start(level)));
        for (other, count) in counts.iter_mut().enumerate() {
            let restarts_after =
                list.setting(other, "lvlRestart").and_then(|after| after.parse().ok()).unwrap_or(other);
            if other < level {
                count.get_or_insert(list.start(other));
            } else if other > level && level < restarts_after {
                *count = None;
            }
        }
        Some(Item { depth: level as u8 + 1, number: list.number(level, counts) })
    }

    fn list(&self, id: &str) -> Option<List<'a>> {
        let definition_of = |list: Node<'a, 'a>| self.definitions.get(value(list, "abstractNumId")?).copied();
        let instance = *self.lists.get(id)?;
        let definition = definition_of(instance)?;
        // A definition may only point to a list style, whose own list has the levels.
        let linked = || {
            let style = self.styles.lineage(value(definition, "numStyleLink")).next()?;
            definition_of(*self.lists.get(value(child(child(style, "pPr")?, "numPr")?, "numId")?)?)
        };
        Some(List { instance, definition: linked().unwrap_or(definition) })
    }
}

fn at_level<'a>(parent: Node<'a, 'a>, element: &'static str, level: usize) -> Option<Node<'a, 'a>> {
    children(parent, element)
        .find(|&node| attribute(node, "ilvl").and_then(|value| value.parse().ok()) == Some(level))
}

impl<'a> List<'a> {
    fn level(self, level: usize) -> Option<Node<'a, 'a>> {
        let changed = at_level(self.instance, "lvlOverride", level).and_then(|changes| child(changes, "lvl"));
        changed.or_else(|| at_level(self.definition, "lvl", level))
    }

    fn setting(self, level: usize, name: &'static str) -> Option<&'a str> {
        value(self.level(level)?, name)
    }

    fn restart(self, level: usize) -> Option<i64> {
        value(at_level(self.instance, "lvlOverride", level)?, "startOverride")?.parse().ok()
    }

    /// The first number of a level. The default is 0, as ECMA-376 has it.
    fn start(self, level: usize) -> i64 {
        self.setting(level, "start").and_then(|start| start.parse().ok()).unwrap_or(0)
    }

    /// Fills in a pattern such as `%1.%2`.
    fn number(self, level: usize, counts: &[Option<i64>]) -> Option<String> {
        let is_counted = !matches!(self.setting(level, "numFmt"), Some("bullet" | "none"));
        let mut number = self
            .setting(level, "lvlText")
            .filter(|pattern| is_counted && pattern.len() <= LONGEST_PATTERN)?
            .to_owned();
        let is_all_decimal = is_on(child(self.level(level)?, "isLgl"));
        for (shown, count) in counts.iter().enumerate().filter_map(|(shown, count)| Some((shown, (*count)?)))
        {
            let written = match self.setting(shown, "numFmt").filter(|_| !is_all_decimal) {
                Some("lowerLetter") => Style::LowerLetter.written(count),
                Some("upperLetter") => Style::UpperLetter.written(count),
                Some("lowerRoman") => Style::LowerRoman.written(count),
                Some("upperRoman") => Style::UpperRoman.written(count),
                Some("decimalZero") => format!("{count:02}"),
                Some("none") => String::new(),
                _ => Style::Decimal.written(count),
            };
            number = number.replace(&format!("%{}", shown + 1), &written);
        }
        Some(crate::text::printed(&number)).filter(|number| number.contains(char::is_alphanumeric))
    }
}
