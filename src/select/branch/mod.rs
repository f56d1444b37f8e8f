//! The dedicated solver: branch and bound on a Lagrangian bound. `docs/solver.md` explains it.

mod knapsack;
mod node;
mod relaxation;

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::rc::Rc;

use knapsack::Knapsack;
use relaxation::{Prices, Scale};

use super::model::{Answer, Model};
use super::reduce::Fix;
use super::{Allowance, Cover};

pub(super) fn tune(index: usize, default: f32) -> f32 {
    static T: std::sync::OnceLock<Vec<Option<f32>>> = std::sync::OnceLock::new();
    T.get_or_init(|| {
        (0..32).map(|i| std::env::var(format!("T{i}")).ok().map(|v| v.parse().unwrap())).collect()
    })[index]
        .unwrap_or(default)
}

/// Once waiting nodes hold this many model entries, new ones are searched depth first.
const MOST_WAITING_ENTRIES: usize = 12_000_000;

/// The best answer so far.
struct Best(Option<Answer>);

impl Best {
    fn value(&self) -> i64 {
        self.0.as_ref().map_or(-1, |answer| answer.value)
    }

    fn offer(&mut self, cover: &Cover) {
        if cover.value > self.value() && cover.is_feasible() {
            self.0 = cover.answer();
        }
    }
}

/// A node as it was when it branched.
struct Parent {
    model: Model,
    prices: Prices,
    fixes: Vec<Fix>,
    sentence: usize,
}

struct Node {
    bound: i64,
    /// Later nodes come first among equals, so the order is the same on every run.
    number: u64,
    parent: Rc<Parent>,
    fix: Fix,
}

struct Tree<'a> {
    allowance: &'a mut Allowance,
    scale: Scale,
    knapsack: Knapsack,
    best: Best,
    /// The value of the best packing that local search has started from.
    polished: i64,
    /// The work that local search has taken.
    polishing: u64,
    nodes: u64,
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
    let mut tree = Tree {
        allowance,
        scale,
        knapsack: Knapsack::default(),
        best: Best(start),
        polished: -1,
        polishing: 0,
        nodes: 0,
    };
    let mut dive = tree.expand(model, prices, i64::MAX, gap);
    let (mut waiting, mut waiting_entries) = (BinaryHeap::<Node>::new(), 0);
    loop {
        let open = dive.iter().chain(waiting.peek()).map(|node| node.bound).max().unwrap_or(-1);
        if tree.may_stop(open, gap) {
            let bound = open.max(tree.best.value());
            if tune(31, 0.0) > 0.5 {
                eprintln!("nodes {} {}", tree.nodes, tree.allowance.spent());
            }
            return (tree.best.0, bound);
        }
        let Some(node) =
            dive.pop().or_else(|| waiting.pop().inspect(|node| waiting_entries -= node.parent.model.size()))
        else {
            unreachable!("the search may stop when no node is open")
        };
        if waiting_entries < MOST_WAITING_ENTRIES {
            waiting_entries += dive.iter().map(|node| node.parent.model.size()).sum::<usize>();
            waiting.extend(dive.drain(..));
        }
        if node.bound <= tree.best.value() {
            continue;
        }
        let mut fixes = node.parent.fixes.clone();
        fixes[node.parent.sentence] = node.fix;
        if let Some((model, prices)) = tree.reduce(&node.parent.model, &node.parent.prices, fixes) {
            dive.extend(tree.expand(model, prices, node.bound, gap));
        }
    }
}

impl Tree<'_> {
    fn may_stop(&self, bound: i64, gap: f64) -> bool {
        let shortfall = bound - self.best.value();
        shortfall <= 0
            || self.best.0.is_some() && shortfall as f64 <= gap * bound as f64
            || self.allowance.is_spent()
    }

    fn reduce(&mut self, model: &Model, prices: &Prices, fixes: Vec<Fix>) -> Option<(Model, Prices)> {
        self.allowance.spend(10 * model.size() + 1000);
        let reduced = model.reduce(fixes)?;
        let prices = prices.carried(&reduced, self.scale);
        Some((reduced.model, prices))
    }

    /// Works on a node while that pays, and gives its children, the likelier last.
    fn expand(&mut self, mut model: Model, mut prices: Prices, mut bound: i64, gap: f64) -> Vec<Node> {
        let is_root = self.nodes == 0;
        loop {
            let Some(round) = self.round(&model, prices, is_root) else { return Vec::new() };
            let lead = |bound: i64| (bound - self.best.value().max(0)) as f32;
            let has_fallen =
                lead(round.bound) < lead(bound) * if is_root { tune(15, 0.9) } else { tune(16, 0.5) };
            let fixed = round.fixes.iter().filter(|&&fix| fix != Fix::Free).count();
            let has_shrunk =
                fixed as f32 > model.sentences() as f32 * if is_root { tune(17, 0.1) } else { tune(18, 0.4) };
            bound = bound.min(round.bound);
            if let Some((sentence, [without, with])) = round.branch
                && (!has_fallen && !has_shrunk || self.may_stop(bound, gap))
            {
                let parent = Rc::new(Parent { model, prices: round.prices, fixes: round.fixes, sentence });
                let mut children = [(Fix::Out, without), (Fix::In, with)];
                if !round.leans_in {
                    children.reverse();
                }
                let child = |(fix, child_bound): (Fix, i64)| {
                    self.nodes += 1;
                    Node { bound: child_bound.min(bound), number: self.nodes, parent: parent.clone(), fix }
                };
                return children.map(child).into();
            }
            (model, prices) = match fixed {
                0 => (model, round.prices),
                _ => match self.reduce(&model, &round.prices, round.fixes) {
                    Some(reduced) => reduced,
                    None => return Vec::new(),
                },
            };
        }
    }
}

impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.bound, self.number).cmp(&(other.bound, other.number))
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Node {}
