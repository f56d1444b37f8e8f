//! The CSS cascade: for each element, the winning declaration of each property.

use std::rc::Rc;

use dom_query::{Document as Page, Matcher, NodeId, NodeRef};
use rustc_hash::FxHashMap;

use super::css::{self, Declaration};
use crate::Result;
use crate::error::Counted;
use crate::input::limits::Limits;

/// This many tests of a selector on an element count as one line against the limits, since they take as long.
const TESTS_PER_LINE: usize = 10;
/// A value is left unknown if it needs more variables than this, since a variable may name others and itself.
const MOST_VARIABLES: usize = 20;
/// A value is also left unknown if it grows to more bytes than this.
const LONGEST_VALUE: usize = 1000;

/// A declaration's importance, whether it is inline, and its specificity. The greater rank wins.
type Rank = (bool, bool, [usize; 3]);

#[derive(Default)]
pub(super) struct Style(FxHashMap<Rc<str>, (Rc<str>, Rank)>);

impl Style {
    pub fn get(&self, property: &str) -> Option<&str> {
        self.0.get(property).map(|(value, _)| &**value)
    }

    /// Whether the value is from the element's `style` attribute.
    pub fn is_inline(&self, property: &str) -> bool {
        self.0.get(property).is_some_and(|&(_, (_, is_inline, _))| is_inline)
    }

    /// Applies each declaration unless one of a higher rank is there. The later wins a tie.
    fn declare(&mut self, declarations: &[Declaration], is_inline: bool, specificity: [usize; 3]) {
        for Declaration { property, value, is_important } in declarations {
            let rank = (*is_important, is_inline, specificity);
            if self.0.get(property).is_none_or(|&(_, old)| old <= rank) {
                self.0.insert(property.clone(), (value.clone(), rank));
            }
        }
    }
}

/// The style of each element that has one. `linked` has the style sheets that are in other files.
pub(super) fn styles(page: &Page, linked: &str, limits: Limits) -> Result<FxHashMap<NodeId, Style>> {
    let embedded = page.select("style:not(noscript style, template style)");
    let embedded = embedded.nodes().iter().filter(|sheet| css::suits_screen(&sheet.attr_or("media", "")));
    let sheets: Vec<_> =
        [linked.to_owned()].into_iter().chain(embedded.map(|sheet| sheet.text().into())).collect();
    let rules: Vec<_> = sheets.iter().flat_map(|sheet| css::rules(sheet)).collect();

    let mut styles = FxHashMap::<NodeId, Style>::default();
    for (attribute, property) in
        [("bgcolor", "background-color"), ("background", "background-image"), ("color", "color")]
    {
        for element in page.select(&format!("[{attribute}]")).nodes() {
            let value = element.attr_or(attribute, "").to_ascii_lowercase().into();
            let declaration = Declaration { property: property.into(), value, is_important: false };
            styles.entry(element.id).or_default().declare(&[declaration], false, [0; 3]);
        }
    }
    let mut tests = 0;
    let mut spend = |more: usize| {
        tests += more;
        limits.check_items(tests / TESTS_PER_LINE, Counted::Styles)
    };
    let by_key = if rules.is_empty() { FxHashMap::default() } else { by_key(page) };
    for (rule, selector) in
        rules.iter().flat_map(|rule| rule.selectors.iter().map(move |selector| (rule, selector)))
    {
        let Some(elements) = by_key.get(&selector.key) else { continue };
        // The library takes `:root` for the document, so it is replaced. A selector that the library rejects, such as
        // `p::before`, selects no element.
        let Ok(matcher) = Matcher::new(&selector.text.replace(":root", ":is(html)")) else { continue };
        spend(elements.len())?;
        for element in elements.iter().filter(|element| element.is_match(&matcher)) {
            spend(rule.declarations.len() / TESTS_PER_LINE)?;
            styles.entry(element.id).or_default().declare(&rule.declarations, false, selector.specificity);
        }
    }
    for element in page.select("[style]").nodes() {
        let declarations = css::declarations(&element.attr_or("style", ""));
        styles.entry(element.id).or_default().declare(&declarations, true, [0; 3]);
    }
    fill_in_variables(page, &mut styles, spend)?;
    Ok(styles)
}

/// Gives each variable the value that the nearest element sets. `spend` is told how much work that took.
fn fill_in_variables(
    page: &Page,
    styles: &mut FxHashMap<NodeId, Style>,
    mut spend: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let mut filled = Vec::new();
    for (&id, style) in &*styles {
        let open =
            style.0.iter().filter(|(name, (value, _))| !name.starts_with("--") && value.contains("var("));
        for (property, (value, rank)) in open {
            let mut asked = 0;
            let value = with_variables(value, |name| {
                let mut outwards =
                    std::iter::successors(page.tree.get(&id), NodeRef::parent).inspect(|_| asked += 1);
                outwards.find_map(|element| styles.get(&element.id)?.get(name))
            });
            spend(asked / TESTS_PER_LINE)?;
            filled.extend(value.map(|value| (id, property.clone(), (value.into(), *rank))));
        }
    }
    for (id, property, value) in filled {
        styles.entry(id).or_default().0.insert(property, value);
    }
    Ok(())
}

/// Replaces each `var(--name)` and `var(--name, fallback)`.
fn with_variables<'s>(value: &str, mut look_up: impl FnMut(&str) -> Option<&'s str>) -> Option<String> {
    let mut value = value.to_owned();
    for _ in 0..MOST_VARIABLES {
        let Some((before, rest)) = value.split_once("var(") else { return Some(value) };
        let mut depth = 1;
        let (arguments, after) = rest.split_once(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        let (name, fallback) =
            arguments.split_once(',').map_or((arguments, None), |(name, rest)| (name, Some(rest.trim())));
        let found =
            look_up(name.trim()).or(fallback).filter(|found| found.len() + value.len() <= LONGEST_VALUE)?;
        value = [before, found, after].concat();
    }
    None
}

/// The elements that each [key](css::Selector::key) stands for.
fn by_key(page: &Page) -> FxHashMap<String, Vec<NodeRef<'_>>> {
    let mut by_key = FxHashMap::<_, Vec<_>>::default();
    for element in page.root().descendants_it().filter(NodeRef::is_element) {
        let classes = element.attr_or("class", "");
        let classes = classes.split_whitespace().map(|class| format!(".{class}"));
        let keys = classes
            .chain(element.id_attr().map(|id| format!("#{id}")))
            .chain(element.node_name().map(String::from));
        keys.chain([String::new()]).for_each(|key| by_key.entry(key).or_default().push(element));
    }
    by_key
}
