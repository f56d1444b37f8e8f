//! Words into tokens, with each distinct word folded and stemmed once.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::segment::dictionary_words;
use super::word::{fold, is_capitalised, placed_words, words};
use super::{Class, Classes, Language};
use crate::ids::{Id, IdVec, StemId};

/// A thread empties its cache of stems at this many words, so that a long batch stays in bounded memory.
const MOST_CACHED_WORDS: usize = 100_000;
/// Longer runs of letters are not words, and are neither stemmed nor cached.
const LONGEST_WORD_BYTES: usize = 80;

/// One word of the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Token {
    pub stem: StemId,
    /// Its bytes in the text that was tokenised, which for a topic's tokens is their sentence.
    pub(super) start: u32,
    pub(super) end: u32,
    pub is_stop: bool,
    pub is_capitalised: bool,
    /// It starts with a numeral, as `3rd` does and `six` does not.
    pub is_number: bool,
    pub classes: Classes,
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn at(self, start: usize, word: &str) -> Self {
        Self { start: start as u32, end: (start + word.len()) as u32, ..self }
    }

    pub fn is(self, class: Class) -> bool {
        self.classes.has(class)
    }
}

/// The words that carry no content, tested before stemming.
#[derive(Debug, Clone, Default)]
pub(crate) enum StopList {
    /// The language's own.
    #[default]
    BuiltIn,
    Given(FxHashSet<String>),
}

impl StopList {
    /// Entries are tokenised as text is, so `l'` and `Don't` match.
    pub fn of(entries: &[String]) -> Self {
        Self::Given(
            entries.iter().flat_map(|entry| words(entry)).map(|word| fold(word).into_owned()).collect(),
        )
    }
}

#[derive(Clone)]
struct Lexeme {
    stem: Arc<str>,
    classes: Classes,
}

impl Lexeme {
    fn of(word: &str, language: Language) -> Self {
        thread_local! {
            // Stemming costs more than the rest of the analysis, and topics share most of their words.
            static CACHE: RefCell<[FxHashMap<Box<str>, Lexeme>; Language::COUNT]> =
                RefCell::new(std::array::from_fn(|_| FxHashMap::default()));
        }
        if word.len() > LONGEST_WORD_BYTES {
            return Self { stem: fold(word).into(), classes: Classes::default() };
        }
        CACHE.with_borrow_mut(|cache| {
            let cache = &mut cache[language as usize];
            if let Some(lexeme) = cache.get(word) {
                return lexeme.clone();
            }
            if cache.len() == MOST_CACHED_WORDS {
                cache.clear();
            }
            let folded = fold(word);
            let lexeme = cache.get(&*folded).filter(|_| word.is_ascii()).cloned();
            let lexeme = lexeme.unwrap_or_else(|| Self {
                stem: language.stem(&folded).into(),
                classes: language.classes(&folded),
            });
            cache.insert(word.into(), lexeme.clone());
            lexeme
        })
    }
}

/// The stems of some texts, numbered from 0.
pub(crate) struct Vocabulary<'t> {
    language: Language,
    stop_list: &'t StopList,
    tokens: FxHashMap<&'t str, Token>,
    numbers: FxHashMap<Arc<str>, StemId>,
    stems: Vec<Arc<str>>,
}

impl<'t> Vocabulary<'t> {
    /// A vocabulary with room for a text of about `bytes`.
    pub fn new(language: Language, stop_list: &'t StopList, bytes: usize) -> Self {
        let distinct = (bytes / 12).min(1 << 13);
        Self {
            language,
            stop_list,
            tokens: FxHashMap::with_capacity_and_hasher(distinct, Default::default()),
            numbers: FxHashMap::with_capacity_and_hasher(distinct, Default::default()),
            stems: Vec::with_capacity(distinct),
        }
    }

    /// Appends the tokens of `text`.
    pub fn tokenise(&mut self, text: &'t str, tokens: &mut Vec<Token>) {
        each_word(text, self.language, |start, word| {
            let known = self.tokens.get(word).copied();
            tokens.push(known.unwrap_or_else(|| self.learn(word)).at(start, word));
        });
    }

