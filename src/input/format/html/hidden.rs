//! Takes out the text that a page's styles hide.

use dom_query::{Document as Page, NodeRef};
use rustc_hash::FxHashSet;

use super::cascade::{self, Style};
use crate::Result;
use crate::input::format::colour::{self, BLACK, Rgb, WHITE};
use crate::input::limits::Limits;

/// An element that is moved this many pixels to the left or up is off the screen.
const OFF_SCREEN: f32 = -999.0;

/// What an element's text takes from the elements around it. A colour is `None` where it is not known.
#[derive(Clone, Copy, Default)]
struct Inherited {
    is_invisible: bool,
    is_too_small: bool,
    is_transparent: bool,
    text_colour: Option<Rgb>,
    background: Option<Rgb>,
}

/// Removes hidden text. `linked` has the page's style sheets that are in other files, or is `None` if they are not at
/// hand.
pub(super) fn remove(page: &Page, linked: Option<&str>, limits: Limits) -> Result<()> {
    let styles = cascade::styles(page, linked.unwrap_or_default(), limits)?;
    if styles.is_empty() {
        return Ok(());
    }
    let has_all_styles = linked.is_some() || !page.select("link[rel~=stylesheet]").exists();
    let controls = page.select("[aria-controls]");
    let panels: FxHashSet<_> = controls
        .nodes()
        .iter()
        .filter_map(|control| control.attr("aria-controls"))
        .map(String::from)
        .collect();
    let has_script = page.select("script").exists();
    let prose_bytes = page.select("body p").text().len();
    // A reader can open a panel, and many pages hide all of themselves until a script has run.
    let will_show = |element: &NodeRef| {
        element.is("html, body, [role=tabpanel]")
            || element.id_attr().is_some_and(|id| panels.contains(&*id))
            || has_script && element.is(":has(h1)") && 2 * element.text().len() > prose_bytes
    };

    let outermost = Inherited {
        text_colour: has_all_styles.then_some(BLACK),
        background: has_all_styles.then_some(WHITE),
        ..Inherited::default()
    };
    let mut nodes = vec![(page.root(), outermost)];
    while let Some((node, mut inherited)) = nodes.pop() {
        if node.is_text() {
            inherited
                .replacement()
                .filter(|_| !node.text().trim().is_empty())
                .inspect(|sign| node.set_text(*sign));
            continue;
        }
        if let Some(style) = styles.get(&node.id) {
            let is_hidden = hides_content(style) || style.get("visibility") == Some("hidden");
            let stays = is_hidden && !style.is_inline("display") && will_show(&node);
            if hides_content(style) && !stays || is_struck(style) {
                node.remove_from_parent();
                continue;
            }
            inherited = inherited.with(style, has_all_styles);
            inherited.is_invisible &= !stays;
            // No page is unreadable as a whole, so its real background must come from something that is not known
            // here.
            if inherited.replacement().is_some() && node.is("html, body") {
                inherited = Inherited::default();
            }
        }
        // A sheet that is not at hand may give any element other colours. So without all the sheets, colours are
        // inherited only if they hide the text.
        let of_child =
            |child: &NodeRef| match child.is_text() || has_all_styles || inherited.replacement().is_some() {
                // A link has a colour of its own.
                true if child.has_name("a") => Inherited { text_colour: None, ..inherited },
                true => inherited,
                false => Inherited { text_colour: None, background: None, ..inherited },
            };
        if !node.is("head, script, style") {
            nodes.extend(node.children_it(true).map(|child| (child, of_child(&child))));
        }
    }
    Ok(())
}

