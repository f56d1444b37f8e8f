//! The dedicated solver: branch and bound on a Lagrangian bound. `docs/solver.md` explains it.
//!
//! The thresholds here only steer: any values give true bounds. None is derived from theory. They were set by trial
//! on the news and judgment problems of `docs/benchmarks.md`, so time those after a change.

mod frontier;
mod history;
mod knapsack;
mod node;
mod relaxation;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use frontier::{Frontier, Node, Parent};
use node::{AT_A_LARGE_ROOT, AT_THE_ROOT, BELOW_THE_ROOT, Branch, Round, THOROUGH, Worker};
use relaxation::{Prices, Scale};

use super::Allowance;
use super::model::{Answer, Model};
use super::reduce::{Fix, reduce};

/// The root gets another round of price steps if the last round cut its gap to less than this share.
const ROOT_GAP_LEFT: f32 = 0.9;
/// With more sentences than this, the root's prices need longer rounds to settle.
const LARGE_ROOT: usize = 2000;
/// The root also gets another round if the last one fixed more than this share of its sentences. The share is low,
/// since all other nodes gain from the root's work.
const FIXED_SHARE_AT_THE_ROOT: f32 = 0.2;
/// Any other node gets another round if the last one fixed more than this share of its sentences.
const FIXED_SHARE_BELOW: f32 = 0.6;
/// Added to each fall of the bound that is learnt, so that no branch is expected to achieve nothing at all.
const LEAST_FALL: f32 = 0.1;
/// A reduction counts as the work of this many passes over the model.
const REDUCTION_PASSES: usize = 10;
/// It also counts as this much work, whatever the size of the model.
const REDUCTION_WORK: usize = 2000;

/// After this much work, about a twentieth of the default effort, the search judges whether it is far from a proof.
const WORK_BEFORE_JUDGING_GAP: u64 = 20_000_000;
/// The search is far from a proof if its gap is then still more than this share of the bound.
const WIDE_GAP: f32 = 0.006;
/// A search that is far from a proof leaves a dive once the dive's gap is below this share of the whole gap.
const SHALLOW_DIVE: f32 = 0.7;

/// A neighbourhood is searched only if it has at most one in this many of the free sentences.
const SENTENCES_PER_NEIGHBOUR: usize = 5;
/// At the root, a neighbourhood search may take this multiple of the work done so far.
const NEIGHBOURHOOD_WORK_AT_THE_ROOT: Fraction = Fraction { numerator: 2, denominator: 1 };
/// Below the root, it may take this share of the work done so far.
const NEIGHBOURHOOD_WORK_BELOW: Fraction = Fraction { numerator: 1, denominator: 6 };
/// The next one waits until the total work has grown by this factor, so that together they take a bounded share.
const NEIGHBOURHOOD_INTERVAL: Fraction = Fraction { numerator: 8, denominator: 5 };

struct Fraction {
    numerator: u64,
    denominator: u64,
}

/// Is told the best value so far, if there is one, and the bound, whenever either has changed.
pub(crate) type Watcher<'w> = &'w mut dyn FnMut(Option<u64>, u64);

struct Tree<'a> {
    worker: Worker<'a>,
    watcher: Watcher<'a>,
    /// The best value and the bound, as the watcher knows them.
    last_told: Option<(i64, i64)>,
    /// The search stops within this share of the bound.
    gap: f64,
    /// A proof is unlikely soon, so the search works at narrowing the gap instead.
    is_far_from_proof: bool,
    /// The total work after which the next neighbourhood search may run.
    next_neighbourhood: u64,
}

/// The best answer found, which is no worse than `start`, and a bound on all answers. The bound is
/// negative if there are none. `model` must be reduced.
pub(super) fn solve(
    model: Model,
    start: Option<Answer>,
    gap: f64,
    allowance: &mut Allowance,
    watcher: Watcher,
) -> (Option<Answer>, i64) {
    let scale = Scale::of(&model);
    let prices = Prices::guess(&model, scale);
    Tree::new(Worker::new(scale, start, allowance), gap, watcher).search(model, prices)
}

impl<'a> Tree<'a> {
    fn new(worker: Worker<'a>, gap: f64, watcher: Watcher<'a>) -> Self {
        Self { worker, watcher, last_told: None, gap, is_far_from_proof: false, next_neighbourhood: 0 }
    }

    fn search(mut self, model: Model, prices: Prices) -> (Option<Answer>, i64) {
        let mut frontier = Frontier::default();
        frontier.add(self.expand(model, prices, None));
        while let Some(highest) = frontier.bound().filter(|&bound| !self.may_stop(bound)) {
            let best = self.worker.best_value();
            self.tell(highest);
            let gap = (highest - best) as f32;
            self.is_far_from_proof = self.worker.best.is_some()
                && self.spent() > WORK_BEFORE_JUDGING_GAP
                && gap > WIDE_GAP * highest as f32;
            let floor = if self.is_far_from_proof { best + (SHALLOW_DIVE * gap) as i64 } else { i64::MIN };
            let Some(node) = frontier.take(floor) else { break };
            if node.bound > best {
                frontier.add(self.visit(node));
            }
        }
        let bound = frontier.bound().unwrap_or(-1).max(self.worker.best_value());
        (self.worker.best, bound)
    }

    fn tell(&mut self, bound: i64) {
        let best = self.worker.best_value();
        if self.last_told.replace((best, bound)) != Some((best, bound)) {
            (self.watcher)(best.try_into().ok(), bound.max(best) as u64);
        }
    }

