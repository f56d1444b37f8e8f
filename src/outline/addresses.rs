//! Where a sentence stands among numbered clauses, and which clause a reference such as `Article II(c)` means.

use std::sync::LazyLock;

use regex::Regex;
use smallvec::SmallVec;

use crate::text::{Analysis, BlockKind, Class, Sentence, bare_number, clause_number};

/// What may stand around a clause's number. `trim` reads Markdown with its markup.
const SEPARATORS: [char; 12] = ['§', '#', '=', '*', '_', ' ', '\u{a0}', '.', ':', '-', '–', '—'];
/// A sentence may open with several labels, as in `Art. 1. - II. (a)`, and so many are read.
const MOST_AT_ONCE: usize = 4;
/// A reference within so many words of a sentence's start is what the sentence is about.
const EARLY_WORDS: usize = 6;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d{1,4}(?:\.\d{1,3})*|[A-Z]\d{1,2}|[IVX]{1,6})(?:er|[A-Z])?\b"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// One level of numbering: `Article 5`, `5.1` or `(a)`.
#[derive(Clone, Copy, PartialEq)]
struct Label<'t> {
    /// The word before the number, if any.
    name: &'t str,
    number: &'t str,
    is_bracketed: bool,
}

impl<'t> Label<'t> {
    fn of_marker(marker: &'t str) -> Self {
        Self { name: "", number: bare_number(marker), is_bracketed: marker.ends_with(')') }
    }

    /// Whether this takes the other's place, as `(b)` takes that of `(a)`. `(i)` does so only after `(h)`.
    fn is_level_with(self, earlier: Self) -> bool {
        let form = |label: Self| {
            let is_all = |allowed: &str| label.number.chars().all(|c| allowed.contains(c));
            let first = label.number.chars().next().unwrap_or_default();
            let sort = (first.is_ascii_digit(), first.is_uppercase(), label.number.matches('.').count());
            ((label.name.is_empty(), label.is_bracketed, sort), is_all("ivx") || is_all("IVX"))
        };
        let ((own, is_roman), (theirs, follows_roman)) = (form(self), form(earlier));
        let is_next_letter =
            matches!((earlier.number.as_bytes(), self.number.as_bytes()), (&[a], &[b]) if a + 1 == b);
        own == theirs && (is_roman == follows_roman || is_next_letter)
    }

    /// `clause 5` is all of `5.1` too.
    fn is_meant_by(self, cited: Self) -> bool {
        let rest = self.number.strip_prefix(cited.number);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

/// The labels of a clause and of those around it, outermost first.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Address<'t>(SmallVec<[Label<'t>; 3]>);

impl<'t> Address<'t> {
    /// Goes on to a sentence that opens a clause. Gives its text after its numbers.
    pub fn enter(&mut self, sentence: &Sentence<'t>) -> &'t str {
        let automatic = sentence.number.filter(|_| sentence.opens_block).map(Label::of_marker);
        if let Some(label) = automatic {
            self.push(label);
        }
        let mut text = sentence.text.trim_start_matches(SEPARATORS);
        for _ in 0..MOST_AT_ONCE {
            let Some((label, rest)) = opening_label(sentence, text) else { break };
            // Markdown's items may all be written `1.`
            if automatic.is_none_or(|shown| !label.is_level_with(shown)) {
                self.push(label);
            }
            text = rest.trim_start_matches(SEPARATORS);
        }
        text
    }

    /// The number of the top-level clause: `5` for `5.1`, and `A` for `A1`.
    pub fn outermost(&self) -> Option<&'t str> {
        let number = self.0.first()?.number;
        let letters = number.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(match number.split_once('.') {
            Some((outer, inner)) if !inner.contains('.') => outer,
            None if !letters.is_empty() => letters,
            _ => number,
        })
    }

    fn push(&mut self, label: Label<'t>) {
        let is_left =
            |earlier: &Label| label.is_level_with(*earlier) || earlier.is_bracketed && !label.is_bracketed;
        self.0.truncate(self.0.iter().position(is_left).unwrap_or(self.0.len()));
        self.0.push(label);
    }
}

fn opening_label<'t>(sentence: &Sentence, text: &'t str) -> Option<(Label<'t>, &'t str)> {
    // A heading has no full stop, and may have none after its number either.
    let kind = if text.contains(['.', ';', ':']) && sentence.kind != BlockKind::Heading {
        sentence.kind
    } else {
        BlockKind::Heading
    };
    if let Some((_, rest)) = clause_number(text, kind) {
        return Some((Label::of_marker(text[..text.len() - rest.len()].trim_end()), rest));
    }
    let (name, rest) = text.split_once([' ', '\u{a0}']).unwrap_or(("", text));
    let name = name.trim_end_matches('.');
    let has_name = sentence.language.is(Class::Division, name);
    let (name, rest) = if has_name { (name, rest) } else { ("", text) };
    let found = NUMBER.captures(rest)?;
    let (number, rest) = (found.get(1)?.as_str(), &rest[found.get_match().end()..]);
    // `Article 5 does not apply` is about another clause. Without a name, `II.` alone and `**5.1**` are left to find.
    let is_label = match has_name {
        true => !rest.trim_start().starts_with(|c: char| c.is_lowercase() || c == '(' || c == ','),
        false => rest == "." || rest.trim_start_matches('.').starts_with('*'),
    };
    is_label.then_some((Label { name, number, is_bracketed: false }, rest))
}

/// `clause 5.1`, `subsection (1)`, `Article II(c)` or `le II`.
pub(super) struct Reference<'t> {
    labels: Vec<Label<'t>>,
    /// It goes on as `section 5 of the…` does.
    pub may_be_to_other_text: bool,
    /// It comes so soon that the sentence is about it.
    pub is_early: bool,
}

