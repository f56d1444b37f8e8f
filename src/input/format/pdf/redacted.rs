//! Words that were blacked out. If their neighbours closed up, they would make a sentence that nobody wrote.

use super::ink::{Bar, Ink, Mark};

const SIGN: &str = "█████";
/// In ems of the text beside a bar: its height, its least width, and its greatest distance from that text.
const HEIGHTS: std::ops::Range<f32> = 0.7..1.8;
const NARROWEST: f32 = 1.5;
const FARTHEST: f32 = 1.0;

/// Puts a sign in the place of each bar in a line of text, and of any words that are still under it.
pub(super) fn mark(ink: &mut Ink) {
    // From the last, so that the earlier bars' counts of glyphs still hold.
    for bar in std::mem::take(&mut ink.bars).iter().rev() {
        let after = ink.marks.get(bar.marks_before..).unwrap_or_default();
        // Letters on top of it are a white title on a black ground.
        if after.iter().any(|mark| covers(bar, mark) && mark.is_visible) {
            continue;
        }
        let Some(beside) = nearest_beside(bar, &ink.marks) else { continue };
        let letters = ink.letters.len()..ink.letters.len() + SIGN.len();
        ink.letters += SIGN;
        let sign =
            Mark { letters, left: bar.across.start, right: bar.across.end, ..ink.marks[beside].clone() };
        ink.marks.insert(beside + usize::from(sign.left > ink.marks[beside].left), sign.clone());
        ink.marks.retain(|mark| !covers(bar, mark) || mark.letters == sign.letters);
    }
}

/// The last glyph on its left, or else the first on its right.
fn nearest_beside(bar: &Bar, marks: &[Mark]) -> Option<usize> {
    let on_left = marks.iter().rposition(|mark| mark.left < bar.across.start && is_beside(bar, mark));
    on_left.or_else(|| marks.iter().position(|mark| is_beside(bar, mark)))
}

fn is_level(bar: &Bar, mark: &Mark) -> bool {
    mark.turn == 0 && bar.down.contains(&(mark.y - mark.size / 4.0))
}

fn covers(bar: &Bar, mark: &Mark) -> bool {
    is_level(bar, mark) && bar.across.contains(&mark.left.midpoint(mark.right))
}

fn is_beside(bar: &Bar, mark: &Mark) -> bool {
    let distance = (bar.across.start - mark.right).max(mark.left - bar.across.end);
    is_level(bar, mark)
        && !covers(bar, mark)
        && distance < FARTHEST * mark.size
        && HEIGHTS.contains(&((bar.down.end - bar.down.start) / mark.size))
        && bar.across.end - bar.across.start >= NARROWEST * mark.size
}
