//! What the report shows: the tables, plots and samples of each corpus, and an overview of all.

use super::correlation::{self, Correlation};
use super::statistics::{estimate, mean};
use super::tables::{
    diagonal_table, difference_table, families, greedy_pairs, greedy_table, percent, score_table,
};
use crate::Language;
use crate::input::id_text;
use crate::lab::experiment::measure::rouge_options;
use crate::lab::experiment::presentation::Column;
use crate::lab::experiment::results::Results;
use crate::lab::experiment::store::Outcome;
use crate::lab::experiment::topic::PreparedTopic;
use crate::report::{Figure, Sample, Section, Series, Table, TopicView};
use crate::rouge::Metric;

/// The most systems that get a plot of intervals. More than that come from a sweep, which has its own plots.
const MOST_INTERVALS: usize = 40;

pub(super) fn section(results: &Results, correlations: &[Correlation]) -> Section {
    let Results { plan, corpus, outcomes, failures } = results;
    let mut section = Section { title: corpus.name.clone(), ..Section::default() };
    let (used, budget) = (outcomes.len(), corpus.described_budget());
    section.notes.push(format!("{used} of {} topics were used; budget {budget}.", corpus.records));
    section.notes.extend(rouge_signatures(results).iter().map(|signature| format!("ROUGE: {signature}")));
    section.notes.extend(corpus.notes.iter().chain(failures).cloned());
    if !outcomes.is_empty() && !corpus.systems.is_empty() {
        section.tables.extend(families(results).iter().filter_map(|family| diagonal_table(results, family)));
        section.tables.extend([score_table(results), greedy_table(results), difference_table(results)]);
        families(results).iter().for_each(|family| add_sweep(results, family, &mut section));
        section.figures.extend(plan.columns().iter().filter_map(|column| interval_plot(results, column)));
        section.figures.extend(greedy_plots(results));
        section.topics = topic_views(results);
    }
    section.tables.push(correlation::table(&corpus.name, correlations, plan.presentation.has_intervals()));
    section.tables.retain(|table| !table.rows.is_empty());
    section
}

/// The signature of ROUGE's settings for each language. Metrics named `-content` also remove stop words.
pub(super) fn rouge_signatures(results: &Results) -> Vec<String> {
    let Results { plan, corpus, .. } = results;
    let plain = plan.measures.iter().filter(|measure| measure.is_plain());
    let metrics: Vec<_> = plain.map(|measure| measure.metric).collect();
    let is_used = |language: &Language| corpus.topics.iter().any(|topic| topic.language == *language);
    // The script's own averaging is not used here.
    let signature = |language| rouge_options(language, corpus.budget).scoring_signature(&metrics).to_string();
    Language::all().filter(is_used).map(signature).collect()
}

fn interval_plot(results: &Results, column: &Column) -> Option<Figure> {
    let row = |system: usize| {
        let estimate = estimate(&results.scores(system, column), results.plan.seed);
        (results.system(system).label(), estimate.map(|share| 100.0 * share))
    };
    let name = column.full_name();
    (results.corpus.systems.len() <= MOST_INTERVALS).then(|| {
        let rows: Vec<_> = (0..results.corpus.systems.len()).map(row).collect();
        Figure::intervals(format!("Mean {name}, with 95% intervals."), &format!("{name} (%)"), &rows)
            .named(&name)
    })
}

fn greedy_plots(results: &Results) -> Vec<Figure> {
    let columns = results.plan.columns();
    let column = columns.iter().find(|column| column.measure.metric == Metric::N(2)).unwrap_or(&columns[0]);
    let plot = |caption: String, unit: &str, values: &dyn Fn(usize) -> Vec<f64>| {
        let series = |[exact, greedy]: [usize; 2]| Series {
            name: results.system(exact).label(),
            points: values(greedy).into_iter().zip(values(exact)).collect(),
        };
        let series: Vec<_> = greedy_pairs(results).into_iter().map(series).collect();
        (!series.is_empty()).then(|| {
            Figure::scatter(caption, [&format!("greedy: {unit}"), &format!("ILP: {unit}")], &series)
                .named(&format!("greedy {unit}"))
        })
    };
    let caption = |what: &str| {
        format!("ILP against greedy on {what}, a point for each topic. Above the line, the ILP wins.")
    };
    let name = &column.full_name();
    let objective = plot(caption("their objective"), "objective", &|system| {
        results.values(system, |outcome| outcome.objective.unwrap_or(0) as f64)
    });
    let score = plot(caption(name), &format!("{name} (%)"), &|system| {
        results.values(system, |outcome| 100.0 * column.of(outcome))
    });
    objective.into_iter().chain(score).collect()
}

