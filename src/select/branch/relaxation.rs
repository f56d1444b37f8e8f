//! The Lagrangian bound. Each concept is sold to the sentences at a price; what is left is a knapsack.
//!
//! Prices are moved in floats, but every bound is worked out from whole-number prices, and any
//! prices give a true bound. So rounding can slow the search and cannot make it wrong.

use multiversion::multiversion;

use super::knapsack::Knapsack;
use crate::select::model::{Limit, Model};
use crate::select::reduce::Reduced;

/// Weights are scaled so that the most valuable sentence is worth about 2 to this power. That is fine enough for
/// prices, and exact in `f32`.
const SENTENCE_BITS: i32 = 21;
const HIGHEST_LIMIT_PRICE: f32 = (1 << 28) as f32;

/// The power of two by which weights are multiplied inside the relaxation.
#[derive(Clone, Copy)]
pub(super) struct Scale(i32);

impl Scale {
    pub fn of(model: &Model) -> Self {
        let value = |(concepts, profit): (&[u32], &i64)| {
            let weights = concepts.iter().map(|&concept| model.level(concept, 0));
            profit + weights.fold(0, i64::saturating_add).min(1 << 60)
        };
        let largest = model.holds.iter().zip(&model.profits).map(value).max().unwrap_or(0);
        Self(SENTENCE_BITS - (i64::BITS - largest.leading_zeros()) as i32)
    }

    /// Rounds up, so that a bound on scaled weights holds for the true ones.
    pub fn up(self, value: i64) -> i64 {
        if self.0 >= 0 { value << self.0 } else { -(-value >> -self.0) }
    }

    /// The highest true value whose scaled value is at most `scaled`.
    pub fn down(self, scaled: i64) -> i64 {
        if self.0 >= 0 { scaled >> self.0 } else { scaled.saturating_mul(1 << -self.0) }
    }
}

#[derive(Clone)]
pub(super) struct Prices {
    concepts: Vec<f32>,
    limits: Vec<f32>,
}

impl Prices {
    /// A first guess: a concept is the cheaper the more often a summary would hold it by chance.
    pub fn guess(model: &Model, scale: Scale) -> Self {
        let share = model.budget as f32 / model.costs.iter().sum::<i64>().max(1) as f32;
        let mut holdings = vec![0f32; model.concepts()];
        model.holds.items().iter().for_each(|&concept| holdings[concept as usize] += 1.0);
        let price = |(levels, holdings): (&[i64], f32)| {
            scale.up(levels[0]) as f32 / (1.0 + 2.0 * (holdings - 1.0) * share.min(1.0))
        };
        Self {
            concepts: model.levels.iter().zip(holdings).map(price).collect(),
            limits: vec![0.0; model.limits.len()],
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.concepts.copy_from_slice(&other.concepts);
        self.limits.copy_from_slice(&other.limits);
    }

    /// The same prices, for the concepts and limits of a reduced model.
    pub fn carried(&self, reduced: &Reduced, scale: Scale) -> Self {
        let mut concepts: Vec<_> = reduced.folded.iter().map(|&folded| -scale.up(folded) as f32).collect();
        for &(before, after) in &reduced.concepts {
            concepts[after as usize] += self.concepts[before as usize];
        }
        Self { concepts, limits: reduced.limits.iter().map(|&limit| self.limits[limit as usize]).collect() }
    }
}

pub(super) struct Relaxation<'m> {
    model: &'m Model,
    pub knapsack: &'m mut Knapsack,
    /// `tiers[k][c]` is concept `c`'s scaled weight for covering `k + 1`, or 0.
    tiers: Vec<Vec<i32>>,
    /// What each sentence earns apart from its concepts, scaled.
    profits: Vec<i64>,
    pub prices: Prices,
    /// Padded to a power of two, so that masking an index spares checking it.
    whole_prices: Vec<i32>,
    /// How often the last packing holds each concept.
    bought: Vec<i32>,
    /// How much more of each concept the last packing bought than was on sale, and of each limit it left.
    slope: Prices,
    /// A running mean of the slopes, which zigzags less than the last.
    direction: Prices,
    /// Each limit's price moves as that of a concept of this weight does.
    limit_weights: Vec<f32>,
    /// The part of the last bound that is outside the knapsack.
    pub unsold: i64,
}

