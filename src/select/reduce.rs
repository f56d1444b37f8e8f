//! Settling some sentences, and shrinking what is left to an equivalent, smaller model.

use super::Rows;
use super::model::{Limit, Model};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fix {
    Free,
    In,
    Out,
}

const GONE: u32 = u32::MAX;

pub(super) struct Reduced {
    pub model: Model,
    /// For each concept that lives on: its index before and after.
    pub concepts: Vec<(u32, u32)>,
    /// For each concept after, the weight of each covering that went into its holders' own profits.
    pub folded: Vec<i64>,
    /// For each limit after, its index before.
    pub limits: Vec<u32>,
}

/// Concepts that the same free sentences hold equally often.
#[derive(Clone, Copy)]
struct Group {
    holdings: u32,
    holders: u32,
    /// The last sentence to have split this group, and the group that its concepts went to.
    split_by: u32,
    split_to: u32,
}

impl Model {
    /// The model of what is still open, with the same optimum. `None` if the fixings allow nothing.
    pub fn reduce(&self, mut fixes: Vec<Fix>) -> Option<Reduced> {
        let budget = self.propagate(&mut fixes)?;
        let mut model = Model { budget, base: self.base, settled: self.settled.clone(), ..Model::default() };
        let mut covered = vec![0u32; self.concepts()];
        for sentence in (0..self.sentences()).filter(|&sentence| fixes[sentence] == Fix::In) {
            model.settled.push(self.origin[sentence]);
            model.base += self.own[sentence];
            for &concept in &self.holds[sentence] {
                model.base += self.level(concept, covered[concept as usize]);
                covered[concept as usize] += 1;
            }
        }
        let unpaid =
            |concept: usize| self.levels[concept].get(covered[concept] as usize..).unwrap_or_default();
        let free: Vec<_> = (0..self.sentences()).filter(|&sentence| fixes[sentence] == Fix::Free).collect();
        let (group_of, groups) = self.group_concepts(&free);

        // Add up the levels of each group under its first concept. No more can be paid than are held.
        let mut leaders = vec![GONE; groups.len()];
        let mut spans = vec![0..0; groups.len()];
        let live =
            || (0..self.concepts()).filter(|&concept| group_of[concept] != 0 && !unpaid(concept).is_empty());
        let mut live_groups = Vec::new();
        for concept in live() {
            let group = group_of[concept] as usize;
            if leaders[group] == GONE {
                leaders[group] = concept as u32;
                live_groups.push(group);
            }
            spans[group].end =
                unpaid(concept).len().min(groups[group].holdings as usize).max(spans[group].end);
        }
        let mut total = 0;
        for &group in &live_groups {
            spans[group] = total..total + spans[group].end;
            total = spans[group].end;
        }
        let mut sums = vec![0; total];
        for concept in live() {
            let sums = &mut sums[spans[group_of[concept] as usize].clone()];
            sums.iter_mut().zip(unpaid(concept)).for_each(|(sum, level)| *sum += level);
        }

        // What a holder earns whatever the others do becomes its own profit: all levels for a lone
        // holder, and the last level where there is one for every holding.
        let mut fates = vec![(GONE, 0); self.concepts()];
        let mut lone_profit = vec![0; self.concepts()];
        live_groups.retain(|&group| {
            let (levels, leader) = (&mut sums[spans[group].clone()], leaders[group] as usize);
            if groups[group].holders == 1 {
                lone_profit[leader] = levels.iter().sum();
                return false;
            }
            if levels.len() == groups[group].holdings as usize {
                let last = levels[levels.len() - 1];
                levels.iter_mut().for_each(|level| *level -= last);
                fates[leader].1 = last;
                spans[group].end = spans[group].start + levels.partition_point(|&level| level > 0);
            }
            !spans[group].is_empty()
        });
        // The relaxation keeps each level in a dense array, which is shortest with the deepest first.
        live_groups.sort_by_key(|&group| std::cmp::Reverse(spans[group].len()));
        model.levels = Rows::with_capacity(live_groups.len(), total);
        let mut folded = Vec::with_capacity(live_groups.len());
        for (index, &group) in (0..).zip(&live_groups) {
            model.levels.push(sums[spans[group].clone()].iter().copied());
            fates[leaders[group] as usize].0 = index;
            folded.push(fates[leaders[group] as usize].1);
        }
        let successor =
            |concept: usize| (concept as u32, fates[leaders[group_of[concept] as usize] as usize].0);
        let concepts = live().map(successor).filter(|&(_, after)| after != GONE).collect();

        let (limit_origins, limits) = self.open_limits(&fixes);
        let mut is_needed = vec![false; self.sentences()];
        for &(sentence, factor) in limits.iter().flat_map(|limit| &limit.terms) {
            is_needed[sentence as usize] |= factor < 0;
        }
        let mut renumbered = vec![GONE; self.sentences()];
        model.holds = Rows::with_capacity(free.len(), self.holds.items().len());
        for sentence in free {
            let (mut own, entries) = (self.own[sentence], model.holds.items().len());
            for &concept in &self.holds[sentence] {
                let (after, profit) = fates[concept as usize];
                own += profit + std::mem::take(&mut lone_profit[concept as usize]);
                if after != GONE {
                    model.holds.add(after);
                }
            }
            if own > 0 || model.holds.items().len() > entries || is_needed[sentence] {
                renumbered[sentence] = model.costs.len() as u32;
                model.holds.close();
                model.own.push(own);
                model.costs.push(self.costs[sentence]);
                model.origin.push(self.origin[sentence]);
            }
        }
        model.limits = limits;
        for limit in &mut model.limits {
            limit.terms.iter_mut().for_each(|term| term.0 = renumbered[term.0 as usize]);
            limit.terms.retain(|term| term.0 != GONE);
        }
        Some(Reduced { model, concepts, folded, limits: limit_origins })
    }

