//! Budgets and demands that no choice can meet, found before any search so that the message can name the cause.

use super::demands::conflict;
use super::{Candidates, Demands, Pool, Reason};
use crate::{Budget, Error, ErrorKind, Result};

/// Fails if an `--include` can never fit, or the summary would be empty.
pub(super) fn check_something_fits(
    candidates: &Candidates,
    pool: &Pool,
    demands: &Demands,
    budget: Budget,
    capacity: u64,
) -> Result<()> {
    let too_large = |cost: u64| {
        let (unit, [size, allowed]) =
            (budget.cost_unit(), [cost, capacity].map(|cost| cost - budget.line_break()));
        format!("has {size} {unit}, but the budget is {allowed} {unit}")
    };
    for (wanted, holders) in demands.for_sentences().zip(&pool.holders) {
        let versions = candidates.all.iter().filter(|own| holders.binary_search(&own.sentence).is_ok());
        let shortest =
            holders.iter().map(|&sentence| pool.cost(sentence)).chain(versions.map(|own| own.cost)).min();
        if let Some(cost) = shortest.filter(|&cost| cost > capacity) {
            return Err(conflict(format!(
                "{wanted}: the shortest sentence that holds it {}",
                too_large(cost)
            )));
        }
    }
    if pool.holders.iter().any(|holders| holders.iter().all(|&own| candidates.objections[own].is_some())) {
        return Err(demands.unmet_within(budget));
    }
    match candidates.all.iter().map(|candidate| candidate.cost).min() {
        Some(cost) if cost <= capacity => Ok(()),
        Some(cost) => {
            let message = format!("nothing fits: the shortest sentence {}; raise it", too_large(cost));
            Err(Error::new(ErrorKind::NothingFits, message))
        }
        None if candidates.objections.contains(&Some(Reason::Misleading)) => Err(Error::new(
            ErrorKind::NothingFits,
            "nothing fits: what is left would mislead without a later decision or a rule; raise the budget, or exclude less",
        )),
        None => Err(Error::new(
            ErrorKind::NoSentences,
            "no sentences are left: each is excluded or already known",
        )),
    }
}

/// Fails if a document has fewer sentences that can be chosen than are demanded of it.
pub(super) fn check_minimum(name: &str, usable: usize, least: usize) -> Result<()> {
    if usable >= least {
        return Ok(());
    }
    Err(conflict(format!(
        "--min-per-document {least}: {name} has only {usable} sentences that can be chosen"
    )))
}
