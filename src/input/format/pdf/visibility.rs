//! Which glyphs a viewer shows. One shows if the page has another colour at its place with it than without it. That
//! holds whatever hides it: a bar, a highlight, its own colour, or having no colour at all.

use hayro_interpret::kurbo::Point;
use smallvec::SmallVec;

use super::canvas::{Canvas, Shape};
use super::ink::{Ink, Mark};
use crate::input::format::colour::{BLACK, Rgb, WHITE, contrast, look_alike};

/// Heights above the baseline at which a glyph is sampled. A line through it covers only one, and a careless bar all.
const HEIGHTS: [f32; 3] = [0.1, 0.28, 0.46];
/// In points. Smaller type is only a speck.
const SMALLEST_TYPE: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visibility {
    Shown,
    /// The page shows nothing there.
    Absent,
    /// A bar or a patch shows where it is.
    Covered,
    /// A picture is there in its place, which may be a scan of it.
    InPicture,
}

/// One for each of the page's marks.
pub(super) fn of(ink: &Ink) -> Vec<Visibility> {
    let canvas = &ink.canvas;
    let smallest = SMALLEST_TYPE.min(canvas.page.size().min_side() as f32 / 400.0);
    let sights: Vec<_> =
        ink.marks.iter().enumerate().map(|(index, mark)| sight(canvas, index, mark)).collect();
    let mut all = Vec::with_capacity(sights.len());
    for run in sights.chunk_by(|a, b| a.is_on_drawing == b.is_on_drawing && a.visibility == b.visibility) {
        // One glyph may have the colour of the drawing under it by chance.
        let is_lost_by_chance = run[0].is_on_drawing && run.len() == 1;
        all.extend(run.iter().map(|own| if is_lost_by_chance { Visibility::Shown } else { own.visibility }));
    }
    for (visibility, _) in all.iter_mut().zip(&ink.marks).filter(|(_, mark)| mark.size < smallest) {
        *visibility = Visibility::Absent;
    }
    // Letters that were turned into curves may have an invisible text over them, as a scan has.
    let has_only_curves = ink.has_drawing && ink.marks.iter().all(|mark| mark.paint.opacity == 0.0);
    for visibility in all.iter_mut().filter(|own| has_only_curves && **own == Visibility::Absent) {
        *visibility = Visibility::Shown;
    }
    all
}

struct Sight {
    visibility: Visibility,
    /// It is painted on a picture or on a shape that is no bar, and nothing is painted over it.
    is_on_drawing: bool,
}

fn sight(canvas: &Canvas, index: usize, mark: &Mark) -> Sight {
    let mut samples = SmallVec::<[Sample; 3]>::new();
    for height in HEIGHTS {
        let sample = Sample::at(canvas, mark.point(0.5, height, canvas.page), index, mark);
        if !look_alike(sample.with, sample.without) {
            return Sight { visibility: Visibility::Shown, is_on_drawing: false };
        }
        samples.push(sample);
    }
    let Sample { without, picture, is_painted_over, .. } = samples[HEIGHTS.len() / 2];
    let is_painted = mark.paint.opacity > 0.0;
    let visibility = match picture {
        Some(is_above) if is_above || !is_painted => Visibility::InPicture,
        // Text without colour on a tinted page leaves no bar to see.
        _ if is_painted_over || is_painted && is_bar(canvas, mark, without) => Visibility::Covered,
        _ => Visibility::Absent,
    };
    let top = canvas.at(mark.point(0.5, HEIGHTS[1], canvas.page)).last();
    let is_drawing =
        |shape: &Shape| shape.picture.as_ref().map_or(!shape.region.is_rectangle(), |own| !own.is_small);
    let is_on_drawing = top.is_some_and(|(shape, _)| shape.marks_before <= index && is_drawing(shape));
    Sight { visibility, is_on_drawing: is_on_drawing && is_painted && !is_painted_over }
}

/// Whether the colour at a glyph is not that of the page's margin.
fn is_bar(canvas: &Canvas, mark: &Mark, colour: Rgb) -> bool {
    let margin = Point::new(1.0, mark.point(0.5, 0.0, canvas.page).y);
    !look_alike(colour, WHITE) && contrast(colour, canvas.colour_at(margin)) > 0.0
}

#[derive(Clone, Copy)]
struct Sample {
    /// The colour where the glyph has ink, and where it has none.
    with: Rgb,
    without: Rgb,
    /// If a picture shows here, whether it was painted after the glyph.
    picture: Option<bool>,
    is_painted_over: bool,
}

impl Sample {
    fn at(canvas: &Canvas, point: Point, index: usize, mark: &Mark) -> Self {
        let (mut with, mut without, mut picture, mut is_painted_over) = (None, WHITE, None, false);
        for (shape, paint) in canvas.at(point) {
            let is_above = shape.marks_before > index;
            if is_above {
                with = Some(paint.over(with.unwrap_or_else(|| mark.paint.over(without))));
            }
            without = paint.over(without);
            if shape.picture.is_some() {
                picture = Some(is_above);
            } else if paint.covers() || look_alike(without, BLACK) {
                // An OCR layer is drawn last, even if a bar lies on its scan.
                is_painted_over |= is_above || picture.is_some() && mark.paint.opacity == 0.0;
                picture = None;
            }
        }
        Self { with: with.unwrap_or_else(|| mark.paint.over(without)), without, picture, is_painted_over }
    }
}
