//! Newswire as NIST ships it: `<DOC>`, some headers, then hard-wrapped text in `<TEXT>`.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::input::Document;
use crate::{Error, Result};

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// The text alone, with a blank line between paragraphs.
pub(super) fn extract(sgml: &str) -> Result<Document> {
    static TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?is)<TEXT\b[^<>]*>(.*?)(?:</TEXT\s*>|\z)"));
    static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)</?P\b[^<>]*>|\n\s*\n|\n(?:\t| {3})"));
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?is)<ANNOTATION>.*?</ANNOTATION>|</?[a-z][^<>]*>|&(#?\w+);"));
    let bodies: Vec<_> = TEXT.captures_iter(sgml).map(|text| text.extract::<1>().1[0]).collect();
    if bodies.is_empty() {
        return Err(Error::input("the SGML document has no <TEXT> element"));
    }
    let plain =
        |markup: &Captures| match markup.get(1).map(|name| name.as_str().to_ascii_lowercase()).as_deref() {
            Some("amp") => "&".to_owned(),
            Some("lt") => "<".to_owned(),
            Some("gt") => ">".to_owned(),
            Some("quot") => "\"".to_owned(),
            Some("apos") => "'".to_owned(),
            Some(name) => name
                .strip_prefix('#')
                .and_then(|code| char::from_u32(code.parse().ok()?))
                .unwrap_or(' ')
                .into(),
            None => " ".to_owned(),
        };
    let paragraphs = bodies.into_iter().flat_map(|body| BREAK.split(body));
    let paragraphs = paragraphs.map(|paragraph| crate::text::printed(&MARKUP.replace_all(paragraph, plain)));
    Ok(Document::new(paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")))
}
