//! The tables of one corpus. Every one uses the same topics: those on which no system failed.

use super::statistics::{estimate, holm, mean, paired_test};
use crate::lab::experiment::kind::Mark;
use crate::lab::experiment::presentation::Column;
use crate::lab::experiment::results::Results;
use crate::report::{Cell, Table};
use crate::rouge::Metric;
use crate::select::Status;

pub(super) fn percent(share: f64) -> String {
    format!("{:.2}", 100.0 * share)
}

/// A system's name, marked if it is an oracle, is trained, or was cut short.
pub(super) fn label(results: &Results, system: usize) -> String {
    let label = results.system(system).label();
    match results.count_with(system, Status::Limit) {
        0 => label,
        cut => format!("{label} ({cut} at the limit)"),
    }
}

/// The table of one corpus whose header has `first`, and then a heading for each score.
fn table_of_scores(results: &Results, subject: &str, first: &[&str]) -> Table {
    let mut table = Table::new(format!("{}: {subject}", results.corpus.name), first.iter().copied());
    table.header.extend(results.plan.columns().iter().map(|column| column.heading().into()));
    table
}

/// The mean numbers of distinct stems and of sentences in a system's summaries.
pub(super) fn mean_sizes(results: &Results, system: usize) -> [f64; 2] {
    let stems = results.values(system, |outcome| outcome.stems);
    [mean(&stems), mean(&results.values(system, |outcome| outcome.sentences))]
}

fn score_cell(results: &Results, system: usize, column: &Column) -> Cell {
    let (plan, scores) = (results.plan, results.scores(system, column));
    let interval = plan.presentation.has_intervals().then(|| {
        let [low, _, high] = estimate(&scores, plan.seed).map(|share| 100.0 * share);
        format!("{low:.1}–{high:.1}")
    });
    Cell::detailed(percent(mean(&scores)), interval)
}

/// Says what the scores are, for the note under a table.
fn described_scores(results: &Results) -> String {
    let presentation = &results.plan.presentation;
    let intervals = if presentation.has_intervals() { ", with 95% bootstrap intervals" } else { "" };
    format!("{} in percent{intervals}", presentation.described())
}

/// For each pair and each column, the first system's score less the second's, with its p-value. Holm's correction
/// treats them as one family of tests.
fn difference_cells(results: &Results, pairs: &[[usize; 2]]) -> Vec<Vec<Cell>> {
    let (plan, columns) = (results.plan, results.plan.columns());
    let test = |(&[first, second], column): (&[usize; 2], &Column)| {
        let paired = results.scores(first, column).into_iter().zip(results.scores(second, column));
        let differences: Vec<_> = paired.map(|(a, b)| a - b).collect();
        (mean(&differences), paired_test(&differences, plan.seed))
    };
    let tests = pairs.iter().flat_map(|pair| columns.iter().map(move |column| (pair, column)));
    let (differences, p_values): (Vec<_>, Vec<_>) = tests.map(test).unzip();
    let p_values = if plan.presentation.is_corrected() { holm(&p_values) } else { p_values };
    let cell = |(difference, p): (f64, f64)| {
        let p = if p < 0.001 { "p < 0.001".to_owned() } else { format!("p = {p:.3}") };
        Cell::detailed(format!("{:+.2}", 100.0 * difference), Some(p))
    };
    let cells: Vec<_> = differences.into_iter().zip(p_values).map(cell).collect();
    cells.chunks(columns.len()).map(<[Cell]>::to_vec).collect()
}

/// Says how the p-values were found, for the note under a table with this many pairs.
fn described_tests(results: &Results, pairs: usize) -> String {
    let plan = results.plan;
    let correction = match plan.presentation.is_corrected() {
        true => format!("with Holm's correction for these {} tests", pairs * plan.columns().len()),
        false => "with no correction for the number of tests".to_owned(),
    };
    format!("P-values are two-sided, from a seeded paired permutation test, {correction}.")
}

pub(super) fn score_table(results: &Results) -> Table {
    let mut table = table_of_scores(results, "scores", &["system"]);
    table.header.extend(["stems", "sentences"].map(Cell::from));
    for system in 0..results.corpus.systems.len() {
        let scores = results.plan.columns().into_iter().map(|column| score_cell(results, system, &column));
        let sizes = mean_sizes(results, system).map(|size| format!("{size:.1}").into());
        table.push([Cell::from(label(results, system))].into_iter().chain(scores).chain(sizes));
    }
    let has_oracle =
        results.corpus.systems.iter().any(|system| system.config.method.mark() == Some(Mark::Oracle));
    let caveat = if has_oracle { " An oracle sees the references." } else { "" };
    table.noted(format!(
        "Mean {}, over {} topics at {}. Stems (distinct) and sentences are means for a summary.{caveat}",
        described_scores(results),
        results.outcomes.len(),
        results.corpus.described_budget()
    ))
}

/// The indices of the systems of each grid.
pub(super) fn families(results: &Results) -> Vec<Vec<usize>> {
    let all: Vec<_> = (0..results.corpus.systems.len()).collect();
    let families = all.chunk_by(|&a, &b| results.system(a).family == results.system(b).family);
    families.filter(|family| family.len() > 1).map(<[usize]>::to_vec).collect()
}

