//! Takes away the glyphs that do not show, and leaves a sign where words were blacked out.

use std::ops::Range;

use super::canvas::Shape;
use super::ink::{Ink, Mark};
use super::ocr;
use super::visibility::{self, Visibility};
use crate::input::format::colour::{BLACK, BLACKED_OUT, WHITE, look_alike};

/// In ems of the text beside a bar: its height, its least width, and its greatest distance from that text.
const HEIGHTS: Range<f32> = 0.7..1.8;
const NARROWEST: f32 = 1.5;
const FARTHEST: f32 = 1.0;
/// Each is compared with all the page's glyphs. Hidden words past these are still taken away.
const MOST_BARS: usize = 500;

pub(super) fn remove(ink: &mut Ink) {
    let mut all = visibility::of(ink);
    ocr::settle(ink, &mut all);
    let marks = std::mem::take(&mut ink.marks);
    let letters = ink.letters.len()..ink.letters.len() + BLACKED_OUT.len();
    ink.letters += BLACKED_OUT;
    let shown = || marks.iter().zip(&all).filter(|(_, own)| **own == Visibility::Shown).map(|(mark, _)| mark);

    let (mut kept, mut signs, mut index) = (Vec::with_capacity(marks.len()), 0, 0);
    while let Some(first) = marks.get(index) {
        let goes_on =
            |&next: &usize| all[next] == all[index] && marks[next - 1].is_followed_by(&marks[next], FARTHEST);
        let end = (index + 1..marks.len()).take_while(goes_on).last().unwrap_or(index) + 1;
        let run = &marks[index..end];
        if all[index] == Visibility::Shown {
            kept.extend_from_slice(run);
        } else if let Some(start) =
            run.iter().position(|mark| all[index] == Visibility::Covered && !ink.is_space(mark))
        {
            let last = run.iter().rposition(|mark| !ink.is_space(mark)).unwrap_or(start);
            let (left, right) = (run[start].left, run[last].right);
            let sign = Mark { letters: letters.clone(), left, right, weight: 0.0, ..first.clone() };
            signs += 1;
            if signs > MOST_BARS || is_noticed(ink, &sign, shown()) {
                kept.extend(
                    run[..start].iter().cloned().chain([sign]).chain(run[last + 1..].iter().cloned()),
                );
            }
        }
        index = end;
    }
    for bar in ink.canvas.shapes.iter().filter(|shape| is_black(shape)).take(MOST_BARS) {
        if let Some((place, sign)) = sign_for_empty(bar, &kept) {
            kept.insert(place, Mark { letters: letters.clone(), ..sign });
        }
    }
    ink.marks = kept;
}

/// Whether a reader sees that something is missing there. They do not where other words stand in its place, or where a
/// whole line has been painted white.
fn is_noticed<'m>(ink: &Ink, sign: &Mark, shown: impl Iterator<Item = &'m Mark>) -> bool {
    let (mut has_neighbour, page) = (false, ink.canvas.page);
    for mark in shown.filter(|mark| mark.turn == sign.turn && (mark.y - sign.y).abs() < sign.size / 2.0) {
        if (sign.left..sign.right).contains(&mark.left.midpoint(mark.right)) && !ink.is_space(mark) {
            return false;
        }
        has_neighbour |= mark.is_followed_by(sign, FARTHEST) || sign.is_followed_by(mark, FARTHEST);
    }
    has_neighbour || !look_alike(ink.canvas.colour_at(sign.point(0.5, 0.28, page)), WHITE)
}

fn is_black(shape: &Shape) -> bool {
    shape.region.is_rectangle()
        && shape.picture.is_none()
        && shape.paint.covers()
        && look_alike(shape.paint.colour, BLACK)
}

/// A bar in a line of text, from under which the words were properly removed. Gives its place among the marks.
fn sign_for_empty(bar: &Shape, marks: &[Mark]) -> Option<(usize, Mark)> {
    let bounds = bar.region.bounds;
    let (across, down) = (bounds.x0 as f32..bounds.x1 as f32, bounds.y0 as f32..bounds.y1 as f32);
    let level = || {
        marks
            .iter()
            .enumerate()
            .filter(|(_, mark)| mark.turn == 0 && down.contains(&(mark.y - mark.size / 4.0)))
    };
    if level().any(|(_, mark)| across.contains(&mark.left.midpoint(mark.right))) {
        return None;
    }
    let beside = || {
        level().filter(|(_, mark)| {
            (across.start - mark.right).max(mark.left - across.end) < FARTHEST * mark.size
                && HEIGHTS.contains(&((down.end - down.start) / mark.size))
                && across.end - across.start >= NARROWEST * mark.size
        })
    };
    let on_left = beside().rfind(|(_, mark)| mark.left < across.start).map(|(place, mark)| (place + 1, mark));
    let (place, mark) = on_left.or_else(|| beside().next())?;
    Some((place, Mark { left: across.start, right: across.end, ..mark.clone() }))
}