impl<'t> Reference<'t> {
    /// The first in `text`, which is the end of the sentence.
    pub fn first_in(analysis: &Analysis, sentence: &Sentence<'t>, text: &'t str) -> Option<Self> {
        static ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s?\((\w{1,4})\)"));
        let start = sentence.text.len() - text.len();
        analysis.tokens_of(sentence).iter().filter(|token| token.span().start >= start).enumerate().find_map(
            |(place, token)| {
                let name = &sentence.text[token.span()];
                let mut rest = sentence.text[token.span().end..].trim_start_matches('.').trim_start();
                let is_before_roman = token.is(Class::Article) && rest.starts_with(['I', 'V', 'X']);
                if !token.is(Class::Division) && !is_before_roman {
                    return None;
                }
                let mut labels = Vec::new();
                if let Some(found) = NUMBER.captures(rest) {
                    labels.push(Label { name, number: found.get(1)?.as_str(), is_bracketed: false });
                    rest = &rest[found.get_match().end()..];
                }
                while let Some(found) = ITEM.captures(rest) {
                    labels.push(Label { name, number: found.get(1)?.as_str(), is_bracketed: true });
                    rest = &rest[found.get_match().end()..];
                }
                let may_be_to_other_text = matches!(rest.split_whitespace().next(), Some("of" | "du" | "de"));
                (!labels.is_empty()).then_some(Self {
                    labels,
                    may_be_to_other_text,
                    is_early: place < EARLY_WORDS,
                })
            },
        )
    }

    /// How well the clause at `address` fits, as seen from the one at `from`: by how many of the labels it has, by their
    /// name, and by lying in the same part. `None` if it has not even the first.
    pub fn fit(&self, address: &Address, from: &Address) -> Option<(usize, u8, bool)> {
        let cited = self.labels[0];
        let fit_at = |(level, label): (usize, &Label)| {
            let pairs = address.0[level..].iter().zip(&self.labels);
            let matched = pairs.take_while(|(own, cited)| own.is_meant_by(**cited)).count();
            // `Art.` is `article`.
            let has_name =
                label.name.get(..3).zip(cited.name.get(..3)).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
            let by_name = if label.name.is_empty() { 1 } else { 2 * u8::from(has_name) };
            // Only the first must have its brackets, since `Article 3(2)` may mean a paragraph that is numbered `2.`
            (matched > 0 && label.is_bracketed == cited.is_bracketed).then_some((
                matched,
                by_name,
                from.0.starts_with(&address.0[..level]),
            ))
        };
        address.0.iter().enumerate().filter_map(fit_at).max()
    }
}
