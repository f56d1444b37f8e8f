//! What a sentence's shape says about it.

use crate::text::{Analysis, BlockKind, Class, Language, Sentence, TERMINALS, Token, without_marker};

/// A line without closing punctuation that is longer than this is prose that lost its full stop.
const LONGEST_HEADLINE: usize = 24;
const CLOSERS: [char; 14] =
    ['"', '\'', '”', '“', '’', '»', '«', ')', ']', '*', '_', ' ', '\u{a0}', '\u{202f}'];

/// How the topic's writers usually write. A rule on capitals or full stops needs them to use those.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    capitalises: bool,
    punctuates: bool,
}

impl Habits {
    pub fn of(analysis: &Analysis) -> Self {
        let (mut words, mut capitalised, mut punctuated) = (0, 0, 0);
        for sentence in &analysis.sentences {
            words += sentence.words;
            capitalised += if sentence.text.starts_with(char::is_lowercase) { 0 } else { sentence.words };
            punctuated += if ending(sentence.text).is_some() { sentence.words } else { 0 };
        }
        Self { capitalises: 2 * capitalised > words, punctuates: 5 * punctuated > words }
    }
}

/// The punctuation that closes a text, looking past quotes, brackets and a footnote mark.
pub(super) fn ending(text: &str) -> Option<char> {
    let bare = text.trim_end_matches(CLOSERS);
    let unmarked =
        bare.trim_end_matches(|c: char| c.is_numeric() || "[]".contains(c)).trim_end_matches(CLOSERS);
    let is_footnote = bare.len() - unmarked.len() <= 12
        && !unmarked.trim_end_matches(TERMINALS).ends_with(|c: char| c.is_ascii_digit());
    let last = if is_footnote && unmarked.ends_with(TERMINALS) && !bare[unmarked.len()..].starts_with(' ') {
        unmarked
    } else {
        bare
    };
    last.chars().next_back().filter(|c| TERMINALS.contains(c) || ";:,".contains(*c))
}

pub(super) struct Form<'a> {
    pub language: Language,
    /// Without its bullet or number.
    pub text: &'a str,
    pub tokens: &'a [Token],
    kind: BlockKind,
    words: usize,
    ending: Option<char>,
    habits: Habits,
}

impl<'a> Form<'a> {
    pub fn new(analysis: &'a Analysis, sentence: &Sentence<'a>, habits: Habits) -> Self {
        let text = without_marker(sentence.text);
        let marker_tokens = crate::text::words(&sentence.text[..sentence.text.len() - text.len()]).count();
        let tokens = &analysis.tokens_of(sentence)[marker_tokens..];
        Self {
            language: analysis.language,
            text,
            tokens,
            kind: sentence.kind,
            words: sentence.words,
            ending: ending(text),
            habits,
        }
    }

    fn count(&self, class: Class) -> usize {
        self.tokens.iter().filter(|token| token.is(class)).count()
    }

    fn opens_with(&self, class: Class) -> bool {
        self.tokens.first().is_some_and(|token| token.is(class))
    }

    pub fn is_table_row(&self) -> bool {
        let separators = self.text.bytes().filter(|byte| matches!(byte, b'|' | b'\t')).count();
        let numbers = self.tokens.iter().filter(|token| token.is_number).count();
        matches!(self.kind, BlockKind::TableRow | BlockKind::Code)
            || separators >= 2 && (self.ending.is_none() || self.text.contains('|'))
            || self.ending.is_none() && numbers >= 4 && 2 * numbers > self.tokens.len() && !self.is_byline()
    }

