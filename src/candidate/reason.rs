//! Why a sentence is in a summary or not.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ids::{IdVec, SentenceId};

/// For each sentence, what keeps it from being a candidate, if anything does.
pub(crate) type Objections = IdVec<SentenceId, Option<Reason>>;

/// Why a sentence was chosen or passed over. Those named after a [`Rule`](super::Rule) come from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The selector chose it.
    Chosen,
    /// It was chosen, and was kept or holds a text that had to be included.
    Included,
    /// It was added to use spare budget.
    Filler,
    /// The whole text fits the budget.
    Whole,
    /// It would add something, but less than what it would push out.
    Outweighed,
    /// All that it says is covered already, or has no weight.
    Redundant,
    /// It is not part of the opening that `lead` takes.
    NotLead,
    /// It alone is larger than the budget.
    TooLong,
    /// It has too few words.
    Short,
    /// The same sentence comes earlier.
    Duplicate,
    /// It was banned, or holds a text that was excluded.
    Excluded,
    /// The reader knows it already.
    Known,
    /// It is a headline or heading.
    Headline,
    /// It is a byline or dateline.
    Byline,
    /// It is a caption or credit.
    Caption,
    /// It is a cookie, copyright or subscription notice.
    Notice,
    /// It is a table row or code.
    Table,
    /// It is an entry in a list of parties, contents or works.
    Listing,
    /// It is in an annex.
    Annex,
    /// It is repeated on each page.
    Header,
    /// It is not a whole sentence.
    Fragment,
    /// It leans on the sentence before.
    Dangling,
    /// A chosen sentence says the same.
    Repeat,
    /// It was chosen, and says what the document decides or finds.
    MainPoint,
    /// It is quoted, or may be someone else's words.
    Voice,
    /// It is in a dissent, a separate opinion or annexed grounds.
    OtherOpinion,
    /// It is about procedure, or is a greeting or a reference.
    Formality,
    /// Its document has enough sentences that matter more, or stand better alone.
    Minor,
    /// It has too little to do with the query.
    Irrelevant,
    /// It would mislead without a sentence that is excluded or does not fit: a later decision, or the rule to which it
    /// is an exception.
    Misleading,
}

impl Reason {
    /// The reason in a few words.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Chosen => "chosen for what it covers",
            Self::Included => "had to be included",
            Self::Filler => "added to use spare budget",
            Self::Whole => "the whole text fits the budget",
            Self::Outweighed => "adds less than what it would push out",
            Self::Redundant => "adds nothing to the summary",
            Self::NotLead => "not in the opening of the last document",
            Self::TooLong => "larger than the whole budget",
            Self::Short => "has too few words",
            Self::Duplicate => "the same sentence comes earlier",
            Self::Excluded => "banned, or holds an excluded text",
            Self::Known => "already read",
            Self::Headline => "a headline or heading",
            Self::Byline => "a byline or dateline",
            Self::Caption => "a caption or credit",
            Self::Notice => "a cookie, copyright or subscription notice",
            Self::Table => "a table row or code",
            Self::Listing => "an entry in a list of parties, contents or works",
            Self::Annex => "in an annex",
            Self::Header => "repeated on each page",
            Self::Fragment => "not a whole sentence",
            Self::Dangling => "leans on the sentence before",
            Self::Repeat => "a chosen sentence says the same",
            Self::MainPoint => "says what the document decides or finds",
            Self::Voice => "quoted, or may be someone else's words",
            Self::OtherOpinion => "in a dissent, a separate opinion or annexed grounds",
            Self::Formality => "procedure, a greeting or a reference",
            Self::Minor => "others matter more, or stand better alone",
            Self::Irrelevant => "has too little to do with the query",
            Self::Misleading => "would mislead without a later decision or a rule that is left out",
        }
    }

    /// Whether such a sentence is boilerplate, whose words say nothing of the subject.
    pub(crate) fn is_boilerplate(self) -> bool {
        matches!(
            self,
            Self::Byline
                | Self::Caption
                | Self::Notice
                | Self::Table
                | Self::Listing
                | Self::Annex
                | Self::Header
                | Self::OtherOpinion
                | Self::Formality
        )
    }

    /// Whether such a sentence stays out even when the text has nothing else.
    pub(crate) fn is_final(self) -> bool {
        matches!(self, Self::Duplicate | Self::Excluded | Self::Known)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
