//! The Symbol font, whose codes are no Unicode: its `m` is μ.

/// Adobe's Symbol encoding from 0x20 to 0x7E.
const LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
/// Adobe's Symbol encoding from 0xA0 to 0xE5.
const HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";

/// The private-use characters to which Word moves the codes of every symbol font.
pub(super) const PRIVATE_CODES: std::ops::RangeInclusive<char> = '\u{f020}'..='\u{f0ff}';

pub(super) fn from_symbol_font(c: char) -> Option<char> {
    match if PRIVATE_CODES.contains(&c) { c as usize & 0xff } else { c as usize } {
        code @ 0x20..0xa0 => LOW.chars().nth(code - 0x20),
        code @ 0xa0.. => HIGH.chars().nth(code - 0xa0),
        _ => None,
    }
}
