//! The 0/1 knapsack inside the relaxation. All bounds are worked out in whole numbers, rounding up.

use multiversion::multiversion;

/// Tables stay below this many cells. Past it the fractional bound stands, so that the cost of a
/// bound does not grow with sentences × budget.
const MOST_CELLS: usize = 1 << 20;
/// Costs are rounded down until the budget has this many bits, which keeps products within 64.
const BUDGET_BITS: u32 = 16;

#[derive(Default)]
pub(super) struct Knapsack {
    costs: Vec<i64>,
    capacity: i64,
    pub profits: Vec<i64>,
    /// The last solution.
    pub packed: Vec<u32>,
    /// Profitable items, as their density's bits above their index.
    order: Vec<u64>,
    /// Items that the fractional bound leaves undecided.
    core: Vec<u32>,
    table: Vec<i32>,
    pub work: usize,
}

/// The fractional bound. Whatever price `profit ÷ cost` is put on capacity, no packing beats the
/// price of the capacity plus each item's surplus over its price. All is multiplied by `cost`.
#[derive(Clone, Copy)]
struct Fractional {
    profit: i64,
    cost: i64,
    bound: i128,
}

impl Fractional {
    fn surplus(&self, profit: i64, cost: i64) -> i64 {
        profit * self.cost - self.profit * cost
    }

    /// The bound on packings that give up `surplus`.
    fn without(&self, surplus: i64) -> i64 {
        (self.bound - i128::from(surplus)).div_euclid(i128::from(self.cost)) as i64
    }
}

/// The packings that could reach some value: all hold the items that are too good to leave out.
struct Core {
    sure_profit: i64,
    capacity: i64,
    /// Profits in the tables are divided by 2 to this power, rounding up, to fit 32 bits.
    shift: u32,
}

impl Knapsack {
    pub fn reset(&mut self, costs: &[i64], budget: i64) {
        let budget = budget.min(costs.iter().sum());
        let shift = (i64::BITS - budget.leading_zeros()).saturating_sub(BUDGET_BITS);
        self.costs.clear();
        self.costs.extend(costs.iter().map(|cost| cost >> shift));
        self.capacity = budget >> shift;
        self.profits.resize(costs.len(), 0);
        self.packed.clear();
    }

    /// Packs well, and gives a bound on every packing. Below `needed` the bound may be loose.
    pub fn solve(&mut self, needed: i64) -> i64 {
        let (fractional, fitting) = self.fractional();
        let loose_bound = fractional.without(0);
        let reached = self.pack_greedily(fitting);
        // The table would lower the bound by part of its lead over the greedy packing. That is worth
        // the work only where it may rule the node out.
        if reached >= loose_bound
            || loose_bound < needed
            || loose_bound - needed > (loose_bound - reached) / 2
        {
            return loose_bound;
        }
        let floor = needed.max(reached + 1);
        let Some(core) = self.core(fractional, floor) else { return loose_bound };
        if core.capacity < 0 {
            return floor - 1;
        }
        let width = core.capacity as usize + 1;
        self.fill_table(&core);
        let best =
            core.sure_profit + (i64::from(self.table[self.core.len() * width + width - 1]) << core.shift);
        if best > reached {
            let gap = Self::gap(fractional, floor);
            let (profits, costs) = (&self.profits, &self.costs);
            self.packed
                .retain(|&item| fractional.surplus(profits[item as usize], costs[item as usize]) > gap);
            let mut room = width - 1;
            for (row, &item) in self.core.iter().enumerate().rev() {
                if self.table[(row + 1) * width + room] != self.table[row * width + room] {
                    self.packed.push(item);
                    room -= self.costs[item as usize] as usize;
                }
            }
        }
        best.max(floor - 1).min(loose_bound)
    }

    /// For each item, a bound on the packings without it and on those with it. Bounds below `needed`
    /// may be loose, but stay below it.
    pub fn probe(&mut self, needed: i64) -> Vec<[i64; 2]> {
        let (fractional, _) = self.fractional();
        let loose_bound = fractional.without(0);
        let either = |(&profit, &cost): (&i64, &i64)| match fractional.surplus(profit, cost) {
            surplus @ 0.. => [fractional.without(surplus), loose_bound],
            surplus => [loose_bound, fractional.without(-surplus)],
        };
        let mut bounds: Vec<_> = self.profits.iter().zip(&self.costs).map(either).collect();
        self.work += 16 * bounds.len();
        let Some(core) = self.core(fractional, needed).filter(|core| core.capacity >= 0) else {
            return bounds;
        };

        // The table has the best of the items before each; `after` has the best of those after it.
        let width = core.capacity as usize + 1;
        self.fill_table(&core);
        let (mut after, mut next) = (vec![0; width], vec![0; width]);
        for (row, &item) in self.core.iter().enumerate().rev() {
            let (profit, cost) = (self.table_profit(item, &core), self.costs[item as usize] as usize);
            let before = &self.table[row * width..][..width];
            let total = |best: i32| (core.sure_profit + (i64::from(best) << core.shift)).max(needed - 1);
            let with = width
                .checked_sub(cost)
                .filter(|&room| room > 0)
                .map(|room| best_split(&before[..room], &after[..room]));
            let [out_bound, in_bound] = &mut bounds[item as usize];
            *out_bound = total(best_split(before, &after)).min(*out_bound);
            *in_bound = with.map_or(needed - 1, |best| total(best + profit)).min(*in_bound);
            add_item(&after, &mut next, profit, cost);
            std::mem::swap(&mut after, &mut next);
        }
        self.work += self.core.len() * width / 2;
        bounds
    }

