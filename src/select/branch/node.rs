//! The work at one node: lower the bound, look for answers, fix sentences, and choose a branch.

use super::history::{Guess, History};
use super::knapsack::Knapsack;
use super::relaxation::{Prices, Relaxation, Scale};
use crate::select::model::{Answer, Model};
use crate::select::reduce::Fix;
use crate::select::{Allowance, Cover, greedy, local};

/// How the prices are moved in one round.
pub(super) struct Pace {
    steps: usize,
    /// The first step's share of the one that Polyak's rule gives.
    step_size: f32,
    /// The last slope's share in the direction.
    slope_share: f32,
}

pub(super) const AT_THE_ROOT: Pace = Pace { steps: 15, step_size: 0.5, slope_share: 0.6 };
pub(super) const AT_A_LARGE_ROOT: Pace = Pace { steps: 40, step_size: 0.35, slope_share: 0.6 };
pub(super) const BELOW_THE_ROOT: Pace = Pace { steps: 22, step_size: 0.4, slope_share: 0.3 };
pub(super) const THOROUGH: Pace = Pace { steps: 48, step_size: 0.25, slope_share: 0.27 };

/// The step size shrinks after this many steps in a row that did not lower the bound.
const FAILURES_BEFORE_SHRINKING: usize = 3;
/// The step size is then multiplied by this.
const STEP_SHRINK_FACTOR: f32 = 0.7;
/// Steps aim this share of the bound below what is needed, or they would shrink to nothing on the way.
const OVERSHOOT: f32 = 3e-4;
/// Local search waits until the search has done as much work as this many passes over the model.
const PASSES_BEFORE_POLISHING: u64 = 80;
/// In a model with limits, local search also waits for this much work, by which most summaries are proved. Limits
/// forbid most of its moves, so starting earlier adds 3 to 19% to the work. Without limits, waiting adds up to 9%.
const LOCAL_SEARCH_DELAY_UNDER_LIMITS: u64 = 16_000_000;
/// One run of local search may take as much work as the search has done so far, or this much if that is more.
const LEAST_LOCAL_SEARCH_WORK: u64 = 16_000_000;
/// Repairing a packing that breaks a limit counts as the work of this many passes over the model.
const REPAIR_PASSES: usize = 8;
/// A repair waits until the total work is more than this multiple of the work spent on repairs.
const WORK_PER_REPAIR_WORK: u64 = 6;

/// What one round of price steps found out about a model that it could not rule out.
pub(super) struct Round {
    pub bound: i64,
    pub prices: Prices,
    pub fixes: Vec<Fix>,
    /// How often each sentence was packed, from 0 to 1, the later steps counting more.
    pub usage: Vec<f32>,
    /// `None` if every sentence is fixed.
    pub branch: Option<Branch>,
}

/// A sentence to branch on. Pairs are for leaving it out, then for taking it.
pub(super) struct Branch {
    pub sentence: usize,
    pub bounds: [i64; 2],
    pub guesses: [Guess; 2],
}

/// Where the price steps ended.
struct Descent {
    /// The lowest scaled bound. The relaxation is left at its prices.
    lowest: i64,
    usage: Vec<f32>,
    /// The packing that covered the most, with its scaled value.
    best_packing: Option<(i64, Vec<u32>)>,
}

/// What the work at one node hands on to the next.
pub(super) struct Worker<'a> {
    pub allowance: &'a mut Allowance,
    pub scale: Scale,
    pub best: Option<Answer>,
    pub history: History,
    knapsack: Knapsack,
    /// The value of the best packing that local search has started from, and the work that it has taken.
    polished: i64,
    polishing: u64,
    /// The work that repairs have taken.
    repairing: u64,
}

impl<'a> Worker<'a> {
    pub fn new(scale: Scale, best: Option<Answer>, allowance: &'a mut Allowance) -> Self {
        let (history, knapsack) = Default::default();
        Self { allowance, scale, best, history, knapsack, polished: -1, polishing: 0, repairing: 0 }
    }

    /// Negative while there is no answer.
    pub fn best_value(&self) -> i64 {
        self.best.as_ref().map_or(-1, |answer| answer.value)
    }

    fn offer(&mut self, cover: &Cover) {
        if cover.value > self.best_value() && cover.is_feasible() {
            self.best = cover.answer();
        }
    }

    /// `None` if the model holds nothing better than the best answer.
    pub fn round(&mut self, model: &Model, prices: Prices, pace: &Pace) -> Option<Round> {
        if model.sentences() == 0 {
            self.offer(&Cover::new(model));
            return None;
        }
        self.allowance.spend(4 * model.size());
        let mut knapsack = std::mem::take(&mut self.knapsack);
        let mut relaxation = Relaxation::new(model, self.scale, prices, &mut knapsack);
        let round = self.descend(model, &mut relaxation, pace).and_then(|descent| {
            match &descent.best_packing {
                Some((value, packing)) => self.polish(model, model.base + self.scale.down(*value), packing),
                None => self.repair(model, &relaxation.knapsack.packed),
            }
            self.probe(model, relaxation, descent)
        });
        self.knapsack = knapsack;
        round
    }

    /// The scaled bound that a model must reach to hold a better answer.
    fn needed(&self, model: &Model) -> i64 {
        self.scale.up((self.best_value() + 1 - model.base).max(0))
    }

