//! Follows the PDF library as it draws a page, and gathers the page's [`Ink`].

use std::f64::consts::FRAC_PI_2;
use std::rc::Rc;

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::WritingMode;
use hayro_interpret::hayro_syntax::object::{self, Dict, Name};
use hayro_interpret::kurbo::{self, Affine, BezPath, PathEl, Point, Rect, Shape as _, Vec2};
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps, SoftMask,
};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Region, Shape};
use super::glyph::{self, StrokeWeights, UNITS_PER_EM, text_string};
use super::ink::{DrawnGlyph, Ink, Rule};
use super::paint::{Paint, colour_of};
use super::picture::{self, Picture, Pixels};
use crate::input::format::colour::Rgb;

/// A marker that is appended to a page's content. If the collector never meets it, the library gave up on the way.
pub(super) const END_OF_PAGE: &[u8] = b"\n/CovsumEnd BMC EMC";
/// Glyphs past this many are not gathered. A dense page has 10,000.
const MOST_GLYPHS: usize = 500_000;
/// Rules past this many are not gathered.
const MOST_RULES: usize = 2000;
/// The thickness of a rule at most, in points. A shape as thin as that hides nothing.
const THICKEST_RULE: f64 = 2.0;
/// A thick line with more steps than this is a chart's curve, and not a marker pen's stroke over words.
const LONGEST_STROKE: usize = 2000;
/// A picture with at most this many pixels is always decoded. Some printers draw every rule and bar as such a picture,
/// each in its own colour.
const SMALL_PICTURE_PIXELS: u32 = 64;
/// A file's `ActualText` replaces at most this many glyphs.
const LONGEST_CLUSTER: usize = 12;
/// Text may be this many radians from straight, as on a crooked scan. Text that slants more is a stamp or a label in a
/// chart.
const MOST_SKEW: f64 = 0.14;

/// Decoded pictures by their keys. One that is `None` is still to be decoded.
pub(super) type Pictures = FxHashMap<u64, Option<Rc<Pixels>>>;

/// An open span of what PDF calls marked content.
struct MarkedContent {
    is_watermark: bool,
    /// The text that its glyphs stand for, and the index of the first of them.
    actual_text: Option<(String, usize)>,
}

pub(super) struct Collector<'c> {
    pub ink: Ink,
    weights: &'c mut StrokeWeights,
    /// Tells whether the library has used a fallback for a font that the file lacks.
    has_fallback_font: &'c dyn Fn() -> bool,
    page: Rect,
    pictures: &'c mut Pictures,
    /// What is drawn now is a reader's comment. It may hide the page's text, but adds none.
    pub is_in_comment: bool,
    clips: Vec<Rc<Region>>,
    /// How many glyphs were drawn before the last clip began.
    glyphs_before_clip: usize,
    /// While a clip in the shape of letters is in force, the number of clips outside it.
    clips_before_letters: Option<usize>,
    /// The opacity and the blend mode that each open group gives to what is drawn in it.
    groups: Vec<(f32, BlendMode)>,
    marked: Vec<MarkedContent>,
}

impl<'c> Collector<'c> {
    /// Decodes only small pictures and those for which `pictures` has a key.
    pub fn new(
        page: Rect,
        weights: &'c mut StrokeWeights,
        pictures: &'c mut Pictures,
        has_fallback_font: &'c dyn Fn() -> bool,
    ) -> Self {
        Self {
            ink: Ink { canvas: Canvas::new(page), ..Ink::default() },
            weights,
            has_fallback_font,
            page,
            pictures,
            is_in_comment: false,
            clips: Vec::new(),
            glyphs_before_clip: 0,
            clips_before_letters: None,
            groups: Vec::new(),
            marked: Vec::new(),
        }
    }

    fn clip(&self) -> Rect {
        self.clips.last().map_or(self.page, |clip| clip.bounds.intersect(self.page))
    }

    fn region(&self, mut path: BezPath, rule: FillRule) -> Region {
        let bounds = path.control_box();
        let is_corner = |step: &PathEl| match *step {
            PathEl::MoveTo(point) | PathEl::LineTo(point) => {
                [bounds.x0, bounds.x1].contains(&point.x) && [bounds.y0, bounds.y1].contains(&point.y)
            }
            step => step == PathEl::ClosePath,
        };
        let is_rectangle = path.elements().len() <= 6 && path.elements().iter().all(is_corner) && {
            path = closed(&path);
            path.area().abs() > 0.9 * bounds.area()
        };
        Region::new(bounds, (!is_rectangle).then(|| (closed(&path), rule)), self.clips.last())
    }

    /// The paint as the open transparency groups change it. What a soft mask lets through is not known, and is taken to
    /// be half.
    fn paint(&self, (colour, opacity): (Rgb, f32), is_masked: bool, blend: BlendMode) -> Paint {
        let (outer_opacity, outer_blend) = self.groups.last().copied().unwrap_or((1.0, BlendMode::Normal));
        let opacity = opacity * outer_opacity * if is_masked { 0.5 } else { 1.0 };
        Paint { colour, opacity, blend: if blend == BlendMode::Normal { outer_blend } else { blend } }
    }

