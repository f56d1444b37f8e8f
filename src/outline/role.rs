//! What a sentence does in its document.

use std::fmt;

use serde::Serialize;

/// What a sentence does. It is inferred from headings and wording, and may be wrong.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Nothing more is known.
    #[default]
    Body,
    /// Procedure, costs, greetings, notices and references.
    Formality,
    /// The opening of an article.
    Lead,
    /// Part of the document's own summary or abstract.
    Summary,
    /// What the matter is about, or the question to decide.
    Question,
    /// The facts of a case.
    Facts,
    /// What another court or body decided before.
    EarlierDecision,
    /// What a party says or asks for.
    Argument,
    /// A provision that is cited.
    Law,
    /// Someone else's words, quoted.
    Quotation,
    /// The court's own reasoning.
    Reasons,
    /// What the court decides.
    Outcome,
    /// Part of a dissenting opinion.
    Dissent,
    /// Part of another judge's opinion.
    SeparateOpinion,
    /// A party's grounds, printed after the judgment.
    AnnexedGrounds,
    /// What a paper sets out to do.
    Aim,
    /// How it was done.
    Method,
    /// What a paper or a report found.
    Finding,
    /// Part of its conclusions.
    Conclusion,
    /// What others have done.
    RelatedWork,
    /// What a report or a notice proposes.
    Proposal,
    /// What a party to a contract must do.
    Duty,
    /// How long a contract lasts, and how it ends.
    Term,
    /// What is paid.
    Payment,
    /// Who bears a loss.
    Liability,
    /// Which law and courts apply.
    GoverningLaw,
    /// What a meeting or a message settles.
    Decision,
    /// What someone is to do.
    Action,
    /// What an article's subject is.
    Definition,
}

impl Role {
    pub(crate) fn is_clause(self) -> bool {
        matches!(self, Self::Duty | Self::Term | Self::Payment | Self::Liability | Self::GoverningLaw)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
