//! The letters that a drawn glyph stands for, and the thickness of its strokes.

use hayro_interpret::font::{Glyph, GlyphIdentifier};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::kurbo::Shape;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::input::format::symbol::{PRIVATE_CODES, from_symbol_font};

/// Stands for a glyph whose letter the file does not give.
pub(super) const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
/// Glyphs are measured in thousandths of an em.
pub(super) const UNITS_PER_EM: f64 = 1000.0;

/// Decodes a string from outside the pages, such as a bookmark. It is UTF-16 or UTF-8 if it has a byte-order mark, and
/// is otherwise in an encoding that shares its letters with Latin-1.
pub(super) fn text_string(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
}

/// Adds the glyph's letters to `letters`.
pub(super) fn spell(glyph: &Glyph, letters: &mut String) {
    let mut push = |c: char| match c {
        '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => letters.extend(std::iter::once(c).nfkc()),
        '\t' | '\n' | '\r' => letters.push(' '),
        '\u{200b}' | '\u{feff}' => {}
        '\u{2010}' | '\u{2011}' => letters.push('-'),
        _ if c.is_control() => letters.push(UNKNOWN),
        _ if PRIVATE_CODES.contains(&c) => letters.push(symbol(glyph, c)),
        _ => letters.push(c),
    };
    match (glyph.as_unicode(), glyph) {
        (Some(BfString::Char(c)), _) => push(c),
        (Some(BfString::String(text)), _) => text.chars().for_each(push),
        (None, Glyph::Type3(_)) => in_tex_encoding(glyph.char_code()).chars().for_each(push),
        // A font with one-byte codes and no glyph names nearly always uses ASCII. If this one does not, `faults` will
        // find the page scrambled.
        (None, Glyph::Outline(outline)) => {
            let is_simple = outline.font_data().is_none() || outline.glyph_id().to_u32() != glyph.char_code();
            let ascii = char::from_u32(glyph.char_code()).filter(|c| is_simple && (' '..='~').contains(c));
            push(ascii.unwrap_or(UNKNOWN));
        }
    }
}

/// The character for a private-use code. Word processors take their Greek letters from the Symbol font, and their
/// bullets from any font.
fn symbol(glyph: &Glyph, code: char) -> char {
    let name = match glyph {
        Glyph::Outline(outline) => outline.font_data().and_then(|font| font.postscript_name),
        Glyph::Type3(_) => None,
    };
    from_symbol_font(code).filter(|_| name.is_none_or(|name| name.contains("Symbol"))).unwrap_or('•')
}

/// TeX's bitmap fonts name their glyphs by number alone. This decodes TeX's T1 encoding, and its older encoding where
/// the two do not clash in text.
fn in_tex_encoding(code: u32) -> String {
    let letters = match code {
        0x0b | 0x1b => "ff",
        0x0c | 0x1c => "fi",
        0x0d | 0x1d => "fl",
        0x0e | 0x1e => "ffi",
        0x0f | 0x1f => "ffl",
        0x10 => "“",
        0x11 => "”",
        0x13 => "«",
        0x14 => "»",
        0x15 => "–",
        0x16 => "—",
        0x88 => "•",
        0xd7 => "Œ",
        0xf7 => "œ",
        0xff => "ß",
        _ => {
            return char::from_u32(code)
                .filter(|c| matches!(c, ' '..='~' | 'À'..='þ'))
                .unwrap_or(UNKNOWN)
                .into();
        }
    };
    letters.to_owned()
}

/// A cache of each glyph's stroke thickness. Bold type is recognised by that, since font names such as `CMBX10` and
/// `F2` say little.
#[derive(Default)]
pub(super) struct StrokeWeights(FxHashMap<GlyphIdentifier, f32>);

impl StrokeWeights {
    /// The mean thickness of the glyph's strokes, in ems; 0 for a bitmap.
    pub fn of(&mut self, glyph: &Glyph) -> f32 {
        let Glyph::Outline(glyph) = glyph else { return 0.0 };
        *self.0.entry(glyph.identifier()).or_insert_with(|| {
            const ACCURACY: f64 = 10.0;
            let outline = glyph.outline();
            // A stroke's area is its length times its thickness, and its edge is twice its length.
            (2.0 * outline.area().abs() / outline.perimeter(ACCURACY).max(1.0) / UNITS_PER_EM) as f32
        })
    }
}
