//! Solves the programme. While the answer has repeats, it adds constraints against them and searches again.
//!
//! Leaving some of those constraints out can only raise the optimum, so each search's bound stays valid.

use std::time::Instant;

use super::complete::{complete, repeats_among};
use super::repeats::MAX_CHECKED;
use super::{Draft, Filler, Programme, Solution};
use crate::ids::{CandidateId, Id};
use crate::select::{Allowance, Cover, Selection, Selector, Strategy, Watcher};
use crate::{ErrorKind, Result};

/// After this many searches, repeats that are still chosen are dropped instead.
const MOST_SEARCHES: usize = 10;
/// Short searches find most of the repeats before the long one uses up the effort. Each may take this share of what is
/// left.
const SHORT_SHARE: f64 = 0.06;

/// The constraints that it adds against repeats stay in the programme.
pub(crate) fn solve(
    programme: &mut Programme,
    strategy: &Strategy,
    filler: &Filler,
    watcher: Watcher,
) -> Result<Solution> {
    let (began, mut allowance) = (Instant::now(), strategy.allowance(&programme.problem));
    let solver = &mut Solver { programme, strategy, filler };
    let guess = solver.guess();
    let is_proved_infeasible = guess.as_ref().is_err_and(|error| error.kind() == ErrorKind::Infeasible);
    if strategy.selector != Selector::Ilp || is_proved_infeasible {
        return guess;
    }
    // Under a time limit, keep back as much time as the guess took, since completing the final answer takes about as long.
    allowance.keep_back(began.elapsed());
    solver.search(guess.ok(), allowance, watcher)
}

struct Solver<'a> {
    programme: &'a mut Programme,
    strategy: &'a Strategy,
    filler: &'a Filler<'a>,
}

impl Solver<'_> {
    /// A first solution, found without a search where that is possible. It has repeats only if the greedy selector
    /// cannot meet the demands without them.
    fn guess(&self) -> Result<Solution> {
        let problem = &self.programme.problem;
        let selected = if let Filler::Ranked(ranking) = self.filler {
            let mut draft = Draft::empty(problem);
            ranking.meet_quotas(&mut draft);
            if draft.is_feasible() {
                draft.chosen().collect()
            } else {
                ids(&self.strategy.first_answer(problem)?)
            }
        } else if let Ok(solution) = self.guess_without_repeats(&[]) {
            return Ok(solution);
        } else {
            ids(&match self.strategy.guess(problem, &[], &mut |_, _| true) {
                // Fall back on a search. Otherwise the greedy selector would be retried without the readability rules, and
                // could then beat the `ilp` selector.
                Err(_) if self.programme.has_rule_constraints => self.strategy.first_answer(problem)?,
                guess => guess?,
            })
        };
        Ok(complete(self.programme, &selected, &repeats_among(&selected, self.programme), self.filler, None))
    }

    fn guess_without_repeats(&self, favourites: &[usize]) -> Result<Solution> {
        let mut repeat_check = self.programme.repeat_check([]);
        let mut gate = |sentence: u32, cover: &Cover| {
            repeat_check.admit(CandidateId::new(sentence as usize), |member| cover.has(member.index() as u32))
        };
        let selection = self.strategy.guess(&self.programme.problem, favourites, &mut gate)?;
        Ok(complete(self.programme, &ids(&selection), &[], self.filler, None))
    }

    /// Short searches come first, until one finds no repeat. The next has all that is left of the allowance.
    /// Each starts from the best summary so far.
    fn search(
        &mut self,
        mut best: Option<Solution>,
        mut allowance: Allowance,
        watcher: Watcher,
    ) -> Result<Solution> {
        if let Some(guess) = best.as_ref().filter(|guess| !guess.has_repeats && !allowance.is_spent()) {
            self.keep_apart(&guess.chosen, &guess.chosen);
        }
        let mut is_short = self.programme.repeats.is_some();
        let mut bound = None;
        for _ in 0..MOST_SEARCHES {
            let share = if is_short { SHORT_SHARE } else { 1.0 };
            let start =
                best.as_ref().map(|best| Vec::from_iter(best.chosen.iter().map(|chosen| chosen.index())));
            let search = |part: &mut Allowance| {
                self.strategy.search(&self.programme.problem, start.as_deref(), part, watcher)
            };
            let selection = match allowance.lend(share, search) {
                // A short search may end before it has any answer.
                Err(error) if error.kind() == ErrorKind::Solver && is_short => {
                    is_short = false;
                    continue;
                }
                // The allowance is spent, and an earlier search has left an answer and a bound.
                Err(error) if error.kind() == ErrorKind::Solver && bound.is_some() => break,
                selection => selection?,
            };
            // If the guess has repeats, only the first search's bound is valid for it, since later searches forbid them.
            best.iter_mut().for_each(|best| best.bound = best.bound.or(selection.bound));
            bound = selection.bound.into_iter().chain(bound).min();
            let selected = ids(&selection);
            let repeats = repeats_among(&selected, self.programme);
            let mended = (!repeats.is_empty()).then(|| self.guess_without_repeats(&selection.selected).ok());
            let solution = mended.flatten().unwrap_or_else(|| {
                complete(self.programme, &selected, &repeats, self.filler, selection.bound)
            });
            if best.as_ref().is_none_or(|best| rank(&solution) >= rank(best)) {
                best = Some(solution);
            }

            let is_proved =
                best.as_ref().is_some_and(|best| !best.has_repeats && Some(best.objective) == bound);
            if is_proved || repeats.is_empty() && !is_short || allowance.is_spent() {
                break;
            }
            // With very many repeats, more short searches would remove too few of them to be worth it.
            is_short &= (1..=MAX_CHECKED).contains(&repeats.len());
            self.keep_apart(&[&*repeats, &selected].concat(), &selected);
        }
        let best = best.expect("the last search gave an answer or an error");
        // The later bounds are for summaries with fewer repeats, and may be below the value of one that has some.
        Ok(if best.has_repeats { best } else { Solution { bound, ..best } })
    }

    fn keep_apart(&mut self, checked: &[CandidateId], chosen: &[CandidateId]) {
        if let Some(repeats) = &mut self.programme.repeats {
            repeats.keep_apart(&mut self.programme.problem, checked, chosen);
        }
    }
}

fn ids(selection: &Selection) -> Vec<CandidateId> {
    selection.selected.iter().map(|&index| CandidateId::new(index)).collect()
}

/// A solution without repeats is better than any with them.
fn rank(solution: &Solution) -> (bool, u64) {
    (!solution.has_repeats, solution.objective)
}
