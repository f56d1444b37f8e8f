//! The next best summaries.

use super::{Filler, Programme, Solution, solve};
use crate::select::Strategy;
use crate::{ErrorKind, Result};

/// Up to `count` solutions, each with at most half the candidates of `best` and of each one before it. They may share
/// more if that many are `demanded`, but never all.
pub(crate) fn alternatives(
    mut programme: Programme,
    best: &Solution,
    count: usize,
    demanded: usize,
    strategy: &Strategy,
    filler: Option<&Filler>,
) -> Result<Vec<Solution>> {
    let mut found: Vec<Solution> = Vec::new();
    while found.len() < count {
        let last = &found.last().unwrap_or(best).chosen;
        let shared = (last.len() / 2).max(demanded).min(last.len().saturating_sub(1));
        programme.problem.allow_at_most(shared, programme.versions.indices_of(last));
        match solve(&mut programme, strategy, filler, &mut |_, _| {}) {
            Ok(next) if !next.chosen.is_empty() => found.push(next),
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            _ => break,
        }
    }
    Ok(found)
}
