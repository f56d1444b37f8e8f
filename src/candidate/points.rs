//! Which sentences make the documents' points within a budget.

use std::cmp::Reverse;

use super::similarity::are_repeats;
use super::{Likeness, Pool, Reason};
use crate::ids::SentenceId;
use crate::outline::{Outline, Point, Role};
use crate::text::{Analysis, Class};

/// An outcome is stated in a lesser way, if there is one, before it takes more than this share of the budget.
const OUTCOME_SHARE: f64 = 0.7;
/// No other point but the main one takes more than this.
const NEXT_SHARE: f64 = 0.6;
/// A decision that was changed is a point too if it takes no more than this share of the room that is left.
const CHANGED_DECISION_SHARE: f64 = 0.25;
/// A sentence that leans on the one before gives way to so many others that do not, unless it is a ruling or an abstract's main point.
const LEANING_HANDICAP: usize = 2;

/// Together they fit the budget, and none repeats another.
#[derive(Default)]
pub(crate) struct Points {
    /// The summary must hold these: for each document whose main point fits, one sentence.
    pub main: Vec<SentenceId>,
    /// It is rewarded for these.
    pub next: Vec<SentenceId>,
    /// Those of both that can only be understood with another, and that one.
    pub(super) supports: Vec<(SentenceId, SentenceId)>,
}

impl Points {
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
            let is_outcome = outline.parts[point[0]].role == Role::Outcome;
            let most = share(if is_outcome { OUTCOME_SHARE } else { 1.0 } / for_each);
            chooser.make(point, most, true).or_else(|| chooser.make(point, room, true))
        };
        // In a thread, the last word comes first.
        let mut shapes: Vec<_> = outline.documents.iter().collect();
        shapes.sort_by_key(|shape| Reverse(shape.place_in_thread));
        let mut main: Vec<_> =
            shapes.iter().filter_map(|shape| shape.main_point.as_ref()).filter_map(make_main).collect();
        main.sort_unstable();
        main.dedup();

        // Each document's first, then each one's second.
        let most = outline.documents.iter().map(|shape| shape.next_points.len()).max().unwrap_or(0);
        for rank in 0..most {
            for point in outline.documents.iter().filter_map(|shape| shape.next_points.get(rank)) {
                if !point.first().is_some_and(|best| chooser.taken.contains(best)) {
                    chooser.make(point, share(NEXT_SHARE), false);
                }
            }
        }
        let next = chooser.taken.into_iter().filter(|sentence| !main.contains(sentence)).collect();
        Self { main, next, supports: chooser.supports }
    }

    pub fn all(&self) -> impl Iterator<Item = SentenceId> {
        self.main.iter().chain(&self.next).copied()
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
    /// Makes a point by the sentence that stands: the later decision, or the rule. What needs that one follows if
    /// there is room.
    fn make(&mut self, point: &Point, most: u64, is_main: bool) -> Option<SentenceId> {
        let chain = |way: SentenceId| {
            let way = self.pool.kept_copies[way];
            Vec::from_iter([way].into_iter().chain(self.pool.companions(way)))
        };
        let chains: Vec<_> = point.iter().map(|&way| chain(way)).collect();
        let standing: Vec<_> = chains.iter().filter_map(|chain| chain.last().copied()).collect();
        let is_changed = chains.first()?.len() > 1;
        let made = if is_changed && self.taken.contains(&standing[0]) {
            standing[0]
        } else {
            // No other decision reads well enough to take the place of a change of mind.
            let change = if is_changed && is_main { self.take(&standing[..1], most, true) } else { None };
            change.or_else(|| self.take(&standing, most, is_main))?
        };
        let most = match self.outline.parts[made].role {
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

    /// Takes the best of these sentences that costs no more than `most`. A main point comes without its support if it must.
    fn take(&mut self, point: &[SentenceId], most: u64, is_main: bool) -> Option<SentenceId> {
        let most = most.min(self.room);
        let ways = point.iter().copied().filter(|&way| self.is_usable(way, is_main));
        let mut ways: Vec<_> = ways.enumerate().collect();
        ways.sort_by_key(|&(rank, way)| {
            let is_handicapped = self.support(way).is_some() && !(is_main && self.is_best_with_support(way));
            rank + usize::from(is_handicapped) * LEANING_HANDICAP
                + usize::from(self.is_poor(way)) * point.len()
        });
        let (way, support) = ways.into_iter().find_map(|(_, way)| {
            let support = self.support(way);
            let is_met = support.is_none_or(|support| self.taken.contains(&support));
            let brings = support.filter(|&support| {
                self.is_usable(support, false)
                    && self.support(support).is_none()
                    && !are_repeats(self.analysis, Likeness::within(self.outline), way, support)
                    && self.pool.cost(way) + self.pool.cost(support) <= most
            });
            let part = &self.outline.parts[way];
            let is_understood =
                is_main || !part.is_obscure || support.is_some() || part.role == Role::Outcome;
            let may_come_alone = is_main && (part.role != Role::Outcome || most == self.room);
            let fits = is_understood
                && self.pool.cost(way) <= most
                && (is_met || may_come_alone || brings.is_some());
            fits.then_some((way, if is_met { support } else { brings }))
        })?;
        self.supports.extend(support.map(|support| (way, support)));
        for sentence in support.into_iter().chain([way]) {
            if !self.taken.contains(&sentence) {
                self.room -= self.pool.cost(sentence);
                self.taken.push(sentence);
            }
        }
        Some(way)
    }

    fn is_best_with_support(&self, sentence: SentenceId) -> bool {
        let part = &self.outline.parts[sentence];
        part.sums_up() || part.role == Role::Outcome
    }

    /// No rule bars a main point. Other points need not be long or stand alone, but must be sentences.
    fn is_usable(&self, sentence: SentenceId, is_main: bool) -> bool {
        let is_ruling = self.outline.parts[sentence].role == Role::Outcome;
        self.pool.is_open(sentence)
            && self.pool.companions(sentence).all(|companion| self.taken.contains(&companion))
            && (is_main || is_ruling || !self.is_poor(sentence))
            && self.taken.iter().all(|&other| {
                other != sentence
                    && !are_repeats(self.analysis, Likeness::within(self.outline), sentence, other)
            })
    }

    fn is_poor(&self, sentence: SentenceId) -> bool {
        match (self.outline.parts[sentence].role, self.pool.objections[sentence]) {
            (_, None | Some(Reason::Short | Reason::Dangling)) => false,
            // Rulings and requests have a grammar of their own, and what names a case or a rule is full of numbers.
            (Role::Outcome, objection) => {
                let mut tokens = self.analysis.tokens_of(&self.analysis.sentences[sentence]).iter();
                objection == Some(Reason::Listing) && !tokens.any(|token| token.is(Class::Auxiliary))
            }
            (Role::Action, _) | (Role::Question | Role::Proposal | Role::Lead, Some(Reason::Listing)) => {
                false
            }
            _ => true,
        }
    }

    /// `Therefore I would dismiss the appeal` needs nothing, but the second line of a ruling needs its first.
    fn support(&self, sentence: SentenceId) -> Option<SentenceId> {
        let part = &self.outline.parts[sentence];
        if part.role == Role::Outcome {
            return part.lead_in.filter(|&opening| self.outline.parts[opening].role == Role::Outcome);
        }
        let dangles = self.pool.objections[sentence] == Some(Reason::Dangling) && !part.stands_alone;
        dangles.then(|| sentence.previous())
    }
}