impl Inherited {
    fn with(self, style: &Style, has_all_styles: bool) -> Self {
        let text_colour = style.get("color").filter(|value| !matches!(*value, "inherit" | "currentcolor"));
        let background = style
            .get("background-color")
            .filter(|value| !matches!(*value, "transparent" | "none" | "inherit"));
        // What is taken out of the flow may lie on a picture.
        let may_be_on_picture = style.get("background-image").is_some_and(|value| value != "none")
            || background.is_none() && matches!(style.get("position"), Some("absolute" | "fixed"));
        // Transparent letters may be filled with a gradient or a picture, for effect.
        let is_filled = may_be_on_picture || background.is_some_and(|value| value.contains("gradient"));
        let opaque = |value: &str| {
            colour::parse(value).filter(|&(_, opacity)| opacity > 0.9).map(|(colour, _)| colour)
        };
        let colour = text_colour.map_or(self.text_colour, opaque);
        let behind = |value: &str| if value == "currentcolor" { colour } else { opaque(value) };
        Self {
            is_invisible: style
                .get("visibility")
                .map_or(self.is_invisible, |value| matches!(value, "hidden" | "collapse")),
            // A row of boxes is often given a font size of 0, and each box a size again, perhaps by a sheet that is
            // not at hand.
            is_too_small: style.get("font-size").map_or(self.is_too_small && has_all_styles, |size| {
                number(size)
                    .is_some_and(|number| number == 0.0 || number <= 1.0 && size.ends_with(['x', 't']))
            }),
            is_transparent: text_colour.map_or(self.is_transparent, |value| {
                colour::parse(value).is_some_and(|(_, opacity)| opacity == 0.0) && !is_filled
            }),
            text_colour: colour,
            background: background.map_or(self.background, behind).filter(|_| !may_be_on_picture),
        }
    }

    /// What a viewer shows in the place of text, if that is not the text.
    fn replacement(self) -> Option<&'static str> {
        match (self.text_colour, self.background) {
            _ if self.is_invisible || self.is_too_small => Some(""),
            (_, background) if self.is_transparent => Some(background.map_or("", colour::in_place_of_hidden)),
            (Some(text_colour), Some(background)) if colour::look_alike(text_colour, background) => {
                Some(colour::in_place_of_hidden(background))
            }
            _ => None,
        }
    }
}

/// Whether nothing inside the element can show.
fn hides_content(style: &Style) -> bool {
    let number = |property| style.get(property).and_then(number);
    let is_placed = matches!(style.get("position"), Some("absolute" | "fixed"));
    let is_far_off = |property| number(property).is_some_and(|offset| offset <= OFF_SCREEN);
    let is_shut = |property| style.get(property).is_some_and(|value| matches!(value, "0" | "0px" | "1px"));
    let is_clipped =
        style.get("clip").is_some_and(|value| value.starts_with("rect(0") || value.starts_with("rect(1px"));
    // What fades in or slides open is seen a moment later.
    let moves = style.get("transition").or(style.get("animation")).is_some_and(|value| value != "none");
    style.get("display") == Some("none")
        || style.get("content-visibility") == Some("hidden")
        || (number("opacity") == Some(0.0) || has_no_area(style)) && !moves
        || is_placed && (is_clipped || ["left", "top", "margin-left"].into_iter().any(is_far_off))
        || is_far_off("text-indent")
        || style.get("overflow") == Some("hidden")
            && ["width", "height", "max-height"].into_iter().any(is_shut)
            && !moves
}

/// Whether it is scaled or clipped to nothing, or shifted off the screen.
fn has_no_area(style: &Style) -> bool {
    let numbers = |text: &str| Vec::from_iter(text.split([',', ' ']).filter_map(number));
    let calls = ["transform", "clip-path"]
        .into_iter()
        .filter_map(|property| style.get(property))
        .flat_map(|value| value.split(')'));
    let is_empty = |(name, arguments): (&str, &str)| match (name.trim(), &*numbers(arguments)) {
        ("scale" | "scalex" | "scaley", factors) => factors.contains(&0.0),
        ("translate" | "translatex" | "translatey", offsets) => {
            offsets.iter().any(|&offset| offset <= OFF_SCREEN)
        }
        ("inset", &[share]) => share >= 50.0 && arguments.ends_with('%'),
        ("circle", &[radius, ..]) => radius == 0.0,
        _ => false,
    };
    calls.filter_map(|call| call.split_once('(')).any(is_empty)
        || style.get("scale").is_some_and(|value| numbers(value).contains(&0.0))
}

fn is_struck(style: &Style) -> bool {
    ["text-decoration", "text-decoration-line"]
        .into_iter()
        .filter_map(|property| style.get(property))
        .any(|value| value.contains("line-through"))
}

/// A CSS value as a number, without its unit.
fn number(value: &str) -> Option<f32> {
    value.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%').parse().ok()
}
