//! A sentence's shape, as the rules see it.

use crate::text::{Analysis, BlockKind, Class, Language, Sentence, TERMINALS, Token, without_marker};

const CLOSERS: [char; 14] =
    ['"', '\'', '”', '“', '’', '»', '«', ')', ']', '*', '_', ' ', '\u{a0}', '\u{202f}'];
/// Room for three marks such as `[12]`.
const LONGEST_FOOTNOTE_MARK: usize = 12;

/// How the topic's writers usually write. A rule on capitals or full stops needs them to use those.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Most words are in sentences that do not open in lower case.
    pub capitalises: bool,
    /// Over a fifth are in sentences with closing punctuation. Prose among long tables has little more.
    pub punctuates: bool,
}

impl Habits {
    pub fn of(analysis: &Analysis) -> Self {
        let (mut words, mut capitalised, mut punctuated) = (0, 0, 0);
        for sentence in analysis.sentences.iter() {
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
    let mark = &bare[unmarked.len()..];
    let is_decimal = || unmarked.trim_end_matches(TERMINALS).ends_with(|c: char| c.is_ascii_digit());
    let is_footnote = mark.len() <= LONGEST_FOOTNOTE_MARK
        && !mark.starts_with(' ')
        && unmarked.ends_with(TERMINALS)
        && !is_decimal();
    let last = if is_footnote { unmarked } else { bare };
    last.chars().next_back().filter(|c| TERMINALS.contains(c) || ";:,".contains(*c))
}

/// A sentence from some point on.
#[derive(Clone, Copy)]
pub(super) struct Form<'a> {
    pub language: Language,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// The whole sentence, into which the tokens' offsets point.
    sentence: &'a str,
    pub kind: BlockKind,
    /// Of the whole sentence.
    pub words: usize,
    pub ending: Option<char>,
    pub habits: Habits,
}

impl<'a> Form<'a> {
    /// Without the sentence's bullet or number.
    pub fn new(analysis: &'a Analysis, sentence: &Sentence<'a>, habits: Habits) -> Self {
        let body = without_marker(sentence.text);
        let Sentence { text, kind, words, .. } = *sentence;
        let (language, tokens) = (analysis.language, analysis.tokens_of(sentence));
        Self { language, text, tokens, sentence: text, kind, words, ending: ending(body), habits }.from(body)
    }

    /// From `rest` on, which must be an end of the text.
    pub fn from(self, rest: &'a str) -> Self {
        Self { text: rest, tokens: &self.tokens[self.tokens_before(rest)..], ..self }
    }

    /// From the end of one of its tokens on.
    pub fn after(self, token: &Token) -> Self {
        self.from(&self.sentence[token.span().end..])
    }

    /// How many tokens come before `rest`, which must be an end of the text.
    pub fn tokens_before(&self, rest: &str) -> usize {
        let offset = self.sentence.len() - rest.len();
        self.tokens.iter().take_while(|token| token.span().start < offset).count()
    }

    /// A token as it is written.
    pub fn word(&self, token: &Token) -> &'a str {
        &self.sentence[token.span()]
    }

    pub fn count(&self, class: Class) -> usize {
        self.tokens.iter().filter(|token| token.is(class)).count()
    }

    pub fn numbers(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_number).count()
    }

    pub fn opens_with(&self, class: Class) -> bool {
        self.tokens.first().is_some_and(|token| token.is(class))
    }
}