    /// Finds the densest items that fit, leaves them first in `order`, and counts them.
    fn fractional(&mut self) -> (Fractional, usize) {
        self.order.clear();
        let items = (0..).zip(self.profits.iter().zip(&self.costs)).filter(|(_, (profit, _))| **profit > 0);
        self.order.extend(items.map(|(item, (&profit, &cost))| {
            u64::from(!(profit as f32 / cost as f32).to_bits()) << 32 | item
        }));
        self.work += 12 * self.costs.len();
        let cost_of = |key: &u64| self.costs[*key as u32 as usize];
        let (mut fitting, mut end, mut room) = (0, self.order.len(), self.capacity);
        while end - fitting > 16 {
            let open = &mut self.order[fitting..end];
            let middle = open.len() / 3;
            open.select_nth_unstable(middle);
            match open[..middle].iter().map(cost_of).sum::<i64>() {
                cost if cost <= room => (fitting, room) = (fitting + middle, room - cost),
                _ => end = fitting + middle,
            }
        }
        self.order[fitting..end].sort_unstable();
        while fitting < end && cost_of(&self.order[fitting]) <= room {
            room -= cost_of(&self.order[fitting]);
            fitting += 1;
        }
        let first_out = self.order.get(fitting).map(|&key| key as u32 as usize);
        let (profit, cost) = first_out.map_or((0, 1), |item| (self.profits[item], self.costs[item].max(1)));
        let mut fractional =
            Fractional { profit, cost, bound: i128::from(profit) * i128::from(self.capacity) };
        let surpluses =
            self.profits.iter().zip(&self.costs).map(|(&profit, &cost)| fractional.surplus(profit, cost));
        fractional.bound += surpluses.map(|surplus| i128::from(surplus.max(0))).sum::<i128>();
        (fractional, fitting)
    }

    fn pack_greedily(&mut self, fitting: usize) -> i64 {
        self.packed.clear();
        self.packed.extend(self.order[..fitting].iter().map(|&key| key as u32));
        let mut room = self.capacity - self.packed.iter().map(|&item| self.costs[item as usize]).sum::<i64>();
        for &key in &self.order[fitting..] {
            if self.costs[key as u32 as usize] <= room {
                room -= self.costs[key as u32 as usize];
                self.packed.push(key as u32);
            }
        }
        self.packed.iter().map(|&item| self.profits[item as usize]).sum()
    }

    /// The most surplus that a packing can give up and still reach `floor`.
    fn gap(fractional: Fractional, floor: i64) -> i64 {
        (fractional.bound - i128::from(floor) * i128::from(fractional.cost)).clamp(0, i128::from(i64::MAX))
            as i64
    }

    /// Collects the items whose surplus does not decide them. `None` if the table would be too large.
    fn core(&mut self, fractional: Fractional, floor: i64) -> Option<Core> {
        let gap = Self::gap(fractional, floor);
        let (mut sure_profit, mut capacity, mut core_cost, mut largest) = (0, self.capacity, 0, 0);
        self.core.clear();
        for (item, (&profit, &cost)) in (0..).zip(self.profits.iter().zip(&self.costs)) {
            let surplus = fractional.surplus(profit, cost);
            if surplus > gap {
                sure_profit += profit;
                capacity -= cost;
            } else if surplus >= -gap && profit > 0 {
                self.core.push(item);
                core_cost += cost;
                largest = largest.max(profit);
            }
        }
        let capacity = capacity.min(core_cost);
        let highest = (fractional.without(0) - sure_profit).max(0) + largest;
        let shift = (i64::BITS - highest.leading_zeros()).saturating_sub(30);
        let cells = (self.core.len() + 1) * (capacity.max(0) as usize + 1);
        (cells <= MOST_CELLS).then_some(Core { sure_profit, capacity, shift })
    }

    fn table_profit(&self, item: u32, core: &Core) -> i32 {
        ((self.profits[item as usize] + (1 << core.shift) - 1) >> core.shift) as i32
    }

    /// Row `r` holds the best profit of the first `r` core items at each capacity.
    fn fill_table(&mut self, core: &Core) {
        let width = core.capacity as usize + 1;
        let cells = (self.core.len() + 1) * width;
        if self.table.len() < cells {
            self.table.resize(cells, 0);
        }
        self.table[..width].fill(0);
        for (row, &item) in self.core.iter().enumerate() {
            let profit = self.table_profit(item, core);
            let (before, after) = self.table[row * width..][..2 * width].split_at_mut(width);
            add_item(before, after, profit, self.costs[item as usize] as usize);
        }
        self.work += cells / 6 + 24 * self.core.len();
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_item(before: &[i32], after: &mut [i32], profit: i32, cost: usize) {
    let cost = cost.min(before.len());
    after[..cost].copy_from_slice(&before[..cost]);
    for ((after, &without), &with) in after[cost..].iter_mut().zip(&before[cost..]).zip(before) {
        *after = without.max(with.wrapping_add(profit));
    }
}

/// The best way to share the capacity between two rows.
#[multiversion(targets("x86_64+avx2"))]
fn best_split(first: &[i32], second: &[i32]) -> i32 {
    first.iter().zip(second.iter().rev()).fold(0, |best, (a, b)| best.max(a.wrapping_add(*b)))
}
