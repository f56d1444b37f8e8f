//! Joins glyphs that were drawn side by side into text runs. A run never spans the gutter between two columns.

use super::ink::{DrawnGlyph, Ink};
use super::line::{BOLD, LONGEST_RUN_IN, Line, WORD_GAP, quantile};
use super::spelling::{self, Letter, height_in_line};
use crate::input::format::script::Height;

/// A wider gap ends a run, since it may be a gutter or lie between two cells. `row` joins the runs of a loosely set
/// line again.
const WIDEST_GAP: f32 = 0.75;
/// A glyph may start this far back and still belong to the run, as an accent or a stacked index does.
const LONGEST_STEP_BACK: f32 = 1.0;
/// A drawn space counts only if it is wider than this. Some programs draw a space and take nearly all of it back, just
/// to kern two letters.
const NARROWEST_DRAWN_SPACE: f32 = 0.05;

/// A glyph that shows, with any space that was drawn before it.
struct VisibleGlyph<'i> {
    metrics: DrawnGlyph,
    text: &'i str,
    space: Option<char>,
}

/// The page's text runs, each with the number of quarter turns of the page that make it upright.
pub(super) fn of(ink: &Ink) -> Vec<(u8, Line)> {
    let glyphs = shown(ink);
    let (mut runs, mut start) = (Vec::new(), 0);
    while let Some(first) = glyphs.get(start) {
        let (mut main, mut right, mut end) = (&first.metrics, first.metrics.right, start + 1);
        while let Some(VisibleGlyph { metrics, text, .. }) = glyphs.get(end) {
            let (size, gap) = (main.size.max(metrics.size), metrics.left - right);
            let is_beside = (-LONGEST_STEP_BACK * size..WIDEST_GAP * size).contains(&gap);
            let is_similar_size = size < 2.5 * main.size.min(metrics.size);
            if metrics.turn != main.turn
                || (metrics.y - main.y).abs() > 0.6 * size
                || !is_beside
                || !is_similar_size
            {
                break;
            }
            // The run's baseline moves with its full-size letters, so that it follows a crooked scan but not an index.
            if metrics.size >= 0.95 * main.size && !spelling::is_accent(text) {
                main = metrics;
            }
            (right, end) = (right.max(metrics.right), end + 1);
        }
        runs.push((first.metrics.turn, text_run(&glyphs[start..end], right, runs.len())));
        start = end;
    }
    runs.retain(|(_, run)| !run.text.is_empty());
    runs
}

/// The glyphs that are not spaces. A glyph that is drawn twice to look bold is given once, with a greater weight.
fn shown(ink: &Ink) -> Vec<VisibleGlyph<'_>> {
    let (mut glyphs, mut space) = (Vec::<VisibleGlyph>::with_capacity(ink.glyphs.len()), None);
    for metrics in &ink.glyphs {
        let text = &ink.letters[metrics.letters.clone()];
        let is_copy = |last: &&mut VisibleGlyph| {
            let shift = (last.metrics.left - metrics.left).abs() + (last.metrics.y - metrics.y).abs();
            last.text == text && shift < 0.08 * metrics.size && metrics.right > metrics.left
        };
        if text.trim().is_empty() {
            space = text.chars().next().or(space);
        } else if let Some(first) = glyphs.last_mut().filter(is_copy) {
            first.metrics.weight *= 1.5;
        } else {
            glyphs.push(VisibleGlyph { metrics: metrics.clone(), text, space: space.take() });
        }
    }
    glyphs
}

fn text_run(glyphs: &[VisibleGlyph], right: f32, drawn: usize) -> Line {
    let all_metrics = || glyphs.iter().map(|glyph| &glyph.metrics);
    // The run's size is the largest that is common in it, so that small capitals and indices do not count.
    let size = quantile(all_metrics().map(|metrics| metrics.size), if glyphs.len() > 8 { 0.7 } else { 1.0 })
        .unwrap_or_default();
    let y =
        quantile(all_metrics().filter(|metrics| metrics.size >= 0.95 * size).map(|metrics| metrics.y), 0.5)
            .unwrap_or_default();
    let tracking = tracking(glyphs, size);
    let mut last_right = glyphs[0].metrics.left;
    let mut letters = Vec::with_capacity(glyphs.len());
    for VisibleGlyph { metrics, text, space } in glyphs {
        let gap = (metrics.left - last_right) / size.min(1.3 * metrics.size) - tracking;
        let is_spaced = gap > if space.is_some() { NARROWEST_DRAWN_SPACE } else { WORD_GAP };
        last_right = last_right.max(if spelling::is_accent(text) { metrics.left } else { metrics.right });
        letters.push(Letter {
            text,
            span: metrics.left..metrics.right,
            space: is_spaced.then(|| space.unwrap_or(' ')),
            height: height_in_line(metrics.y, metrics.size, y, size),
        });
    }
    Line {
        opens_raised: letters[0].height == Height::Raised,
        run_in: run_in(glyphs, &letters).map_or(0, |end| spelling::written(&letters[..end]).len()),
        text: spelling::written(&letters),
        left: glyphs[0].metrics.left,
        right,
        y,
        size,
        weight: if is_monospaced(glyphs) { 0.0 } else { weight(glyphs) },
        drawn,
        cells: 1,
    }
}

fn weight(glyphs: &[VisibleGlyph]) -> f32 {
    quantile(glyphs.iter().map(|glyph| glyph.metrics.weight).filter(|&weight| weight > 0.0), 0.25)
        .unwrap_or_default()
}

/// Whether all the glyphs have one width. Such type, used for code, has thick strokes without being bold.
fn is_monospaced(glyphs: &[VisibleGlyph]) -> bool {
    let width = |glyph: &VisibleGlyph| glyph.metrics.right - glyph.metrics.left;
    let has_narrow_letter = glyphs.iter().any(|glyph| "iljtfrI.-/".contains(glyph.text));
    glyphs.len() > 3
        && has_narrow_letter
        && glyphs.iter().all(|glyph| (width(glyph) - width(&glyphs[0])).abs() < 0.05)
}

/// The number of glyphs in a run-in heading: a bold opening that a stop or a dash sets off from the plain words after
/// it.
fn run_in(glyphs: &[VisibleGlyph], letters: &[Letter]) -> Option<usize> {
    /// The heading and the text after it each need this many glyphs for their weights to be compared.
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

/// The extra room between the letters of a word, where they are spaced out for effect.
fn tracking(glyphs: &[VisibleGlyph], size: f32) -> f32 {
    /// Fewer gaps than this do not show what the usual one is.
    const FEWEST_GAPS: usize = 3;
    let is_in_word = |pair: &&[VisibleGlyph]| {
        pair[1].space.is_none() && pair.iter().all(|glyph| glyph.text.starts_with(char::is_alphabetic))
    };
    let gaps: Vec<_> = glyphs
        .windows(2)
        .filter(is_in_word)
        .map(|pair| (pair[1].metrics.left - pair[0].metrics.right) / size)
        .collect();
    let are_enough = gaps.len() >= FEWEST_GAPS && 3 * gaps.len() > glyphs.len();
    quantile(gaps.into_iter(), 0.3).filter(|_| are_enough).unwrap_or_default()
}
