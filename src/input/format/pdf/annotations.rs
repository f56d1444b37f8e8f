//! A page's annotations: the fields of a form, which are part of the document, and readers' comments, which are not. A
//! comment can still hide the text under it.

use std::fmt::Write;

use hayro_interpret::BlendMode;
use hayro_interpret::hayro_syntax::object::{Array, Dict, Name, Object, Stream};
use hayro_interpret::hayro_syntax::page::{Page, Resources};
use hayro_interpret::kurbo::{Affine, Rect};

/// The bits for `Hidden` and `NoView` in an annotation's flags.
const NOT_SHOWN: u32 = 1 << 1 | 1 << 5;
/// These kinds are icons or have no appearance, and nobody hides words with them.
const PASSED_OVER: [&[u8]; 5] = [b"Link", b"Popup", b"Text", b"FileAttachment", b"Sound"];

pub(super) struct Annotation<'a> {
    /// Instructions that draw it, in the page's own coordinates.
    pub content: Vec<u8>,
    pub resources: Resources<'a>,
    pub opacity: f32,
    pub blend: BlendMode,
    pub is_field: bool,
}

/// The page's annotations in the order of drawing. The library can draw them only all together, so each is turned into
/// drawing instructions here.
pub(super) fn of<'a>(page: &Page<'a>) -> impl Iterator<Item = Annotation<'a>> {
    let all = page.raw().get::<Array>("Annots").into_iter().flat_map(|all| all.iter::<Dict>());
    all.filter_map(|annotation| {
        let kind = annotation.get::<Name>("Subtype")?;
        if annotation.get::<u32>("F").unwrap_or(0) & NOT_SHOWN != 0 || PASSED_OVER.contains(&&*kind) {
            return None;
        }
        let place = rectangle(annotation.get("Rect")?);
        let blend = if &*kind == b"Highlight" { BlendMode::Multiply } else { BlendMode::Normal };
        let plain = |content: String, opacity| (content.into_bytes(), None, opacity);
        let (content, resources, opacity) = match appearance(&annotation) {
            // Words that are marked for redaction show until it is applied, but are plainly not meant to be read.
            _ if &*kind == b"Redact" => plain(format!("0 g {} f", marked_areas(&annotation, place)), 1.0),
            Some(form) => (placed(&form, place)?, form.dict().get("Resources").map(Resources::new), 1.0),
            None => plain(default_look(&annotation, &kind, place)?, annotation.get("CA").unwrap_or(1.0)),
        };
        let resources = resources.unwrap_or_else(|| page.resources().clone());
        Some(Annotation { content, resources, opacity, blend, is_field: &*kind == b"Widget" })
    })
}

/// Whether the page lists an annotation that the file lacks.
pub(super) fn are_missing(page: &Page) -> bool {
    match page.raw().get::<Array>("Annots") {
        Some(all) => all.iter::<Dict>().count() < all.raw_iter().count(),
        None => page.raw().contains_key("Annots"),
    }
}

fn rectangle([left, bottom, right, top]: [f64; 4]) -> Rect {
    Rect::new(left, bottom, right, top).abs()
}

fn as_path(place: Rect) -> String {
    format!("{} {} {} {} re ", place.x0, place.y0, place.width(), place.height())
}

/// The form that draws an annotation. A tick box has one for each of its states.
fn appearance<'a>(annotation: &Dict<'a>) -> Option<Stream<'a>> {
    match annotation.get::<Dict>("AP")?.get::<Object>("N")? {
        Object::Stream(form) => Some(form),
        Object::Dict(states) => {
            annotation.get::<Name>("AS").and_then(|state| states.get(state)).or_else(|| states.get("Off"))
        }
        _ => None,
    }
}

/// The form's content, moved and scaled so that its box fills the annotation's place (ISO 32000, 12.5.5).
fn placed(form: &Stream, place: Rect) -> Option<Vec<u8>> {
    let (form_box, matrix) = (
        rectangle(form.dict().get("BBox")?),
        form.dict().get("Matrix").map_or(Affine::IDENTITY, Affine::new),
    );
    let bounds = Some(matrix.transform_rect_bbox(form_box)).filter(|bounds| bounds.area() > 0.0)?;
    let fit = Affine::translate(place.origin().to_vec2())
        * Affine::scale_non_uniform(place.width() / bounds.width(), place.height() / bounds.height())
        * Affine::translate(-bounds.origin().to_vec2());
    let numbers = (fit * matrix).as_coeffs().map(|number| format!("{number:.6}")).join(" ");
    Some([format!("{numbers} cm {} W n\n", as_path(form_box)).as_bytes(), &form.decoded().ok()?].concat())
}

/// What viewers draw for an annotation that brings no appearance, as far as it could hide anything.
fn default_look(annotation: &Dict, kind: &[u8], place: Rect) -> Option<String> {
    let colour = |key: &str, operators: [&str; 3]| {
        let channels: Vec<f32> = annotation.get(key)?;
        let operator = operators[[1, 3, 4].iter().position(|&count| count == channels.len())?];
        Some(channels.iter().map(|channel| format!("{channel} ")).collect::<String>() + operator)
    };
    let fill = |key| colour(key, ["g", "rg", "k"]);
    let width = annotation.get::<Dict>("BS").and_then(|border| border.get::<f32>("W")).unwrap_or(1.0);
    let stroke =
        |path: String| Some(format!("{} {width} w 1 J 1 j {path} S", colour("C", ["G", "RG", "K"])?));
    match kind {
        b"Square" | b"Circle" => Some(format!("{} {} f", fill("IC")?, as_path(place))),
        b"FreeText" => Some(format!("{} {} f", fill("C")?, as_path(place))),
        b"Polygon" => Some(format!("{} {} f", fill("IC")?, line_through(annotation.get("Vertices")?))),
        b"Highlight" => Some(format!("{} {} f", fill("C")?, marked_areas(annotation, place))),
        b"Line" => stroke(line_through(annotation.get("L")?)),
        b"PolyLine" => stroke(line_through(annotation.get("Vertices")?)),
        b"Ink" => stroke(annotation.get::<Array>("InkList")?.iter().map(line_through).collect()),
        _ => None,
    }
}

fn line_through(coordinates: Vec<f64>) -> String {
    let mut path = String::new();
    for [x, y] in coordinates.as_chunks().0 {
        let operator = if path.is_empty() { 'm' } else { 'l' };
        _ = write!(path, "{x} {y} {operator} ");
    }
    path
}

/// A path with a rectangle for each line of text that the annotation marks.
fn marked_areas(annotation: &Dict, place: Rect) -> String {
    let corners: Vec<f64> = annotation.get("QuadPoints").unwrap_or_default();
    let area = |&[a, b, c, d, e, f, g, h]: &[f64; 8]| {
        as_path(rectangle([a, b, c, d]).union(rectangle([e, f, g, h])))
    };
    if corners.len() < 8 { as_path(place) } else { corners.as_chunks().0.iter().map(area).collect() }
}
