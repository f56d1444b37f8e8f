//! The files that an experiment leaves.

use serde_json::{Value, json};

use super::correlation::{Correlation, correlations};
use super::findings::{overview, rouge_signatures, section};
use super::statistics::{estimate, mean};
use crate::Result;
use crate::input::id_text;
use crate::lab::experiment::plan::Plan;
use crate::lab::experiment::results::Results;
use crate::report::{ExperimentPage, Slugs, Table, csv, latex};
use crate::select::Status;
use crate::signature::fingerprint;

/// The config that repeats the run.
pub(crate) const RESOLVED: &str = "resolved.toml";
/// The one result that not every run writes.
pub(crate) const CORRELATION: &str = "correlation.csv";

/// The folder of the plots, whose names depend on the results.
pub(crate) const PLOTS: &str = "plots";

/// The other names that [`write_results`] will hand on, so that they can be checked before the work.
pub(crate) fn result_files(plan: &Plan) -> Vec<&'static str> {
    let always =
        ["results.csv", "scores.csv", "summaries.jsonl", RESOLVED, "report.html", "tables.md", "tables.tex"];
    always.into_iter().chain(plan.correlation.then_some(CORRELATION)).collect()
}

/// Hands each file's name and contents to `write`, and gives the tables.
pub(crate) fn write_results(
    plan: &Plan,
    corpora: &[Results],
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
        "too_long",
    ];
    write("results.csv", &csv(&columns, corpora.iter().flat_map(result_rows)))?;
    let columns = ["corpus", "topic", "system", "metric", "recall", "precision", "f", "status"];
    write("scores.csv", &csv(&columns, corpora.iter().flat_map(score_rows)))?;
    write("summaries.jsonl", corpora.iter().flat_map(summary_lines).collect::<String>().as_bytes())?;
    let data = |results: &Results| json!({"name": results.corpus.name, "sha256": fingerprint(&results.corpus.hashes), "topics": results.corpus.topics.len(), "rouge": rouge_signatures(results)});
    let run = json!({"version": env!("CARGO_PKG_VERSION"), "build": plan.build, "data": corpora.iter().map(data).collect::<Value>()});
    write(RESOLVED, plan.resolved(run)?.as_bytes())?;

    let correlations = corpora
        .iter()
        .map(|results| if plan.correlation { correlations(results.corpus) } else { Ok(Vec::new()) })
        .collect::<Result<Vec<_>>>()?;
    if plan.correlation {
        let rows = corpora
            .iter()
            .zip(&correlations)
            .flat_map(|(results, correlations)| correlation_rows(&results.corpus.name, correlations));
        write(CORRELATION, &csv(&["corpus", "grade", "metric", "level", "spearman", "low", "high"], rows))?;
    }
    let sections =
        corpora.iter().zip(&correlations).map(|(results, correlations)| section(results, correlations));
    let sections: Vec<_> = overview(corpora).into_iter().chain(sections).collect();
    write("report.html", ExperimentPage { title: &plan.title, sections: &sections }.html()?.as_bytes())?;
    let mut names = Slugs::default();
    for section in &sections {
        for figure in &section.figures {
            let name = names.of(&format!("{} {}", section.title, figure.name));
            write(&format!("{PLOTS}/{name}.svg"), figure.standalone().as_bytes())?;
        }
    }
    let tables: Vec<_> = sections.into_iter().flat_map(|section| section.tables).collect();
    write("tables.md", tables.iter().map(Table::markdown).collect::<Vec<_>>().join("\n").as_bytes())?;
    write("tables.tex", latex(&tables).as_bytes())?;
    Ok(tables)
}

fn number(value: f64) -> String {
    if value.is_nan() { String::new() } else { format!("{value:.6}") }
}

fn result_rows(results: &Results) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for system in (0..results.corpus.systems.len()).filter(|_| !results.outcomes.is_empty()) {
        let config = results.system(system);
        for (place, measure) in results.corpus.plan.measures.iter().enumerate() {
            let [low, recall, high] = estimate(
                &results.values(system, |outcome| outcome.scores[place][0]),
                results.corpus.plan.seed,
            );
            let [precision, f] =
                [1, 2].map(|part| mean(&results.values(system, |outcome| outcome.scores[place][part])));
            let counts = [
                results.outcomes.len(),
                results.corpus.records - results.outcomes.len(),
                results.count_with(system, Status::Limit),
            ];
            let sizes = [
                results.values(system, |outcome| outcome.stems),
                results.values(system, |outcome| outcome.sentences),
            ];
            let mut row = vec![results.corpus.name.clone(), config.name.clone(), measure.name.clone()];
            row.extend([recall, precision, f, low, high].map(number));
            row.extend(counts.map(|count| count.to_string()));
            row.push(config.method.mark().map(|mark| mark.to_string()).unwrap_or_default());
            row.extend(sizes.map(|sizes| format!("{:.2}", mean(&sizes))));
            row.push(results.count_too_long(system).to_string());
            rows.push(row);
        }
    }
    rows
}

fn score_rows(results: &Results) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (topic, outcomes) in &results.outcomes {
        for (system, outcome) in results.corpus.systems.iter().zip(outcomes) {
            for (measure, scores) in results.corpus.plan.measures.iter().zip(&outcome.scores) {
                let names = [
                    results.corpus.name.clone(),
                    id_text(&results.corpus.topics[*topic].id),
                    system.config.name.clone(),
                    measure.name.clone(),
                ];
                let status = outcome.status.map(|status| status.to_string()).unwrap_or_default();
                rows.push(names.into_iter().chain(scores.map(number)).chain([status]).collect());
            }
        }
    }
    rows
}

fn summary_lines(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for (topic, outcomes) in &results.outcomes {
        for (system, outcome) in results.corpus.systems.iter().zip(outcomes) {
            let line = json!({
                "corpus": results.corpus.name, "id": results.corpus.topics[*topic].id, "system": system.config.name, "summary": outcome.summary,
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
