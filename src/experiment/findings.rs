//! What the report shows: the tables, plots and samples of each corpus, and an overview of all.

use super::correlation::{self, Correlation};
use super::measure::rouge_options;
use super::statistics::{estimate, mean};
use super::tables::percent;
use super::trial::Trial;
use crate::input::id_text;
use crate::report::{Figure, Sample, Section, Series, Table, TopicView};
use crate::rouge::{Metric, Scorer};

/// More systems than this are sweeps, which have plots of their own.
const MOST_INTERVALS: usize = 40;

impl Trial<'_> {
    pub(super) fn section(&self, correlations: &[Correlation]) -> Section {
        let mut section = Section { title: self.name.clone(), ..Section::default() };
        section.notes.push(format!(
            "{} of {} topics were used; budget {}.",
            self.outcomes.len(),
            self.records,
            self.budget
        ));
        section.notes.extend(self.rouge_signatures().iter().map(|signature| format!("ROUGE: {signature}")));
        section.notes.extend(self.notes.iter().chain(&self.failures).cloned());
        if !self.outcomes.is_empty() && !self.entrants.is_empty() {
            section.tables.extend(self.families().iter().filter_map(|family| self.diagonal_table(family)));
            section.tables.extend([self.score_table(), self.greedy_table(), self.difference_table()]);
            self.families().iter().for_each(|family| self.add_sweep(family, &mut section));
            section
                .figures
                .extend((0..self.plan.measures.len()).filter_map(|measure| self.interval_plot(measure)));
            section.figures.extend(self.greedy_plots());
            section.topics = self.topic_views();
        }
        section.tables.push(correlation::table(&self.name, correlations));
        section.tables.retain(|table| !table.rows.is_empty());
        section
    }

    /// One for each language. Metrics named `-content` also remove stop words.
    pub(super) fn rouge_signatures(&self) -> Vec<String> {
        let metrics: Vec<_> = self
            .plan
            .measures
            .iter()
            .filter(|measure| measure.is_plain())
            .map(|measure| measure.metric)
            .collect();
        let languages = crate::Language::ALL.into_iter().filter(|language| self.languages.contains(language));
        let signature =
            |language| Scorer::of(metrics.clone(), rouge_options(language, self.budget)).signature();
        // The script's own averaging is not used here.
        languages
            .map(|language| signature(language).split("|counting").next().unwrap_or_default().to_owned())
            .collect()
    }

    fn interval_plot(&self, measure: usize) -> Option<Figure> {
        let row = |entrant: usize| {
            (
                self.entrants[entrant].system.label(),
                estimate(&self.recalls(entrant, measure), self.plan.seed).map(|share| 100.0 * share),
            )
        };
        let name = &self.plan.measures[measure].name;
        (self.entrants.len() <= MOST_INTERVALS).then(|| {
            let rows: Vec<_> = (0..self.entrants.len()).map(row).collect();
            Figure::intervals(
                format!("Mean {name} recall, with 95% intervals."),
                &format!("{name} recall (%)"),
                &rows,
            )
        })
    }

    fn greedy_plots(&self) -> Vec<Figure> {
        let measure =
            self.plan.measures.iter().position(|measure| measure.metric == Metric::N(2)).unwrap_or(0);
        let plot = |caption: String, unit: &str, values: &dyn Fn(usize) -> Vec<f64>| {
            let series = |[exact, greedy]: [usize; 2]| Series {
                name: self.entrants[exact].system.label(),
                points: values(greedy).into_iter().zip(values(exact)).collect(),
            };
            let series: Vec<_> = self.rivals().into_iter().map(series).collect();
            (!series.is_empty()).then(|| {
                Figure::scatter(caption, [&format!("greedy: {unit}"), &format!("ILP: {unit}")], &series)
            })
        };
        let caption = |what: &str| {
            format!("ILP against greedy on {what}, a point for each topic. Above the line, the ILP wins.")
        };
        let name = &self.plan.measures[measure].name;
        let objective = plot(caption("their objective"), "objective", &|entrant| {
            self.values(entrant, |outcome| outcome.objective.unwrap_or(0) as f64)
        });
        let recall = plot(caption(name), &format!("{name} recall (%)"), &|entrant| {
            self.values(entrant, |outcome| 100.0 * outcome.scores[measure][0])
        });
        objective.into_iter().chain(recall).collect()
    }

    /// For a grid with numbers other than `ngram`: a table and a plot for each metric, with a line for
    /// each combination of its other values.
    fn add_sweep(&self, family: &[usize], section: &mut Section) {
        let first = self.entrants[family[0]].system;
        let Some((axis, _)) = first.point.iter().rfind(|(key, value)| *key != "ngram" && value.is_number())
        else {
            return;
        };
        let axis_name = axis.replace('_', "-");
        for (place, measure) in self.plan.measures.iter().enumerate() {
            let mut series: Vec<Series> = Vec::new();
            for &entrant in family {
                let system = self.entrants[entrant].system;
                let others: Vec<_> = system
                    .point
                    .iter()
                    .filter(|(key, _)| *key != axis)
                    .map(|(_, value)| id_text(value))
                    .collect();
                let mark = system.mark().map(|mark| format!(" ({mark})")).unwrap_or_default();
                let name = if others.is_empty() { system.family.clone() } else { others.join(", ") } + &mark;
                let point =
                    (system.point[axis].as_f64().unwrap_or(0.0), 100.0 * mean(&self.recalls(entrant, place)));
                match series.iter_mut().find(|line| line.name == name) {
                    Some(line) => line.points.push(point),
                    None => series.push(Series { name, points: vec![point] }),
                }
            }
            let title = format!("{}: {} by {axis_name}, for {}", self.name, measure.name, first.family);
            let mut table = Table::new(
                &title,
                [axis_name.clone()]
                    .into_iter()
                    .chain(series[0].points.iter().map(|point| point.0.to_string())),
            );
            for line in &series {
                table.push(
                    [line.name.clone()]
                        .into_iter()
                        .chain(line.points.iter().map(|point| format!("{:.2}", point.1))),
                );
            }
            section.tables.push(table.noted("Mean recall in percent."));
            section.figures.push(Figure::lines(
                title,
                [&axis_name, &format!("{} recall (%)", measure.name)],
                &series,
            ));
        }
    }

    fn topic_views(&self) -> Vec<TopicView> {
        let view = |(topic, outcomes): &(usize, Vec<super::store::Outcome>)| {
            let sample = |(entrant, outcome): (&super::trial::Entrant, &super::store::Outcome)| {
                let scores = self
                    .plan
                    .measures
                    .iter()
                    .zip(&outcome.scores)
                    .map(|(measure, score)| format!("{} {}", measure.name, percent(score[0])));
                let scores: Vec<_> = scores.chain(outcome.status.map(|status| status.to_string())).collect();
                Sample {
                    system: entrant.system.label(),
                    scores: scores.join(", "),
                    text: outcome.summary.clone(),
                }
            };
            TopicView {
                id: id_text(&self.topics[*topic].id),
                language: self.languages[*topic].code(),
                references: self.topics[*topic].references.clone(),
                samples: self.entrants.iter().zip(outcomes).map(sample).collect(),
            }
        };
        self.outcomes.iter().map(view).collect()
    }
}

