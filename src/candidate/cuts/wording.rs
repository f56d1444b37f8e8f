//! A sentence as the cuts see it.

use std::ops::Range;

use crate::text::{Analysis, BlockKind, Class, Sentence, Shortening, Token, fold, words};

/// Anything longer is a list or a run of sentences, whose marks do not pair up as they seem to.
const MOST_TOKENS: usize = 150;

/// Bytes of a sentence, with the space and commas that go with them.
#[derive(Debug, Clone)]
pub(in crate::candidate) struct Cut {
    pub span: Range<usize>,
    /// It is the opening, and the next word should take its capital.
    pub moves_capital: bool,
}

impl Cut {
    pub(super) fn of(span: Range<usize>) -> Self {
        Self { span, moves_capital: false }
    }
}

pub(super) struct Wording<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub lists: &'static Shortening,
    quotations: Vec<Range<usize>>,
}

impl<'a> Wording<'a> {
    /// `None` if nothing may be cut from it.
    pub fn of(analysis: &'a Analysis, sentence: &Sentence<'a>) -> Option<Self> {
        let (text, tokens, lists) =
            (sentence.text, analysis.tokens_of(sentence), sentence.language.shortening()?);
        let is_prose =
            matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem) && !sentence.is_stretch;
        if !is_prose || tokens.len() > MOST_TOKENS {
            return None;
        }
        Some(Self { text, tokens, lists, quotations: quotations(text)? })
    }

    pub fn is_unquoted(&self, span: &Range<usize>) -> bool {
        !self.quotations.iter().any(|quotation| quotation.start < span.end && span.start < quotation.end)
    }

    pub fn word(&self, token: &Token) -> &'a str {
        &self.text[token.span()]
    }

    /// The tokens before these bytes, within them, and after them.
    pub fn around(&self, span: &Range<usize>) -> [&'a [Token]; 3] {
        let before = |offset: usize| self.tokens.partition_point(|token| token.span().start < offset);
        let (first, end) = (before(span.start), before(span.end));
        [&self.tokens[..first], &self.tokens[first..end], &self.tokens[end..]]
    }

    /// The marks between the token with this index and the next, or the end, without white space.
    pub fn marks_after(&self, index: usize) -> &'a str {
        let end = self.tokens.get(index + 1).map_or(self.text.len(), |next| next.span().start);
        self.text[self.tokens[index].span().end..end].trim()
    }

    /// The index of a folded phrase's last token, if it starts with the token at `first`.
    pub fn end_of(&self, phrase: &str, first: usize) -> Option<usize> {
        let tokens = self.tokens.get(first..first + words(phrase).count())?;
        let is_unbroken = |index| matches!(self.marks_after(index), "" | "'" | "’");
        let last = first + tokens.len() - 1;
        let is_written = words(phrase).zip(tokens).all(|(word, token)| word == fold(self.word(token)));
        (is_written && (first..last).all(is_unbroken)).then_some(last)
    }

    /// As far as its form shows.
    pub fn is_verb(&self, token: &Token) -> bool {
        let is_listed = token.is(Class::Auxiliary) && !token.is(Class::Negation) || token.is(Class::Speech);
        is_listed || self.is_past(token)
    }

    pub fn is_past(&self, token: &Token) -> bool {
        token.is(Class::Past) && !token.is_capitalised || self.ends_in(token, self.lists.past_endings)
    }

    /// A name's ending shows nothing.
    pub fn ends_in(&self, token: &Token, endings: &[&str]) -> bool {
        !token.is_capitalised && endings.iter().any(|ending| self.word(token).ends_with(ending))
    }

    /// The offset, moved on over the next comma.
    pub fn past_comma(&self, offset: usize) -> usize {
        self.text[offset..].find(',').map_or(offset, |comma| offset + comma + 1)
    }

    /// The offset, moved back over any white space.
    pub fn with_space_before(&self, offset: usize) -> usize {
        self.text[..offset].trim_end().len()
    }

    /// The cut of all that comes before the token with this index, if a sentence could open with that word.
    pub fn opening_before(&self, index: usize) -> Option<Cut> {
        let first = self.tokens.get(index)?;
        // A symbol such as `x` or `mRNA` has its own case.
        let word = self.word(first);
        // `En effet, fait-elle valoir, …` needs something before its inverted verb.
        if self.marks_after(index) == "-" && self.tokens.get(index + 1).is_some_and(|next| next.is_stop)
            || first.is(Class::Speech)
        {
            return None;
        }
        let is_plain = word.chars().all(char::is_lowercase) && (first.is_stop || word.len() > 1);
        let moves_capital = is_plain && self.tokens[0].is_capitalised;
        (is_plain || first.is_capitalised).then(|| Cut { moves_capital, ..Cut::of(0..first.span().start) })
    }
}

/// Whether these words deny something, limit it, or say whose view it is.
pub(super) fn qualify(tokens: &[Token]) -> bool {
    has_any(tokens, &[Class::Negation, Class::Proviso, Class::Attribution, Class::Speech])
}

pub(super) fn has_any(tokens: &[Token], classes: &[Class]) -> bool {
    tokens.iter().any(|token| classes.iter().any(|&class| token.is(class)))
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
