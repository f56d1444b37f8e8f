//! The choice with the best score, and the greedy one that it is set against.

use serde::Serialize;

use super::target::Score;
use super::{CostedLines, Hits, Measure, Target};
use crate::Result;
use crate::select::{Selector, Status, Strategy};

/// Each search for F may take this share of what is left of the topic's allowance.
const SHARE_OF_A_SEARCH: f64 = 0.2;

#[derive(Serialize)]
pub(crate) struct Labels {
    #[serde(flatten)]
    pub best: Choice,
    pub bound: Option<f64>,
    pub status: Status,
    pub greedy: Choice,
}

#[derive(Serialize)]
pub(crate) struct Choice {
    pub selected: Vec<usize>,
    pub score: f64,
}

pub(crate) fn label(target: &Target, lines: &CostedLines, strategy: &Strategy) -> Result<Labels> {
    let greedy = greedy(target, lines);
    let (found, bound) = match (strategy.selector, target.goal.measure) {
        (Selector::Ilp, Measure::Recall) => best_recall(target, lines, strategy)?,
        (Selector::Ilp, Measure::F) => best_f(target, lines, strategy, &greedy)?,
        _ => (greedy.clone(), None),
    };
    // The search's choice can score less than greedy's only if the search was cut short.
    let best = if target.score_of(&found) >= target.score_of(&greedy) { found } else { greedy.clone() };
    let status = match bound {
        Some(bound) if bound <= target.score_of(&best) => Status::Optimal,
        Some(_) => Status::Limit,
        None => Status::Heuristic,
    };
    let choice = |selected: Vec<usize>| Choice { score: target.score_of(&selected).value(), selected };
    let (best, greedy) = (choice(best), choice(greedy));
    Ok(Labels { bound: bound.map(|bound| bound.value().max(best.score)), best, status, greedy })
}

/// The usual labels: add the sentence that raises the score most, the earlier on a tie, until none does or fits.
fn greedy(target: &Target, lines: &CostedLines) -> Vec<usize> {
    let (mut tallies, mut chosen) = (target.tallies(), Vec::new());
    let (mut room, mut length, mut score) = (lines.capacity, 0, target.score(0, 0));
    loop {
        let mut best = None;
        for sentence in (0..lines.costs.len())
            .filter(|sentence| lines.costs[*sentence] <= room && !chosen.contains(sentence))
        {
            let hits = tallies.iter_mut().map(|tally| tally.with(sentence));
            let raised = target.score_of_hits(hits, length + target.lengths[sentence]);
            if raised > score {
                (score, best) = (raised, Some(sentence));
            }
        }
        let Some(best) = best else { break };
        tallies.iter_mut().for_each(|tally| tally.add(best));
        (room, length) = (room - lines.costs[best], length + target.lengths[best]);
        chosen.push(best);
    }
    chosen.sort_unstable();
    chosen
}

fn parts(target: &Target, length: u64) -> Vec<(&Hits, u64)> {
    target.parts().iter().zip(target.weights(length)).collect()
}

fn best_recall(
    target: &Target,
    lines: &CostedLines,
    strategy: &Strategy,
) -> Result<(Vec<usize>, Option<Score>)> {
    let selection = strategy.run(&Hits::problem(&parts(target, 0), &lines.costs, lines.capacity).build()?)?;
    Ok((selection.selected, selection.bound.map(|bound| target.score(bound, 0))))
}

/// F is linear in the hits only for one length of summary. So this goes down the lengths, and finds the most hits
/// within each. That bounds the shorter ones too, so most lengths need no search.
fn best_f(
    target: &Target,
    lines: &CostedLines,
    strategy: &Strategy,
    greedy: &[usize],
) -> Result<(Vec<usize>, Option<Score>)> {
    let (mut best, mut best_score) = (greedy.to_vec(), target.score_of(greedy));
    let all_hits = target.hits_of(0..lines.costs.len());
    let could_win_with_all =
        |length: &u64| target.score_of_hits(all_hits.iter().copied(), *length) > best_score;
    let mut next = (1..=target.lengths.iter().sum()).take_while(could_win_with_all).last();

    let (mut allowance, mut bound) = (None, best_score);
    while let Some(length) = next {
        let mut problem = Hits::problem(&parts(target, length), &target.lengths, length).build()?;
        problem.allow_total(lines.capacity, lines.costs.iter().copied().enumerate());
        let allowance = allowance.get_or_insert_with(|| strategy.allowance(&problem));
        let selection = allowance.lend(SHARE_OF_A_SEARCH, |part| strategy.run_within(&problem, part))?;
        if target.score_of(&selection.selected) > best_score {
            (best_score, best) = (target.score_of(&selection.selected), selection.selected);
        }
        let highest = target.score(selection.bound.unwrap_or(selection.objective), length);
        bound = if highest > bound { highest } else { bound };

        // In a shorter summary the same hits are divided by less.
        let could_win = |&shorter: &u64| {
            target.divisors(length).zip(target.divisors(shorter)).any(|(here, there)| {
                Score {
                    numerator: highest.numerator * u128::from(here),
                    denominator: highest.denominator * u128::from(there),
                } > best_score
            })
        };
        next = (1..length).rev().find(could_win);
    }
    Ok((best, Some(bound)))
}
