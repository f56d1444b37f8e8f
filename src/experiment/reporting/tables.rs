//! The tables of one corpus. Every one uses the same topics: those on which no system failed.

use super::statistics::{estimate, mean, paired_test};
use crate::experiment::results::Results;
use crate::report::{Cell, Table};
use crate::rouge::Metric;
use crate::select::Status;

pub(super) fn percent(share: f64) -> String {
    format!("{:.2}", 100.0 * share)
}

/// Its name, marked where it is an oracle, is trained, or was cut short.
pub(super) fn label(results: &Results, entrant: usize) -> String {
    let label = results.trial.entrants[entrant].system.label();
    match results.count_with(entrant, Status::Limit) {
        0 => label,
        cut => format!("{label} ({cut} at the limit)"),
    }
}

fn measure_names(results: &Results) -> impl Iterator<Item = String> {
    results.trial.plan.measures.iter().map(|measure| measure.name.clone())
}

fn recall_cell(results: &Results, entrant: usize, measure: usize) -> String {
    let [low, mean, high] =
        estimate(&results.recalls(entrant, measure), results.trial.plan.seed).map(|share| 100.0 * share);
    format!("{mean:.2} ({low:.1}–{high:.1})")
}

/// The first's recall less the second's, and the p-value.
fn difference_cells(results: &Results, [first, second]: [usize; 2]) -> impl Iterator<Item = String> {
    (0..results.trial.plan.measures.len()).map(move |measure| {
        let differences: Vec<_> = results
            .recalls(first, measure)
            .iter()
            .zip(results.recalls(second, measure))
            .map(|(a, b)| a - b)
            .collect();
        format!(
            "{:+.2} (p {:.3})",
            100.0 * mean(&differences),
            paired_test(&differences, results.trial.plan.seed).max(0.001)
        )
    })
}

pub(super) fn score_table(results: &Results) -> Table {
    let header = ["system".to_owned()]
        .into_iter()
        .chain(measure_names(results))
        .chain(["stems", "sentences"].map(str::to_owned));
    let mut table = Table::new(format!("{}: scores", results.trial.name), header);
    for entrant in 0..results.trial.entrants.len() {
        let recalls =
            (0..results.trial.plan.measures.len()).map(|measure| recall_cell(results, entrant, measure));
        let sizes = [
            results.values(entrant, |outcome| outcome.stems),
            results.values(entrant, |outcome| outcome.sentences),
        ];
        table.push(
            [label(results, entrant)]
                .into_iter()
                .chain(recalls)
                .chain(sizes.map(|sizes| format!("{:.1}", mean(&sizes)))),
        );
    }
    table.noted(format!(
        "Mean recall in percent with its 95% bootstrap interval, over {} topics at {}. Stems (distinct) and sentences are means for a summary. \
         An oracle sees the references.",
        results.outcomes.len(),
        results.trial.described_budget()
    ))
}

/// The entrants of each grid.
pub(super) fn families(results: &Results) -> Vec<Vec<usize>> {
    let all: Vec<_> = (0..results.trial.entrants.len()).collect();
    let families = all.chunk_by(|&a, &b| {
        results.trial.entrants[a].system.family == results.trial.entrants[b].system.family
    });
    families.filter(|family| family.len() > 1).map(<[usize]>::to_vec).collect()
}

