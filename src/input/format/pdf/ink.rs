//! What a page draws: its glyphs with their places, its horizontal rules, and the shapes that may hide a glyph.

use std::ops::Range;

use hayro_interpret::kurbo::{Point, Rect};
use rustc_hash::FxHashSet;

use super::canvas::Canvas;
use super::paint::Paint;

/// A glyph on the page, which is turned so that the glyph reads from left to right.
#[derive(Clone)]
pub(super) struct Mark {
    /// In [`Ink::letters`].
    pub letters: Range<usize>,
    pub left: f32,
    pub right: f32,
    /// The baseline, down from the top.
    pub y: f32,
    pub size: f32,
    pub weight: f32,
    /// Quarter turns of the page.
    pub turn: u8,
    pub paint: Paint,
}

impl Mark {
    /// On the page as it is drawn: at this share of the glyph's width, and so many ems above its baseline.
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

    /// Whether `next` is on its line, and after a gap of less than so many ems.
    pub fn is_followed_by(&self, next: &Self, gap: f32) -> bool {
        next.turn == self.turn
            && (next.y - self.y).abs() < self.size / 2.0
            && (self.left..self.right + gap * self.size).contains(&next.left)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

pub(super) struct Ink {
    pub letters: String,
    pub marks: Vec<Mark>,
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
    pub fn is_space(&self, mark: &Mark) -> bool {
        self.letters[mark.letters.clone()].trim().is_empty()
    }

    /// The keys of the pictures that lie over or under any glyph.
    pub fn pictures_with_text(&self) -> FxHashSet<u64> {
        if self.canvas.shapes.iter().all(|shape| shape.picture.is_none()) {
            return FxHashSet::default();
        }
        let shapes =
            self.marks.iter().flat_map(|mark| self.canvas.at(mark.point(0.5, 0.3, self.canvas.page)));
        let pictures = shapes.filter_map(|(shape, _)| shape.picture.as_ref());
        pictures.filter(|own| !own.is_small).map(|own| own.key).collect()
    }
}