    fn add_shape(&mut self, region: Region, paint: Paint, picture: Option<Picture>) {
        // A scan may be cut into thin strips.
        let is_large = picture.is_some() || region.bounds.size().min_side() > THICKEST_RULE;
        if is_large && self.clips_before_letters.is_none() {
            self.ink.canvas.add(Shape { region, paint, picture, glyphs_before: self.ink.glyphs.len() });
        }
    }

    /// Whether the run is in a fallback font. The library stretches each glyph of such a font to the width that the
    /// file asks for, so its width must not be scaled by that again.
    fn is_stretched(&self, run: &GlyphRun) -> bool {
        let mut widths = run.glyphs().iter().map(|glyph| across(glyph.transform()).length());
        let first = widths.next().unwrap_or_default();
        let is_one_letter = run.glyphs().windows(2).all(|pair| pair[0].char_code() == pair[1].char_code());
        if is_one_letter {
            (self.has_fallback_font)()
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

/// The vector of one em along the baseline.
fn across(transform: Affine) -> Vec2 {
    Vec2::new(transform.as_coeffs()[0], transform.as_coeffs()[1]) * UNITS_PER_EM
}

/// The vector of one em up from the baseline.
fn upwards(transform: Affine) -> Vec2 {
    Vec2::new(transform.as_coeffs()[2], transform.as_coeffs()[3]) * UNITS_PER_EM
}

/// The path with each of its parts closed, as filling it does.
fn closed(path: &BezPath) -> BezPath {
    let mut closed = BezPath::new();
    for step in path.iter().chain([PathEl::MoveTo(Point::ZERO)]) {
        if matches!(step, PathEl::MoveTo(_))
            && closed.elements().last().is_some_and(|last| *last != PathEl::ClosePath)
        {
            closed.close_path();
        }
        if !closed.elements().is_empty() || matches!(step, PathEl::MoveTo(_)) {
            closed.push(step);
        }
    }
    closed.pop();
    closed
}

fn advance_in_ems(glyph: &Glyph) -> f64 {
    let units = match glyph {
        Glyph::Outline(glyph) => glyph.advance_width(),
        Glyph::Type3(glyph) => glyph.advance_width(),
    };
    f64::from(units.unwrap_or_default()) / UNITS_PER_EM
}

/// The factor that corrects the run's size. A bitmap font may be drawn at any scale and make up for that in its glyphs,
/// so its true size shows only in their widths.
fn true_em(run: &GlyphRun) -> f64 {
    /// The width of an average letter.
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
        if self.is_in_comment || self.marked.last().is_some_and(|marked| marked.is_watermark) {
            return;
        }
        let (is_stretched, em, clip) = (self.is_stretched(run), true_em(run), self.clip());
        let paint = self.paint(colour_of(&props.paint), props.soft_mask.is_some(), props.blend_mode);
        let paint = if matches!(mode, DrawMode::Invisible) { Paint { opacity: 0.0, ..paint } } else { paint };
        let is_vertical = run.writing_mode() == WritingMode::Vertical;
        for glyph in run.glyphs().iter().take(MOST_GLYPHS.saturating_sub(self.ink.glyphs.len())) {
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
            self.ink.glyphs.push(DrawnGlyph {
                letters: start..self.ink.letters.len(),
                left,
                right: left + if is_vertical { size } else { advance.max(0.0) } as f32,
                y,
                size: size as f32,
                weight: if is_letter { self.weights.of(glyph) } else { 0.0 },
                turn,
                paint,
            });
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        /// The length of a rule at least, in points.
        const SHORTEST_RULE: f64 = 4.0;
        let bounds = props.transform.transform_rect_bbox(path.control_box());
        let paint = self.paint(colour_of(&props.paint), props.soft_mask.is_some(), props.blend_mode);
        let scale = props.transform.determinant().abs().sqrt();
        let mut is_thick = false;
        match mode {
            DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _)
                if bounds.size().min_side() > THICKEST_RULE =>
            {
                self.add_shape(self.region(props.transform * path, *rule), paint, None)
            }
            DrawMode::Stroke(pen)
                if f64::from(pen.line_width) * scale > THICKEST_RULE
                    && path.elements().len() <= LONGEST_STROKE =>
            {
                let pen = kurbo::Stroke::new(pen.line_width.into())
                    .with_caps(pen.line_cap)
                    .with_join(pen.line_join);
                // The tolerance grows with the path's size, or a huge curve would take for ever.
                let tolerance = (0.25 / scale).max(1e-3 * (pen.width + path.control_box().size().max_side()));
                let outline = kurbo::stroke(path, &pen, &kurbo::StrokeOpts::default(), tolerance);
                self.add_shape(self.region(props.transform * outline, FillRule::NonZero), paint, None);
                is_thick = pen.width * scale > 2.0 * THICKEST_RULE;
            }
            _ => {}
        }
        if self.is_in_comment {
            return;
        }
        if !is_thick
            && bounds.height() <= THICKEST_RULE
            && bounds.width() >= SHORTEST_RULE
            && self.ink.rules.len() < MOST_RULES
        {
            self.ink.rules.push(Rule {
                left: bounds.x0 as f32,
                right: bounds.x1 as f32,
                y: bounds.center().y as f32,
            });
        }
        // A rectangle does not count as a drawing, since it may be only the page's white background.
        self.ink.has_drawing |= path.elements().len() > 5;
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let from_square =
            props.transform * Affine::scale_non_uniform(image.width().into(), image.height().into());
        if !self.is_in_comment {
            let share = from_square.determinant().abs() / self.page.area();
            self.ink.picture_share = self.ink.picture_share.max(share);
        }
        let key = picture::key(&image);
        let is_small = image.width().saturating_mul(image.height()) <= SMALL_PICTURE_PIXELS;
        let decode = || Pixels::of(&image).map(Rc::new);
        let pixels = match self.pictures.get_mut(&key) {
            _ if is_small => decode(),
            Some(pixels) if pixels.is_none() => {
                *pixels = decode();
                pixels.clone()
            }
            cached => cached.and_then(|pixels| pixels.clone()),
        };
        let region = self.region(from_square * Rect::new(0.0, 0.0, 1.0, 1.0).to_path(0.1), FillRule::NonZero);
        let paint = self.paint((Paint::UNKNOWN_COLOUR, 1.0), props.soft_mask.is_some(), props.blend_mode);
        let picture = Picture { to_square: from_square.inverse(), key, is_small, pixels };
        self.add_shape(region, paint, Some(picture));
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        // A file may fill letters with a picture by making them its clip. The library first hands such letters over as
        // invisible, so they are made visible here.
        let (bounds, page) = (clip.path.control_box().inflate(1.0, 1.0), self.page);
        let is_inside = |glyph: &&mut DrawnGlyph| {
            glyph.paint.opacity == 0.0 && bounds.contains(glyph.point(0.1, 0.1, page))
        };
        let letters: Vec<_> =
            self.ink.glyphs.iter_mut().skip(self.glyphs_before_clip).filter(is_inside).collect();
        let outlines = clip.path.iter().filter(|step| matches!(step, PathEl::MoveTo(_))).count();
        if !letters.is_empty() && outlines > letters.len() / 2 && clip.path.elements().len() > 6 {
            let paint = Paint { colour: Paint::UNKNOWN_COLOUR, opacity: 1.0, blend: BlendMode::Normal };
            letters.into_iter().for_each(|glyph| glyph.paint = paint);
            self.clips_before_letters.get_or_insert(self.clips.len());
        }
        self.glyphs_before_clip = self.ink.glyphs.len();
        self.clips.push(Rc::new(self.region(clip.path.clone(), clip.fill)));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
        self.clips_before_letters.take_if(|outer| *outer >= self.clips.len());
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        self.ink.reached_end |= tag == b"CovsumEnd" && self.ink.glyphs.len() < MOST_GLYPHS;
        let subtype = properties.and_then(|properties| properties.get::<Name>("Subtype"));
        let actual_text = properties.and_then(|properties| properties.get::<object::String>("ActualText"));
        self.marked.push(MarkedContent {
            is_watermark: subtype.as_deref() == Some(b"Watermark")
                || self.marked.last().is_some_and(|outer| outer.is_watermark),
            actual_text: actual_text.map(|text| (text_string(text.as_bytes()), self.ink.glyphs.len())),
        });
    }

    fn end_marked_content(&mut self) {
        let Some((text, first)) = self.marked.pop().and_then(|marked| marked.actual_text) else { return };
        let Ink { letters, glyphs, canvas, .. } = &mut self.ink;
        let Some((glyph, others)) = glyphs[first..].split_first_mut() else { return };
        // The replacement is used only for a ligature or a short cluster. Text for whole lines would lose the places
        // of its words, and might bring back words that a bar hides.
        if others.len() < LONGEST_CLUSTER
            && others.iter().all(|other| (other.y - glyph.y).abs() < glyph.size)
            && !text.trim().is_empty()
        {
            glyph.letters = letters.len()..letters.len() + text.len();
            glyph.left = others.iter().map(|other| other.left).fold(glyph.left, f32::min);
            glyph.right = others.iter().map(|other| other.right).fold(glyph.right, f32::max);
            *letters += &text;
            glyphs.truncate(first + 1);
            let later = canvas.shapes.iter_mut().rev().take_while(|shape| shape.glyphs_before > first);
            later.for_each(|shape| shape.glyphs_before = first + 1);
        }
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend: BlendMode) {
        let paint = self.paint((Paint::UNKNOWN_COLOUR, opacity), mask.is_some(), blend);
        self.groups.push((paint.opacity, paint.blend));
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}
