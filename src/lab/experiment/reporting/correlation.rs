//! How well each metric agrees with human grades.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::statistics::{interval, spearman};
use crate::lab::experiment::corpus::PreparedCorpus;
use crate::lab::experiment::measure::Measure;
use crate::lab::experiment::topic::PreparedTopic;
use crate::report::{Cell, Table};
use crate::{Result, text};

/// A graded summary: its system's name, its score and its grade.
type Observation<'t> = (&'t str, f64, f64);

/// One metric against one kind of grade: the correlation and its interval, by summary and by system.
pub(super) struct Correlation {
    pub aspect: String,
    pub metric: String,
    pub levels: [[f64; 3]; 2],
}

fn by_summary(observations: &[Observation]) -> f64 {
    spearman(&observations.iter().map(|&(_, score, grade)| (score, grade)).collect::<Vec<_>>())
}

fn by_system(observations: &[Observation]) -> f64 {
    let mut sums = BTreeMap::<_, (f64, f64, f64)>::new();
    for &(system, score, grade) in observations {
        let sums = sums.entry(system).or_default();
        *sums = (sums.0 + score, sums.1 + grade, sums.2 + 1.0);
    }
    let means = sums.into_values().map(|(score, grade, count)| (score / count, grade / count));
    spearman(&means.collect::<Vec<_>>())
}

pub(super) fn correlations(corpus: &PreparedCorpus) -> Result<Vec<Correlation>> {
    let graded = corpus.topics.iter().flat_map(|topic| &topic.source.graded);
    let aspects: BTreeSet<_> = graded.flat_map(|graded| graded.human.keys()).collect();
    let wanted: Vec<_> = aspects
        .into_iter()
        .flat_map(|aspect| corpus.plan.measures.iter().map(move |measure| (aspect, measure)))
        .collect();
    let correlation = |&(aspect, measure): &(&String, &Measure)| {
        let topics = corpus.topics.iter().map(|topic| observations(topic, aspect, measure));
        let topics = topics.collect::<Result<Vec<_>>>()?;
        let level = |statistic: fn(&[Observation]) -> f64| {
            let of_topics = |drawn: &[usize]| {
                statistic(&drawn.iter().flat_map(|&topic| topics[topic].iter().copied()).collect::<Vec<_>>())
            };
            let [low, high] = interval(topics.len(), corpus.plan.seed, of_topics);
            [statistic(&topics.concat()), low, high]
        };
        let levels = [level(by_summary), level(by_system)];
        Ok(Correlation { aspect: aspect.clone(), metric: measure.name.clone(), levels })
    };
    wanted.par_iter().map(correlation).collect()
}

fn observations<'t>(
    topic: &'t PreparedTopic,
    aspect: &str,
    measure: &Measure,
) -> Result<Vec<Observation<'t>>> {
    let mut observations = Vec::new();
    for graded in &topic.source.graded {
        // A graded summary that is itself a reference is scored against the others.
        let mut others = topic.source.references.clone();
        others.retain(|other| text::printed(other) != text::printed(&graded.summary));
        if let Some(&Some(grade)) = graded.human.get(aspect).filter(|_| !others.is_empty()) {
            let [recall, ..] = measure.score(&graded.summary, topic, &others)?;
            observations.push((&*graded.name, recall, grade));
        }
    }
    Ok(observations)
}

pub(super) fn table(corpus: &str, correlations: &[Correlation], has_intervals: bool) -> Table {
    let header = ["grade", "metric", "by summary", "by system"];
    let mut table = Table::new(format!("{corpus}: correlation with human grades"), header);
    let cell = |[value, low, high]: [f64; 3]| {
        let interval = has_intervals.then(|| format!("{low:.2} to {high:.2}"));
        if value.is_nan() { "undefined".into() } else { Cell::detailed(format!("{value:.2}"), interval) }
    };
    for Correlation { aspect, metric, levels } in correlations {
        table.push([aspect, metric].map(Cell::from).into_iter().chain(levels.map(cell)));
    }
    let intervals = if has_intervals { ", with a 95% interval from resampling topics" } else { "" };
    table.named_by(2).noted(format!(
        "Spearman's correlation of recall with the grade, ties sharing their rank{intervals}. By system, both are means over topics."
    ))
}