    fn descend(&mut self, model: &Model, relaxation: &mut Relaxation, pace: &Pace) -> Option<Descent> {
        let mut descent =
            Descent { lowest: i64::MAX, usage: vec![0.0; model.sentences()], best_packing: None };
        let (mut best_prices, mut is_packed) = (relaxation.prices.clone(), vec![false; model.sentences()]);
        let (mut step_size, mut failures, size) = (pace.step_size, 0, model.size() + 200);
        for step in 1..=pace.steps {
            let bound = relaxation.bound(self.needed(model));
            self.allowance.spend(size + std::mem::take(&mut relaxation.knapsack.work));
            if bound < self.needed(model) {
                return None;
            }
            if bound < descent.lowest {
                (descent.lowest, failures) = (bound, 0);
                best_prices.copy_from(&relaxation.prices);
            } else {
                failures += 1;
                step_size *= if failures % FAILURES_BEFORE_SHRINKING == 0 { STEP_SHRINK_FACTOR } else { 1.0 };
            }

            let value = relaxation.tally();
            let packed = &relaxation.knapsack.packed;
            is_packed.fill(false);
            packed.iter().for_each(|&sentence| is_packed[sentence as usize] = true);
            if descent.best_packing.as_ref().is_none_or(|best| value > best.0)
                && model.keeps_limits(&is_packed)
            {
                descent.best_packing = Some((value, packed.clone()));
                if value >= self.needed(model) {
                    self.offer(&Cover::of(model, packed));
                }
            }
            let share = 1.0 / step as f32;
            for (usage, &is_packed) in descent.usage.iter_mut().zip(&is_packed) {
                *usage += share.max(0.1) * (f32::from(is_packed) - *usage);
            }
            if descent.lowest < self.needed(model) || self.allowance.is_spent() {
                break;
            }
            let fall = (bound - self.needed(model) + self.scale.up(1)) as f32 + OVERSHOOT * bound as f32;
            relaxation.descend(step_size * fall, share.max(pace.slope_share), &is_packed);
        }
        relaxation.prices = best_prices;
        Some(descent)
    }

    /// Makes an answer of a packing that breaks a limit. Under an exact count, nearly all do.
    fn repair(&mut self, model: &Model, packing: &[u32]) {
        if self.allowance.spent() > WORK_PER_REPAIR_WORK * self.repairing && !self.allowance.is_spent() {
            let mut cover = Cover::new(model);
            greedy::greedy(&mut cover, 1.0, packing, &mut |_, _| true);
            self.allowance.spend(REPAIR_PASSES * model.size());
            self.repairing += (REPAIR_PASSES * model.size()) as u64;
            self.offer(&cover);
            self.polish(model, cover.value, &cover.chosen);
        }
    }

    /// Runs local search from a packing that is the best yet or, while that has cost little, nearly as
    /// good as the best answer.
    fn polish(&mut self, model: &Model, value: i64, packing: &[u32]) {
        let before = self.allowance.spent();
        let is_promising = value > self.polished
            || before > 4 * self.polishing && value as f32 > 0.99 * self.best_value() as f32;
        if is_promising
            && (model.limits.is_empty() || self.allowance.has_used(LOCAL_SEARCH_DELAY_UNDER_LIMITS))
            && before > self.polishing + PASSES_BEFORE_POLISHING * model.size() as u64
            && !self.allowance.is_spent()
        {
            self.polished = self.polished.max(value);
            let mut cover = Cover::of(model, packing);
            if cover.is_feasible() {
                let mut part = self.allowance.part(before.max(LEAST_LOCAL_SEARCH_WORK));
                local::improve(&mut cover, &mut part);
                self.allowance.spend(part.spent() as usize);
                self.offer(&cover);
            }
            self.polishing += self.allowance.spent() - before;
        }
    }

    /// Fixes each sentence that a better answer must have or lack, and picks the one whose two
    /// branches should lower the bound most.
    fn probe(&self, model: &Model, mut relaxation: Relaxation, descent: Descent) -> Option<Round> {
        let (Descent { lowest, usage, .. }, needed) = (descent, self.needed(model));
        if lowest < needed {
            return None;
        }
        relaxation.sell();
        let true_bound = |scaled: i64| model.base.saturating_add(self.scale.down(scaled.min(lowest)));
        let mut fixes = vec![Fix::Free; model.sentences()];
        let mut branch: Option<(f32, Branch)> = None;
        for (sentence, bounds) in
            relaxation.knapsack.probe(needed - relaxation.unsold).into_iter().enumerate()
        {
            let (bounds, usage) = (bounds.map(|bound| bound + relaxation.unsold), usage[sentence]);
            match bounds.map(|bound| bound >= needed) {
                [false, false] => return None,
                [false, true] => fixes[sentence] = Fix::In,
                [true, false] => fixes[sentence] = Fix::Out,
                [true, true] if branch.is_some() && usage == 0.0 => {}
                [true, true] => {
                    let weight = (relaxation.knapsack.profits[sentence].max(1) as f32).sqrt();
                    let guess = |is_in, distance: f32| Guess {
                        sentence: model.origin[sentence],
                        is_in,
                        size: (distance + 0.01) * weight,
                    };
                    // Leaving out a sentence that is seldom packed achieves even less than its usage suggests.
                    let guesses = [guess(false, usage * usage.sqrt()), guess(true, 1.0 - usage)];
                    let score =
                        self.history.expected_fall(guesses[0]) * self.history.expected_fall(guesses[1]);
                    if branch.as_ref().is_none_or(|(best, _)| score > *best) {
                        branch = Some((score, Branch { sentence, bounds: bounds.map(true_bound), guesses }));
                    }
                }
            }
        }
        Some(Round {
            bound: true_bound(lowest),
            prices: relaxation.prices,
            fixes,
            usage,
            branch: branch.map(|(_, branch)| branch),
        })
    }
}
