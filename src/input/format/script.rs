//! Raised and lowered text, written so that it keeps its meaning in a plain line.

const PLAIN: &str = "0123456789+-−–=(),";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾˒";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎,";
/// Raised letters that end an ordinal or an abbreviation, and read the same on the line: `21st`, `XIXe`, `Mme`.
const ORDINAL_ENDINGS: [&str; 21] = [
    "st", "nd", "rd", "th", "er", "ers", "re", "res", "ère", "e", "es", "ème", "èmes", "eme", "de", "me",
    "mes", "lle", "lles", "o", "os",
];
/// The words of three letters or more that may take a power. Any shorter word may too, as a unit or a variable.
const TAKE_POWERS: [&str; 12] =
    ["sec", "min", "mol", "day", "year", "inch", "sin", "cos", "tan", "log", "chi", "yrs"];
const NOTE_SIGNS: &str = "*∗†‡§¶";

/// Where text stands in relation to its line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Height {
    Level,
    Raised,
    Lowered,
}

impl Height {
    /// Adds text at this height to a line.
    pub fn append(self, text: &str, line: &mut String) {
        match self {
            Self::Level => *line += text,
            Self::Raised => *line += &raised(line, text),
            Self::Lowered => *line += &lowered(line, text),
        }
    }
}

/// What to write for raised text that touches `before`. Only what is surely a footnote's mark is left out, since a
/// digit that stays raised misleads nobody.
pub(super) fn raised(before: &str, text: &str) -> String {
    around_spaces(text, |text| {
        let word = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
        let is_variable = word.chars().count() == 1 && word.starts_with(char::is_lowercase) && word != "n";
        if is_note_mark(text) && ends_prose(before) {
            String::new()
        } else if ORDINAL_ENDINGS.contains(&text) && !is_variable
            || !text.contains(char::is_alphanumeric) && !text.contains(['+', '-', '−'])
        {
            text.to_owned()
        } else if let Some(shifted) = shifted(text, RAISED) {
            shifted
        } else if word.is_empty() && !before.ends_with(')') || text == "TM" {
            text.to_owned()
        } else {
            power(text)
        }
    })
}

/// What to write for lowered text. `CO2` is how people type and search for it, but `101₂` must not become a thousand.
pub(super) fn lowered(before: &str, text: &str) -> String {
    around_spaces(text, |text| match shifted(text, LOWERED) {
        Some(shifted) if before.ends_with(char::is_numeric) => shifted,
        None if before.ends_with(char::is_alphanumeric) && text.starts_with(char::is_alphabetic) => {
            index(text)
        }
        _ => text.to_owned(),
    })
}

/// Writes a power: `²`, `^n` or `^(n+1)`.
pub(super) fn power(text: &str) -> String {
    shifted(text, RAISED).unwrap_or_else(|| format!("^{}", grouped(text)))
}

/// Writes an index: `₂`, `_i` or `_(i+1)`.
pub(super) fn index(text: &str) -> String {
    shifted(text, LOWERED).unwrap_or_else(|| format!("_{}", grouped(text)))
}

/// Puts a text in brackets, unless it is one word or number, or has them already.
pub(super) fn grouped(text: &str) -> String {
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let is_one = text.chars().count() == 1 || text.chars().all(|c| c.is_alphanumeric() || c == '.');
    if is_one || inside.is_some_and(|inside| !inside.contains(')')) {
        text.to_owned()
    } else {
        format!("({text})")
    }
}

/// Whether a text looks like a footnote's mark: `12`, `3,4`, `5–7`, `[a]` or `†`.
pub(super) fn is_note_mark(text: &str) -> bool {
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    let is_listed = |c: char| c.is_ascii_digit() || NOTE_SIGNS.contains(c) || ",-–() ".contains(c);
    let is_charge = text.starts_with(['-', '–']) || text.ends_with(['-', '–']);
    is_bracketed || !text.is_empty() && text.chars().all(is_listed) && !is_charge
}

/// Whether a text ends in punctuation or a word, and so in nothing that could take a power.
fn ends_prose(text: &str) -> bool {
    let unbracketed = text.trim_end_matches([')', ']']);
    let word = &unbracketed[unbracketed.trim_end_matches(char::is_alphabetic).len()..];
    let is_word = word.chars().count() >= 3 && !TAKE_POWERS.contains(&word);
    is_word || unbracketed.ends_with(['.', ',', ';', ':', '!', '?', '"', '”', '’', '»', '%'])
}

fn shifted(text: &str, alphabet: &str) -> Option<String> {
    let shift =
        |c| PLAIN.chars().zip(alphabet.chars()).find(|&(plain, _)| plain == c).map(|(_, shifted)| shifted);
    text.chars().map(shift).collect()
}

fn around_spaces(text: &str, change: impl FnOnce(&str) -> String) -> String {
    let body = text.trim();
    if body.is_empty() { text.to_owned() } else { text.replacen(body, &change(body), 1) }
}
