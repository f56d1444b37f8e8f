//! Searching, and searching again with more limits while the answer has repeats.
//!
//! Each search's problem is looser than the one with every such limit, so its bound holds for that too.

use super::complete::{complete, repeats_among};
use super::{Filler, Programme, Solution};
use crate::ids::{CandidateId, Id};
use crate::select::{Selector, Strategy, Watcher};
use crate::{ErrorKind, Result};

/// After this many searches, repeats that are still chosen are dropped instead.
const MOST_SEARCHES: usize = 10;
/// Short searches meet most of the repeats before the long one spends the allowance. Each may take this share of
/// what is left.
const SHORT_SHARE: f64 = 0.06;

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

/// Short searches come first, until one finds no repeat. The next has all that is left of the allowance.
fn search(
    programme: &mut Programme,
    strategy: &Strategy,
    filler: Option<&Filler>,
    mut best: Option<Solution>,
    watcher: Watcher,
) -> Result<Solution> {
    let is_heuristic = strategy.selector != Selector::Ilp;
    let mut allowance = strategy.allowance(&programme.problem);
    let mut is_short = programme.repeats.is_some();
    let mut bound = None;
    for _ in 0..MOST_SEARCHES {
        let share = if is_short { SHORT_SHARE } else { 1.0 };
        let selection =
            match allowance.lend(share, |part| strategy.run_within(&programme.problem, part, watcher)) {
                // A short search may end before it has any answer.
                Err(error) if error.kind() == ErrorKind::Solver && is_short => {
                    is_short = false;
                    continue;
                }
                // The allowance is spent, and an earlier search has left an answer and a bound.
                Err(error) if error.kind() == ErrorKind::Solver && bound.is_some() => break,
                selection => selection?,
            };
        bound = selection.bound.into_iter().chain(bound).min();
        let selected: Vec<_> = selection.selected.iter().map(|&index| CandidateId::new(index)).collect();
        let repeats = repeats_among(&selected, programme);
        let solution = complete(programme, &selected, &repeats, filler, selection.bound);

        // A heuristic proves nothing, so its latest answer stands.
        if is_heuristic || best.as_ref().is_none_or(|best| merit(&solution) >= merit(best)) {
            best = Some(solution);
        }
        let is_proved = best.as_ref().is_some_and(|best| !best.has_repeats && Some(best.objective) == bound);
        let is_last = repeats.is_empty() && (is_heuristic || !is_short);
        if is_proved || is_last || allowance.is_spent() {
            break;
        }
        is_short &= !repeats.is_empty();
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

fn keep_apart(programme: &mut Programme, suspects: &[CandidateId], chosen: &[CandidateId]) {
    if let Some(repeats) = &mut programme.repeats {
        repeats.keep_apart(&mut programme.problem, suspects, chosen);
    }
}
