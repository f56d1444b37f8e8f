//! A sentence's shape, as the rules see it.

use crate::text::{
    Analysis, BlockKind, Class, Language, Script, Sentence, TERMINALS, Token, is_emoji_part, usual_mark,
    without_marker,
};

const CLOSERS: [char; 19] = [
    '）', '」', '』', '》', '】', '"', '\'', '”', '“', '’', '»', '«', ')', ']', '*', '_', ' ', '\u{a0}',
    '\u{202f}',
];
/// Room for three marks such as `[12]`.
const LONGEST_FOOTNOTE_MARK: usize = 12;

/// How the topic's writers usually write. A rule on capitals or full stops needs them to use those.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Most words are in sentences that open with a capital and go on without.
    pub capitalises: bool,
    /// Over a fifth of the words are in sentences with closing punctuation. The share is low since prose may stand among
    /// long tables.
    pub punctuates: bool,
    /// Over a third of the words are in list items without closing punctuation, as on slides.
    pub writes_bullets: bool,
}

impl Habits {
    pub fn of(analysis: &Analysis) -> Self {
        let (mut words, mut capitalised, mut punctuated, mut bulleted) = (0, 0, 0, 0);
        for sentence in analysis.sentences.iter() {
            words += sentence.words;
            let has_both_cases =
                !sentence.text.starts_with(char::is_lowercase) && sentence.text.contains(char::is_lowercase);
            capitalised += if has_both_cases { sentence.words } else { 0 };
            match (ending(sentence.text), sentence.kind) {
                (Some(_), _) => punctuated += sentence.words,
                (None, BlockKind::ListItem) => bulleted += sentence.words,
                _ => {}
            }
        }
        Self {
            capitalises: 2 * capitalised > words,
            punctuates: 5 * punctuated > words,
            writes_bullets: 3 * bulleted > words,
        }
    }
}

/// The punctuation that closes a text, in its ASCII form, looking past quotes, brackets and a footnote mark.
pub(super) fn ending(text: &str) -> Option<char> {
    if text.ends_with(is_emoji_part) {
        // It stands for a full stop, unless it follows a mark.
        let before = text.trim_end_matches(|c| is_emoji_part(c) || c == ' ');
        return Some(before.chars().next_back().filter(|c| TERMINALS.contains(c)).unwrap_or('.'));
    }
    let bare = text.trim_end_matches(CLOSERS);
    let unmarked =
        bare.trim_end_matches(|c: char| c.is_numeric() || "[],-–".contains(c)).trim_end_matches(CLOSERS);
    let mark = &bare[unmarked.len()..];
    // A year may come before a full stop and a mark, but other digits there make a decimal.
    let is_decimal = || {
        let before = unmarked.trim_end_matches(TERMINALS);
        ![0, 4].contains(&before.bytes().rev().take_while(u8::is_ascii_digit).count())
    };
    let is_footnote = mark.len() <= LONGEST_FOOTNOTE_MARK
        && !mark.starts_with(' ')
        && !mark.ends_with([',', '-', '–'])
        && unmarked.ends_with(TERMINALS)
        && !is_decimal();
    let last = if is_footnote { unmarked } else { bare };
    last.chars().next_back().map(usual_mark).filter(|c| TERMINALS.contains(c) || ";:,".contains(*c))
}

/// Whether words that are all in capitals make a sentence, as a warning or a disclaimer does, and no title.
pub(super) fn is_shouted_sentence(text: &str, tokens: &[Token]) -> bool {
    !text.contains(char::is_lowercase)
        && ending(text).is_some()
        && tokens.iter().any(|token| token.is(Class::Auxiliary))
}

/// A sentence, or the end of one, with what the rules ask about it.
#[derive(Clone, Copy)]
pub(super) struct SentenceShape<'a> {
    pub language: Language,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// The whole sentence, into which the tokens' offsets point.
    sentence: &'a str,
    pub kind: BlockKind,
    /// The words of the whole sentence.
    pub words: usize,
    pub ending: Option<char>,
    pub habits: Habits,
}

impl<'a> SentenceShape<'a> {
    /// Without the sentence's bullet or number.
    pub fn new(analysis: &'a Analysis, sentence: &Sentence<'a>, habits: Habits) -> Self {
        let body = without_marker(sentence.text);
        let Sentence { text, kind, words, .. } = *sentence;
        let (language, tokens) = (sentence.language, analysis.tokens_of(sentence));
        let script = language.script();
        let ending = ending(body).map(|mark| if mark == ';' && script == Script::Greek { '?' } else { mark });
        let habits = Habits {
            capitalises: habits.capitalises && script.has_capitals(),
            punctuates: habits.punctuates && script != Script::Thai,
            ..habits
        };
        Self { language, text, tokens, sentence: text, kind, words, ending, habits }.from(body)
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
