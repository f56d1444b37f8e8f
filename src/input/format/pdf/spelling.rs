//! A row of glyphs as it would be typed: accents on their letters, and indices marked.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::direction;
use super::glyph::UNKNOWN;
use crate::input::format::script::{self, Height};

/// Accents that have a width of their own, as TeX draws them, and the marks that they stand for.
const ACCENTS: [(&str, char); 15] = [
    ("´", '\u{301}'),
    ("`", '\u{300}'),
    ("ˋ", '\u{300}'),
    ("ˆ", '\u{302}'),
    ("^", '\u{302}'),
    ("¨", '\u{308}'),
    ("˜", '\u{303}'),
    ("¸", '\u{327}'),
    ("ˇ", '\u{30c}'),
    ("˘", '\u{306}'),
    ("˚", '\u{30a}'),
    ("˙", '\u{307}'),
    ("¯", '\u{304}'),
    ("˝", '\u{30b}'),
    ("˛", '\u{328}'),
];

/// Whether type with the baseline `y` and this `size` is raised or lowered in its line.
pub(super) fn height_in_line(y: f32, size: f32, line_y: f32, line_size: f32) -> Height {
    match (line_y - y) / line_size {
        _ if size > 0.9 * line_size => Height::Level,
        0.18.. => Height::Raised,
        ..-0.08 => Height::Lowered,
        _ => Height::Level,
    }
}

/// Like [`Height::append`], but also drops the space that some printers put before a footnote's mark. An isotope's number
/// follows a space too, but it `touches_word`, and is kept.
fn append_before(height: Height, text: &str, touches_word: bool, line: &mut String) {
    if height == Height::Raised && !touches_word && script::raised(line.trim_end(), text).is_empty() {
        return line.truncate(line.trim_end().len());
    }
    height.append(text, line);
}

pub(super) struct Letter<'i> {
    pub text: &'i str,
    pub span: Range<f32>,
    /// The kind of space before it.
    pub space: Option<char>,
    pub height: Height,
}

pub(super) fn is_accent(text: &str) -> bool {
    combining(text).is_some()
}

fn combining(text: &str) -> Option<char> {
    let may_be_accent = !text.starts_with(|c: char| c.is_ascii_alphanumeric());
    ACCENTS.iter().take_while(|_| may_be_accent).find(|(accent, _)| *accent == text).map(|&(_, mark)| mark)
}

pub(super) fn written(letters: &[Letter]) -> String {
    let (mut line, mut stretch, mut height) = (String::new(), String::new(), Height::Level);
    let (mut waiting_accent, mut has_accents) = (None, false);
    for (index, letter) in letters.iter().enumerate() {
        let bears = |base: &Letter| {
            base.text.starts_with(char::is_alphabetic)
                && base.span.contains(&letter.span.start.midpoint(letter.span.end))
        };
        match combining(letter.text) {
            Some(accent) if letters.get(index + 1).is_some_and(bears) => {
                waiting_accent = Some((accent, letter.space))
            }
            Some(accent) if letters[..index].last().is_some_and(bears) => {
                accented(&mut stretch, accent);
                has_accents = true;
            }
            _ => {
                if letter.height != height {
                    let touches_word =
                        letter.space.is_none() && letter.text.starts_with(char::is_alphanumeric);
                    append_before(height, &std::mem::take(&mut stretch), touches_word, &mut line);
                    height = letter.height;
                }
                let accent = waiting_accent.take();
                let space = accent.map_or(letter.space, |(_, space)| space);
                // A space before raised type goes into the line, where it shows that the type is attached to no word.
                if stretch.is_empty() { &mut line } else { &mut stretch }.extend(space);
                direction::push_glyph(letter.text, &mut stretch);
                accent.into_iter().for_each(|(accent, _)| accented(&mut stretch, accent));
                has_accents |= accent.is_some();
            }
        }
    }
    append_before(height, &stretch, false, &mut line);
    // An unknown glyph that stands alone before a line's first word is a bullet.
    if line.starts_with([UNKNOWN])
        && line[UNKNOWN.len_utf8()..].chars().next().is_none_or(char::is_whitespace)
    {
        line.replace_range(..UNKNOWN.len_utf8(), "•");
    }
    if has_accents { line.trim().nfc().collect() } else { line.trim().to_owned() }
}

/// Puts an accent on the last letter. TeX draws a dotless `ı` under an accent, which stands for `i`.
fn accented(text: &mut String, accent: char) {
    if text.ends_with('ı') {
        text.pop();
        text.push('i');
    }
    text.push(accent);
}
