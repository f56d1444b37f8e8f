//! What the outline says of one sentence.

use super::Role;
use crate::ids::SentenceId;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SentenceOutline {
    pub role: Role,
    pub standing: Standing,
    /// Printed before it, in square brackets.
    pub label: Option<&'static str>,
    /// From 0 to 1: how much more a reader wants it than another sentence with the same words.
    pub prominence: f32,
    /// What a word of it is worth to a summary, where a model gives that. Otherwise 0.
    pub worth: f32,
    /// Ranks the sentences of one document. `None` where its kind says too little for that.
    pub merit: Option<f32>,
    /// It tells little without the sentences around it.
    pub is_obscure: bool,
    /// Something in it stands for what an earlier sentence names.
    pub leans: bool,
    /// Its opening only seems to lean on the sentence before: `This is an appeal against`.
    pub stands_alone: bool,
    /// The sentence that introduces the list of which it opens an item.
    pub lead_in: Option<SentenceId>,
    /// The sentence without which it would mislead: the later decision that changes it, or the rule to which it is an
    /// exception.
    pub companion: Option<SentenceId>,
    /// Those that may be that sentence instead. They are companions too.
    pub other_companions: [Option<SentenceId>; 2],
}

/// Whose words a sentence is, as far as a summary cares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The author's own.
    #[default]
    Own,
    /// Plainly another's. It may be printed behind its label.
    Reported,
    /// Quoted, or probably another's. Either a label or the lack of one might mislead, so it is left out.
    Doubtful,
    /// A dissent, a separate opinion or annexed grounds. It is left out, and its words weigh nothing.
    SeparateOpinion,
    /// The author's own, but not about the subject.
    Formal,
}

impl SentenceOutline {
    pub(super) fn own(role: Role, prominence: f32) -> Self {
        Self { role, prominence, ..Self::default() }
    }

    pub(super) fn formality() -> Self {
        Self { role: Role::Formality, standing: Standing::Formal, ..Self::default() }
    }

    pub(super) fn of_another(role: Role, standing: Standing, label: &'static str) -> Self {
        Self { role, standing, label: Some(label), ..Self::default() }
    }

    /// Whether it is in an abstract or an opening, which was written to sum up and to be read in order.
    pub fn sums_up(&self) -> bool {
        self.prominence >= 0.8
    }

    pub fn is_anothers(&self) -> bool {
        matches!(self.standing, Standing::Reported | Standing::Doubtful | Standing::SeparateOpinion)
    }
}
