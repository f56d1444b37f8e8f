//! What a page draws: its glyphs with their places, and its horizontal rules.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::WritingMode;
use hayro_interpret::hayro_syntax::object::{self, Dict, Name};
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask,
};

use super::glyph::{self, UNITS_PER_EM, Weights, text_string};

/// Put after a page's content. If it is never met, the library gave up on the way.
pub(super) const END_OF_PAGE: &[u8] = b"\n/CovsumEnd BMC EMC";
/// A dense page has 10,000.
const MOST_GLYPHS: usize = 500_000;
const MOST_RULES: usize = 2000;
const MOST_BARS: usize = 200;
/// In radians. A scan may be this crooked, and what is more so is a stamp or a label in a chart.
const MOST_SKEW: f64 = 0.14;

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
    pub is_visible: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

/// A black rectangle.
pub(super) struct Bar {
    pub across: Range<f32>,
    pub down: Range<f32>,
    /// How many glyphs were drawn before it.
    pub marks_before: usize,
}

#[derive(Default)]
pub(super) struct Ink {
    pub letters: String,
    pub marks: Vec<Mark>,
    pub rules: Vec<Rule>,
    pub bars: Vec<Bar>,
    /// The area of the largest picture, as a share of the page.
    pub picture_share: f64,
    pub has_drawing: bool,
    pub reached_end: bool,
    /// How many glyphs were passed over as slanted.
    pub slanted: usize,
}

/// A stretch of content that the file marks.
#[derive(Default)]
struct Marked {
    is_watermark: bool,
    /// What its glyphs stand for, and the first of them.
    actual_text: Option<(String, usize)>,
}

pub(super) struct Collector<'c> {
    pub ink: Ink,
    weights: &'c mut Weights,
    /// Whether the library has had to stand in for a font that the file lacks.
    has_stand_ins: &'c dyn Fn() -> bool,
    page: Rect,
    clips: Vec<Rect>,
    marked: Vec<Marked>,
}

impl<'c> Collector<'c> {
    pub fn new(page: Rect, weights: &'c mut Weights, has_stand_ins: &'c dyn Fn() -> bool) -> Self {
        Self { ink: Ink::default(), weights, has_stand_ins, page, clips: Vec::new(), marked: Vec::new() }
    }

    fn clip(&self) -> Rect {
        self.clips.last().copied().unwrap_or(self.page)
    }

    /// The library stretches each glyph of a stand-in font to the width that the file asks for, so its width must not
    /// be scaled by that again.
    fn is_stretched(&self, run: &GlyphRun) -> bool {
        let mut widths = run.glyphs().iter().map(|glyph| across(glyph.transform()).length());
        let first = widths.next().unwrap_or_default();
        let is_one_letter = run.glyphs().windows(2).all(|pair| pair[0].char_code() == pair[1].char_code());
        if is_one_letter {
            (self.has_stand_ins)()
        } else {
            widths.any(|width| (width - first).abs() > 1e-4 * first)
        }
    }

    fn turned(&self, point: Point, turn: u8) -> (f32, f32) {
        let (width, height) = (self.page.width(), self.page.height());
        let (x, y) = match turn {
            0 => (point.x, point.y),
            1 => (point.y, width - point.x),
            2 => (width - point.x, height - point.y),
            _ => (height - point.y, point.x),
        };
        (x as f32, y as f32)
    }
}

/// One em along the baseline, and one em up from it.
fn across(transform: Affine) -> Vec2 {
    Vec2::new(transform.as_coeffs()[0], transform.as_coeffs()[1]) * UNITS_PER_EM
}

fn upwards(transform: Affine) -> Vec2 {
    Vec2::new(transform.as_coeffs()[2], transform.as_coeffs()[3]) * UNITS_PER_EM
}

fn is_black(paint: &Paint) -> bool {
    let Paint::Color(colour) = paint else { return false };
    matches!(colour.to_rgba().to_rgba8(), [0..40, 0..40, 0..40, 250..=255])
}

fn advance_in_ems(glyph: &Glyph) -> f64 {
    let units = match glyph {
        Glyph::Outline(glyph) => glyph.advance_width(),
        Glyph::Type3(glyph) => glyph.advance_width(),
    };
    f64::from(units.unwrap_or_default()) / UNITS_PER_EM
}

/// A bitmap font may be drawn at any scale and made up for in its glyphs, so its true size shows only in their widths.
fn true_em(run: &GlyphRun) -> f64 {
    const USUAL_ADVANCE: f64 = 0.5;
    let glyphs = run.glyphs();
    if !matches!(glyphs.first().map(|glyph| &**glyph), Some(Glyph::Type3(_))) {
        return 1.0;
    }
    let mean = glyphs.iter().map(|glyph| advance_in_ems(glyph)).sum::<f64>() / glyphs.len() as f64;
    if mean == 0.0 || (0.1..1.6).contains(&mean) { 1.0 } else { mean.abs() / USUAL_ADVANCE }
}

