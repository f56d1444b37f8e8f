//! The rules of readability, and which of them are on.

use serde::{Deserialize, Serialize};

/// A rule of the default preset that helps a summary read well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Leave out headlines and headings
    Headline,
    /// Leave out bylines and datelines
    Byline,
    /// Leave out captions and credits
    Caption,
    /// Leave out cookie, copyright and subscription notices
    Notice,
    /// Leave out table rows and code
    Table,
    /// Leave out lists of parties, contents and bibliographies
    Listing,
    /// Leave out annexes
    Annex,
    /// Leave out lines that are repeated on each page
    Header,
    /// Leave out what is not a whole sentence
    Fragment,
    /// Leave out sentences that lean on the one before
    Dangling,
    /// Never choose two sentences that say the same
    Repeat,
    /// Cut a ruling that is one long sentence into its clauses
    Clauses,
    /// Open on the document whose first chosen sentence says what happened
    Order,
    /// Keep a budget in sentences from favouring the longest
    Length,
    /// Leave out what a document's outline ranks too low for the budget
    Minor,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Rules {
    /// The rules that are off, as bits.
    off: u32,
    /// A sentence with fewer words is short.
    pub min_words: usize,
    /// Short sentences are admitted when the others cannot fill the budget. With this, only when they cannot fill half of
    /// it.
    pub keeps_min_words_longer: bool,
    /// Whether a sentence may be printed behind a label.
    pub prints_labels: bool,
    /// Whether it may be printed with parts left out.
    pub shortens: bool,
}

impl Rules {
    /// With every [`Rule`] on.
    pub fn readable(min_words: usize) -> Self {
        Self { off: 0, min_words, keeps_min_words_longer: false, prints_labels: true, shortens: false }
    }

    /// With every [`Rule`] off, as in the published methods that experiments compare with. Only `min_words` applies.
    pub fn plain(min_words: usize) -> Self {
        Self { off: u32::MAX, min_words, keeps_min_words_longer: true, prints_labels: false, shortens: false }
    }

    pub fn without(self, rule: Rule) -> Self {
        Self { off: self.off | 1 << rule as u32, ..self }
    }

    pub fn shortening(self, shortens: bool) -> Self {
        Self { shortens, ..self }
    }

    pub(super) fn all_off(self) -> Self {
        Self { off: u32::MAX, ..self }
    }

    pub fn follows(self, rule: Rule) -> bool {
        self.off >> rule as u32 & 1 == 0
    }

    /// Whether any rule that is on constrains which sentences are chosen together, and so could make a summary impossible.
    pub fn constrain_choices(self) -> bool {
        [Rule::Repeat, Rule::Dangling, Rule::Length].into_iter().any(|rule| self.follows(rule))
    }
}