    /// Takes a node's branch, learns how far that lowered the bound, and gives its children.
    fn visit(&mut self, Node { bound, parent, guess }: Node) -> Vec<Node> {
        let mut fixes = parent.fixes.clone();
        fixes[parent.sentence] = if guess.is_in { Fix::In } else { Fix::Out };
        let reduced = self.reduce(&parent.model, &parent.prices, fixes);
        let children =
            reduced.map(|(model, prices)| self.expand(model, prices, Some(bound))).unwrap_or_default();
        let reached = children.first().map_or(self.worker.best_value(), |child| child.parent.bound);
        self.worker.history.learn(guess, (parent.bound - reached).max(0) as f32 + LEAST_FALL);
        children
    }

    /// Works on a node while that pays, and gives its children. The root inherits no bound.
    fn expand(&mut self, mut model: Model, mut prices: Prices, inherited: Option<i64>) -> Vec<Node> {
        let (is_root, mut bound) = (inherited.is_none(), inherited.unwrap_or(i64::MAX));
        let (pace, fixed_share) = match (is_root, self.is_far_from_proof) {
            (true, _) if model.sentences() > LARGE_ROOT => (&AT_A_LARGE_ROOT, FIXED_SHARE_AT_THE_ROOT),
            (true, _) => (&AT_THE_ROOT, FIXED_SHARE_AT_THE_ROOT),
            (false, false) => (&BELOW_THE_ROOT, FIXED_SHARE_BELOW),
            (false, true) => (&THOROUGH, FIXED_SHARE_BELOW),
        };
        loop {
            let Some(mut round) = self.worker.round(&model, prices, pace) else { return Vec::new() };
            let gap = |bound: i64| (bound - self.worker.best_value().max(0)) as f32;
            let has_fallen = is_root && gap(round.bound) < ROOT_GAP_LEFT * gap(bound);
            let fixed = round.fixes.iter().filter(|&&fix| fix != Fix::Free).count();
            let has_shrunk = fixed as f32 > fixed_share * model.sentences() as f32;
            bound = bound.min(round.bound);
            if is_root {
                self.tell(bound);
            }

            let is_worth_another_round = (has_fallen || has_shrunk) && !self.may_stop(bound);
            if let Some(branch) = round.branch.take().filter(|_| !is_worth_another_round) {
                let is_search_due =
                    is_root || self.is_far_from_proof && self.spent() > self.next_neighbourhood;
                if is_search_due && !self.may_stop(bound) {
                    let share =
                        if is_root { NEIGHBOURHOOD_WORK_AT_THE_ROOT } else { NEIGHBOURHOOD_WORK_BELOW };
                    self.search_neighbourhood(&model, &round, self.share_of_spent(share));
                }
                return children(model, round, &branch, bound);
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

    /// Searches briefly in a neighbourhood: the few sentences that the relaxation or the best answer uses. A very good
    /// answer is nearly always there, and knowing it early prunes the most.
    fn search_neighbourhood(&mut self, model: &Model, round: &Round, work: u64) {
        let best: FxHashSet<_> = self.worker.best.iter().flat_map(|best| &best.sentences).copied().collect();
        let is_neighbour =
            |sentence: usize| round.usage[sentence] > 0.0 || best.contains(&model.origin[sentence]);
        let fix = |(sentence, &fix): (usize, &Fix)| {
            if fix == Fix::Free && !is_neighbour(sentence) { Fix::Out } else { fix }
        };
        let fixes: Vec<_> = round.fixes.iter().enumerate().map(fix).collect();
        let free = |fixes: &[Fix]| fixes.iter().filter(|&&fix| fix == Fix::Free).count();
        if SENTENCES_PER_NEIGHBOUR * free(&fixes) <= free(&round.fixes)
            && let Some((model, prices)) = self.reduce(model, &round.prices, fixes)
        {
            let mut allowance = self.worker.allowance.part(work);
            let worker = Worker::new(self.worker.scale, self.worker.best.take(), &mut allowance);
            // This search's bound holds only for the neighbourhood, so the watcher is not told of it.
            (self.worker.best, _) = Tree::new(worker, 0.0, &mut |_, _| {}).search(model, prices);
            self.worker.allowance.spend(allowance.spent() as usize);
            self.next_neighbourhood = self.share_of_spent(NEIGHBOURHOOD_INTERVAL);
        }
    }

    fn reduce(&mut self, model: &Model, prices: &Prices, fixes: Vec<Fix>) -> Option<(Model, Prices)> {
        self.worker.allowance.spend(REDUCTION_PASSES * model.size() + REDUCTION_WORK);
        let reduced = reduce(model, fixes)?;
        let prices = prices.carried(&reduced, self.worker.scale);
        Some((reduced.model, prices))
    }

    fn spent(&self) -> u64 {
        self.worker.allowance.spent()
    }

    fn share_of_spent(&self, Fraction { numerator, denominator }: Fraction) -> u64 {
        self.spent() * numerator / denominator
    }

    fn may_stop(&self, bound: i64) -> bool {
        let shortfall = bound - self.worker.best_value();
        let is_near_enough = self.worker.best.is_some() && shortfall as f64 <= self.gap * bound as f64;
        shortfall <= 0 || is_near_enough || self.worker.allowance.is_spent()
    }
}

/// The node without the branch's sentence, then the one with it.
fn children(model: Model, round: Round, branch: &Branch, bound: i64) -> Vec<Node> {
    let parent =
        Rc::new(Parent { model, prices: round.prices, fixes: round.fixes, sentence: branch.sentence, bound });
    let child = |side: usize| Node {
        bound: branch.bounds[side].min(bound),
        parent: parent.clone(),
        guess: branch.guesses[side],
    };
    vec![child(0), child(1)]
}
