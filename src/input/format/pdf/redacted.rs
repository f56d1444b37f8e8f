//! Takes away the glyphs that do not show, and leaves a sign where words were blacked out.

use std::ops::Range;

use super::canvas::Shape;
use super::ink::{DrawnGlyph, Ink};
use super::ocr;
use super::visibility::{self, Visibility};
use crate::input::format::colour::{BLACK, BLACKED_OUT, WHITE, look_alike};

/// A redaction bar is this high, in ems of the text beside it.
const BAR_HEIGHTS: Range<f32> = 0.7..1.8;
/// A redaction bar is at least this wide.
const NARROWEST_BAR: f32 = 1.5;
/// A bar or a glyph adjoins text that is at most this far away.
const WIDEST_GAP: f32 = 1.0;
/// At most this many bars are examined, since each is compared with all the page's glyphs. Words under further bars are
/// still removed.
const MOST_BARS: usize = 500;

pub(super) fn remove(ink: &mut Ink) {
    let mut visibilities = visibility::of(ink);
    ocr::settle(ink, &mut visibilities);
    let glyphs = std::mem::take(&mut ink.glyphs);
    let letters = ink.letters.len()..ink.letters.len() + BLACKED_OUT.len();
    ink.letters += BLACKED_OUT;
    let shown = || {
        glyphs
            .iter()
            .zip(&visibilities)
            .filter(|(_, seen)| **seen == Visibility::Shown)
            .map(|(glyph, _)| glyph)
    };

    let (mut kept, mut signs, mut index) = (Vec::with_capacity(glyphs.len()), 0, 0);
    while let Some(first) = glyphs.get(index) {
        let goes_on = |&next: &usize| {
            visibilities[next] == visibilities[index]
                && glyphs[next - 1].is_followed_by(&glyphs[next], WIDEST_GAP)
        };
        let end = (index + 1..glyphs.len()).take_while(goes_on).last().unwrap_or(index) + 1;
        let group = &glyphs[index..end];
        if visibilities[index] == Visibility::Shown {
            kept.extend_from_slice(group);
        } else if let Some(start) =
            group.iter().position(|glyph| visibilities[index] == Visibility::Covered && !ink.is_space(glyph))
        {
            let last = group.iter().rposition(|glyph| !ink.is_space(glyph)).unwrap_or(start);
            let (left, right) = (group[start].left, group[last].right);
            let sign = DrawnGlyph { letters: letters.clone(), left, right, weight: 0.0, ..first.clone() };
            signs += 1;
            if signs > MOST_BARS || is_noticed(ink, &sign, shown()) {
                kept.extend(
                    group[..start].iter().cloned().chain([sign]).chain(group[last + 1..].iter().cloned()),
                );
            }
        }
        index = end;
    }
    for bar in ink.canvas.shapes.iter().filter(|shape| is_black(shape)).take(MOST_BARS) {
        if let Some((place, sign)) = sign_for_empty(bar, &kept) {
            kept.insert(place, DrawnGlyph { letters: letters.clone(), ..sign });
        }
    }
    ink.glyphs = kept;
}

/// Whether a reader would see that something is missing at the sign. They would not where other words stand in its
/// place, or where a whole line has been painted white.
fn is_noticed<'m>(ink: &Ink, sign: &DrawnGlyph, shown: impl Iterator<Item = &'m DrawnGlyph>) -> bool {
    let (mut has_neighbour, page) = (false, ink.canvas.page);
    for glyph in shown.filter(|glyph| glyph.turn == sign.turn && (glyph.y - sign.y).abs() < sign.size / 2.0) {
        if (sign.left..sign.right).contains(&glyph.left.midpoint(glyph.right)) && !ink.is_space(glyph) {
            return false;
        }
        has_neighbour |= glyph.is_followed_by(sign, WIDEST_GAP) || sign.is_followed_by(glyph, WIDEST_GAP);
    }
    has_neighbour || !look_alike(ink.canvas.colour_at(sign.point(0.5, 0.28, page)), WHITE)
}

fn is_black(shape: &Shape) -> bool {
    shape.region.is_rectangle()
        && shape.picture.is_none()
        && shape.paint.covers()
        && look_alike(shape.paint.colour, BLACK)
}

/// The sign for a black bar in a line of text whose words were deleted from the file, with its index among the glyphs.
fn sign_for_empty(bar: &Shape, glyphs: &[DrawnGlyph]) -> Option<(usize, DrawnGlyph)> {
    let bounds = bar.region.bounds;
    let (across, down) = (bounds.x0 as f32..bounds.x1 as f32, bounds.y0 as f32..bounds.y1 as f32);
    let level = || {
        glyphs
            .iter()
            .enumerate()
            .filter(|(_, glyph)| glyph.turn == 0 && down.contains(&(glyph.y - glyph.size / 4.0)))
    };
    if level().any(|(_, glyph)| across.contains(&glyph.left.midpoint(glyph.right))) {
        return None;
    }
    let beside = || {
        level().filter(|(_, glyph)| {
            (across.start - glyph.right).max(glyph.left - across.end) < WIDEST_GAP * glyph.size
                && BAR_HEIGHTS.contains(&((down.end - down.start) / glyph.size))
                && across.end - across.start >= NARROWEST_BAR * glyph.size
        })
    };
    let on_left =
        beside().rfind(|(_, glyph)| glyph.left < across.start).map(|(place, glyph)| (place + 1, glyph));
    let (place, glyph) = on_left.or_else(|| beside().next())?;
    Some((place, DrawnGlyph { left: across.start, right: across.end, ..glyph.clone() }))
}