impl<'m> Relaxation<'m> {
    pub fn new(model: &'m Model, scale: Scale, mut prices: Prices, knapsack: &'m mut Knapsack) -> Self {
        let mut tiers = vec![Vec::new()];
        for levels in model.levels.iter() {
            if tiers.len() < levels.len() {
                tiers.resize_with(levels.len(), Vec::new);
            }
            // Reduced models list their deepest concepts first, so each tier is a prefix.
            tiers.iter_mut().zip(levels).for_each(|(tier, &level)| tier.push(scale.up(level) as i32));
        }
        for (price, &weight) in prices.concepts.iter_mut().zip(&tiers[0]) {
            *price = price.clamp(0.0, weight as f32);
        }
        knapsack.reset(&model.costs, model.budget);
        let level = Prices { concepts: vec![0.0; model.concepts()], limits: vec![0.0; model.limits.len()] };
        Self {
            model,
            knapsack,
            tiers,
            profits: model.profits.iter().map(|&profit| scale.up(profit)).collect(),
            prices,
            whole_prices: vec![0; model.concepts().next_power_of_two()],
            bought: vec![0; model.concepts()],
            slope: level.clone(),
            direction: level,
            limit_weights: model.limits.iter().map(limit_weight).collect(),
            unsold: 0,
        }
    }

    /// Sets the knapsack's profits from the prices.
    pub fn sell(&mut self) {
        self.unsold =
            unsold(&self.tiers, &self.prices.concepts, &mut self.whole_prices, &mut self.slope.concepts);
        let mask = self.whole_prices.len() - 1;
        let (sentences, prices) = (self.model.holds.iter().zip(&self.profits), &self.whole_prices[..=mask]);
        for (profit, (concepts, base)) in self.knapsack.profits.iter_mut().zip(sentences) {
            *profit = base + concepts.iter().map(|&c| i64::from(prices[c as usize & mask])).sum::<i64>();
        }
        for (limit, &price) in self.model.limits.iter().zip(&self.prices.limits) {
            let price = price as i64;
            if price > 0 {
                self.unsold += price * limit.most;
                for &(sentence, factor) in &limit.terms {
                    self.knapsack.profits[sentence as usize] -= price * factor;
                }
            }
        }
    }

    /// The scaled bound at the present prices, without the model's base.
    pub fn bound(&mut self, needed: i64) -> i64 {
        self.sell();
        self.unsold + self.knapsack.solve(needed - self.unsold)
    }

    /// What the last packing really covers, scaled. It must be called once before each [`Relaxation::descend`].
    pub fn tally(&mut self) -> i64 {
        self.bought.fill(0);
        let mut profit = 0;
        for &sentence in &self.knapsack.packed {
            profit += self.profits[sentence as usize];
            self.model.holds[sentence as usize]
                .iter()
                .for_each(|&concept| self.bought[concept as usize] += 1);
        }
        profit + covered(&self.tiers, &self.bought, &mut self.slope.concepts)
    }

    /// Moves the prices so as to lower the bound by about `fall`. `weight` is the last slope's share
    /// in the direction.
    pub fn descend(&mut self, fall: f32, weight: f32, is_packed: &[bool]) {
        let mut length = blend(
            &mut self.direction.concepts,
            &mut self.slope.concepts,
            weight,
            &self.prices.concepts,
            &self.tiers[0],
        );
        let limits = self.model.limits.iter().zip(&self.prices.limits).zip(&self.limit_weights);
        for (direction, ((limit, &price), limit_weight)) in self.direction.limits.iter_mut().zip(limits) {
            *direction += weight * ((limit.most - limit.used(is_packed)) as f32 - *direction);
            if price <= 0.0 {
                *direction = direction.min(0.0);
            }
            length += limit_weight * *direction * *direction;
        }
        let step = fall / length.max(1.0);
        advance(&mut self.prices.concepts, &self.direction.concepts, step, &self.tiers[0]);
        let directions = self.direction.limits.iter().zip(&self.limit_weights);
        for (price, (direction, limit_weight)) in self.prices.limits.iter_mut().zip(directions) {
            *price = (*price - step * limit_weight * direction).clamp(0.0, HIGHEST_LIMIT_PRICE);
        }
    }
}

