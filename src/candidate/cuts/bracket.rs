//! The brackets that a sentence's grammar can do without.

use std::ops::Range;

use crate::text::{BlockKind, Class, Sentence, Token};

/// Anything longer is a list or a run of sentences, whose marks do not pair up as they seem to.
const MOST_TOKENS: usize = 150;

pub(super) struct Bracket<'a> {
    /// The whole sentence.
    pub text: &'a str,
    /// With its two marks.
    pub span: Range<usize>,
    /// The token before it.
    pub previous: Token,
    /// Never empty.
    pub inside: &'a [Token],
}

impl<'a> Bracket<'a> {
    pub fn word(&self, token: &Token) -> &'a str {
        &self.text[token.span()]
    }

    pub fn is_square(&self) -> bool {
        self.text[self.span.start..].starts_with('[')
    }

    /// The text between its marks.
    pub fn inner(&self) -> &'a str {
        &self.text[self.span.start + 1..self.span.end - 1]
    }

    pub fn with_space(&self) -> Range<usize> {
        self.text[..self.span.start].trim_end().len()..self.span.end
    }

    fn is_aside(&self) -> bool {
        let (before, after) = (&self.text[..self.span.start], &self.text[self.span.end..]);
        let is_set_apart = before.ends_with(char::is_whitespace)
            && before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ".%\"”»’')".contains(c))
            && after.chars().next().is_none_or(|next| next.is_whitespace() || ",.;:".contains(next));
        // In `as in (Lee et al., 1999)` and `equation [3]` it is a part of the sentence.
        let calls_for_it = [Class::Stop, Class::Linking, Class::Auxiliary, Class::Cites, Class::Naming]
            .into_iter()
            .any(|class| self.previous.is(class));
        // `Lee et al. [4].` would end in two stops.
        let is_between_stops = before.trim_end().ends_with('.') && after.starts_with('.');
        is_set_apart && !calls_for_it && !is_between_stops
    }
}

/// The brackets that could be cut, in order. Those inside a quotation are left alone, since every word counts there.
pub(super) fn asides<'a>(sentence: &Sentence<'a>, tokens: &'a [Token]) -> Vec<Bracket<'a>> {
    let is_prose = matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem) && !sentence.is_chunk;
    let text = sentence.text;
    let Some(quotations) = (is_prose && tokens.len() <= MOST_TOKENS).then(|| quotations(text)).flatten()
    else {
        return Vec::new();
    };
    let bracket = |span: Range<usize>| {
        let [first, end] =
            [span.start, span.end].map(|at| tokens.partition_point(|token| token.span().start < at));
        let is_quoted = quotations.iter().any(|quotation| quotation.contains(&span.start));
        let previous = *tokens[..first].last()?;
        (first < end && !is_quoted).then(|| Bracket { text, span, previous, inside: &tokens[first..end] })
    };
    outermost(text).into_iter().filter_map(bracket).filter(Bracket::is_aside).collect()
}

/// The outermost brackets, or none if any bracket is unmatched.
fn outermost(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (at, mark) in text.match_indices(['(', ')', '[', ']']) {
        if matches!(mark, "(" | "[") {
            open.push((at, mark));
            continue;
        }
        match (open.pop(), mark) {
            (Some((start, "(")), ")") | (Some((start, "[")), "]") => {
                found.extend(open.is_empty().then_some(start..at + 1))
            }
            _ => return Vec::new(),
        }
    }
    if open.is_empty() { found } else { Vec::new() }
}

/// `None` if a quotation runs on from another sentence or into one, and so might be anywhere.
fn quotations(text: &str) -> Option<Vec<Range<usize>>> {
    let (mut found, mut open) = (Vec::new(), None);
    for (at, mark) in text.char_indices() {
        let (before, after) = (text[..at].chars().next_back(), text[at + mark.len_utf8()..].chars().next());
        let is_in_word = |neighbour: Option<char>| neighbour.is_some_and(char::is_alphanumeric);
        match (open, mark) {
            (None, '“' | '«' | '„' | '"') => open = Some((at, false)),
            (None, '‘' | '`' | '\'')
                if !is_in_word(before) && after.is_some_and(|next| !next.is_whitespace()) =>
            {
                // The second mark of `''` closes with the first.
                open = (before != Some('\'')).then_some((at, true));
            }
            (None, '”' | '»') => return None,
            (Some((start, false)), '”' | '»' | '"') | (Some((start, true)), '’' | '\'')
                if !is_in_word(after) || mark == '»' =>
            {
                found.push(start..at + mark.len_utf8());
                open = None;
            }
            _ => {}
        }
    }
    open.is_none().then_some(found)
}
