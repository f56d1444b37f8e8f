//! The work at one node: lower the bound, look for answers, fix sentences, and choose a branch.

use super::relaxation::{Prices, Relaxation};
use super::{Tree, tune};
use crate::select::model::Model;
use crate::select::reduce::Fix;
use crate::select::{Cover, local};

/// What one round of price steps found out about a model that it could not rule out.
pub(super) struct Round {
    pub bound: i64,
    pub prices: Prices,
    pub fixes: Vec<Fix>,
    /// The sentence to branch on, with the bounds without it and with it.
    pub branch: Option<(usize, [i64; 2])>,
    /// The branching sentence was packed more often than not.
    pub leans_in: bool,
}

impl Tree<'_> {
    /// `None` if the model holds nothing better than the best answer.
    pub(super) fn round(&mut self, model: &Model, prices: Prices, is_root: bool) -> Option<Round> {
        let mut cover = None;
        if model.sentences() == 0 {
            self.best.offer(&Cover::new(model));
            return None;
        }
        let (scale, size) = (self.scale, model.size() + 200);
        self.allowance.spend(4 * size);
        let needed = |best: &super::Best| scale.up((best.value() + 1 - model.base).max(0));
        let mut relaxation = Relaxation::new(model, scale, prices, &mut self.knapsack);
        let (mut lowest, mut best_prices) = (i64::MAX, relaxation.prices.clone());
        let mut is_packed = vec![false; model.sentences()];
        let mut usage = vec![0f32; model.sentences()];
        let mut best_packing = (-1, Vec::new());
        let (mut boldness, mut failures) = (if is_root { tune(1, 1.0) } else { tune(2, 1.0) }, 0);
        let mut checkpoint = i64::MAX;
        let steps = if is_root { tune(3, 15.0) } else { tune(4, 15.0) } as usize;
        for step in 0..steps {
            let bound = relaxation.bound(needed(&self.best));
            self.allowance.spend(size + std::mem::take(&mut relaxation.knapsack.work));
            if bound < needed(&self.best) {
                return None;
            }
            if bound < lowest {
                (lowest, failures) = (bound, 0);
                boldness *= tune(24, 1.0);
                best_prices.clone_from(&relaxation.prices);
            } else {
                failures += 1;
                if failures % tune(5, 2.0) as usize == 0 {
                    boldness *= tune(6, 0.7);
                }
            }

            let value = relaxation.tally();
            let packed = &relaxation.knapsack.packed;
            is_packed.fill(false);
            packed.iter().for_each(|&sentence| is_packed[sentence as usize] = true);
            if value > best_packing.0 && model.keeps_limits(&is_packed) {
                best_packing = (value, packed.clone());
                if value >= needed(&self.best) {
                    let cover = cover.get_or_insert_with(|| Cover::new(model));
                    cover.set(packed);
                    self.best.offer(cover);
                }
            }
            if lowest < needed(&self.best) {
                return None;
            }
            let share = (1.0 / (step + 1) as f32).max(tune(7, 0.1));
            for (usage, &is_packed) in usage.iter_mut().zip(&is_packed) {
                *usage += share * (f32::from(is_packed) - *usage);
            }
            if self.allowance.is_spent() {
                break;
            }
            // A bound that falls too slowly to rule the node out is better split.
            if step % 5 == 4 {
                let is_slow = (checkpoint - lowest) as f32 * tune(if is_root { 21 } else { 22 }, 1000.0)
                    < (lowest - needed(&self.best)) as f32;
                if is_slow && step as f32 > tune(23, 5.0) {
                    break;
                }
                checkpoint = lowest;
            }
            let fall = (lowest - needed(&self.best)) as f32 * tune(10, 1.0)
                + scale.up(1) as f32
                + tune(11, 0.0) * lowest as f32;
            let weight = (1.0 / (1.0 + tune(25, 2.0) * step as f32)).max(if is_root {
                tune(8, 0.4)
            } else {
                tune(26, 0.4)
            });
            relaxation.descend(boldness * fall, weight, &is_packed);
        }

        let value = model.base + scale.down(best_packing.0);
        let is_promising = value > self.polished
            || self.allowance.spent() as f32 > tune(19, 10.0) * self.polishing as f32
                && value as f32 > tune(20, 0.99) * self.best.value() as f32;
        if best_packing.0 >= 0
            && is_promising
            && self.allowance.spent() as f32
                > tune(12, 2.0) * (self.polishing as f32 + tune(14, 50.0) * size as f32)
            && !self.allowance.is_spent()
        {
            self.polished = self.polished.max(value);
            let (cover, before) = (cover.get_or_insert_with(|| Cover::new(model)), self.allowance.spent());
            cover.set(&best_packing.1);
            if cover.is_feasible() {
                local::improve(cover, self.allowance);
                self.best.offer(cover);
            }
            self.polishing += self.allowance.spent() - before;
        }

        relaxation.prices = best_prices;
        relaxation.sell();
        let needed = needed(&self.best);
        if lowest < needed {
            return None;
        }
        let probes = relaxation.knapsack.probe(needed - relaxation.unsold);
        let true_bound = |scaled: i64| model.base.saturating_add(scale.down(scaled.min(lowest)));
        let mut fixes = vec![Fix::Free; model.sentences()];
        let mut branch: Option<(f32, usize, [i64; 2])> = None;
        for (sentence, bounds) in probes.into_iter().enumerate() {
            let bounds = bounds.map(|bound| bound + relaxation.unsold);
            match bounds.map(|bound| bound >= needed) {
                [false, false] => return None,
                [false, true] => fixes[sentence] = Fix::In,
                [true, false] => fixes[sentence] = Fix::Out,
                [true, true] => {
                    let doubt = usage[sentence] * (1.0 - usage[sentence]) + 1e-3;
                    let score = doubt
                        * (relaxation.knapsack.profits[sentence].max(1) as f32).powf(tune(9, 1.0))
                        * (model.costs[sentence] as f32 + 1.0).powf(tune(27, 0.0))
                        * ((relaxation.knapsack.profits[sentence] - scale.up(model.own[sentence])).max(1)
                            as f32)
                            .powf(tune(28, 0.0))
                        * (1.0
                            + tune(29, 0.0)
                                * (2 * lowest - bounds[0].min(lowest) - bounds[1].min(lowest)) as f32
                                / (lowest - needed + 1) as f32);
                    if branch.is_none_or(|(best, ..)| score > best) {
                        branch = Some((score, sentence, bounds.map(true_bound)));
                    }
                }
            }
        }
        Some(Round {
            bound: true_bound(lowest),
            prices: relaxation.prices,
            fixes,
            leans_in: branch.is_some_and(|(_, sentence, _)| usage[sentence] >= tune(13, 0.3)),
            branch: branch.map(|(_, sentence, bounds)| (sentence, bounds)),
        })
    }
}
