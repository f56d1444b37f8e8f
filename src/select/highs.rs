//! The integer programme through good_lp and HiGHS.

use good_lp::{Expression, ProblemVariables, SolverModel, Variable, variable};
use highs::{HighsModelStatus, HighsSolutionStatus};

use super::model::{Answer, Model};
use super::{Allowance, Cover};
use crate::{Error, ErrorKind, Result};

/// Values are whole, so a bound less than one above an answer proves it.
const ABSOLUTE_GAP: f64 = 0.5;
/// HiGHS works in floats with tolerances. Its bound is raised by this share before it is rounded down.
const BOUND_MARGIN: f64 = 1e-7;

/// The better of `start` and HiGHS's answer, and a bound that is negative if nothing is feasible.
pub(super) fn solve(
    model: &Model,
    pinned: &[u32],
    start: Option<Answer>,
    gap: f64,
    allowance: &Allowance,
) -> Result<(Option<Answer>, i64)> {
    let mut cover = Cover::new(model);
    if model.sentences() == 0 {
        return Ok((cover.answer(), if cover.is_feasible() { model.base } else { -1 }));
    }
    let everything = model.base + model.profits.iter().chain(model.levels.items()).sum::<i64>();
    // HiGHS would load and presolve the model before it looked at the clock.
    if start.is_some() && allowance.seconds_left() == Some(0.0) {
        return Ok((start, everything));
    }
    let mut highs = formulate(model, pinned)?;
    highs.make_quiet();
    highs.set_option("threads", 1);
    highs.set_option("mip_rel_gap", gap);
    highs.set_option("mip_abs_gap", ABSOLUTE_GAP);
    highs.set_option("mip_allow_restart", false);
    highs.set_option("mip_heuristic_run_feasibility_jump", false);
    highs.set_option("time_limit", allowance.seconds_left().unwrap_or(f64::INFINITY));
    if let Some(start) = &start {
        let open = start.sentences.iter().filter_map(|sentence| model.origin.binary_search(sentence).ok());
        cover.set(&open.map(|sentence| sentence as u32).collect::<Vec<_>>());
        highs.try_set_solution(Some(&columns(&cover)), None, None, None).map_err(failed)?;
    }
    let solved = highs.try_solve().map_err(failed)?;
    if solved.status() == HighsModelStatus::Infeasible && start.is_none() {
        return Ok((None, -1));
    }

    // Neither the status nor the value that HiGHS reports is trusted: the choice is recounted.
    let mut best = start;
    if solved.primal_solution_status() == HighsSolutionStatus::Feasible {
        let solution = solved.get_solution();
        let chosen = (0..model.sentences() as u32).filter(|&s| solution.columns()[s as usize] > 0.5);
        cover.set(&chosen.collect::<Vec<_>>());
        best = cover.answer().into_iter().chain(best).max_by_key(|answer| answer.value);
    }
    let dual = solved.double_info_value(c"mip_dual_bound").map_err(failed)?;
    let claimed = model.base.saturating_add((dual * (1.0 + BOUND_MARGIN) + 1e-4).floor() as i64);
    let is_credible = dual.is_finite()
        && matches!(solved.status(), HighsModelStatus::Optimal | HighsModelStatus::ReachedTimeLimit)
        && best.as_ref().is_none_or(|best| best.value <= claimed);
    Ok((best, if is_credible { claimed.min(everything) } else { everything }))
}

/// The columns are each sentence's `x`, then a `y` for each level of each concept.
fn formulate(model: &Model, pinned: &[u32]) -> Result<highs::Model> {
    let mut variables = ProblemVariables::new();
    let x = variables.add_vector(variable().binary(), model.sentences());
    // `y` takes whole values by itself, and HiGHS keeps to its time limit only when it is continuous.
    let y = variables.add_vector(variable().min(0).max(1), model.levels.items().len());
    let weighted = |variables: &[Variable], weights: &[i64]| -> Expression {
        variables.iter().zip(weights).map(|(&variable, &weight)| weight as f64 * variable).sum()
    };
    let objective = weighted(&x, &model.profits) + weighted(&y, model.levels.items());
    let mut programme = variables.maximise(objective).using(good_lp::highs);
    programme.add_constraint(weighted(&x, &model.costs).leq(model.budget as f64));

    let mut unused = y.iter();
    let mut excess: Vec<Expression> =
        model.levels.iter().map(|levels| unused.by_ref().take(levels.len()).sum()).collect();
    for (concepts, &x) in model.holds.iter().zip(&x) {
        concepts.iter().for_each(|&concept| excess[concept as usize] -= x);
    }
    for excess in excess {
        programme.add_constraint(excess.leq(0));
    }
    for limit in &model.limits {
        let used: Expression = limit.terms.iter().map(|&(s, factor)| factor as f64 * x[s as usize]).sum();
        programme.add_constraint(used.leq(limit.most as f64));
    }
    for &sentence in pinned {
        programme.add_constraint(Expression::from(x[sentence as usize]).geq(1));
    }
    programme.try_into_inner().map_err(failed)
}

fn columns(cover: &Cover) -> Vec<f64> {
    let x = (0..cover.model.sentences() as u32).map(|sentence| cover.has(sentence));
    let y = (0..).zip(cover.model.levels.iter()).flat_map(|(concept, levels)| {
        (0..levels.len() as u32).map(move |level| level < cover.times_covered(concept))
    });
    x.chain(y).map(f64::from).collect()
}

fn failed(cause: impl std::fmt::Debug) -> Error {
    Error::new(ErrorKind::Solver, format!("HiGHS refused the model ({cause:?}); try --solver branch"))
}
