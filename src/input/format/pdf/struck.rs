//! Words with a line through them, as a comparison of two drafts shows what was deleted.

use super::ink::Ink;

/// How far above the baseline such a line runs.
const HEIGHTS: std::ops::Range<f32> = 0.15..0.45;
/// Its glyphs cover this share of it. A chart's grid runs on beyond a label.
const COVERED: f32 = 0.8;
/// On a page with more glyphs, the search would be slow.
const MOST_GLYPHS: usize = 30_000;

pub(super) fn remove(ink: &mut Ink) {
    if ink.marks.len() > MOST_GLYPHS {
        return;
    }
    let mut is_struck = vec![false; ink.marks.len()];
    for rule in &ink.rules {
        let is_crossed = |&index: &usize| {
            let mark = &ink.marks[index];
            mark.turn == 0
                && (rule.left..rule.right).contains(&mark.left.midpoint(mark.right))
                && HEIGHTS.contains(&((mark.y - rule.y) / mark.size))
        };
        let crossed: Vec<_> = (0..ink.marks.len()).filter(is_crossed).collect();
        let width: f32 = crossed.iter().map(|&index| ink.marks[index].right - ink.marks[index].left).sum();
        if crossed.len() > 1 && width >= COVERED * (rule.right - rule.left) {
            crossed.into_iter().for_each(|index| is_struck[index] = true);
        }
    }
    let mut is_struck = is_struck.into_iter();
    ink.marks.retain(|_| is_struck.next() == Some(false));
}
