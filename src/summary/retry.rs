//! The two reasons to choose again: no choice was found, or the printed text is over the budget.

use crate::{ErrorKind, Result};

/// The result of the first plan that does not fail with one of these kinds of error, or else the last plan's error.
pub(super) fn first_that_works<P, T>(
    plans: Vec<P>,
    retried: &[ErrorKind],
    mut attempt: impl FnMut(P) -> Result<T>,
) -> Result<T> {
    let mut plans = plans.into_iter();
    loop {
        match attempt(plans.next().expect("there is at least one plan")) {
            Err(error) if retried.contains(&error.kind()) && plans.len() > 0 => {}
            result => return result,
        }
    }
}

/// Costs do not always add up to the size of the printed text, as tokens show. So `attempt` gives its result and by how
/// much that is over the budget, and is called again with a smaller capacity until that is 0.
pub(super) fn within_budget<T>(
    mut capacity: u64,
    mut attempt: impl FnMut(u64) -> Result<(T, u64)>,
) -> Result<T> {
    loop {
        match attempt(capacity)? {
            (result, 0) => return Ok(result),
            (_, excess) => capacity = capacity.saturating_sub(excess),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    #[test]
    fn only_the_named_errors_lead_to_the_next_plan() {
        let run = |plans: &[Option<ErrorKind>]| {
            let attempt = |plan: Option<ErrorKind>| plan.map_or(Ok(()), |kind| Err(Error::new(kind, "")));
            first_that_works(plans.to_vec(), &[ErrorKind::Infeasible], attempt)
                .err()
                .map(|error| error.kind())
        };
        let [infeasible, interrupted] = [ErrorKind::Infeasible, ErrorKind::Interrupted].map(Some);
        assert_eq!(run(&[infeasible, None]), None);
        assert_eq!(run(&[interrupted, None]), interrupted);
        assert_eq!(run(&[infeasible, infeasible]), infeasible);
    }

    #[test]
    fn the_capacity_shrinks_until_the_printed_text_fits() {
        let printed_is_three_more = |capacity: u64| Ok((capacity, (capacity + 3).saturating_sub(10)));
        assert_eq!(within_budget(10, printed_is_three_more).unwrap(), 7);
    }
}
