//! Glyphs that were drawn side by side, joined into pieces of text. A piece never spans a column's gutter.

use super::ink::{Ink, Mark};
use super::line::{BOLD, LONGEST_RUN_IN, Line, WORD_GAP, quantile};
use super::spelling::{self, Height, Letter};

/// A wider gap may be a gutter or part two cells. The pieces of a loose line are joined again later.
const WIDEST_GAP: f32 = 0.75;
/// An accent or a stacked index steps back this far at most.
const LONGEST_STEP_BACK: f32 = 1.0;
/// Some producers draw a space and take nearly all of it back, just to kern two letters.
const NARROWEST_DRAWN_SPACE: f32 = 0.05;

/// A glyph that shows, with any space that was drawn before it.
struct Placed<'i> {
    mark: Mark,
    text: &'i str,
    space: Option<char>,
}

/// Each piece with the quarter turns of the page that make it upright.
pub(super) fn of(ink: &Ink) -> Vec<(u8, Line)> {
    let glyphs = shown(ink);
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(first) = glyphs.get(start) {
        let (mut main, mut right, mut end) = (&first.mark, first.mark.right, start + 1);
        while let Some(Placed { mark, .. }) = glyphs.get(end) {
            let (size, gap) = (main.size.max(mark.size), mark.left - right);
            let is_beside = (-LONGEST_STEP_BACK * size..WIDEST_GAP * size).contains(&gap);
            let is_of_a_size = size < 2.5 * main.size.min(mark.size);
            if mark.turn != main.turn || (mark.y - main.y).abs() > 0.6 * size || !is_beside || !is_of_a_size {
                break;
            }
            // A crooked scan's baseline is followed, but not that of smaller type.
            main = if mark.size >= 0.95 * main.size && !spelling::is_accent(glyphs[end].text) {
                mark
            } else {
                main
            };
            (right, end) = (right.max(mark.right), end + 1);
        }
        pieces.push((first.mark.turn, piece(&glyphs[start..end], right, pieces.len())));
        start = end;
    }
    pieces.retain(|(_, piece)| !piece.text.is_empty());
    pieces
}

/// Without spaces, and without the second copy of a glyph that is drawn twice to look bold.
fn shown(ink: &Ink) -> Vec<Placed<'_>> {
    let (mut glyphs, mut space) = (Vec::<Placed>::with_capacity(ink.marks.len()), None);
    for mark in &ink.marks {
        let text = &ink.letters[mark.letters.clone()];
        let is_copy = |last: &&mut Placed| {
            let shift = (last.mark.left - mark.left).abs() + (last.mark.y - mark.y).abs();
            last.text == text && shift < 0.08 * mark.size && mark.right > mark.left
        };
        if text.trim().is_empty() {
            space = text.chars().next().or(space);
        } else if let Some(first) = glyphs.last_mut().filter(is_copy) {
            first.mark.weight *= 1.5;
        } else {
            glyphs.push(Placed { mark: mark.clone(), text, space: space.take() });
        }
    }
    glyphs
}

fn piece(glyphs: &[Placed], right: f32, drawn: usize) -> Line {
    let marks = || glyphs.iter().map(|glyph| &glyph.mark);
    // The largest type that is common in it, so that small capitals and indices do not count.
    let size =
        quantile(marks().map(|mark| mark.size), if glyphs.len() > 8 { 0.7 } else { 1.0 }).unwrap_or_default();
    let y =
        quantile(marks().filter(|mark| mark.size >= 0.95 * size).map(|mark| mark.y), 0.5).unwrap_or_default();
    let tracking = tracking(glyphs, size);
    let mut reached = glyphs[0].mark.left;
    let letter = |Placed { mark, text, space }: &Placed<'_>| {
        let gap = (mark.left - reached) / size.min(1.3 * mark.size) - tracking;
        let is_spaced = gap > if space.is_some() { NARROWEST_DRAWN_SPACE } else { WORD_GAP };
        reached = if spelling::is_accent(text) { reached.max(mark.left) } else { reached.max(mark.right) };
        (
            mark.left..mark.right,
            is_spaced.then(|| space.unwrap_or(' ')),
            Height::of(mark.y, mark.size, y, size),
        )
    };
    let letters: Vec<_> = glyphs
        .iter()
        .map(letter)
        .zip(glyphs)
        .map(|((span, space, height), glyph)| Letter { text: glyph.text, span, space, height })
        .collect();
    Line {
        opens_raised: letters[0].height == Height::Raised,
        run_in: run_in(glyphs, &letters).map_or(0, |end| spelling::written(&letters[..end]).len()),
        text: spelling::written(&letters),
        left: glyphs[0].mark.left,
        right,
        y,
        size,
        weight: if is_monospaced(glyphs) { 0.0 } else { weight(glyphs) },
        drawn,
        cells: 1,
    }
}

fn weight(glyphs: &[Placed]) -> f32 {
    quantile(glyphs.iter().map(|glyph| glyph.mark.weight).filter(|&weight| weight > 0.0), 0.25)
        .unwrap_or_default()
}

/// The type of code has thick strokes without being bold.
fn is_monospaced(glyphs: &[Placed]) -> bool {
    let width = |glyph: &Placed| glyph.mark.right - glyph.mark.left;
    let has_narrow_letter = glyphs.iter().any(|glyph| "iljtfrI.-/".contains(glyph.text));
    glyphs.len() > 3
        && has_narrow_letter
        && glyphs.iter().all(|glyph| (width(glyph) - width(&glyphs[0])).abs() < 0.05)
}

/// How many glyphs make a bold opening that a stop or a dash sets off from the plain words after it.
fn run_in(glyphs: &[Placed], letters: &[Letter]) -> Option<usize> {
    const FEWEST_GLYPHS: usize = 4;
    let word_starts =
        (1..letters.len()).filter(|&at| letters[at].space.is_some() || letters[at - 1].text == "—");
    let mut ends = word_starts
        .take(LONGEST_RUN_IN)
        .filter(|&end| (FEWEST_GLYPHS..letters.len().saturating_sub(FEWEST_GLYPHS)).contains(&end));
    ends.find(|&end| {
        let is_set_off =
            ".:–—".contains(letters[end - 1].text) && letters[end].text.starts_with(char::is_uppercase);
        let plain = || weight(&glyphs[end..end + FEWEST_GLYPHS]).max(weight(&glyphs[end..]));
        is_set_off
            && letters[0].text.starts_with(char::is_uppercase)
            && plain() > 0.0
            && weight(&glyphs[..end]) >= BOLD * plain()
    })
}

/// The extra room between the letters of a word, where they are set apart for effect.
fn tracking(glyphs: &[Placed], size: f32) -> f32 {
    const FEWEST_GAPS: usize = 3;
    let is_in_word = |pair: &&[Placed]| {
        pair[1].space.is_none() && pair.iter().all(|glyph| glyph.text.starts_with(char::is_alphabetic))
    };
    let gaps: Vec<_> = glyphs
        .windows(2)
        .filter(is_in_word)
        .map(|pair| (pair[1].mark.left - pair[0].mark.right) / size)
        .collect();
    let are_enough = gaps.len() >= FEWEST_GAPS && 3 * gaps.len() > glyphs.len();
    quantile(gaps.into_iter(), 0.3).filter(|_| are_enough).unwrap_or_default()
}
