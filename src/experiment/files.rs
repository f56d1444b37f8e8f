//! The files that an experiment leaves.

use serde_json::{Value, json};

use super::correlation::Correlation;
use super::findings::overview;
use super::plan::Plan;
use super::statistics::{estimate, mean};
use super::trial::Trial;
use crate::Result;
use crate::config::fingerprint;
use crate::input::id_text;
use crate::report::{ExperimentPage, Table, csv};
use crate::select::Status;

/// The config that repeats the run.
pub(crate) const RESOLVED: &str = "resolved.toml";
/// The one result that not every run writes.
pub(crate) const CORRELATION: &str = "correlation.csv";

/// The names that [`write_results`] will hand on, so that they can be checked before the work.
pub(crate) fn result_files(plan: &Plan) -> Vec<&'static str> {
    let always =
        ["results.csv", "scores.csv", "summaries.jsonl", RESOLVED, "report.html", "tables.md", "tables.tex"];
    always.into_iter().chain(plan.correlation.then_some(CORRELATION)).collect()
}

/// Hands each file's name and contents to `write`, and gives the tables.
pub(crate) fn write_results(
    plan: &Plan,
    trials: &[Trial],
    mut write: impl FnMut(&str, &[u8]) -> Result<()>,
) -> Result<Vec<Table>> {
    let columns = [
        "corpus",
        "system",
        "metric",
        "recall",
        "precision",
        "f",
        "recall_low",
        "recall_high",
        "topics",
        "failed",
        "at_limit",
        "mark",
        "stems",
        "sentences",
    ];
    write("results.csv", &csv(&columns, trials.iter().flat_map(result_rows)))?;
    let columns = ["corpus", "topic", "system", "metric", "recall", "precision", "f", "status"];
    write("scores.csv", &csv(&columns, trials.iter().flat_map(score_rows)))?;
    write("summaries.jsonl", trials.iter().flat_map(summary_lines).collect::<String>().as_bytes())?;
    let data = |trial: &Trial| json!({"name": trial.name, "sha256": fingerprint(&trial.hashes), "topics": trial.topics.len(), "rouge": trial.rouge_signatures()});
    let run = json!({"version": env!("CARGO_PKG_VERSION"), "build": plan.build, "data": trials.iter().map(data).collect::<Value>()});
    write(RESOLVED, plan.resolved(run)?.as_bytes())?;

    let correlations = trials
        .iter()
        .map(|trial| if plan.correlation { trial.correlations() } else { Ok(Vec::new()) })
        .collect::<Result<Vec<_>>>()?;
    if plan.correlation {
        let rows = trials
            .iter()
            .zip(&correlations)
            .flat_map(|(trial, correlations)| correlation_rows(&trial.name, correlations));
        write(CORRELATION, &csv(&["corpus", "grade", "metric", "level", "spearman", "low", "high"], rows))?;
    }
    let sections = trials.iter().zip(&correlations).map(|(trial, correlations)| trial.section(correlations));
    let sections: Vec<_> = overview(trials).into_iter().chain(sections).collect();
    write("report.html", ExperimentPage { title: &plan.title, sections: &sections }.html()?.as_bytes())?;
    let tables: Vec<_> = sections.into_iter().flat_map(|section| section.tables).collect();
    write("tables.md", tables.iter().map(Table::markdown).collect::<Vec<_>>().join("\n").as_bytes())?;
    write("tables.tex", tables.iter().map(Table::latex).collect::<Vec<_>>().join("\n").as_bytes())?;
    Ok(tables)
}

fn number(value: f64) -> String {
    if value.is_nan() { String::new() } else { format!("{value:.6}") }
}

fn result_rows(trial: &Trial) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (entrant, system) in
        trial.entrants.iter().map(|entrant| entrant.system).enumerate().filter(|_| !trial.outcomes.is_empty())
    {
        for (place, measure) in trial.plan.measures.iter().enumerate() {
            let [low, recall, high] = estimate(&trial.recalls(entrant, place), trial.plan.seed);
            let [precision, f] =
                [1, 2].map(|part| mean(&trial.values(entrant, |outcome| outcome.scores[place][part])));
            let counts = [
                trial.outcomes.len(),
                trial.records - trial.outcomes.len(),
                trial.count_with(entrant, Status::Limit),
            ];
            let sizes = [
                trial.values(entrant, |outcome| outcome.stems),
                trial.values(entrant, |outcome| outcome.sentences),
            ];
            let mut row = vec![trial.name.clone(), system.name.clone(), measure.name.clone()];
            row.extend([recall, precision, f, low, high].map(number));
            row.extend(counts.map(|count| count.to_string()));
            row.push(system.mark().unwrap_or_default().to_owned());
            row.extend(sizes.map(|sizes| format!("{:.2}", mean(&sizes))));
            rows.push(row);
        }
    }
    rows
}

fn score_rows(trial: &Trial) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (topic, outcomes) in &trial.outcomes {
        for (entrant, outcome) in trial.entrants.iter().zip(outcomes) {
            for (measure, scores) in trial.plan.measures.iter().zip(&outcome.scores) {
                let names = [
                    trial.name.clone(),
                    id_text(&trial.topics[*topic].id),
                    entrant.system.name.clone(),
                    measure.name.clone(),
                ];
                let status = outcome.status.map(|status| status.to_string()).unwrap_or_default();
                rows.push(names.into_iter().chain(scores.map(number)).chain([status]).collect());
            }
        }
    }
    rows
}

fn summary_lines(trial: &Trial) -> Vec<String> {
    let mut lines = Vec::new();
    for (topic, outcomes) in &trial.outcomes {
        for (entrant, outcome) in trial.entrants.iter().zip(outcomes) {
            let line = json!({
                "corpus": trial.name, "id": trial.topics[*topic].id, "system": entrant.system.name, "summary": outcome.summary,
                "objective": outcome.objective, "bound": outcome.bound, "status": outcome.status,
            });
            lines.push(format!("{line}\n"));
        }
    }
    lines
}

fn correlation_rows(corpus: &str, correlations: &[Correlation]) -> Vec<Vec<String>> {
    let rows = |correlation: &Correlation| {
        let row = |(level, values): (&str, [f64; 3])| {
            [corpus, &correlation.aspect, &correlation.metric, level]
                .map(str::to_owned)
                .into_iter()
                .chain(values.map(number))
                .collect()
        };
        ["summary", "system"].into_iter().zip(correlation.levels).map(row).collect::<Vec<_>>()
    };
    correlations.iter().flat_map(rows).collect()
}
