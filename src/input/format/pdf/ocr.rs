//! Text that is invisible on a picture, or lies under one. It is read if it is the OCR layer of a scan, which shows the
//! same words, and not if it was only hidden there.

use std::ops::Range;

use super::ink::{Ink, Mark};
use super::line::quantile;
use super::visibility::Visibility;

/// A scan may be stamped in its top and bottom margins, each this share of the page, and with a few words between them.
const MARGIN: f32 = 0.08;
const LONGEST_STAMP: usize = 30;
/// Where in each glyph the picture is sampled: across its width, and in ems above its baseline.
const ACROSS: [f32; 4] = [0.2, 0.4, 0.6, 0.8];
const HEIGHTS: [f32; 5] = [0.05, 0.17, 0.29, 0.41, 0.53];
/// In brightness, from 0 to 1: a blank place varies less than the first, and print is darker than its paper by the second.
const BLANK: f32 = 0.1;
const PRINT: f32 = 0.25;
/// A shorter word may be all thin strokes, which the samples miss.
const SHORTEST_JUDGED: usize = 3;

/// What the page shows at the place of one word.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Print,
    Texture,
    Blank,
    Black,
}

/// Makes each glyph that is [`Visibility::InPicture`] shown or not.
pub(super) fn settle(ink: &Ink, all: &mut [Visibility]) {
    let words = words(ink, all);
    let looks: Vec<_> = words.iter().map(|word| look(ink, &ink.marks[word.clone()])).collect();
    let share = |wanted: &[Look]| {
        looks.iter().filter(|look| wanted.contains(look)).count() as f32 / looks.len() as f32
    };
    let (printed, inked, black) =
        (share(&[Look::Print]), share(&[Look::Print, Look::Texture]), share(&[Look::Black]));
    // Beside text that shows, only a picture of print is a scan. Any other is a logo, a photograph or a letterhead.
    let is_scan = !words.is_empty() && (printed > 0.5 || !has_own_text(ink, all));

    let unread =
        |mark: &Mark| if mark.paint.opacity > 0.0 { Visibility::Covered } else { Visibility::Absent };
    for (visibility, mark) in all.iter_mut().zip(&ink.marks).filter(|(own, _)| **own == Visibility::InPicture)
    {
        *visibility = if is_scan { Visibility::Shown } else { unread(mark) };
    }
    // A word may have been blacked or whited out of the scan after it was read. But where the layer is out of place,
    // many words lie on blank paper.
    for (word, look) in words.into_iter().zip(looks).filter(|_| is_scan) {
        let is_whited_out =
            look == Look::Blank && word.len() >= SHORTEST_JUDGED && inked > 0.9 * (1.0 - black);
        if look == Look::Black && black < 1.0 || is_whited_out {
            all[word].fill(Visibility::Covered);
        }
    }
}

fn has_own_text(ink: &Ink, all: &[Visibility]) -> bool {
    let page = ink.canvas.page;
    let is_in_body = |&(mark, &visibility): &(&Mark, &Visibility)| {
        let down = (mark.point(0.0, 0.0, page).y / page.height()) as f32;
        visibility == Visibility::Shown && mark.turn == 0 && (MARGIN..1.0 - MARGIN).contains(&down)
    };
    ink.marks.iter().zip(all).filter(is_in_body).count() > LONGEST_STAMP
}

/// The marks of each word that is in a picture.
fn words(ink: &Ink, all: &[Visibility]) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (index, mark) in ink.marks.iter().enumerate() {
        if all[index] != Visibility::InPicture || ink.is_space(mark) {
            continue;
        }
        let touches = |word: &&mut Range<usize>| {
            word.end == index && ink.marks[index - 1].is_followed_by(mark, super::line::WORD_GAP)
        };
        match words.last_mut().filter(touches) {
            Some(word) => word.end += 1,
            None => words.push(index..index + 1),
        }
    }
    words
}

fn look(ink: &Ink, word: &[Mark]) -> Look {
    let brightness = |mark: &Mark, across, height| {
        ink.canvas.colour_at(mark.point(across, height, ink.canvas.page)).into_iter().sum::<f32>() / 3.0
    };
    let in_glyph = |mark| ACROSS.map(|across| HEIGHTS.map(|height| brightness(mark, across, height)));
    let samples: Vec<_> = word.iter().flat_map(in_glyph).flatten().collect();
    let [darkest, middle, light, lightest] =
        [0.0, 0.55, 0.75, 1.0].map(|share| quantile(samples.iter().copied(), share).unwrap_or_default());
    // A bar may fall a little short of its word.
    if quantile(samples.iter().copied(), 0.9).is_some_and(|most| most < PRINT) {
        Look::Black
    } else if lightest - darkest < BLANK {
        Look::Blank
    } else if middle - darkest > PRINT && lightest - light < BLANK {
        Look::Print
    } else {
        Look::Texture
    }
}
