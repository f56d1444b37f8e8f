//! Whether text can be seen on its background, in any kind of file.

/// Red, green and blue, each from 0 to 1.
pub(super) type Rgb = [f32; 3];

pub(super) const WHITE: Rgb = [1.0; 3];
pub(super) const BLACK: Rgb = [0.0; 3];
/// Stands for words that were blacked out. If their neighbours closed up, they would make a sentence that nobody wrote.
pub(super) const BLACKED_OUT: &str = "█████";

/// Two colours look alike if no channel differs by this much. The palest grey that is used for text differs from white
/// by more.
const LEAST_CONTRAST: f32 = 0.08;
/// All colours this close to black look alike. A printer's black is about 0.14 on a screen, and hides a screen's black.
const DARK: f32 = 0.22;

/// A colour as CSS writes it, with its opacity.
pub(super) fn parse(value: &str) -> Option<(Rgb, f32)> {
    let [red, green, blue, opacity] = csscolorparser::parse(value).ok()?.clamp().to_array();
    Some(([red, green, blue], opacity))
}

pub(super) fn contrast(first: Rgb, second: Rgb) -> f32 {
    first.into_iter().zip(second).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

pub(super) fn look_alike(first: Rgb, second: Rgb) -> bool {
    contrast(first, second) < LEAST_CONTRAST
        || contrast(first, BLACK) < DARK && contrast(second, BLACK) < DARK
}

/// What a viewer shows in the place of text that has its background's colour: a bar, or on white nothing.
pub(super) fn in_place_of_hidden(background: Rgb) -> &'static str {
    if look_alike(background, WHITE) { "" } else { BLACKED_OUT }
}
