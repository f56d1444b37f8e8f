//! The block of settings at the top of a Markdown file, which a viewer does not show.

use std::sync::LazyLock;

use regex::Regex;

/// The length in bytes of the front matter, or 0. It is between two lines of `---` or `+++` at the very top, and opens with
/// a key. Anywhere else `---` is a rule.
pub(crate) fn front_matter_length(markdown: &str) -> usize {
    static FRONT_MATTER: LazyLock<Regex> = LazyLock::new(|| {
        let (fence, comments, key) =
            (r"(?:---|\+\+\+)[ \t]*\r?\n", r"(?:\s*#.*\n)*", r#"\s*["\w.-]+\s*[:=]"#);
        Regex::new(&format!(r"\A\s*{fence}{comments}{key}(?s:.*?)\n(?:{fence}|\.\.\.\r?\n)"))
            .expect("the pattern is valid")
    });
    FRONT_MATTER.find(markdown).map_or(0, |found| found.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yaml_and_toml_are_front_matter_but_text_between_rules_is_not() {
        let body = |text: &'static str| &text[front_matter_length(text)..];
        assert_eq!(body("---\ntitle: Tides\n---\nText"), "Text");
        assert_eq!(body("+++\r\ntitle = 'Tides'\r\n+++\r\nText"), "Text");
        assert_eq!(front_matter_length("---\nBoats sank.\n---\nText"), 0);
    }
}
