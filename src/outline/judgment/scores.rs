//! What the models say of one sentence of a judgment.

use std::ops::Index;

/// Something that may be true of a sentence. `scripts/judgments/labels.py` lists the same, in the same order.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::outline) enum Trait {
    // Its role. Each sentence of the court's opinion has one.
    Formality,
    Question,
    Facts,
    EarlierDecision,
    Argument,
    Law,
    Quotation,
    Reasons,
    Outcome,
    // It is among the best sentences for one of a brief's four points.
    MainRuling,
    Subject,
    ResultBelow,
    DecisiveReason,
    /// It is part of a dissent, a concurrence or an annex.
    Separate,
    /// It opens an opinion other than the first, or an annex.
    Opening,
}

pub(super) const TRAITS: usize = Trait::Opening as usize + 1;

/// For each [`Trait`], its log-odds or its probability.
pub(super) type Traits = [f32; TRAITS];

impl Index<Trait> for Traits {
    type Output = f32;

    fn index(&self, which: Trait) -> &f32 {
        &self[which as usize]
    }
}

#[derive(Clone, Copy)]
pub(in crate::outline) struct Scores {
    pub traits: Traits,
    pub worth: f32,
}

impl Index<Trait> for Scores {
    type Output = f32;

    fn index(&self, which: Trait) -> &f32 {
        &self.traits[which]
    }
}
