//! Chooses the sentences that state the documents' key points within a budget. The outline lists each point with its
//! *wordings*: the sentences that state it, the best first.

use std::cmp::Reverse;

use super::similarity::are_repeats;
use super::{Pool, Reason, RepeatThreshold};
use crate::ids::SentenceId;
use crate::outline::{Outline, Point, Role, ValuedPoint};
use crate::text::{Analysis, Class};

/// If the best wording of a judgment's outcome would take more than this share of the budget, a shorter one is preferred.
const OUTCOME_SHARE: f64 = 0.7;
/// The largest share of the budget that any point but the main one may take.
const SECONDARY_SHARE: f64 = 0.6;
/// A decision that was later changed is included too if it takes at most this share of the room that is left.
const CHANGED_DECISION_SHARE: f64 = 0.25;
/// A wording that needs the sentence before it drops this many places in the ranking, unless it is the main point and is a
/// ruling or in an abstract.
const DANGLING_PENALTY: usize = 2;

/// The chosen sentences. Together they fit the budget, and none repeats another.
#[derive(Default)]
pub(crate) struct KeyPoints {
    /// The summary must hold these: for each document whose main point fits, one sentence.
    pub main: Vec<SentenceId>,
    /// These earn an extra profit.
    pub secondary: Vec<SentenceId>,
    /// Each of those sentences that can only be understood with another, paired with that other.
    pub(super) supports: Vec<(SentenceId, SentenceId)>,
}

impl KeyPoints {
    /// `room` is what the user's demands leave of the capacity.
    pub(super) fn choose(
        analysis: &Analysis,
        pool: &Pool,
        outline: &Outline,
        room: u64,
        counts_sentences: bool,
    ) -> Self {
        let mut chooser = Chooser { analysis, pool, outline, room, taken: Vec::new(), supports: Vec::new() };
        let share = |share: f64| if counts_sentences { room } else { (share * room as f64) as u64 };
        let for_each =
            outline.documents.iter().filter(|shape| shape.main_point.is_some()).count().max(1) as f64;
        let make_main = |point: &Point| {
            let is_outcome = outline.sentences[point[0]].role == Role::Outcome;
            let most = share(if is_outcome { OUTCOME_SHARE } else { 1.0 } / for_each);
            chooser.make(point, most, true).or_else(|| chooser.make(point, room, true))
        };
        // In a thread of messages, the latest has the first claim on the budget.
        let mut outlines: Vec<_> = outline.documents.iter().collect();
        outlines.sort_by_key(|shape| Reverse(shape.place_in_thread));
        let mut main: Vec<_> =
            outlines.iter().filter_map(|shape| shape.main_point.as_ref()).filter_map(make_main).collect();
        main.sort_unstable();
        main.dedup();

        for (done, shape) in outline.documents.iter().enumerate() {
            let most = chooser.room / (outline.documents.len() - done) as u64;
            for wording in chooser.best_together(&shape.joint_points, most).1 {
                chooser.take(&[wording], most, false);
            }
        }

        // The documents take turns: every document's first point, then every document's second, and so on.
        let most = outline.documents.iter().map(|shape| shape.next_points.len()).max().unwrap_or(0);
        for rank in 0..most {
            for point in outline.documents.iter().filter_map(|shape| shape.next_points.get(rank)) {
                if !point.first().is_some_and(|best| chooser.taken.contains(best)) {
                    chooser.make(point, share(SECONDARY_SHARE), false);
                }
            }
        }
        let secondary = chooser.taken.into_iter().filter(|sentence| !main.contains(sentence)).collect();
        Self { main, secondary, supports: chooser.supports }
    }

    pub fn all(&self) -> impl Iterator<Item = SentenceId> {
        self.main.iter().chain(&self.secondary).copied()
    }
}

struct Chooser<'a> {
    analysis: &'a Analysis<'a>,
    pool: &'a Pool,
    outline: &'a Outline,
    room: u64,
    taken: Vec<SentenceId>,
    supports: Vec<(SentenceId, SentenceId)>,
}

