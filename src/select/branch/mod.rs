//! The dedicated solver: branch and bound on a Lagrangian bound. `docs/solver.md` explains it.

mod frontier;
mod history;
mod knapsack;
mod node;
mod relaxation;

use std::rc::Rc;

use frontier::{Frontier, Node, Parent};
use history::History;
use knapsack::Knapsack;
use node::{AT_THE_ROOT, BELOW_THE_ROOT, Round, THOROUGH};
use relaxation::{Prices, Scale};

use super::model::{Answer, Model};
use super::reduce::Fix;
use super::{Allowance, Cover};

/// The root gets another round if the last left less than this share of its gap.
const ROOT_GAP_LEFT: f32 = 0.9;
/// A node gets another round if the last fixed this share of its sentences: at the root, and below.
const FIXED_SHARES: [f32; 2] = [0.2, 0.6];
/// The favourites are searched alone if they are at most one in this many sentences.
const FAVOURITES_RARITY: usize = 5;
/// A search is far from a proof if, after this much work, its gap is still this share of the bound.
const FAR_FROM_PROOF: (u64, f32) = (20_000_000, 0.006);
/// It then leaves a dive whose own gap is below this share of the whole.
const SHALLOW_DIVE: f32 = 0.7;

struct Tree<'a> {
    allowance: &'a mut Allowance,
    scale: Scale,
    /// The search stops within this share of the bound.
    gap: f64,
    best: Option<Answer>,
    knapsack: Knapsack,
    history: History,
    /// The value of the best packing that local search has started from, and the work that it has taken.
    polished: i64,
    polishing: u64,
    /// A proof is unlikely soon, so the search works at narrowing the gap instead.
    is_far_from_proof: bool,
    /// The work after which the favourites may be searched again.
    next_favourites: u64,
}

/// The best answer found, which is no worse than `start`, and a bound on all answers. The bound is
/// negative if there are none. `model` must be reduced.
pub(super) fn solve(
    model: Model,
    start: Option<Answer>,
    gap: f64,
    allowance: &mut Allowance,
) -> (Option<Answer>, i64) {
    let scale = Scale::of(&model);
    let prices = Prices::guess(&model, scale);
    Tree::new(scale, gap, start, allowance).search(model, prices)
}

impl<'a> Tree<'a> {
    fn new(scale: Scale, gap: f64, best: Option<Answer>, allowance: &'a mut Allowance) -> Self {
        Self {
            allowance,
            scale,
            gap,
            best,
            knapsack: Knapsack::default(),
            history: History::default(),
            polished: -1,
            polishing: 0,
            is_far_from_proof: false,
            next_favourites: 0,
        }
    }

    fn search(mut self, model: Model, prices: Prices) -> (Option<Answer>, i64) {
        let mut frontier = Frontier::default();
        frontier.add(self.expand(model, prices, None));
        while let Some(highest) = frontier.bound().filter(|&bound| !self.may_stop(bound)) {
            let gap = (highest - self.best_value()) as f32;
            self.is_far_from_proof = self.best.is_some()
                && self.allowance.spent() > FAR_FROM_PROOF.0
                && gap > FAR_FROM_PROOF.1 * highest as f32;
            let floor = if self.is_far_from_proof {
                self.best_value() + (SHALLOW_DIVE * gap) as i64
            } else {
                i64::MIN
            };
            let Some(Node { bound, parent, guess }) = frontier.take(floor) else { break };
            if bound > self.best_value() {
                let mut fixes = parent.fixes.clone();
                fixes[parent.sentence] = if guess.is_in { Fix::In } else { Fix::Out };
                let reduced = self.reduce(&parent.model, &parent.prices, fixes);
                let children = reduced
                    .map(|(model, prices)| self.expand(model, prices, Some(bound)))
                    .unwrap_or_default();
                let reached = children.first().map_or(self.best_value(), |child| child.parent.bound);
                self.history.learn(guess, (parent.bound - reached).max(0) as f32 + 0.1);
                frontier.add(children);
            }
        }
        let bound = frontier.bound().unwrap_or(-1).max(self.best_value());
        (self.best, bound)
    }

