//! The next best summaries.

use super::{Filler, Programme, Solution, solve};
use crate::select::Strategy;
use crate::{ErrorKind, Result};

/// Up to `count` further solutions. Each shares at most half its predecessors' candidates, or `demanded` of them if that is
/// more, but never all. Each gets an equal share of the time that is left.
pub(crate) fn alternatives(
    mut programme: Programme,
    best: &Solution,
    count: usize,
    demanded: usize,
    strategy: &Strategy,
    filler: &Filler,
) -> Result<Vec<Solution>> {
    let mut found: Vec<Solution> = Vec::new();
    while found.len() < count && !strategy.is_over() {
        let last = &found.last().unwrap_or(best).chosen;
        let shared = (last.len() / 2).max(demanded).min(last.len().saturating_sub(1));
        programme.problem.allow_at_most(shared, programme.versions.indices_of(last));
        let in_turn = &strategy.with_share_of_time(1.0 / (count - found.len()) as f64);
        match solve(&mut programme, in_turn, filler, &mut |_, _| {}) {
            Ok(next) if !next.chosen.is_empty() => found.push(next),
            Err(error) if error.kind() == ErrorKind::Interrupted && !strategy.is_stopped_early() => {
                return Err(error);
            }
            _ => break,
        }
    }
    Ok(found)
}
