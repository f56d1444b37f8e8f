//! The shapes of a formula as one line of text, for MathML and for Word's equations alike.

use super::script::{grouped, index, power};

/// The deepest nesting that is followed: deeper than any real formula, and shallow enough for any thread's stack.
pub(super) const DEEPEST: usize = 64;

pub(super) fn fraction(above: &str, below: &str) -> String {
    // Under the line, `2a` is a product and needs its brackets.
    let is_product =
        below.chars().count() > 1 && below.contains(char::is_alphabetic) && grouped(below) == below;
    let below = if is_product && !below.starts_with('(') { format!("({below})") } else { grouped(below) };
    format!("{}/{below}", grouped(above))
}

/// A base with its subscript and superscript, either of which may be empty.
pub(super) fn scripted(base: &str, lower: &str, upper: &str) -> String {
    let is_prime = upper.chars().all(|c| "′″'∘°".contains(c));
    format!("{base}{}{}", index(lower), if is_prime { upper.to_owned() } else { power(upper) })
}

/// A root sign with its degree, which is empty for a square root.
pub(super) fn root(degree: &str, radicand: &str) -> String {
    format!("{}√{}", power(degree), grouped(radicand))
}

/// Joins the parts of a formula, with a space where `1` and `1/2` would become `11/2`.
pub(super) fn joined(parts: &[String]) -> String {
    let mut line = String::new();
    for part in parts {
        if line.ends_with(|c: char| c.is_ascii_digit())
            && part.starts_with(|c: char| c.is_ascii_digit())
            && part.contains('/')
        {
            line.push(' ');
        }
        line += part;
    }
    line
}