/// For several corpora, a table for each metric with a column for each corpus.
pub(super) fn overview(trials: &[Trial]) -> Option<Section> {
    let plan = trials.get(1).filter(|trial| !trial.plan.systems.is_empty())?.plan;
    let table = |(place, measure): (usize, &super::measure::Measure)| {
        let recalls = |system| {
            trials.iter().map(move |trial| {
                Some(mean(&trial.recalls(trial.entrant_of(system)?, place))).filter(|recall| !recall.is_nan())
            })
        };
        let gain_title =
            plan.baseline.map(|baseline| format!("mean gain on {}", plan.systems[baseline].name));
        let header = ["system".to_owned()]
            .into_iter()
            .chain(trials.iter().map(|trial| trial.name.clone()))
            .chain(gain_title);
        let mut table = Table::new(format!("{} recall", measure.name), header);
        for (index, system) in plan.systems.iter().enumerate() {
            let gain = |baseline| {
                let gains = recalls(index)
                    .zip(recalls(baseline))
                    .map(|(own, base)| Some(own? / base.filter(|&base| base > 0.0)? - 1.0));
                gains
                    .collect::<Option<Vec<_>>>()
                    .map(|gains| format!("{:+.1}%", 100.0 * mean(&gains)))
                    .unwrap_or_default()
            };
            table.push(
                [system.label()]
                    .into_iter()
                    .chain(recalls(index).map(|recall| recall.map(percent).unwrap_or_default()))
                    .chain(plan.baseline.map(gain)),
            );
        }
        table.noted("Mean recall in percent. A gain is relative, and averaged over the corpora.")
    };
    Some(Section {
        title: "All corpora".to_owned(),
        tables: plan.measures.iter().enumerate().map(table).collect(),
        ..Section::default()
    })
}
