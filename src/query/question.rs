//! What a query asks for.

use crate::ids::StemId;
use crate::text::{Analysis, Class, Token, fold, words};

pub(super) struct Question {
    /// Each once, in order.
    pub terms: Vec<Term>,
    /// Its answer is a number.
    pub asks_for_amount: bool,
    /// Its folded words, each between spaces.
    spaced: String,
}

/// A word that an answer may have.
pub(super) struct Term {
    pub written: String,
    /// [`StemId::ABSENT`] if the text lacks it.
    pub stem: StemId,
    /// The stems that have it as a part, are a part of it, or are what it misspells.
    pub kin: Vec<StemId>,
    /// It asks what a document decides or finds, and so the main point counts as having it.
    pub asks_for_upshot: bool,
}

impl Question {
    pub fn new(query: &str, analysis: &Analysis) -> Self {
        let mut question = Self { terms: Vec::new(), asks_for_amount: false, spaced: spaced(query) };
        let amount = analysis.language.amount_questions().iter().find(|(opening, _)| question.says(opening));
        question.asks_for_amount = amount.is_some();

        // `How old` is answered with `age`.
        let mut text = query.to_owned();
        if let Some((_, measure)) = amount {
            text.extend([" ", measure]);
        }
        let tokens: Vec<_> = analysis.vocabulary.look_up(&text).collect();
        let is_content =
            |token: &Token| !token.is_stop && !token.is(Class::Auxiliary) && !token.is(Class::Asking);
        // A query of nothing but little words means those.
        let has_content = tokens.iter().any(is_content);
        // The text need not have both `old` and `age`.
        let is_idle = |token: &Token| {
            let is_of_amount = |(opening, measure): &(&str, &str)| {
                [opening, measure].iter().any(|own| spaced(own).contains(&spaced(&text[token.span()])))
            };
            token.stem == StemId::ABSENT && amount.is_some_and(is_of_amount)
        };
        for token in
            tokens.iter().filter(|token| !is_idle(token)).filter(|token| is_content(token) || !has_content)
        {
            if token.stem == StemId::ABSENT || question.terms.iter().all(|term| term.stem != token.stem) {
                let written = text[token.span()].to_owned();
                question.terms.push(Term {
                    kin: analysis.vocabulary.kin_of(&written),
                    written,
                    stem: token.stem,
                    asks_for_upshot: token.is(Class::Upshot),
                });
            }
        }
        question
    }

    /// Whether it has these words together, whatever their case.
    pub fn says(&self, phrase: &str) -> bool {
        self.spaced.contains(&spaced(phrase))
    }
}

fn spaced(text: &str) -> String {
    words(text).fold(" ".to_owned(), |spaced, word| spaced + &fold(word) + " ")
}