impl<'a> Device<'a> for Collector<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        if self.marked.last().is_some_and(|marked| marked.is_watermark) {
            return;
        }
        let (is_stretched, em, clip) = (self.is_stretched(run), true_em(run), self.clip());
        let is_vertical = run.writing_mode() == WritingMode::Vertical;
        for glyph in run.glyphs().iter().take(MOST_GLYPHS.saturating_sub(self.ink.marks.len())) {
            let transform = props.transform * glyph.transform();
            let (origin, across, upwards) = (transform * Point::ZERO, across(transform), upwards(transform));
            let scale = across.cross(upwards).abs() / across.length();
            let advance = advance_in_ems(glyph) * if is_stretched { scale } else { across.length() };
            let (size, quarters) = (scale * em, across.angle() / FRAC_PI_2);
            let middle = origin + across.normalize() * advance / 2.0 + upwards.normalize() * size / 4.0;
            let is_straight = (quarters - quarters.round()).abs() * FRAC_PI_2 <= MOST_SKEW;
            self.ink.slanted += usize::from(!is_straight);
            if !(is_straight
                && size > 0.0
                && size < self.page.height()
                && clip.inflate(1.0, 1.0).contains(middle))
            {
                continue;
            }
            let turn = (quarters.round() as i8 + i8::from(is_vertical)).rem_euclid(4) as u8;
            let (left, y) = self.turned(origin, turn);
            let start = self.ink.letters.len();
            glyph::spell(glyph, &mut self.ink.letters);
            let is_letter = self.ink.letters[start..].starts_with(char::is_alphabetic);
            self.ink.marks.push(Mark {
                letters: start..self.ink.letters.len(),
                left,
                right: left + if is_vertical { size } else { advance.max(0.0) } as f32,
                y,
                size: size as f32,
                weight: if is_letter { self.weights.of(glyph) } else { 0.0 },
                turn,
                is_visible: !matches!(mode, DrawMode::Invisible),
            });
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        /// In points.
        const THICKEST_RULE: f64 = 2.0;
        const SHORTEST_RULE: f64 = 4.0;
        let bounds = props.transform.transform_rect_bbox(path.control_box());
        if bounds.height() <= THICKEST_RULE
            && bounds.width() >= SHORTEST_RULE
            && self.ink.rules.len() < MOST_RULES
        {
            self.ink.rules.push(Rule {
                left: bounds.x0 as f32,
                right: bounds.x1 as f32,
                y: bounds.center().y as f32,
            });
        }
        let is_rectangle = path.elements().len() <= 5;
        let is_filled = matches!(mode, DrawMode::Fill(_) | DrawMode::FillAndStroke(..));
        if is_rectangle
            && is_filled
            && bounds.height() > THICKEST_RULE
            && is_black(&props.paint)
            && self.ink.bars.len() < MOST_BARS
        {
            self.ink.bars.push(Bar {
                across: bounds.x0 as f32..bounds.x1 as f32,
                down: bounds.y0 as f32..bounds.y1 as f32,
                marks_before: self.ink.marks.len(),
            });
        }
        // A rectangle may be no more than the page's white ground.
        self.ink.has_drawing |= !is_rectangle;
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = f64::from(image.width()) * f64::from(image.height());
        let share = pixels * props.transform.determinant().abs() / self.page.area();
        self.ink.picture_share = self.ink.picture_share.max(share);
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(self.clip().intersect(clip.path.bounding_box()));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        self.ink.reached_end |= tag == b"CovsumEnd" && self.ink.marks.len() < MOST_GLYPHS;
        let subtype = properties.and_then(|properties| properties.get::<Name>("Subtype"));
        let actual_text = properties.and_then(|properties| properties.get::<object::String>("ActualText"));
        self.marked.push(Marked {
            is_watermark: subtype.as_deref() == Some(b"Watermark")
                || self.marked.last().is_some_and(|outer| outer.is_watermark),
            actual_text: actual_text.map(|text| (text_string(text.as_bytes()), self.ink.marks.len())),
        });
    }

    fn end_marked_content(&mut self) {
        let Some((text, first)) = self.marked.pop().and_then(|marked| marked.actual_text) else { return };
        let Ink { letters, marks, .. } = &mut self.ink;
        let Some((mark, others)) = marks[first..].split_first_mut() else { return };
        // It stands for a ligature or a cluster. Text for whole lines would lose their places, and the glyphs serve.
        if others.iter().all(|other| (other.y - mark.y).abs() < mark.size) && !text.trim().is_empty() {
            mark.letters = letters.len()..letters.len() + text.len();
            mark.left = others.iter().map(|other| other.left).fold(mark.left, f32::min);
            mark.right = others.iter().map(|other| other.right).fold(mark.right, f32::max);
            *letters += &text;
            marks.truncate(first + 1);
        }
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
