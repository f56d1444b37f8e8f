//! Removes words with a line through them, which is how a comparison of two drafts shows what was deleted.

use super::ink::Ink;

/// How far above the baseline such a line runs.
const HEIGHTS: std::ops::Range<f32> = 0.15..0.45;
/// The struck glyphs cover at least this share of the line. A chart's grid line runs on beyond a label.
const COVERED: f32 = 0.8;
/// A page with more glyphs is not searched, since that would be slow.
const MOST_GLYPHS: usize = 30_000;

pub(super) fn remove(ink: &mut Ink) {
    if ink.glyphs.len() > MOST_GLYPHS {
        return;
    }
    let mut is_struck = vec![false; ink.glyphs.len()];
    for rule in &ink.rules {
        let is_crossed = |&index: &usize| {
            let glyph = &ink.glyphs[index];
            glyph.turn == 0
                && (rule.left..rule.right).contains(&glyph.left.midpoint(glyph.right))
                && HEIGHTS.contains(&((glyph.y - rule.y) / glyph.size))
        };
        let crossed: Vec<_> = (0..ink.glyphs.len()).filter(is_crossed).collect();
        let width: f32 = crossed.iter().map(|&index| ink.glyphs[index].right - ink.glyphs[index].left).sum();
        if crossed.len() > 1 && width >= COVERED * (rule.right - rule.left) {
            crossed.into_iter().for_each(|index| is_struck[index] = true);
        }
    }
    let mut is_struck = is_struck.into_iter();
    ink.glyphs.retain(|_| is_struck.next() == Some(false));
}