    /// Gives each concept its group, by splitting the groups at each sentence. Group 0 is held by none.
    fn group_concepts(&self, free: &[usize]) -> (Vec<u32>, Vec<Group>) {
        let mut group_of = vec![0u32; self.concepts()];
        let mut groups = Vec::with_capacity(self.holds.items().len() + 1);
        groups.push(Group { holdings: 0, holders: 0, split_by: GONE, split_to: 0 });
        for &sentence in free {
            let first_new = groups.len();
            for &concept in &self.holds[sentence] {
                let group = group_of[concept as usize] as usize;
                if groups[group].split_by != sentence as u32 {
                    let Group { holdings, holders, .. } = groups[group];
                    (groups[group].split_by, groups[group].split_to) = (sentence as u32, groups.len() as u32);
                    let holders = holders + u32::from(group < first_new);
                    groups.push(Group { holdings: holdings + 1, holders, split_by: GONE, split_to: 0 });
                }
                group_of[concept as usize] = groups[group].split_to;
            }
        }
        (group_of, groups)
    }

    /// Fixes what the budget and the limits force, and gives the budget that is left.
    fn propagate(&self, fixes: &mut [Fix]) -> Option<i64> {
        loop {
            let chosen = self.costs.iter().zip(&*fixes).filter(|(_, fix)| **fix == Fix::In);
            let room = self.budget - chosen.map(|(cost, _)| cost).sum::<i64>();
            if room < 0 {
                return None;
            }
            for (fix, &cost) in fixes.iter_mut().zip(&self.costs) {
                if *fix == Fix::Free && cost > room {
                    *fix = Fix::Out;
                }
            }
            let mut has_changed = false;
            for limit in &self.limits {
                let least = limit.terms.iter().map(|&(sentence, factor)| match fixes[sentence as usize] {
                    Fix::In => factor,
                    Fix::Free => factor.min(0),
                    Fix::Out => 0,
                });
                let slack = limit.most - least.sum::<i64>();
                if slack < 0 {
                    return None;
                }
                for &(sentence, factor) in &limit.terms {
                    if fixes[sentence as usize] == Fix::Free && factor.abs() > slack {
                        fixes[sentence as usize] = if factor > 0 { Fix::Out } else { Fix::In };
                        has_changed = true;
                    }
                }
            }
            if !has_changed {
                return Some(room);
            }
        }
    }

    /// The limits that the free sentences could still break, with their indices.
    fn open_limits(&self, fixes: &[Fix]) -> (Vec<u32>, Vec<Limit>) {
        let open = |(index, limit): (u32, &Limit)| {
            let fixed = |fix| limit.terms.iter().copied().filter(move |term| fixes[term.0 as usize] == fix);
            let most = limit.most - fixed(Fix::In).map(|term| term.1).sum::<i64>();
            let greatest: i64 = fixed(Fix::Free).map(|term| term.1.max(0)).sum();
            (greatest > most).then(|| (index, Limit { terms: fixed(Fix::Free).collect(), most }))
        };
        (0..).zip(&self.limits).filter_map(open).unzip()
    }
}