impl Chooser<'_> {
    /// At most one wording of each point, with the highest sum of values at a cost of at most `most`; and that sum.
    fn best_together(&self, points: &[ValuedPoint], most: u64) -> (f32, Vec<SentenceId>) {
        let Some((last, earlier)) = points.split_last() else { return (0.0, Vec::new()) };
        let mut best = self.best_together(earlier, most);
        for &(wording, value) in last {
            let wording = self.pool.kept_copies[wording];
            let support = self.support(wording).filter(|support| !self.taken.contains(support));
            let cost = self.pool.cost(wording) + support.map_or(0, |support| self.pool.cost(support));
            if cost <= most
                && self.is_usable(wording, false)
                && support.is_none_or(|own| self.can_support(own, wording))
            {
                let (sum, mut wordings) = self.best_together(earlier, most - cost);
                if sum + value > best.0 && !wordings.contains(&wording) {
                    wordings.push(wording);
                    best = (sum + value, wordings);
                }
            }
        }
        best
    }

    fn can_support(&self, support: SentenceId, wording: SentenceId) -> bool {
        self.is_usable(support, false)
            && self.support(support).is_none()
            && !are_repeats(self.analysis, RepeatThreshold::within(self.outline), wording, support)
    }

    /// Chooses a sentence for one point, at a cost of at most `most`. If the wording has a companion (a later decision, or
    /// the rule to which it is an exception), the companion is chosen, and the wording follows only if there is room.
    fn make(&mut self, point: &Point, most: u64, is_main: bool) -> Option<SentenceId> {
        let chain = |wording: SentenceId| {
            let wording = self.pool.kept_copies[wording];
            Vec::from_iter([wording].into_iter().chain(self.pool.companions(wording)))
        };
        let chains: Vec<_> = point.iter().map(|&wording| chain(wording)).collect();
        let final_wordings: Vec<_> = chains.iter().filter_map(|chain| chain.last().copied()).collect();
        let is_changed = chains.first()?.len() > 1;
        let made = if is_changed && self.taken.contains(&final_wordings[0]) {
            final_wordings[0]
        } else {
            // If the main decision was changed, the change is taken even if another decision reads better.
            let change =
                if is_changed && is_main { self.take(&final_wordings[..1], most, true) } else { None };
            change.or_else(|| self.take(&final_wordings, most, is_main))?
        };
        let most = match self.outline.sentences[made].role {
            Role::Decision => (CHANGED_DECISION_SHARE * self.room as f64) as u64,
            _ => most,
        };
        for &dependant in chains.iter().find(|chain| chain.last() == Some(&made))?.iter().rev().skip(1) {
            if !self.taken.contains(&dependant) && self.take(&[dependant], most, false).is_none() {
                break;
            }
        }
        Some(made)
    }

    /// Takes the best of these sentences that costs no more than `most`, with the sentence that it needs. A main point is
    /// taken without that sentence if both do not fit.
    fn take(&mut self, point: &[SentenceId], most: u64, is_main: bool) -> Option<SentenceId> {
        let most = most.min(self.room);
        let wordings = point.iter().copied().filter(|&wording| self.is_usable(wording, is_main));
        let mut wordings: Vec<_> = wordings.enumerate().collect();
        wordings.sort_by_key(|&(rank, wording)| {
            let is_penalised =
                self.support(wording).is_some() && !(is_main && self.is_best_with_support(wording));
            rank + usize::from(is_penalised) * DANGLING_PENALTY
                + usize::from(self.is_poor(wording)) * point.len()
        });
        let (wording, support) = wordings.into_iter().find_map(|(_, wording)| {
            let support = self.support(wording);
            let is_met = support.is_none_or(|support| self.taken.contains(&support));
            let brings = support.filter(|&support| {
                self.can_support(support, wording)
                    && self.pool.cost(wording) + self.pool.cost(support) <= most
            });
            let part = &self.outline.sentences[wording];
            // Where a model gave the worth, it has weighed the obscurity already.
            let is_understood = is_main
                || !part.is_obscure
                || support.is_some()
                || part.role == Role::Outcome
                || part.worth > 0.0;
            let may_come_alone = is_main && (part.role != Role::Outcome || most == self.room);
            let fits = is_understood
                && self.pool.cost(wording) <= most
                && (is_met || may_come_alone || brings.is_some());
            fits.then_some((wording, if is_met { support } else { brings }))
        })?;
        self.supports.extend(support.map(|support| (wording, support)));
        for sentence in support.into_iter().chain([wording]) {
            if !self.taken.contains(&sentence) {
                self.room -= self.pool.cost(sentence);
                self.taken.push(sentence);
            }
        }
        Some(wording)
    }

    fn is_best_with_support(&self, sentence: SentenceId) -> bool {
        let part = &self.outline.sentences[sentence];
        part.sums_up() || part.role == Role::Outcome
    }

    /// No readability rule bars a main point. Other points may be short or dangling, but must be whole sentences.
    fn is_usable(&self, sentence: SentenceId, is_main: bool) -> bool {
        let is_ruling = self.outline.sentences[sentence].role == Role::Outcome;
        self.pool.is_eligible(sentence)
            && self.pool.companions(sentence).all(|companion| self.taken.contains(&companion))
            && (is_main || is_ruling || !self.is_poor(sentence))
            && self.taken.iter().all(|&other| {
                other != sentence
                    && !are_repeats(self.analysis, RepeatThreshold::within(self.outline), sentence, other)
            })
    }

    fn is_poor(&self, sentence: SentenceId) -> bool {
        match (self.outline.sentences[sentence].role, self.pool.objections[sentence]) {
            (_, None | Some(Reason::Short | Reason::Dangling)) => false,
            // Rulings and requests have a grammar of their own, and what names a case or a rule is full of numbers.
            (Role::Outcome, objection) => {
                let mut tokens = self.analysis.tokens_of(&self.analysis.sentences[sentence]).iter();
                objection == Some(Reason::Listing) && !tokens.any(|token| token.is(Class::Auxiliary))
            }
            // A model has judged these to make a point, and it knows more than a rule does.
            (Role::Reasons | Role::Facts | Role::Law, Some(Reason::Listing))
            | (Role::EarlierDecision, Some(Reason::Listing | Reason::Fragment)) => false,
            (Role::Action, _) | (Role::Question | Role::Proposal | Role::Lead, Some(Reason::Listing)) => {
                false
            }
            _ => true,
        }
    }

    /// `Therefore I would dismiss the appeal` needs nothing, but the second line of a ruling needs its first.
    fn support(&self, sentence: SentenceId) -> Option<SentenceId> {
        let part = &self.outline.sentences[sentence];
        if part.role == Role::Outcome {
            return part.lead_in.filter(|&opening| self.outline.sentences[opening].role == Role::Outcome);
        }
        let dangles = self.pool.objections[sentence] == Some(Reason::Dangling) && !part.stands_alone;
        dangles.then(|| sentence.previous())
    }
}
