//! The shapes and pictures on a page, and the colour that a viewer shows at a point once they are all painted.

use std::cell::Cell;
use std::rc::Rc;

use hayro_interpret::FillRule;
use hayro_interpret::kurbo::{BezPath, Point, Rect, Shape as _};

use super::paint::Paint;
use super::picture::Picture;
use crate::input::format::colour::{Rgb, WHITE};

/// Shapes are looked up by the horizontal bands of the page that they touch.
const BANDS: usize = 64;
/// A page with more shapes than this is too intricate to tell what it hides.
const MOST_SHAPES: usize = 200_000;
/// A page is also too intricate if sampling it visits more steps of paths than this.
const MOST_STEPS: usize = 200_000_000;

/// The inside of a path, as far as it is inside the regions that clip it.
pub(super) struct Region {
    pub bounds: Rect,
    /// `None` for an upright rectangle.
    path: Option<(BezPath, FillRule)>,
    clip: Option<Rc<Region>>,
}

impl Region {
    pub fn new(bounds: Rect, path: Option<(BezPath, FillRule)>, clip: Option<&Rc<Region>>) -> Self {
        let bounds = clip.map_or(bounds, |clip| bounds.intersect(clip.bounds));
        // A rectangular clip is fully applied by the bounds, so only other clips are kept.
        let clip =
            clip.and_then(|clip| if clip.path.is_some() { Some(clip.clone()) } else { clip.clip.clone() });
        Self { bounds, path, clip }
    }

    pub fn is_rectangle(&self) -> bool {
        self.path.is_none() && self.clip.is_none()
    }

    fn contains(&self, point: Point, steps: &mut usize) -> bool {
        let is_inside = |(path, rule): &(BezPath, FillRule)| {
            *steps += path.elements().len();
            if *rule == FillRule::NonZero { path.winding(point) != 0 } else { path.winding(point) % 2 != 0 }
        };
        let regions = std::iter::successors(Some(self), |region| region.clip.as_deref());
        self.bounds.contains(point) && regions.filter_map(|region| region.path.as_ref()).all(is_inside)
    }
}

pub(super) struct Shape {
    pub region: Region,
    pub paint: Paint,
    /// If the shape is a picture, its colours replace that of the paint.
    pub picture: Option<Picture>,
    /// How many glyphs were drawn before it.
    pub glyphs_before: usize,
}

impl Shape {
    fn paint_at(&self, point: Point) -> Paint {
        self.picture.as_ref().map_or(self.paint, |picture| picture.paint_at(point, self.paint))
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    pub page: Rect,
    /// In the order of painting.
    pub shapes: Vec<Shape>,
    bands: Vec<Vec<u32>>,
    steps: Cell<usize>,
}

impl Canvas {
    pub fn new(page: Rect) -> Self {
        Self { page, bands: vec![Vec::new(); BANDS], ..Self::default() }
    }

    pub fn add(&mut self, shape: Shape) {
        if self.shapes.len() < MOST_SHAPES {
            let bands = self.band(shape.region.bounds.y0)..=self.band(shape.region.bounds.y1);
            bands.for_each(|band| self.bands[band].push(self.shapes.len() as u32));
            self.shapes.push(shape);
        }
    }

    pub fn is_too_intricate(&self) -> bool {
        self.shapes.len() == MOST_SHAPES || self.steps.get() > MOST_STEPS
    }

    /// The shapes at a point, each with its paint there, from the lowest to the highest.
    pub fn at(&self, point: Point) -> impl Iterator<Item = (&Shape, Paint)> {
        let band = if self.is_too_intricate() { &[][..] } else { &self.bands[self.band(point.y)] };
        band.iter().filter_map(move |&index| {
            let (shape, mut steps) = (&self.shapes[index as usize], 1);
            let is_inside = shape.region.contains(point, &mut steps);
            self.steps.set(self.steps.get() + steps);
            is_inside.then(|| (shape, shape.paint_at(point)))
        })
    }

    /// The colour at a point as it would be if the page had no glyphs.
    pub fn colour_at(&self, point: Point) -> Rgb {
        self.at(point).fold(WHITE, |ground, (_, paint)| paint.over(ground))
    }

    fn band(&self, y: f64) -> usize {
        ((y / self.page.height() * BANDS as f64) as usize).min(BANDS - 1)
    }
}
