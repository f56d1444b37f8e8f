//! The texts that the user excludes. They are matched generously, since a miss is a leak.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, Event, Options, Parser};
use regex::regex;
use unicode_normalization::UnicodeNormalization;

use crate::text::{fold, printed};

/// The excluded texts, each [`normalised`].
#[derive(Debug, Clone, Default)]
pub(crate) struct Exclusions(Vec<String>);

impl Exclusions {
    pub fn of(texts: &[String]) -> Self {
        Self(texts.iter().map(|text| normalised(text)).collect())
    }

    /// Whether this holds an excluded text, either as it is written or as Markdown would show it.
    pub fn are_in(&self, text: &str) -> bool {
        !self.0.is_empty() && self.holders_among(&[text]).iter().any(|holders| !holders.is_empty())
    }

    /// Takes consecutive sentences. Gives, for each excluded text, the indices of the sentences that hold any part of it.
    pub(super) fn holders_among(&self, sentences: &[impl AsRef<str>]) -> Vec<Vec<usize>> {
        let mut holders = vec![Vec::new(); self.0.len()];
        let has_markup = sentences.iter().any(|text| text.as_ref().contains(MARKUP));
        for renders in
            [false, true].into_iter().filter(|&renders| !self.0.is_empty() && (has_markup || !renders))
        {
            let (mut all, mut spans) = (String::new(), Vec::<Range<usize>>::new());
            for text in sentences.iter().map(AsRef::as_ref) {
                let normal = if renders && text.contains(MARKUP) {
                    normalised(&rendered(text))
                } else {
                    normalised(text)
                };
                spans.push(all.len()..all.len() + normal.len());
                all.extend([&normal, " "]);
            }
            for (excluded, holders) in
                self.0.iter().zip(&mut holders).filter(|(excluded, _)| !excluded.is_empty())
            {
                for (start, found) in all.match_indices(excluded) {
                    let first = spans.partition_point(|span| span.end <= start);
                    holders.extend(first..spans.partition_point(|span| span.start < start + found.len()));
                }
            }
        }
        holders
    }
}

/// Without one of these, Markdown shows a text as it is written.
const MARKUP: [char; 9] = ['*', '_', '~', '`', '[', '<', '>', '&', '\\'];

/// A text without its case, its accents and what takes no room, and with one kind of space, apostrophe and hyphen.
fn normalised(text: &str) -> String {
    let usual = |c: char| match c {
        '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{200c}' | '\u{2060}' => None,
        '’' | '‘' | 'ʼ' => Some('\''),
        '‐' | '–' | '−' => Some('-'),
        _ => Some(c),
    };
    // Composed again, so that no Korean syllable is found inside another.
    fold(&printed(text)).nfd().filter_map(usual).nfc().collect()
}

fn rendered(markdown: &str) -> String {
    let tag = regex!(r"</?[a-zA-Z][^<>]*>|<!--.*?-->");
    // An indent would make it code, and a link's definition is in another part of the document.
    let lines: Vec<_> = markdown.lines().map(|line| line.trim_start_matches([' ', '\t', '>'])).collect();
    let markdown = tag.replace_all(&lines.join(" "), "").into_owned();
    let any_link = Some(|_: BrokenLink| Some(("".into(), "".into())));
    let events = Parser::new_with_broken_link_callback(&markdown, Options::ENABLE_STRIKETHROUGH, any_link);
    let shown = events.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        _ => None,
    });
    // A sentence may have only one end of an emphasis.
    shown.collect::<String>().replace(['*', '~', '`'], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_or_markup_hides_a_name() {
        let exclusions = Exclusions::of(&["Zorblat", "Société Anne-Marie O'Neill"].map(String::from));
        for text in [
            "Zor**blat** is",
            "Zor<b>blat</b>",
            "[Zor](x.html)blat",
            "[Zor][1]blat",
            "Zor`blat`",
            "Zorbl&#97;t",
            "Zor\u{200b}bl\u{ad}at",
            "see <https://example.org/zorblat>",
            "SOCIETE ANNE‑MARIE O’NEILL",
            "> Société\n> _Anne-Marie_&nbsp;O'Neill",
        ] {
            assert!(exclusions.are_in(text), "{text}");
        }
        assert!(!exclusions.are_in("Zor **blat** and Anne-Marie"));
    }

    #[test]
    fn a_name_that_was_cut_in_two_is_held_by_both_halves() {
        let exclusions = Exclusions::of(&["Yahoo! Japan".to_owned()]);
        assert_eq!(exclusions.holders_among(&["No.", "We sued Yahoo!", "Japan won.", "So."]), [[1, 2]]);
    }
}
