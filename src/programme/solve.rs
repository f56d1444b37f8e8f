//! Searching, and searching again with more limits while the answer has repeats.
//!
//! Each search's problem is looser than the one with every such limit, so its bound holds for that too.

use super::{Draft, Filler, Programme, Solution};
use crate::ids::{CandidateId, Id};
use crate::select::{Selection, Selector, Strategy, Watcher};
use crate::{ErrorKind, Result};

/// After this many searches, repeats that are still chosen are dropped instead.
const MOST_SEARCHES: usize = 10;
/// Trial searches meet most of the repeats before the long one spends the allowance. Each may take this share of
/// what is left.
const TRIAL_SHARE: f64 = 0.06;

/// The limits that it adds stay in the programme. Without a filler, spare budget is left.
pub(crate) fn solve(
    programme: &mut Programme,
    strategy: &Strategy,
    filler: Option<&Filler>,
    watcher: Watcher,
) -> Result<Solution> {
    // Greedy finds most repeats for little, and its summary is the one to beat.
    let is_worth_guessing = programme.repeats.is_some() && strategy.selector == Selector::Ilp;
    let guess = is_worth_guessing
        .then(|| search(programme, &strategy.greedily(), filler, None, watcher).ok())
        .flatten();
    if let Some(guess) = &guess {
        keep_apart(programme, &guess.chosen, &guess.chosen);
    }
    // Under a cap on length, greedy fills up past the cap, and is no answer to this problem.
    let to_beat = guess.filter(|guess| !programme.caps_length && !guess.has_repeats);
    search(programme, strategy, filler, to_beat, watcher)
}

fn search(
    programme: &mut Programme,
    strategy: &Strategy,
    filler: Option<&Filler>,
    mut best: Option<Solution>,
    watcher: Watcher,
) -> Result<Solution> {
    let is_heuristic = strategy.selector != Selector::Ilp;
    let mut allowance = strategy.allowance(&programme.problem);
    let mut is_trial = programme.repeats.is_some();
    let mut bound = None;
    for _ in 0..MOST_SEARCHES {
        let share = if is_trial { TRIAL_SHARE } else { 1.0 };
        let selection =
            match allowance.lend(share, |part| strategy.run_within(&programme.problem, part, watcher)) {
                Err(error) if error.kind() == ErrorKind::Solver && is_trial => {
                    is_trial = false;
                    continue;
                }
                // The allowance is spent, and an earlier search has left an answer and a bound.
                Err(error) if error.kind() == ErrorKind::Solver && bound.is_some() => break,
                selection => selection?,
            };
        bound = selection.bound.into_iter().chain(bound).min();
        let Round { selected, repeats, solution } = Round::of(&selection, programme, filler);

        // A heuristic proves nothing, so its latest answer stands.
        let is_better = is_heuristic || best.as_ref().is_none_or(|best| merit(&solution) >= merit(best));
        let best = if is_better { best.insert(solution) } else { best.get_or_insert(solution) };
        let is_proved = !best.has_repeats && Some(best.objective) == bound;
        let is_last = repeats.is_empty() && (is_heuristic || !is_trial);
        if is_proved || is_last || allowance.is_spent() {
            break;
        }
        is_trial &= !repeats.is_empty();
        keep_apart(programme, &[&*repeats, &selected].concat(), &selected);
    }
    let best = best.expect("the last search gave an answer or an error");
    // The later bounds are for summaries with fewer repeats, and may be below the value of one that has some.
    Ok(if best.has_repeats { best } else { Solution { bound, ..best } })
}

/// No weight makes up for a repeat.
fn merit(solution: &Solution) -> (bool, u64) {
    (!solution.has_repeats, solution.objective)
}

/// What one search gave.
struct Round {
    selected: Vec<CandidateId>,
    /// Those of them that repeat an earlier one.
    repeats: Vec<CandidateId>,
    /// The selection without those, and with its spare budget filled. If a demand is then unmet, the repeats that
    /// meet it stay.
    solution: Solution,
}

impl Round {
    fn of(selection: &Selection, programme: &Programme, filler: Option<&Filler>) -> Self {
        let selected: Vec<_> = selection.selected.iter().map(|&index| CandidateId::new(index)).collect();
        let (mut draft, mut repeats) = (Draft::empty(&programme.problem), Vec::new());
        for &candidate in &selected {
            if programme.is_repeat(candidate, &draft) {
                repeats.push(candidate);
            } else {
                draft.add(candidate);
            }
        }
        let filled = |mut draft: Draft| {
            // A heuristic may have used up the cap on length before it reached the count.
            if programme.caps_length && selection.bound.is_none() {
                draft.lift_budget();
            }
            let fillers = filler.map(|filler| filler.fill(&mut draft, programme)).unwrap_or_default();
            (draft.is_feasible(), draft.finish(fillers, selection.bound))
        };
        let solution = match filled(draft) {
            (true, solution) => solution,
            (false, _) => Solution {
                has_repeats: true,
                ..filled(with_needed_repeats(programme, &selected, &repeats)).1
            },
        };
        Self { selected, repeats, solution }
    }
}

fn with_needed_repeats<'p>(
    programme: &'p Programme,
    selected: &[CandidateId],
    repeats: &[CandidateId],
) -> Draft<'p> {
    let mut draft = Draft::empty(&programme.problem);
    selected
        .iter()
        .filter(|candidate| repeats.binary_search(candidate).is_err())
        .for_each(|&candidate| draft.add(candidate));
    while let Some(&needed) = repeats.iter().find(|&&repeat| draft.lacks(repeat)) {
        draft.add(needed);
    }
    draft
}

fn keep_apart(programme: &mut Programme, suspects: &[CandidateId], chosen: &[CandidateId]) {
    if let Some(repeats) = &mut programme.repeats {
        repeats.keep_apart(&mut programme.problem, suspects, chosen);
    }
}