    /// `Figure 2. …`, `Photo: …`, `Lire aussi : …`, or a picture's credit in brackets at the end.
    pub fn is_caption(&self) -> bool {
        let is_labelled = || {
            let label = self.text.split([':', '–', '—']).next().unwrap_or_default();
            let has_colon = label.len() < self.text.len() && crate::text::words(label).nth(3).is_none();
            let is_numbered = matches!(self.tokens, [_, number, rest @ ..] if number.is_number && rest.first().is_none_or(|next| next.is_capitalised));
            has_colon || is_numbered
        };
        let is_credited = || {
            let credit =
                self.text.trim_end_matches('.').strip_suffix(')').and_then(|text| text.rsplit_once('('));
            credit.is_some_and(|(_, credit)| {
                credit.contains(['/', ':'])
                    && crate::text::words(credit).any(|word| self.language.is(Class::Label, word))
            })
        };
        self.kind == BlockKind::Caption || self.opens_with(Class::Label) && is_labelled() || is_credited()
    }

    /// An article about cookies names them too, but does not address the reader.
    pub fn is_notice(&self) -> bool {
        let (strong, hints) = (self.count(Class::Notice), self.count(Class::NoticeHint));
        let addresses = if self.count(Class::Speech) == 0 { self.count(Class::Personal) } else { 0 };
        let is_addressed = addresses > 0 && (strong + hints + addresses >= 3 || self.words <= 10);
        self.words <= 45 && (self.text.contains('©') || strong > 0 && is_addressed)
            || self.words <= 12
                && self.opens_with(Class::Notice)
                && (hints > 0 || self.tokens.iter().any(|token| token.is_number))
            || self.words <= 6 && strong + hints >= 2
    }

    /// Names, places and dates, with next to nothing between them.
    pub fn is_byline(&self) -> bool {
        let is_plain = |token: &&Token| !token.is_capitalised && !token.is_number && !token.is_stop;
        let plain = self.tokens.iter().filter(is_plain).count();
        let numbers = self.tokens.iter().filter(|token| token.is_number).count();
        let is_signed = self.opens_with(Class::Byline)
            && self.tokens.len() > 2
            && plain <= usize::from(self.ending.is_none()) * 2;
        self.words <= 14
            && self.kind != BlockKind::Heading
            && (is_signed
                || self.ending.is_none() && numbers >= 2 && plain <= 2 && 3 * numbers >= self.tokens.len())
    }

    pub fn is_headline(&self) -> bool {
        let is_shouted = || {
            self.words <= LONGEST_HEADLINE
                && self.habits.capitalises
                && !self.text.contains(char::is_lowercase)
        };
        self.kind == BlockKind::Heading
            || self.habits.punctuates
                && self.ending.is_none()
                && self.words <= LONGEST_HEADLINE
                && self.kind != BlockKind::ListItem
            || is_shouted()
    }

    pub fn is_fragment(&self) -> bool {
        let is_clause = self.opens_with(Class::Recital);
        let starts_midway = self.habits.capitalises
            && self.text.split(' ').next().is_some_and(|word| {
                word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase)
            });
        let is_cut = match self.ending {
            Some(':' | ',') => true,
            Some(';') => !is_clause && self.words < 12,
            Some('?') => true,
            Some(_) => false,
            None => {
                self.habits.punctuates
                    && (self.words < 10 || self.tokens.last().is_some_and(|token| token.is(Class::Linking)))
            }
        };
        let mut marks = [0usize; 4];
        let (mut has_opener, mut has_closer) = (false, false);
        let bytes = self.text.as_bytes();
        for (at, byte) in
            bytes.iter().enumerate().filter(|(_, byte)| matches!(byte, b'"'..=b')' | b'`' | 0xc2 | 0xe2))
        {
            match self.text[at..].chars().next().unwrap_or(' ') {
                '(' => marks[0] += 1,
                ')' => marks[1] += 1,
                '"' | '“' | '”' | '„' => marks[2] += 1,
                '«' | '»' => marks[3] += 1,
                '`' => has_opener |= bytes.get(at + 1) == Some(byte),
                '\'' => has_closer |= bytes.get(at + 1) == Some(byte),
                _ => {}
            }
        }
        let is_unbalanced =
            marks[0] > marks[1] || marks[2] % 2 == 1 || marks[3] % 2 == 1 || has_opener != has_closer;
        is_cut
            || is_unbalanced
            || starts_midway && !(is_clause && self.ending == Some(';'))
            || self.text.starts_with([',', ';', ')', '.'])
    }
}
