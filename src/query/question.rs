//! What a query asks for.

use crate::ids::StemId;
use crate::text::{Analysis, Class, Token, fold, words};

pub(super) struct Question {
    /// In order, without duplicates.
    pub terms: Vec<Term>,
    /// Its answer is a number.
    pub asks_for_amount: bool,
    /// The query's words in lower case, with a space on both sides of each, for matching whole phrases.
    spaced: String,
}

/// A word that an answer may have.
pub(super) struct Term {
    pub written: String,
    /// [`StemId::ABSENT`] if the text lacks it.
    pub stem: StemId,
    /// The text's stems that nearly match it: its compounds, its parts, and words that differ by one letter.
    pub variants: Vec<StemId>,
    /// It is a word such as "decide" or "outcome", which the main point answers without containing it.
    pub asks_for_main_point: bool,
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
        // Stop words count only in a query that has no other words.
        let has_content = tokens.iter().any(is_content);
        // The text need not have both `old` and `age`, so the one that it lacks is no term.
        let is_optional = |token: &Token| {
            let is_of_amount = |(opening, measure): &(&str, &str)| {
                [opening, measure].iter().any(|phrase| spaced(phrase).contains(&spaced(&text[token.span()])))
            };
            token.stem == StemId::ABSENT && amount.is_some_and(is_of_amount)
        };
        for token in tokens
            .iter()
            .filter(|token| !is_optional(token))
            .filter(|token| is_content(token) || !has_content)
        {
            if token.stem == StemId::ABSENT || question.terms.iter().all(|term| term.stem != token.stem) {
                let written = text[token.span()].to_owned();
                question.terms.push(Term {
                    variants: analysis.vocabulary.similar_stems(&written),
                    written,
                    stem: token.stem,
                    asks_for_main_point: token.is(Class::Upshot),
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