    /// The tokens of another text, such as a query. A stem that is new here is [`StemId::ABSENT`].
    pub fn look_up(&self, text: &str) -> impl Iterator<Item = Token> + use<> {
        let mut tokens = Vec::new();
        each_word(text, self.language, |start, word| {
            let Lexeme { stem, classes } = Lexeme::of(word, self.language);
            let stem = self.numbers.get(&stem).copied().unwrap_or(StemId::ABSENT);
            tokens.push(self.token(word, stem, classes).at(start, word));
        });
        tokens.into_iter()
    }

    /// The other stems that a query's word may mean: those that contain its stem or are contained in it, as with
    /// `leadership` and `leader`. If the word is not in the vocabulary, stems that are one typing error away count too.
    pub fn similar_stems(&self, word: &str) -> Vec<StemId> {
        /// The fewest letters in a stem that is compared. A shorter stem is part of too many others by chance.
        const SHORTEST: usize = 5;
        let stem = Lexeme::of(word, self.language).stem;
        let is_distinctive =
            |stem: &str| stem.chars().nth(SHORTEST - 1).is_some() && stem.starts_with(char::is_alphabetic);
        let may_be_misspelt = stem.chars().count() > SHORTEST && !self.numbers.contains_key(&stem);
        let is_similar = |other: &str| {
            let is_typo = || other.len().abs_diff(stem.len()) <= 1 && strsim::osa_distance(other, &stem) == 1;
            other != &*stem
                && is_distinctive(other)
                && (other.contains(&*stem) || stem.contains(other) || may_be_misspelt && is_typo())
        };
        let others = if is_distinctive(&stem) { &*self.stems } else { &[] };
        (0..others.len()).filter(|&index| is_similar(&others[index])).map(StemId::new).collect()
    }

    fn learn(&mut self, word: &'t str) -> Token {
        let Lexeme { stem, classes } = Lexeme::of(word, self.language);
        let stem = self.number(stem);
        let token = self.token(word, stem, classes);
        self.tokens.insert(word, token);
        token
    }

    /// The token for a word, with its offsets left at 0.
    fn token(&self, word: &str, stem: StemId, classes: Classes) -> Token {
        let is_stop = match self.stop_list {
            StopList::BuiltIn => classes.has(Class::Stop),
            StopList::Given(words) => words.contains(&*fold(word)),
        };
        let is_number = word.starts_with(|c: char| c.is_numeric() && !c.is_alphabetic());
        Token { stem, start: 0, end: 0, is_stop, is_capitalised: is_capitalised(word), is_number, classes }
    }

    fn number(&mut self, stem: Arc<str>) -> StemId {
        *self.numbers.entry(stem).or_insert_with_key(|stem| {
            self.stems.push(stem.clone());
            StemId::new(self.stems.len() - 1)
        })
    }

    /// Takes in another vocabulary's stems, and gives their numbers here.
    pub(super) fn absorb(&mut self, other: Self) -> IdVec<StemId, StemId> {
        other.stems.into_iter().map(|stem| self.number(stem)).collect()
    }

    /// The text of these stems in alphabetical order, so that they can be compared with another vocabulary's.
    pub fn spelt(&self, stems: &[StemId]) -> Vec<&str> {
        let mut spelt: Vec<_> = stems.iter().map(|&stem| self.stem(stem)).collect();
        spelt.sort_unstable();
        spelt
    }

    pub fn stem(&self, stem: StemId) -> &str {
        &self.stems[stem.index()]
    }

    pub fn len(&self) -> usize {
        self.stems.len()
    }
}

/// Hands `found` the offset and the text of each word.
fn each_word<'t>(text: &'t str, language: Language, mut found: impl FnMut(usize, &'t str)) {
    if language.script().has_spaces() {
        placed_words(text).for_each(|(start, word)| found(start, word));
    } else {
        dictionary_words(text).into_iter().for_each(|span| found(span.start, &text[span]));
    }
}