    /// Works on a node while that pays, and gives its children. The root inherits no bound.
    fn expand(&mut self, mut model: Model, mut prices: Prices, inherited: Option<i64>) -> Vec<Node> {
        let (is_root, mut bound) = (inherited.is_none(), inherited.unwrap_or(i64::MAX));
        let pace = match (is_root, self.is_far_from_proof) {
            (true, _) => &AT_THE_ROOT,
            (false, false) => &BELOW_THE_ROOT,
            (false, true) => &THOROUGH,
        };
        loop {
            let Some(round) = self.round(&model, prices, pace) else {
                return Vec::new();
            };
            let gap = |bound: i64| (bound - self.best_value().max(0)) as f32;
            let has_fallen = is_root && gap(round.bound) < ROOT_GAP_LEFT * gap(bound);
            let fixed = round.fixes.iter().filter(|&&fix| fix != Fix::Free).count();
            let has_shrunk = fixed as f32 > FIXED_SHARES[usize::from(!is_root)] * model.sentences() as f32;
            bound = bound.min(round.bound);
            if let Some(branch) =
                round.branch.as_ref().filter(|_| !has_fallen && !has_shrunk || self.may_stop(bound))
            {
                if (is_root || self.is_far_from_proof && self.allowance.spent() > self.next_favourites)
                    && !self.may_stop(bound)
                {
                    self.search_favourites(
                        &model,
                        &round,
                        if is_root { 2 * self.allowance.spent() } else { self.allowance.spent() / 6 },
                    );
                }
                let parent = Rc::new(Parent {
                    model,
                    prices: round.prices,
                    fixes: round.fixes,
                    sentence: branch.sentence,
                    bound,
                });
                let child = |side: usize| Node {
                    bound: branch.bounds[side].min(bound),
                    parent: parent.clone(),
                    guess: branch.guesses[side],
                };
                return vec![child(0), child(1)];
            }
            let next = if fixed == 0 {
                Some((model, round.prices))
            } else {
                self.reduce(&model, &round.prices, round.fixes)
            };
            let Some(next) = next else { return Vec::new() };
            (model, prices) = next;
        }
    }

    /// Searches briefly among the few sentences that the relaxation or the best answer uses. A very
    /// good answer is nearly always there, and knowing it early prunes the most.
    fn search_favourites(&mut self, model: &Model, round: &Round, work: u64) {
        let best = self.best.as_ref().map_or(&[][..], |best| &best.sentences);
        let is_favourite =
            |sentence: usize| round.usage[sentence] > 0.0 || best.contains(&model.origin[sentence]);
        let fix = |(sentence, &fix): (usize, &Fix)| {
            if fix == Fix::Free && !is_favourite(sentence) { Fix::Out } else { fix }
        };
        let fixes: Vec<_> = round.fixes.iter().enumerate().map(fix).collect();
        let free = |fixes: &[Fix]| fixes.iter().filter(|&&fix| fix == Fix::Free).count();
        if FAVOURITES_RARITY * free(&fixes) <= free(&round.fixes)
            && let Some((model, prices)) = self.reduce(model, &round.prices, fixes)
        {
            let mut allowance = self.allowance.part(work);
            self.best = Tree::new(self.scale, 0.0, self.best.take(), &mut allowance).search(model, prices).0;
            self.allowance.spend(allowance.spent() as usize);
            self.next_favourites = self.allowance.spent() * 8 / 5;
        }
    }

    fn reduce(&mut self, model: &Model, prices: &Prices, fixes: Vec<Fix>) -> Option<(Model, Prices)> {
        self.allowance.spend(10 * model.size() + 2000);
        let reduced = model.reduce(fixes)?;
        let prices = prices.carried(&reduced, self.scale);
        Some((reduced.model, prices))
    }

    fn best_value(&self) -> i64 {
        self.best.as_ref().map_or(-1, |answer| answer.value)
    }

    fn offer(&mut self, cover: &Cover) {
        if cover.value > self.best_value() && cover.is_feasible() {
            self.best = cover.answer();
        }
    }

    fn may_stop(&self, bound: i64) -> bool {
        let shortfall = bound - self.best_value();
        shortfall <= 0
            || self.best.is_some() && shortfall as f64 <= self.gap * bound as f64
            || self.allowance.is_spent()
    }
}
