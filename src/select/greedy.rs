//! The two selectors that do not search: greedy and lead.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cover;

/// A constraint that is too large to write as limits. Greedy asks it last, so a sentence that passes is always added.
pub(crate) type Filter<'g> = &'g mut dyn FnMut(u32, &Cover) -> bool;

/// Adds sentences by new weight ÷ costᵉˣᵖᵒⁿᵉⁿᵗ, the earlier on a tie, or the best single sentence if that earns more.
/// Unmet lower limits are served first, and the `preferred` sentences before the others.
pub(super) fn greedy(cover: &mut Cover, exponent: f64, preferred: &[u32], filter: Filter) {
    let all = Vec::from_iter(0..cover.model.sentences() as u32);
    let pinned = cover.chosen.clone();
    let mut greedy = Greedy { count: Count::of(cover), cover, exponent, filter };
    greedy.choose(preferred, &all);
    // Where a count can only just be met, it is served first after all.
    if !greedy.cover.is_feasible() && greedy.count.take().is_some() {
        greedy.cover.set(&pinned);
        greedy.choose(&[], &all);
    }
}

/// Takes sentences in order, up to the first that does not fit. Those that could never fit are
/// passed over while there is no opening yet.
pub(super) fn lead(cover: &mut Cover) {
    let all = Vec::from_iter(0..cover.model.sentences() as u32);
    Greedy { cover, exponent: 1.0, filter: &mut |_, _| true, count: None }.meet_lower_limits(&all);
    let mut has_begun = false;
    for sentence in all {
        if cover.admits(sentence) {
            cover.add(sentence);
            has_begun = true;
        } else if has_begun && !cover.has(sentence) && cover.model.costs[sentence as usize] > cover.room {
            return;
        }
    }
}

/// A lower limit on how many sentences are chosen at all. Serving it first would fill the choice with the shortest,
/// so room is only kept back for it.
struct Count {
    limit: usize,
    by_cost: Vec<u32>,
    /// What the cheapest 0, 1, 2, … sentences cost together.
    least_costs: Vec<i64>,
}

impl Count {
    fn of(cover: &Cover) -> Option<Self> {
        let model = cover.model;
        let limit = model.limits.iter().position(|limit| {
            limit.terms.len() == model.sentences() && limit.terms.iter().all(|&(_, factor)| factor == -1)
        })?;
        let mut by_cost = Vec::from_iter(0..model.sentences() as u32);
        by_cost.sort_by_key(|&sentence| model.costs[sentence as usize]);
        let mut least_costs = vec![0];
        for (count, &sentence) in by_cost.iter().enumerate() {
            least_costs.push(least_costs[count] + model.costs[sentence as usize]);
        }
        Some(Self { limit, by_cost, least_costs })
    }
}

struct Greedy<'a, 'm> {
    cover: &'a mut Cover<'m>,
    exponent: f64,
    filter: Filter<'a>,
    count: Option<Count>,
}

impl Greedy<'_, '_> {
    fn choose(&mut self, preferred: &[u32], all: &[u32]) {
        self.meet_lower_limits(preferred);
        self.meet_lower_limits(all);
        let demanded = self.cover.chosen.len();
        self.add_densest(preferred);

        let (start, start_value) = (self.cover.chosen.clone(), self.cover.value);
        let is_one_enough = self.missing() <= 1;
        let best_single = self.add_densest(all).filter(|_| is_one_enough);
        if let Some((_, single)) = best_single.filter(|(gain, _)| start_value + gain > self.cover.value) {
            let densest = self.cover.chosen.clone();
            self.cover.set(&start);
            if !self.try_add(single) {
                self.cover.set(&densest);
            }
        }
        self.make_up_count(demanded);
    }

    fn cost(&self, sentence: u32) -> i64 {
        self.cover.model.costs[sentence as usize]
    }

    fn try_add(&mut self, sentence: u32) -> bool {
        let passes = (self.filter)(sentence, self.cover);
        if passes {
            self.cover.add(sentence);
        }
        passes
    }

