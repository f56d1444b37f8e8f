//! Finds the glyphs that a viewer shows. A glyph shows if it changes the colour of the page at its place. That one test
//! covers every way to hide it: a bar, a highlight, the background's colour, or no colour at all.

use hayro_interpret::kurbo::Point;
use smallvec::SmallVec;

use super::canvas::{Canvas, Shape};
use super::ink::{DrawnGlyph, Ink};
use crate::input::format::colour::{BLACK, Rgb, WHITE, contrast, look_alike};

/// Heights above the baseline at which a glyph is sampled. A line through the glyph covers only one of them, while even
/// a carelessly drawn bar covers all.
const HEIGHTS: [f32; 3] = [0.1, 0.28, 0.46];
/// Type of fewer points than this is only a speck.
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

/// The visibility of each of the page's glyphs.
pub(super) fn of(ink: &Ink) -> Vec<Visibility> {
    let canvas = &ink.canvas;
    let smallest = SMALLEST_TYPE.min(canvas.page.size().min_side() as f32 / 400.0);
    let observations: Vec<_> =
        ink.glyphs.iter().enumerate().map(|(index, glyph)| observe(canvas, index, glyph)).collect();
    let mut visibilities = Vec::with_capacity(observations.len());
    for group in
        observations.chunk_by(|a, b| a.is_on_drawing == b.is_on_drawing && a.visibility == b.visibility)
    {
        // One glyph may have the colour of the drawing under it by chance.
        let is_lost_by_chance = group[0].is_on_drawing && group.len() == 1;
        visibilities.extend(
            group.iter().map(|seen| if is_lost_by_chance { Visibility::Shown } else { seen.visibility }),
        );
    }
    // Letters that were turned into curves may have an invisible text over them, as a scan has.
    let has_only_curves = ink.has_drawing && ink.glyphs.iter().all(|glyph| glyph.paint.opacity == 0.0);
    for (visibility, glyph) in visibilities.iter_mut().zip(&ink.glyphs) {
        if glyph.size < smallest || *visibility == Visibility::Absent {
            *visibility = if has_only_curves { Visibility::Shown } else { Visibility::Absent };
        }
    }
    visibilities
}

/// What sampling one glyph shows.
struct Observation {
    visibility: Visibility,
    /// It is painted on a picture or on a shape that is no bar, and nothing is painted over it.
    is_on_drawing: bool,
}

fn observe(canvas: &Canvas, index: usize, glyph: &DrawnGlyph) -> Observation {
    let mut samples = SmallVec::<[Sample; 3]>::new();
    for height in HEIGHTS {
        let sample = Sample::at(canvas, glyph.point(0.5, height, canvas.page), index, glyph);
        if !look_alike(sample.with, sample.without) {
            return Observation { visibility: Visibility::Shown, is_on_drawing: false };
        }
        samples.push(sample);
    }
    let Sample { without, picture, is_painted_over, .. } = samples[HEIGHTS.len() / 2];
    let is_painted = glyph.paint.opacity > 0.0;
    let visibility = match picture {
        Some(is_above) if is_above || !is_painted => Visibility::InPicture,
        // Text without colour on a tinted page leaves no bar to see.
        _ if is_painted_over || is_painted && is_bar(canvas, glyph, without) => Visibility::Covered,
        _ => Visibility::Absent,
    };
    let top = canvas.at(glyph.point(0.5, HEIGHTS[1], canvas.page)).last();
    let is_drawing = |shape: &Shape| {
        shape.picture.as_ref().map_or(!shape.region.is_rectangle(), |picture| !picture.is_small)
    };
    let is_on_drawing = top.is_some_and(|(shape, _)| shape.glyphs_before <= index && is_drawing(shape));
    Observation { visibility, is_on_drawing: is_on_drawing && is_painted && !is_painted_over }
}

/// Whether the colour at a glyph differs from that of the page's margin, and so is a bar.
fn is_bar(canvas: &Canvas, glyph: &DrawnGlyph, colour: Rgb) -> bool {
    let margin = Point::new(1.0, glyph.point(0.5, 0.0, canvas.page).y);
    !look_alike(colour, WHITE) && contrast(colour, canvas.colour_at(margin)) > 0.0
}

#[derive(Clone, Copy)]
struct Sample {
    /// The colour of the point with the glyph drawn, and without it.
    with: Rgb,
    without: Rgb,
    /// If a picture shows here, whether it was painted after the glyph.
    picture: Option<bool>,
    is_painted_over: bool,
}

impl Sample {
    fn at(canvas: &Canvas, point: Point, index: usize, glyph: &DrawnGlyph) -> Self {
        let (mut with, mut without, mut picture, mut is_painted_over) = (None, WHITE, None, false);
        for (shape, paint) in canvas.at(point) {
            let is_above = shape.glyphs_before > index;
            if is_above {
                with = Some(paint.over(with.unwrap_or_else(|| glyph.paint.over(without))));
            }
            without = paint.over(without);
            if shape.picture.is_some() {
                picture = Some(is_above);
            } else if paint.covers() || look_alike(without, BLACK) {
                // An OCR layer is drawn last, even if a bar lies on its scan.
                is_painted_over |= is_above || picture.is_some() && glyph.paint.opacity == 0.0;
                picture = None;
            }
        }
        Self { with: with.unwrap_or_else(|| glyph.paint.over(without)), without, picture, is_painted_over }
    }
}
