//! A row of glyphs as it would be typed: accents on their letters, indices marked, and in the order of reading.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::glyph::UNKNOWN;
use crate::input::format::script;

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Height {
    Level,
    Raised,
    Lowered,
}

impl Height {
    /// Of type at this baseline and size, in a line with those.
    pub fn of(y: f32, size: f32, line_y: f32, line_size: f32) -> Self {
        match (line_y - y) / line_size {
            _ if size > 0.9 * line_size => Self::Level,
            0.18.. => Self::Raised,
            ..-0.08 => Self::Lowered,
            _ => Self::Level,
        }
    }

    /// Some printers put a space before a footnote's mark. An isotope's number has one too, but touches its letter.
    fn append_before(self, text: &str, touches_word: bool, line: &mut String) {
        if self == Self::Raised && !touches_word && script::raised(line.trim_end(), text).is_empty() {
            return line.truncate(line.trim_end().len());
        }
        self.append(text, line);
    }

    pub fn append(self, text: &str, line: &mut String) {
        match self {
            Self::Level => *line += text,
            Self::Raised => *line += &script::raised(line, text),
            Self::Lowered => *line += &script::lowered(line, text),
        }
    }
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
                    height.append_before(&std::mem::take(&mut stretch), touches_word, &mut line);
                    height = letter.height;
                }
                let accent = waiting_accent.take();
                let space = accent.map_or(letter.space, |(_, space)| space);
                // A space before raised type belongs to the line, where it shows that the type touches nothing.
                if stretch.is_empty() { &mut line } else { &mut stretch }.extend(space);
                stretch +=
                    if is_right_to_left(letter.text) { reversed(letter.text) } else { letter.text.into() }
                        .as_ref();
                accent.into_iter().for_each(|(accent, _)| accented(&mut stretch, accent));
                has_accents |= accent.is_some();
            }
        }
    }
    height.append_before(&stretch, false, &mut line);
    // Alone before a line's first word, a glyph without a letter is a bullet.
    if line.starts_with([UNKNOWN])
        && line[UNKNOWN.len_utf8()..].chars().next().is_none_or(char::is_whitespace)
    {
        line.replace_range(..UNKNOWN.len_utf8(), "•");
    }
    if has_accents { line.trim().nfc().collect() } else { line.trim().to_owned() }
}

/// An `i` loses its dot to take an accent.
fn accented(text: &mut String, accent: char) {
    if text.ends_with('ı') {
        text.pop();
        text.push('i');
    }
    text.push(accent);
}

pub(super) fn is_right_to_left(text: &str) -> bool {
    text.contains(|c: char| ('\u{590}'..'\u{900}').contains(&c) && !c.is_numeric())
}

fn reversed(text: &str) -> std::borrow::Cow<'_, str> {
    text.chars().rev().collect::<String>().into()
}

/// Glyphs come from left to right, but Arabic and Hebrew are read the other way, except for numbers and Latin words.
pub(super) fn in_reading_order(line: String) -> String {
    if !is_right_to_left(&line) {
        return line;
    }
    let mut words: Vec<_> = line.split(' ').collect();
    let is_mostly_so = 2 * words.iter().filter(|word| is_right_to_left(word)).count() >= words.len();
    if is_mostly_so {
        words.reverse();
    }
    let same_direction = |a: &&str, b: &&str| is_right_to_left(a) == is_right_to_left(b);
    let is_against_line = |run: &&mut [&str]| {
        is_right_to_left(run[0]) != is_mostly_so && run.iter().any(|word| word.contains(char::is_alphabetic))
    };
    words.chunk_by_mut(same_direction).filter(is_against_line).for_each(<[_]>::reverse);
    let turned = |word: &&str| {
        if !is_right_to_left(word) && !(is_mostly_so && word.contains(char::is_numeric)) {
            return word.to_string();
        }
        let mut letters: Vec<_> = word.chars().rev().collect();
        let keeps_order = |c: &char| c.is_numeric() || c.is_ascii_alphabetic();
        let is_separator = |index: usize| {
            ".,:/".contains(letters[index])
                && index > 0
                && keeps_order(&letters[index - 1])
                && letters.get(index + 1).is_some_and(keeps_order)
        };
        let stays: Vec<_> =
            (0..letters.len()).map(|index| keeps_order(&letters[index]) || is_separator(index)).collect();
        let mut start = 0;
        for run in stays.chunk_by(|a, b| *a && *b) {
            letters[start..start + run.len()].reverse();
            start += run.len();
        }
        letters.into_iter().collect()
    };
    words.iter().map(turned).collect::<Vec<_>>().join(" ")
}
