//! Colours as a PDF paints them.

use hayro_interpret::BlendMode;

use crate::input::format::colour::Rgb;

/// A colour, and how it mixes with what is under it.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub colour: Rgb,
    pub opacity: f32,
    pub blend: BlendMode,
}

impl Paint {
    /// Stands for a pattern or a picture whose colours are not known. Text is seldom of just this colour.
    pub const UNKNOWN_COLOUR: Rgb = [0.7, 0.3, 0.6];

    pub fn over(self, ground: Rgb) -> Rgb {
        std::array::from_fn(|channel| {
            let (under, colour) = (ground[channel], self.colour[channel]);
            let blended = match self.blend {
                BlendMode::Normal => colour,
                BlendMode::Multiply => under * colour,
                BlendMode::Screen => under + colour - under * colour,
                BlendMode::Darken => under.min(colour),
                BlendMode::Lighten => under.max(colour),
                BlendMode::Difference | BlendMode::Exclusion => (under - colour).abs(),
                // The others tint what is under them.
                _ => under.midpoint(colour),
            };
            under + self.opacity * (blended - under)
        })
    }

    pub fn covers(self) -> bool {
        self.opacity > 0.95 && self.blend == BlendMode::Normal
    }
}

/// A paint's colour and opacity. A pattern of tiles may have gaps.
pub(super) fn colour_of(paint: &hayro_interpret::Paint) -> (Rgb, f32) {
    match paint {
        hayro_interpret::Paint::Color(colour) => {
            let [red, green, blue, opacity] = colour.to_rgba().components();
            ([red, green, blue], opacity)
        }
        hayro_interpret::Paint::Pattern(pattern) => match &**pattern {
            hayro_interpret::pattern::Pattern::Shading(shading) => (Paint::UNKNOWN_COLOUR, shading.opacity),
            hayro_interpret::pattern::Pattern::Tiling(_) => (Paint::UNKNOWN_COLOUR, 0.5),
        },
    }
}
