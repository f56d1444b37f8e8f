//! The style of each element: of the declarations that select it, those that win.

use dom_query::{Document as Page, Matcher, NodeId, NodeRef};
use rustc_hash::FxHashMap;

use super::css::{self, Declaration};
use crate::Result;
use crate::input::limits::Limits;

/// So many tests of a selector on an element take as long as reading one line.
const TESTS_A_LINE: usize = 10;

/// Of two declarations, the greater wins: by importance, by being the element's own, and by specificity.
type Rank = (bool, bool, [usize; 3]);

#[derive(Default)]
pub(super) struct Style(Vec<(&'static str, String, Rank)>);

impl Style {
    pub fn get(&self, property: &str) -> Option<&str> {
        self.0.iter().find(|(own, ..)| *own == property).map(|(_, value, _)| &**value)
    }

    /// Whether the value is from the element's `style` attribute.
    pub fn is_inline(&self, property: &str) -> bool {
        self.0.iter().any(|&(own, _, (_, is_inline, _))| own == property && is_inline)
    }

    /// The later wins a tie.
    fn declare(&mut self, declaration: &Declaration, is_inline: bool, specificity: [usize; 3]) {
        let Declaration { property, ref value, is_important } = *declaration;
        let new = (property, value.clone(), (is_important, is_inline, specificity));
        match self.0.iter_mut().find(|(own, ..)| *own == property) {
            Some(old) if old.2 <= new.2 => *old = new,
            Some(_) => {}
            None => self.0.push(new),
        }
    }
}

/// `linked` has the sheets that are in other files.
pub(super) fn styles(page: &Page, linked: &str, limits: Limits) -> Result<FxHashMap<NodeId, Style>> {
    let own = page.select("style:not(noscript style, template style)");
    let own = own.nodes().iter().filter(|sheet| css::suits_screen(&sheet.attr_or("media", "")));
    let sheets: Vec<_> =
        [linked.to_owned()].into_iter().chain(own.map(|sheet| sheet.text().into())).collect();
    let rules: Vec<_> = sheets.iter().flat_map(|sheet| css::rules(sheet)).collect();

    let mut styles = FxHashMap::<NodeId, Style>::default();
    for (attribute, property) in
        [("bgcolor", "background-color"), ("background", "background-image"), ("color", "color")]
    {
        for element in page.select(&format!("[{attribute}]")).nodes() {
            let value = element.attr_or(attribute, "").to_ascii_lowercase();
            styles.entry(element.id).or_default().declare(
                &Declaration { property, value, is_important: false },
                false,
                [0; 3],
            );
        }
    }
    let (by_key, mut tests) = (if rules.is_empty() { FxHashMap::default() } else { by_key(page) }, 0);
    for (rule, selector) in rules.iter().flat_map(|rule| rule.selectors.iter().map(move |own| (rule, own))) {
        let Some(elements) = by_key.get(&selector.key) else { continue };
        // One that selects no element, such as `p::before`, is not understood.
        let Ok(matcher) = Matcher::new(selector.text) else { continue };
        tests += elements.len();
        limits.check_pieces(tests / TESTS_A_LINE, "styles to work out")?;
        for element in elements.iter().filter(|element| element.is_match(&matcher)) {
            let style = styles.entry(element.id).or_default();
            rule.declarations.iter().for_each(|own| style.declare(own, false, selector.specificity));
        }
    }
    for element in page.select("[style]").nodes() {
        let style = styles.entry(element.id).or_default();
        css::declarations(&element.attr_or("style", ""))
            .iter()
            .for_each(|own| style.declare(own, true, [0; 3]));
    }
    Ok(styles)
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
