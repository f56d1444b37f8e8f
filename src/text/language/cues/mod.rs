//! The phrases by which a language shows what a sentence does. They are model-written, from the usual wording of each
//! kind of document.
//!
//! A cue is a list of regular expressions, one a line, that match whole words. They are tried on [`Plain`] text. In
//! them, `…` stands for a few words of any kind, `~` for up to three words and their commas, and `{name}` for one of the
//! language's terms.

mod cue;
pub(super) mod english;
pub(super) mod french;
mod labels;

use std::ops::Range;
use std::sync::OnceLock;

pub(crate) use cue::Cue;
pub(crate) use labels::Labels;
use regex::bytes::{Regex, RegexBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::text::word::{is_space, matching_offsets};

/// Cues are looked for in so many bytes of a sentence, which keeps an endless one cheap.
const LONGEST_TEXT: usize = 3000;
const OUTSIDE_A_WORD: &str = r"(?:\b|\b{start-half})";

pub(crate) struct Cues {
    /// What several patterns share.
    terms: &'static [(&'static str, &'static str)],
    patterns: &'static [(Cue, &'static str)],
    pub labels: &'static Labels,
    /// Each is compiled when it is first needed, so that a news item pays for none of a judgment's.
    compiled: [OnceLock<Option<Regex>>; Cue::COUNT],
}

impl Cues {
    /// The first place where the text has the cue.
    pub fn find(&self, cue: Cue, text: &Plain) -> Option<Range<usize>> {
        Some(self.regex(cue)?.find(text.0.as_bytes())?.range())
    }

    pub fn has(&self, cue: Cue, text: &Plain) -> bool {
        self.regex(cue).is_some_and(|regex| regex.is_match(text.0.as_bytes()))
    }

    /// Where each occurrence starts.
    pub fn starts(&self, cue: Cue, text: &Plain) -> Vec<usize> {
        let found = self.regex(cue).into_iter().flat_map(|regex| regex.find_iter(text.0.as_bytes()));
        found.map(|found| found.start()).collect()
    }

    fn regex(&self, cue: Cue) -> Option<&Regex> {
        let compile = || {
            let (_, lines) = self.patterns.iter().find(|(own, _)| *own == cue)?;
            let alternatives: Vec<_> = lines.lines().map(|line| self.expand(line.trim())).collect();
            let pattern = format!("{OUTSIDE_A_WORD}(?:{}){OUTSIDE_A_WORD}", alternatives.join("|"));
            Some(RegexBuilder::new(&pattern).unicode(false).build().expect("the cues are valid"))
        };
        self.compiled[cue as usize].get_or_init(compile).as_ref()
    }

    fn expand(&self, line: &str) -> String {
        let with_term = |line: String, (name, term): &(&str, &str)| {
            let alternatives: Vec<_> = term.lines().map(str::trim).collect();
            line.replace(&format!("{{{name}}}"), &format!("(?:{})", alternatives.join("|")))
        };
        // A term may use those before it.
        let line = self.terms.iter().rev().fold(line.to_owned(), with_term);
        let line = line.replace(" … ", r"\b.{1,70}\b").replace(" ~ ", r"(?:(?:, ?| )[\w']+){0,3}?(?:, ?| )");
        line.nfd().filter(|&c| !is_combining_mark(c)).collect()
    }
}

/// Text as cues see it: in lower case, without accents, and with one kind of space, apostrophe, quotation mark and dash.
pub(crate) struct Plain(String);

impl Plain {
    pub fn new(text: &str) -> Self {
        let mut rest = &text[..text.floor_char_boundary(LONGEST_TEXT)];
        let (mut plain, mut is_after_space) = (String::with_capacity(rest.len()), false);
        while let Some(next) = rest.chars().next() {
            if is_space(next) {
                (rest, is_after_space) = (&rest[next.len_utf8()..], true);
                continue;
            }
            plain.extend((std::mem::take(&mut is_after_space) && !plain.is_empty()).then_some(' '));
            let length = ordinary_length(rest.as_bytes());
            plain.push_str(&rest[..length]);
            if length == 0 {
                decompose_compatible(next, |part| {
                    if part.is_ascii() {
                        plain.push(part);
                    } else if !('\u{300}'..='\u{36f}').contains(&part) && !is_combining_mark(part) {
                        plain.extend(part.to_lowercase().map(usual_form));
                    }
                });
            }
            rest = &rest[length.max(next.len_utf8())..];
        }
        plain.make_ascii_lowercase();
        // Some reports leave out the space after a comma.
        let bytes = plain.as_bytes();
        if memchr::memchr_iter(b',', bytes).any(|at| bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)) {
            plain = plain.replace(", ", ",").replace(',', ", ");
        }
        Self(plain)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Of the opening that needs no change but of case: ASCII words with one space between them.
fn ordinary_length(bytes: &[u8]) -> usize {
    let is_odd = |byte: u8| byte.wrapping_sub(b' ') > b'~' - b' ';
    let ascii = &bytes[..matching_offsets(bytes, is_odd).next().unwrap_or(bytes.len())];
    let has_double_space =
        ascii.iter().zip(ascii.iter().skip(1)).fold(false, |any, (&a, &b)| any | (a == b' ') & (b == b' '));
    let end = if has_double_space { memchr::memchr(b' ', ascii) } else { None };
    ascii[..end.unwrap_or(ascii.len())].trim_ascii_end().len()
}

fn usual_form(mark: char) -> char {
    match mark {
        '’' | '‘' | 'ʼ' | '‛' => '\'',
        '“' | '”' | '«' | '»' | '„' => '"',
        '‐' | '–' | '—' | '−' => '-',
        _ => mark,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_cue_once_and_none_matches_everything() {
        for cues in [&english::CUES, &french::CUES] {
            let mut numbers: Vec<_> = cues.patterns.iter().map(|&(cue, _)| cue as usize).collect();
            numbers.sort_unstable();
            assert_eq!(numbers, (0..Cue::COUNT).collect::<Vec<_>>());
            for &(cue, _) in cues.patterns {
                assert!(!cues.has(cue, &Plain::new("Zzz qqq zzz.")), "{cue:?}");
            }
        }
    }

    #[test]
    fn plain_text_has_one_form() {
        let text = " L’ÉTÉ  e\u{301}tait\u{a0}« ﬁni »,dit-il –\tŒuvre  A B\r\n";
        assert_eq!(Plain::new(text).as_str(), "l'ete etait \" fini \", dit-il - œuvre a b");
    }

    #[test]
    fn cues_match_whole_words_whatever_their_case_and_accents() {
        let has = |text| french::CUES.has(Cue::OrderOpening, &Plain::new(text));
        assert!(has("DÉCIDE\u{a0}:") && has("DECIDE :") && has("Par ces\nmotifs,"));
        assert!(!has("Par ces motifsz"));
    }
}
