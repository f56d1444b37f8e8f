//! The few character references of SGML newswire and of subtitles.

/// The character that `&name;` stands for.
pub(super) fn character(name: &str) -> Option<char> {
    match &*name.to_ascii_lowercase() {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" | "lrm" | "rlm" => Some(' '),
        other => match other.strip_prefix("#x") {
            Some(hexadecimal) => char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?),
            None => char::from_u32(other.strip_prefix('#')?.parse().ok()?),
        },
    }
}
