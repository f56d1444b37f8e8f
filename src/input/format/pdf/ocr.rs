//! Text that is invisible on a picture, or lies under one. It is read if it is the OCR layer of a scan, which shows the
//! same words, and not if it was only hidden there.

use std::ops::Range;

use super::ink::{DrawnGlyph, Ink};
use super::line::quantile;
use super::visibility::Visibility;

/// The top and bottom margins are each this share of the page. A scan may have visible text stamped there.
const MARGIN: f32 = 0.08;
/// A scan may also have up to this many visible glyphs stamped between the margins.
const LONGEST_STAMP: usize = 30;
/// Where the picture is sampled across a glyph, as shares of its width.
const ACROSS: [f32; 4] = [0.2, 0.4, 0.6, 0.8];
/// Where the picture is sampled above a glyph's baseline.
const HEIGHTS: [f32; 5] = [0.05, 0.17, 0.29, 0.41, 0.53];
/// On blank paper the brightness, which runs from 0 to 1, varies by less than this.
const BLANK_CONTRAST: f32 = 0.1;
/// Print is darker than its paper by at least this much.
const PRINT_CONTRAST: f32 = 0.25;
/// A word of fewer glyphs may be all thin strokes, which the samples miss, so it is never taken for whited out.
const SHORTEST_JUDGED: usize = 3;

/// What the page shows at the place of one word.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Print,
    Texture,
    Blank,
    Black,
}

/// Decides for each glyph that is [`Visibility::InPicture`] whether it is read.
pub(super) fn settle(ink: &Ink, visibilities: &mut [Visibility]) {
    let words = words(ink, visibilities);
    let looks: Vec<_> = words.iter().map(|word| look(ink, &ink.glyphs[word.clone()])).collect();
    let share = |wanted: &[Look]| {
        looks.iter().filter(|look| wanted.contains(look)).count() as f32 / looks.len() as f32
    };
    let (printed, inked, black) =
        (share(&[Look::Print]), share(&[Look::Print, Look::Texture]), share(&[Look::Black]));
    // On a page with visible text, only a picture that looks like print is a scan. Any other is a logo, a photograph
    // or a letterhead.
    let is_scan = !words.is_empty() && (printed > 0.5 || !has_visible_text(ink, visibilities));

    let unread =
        |glyph: &DrawnGlyph| if glyph.paint.opacity > 0.0 { Visibility::Covered } else { Visibility::Absent };
    for (visibility, glyph) in
        visibilities.iter_mut().zip(&ink.glyphs).filter(|(seen, _)| **seen == Visibility::InPicture)
    {
        *visibility = if is_scan { Visibility::Shown } else { unread(glyph) };
    }
    // A word may have been blacked or whited out of the scan after OCR read it. Blank paper shows that only if nearly
    // all other words lie on ink, since the whole layer may be out of place.
    for (word, look) in words.into_iter().zip(looks).filter(|_| is_scan) {
        let is_whited_out =
            look == Look::Blank && word.len() >= SHORTEST_JUDGED && inked > 0.9 * (1.0 - black);
        if look == Look::Black && black < 1.0 || is_whited_out {
            visibilities[word].fill(Visibility::Covered);
        }
    }
}

fn has_visible_text(ink: &Ink, visibilities: &[Visibility]) -> bool {
    let page = ink.canvas.page;
    let is_in_body = |&(glyph, &visibility): &(&DrawnGlyph, &Visibility)| {
        let down = (glyph.point(0.0, 0.0, page).y / page.height()) as f32;
        visibility == Visibility::Shown && glyph.turn == 0 && (MARGIN..1.0 - MARGIN).contains(&down)
    };
    ink.glyphs.iter().zip(visibilities).filter(is_in_body).count() > LONGEST_STAMP
}

/// The glyphs of each word that is in a picture.
fn words(ink: &Ink, visibilities: &[Visibility]) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (index, glyph) in ink.glyphs.iter().enumerate() {
        if visibilities[index] != Visibility::InPicture || ink.is_space(glyph) {
            continue;
        }
        let touches = |word: &&mut Range<usize>| {
            word.end == index && ink.glyphs[index - 1].is_followed_by(glyph, super::line::WORD_GAP)
        };
        match words.last_mut().filter(touches) {
            Some(word) => word.end += 1,
            None => words.push(index..index + 1),
        }
    }
    words
}

fn look(ink: &Ink, word: &[DrawnGlyph]) -> Look {
    let brightness = |glyph: &DrawnGlyph, across, height| {
        ink.canvas.colour_at(glyph.point(across, height, ink.canvas.page)).into_iter().sum::<f32>() / 3.0
    };
    let in_glyph = |glyph| ACROSS.map(|across| HEIGHTS.map(|height| brightness(glyph, across, height)));
    let samples: Vec<_> = word.iter().flat_map(in_glyph).flatten().collect();
    let [darkest, middle, light, lightest] =
        [0.0, 0.55, 0.75, 1.0].map(|share| quantile(samples.iter().copied(), share).unwrap_or_default());
    // A bar may fall a little short of its word.
    if quantile(samples.iter().copied(), 0.9).is_some_and(|most| most < PRINT_CONTRAST) {
        Look::Black
    } else if lightest - darkest < BLANK_CONTRAST {
        Look::Blank
    } else if middle - darkest > PRINT_CONTRAST && lightest - light < BLANK_CONTRAST {
        Look::Print
    } else {
        Look::Texture
    }
}
