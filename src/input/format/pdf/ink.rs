//! What a page draws: its glyphs with their places, its horizontal rules, and the shapes that may hide a glyph.

use std::ops::Range;

use hayro_interpret::kurbo::{Point, Rect};
use rustc_hash::FxHashSet;

use super::canvas::Canvas;
use super::paint::Paint;

/// A glyph on the page, which is turned so that the glyph reads from left to right.
#[derive(Clone)]
pub(super) struct DrawnGlyph {
    /// Where its letters are in [`Ink::letters`].
    pub letters: Range<usize>,
    pub left: f32,
    pub right: f32,
    /// The baseline, down from the top.
    pub y: f32,
    pub size: f32,
    pub weight: f32,
    /// How many quarter turns of the page make it upright.
    pub turn: u8,
    pub paint: Paint,
}

impl DrawnGlyph {
    /// A point of the glyph on the unturned page: at the share `across` of its width, and `height` ems above its
    /// baseline.
    pub fn point(&self, across: f32, height: f32, page: Rect) -> Point {
        let (x, y) = (
            f64::from(self.left + across * (self.right - self.left)),
            f64::from(self.y - height * self.size),
        );
        match self.turn {
            0 => Point::new(x, y),
            1 => Point::new(page.width() - y, x),
            2 => Point::new(page.width() - x, page.height() - y),
            _ => Point::new(y, page.height() - x),
        }
    }

    /// Whether `next` is on the same line and follows within `gap` ems.
    pub fn is_followed_by(&self, next: &Self, gap: f32) -> bool {
        next.turn == self.turn
            && (next.y - self.y).abs() < self.size / 2.0
            && (self.left..self.right + gap * self.size).contains(&next.left)
    }
}

/// A thin horizontal line.
pub(super) struct Rule {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

#[derive(Default)]
pub(super) struct Ink {
    pub letters: String,
    pub glyphs: Vec<DrawnGlyph>,
    pub rules: Vec<Rule>,
    pub canvas: Canvas,
    /// The area of the largest picture, as a share of the page.
    pub picture_share: f64,
    pub has_drawing: bool,
    pub reached_end: bool,
    /// How many glyphs were passed over as slanted.
    pub slanted: usize,
}

impl Ink {
    pub fn is_space(&self, glyph: &DrawnGlyph) -> bool {
        self.letters[glyph.letters.clone()].trim().is_empty()
    }

    /// The keys of the pictures that lie over or under any glyph.
    pub fn pictures_with_text(&self) -> FxHashSet<u64> {
        if self.canvas.shapes.iter().all(|shape| shape.picture.is_none()) {
            return FxHashSet::default();
        }
        let shapes =
            self.glyphs.iter().flat_map(|glyph| self.canvas.at(glyph.point(0.5, 0.3, self.canvas.page)));
        let pictures = shapes.filter_map(|(shape, _)| shape.picture.as_ref());
        pictures.filter(|picture| !picture.is_small).map(|picture| picture.key).collect()
    }
}
