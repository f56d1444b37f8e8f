//! The parts of a sentence that can go without changing what it says: citations and cross-references in brackets.
//!
//! Only what is recognised as one of those is cut. Any other aside may be the point: `(later retracted)`, `(loss)`.

mod bracket;
mod citation;
mod cross_reference;

use std::ops::Range;

use bracket::Bracket;

use crate::text::{Analysis, Class, Language, Sentence};

/// Whether covsum has the words that shortening needs.
pub(crate) fn can_shorten(language: Language) -> bool {
    language.lists(Class::Division)
}

/// Finds the cuts in a topic's sentences.
pub(super) struct Cutter<'a> {
    analysis: &'a Analysis<'a>,
    works: citation::Works,
}

impl<'a> Cutter<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        Self { analysis, works: citation::Works::listed_in(analysis) }
    }

    /// Bytes of the sentence, each with the space before it, in order.
    pub fn cuts(&self, sentence: &Sentence) -> Vec<Range<usize>> {
        if !can_shorten(sentence.language) {
            return Vec::new();
        }
        let is_reference = |bracket: &Bracket| {
            citation::is_numbered(bracket)
                || citation::names_works(bracket, &self.works)
                || cross_reference::is_one(bracket)
        };
        let asides = bracket::asides(sentence, self.analysis.tokens_of(sentence));
        asides.into_iter().filter(is_reference).map(|bracket| bracket.with_space()).collect()
    }
}
