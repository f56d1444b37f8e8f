//! Budgets and demands that no choice can meet, found before any search so that the message can name the cause.

use super::{Candidates, Demands, Pool, Reason};
use crate::error::{Oversize, Unmet};
use crate::{Budget, Result};

/// Fails if an `--include` can never fit, or the summary would be empty.
pub(super) fn check_something_fits(
    candidates: &Candidates,
    pool: &Pool,
    demands: &Demands,
    budget: Budget,
    capacity: u64,
) -> Result<()> {
    let oversize = |cost: u64| Oversize {
        size: cost - budget.line_break(),
        budget: capacity - budget.line_break(),
        unit: budget.cost_unit(),
    };
    for (demand, holders) in demands.for_sentences().zip(&pool.demanded_sentences) {
        let versions =
            candidates.all.iter().filter(|version| holders.binary_search(&version.sentence).is_ok());
        let shortest = holders
            .iter()
            .map(|&sentence| pool.cost(sentence))
            .chain(versions.map(|version| version.cost))
            .min();
        if let Some(cost) = shortest.filter(|&cost| cost > capacity) {
            return Err(Unmet::DemandTooLong { demand, size: oversize(cost) }.into());
        }
    }
    if pool
        .demanded_sentences
        .iter()
        .any(|holders| holders.iter().all(|&sentence| candidates.objections[sentence].is_some()))
    {
        return Err(demands.unmet_within(budget));
    }
    match candidates.all.iter().map(|candidate| candidate.cost).min() {
        Some(cost) if cost <= capacity => Ok(()),
        Some(cost) => Err(Unmet::NoSentenceFits { size: oversize(cost) }.into()),
        None if candidates.objections.contains(&Some(Reason::Misleading)) => {
            Err(Unmet::OnlyMisleadingFits.into())
        }
        None => Err(Unmet::AllExcluded.into()),
    }
}
