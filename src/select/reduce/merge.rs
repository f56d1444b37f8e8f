//! The concepts of a reduced model. Those that the same free sentences hold equally often are merged, and what a
//! sentence earns whatever the others do is folded into its own profit.

use std::cmp::Reverse;
use std::ops::Range;

use crate::rows::Rows;
use crate::select::model::Model;

/// The index of something that the reduced model does not have.
pub(super) const GONE: u32 = u32::MAX;
/// The group of the concepts that no free sentence holds.
const UNHELD: u32 = 0;

/// What a holder gets in the place of a concept. Only the first concept of each group gives anything.
#[derive(Clone, Copy)]
pub(super) struct Fate {
    /// The merged concept, or [`GONE`].
    pub successor: u32,
    /// The profit for each holding.
    pub per_holding: i64,
    /// The profit, once, of a group's only holder.
    pub lone_profit: i64,
}

pub(super) struct Merged {
    pub levels: Rows<i64>,
    /// For each merged concept, its [`Fate::per_holding`].
    pub folded: Vec<i64>,
    /// For each concept before.
    pub fates: Vec<Fate>,
    /// For each concept that lives on: its index before and after.
    pub successors: Vec<(u32, u32)>,
}

/// Concepts that the same free sentences hold equally often.
#[derive(Clone, Copy)]
struct Group {
    holdings: u32,
    holders: u32,
    /// The last sentence to have split this group, and the group that its concepts went to.
    split_by: u32,
    split_to: u32,
    /// Its place among the groups that can still pay, or [`GONE`].
    paying: u32,
}

/// A group that can still pay.
struct Paying {
    first_concept: u32,
    holdings: u32,
    holders: u32,
    /// Where its levels are among those of all groups.
    levels: Range<usize>,
}

/// `covered` is how often the settled sentences hold each concept.
pub(super) fn merge(model: &Model, free: &[usize], covered: &[u32]) -> Merged {
    let unpaid = |concept: usize| model.levels[concept].get(covered[concept] as usize..).unwrap_or_default();
    let (group_of, mut groups) = group(model, free);

    // Each concept that can still pay, with its group's place in `paying`.
    let mut members = Vec::with_capacity(model.concepts());
    let mut paying = Vec::with_capacity(model.concepts());
    for concept in
        (0..model.concepts()).filter(|&concept| group_of[concept] != UNHELD && !unpaid(concept).is_empty())
    {
        let group = &mut groups[group_of[concept] as usize];
        if group.paying == GONE {
            group.paying = paying.len() as u32;
            let Group { holdings, holders, .. } = *group;
            paying.push(Paying { first_concept: concept as u32, holdings, holders, levels: 0..0 });
        }
        // No more coverings can be paid than are held.
        let depth = &mut paying[group.paying as usize].levels.end;
        *depth = unpaid(concept).len().min(group.holdings as usize).max(*depth);
        members.push((concept as u32, group.paying));
    }

    let mut sums = vec![0; lay_end_to_end(&mut paying)];
    for &(concept, place) in &members {
        let sums = &mut sums[paying[place as usize].levels.clone()];
        sums.iter_mut().zip(unpaid(concept as usize)).for_each(|(sum, level)| *sum += level);
    }

    let mut fates = vec![Fate { successor: GONE, per_holding: 0, lone_profit: 0 }; model.concepts()];
    for group in &mut paying {
        fates[group.first_concept as usize] = fold(group, &mut sums);
    }
    let (levels, folded) = number_survivors(&paying, &sums, &mut fates);

    for (_, place) in &mut members {
        *place = fates[paying[*place as usize].first_concept as usize].successor;
    }
    members.retain(|&(_, successor)| successor != GONE);
    Merged { levels, folded, fates, successors: members }
}

/// Gives each concept its group, by splitting the groups at each sentence.
fn group(model: &Model, free: &[usize]) -> (Vec<u32>, Vec<Group>) {
    let new_group =
        |holdings, holders| Group { holdings, holders, split_by: GONE, split_to: UNHELD, paying: GONE };
    let mut group_of = vec![UNHELD; model.concepts()];
    let mut groups = Vec::with_capacity(model.holds.items().len() + 1);
    groups.push(new_group(0, 0));
    for &sentence in free {
        let first_new = groups.len();
        for &concept in &model.holds[sentence] {
            let group = group_of[concept as usize] as usize;
            if groups[group].split_by != sentence as u32 {
                let Group { holdings, holders, .. } = groups[group];
                (groups[group].split_by, groups[group].split_to) = (sentence as u32, groups.len() as u32);
                let is_new_holder = group < first_new;
                groups.push(new_group(holdings + 1, holders + u32::from(is_new_holder)));
            }
            group_of[concept as usize] = groups[group].split_to;
        }
    }
    (group_of, groups)
}

/// Moves each group's levels to behind those of the one before, and counts them all.
fn lay_end_to_end(groups: &mut [Paying]) -> usize {
    groups.iter_mut().fold(0, |start, group| {
        group.levels = start..start + group.levels.len();
        group.levels.end
    })
}

/// Takes out of a group's levels what is sure: all of them for a lone holder, and the last level where there is
/// one for every holding.
fn fold(group: &mut Paying, sums: &mut [i64]) -> Fate {
    let mut fate = Fate { successor: GONE, per_holding: 0, lone_profit: 0 };
    let levels = &mut sums[group.levels.clone()];
    if group.holders == 1 {
        fate.lone_profit = levels.iter().sum();
        group.levels.end = group.levels.start;
    } else if levels.len() == group.holdings as usize {
        fate.per_holding = levels[levels.len() - 1];
        levels.iter_mut().for_each(|level| *level -= fate.per_holding);
        group.levels.end = group.levels.start + levels.partition_point(|&level| level > 0);
    }
    fate
}

/// Makes a concept of each group that has a level left. Gives their levels, and what was folded out of each.
fn number_survivors(groups: &[Paying], sums: &[i64], fates: &mut [Fate]) -> (Rows<i64>, Vec<i64>) {
    let mut survivors = Vec::with_capacity(groups.len());
    survivors.extend(groups.iter().filter(|group| !group.levels.is_empty()));
    // The relaxation keeps each level in a dense array, which is shortest with the deepest first.
    survivors.sort_by_key(|group| Reverse(group.levels.len()));
    let mut levels = Rows::with_capacity(survivors.len(), sums.len());
    let mut folded = Vec::with_capacity(survivors.len());
    for (index, group) in (0..).zip(survivors) {
        let fate = &mut fates[group.first_concept as usize];
        fate.successor = index;
        folded.push(fate.per_holding);
        levels.push(sums[group.levels.clone()].iter().copied());
    }
    (levels, folded)
}