    /// How many more sentences the count needs.
    fn missing(&self) -> usize {
        self.count.as_ref().map_or(0, |count| self.cover.shortfall(count.limit) as usize)
    }

    /// Takes the cheapest sentences that the lower limits need, which is the likeliest way to fit them. Only where
    /// none is left does it take one that needs yet another.
    fn meet_lower_limits(&mut self, among: &[u32]) {
        while self.cover.broken_limits() > usize::from(self.missing() > 0)
            && (self.add_helpful(among, false) || self.add_helpful(among, true))
        {}
    }

    /// Whether it added any.
    fn add_helpful(&mut self, among: &[u32], may_need_help: bool) -> bool {
        let before = self.cover.chosen.len();
        self.add_best(among, |greedy, sentence| {
            let cover = &greedy.cover;
            let fits = if may_need_help { cover.admits_with_help(sentence) } else { cover.admits(sentence) };
            let mended = cover.mends(sentence).saturating_sub(usize::from(greedy.missing() > 0));
            (fits && mended > 0).then(|| Reverse(greedy.cost(sentence) / mended as i64))
        });
        self.cover.chosen.len() > before
    }

    /// Gives the sentence that would have earned most on its own, with that gain.
    fn add_densest(&mut self, among: &[u32]) -> Option<(i64, u32)> {
        let mut best_single = None;
        self.add_best(among, |greedy, sentence| {
            let fits = greedy.cover.admits(sentence) && greedy.leaves_room_for_count(sentence);
            let gain = fits.then(|| greedy.cover.gain(sentence)).filter(|&gain| gain > 0)?;
            best_single = best_single.max(Some((gain, Reverse(sentence))));
            let (cost, exponent) = (greedy.cost(sentence) as f64, greedy.exponent);
            // Floats that are not negative sort as their bits do.
            Some((gain as f64 / if exponent == 1.0 { cost } else { cost.powf(exponent) }).to_bits())
        });
        best_single.map(|(gain, Reverse(sentence))| (gain, sentence))
    }

    /// Adds the sentence of the highest rank, the earlier on a tie, until none has a rank. Ranks only fall as the
    /// choice grows, so a sentence that still leads after a recount is the best.
    fn add_best<R: Ord>(&mut self, among: &[u32], mut rank: impl FnMut(&mut Self, u32) -> Option<R>) {
        let mut queue: BinaryHeap<_> =
            among.iter().filter_map(|&sentence| Some((rank(self, sentence)?, Reverse(sentence)))).collect();
        while let Some((_, Reverse(sentence))) = queue.pop() {
            let Some(entry) = rank(self, sentence).map(|rank| (rank, Reverse(sentence))) else { continue };
            match queue.peek() {
                Some(next) if *next > entry => queue.push(entry),
                _ => _ = self.try_add(sentence),
            }
        }
    }

    fn leaves_room_for_count(&self, sentence: u32) -> bool {
        let others = self.missing().saturating_sub(1);
        let kept_back = self.count.as_ref().and_then(|count| count.least_costs.get(others));
        self.cost(sentence) + kept_back.unwrap_or(&0) <= self.cover.room
    }

    /// Adds the cheapest sentences until there are enough. The room that was kept back may be too little, since the
    /// very cheapest may be taken or barred. Then the costliest chosen ones are removed, but never the first
    /// `demanded`.
    fn make_up_count(&mut self, demanded: usize) {
        let Some(count) = &mut self.count else { return };
        let by_cost = std::mem::take(&mut count.by_cost);
        let mut spare = self.cover.chosen[demanded..].to_vec();
        spare.sort_by_key(|&sentence| self.cost(sentence));
        for sentence in by_cost {
            if self.missing() == 0 {
                return;
            }
            while self.cost(sentence) > self.cover.room
                && !self.cover.has(sentence)
                && let Some(costliest) = spare.pop_if(|costliest| self.cost(*costliest) > self.cost(sentence))
            {
                let broken = self.cover.broken_limits();
                self.cover.remove(costliest);
                if self.cover.broken_limits() > broken {
                    self.cover.add(costliest);
                }
            }
            if self.cover.admits(sentence) {
                self.try_add(sentence);
            }
        }
    }
}
