//! The files that an experiment leaves.

use serde_json::{Value, json};

use super::correlation::{Correlation, correlations};
use super::findings::{overview, rouge_signatures, section};
use super::statistics::{estimate, mean};
use super::tables::mean_sizes;
use crate::Result;
use crate::config::name_of;
use crate::input::id_text;
use crate::lab::experiment::plan::Plan;
use crate::lab::experiment::results::Results;
use crate::report::{ExperimentPage, Slugs, Table, csv_lines, latex};
use crate::select::Status;
use crate::signature::fingerprint;

/// The config that repeats the run.
pub(crate) const RESOLVED: &str = "resolved.toml";
/// The one result that not every run writes.
pub(crate) const CORRELATION: &str = "correlation.csv";

/// The folder of the plots, whose names depend on the results.
pub(crate) const PLOTS: &str = "plots";

const RESULTS_HEADER: &str = "corpus,system,metric,recall,precision,f,recall_low,recall_high,\
                              topics,failed,at_limit,mark,stems,sentences,too_long";
const SCORES_HEADER: &str = "corpus,topic,system,metric,recall,precision,f,status";
const CORRELATION_HEADER: &str = "corpus,grade,metric,level,spearman,low,high";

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
    write("results.csv", &csv(RESULTS_HEADER, corpora.iter().flat_map(result_rows)))?;
    write("scores.csv", &csv(SCORES_HEADER, corpora.iter().flat_map(score_rows)))?;
    write("summaries.jsonl", corpora.iter().flat_map(summary_lines).collect::<String>().as_bytes())?;
    let data = |results: &Results| json!({"name": results.corpus.name, "sha256": fingerprint(&results.corpus.hashes()), "topics": results.corpus.topics.len(), "rouge": rouge_signatures(results)});
    let run = json!({"version": env!("CARGO_PKG_VERSION"), "build": plan.build, "data": corpora.iter().map(data).collect::<Value>()});
    write(RESOLVED, plan.resolved(run)?.as_bytes())?;

    let mut agreement = Vec::from_iter(corpora.iter().map(|_| Vec::new()));
    if plan.correlation {
        agreement = corpora.iter().map(|results| correlations(results.corpus)).collect::<Result<_>>()?;
        let rows = corpora.iter().zip(&agreement).flat_map(correlation_rows);
        write(CORRELATION, &csv(CORRELATION_HEADER, rows))?;
    }
    let sections =
        corpora.iter().zip(&agreement).map(|(results, correlations)| section(results, correlations));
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

fn csv(header: &str, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    [format!("{header}\n").into(), csv_lines(rows)].concat()
}

fn number(value: f64) -> String {
    if value.is_nan() { String::new() } else { format!("{value:.6}") }
}

fn result_rows(results: &Results) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for system in (0..results.corpus.systems.len()).filter(|_| !results.outcomes.is_empty()) {
        let config = results.system(system);
        for (place, measure) in results.plan.measures.iter().enumerate() {
            let [recall, precision, f] =
                [0, 1, 2].map(|part| results.values(system, |outcome| outcome.scores[place][part]));
            let [low, recall, high] = estimate(&recall, results.plan.seed);
            let used = results.outcomes.len();
            let counts = [used, results.corpus.records - used, results.count_with(system, Status::Limit)];
            let mut row = vec![results.corpus.name.clone(), config.name.clone(), measure.name.clone()];
            row.extend([recall, mean(&precision), mean(&f), low, high].map(number));
            row.extend(counts.map(|count| count.to_string()));
            row.push(name_of(&config.method.mark()));
            row.extend(mean_sizes(results, system).map(|size| format!("{size:.2}")));
            row.push(results.count_too_long(system).to_string());
            rows.push(row);
        }
    }
    rows
}

fn score_rows(results: &Results) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (topic, system, outcome) in results.all() {
        for (measure, scores) in results.plan.measures.iter().zip(&outcome.scores) {
            let names = [&results.corpus.name, &id_text(&topic.source.id), &system.name, &measure.name];
            let cells = names.into_iter().cloned().chain(scores.map(number));
            rows.push(cells.chain([name_of(&outcome.status)]).collect());
        }
    }
    rows
}

fn summary_lines(results: &Results) -> impl Iterator<Item = String> {
    results.all().map(|(topic, system, outcome)| {
        let line = json!({
            "corpus": results.corpus.name, "id": topic.source.id, "system": system.name, "summary": outcome.summary,
            "objective": outcome.objective, "bound": outcome.bound, "status": outcome.status,
        });
        format!("{line}\n")
    })
}

fn correlation_rows((results, correlations): (&Results, &Vec<Correlation>)) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for Correlation { aspect, metric, levels } in correlations {
        for (level, values) in ["summary", "system"].into_iter().zip(levels) {
            let names = [&results.corpus.name, aspect, metric, level].map(str::to_owned);
            rows.push(names.into_iter().chain(values.map(number)).collect());
        }
    }
    rows
}