/// For a grid over `ngram` alone: the n that is optimised against the ROUGE-n that is scored.
pub(super) fn diagonal_table(results: &Results, family: &[usize]) -> Option<Table> {
    let order = |&entrant: &usize| {
        Some(&results.trial.entrants[entrant].system.point)
            .filter(|point| point.len() == 1)?
            .get("ngram")?
            .as_u64()
    };
    let orders: Vec<_> = family.iter().map(order).collect::<Option<_>>()?;
    let title = format!(
        "{}: the diagonal of {}",
        results.trial.name,
        results.trial.entrants[family[0]].system.family.replace("{ngram}", "")
    );
    let mut table = Table::new(title, ["system".to_owned()].into_iter().chain(measure_names(results)));
    table.rows = family
        .iter()
        .map(|&entrant| label(results, entrant))
        .chain(["rank of the diagonal".to_owned()])
        .map(|name| vec![name.into()])
        .collect();
    for (place, measure) in results.trial.plan.measures.iter().enumerate() {
        let means: Vec<_> = family.iter().map(|&entrant| mean(&results.recalls(entrant, place))).collect();
        let (low, high) =
            means.iter().fold((f64::MAX, f64::MIN), |(low, high), &mean| (low.min(mean), high.max(mean)));
        let diagonal = orders
            .iter()
            .position(|&order| measure.is_plain() && measure.metric == Metric::N(order as usize));
        for (row, &entrant) in family.iter().enumerate() {
            let heat = Some((means[row] - low) / (high - low).max(1e-9));
            table.rows[row].push(Cell {
                text: recall_cell(results, entrant, place),
                is_bold: diagonal == Some(row),
                heat,
            });
        }
        let rank = diagonal.map(|row| 1 + means.iter().filter(|&&other| other > means[row] + 1e-12).count());
        table.rows[family.len()].push(rank.map(|rank| rank.to_string()).unwrap_or_default().into());
    }
    Some(table.noted("Rows optimise n-grams of length n, and columns score recall in percent, with 95% intervals. The diagonal is bold."))
}

/// Each integer programme with the greedy system that has the same objective.
pub(super) fn rivals(results: &Results) -> Vec<[usize; 2]> {
    let all = 0..results.trial.entrants.len();
    let pairs = all.clone().flat_map(|exact| all.clone().map(move |greedy| [exact, greedy]));
    pairs
        .filter(|&[exact, greedy]| {
            results.trial.entrants[exact].system.is_solved_greedily_by(results.trial.entrants[greedy].system)
        })
        .collect()
}

/// For each topic, greedy's objective as a share of the integer programme's.
pub(super) fn greedy_shares(results: &Results, pair: [usize; 2]) -> Vec<f64> {
    let [exact, greedy] =
        pair.map(|entrant| results.values(entrant, |outcome| outcome.objective.unwrap_or(0) as f64));
    exact.iter().zip(greedy).map(|(&exact, greedy)| if exact > 0.0 { greedy / exact } else { 1.0 }).collect()
}

pub(super) fn greedy_table(results: &Results) -> Table {
    let header = ["ILP", "greedy", "mean share", "worst share", "ties", "proved", "ILP ms", "greedy ms"]
        .map(str::to_owned);
    let mut table = Table::new(
        format!("{}: ILP against greedy", results.trial.name),
        header.into_iter().chain(measure_names(results)),
    );
    for pair in rivals(results) {
        let shares = greedy_shares(results, pair);
        let counts = [
            shares.iter().filter(|&&share| share == 1.0).count(),
            results.count_with(pair[0], Status::Optimal),
        ];
        table.push(
            (pair.map(|entrant| label(results, entrant)).into_iter())
                .chain([mean(&shares), shares.iter().copied().fold(f64::MAX, f64::min)].map(percent))
                .chain(counts.map(|count| format!("{count}/{}", shares.len())))
                .chain(pair.map(|entrant| {
                    format!("{:.1}", 1000.0 * mean(&results.values(entrant, |outcome| outcome.seconds)))
                }))
                .chain(difference_cells(results, pair)),
        );
    }
    table.noted(
        "Shares are greedy's objective in percent of the ILP's, which is the optimum where proved. Times are from text to summary, for a topic. \
         The last columns are the ILP's recall less greedy's, with the p-value of a paired permutation test.",
    )
}

pub(super) fn difference_table(results: &Results) -> Table {
    let header = ["system", "against"].map(str::to_owned).into_iter().chain(measure_names(results));
    let mut table = Table::new(format!("{}: differences", results.trial.name), header);
    let against_baseline = results
        .trial
        .plan
        .baseline
        .into_iter()
        .flat_map(|baseline| (0..results.trial.plan.systems.len()).map(move |system| [system, baseline]));
    for [first, second] in against_baseline
        .chain(results.trial.plan.pairs.iter().copied())
        .filter(|[first, second]| first != second)
    {
        if let Some(pair) = results.entrant_of(first).zip(results.entrant_of(second)).map(<[usize; 2]>::from)
        {
            table.push(
                pair.map(|entrant| label(results, entrant))
                    .into_iter()
                    .chain(difference_cells(results, pair)),
            );
        }
    }
    table.noted("The first system's recall less the second's, in points, with the two-sided p-value of a seeded paired permutation test.")
}
