//! The Symbol font, whose codes are no Unicode: its `m` is μ.

/// Adobe's Symbol encoding from 0x20 to 0x7E, and from 0xA0 to 0xE5.
const LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";

/// Word moves the codes of every symbol font up by this much, into the private use area.
pub(super) const PRIVATE_CODES: std::ops::RangeInclusive<char> = '\u{f020}'..='\u{f0ff}';

pub(super) fn from_symbol_font(c: char) -> Option<char> {
    match if PRIVATE_CODES.contains(&c) { c as usize & 0xff } else { c as usize } {
        code @ 0x20..0xa0 => LOW.chars().nth(code - 0x20),
        code @ 0xa0.. => HIGH.chars().nth(code - 0xa0),
        _ => None,
    }
}
