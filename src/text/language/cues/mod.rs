//! The phrases by which a language shows what a sentence does. They are model-written, from the usual wording of each
//! kind of document.
//!
//! They are data, in a file for each language. A row has a cue's name, one of its patterns, a sentence that the pattern
//! matches, and one that the cue must not. A pattern is a regular expression that matches whole words of [`Plain`] text.
//! In it, `…` stands for a few words of any kind, `~` for up to three words and their commas, and `{name}` for the
//! patterns of the rows that have that name. Accents are not compared, so `annule` also matches `annulé`.

mod cue;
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

pub(super) static ENGLISH: Cues = Cues::new(include_str!("english.tsv"), &labels::ENGLISH);
pub(super) static FRENCH: Cues = Cues::new(include_str!("french.tsv"), &labels::FRENCH);

pub(crate) struct Cues {
    table: &'static str,
    pub labels: &'static Labels,
    rows: OnceLock<Vec<Vec<&'static str>>>,
    /// Each is compiled when it is first needed, so that a news item pays for none of a judgment's.
    compiled: [OnceLock<Regex>; Cue::COUNT],
}

impl Cues {
    const fn new(table: &'static str, labels: &'static Labels) -> Self {
        Self { table, labels, rows: OnceLock::new(), compiled: [const { OnceLock::new() }; Cue::COUNT] }
    }

    /// The first place where the text has the cue.
    pub fn find(&self, cue: Cue, text: &Plain) -> Option<Range<usize>> {
        Some(self.regex(cue).find(text.0.as_bytes())?.range())
    }

    pub fn has(&self, cue: Cue, text: &Plain) -> bool {
        self.regex(cue).is_match(text.0.as_bytes())
    }

    /// Where each occurrence starts.
    pub fn starts(&self, cue: Cue, text: &Plain) -> Vec<usize> {
        self.regex(cue).find_iter(text.0.as_bytes()).map(|found| found.start()).collect()
    }

    /// Each of a cue's patterns with whether any of the texts has it.
    #[cfg(feature = "fitting")]
    pub fn phrases_in(&self, cue: Cue, texts: &[&Plain]) -> Vec<(&'static str, bool)> {
        let with_cue: Vec<_> = texts.iter().filter(|text| self.has(cue, text)).collect();
        let is_found = |pattern| {
            let regex = std::cell::LazyCell::new(|| self.compile(pattern));
            with_cue.iter().any(|text| regex.is_match(text.0.as_bytes()))
        };
        self.patterns(cue.name()).map(|pattern| (pattern, is_found(pattern))).collect()
    }

    fn regex(&self, cue: Cue) -> &Regex {
        self.compiled[cue as usize]
            .get_or_init(|| self.compile(&Vec::from_iter(self.patterns(cue.name())).join("|")))
    }

    fn rows(&self) -> &[Vec<&'static str>] {
        self.rows.get_or_init(|| self.table.lines().skip(1).map(|line| line.split('\t').collect()).collect())
    }

    fn patterns(&self, name: &str) -> impl Iterator<Item = &'static str> {
        self.rows().iter().filter(move |row| row[0] == name).map(|row| row[1])
    }

    fn compile(&self, pattern: &str) -> Regex {
        let with_term = |pattern: String, row: &Vec<&str>| {
            pattern.replace(row[0], &format!("(?:{})", Vec::from_iter(self.patterns(row[0])).join("|")))
        };
        // A term may use those before it.
        let terms = self.rows().iter().filter(|row| row[0].starts_with('{'));
        let pattern = terms.rev().fold(pattern.to_owned(), with_term);
        let pattern =
            pattern.replace(" … ", r"\b.{1,70}\b").replace(" ~ ", r"(?:(?:, ?| )[\w']+){0,3}?(?:, ?| )");
        let pattern: String = pattern.nfd().filter(|&c| !is_combining_mark(c)).collect();
        let pattern = format!("{OUTSIDE_A_WORD}(?:{pattern}){OUTSIDE_A_WORD}");
        RegexBuilder::new(&pattern).unicode(false).build().expect("the cues are valid")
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
    fn each_phrase_matches_its_example_and_its_cue_spares_the_other() {
        let mut faults = Vec::new();
        for cues in [&ENGLISH, &FRENCH] {
            let phrases: Vec<_> = cues.rows().iter().filter(|row| !row[0].starts_with('{')).collect();
            let mut names: Vec<_> = phrases.iter().map(|row| row[0]).collect();
            names.dedup();
            assert_eq!(names, cue::NAMES);
            for rows in phrases.chunk_by(|a, b| a[0] == b[0]) {
                let whole = cues.compile(&Vec::from_iter(rows.iter().map(|row| row[1])).join("|"));
                for row in rows {
                    let [matched, spared] = [row[2], row[3]].map(|text| Plain::new(text).0.into_bytes());
                    if !cues.compile(row[1]).is_match(&matched)
                        || spared.is_empty()
                        || whole.is_match(&spared)
                    {
                        faults.push(*row);
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn plain_text_has_one_form() {
        let text = " L’ÉTÉ  e\u{301}tait\u{a0}« ﬁni »,dit-il –\tŒuvre  A B\r\n";
        assert_eq!(Plain::new(text).as_str(), "l'ete etait \" fini \", dit-il - œuvre a b");
    }

    #[test]
    fn cues_match_whole_words_whatever_their_case_and_accents() {
        let has = |text| FRENCH.has(Cue::OrderOpening, &Plain::new(text));
        assert!(has("DÉCIDE\u{a0}:") && has("DECIDE :") && has("Par ces\nmotifs,"));
        assert!(!has("Par ces motifsz"));
    }
}