/// For a grid with numbers other than `ngram`: a table and a plot for each metric, with a line for
/// each combination of its other values.
fn add_sweep(results: &Results, family: &[usize], section: &mut Section) {
    let first = results.system(family[0]);
    let Some((axis, _)) = first.point.iter().rfind(|(key, value)| *key != "ngram" && value.is_number())
    else {
        return;
    };
    let axis_name = axis.replace('_', "-");
    for column in &results.plan.columns() {
        let mut series: Vec<Series> = Vec::new();
        for &index in family {
            let system = results.system(index);
            let others = system.point.iter().filter(|(key, _)| *key != axis);
            let others: Vec<_> = others.map(|(_, value)| id_text(value)).collect();
            let name =
                system.marked(&if others.is_empty() { system.family.clone() } else { others.join(", ") });
            let point =
                (system.point[axis].as_f64().unwrap_or(0.0), 100.0 * mean(&results.scores(index, column)));
            match series.iter_mut().find(|line| line.name == name) {
                Some(line) => line.points.push(point),
                None => series.push(Series { name, points: vec![point] }),
            }
        }
        let subject = format!("{} by {axis_name}, for {}", column.heading(), first.family);
        let title = format!("{}: {subject}", results.corpus.name);
        let steps = series[0].points.iter().map(|point| point.0.to_string());
        let mut table = Table::new(&title, [axis_name.clone()].into_iter().chain(steps));
        for line in &series {
            let means = line.points.iter().map(|point| format!("{:.2}", point.1));
            table.push([line.name.clone()].into_iter().chain(means));
        }
        let name = column.full_name();
        section.tables.push(table.noted(format!("Mean {name} in percent.")));
        let figure = Figure::lines(title, [&axis_name, &format!("{name} (%)")], &series);
        section.figures.push(figure.named(&subject));
    }
}

fn topic_views(results: &Results) -> Vec<TopicView> {
    let view = |(topic, outcomes): &(&PreparedTopic, Vec<Outcome>)| {
        let sample = |(system, outcome): (usize, &Outcome)| {
            let columns = results.plan.columns().into_iter();
            let scores =
                columns.map(|column| format!("{} {}", column.heading(), percent(column.of(outcome))));
            let scores: Vec<_> = scores.chain(outcome.status.map(|status| status.to_string())).collect();
            Sample {
                system: results.system(system).label(),
                scores: scores.join(", "),
                text: outcome.summary.clone(),
            }
        };
        TopicView {
            id: id_text(&topic.source.id),
            language: topic.language.code(),
            references: topic.source.references.clone(),
            samples: outcomes.iter().enumerate().map(sample).collect(),
        }
    };
    results.outcomes.iter().map(view).collect()
}

/// For several corpora, a table for each metric with a column for each corpus.
pub(super) fn overview(corpora: &[Results]) -> Option<Section> {
    let plan = corpora.get(1).map(|results| results.plan).filter(|plan| !plan.systems.is_empty())?;
    let table = |column: &Column| {
        let means = |system| {
            corpora.iter().map(move |results| {
                Some(mean(&results.scores(results.index_of(system)?, column))).filter(|mean| !mean.is_nan())
            })
        };
        let gain_title =
            plan.baseline.map(|baseline| format!("mean gain on {}", plan.systems[baseline].name));
        let names = corpora.iter().map(|results| results.corpus.name.clone());
        let header = ["system".to_owned()].into_iter().chain(names).chain(gain_title);
        let mut table = Table::new(column.full_name(), header);
        for (index, system) in plan.systems.iter().enumerate() {
            let gain = |baseline| {
                let relative = |(score, base): (Option<f64>, Option<f64>)| {
                    Some(score? / base.filter(|&base| base > 0.0)? - 1.0)
                };
                let gains: Option<Vec<_>> = means(index).zip(means(baseline)).map(relative).collect();
                gains.map(|gains| format!("{:+.1}%", 100.0 * mean(&gains))).unwrap_or_default()
            };
            let cells = means(index).map(|mean| mean.map(percent).unwrap_or_default());
            table.push([system.label()].into_iter().chain(cells).chain(plan.baseline.map(gain)));
        }
        table.noted("Means in percent. A gain is relative, and averaged over the corpora.")
    };
    Some(Section {
        title: "All corpora".to_owned(),
        tables: plan.columns().iter().map(table).collect(),
        ..Section::default()
    })
}
