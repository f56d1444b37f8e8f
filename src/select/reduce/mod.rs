//! Settling some sentences, and shrinking what is left to an equivalent, smaller model.

mod fix;
mod merge;

pub(super) use fix::Fix;
use merge::{Fate, GONE, Merged, merge};

use super::model::{Limit, Model};
use crate::rows::Rows;

pub(super) struct Reduced {
    pub model: Model,
    /// For each concept that lives on: its index before and after.
    pub concepts: Vec<(u32, u32)>,
    /// For each concept after, the weight of each covering that went into its holders' own profits.
    pub folded: Vec<i64>,
    /// For each limit after, its index before.
    pub limits: Vec<u32>,
}

/// The model of what is still open, with the same optimum. `None` if the fixings allow nothing.
pub(super) fn reduce(before: &Model, mut fixes: Vec<Fix>) -> Option<Reduced> {
    let budget = fix::propagate(before, &mut fixes)?;
    let fixed =
        |fix| (0..).zip(&fixes).filter(move |(_, state)| **state == fix).map(|(sentence, _)| sentence);
    let free: Vec<_> = fixed(Fix::Free).collect();

    let mut after = Model { budget, base: before.base, settled: before.settled.clone(), ..Model::default() };
    let covered = settle(before, fixed(Fix::In), &mut after);
    let Merged { levels, folded, fates, successors } = merge(before, &free, &covered);
    let (limit_origins, limits) = fix::open_limits(before, &fixes);
    let renumbered = carry_sentences(before, &free, fates, &limits, &mut after);
    (after.levels, after.limits) = (levels, renumber(limits, &renumbered));
    Some(Reduced { model: after, concepts: successors, folded, limits: limit_origins })
}

/// Adds the chosen sentences to the base of `after`, and gives how often they hold each concept.
fn settle(before: &Model, chosen: impl Iterator<Item = usize>, after: &mut Model) -> Vec<u32> {
    let mut covered = vec![0; before.concepts()];
    for sentence in chosen {
        after.settled.push(before.origin[sentence]);
        after.base += before.profits[sentence];
        for &concept in &before.holds[sentence] {
            after.base += before.level(concept, covered[concept as usize]);
            covered[concept as usize] += 1;
        }
    }
    covered
}

/// Adds to `after` the free sentences that earn something or that a limit needs. Gives each one's new index.
fn carry_sentences(
    before: &Model,
    free: &[usize],
    mut fates: Vec<Fate>,
    limits: &[Limit],
    after: &mut Model,
) -> Vec<u32> {
    let mut is_needed = vec![false; before.sentences()];
    for &(sentence, factor) in limits.iter().flat_map(|limit| &limit.terms) {
        is_needed[sentence as usize] |= factor < 0;
    }
    let mut renumbered = vec![GONE; before.sentences()];
    after.holds = Rows::with_capacity(free.len(), before.holds.items().len());
    for &sentence in free {
        let (mut profit, mut holds_any) = (before.profits[sentence], false);
        for &concept in &before.holds[sentence] {
            let fate = &mut fates[concept as usize];
            profit += fate.per_holding + std::mem::take(&mut fate.lone_profit);
            if fate.successor != GONE {
                after.holds.add(fate.successor);
                holds_any = true;
            }
        }
        if profit > 0 || holds_any || is_needed[sentence] {
            renumbered[sentence] = after.sentences() as u32;
            after.holds.close();
            after.profits.push(profit);
            after.costs.push(before.costs[sentence]);
            after.origin.push(before.origin[sentence]);
        }
    }
    renumbered
}

fn renumber(mut limits: Vec<Limit>, renumbered: &[u32]) -> Vec<Limit> {
    for limit in &mut limits {
        limit.terms.iter_mut().for_each(|(sentence, _)| *sentence = renumbered[*sentence as usize]);
        limit.terms.retain(|&(sentence, _)| sentence != GONE);
    }
    limits
}
