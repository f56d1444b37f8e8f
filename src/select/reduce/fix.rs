//! Sentences that are settled, and what follows from them.

use crate::select::model::{Limit, Model};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::select) enum Fix {
    Free,
    In,
    Out,
}

/// Fixes what the budget and the limits force, and gives the budget that is left.
pub(super) fn propagate(model: &Model, fixes: &mut [Fix]) -> Option<i64> {
    loop {
        let chosen = model.costs.iter().zip(&*fixes).filter(|(_, fix)| **fix == Fix::In);
        let room = model.budget - chosen.map(|(cost, _)| cost).sum::<i64>();
        if room < 0 {
            return None;
        }
        for (fix, &cost) in fixes.iter_mut().zip(&model.costs) {
            if *fix == Fix::Free && cost > room {
                *fix = Fix::Out;
            }
        }
        let mut has_changed = false;
        for limit in &model.limits {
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
pub(super) fn open_limits(model: &Model, fixes: &[Fix]) -> (Vec<u32>, Vec<Limit>) {
    let open = |(index, limit): (u32, &Limit)| {
        let fixed = |fix| limit.terms.iter().copied().filter(move |term| fixes[term.0 as usize] == fix);
        let most = limit.most - fixed(Fix::In).map(|term| term.1).sum::<i64>();
        let greatest: i64 = fixed(Fix::Free).map(|term| term.1.max(0)).sum();
        (greatest > most).then(|| (index, Limit { terms: fixed(Fix::Free).collect(), most }))
    };
    (0..).zip(&model.limits).filter_map(open).unzip()
}
