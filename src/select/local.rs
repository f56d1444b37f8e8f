//! Local search: take one sentence out or force one in, refill greedily, and keep what is better.

use super::{Allowance, Cover};
use crate::rows::Rows;

/// How many of the most promising outsiders are forced in, in each pass.
const FORCED: usize = 12;

/// A [`Cover`] that keeps every sentence's gain up to date.
struct LocalSearch<'c, 'm> {
    cover: &'c mut Cover<'m>,
    /// For each concept, its holders, each with how often it was listed before in that sentence.
    holders: Rows<(u32, u32)>,
    gains: Vec<i64>,
    /// The steps since the last accepted choice: a sentence, and whether it was added.
    trail: Vec<(u32, bool)>,
    work: usize,
}

/// Improves a feasible choice until no move helps or the allowance is spent.
pub(super) fn improve(cover: &mut Cover, allowance: &mut Allowance) {
    let mut search = LocalSearch::new(cover);
    search.refill(None);
    search.trail.clear();
    loop {
        let start = search.cover.value;
        let mut moves = search.cover.chosen.clone();
        moves.extend(search.outsiders());
        for sentence in moves {
            search.try_move(sentence);
            allowance.spend(std::mem::take(&mut search.work));
            if allowance.is_spent() {
                return;
            }
        }
        if search.cover.value == start {
            return;
        }
    }
}

impl<'c, 'm> LocalSearch<'c, 'm> {
    fn new(cover: &'c mut Cover<'m>) -> Self {
        let model = cover.model;
        let mut last = vec![(u32::MAX, 0); model.concepts()];
        let mut entries = Vec::with_capacity(model.holds.items().len());
        for (sentence, concepts) in (0..).zip(model.holds.iter()) {
            for &concept in concepts {
                let last = &mut last[concept as usize];
                *last = (sentence, if last.0 == sentence { last.1 + 1 } else { 0 });
                entries.push((concept as usize, *last));
            }
        }
        let holders = Rows::grouped(model.concepts(), entries.iter().copied());
        let gains = (0..model.sentences() as u32).map(|sentence| cover.gain(sentence)).collect();
        Self { cover, holders, gains, trail: Vec::new(), work: 8 * model.size() }
    }

    fn density(&self, sentence: u32, value: i64) -> f32 {
        value as f32 / (self.cover.model.costs[sentence as usize] as f32 + 1e-3)
    }

    fn outsiders(&self) -> Vec<u32> {
        let mut outsiders: Vec<_> = (0..self.gains.len() as u32).filter(|&s| !self.cover.has(s)).collect();
        let rank = |&s: &u32| (std::cmp::Reverse(self.density(s, self.gains[s as usize]).to_bits()), s);
        if outsiders.len() > FORCED {
            outsiders.select_nth_unstable_by_key(FORCED, rank);
            outsiders.truncate(FORCED);
        }
        outsiders.sort_unstable_by_key(rank);
        outsiders
    }

    fn try_move(&mut self, sentence: u32) {
        let (value, was_chosen) = (self.cover.value, self.cover.has(sentence));
        self.step(sentence, !was_chosen);
        while self.cover.room < 0
            && let Some(weakest) = self.weakest(sentence)
        {
            self.step(weakest, false);
        }
        self.refill(Some(sentence));
        let trail = std::mem::take(&mut self.trail);
        if self.cover.value <= value || !self.cover.is_feasible() {
            trail.into_iter().rev().for_each(|(sentence, added)| self.step(sentence, !added));
            self.trail.clear();
        }
    }

    /// The chosen sentence that earns least for its cost.
    fn weakest(&mut self, spared: u32) -> Option<u32> {
        let others: Vec<_> = self.cover.chosen.iter().copied().filter(|&other| other != spared).collect();
        others.into_iter().min_by_key(|&sentence| {
            let value = self.cover.value;
            self.cover.remove(sentence);
            let loss = value - self.cover.value;
            self.cover.add(sentence);
            self.work += 6 * self.cover.model.holds[sentence as usize].len() + self.cover.chosen.len();
            self.density(sentence, loss).to_bits()
        })
    }

    fn refill(&mut self, barred: Option<u32>) {
        loop {
            self.work += 2 * self.gains.len();
            let mut best = (0.0, None);
            for ((sentence, &gain), &cost) in (0..).zip(&self.gains).zip(&self.cover.model.costs) {
                if cost <= self.cover.room {
                    let density = self.density(sentence, gain);
                    if density > best.0 && Some(sentence) != barred && self.cover.admits(sentence) {
                        best = (density, Some(sentence));
                    }
                }
            }
            let Some(sentence) = best.1 else { return };
            self.step(sentence, true);
        }
    }

    fn step(&mut self, sentence: u32, adds: bool) {
        let model = self.cover.model;
        if !adds {
            self.cover.remove(sentence);
        }
        for repeats in model.holds[sentence as usize].chunk_by(|a, b| a == b) {
            let (concept, times) = (repeats[0], repeats.len() as u32);
            let covered = self.cover.times_covered(concept);
            let Some(levels @ [_, ..]) = model.levels[concept as usize].get(covered as usize..) else {
                continue;
            };
            let level = |place: u32| levels.get(place as usize).copied().unwrap_or(0);
            let change = |before: u32| (level(before + times) - level(before)) * if adds { 1 } else { -1 };
            // Most holders hold it once.
            let (holders, usual_change) = (&self.holders[concept as usize], change(0));
            self.work += 5 * holders.len() + 10;
            for &(holder, before) in holders {
                self.gains[holder as usize] += if before == 0 { usual_change } else { change(before) };
            }
        }
        if adds {
            self.cover.add(sentence);
        }
        self.trail.push((sentence, adds));
    }
}