/// The weight by which a limit's price moves. A limit that allows hundreds of sentences is also missed by hundreds, so
/// it gets a lower weight. Otherwise it would take the whole of every step.
fn limit_weight(limit: &Limit) -> f32 {
    (1 << (SENTENCE_BITS - 4)) as f32 / (limit.most.abs().max(1) as f32).sqrt()
}

/// What the coverings are worth above their price. Sets `slope` to minus the number that are.
#[multiversion(targets("x86_64+avx2"))]
fn unsold(tiers: &[Vec<i32>], prices: &[f32], whole_prices: &mut [i32], slope: &mut [f32]) -> i64 {
    // Adding 2²³ leaves the rounded value in the low bits, which vectorises where a cast does not.
    const SHIFT: f32 = (1 << 23) as f32;
    for (whole, &price) in whole_prices.iter_mut().zip(prices) {
        *whole = ((price + SHIFT).to_bits() & 0x7f_ffff) as i32;
    }
    slope.fill(0.0);
    let mut total = 0;
    for tier in tiers {
        for ((&weight, &price), slope) in tier.iter().zip(&*whole_prices).zip(&mut *slope) {
            total += i64::from((weight - price).max(0));
            *slope -= if weight > price { 1.0 } else { 0.0 };
        }
    }
    total
}

/// The weight of the coverings that are bought. Adds their number to `slope`.
#[multiversion(targets("x86_64+avx2"))]
fn covered(tiers: &[Vec<i32>], bought: &[i32], slope: &mut [f32]) -> i64 {
    for (slope, &bought) in slope.iter_mut().zip(bought) {
        *slope += bought as f32;
    }
    let mut total = 0;
    for (level, tier) in (0..).zip(tiers) {
        for (&weight, &bought) in tier.iter().zip(bought) {
            total += i64::from(if bought > level { weight } else { 0 });
        }
    }
    total
}

/// Mixes the slope into the direction, and gives the direction's squared length, leaving out the
/// prices that it pushes against their range. Each price moves in proportion to its weight.
#[multiversion(targets("x86_64+avx2"))]
fn blend(direction: &mut [f32], slope: &mut [f32], share: f32, prices: &[f32], weights: &[i32]) -> f32 {
    let count = direction.len();
    let (slope, prices, weights) = (&mut slope[..count], &prices[..count], &weights[..count]);
    for concept in 0..count {
        let mixed = direction[concept] + share * (slope[concept] - direction[concept]);
        let is_stuck = (prices[concept] <= 0.0) & (mixed > 0.0)
            | (prices[concept] >= weights[concept] as f32) & (mixed < 0.0);
        direction[concept] = mixed;
        slope[concept] = if is_stuck { 0.0 } else { weights[concept] as f32 * mixed * mixed };
    }
    // Eight running sums in a fixed order give the same result with and without vector units.
    let (blocks, rest) = slope.as_chunks::<8>();
    let sums =
        blocks.iter().fold([0f32; 8], |sums, block| std::array::from_fn(|lane| sums[lane] + block[lane]));
    sums.iter().chain(rest).sum()
}

#[multiversion(targets("x86_64+avx2"))]
fn advance(prices: &mut [f32], direction: &[f32], step: f32, weights: &[i32]) {
    for ((price, direction), &weight) in prices.iter_mut().zip(direction).zip(weights) {
        let moved = *price - step * weight as f32 * direction;
        let moved = if moved > 0.0 { moved } else { 0.0 };
        *price = if moved < weight as f32 { moved } else { weight as f32 };
    }
}
