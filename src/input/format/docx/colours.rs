//! Runs whose letters have the colour of their background: black on a black highlight, or white on the page.

use roxmltree::Node;

use super::styles::Styles;
use crate::input::format::colour::{self, BLACK, Rgb, WHITE};
use crate::input::format::package::{attribute, child, name};

/// What a viewer shows in the place of a run that cannot be read, or `None` if the run may be readable.
pub(super) fn in_place_of<'a>(
    run: Node<'a, 'a>,
    paragraph: Node<'a, 'a>,
    styles: &Styles<'a>,
) -> Option<&'static str> {
    let setting = |name| styles.of_run(run, paragraph, name);
    let letters = setting("color").and_then(|setting| hexadecimal(attribute(setting, "val")?));
    let highlight = setting("highlight").and_then(|setting| highlight(attribute(setting, "val")?));
    // Letters that have no colour set are black on a highlight. On dark shading Word turns them white, so they show.
    let letters = letters.or(highlight.map(|_| BLACK))?;
    let of_paragraph = || styles.of_paragraph(paragraph, "shd").next();
    let shading = || setting("shd").and_then(fill).or_else(|| fill(of_paragraph()?));
    let background = highlight.or_else(shading).or_else(|| behind(paragraph))?;
    colour::look_alike(letters, background).then(|| colour::in_place_of_hidden(background))
}

/// The colour behind a paragraph, or `None` where a table's style, a text box or a picture may give one that is not
/// known here.
fn behind(paragraph: Node) -> Option<Rgb> {
    let has_picture_behind =
        |node: Node| node.descendants().any(|element| attribute(element, "behindDoc") == Some("1"));
    for outer in paragraph.ancestors() {
        match name(outer) {
            "p" if has_picture_behind(outer)
                || outer.prev_sibling_element().is_some_and(has_picture_behind) =>
            {
                return None;
            }
            "txbxContent" => return None,
            "tc" => return fill(child(child(outer, "tcPr")?, "shd")?),
            "document" => {
                let page = outer.first_element_child().filter(|element| name(*element) == "background");
                return page.map_or(Some(WHITE), |page| hexadecimal(attribute(page, "color")?));
            }
            _ => {}
        }
    }
    None
}

fn fill(shading: Node) -> Option<Rgb> {
    match attribute(shading, "val") {
        Some("solid") => attribute(shading, "color").and_then(hexadecimal).or(Some(BLACK)),
        _ => hexadecimal(attribute(shading, "fill")?),
    }
}

fn hexadecimal(value: &str) -> Option<Rgb> {
    colour::parse(&format!("#{value}")).filter(|_| value.len() == 6).map(|(colour, _)| colour)
}

/// The colour of a highlight. Word's names are those of CSS, except for its darker shades.
fn highlight(name: &str) -> Option<Rgb> {
    let name = match name {
        "green" => "lime",
        "darkBlue" => "navy",
        "darkCyan" => "teal",
        "darkGreen" => "green",
        "darkMagenta" => "purple",
        "darkRed" => "maroon",
        "darkYellow" => "olive",
        "darkGray" => "gray",
        "lightGray" => "silver",
        name => name,
    };
    colour::parse(name).map(|(colour, _)| colour)
}
