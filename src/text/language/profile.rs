//! The words and habits of one language. All are optional: a rule that lacks its words stays off.

use super::{Class, Cues};

#[derive(Clone, Copy)]
pub(super) struct Profile {
    /// Ordinals are written with a full stop: `am 3. Oktober`.
    pub dotted_ordinals: bool,
    /// Every noun has a capital, so a capital says little about names.
    pub capitalised_nouns: bool,
    /// The pronoun that may stand for nothing, as in `it rains`.
    pub dummy_pronoun: &'static str,
    /// Folded phrases whose first word would point back at the sentence before, if it stood alone: `so far`.
    pub neutral_openings: &'static [&'static str],
    /// Like `neutral_openings`, for conjunctions whose clause ends at a comma: `même si`. A sentence without that comma
    /// depends on the one before.
    pub clause_openings: &'static [&'static str],
    /// Endings that stay with their word, so that their letter is not taken for an initial: `'s`.
    pub clitics: &'static [&'static str],
    /// The words around a page's number, such as those of `Page 3 of 9`.
    pub page_labels: &'static [&'static str],
    /// Phrases that ask for a number, each with the word for what it measures, if there is one. The first that fits counts.
    pub amount_questions: &'static [(&'static str, &'static str)],
    pub mail: Option<MailPhrases>,
    /// The phrases that show what a sentence does. Without them, no kind of document is recognised by its wording.
    pub cues: Option<&'static Cues>,
    /// The folded words of each class, separated by white space.
    pub words: &'static [(Class, &'static str)],
}

impl Profile {
    pub const EMPTY: Self = Self {
        dotted_ordinals: false,
        capitalised_nouns: false,
        dummy_pronoun: "",
        neutral_openings: &[],
        clause_openings: &[],
        clitics: &[],
        page_labels: &[],
        amount_questions: &[],
        mail: None,
        cues: None,
        words: &[],
    };
}

/// What mail programs and firms add to a message, folded.
#[derive(Clone, Copy)]
pub(crate) struct MailPhrases {
    /// Words in the line that introduces a quotation.
    pub wrote: &'static [&'static str],
    /// The text of the dividing line over an earlier message.
    pub original: &'static [&'static str],
    /// The text of the dividing line over a forwarded message.
    pub forwarded: &'static [&'static str],
    /// The names of the header that gives the sender.
    pub from: &'static [&'static str],
    pub other_headers: &'static [&'static str],
    /// Whole lines over a signature.
    pub farewells: &'static [&'static str],
    /// Openings of a line that a phone adds.
    pub sent_from: &'static [&'static str],
    /// Typical of a legal notice, and seldom two together in anything else.
    pub disclaimers: &'static [&'static str],
}