/// For a grid over `ngram` alone: the n that is optimised against the ROUGE-n that is scored.
pub(super) fn diagonal_table(results: &Results, family: &[usize]) -> Option<Table> {
    let order = |&system: &usize| {
        Some(&results.system(system).point).filter(|point| point.len() == 1)?.get("ngram")?.as_u64()
    };
    let orders: Vec<_> = family.iter().map(order).collect::<Option<_>>()?;
    let subject = format!("the diagonal of {}", results.system(family[0]).family.replace("{ngram}", ""));
    let mut table = table_of_scores(results, &subject, &["system"]);
    family.iter().for_each(|&system| table.push([label(results, system)]));
    table.push(["rank of the diagonal"]);
    for column in &results.plan.columns() {
        let measure = column.measure;
        let means: Vec<_> = family.iter().map(|&system| mean(&results.scores(system, column))).collect();
        let (low, high) =
            means.iter().fold((f64::MAX, f64::MIN), |(low, high), &mean| (low.min(mean), high.max(mean)));
        let diagonal = orders
            .iter()
            .position(|&order| measure.is_plain() && measure.metric == Metric::N(order as usize));
        for (row, &system) in family.iter().enumerate() {
            let heat = Some((means[row] - low) / (high - low).max(1e-9));
            let cell = score_cell(results, system, column);
            table.rows[row].push(Cell { is_bold: diagonal == Some(row), heat, ..cell });
        }
        let rank = diagonal.map(|row| 1 + means.iter().filter(|&&other| other > means[row] + 1e-12).count());
        table.rows[family.len()].push(rank.map(|rank| rank.to_string()).unwrap_or_default().into());
    }
    Some(table.noted(format!(
        "Rows optimise n-grams of length n, and columns score {}. The diagonal is bold.",
        described_scores(results)
    )))
}

/// Each integer programme with the greedy system that has the same objective.
pub(super) fn greedy_pairs(results: &Results) -> Vec<[usize; 2]> {
    let all = 0..results.corpus.systems.len();
    let pairs = all.clone().flat_map(|exact| all.clone().map(move |greedy| [exact, greedy]));
    pairs
        .filter(|&[exact, greedy]| results.system(exact).is_solved_greedily_by(results.system(greedy)))
        .collect()
}

/// For each topic, greedy's objective as a share of the integer programme's.
pub(super) fn greedy_shares(results: &Results, pair: [usize; 2]) -> Vec<f64> {
    let [exact, greedy] =
        pair.map(|system| results.values(system, |outcome| outcome.objective.unwrap_or(0) as f64));
    exact.iter().zip(greedy).map(|(&exact, greedy)| if exact > 0.0 { greedy / exact } else { 1.0 }).collect()
}

pub(super) fn greedy_table(results: &Results) -> Table {
    let header = ["ILP", "greedy", "mean share", "worst share", "ties", "proved", "ILP ms", "greedy ms"];
    let mut table = table_of_scores(results, "ILP against greedy", &header);
    let pairs = greedy_pairs(results);
    for (&pair, differences) in pairs.iter().zip(difference_cells(results, &pairs)) {
        let shares = greedy_shares(results, pair);
        let worst = shares.iter().copied().fold(f64::MAX, f64::min);
        let ties = shares.iter().filter(|&&share| share == 1.0).count();
        let proved = results.count_with(pair[0], Status::Optimal);
        let seconds = pair.map(|system| mean(&results.values(system, |outcome| outcome.seconds)));
        let mut row = pair.map(|system| label(results, system)).to_vec();
        row.extend([mean(&shares), worst].map(percent));
        row.extend([ties, proved].map(|count| format!("{count}/{}", shares.len())));
        row.extend(seconds.map(|seconds| format!("{:.1}", 1000.0 * seconds)));
        table.push(row.into_iter().map(Cell::from).chain(differences));
    }
    table.named_by(2).noted(format!(
        "Shares are greedy's objective in percent of the ILP's, which is the optimum where proved. Times are from text to summary, for a topic. \
         The last columns are the ILP's {} less greedy's. {}",
        results.plan.presentation.described(),
        described_tests(results, pairs.len())
    ))
}

pub(super) fn difference_table(results: &Results) -> Table {
    let mut table = table_of_scores(results, "differences", &["system", "against"]);
    let all_against = |baseline| (0..results.plan.systems.len()).map(move |system| [system, baseline]);
    let against_baseline = results.plan.baseline.into_iter().flat_map(all_against);
    let of_systems = against_baseline.chain(results.plan.pairs.iter().copied());
    let mut pairs = Vec::new();
    for [first, second] in of_systems.filter(|[first, second]| first != second) {
        let pair = results.index_of(first).zip(results.index_of(second)).map(<[usize; 2]>::from);
        pairs.extend(pair.filter(|pair| !pairs.contains(pair)));
    }
    for (pair, differences) in pairs.iter().zip(difference_cells(results, &pairs)) {
        table.push(pair.map(|system| Cell::from(label(results, system))).into_iter().chain(differences));
    }
    table.named_by(2).noted(format!(
        "The first system's {} less the second's, in points. {}",
        results.plan.presentation.described(),
        described_tests(results, pairs.len())
    ))
}
