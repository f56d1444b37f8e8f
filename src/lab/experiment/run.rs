//! Running every system on every topic.

use std::time::Instant;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::corpus::{PreparedCorpus, PreparedSystem, Runner};
use super::measure::rouge_options;
use super::results::Results;
use super::store::{Outcome, Store};
use super::topic::PreparedTopic;
use super::training::TrainingData;
use crate::Result;
use crate::input::id_text;
use crate::lab::regression::Study;
use crate::rouge::Scorer;

/// Calls `advance` after each result, saying whether it was saved from an earlier run. Only a failure to save one ends
/// the run: a system's failure on a topic is part of the results.
pub(crate) fn run<'t>(
    corpus: &'t PreparedCorpus,
    store: &Store,
    advance: impl Fn(bool) + Sync,
) -> Result<Results<'t>> {
    let is_unfinished = |system: &&PreparedSystem| {
        corpus.topics.iter().any(|topic| store.get(&corpus.key(system, topic)).is_none())
    };
    let unfinished = corpus.systems.iter().filter(is_unfinished);
    let training = TrainingData::gather(corpus, unfinished.filter_map(PreparedSystem::ranked));
    let run_topic = |topic: &'t PreparedTopic| {
        // A topic that another tool has no summary of is skipped. One message has already named all such topics.
        if corpus.systems.iter().any(|system| system.lacks(topic)) {
            corpus.systems.iter().for_each(|_| advance(false));
            return Ok(None);
        }
        let mut study = None;
        let result = |system: &PreparedSystem| {
            let key = corpus.key(system, topic);
            let saved = store.get(&key).cloned();
            let was_saved = saved.is_some();
            let outcome = saved.map_or_else(|| outcome(corpus, system, topic, &mut study, &training), Ok);
            if let (Ok(outcome), false) = (&outcome, was_saved) {
                store.save(&key, outcome)?;
            }
            advance(was_saved);
            let (id, name) = (id_text(&topic.source.id), &system.config.name);
            Ok(outcome.map_err(|error| format!("{}, topic {id}, system {name}: {error}", corpus.name)))
        };
        corpus.systems.iter().map(result).collect::<Result<Vec<_>>>().map(Some)
    };
    let topics = corpus.topics.par_iter().with_max_len(1);
    Ok(Results::new(corpus, topics.map(run_topic).collect::<Result<_>>()?))
}

/// Runs one system on one topic, and scores it. `study` is made for the first system that needs it and then serves the
/// others, so it is not counted in that system's time.
fn outcome<'t>(
    corpus: &'t PreparedCorpus,
    system: &PreparedSystem,
    topic: &'t PreparedTopic,
    study: &mut Option<Study<'t>>,
    training: &TrainingData,
) -> Result<Outcome> {
    let source = &topic.source;
    let (runs, seconds) = match &system.runner {
        Runner::Summariser(summariser) => timed(|| {
            let language = (!topic.is_mixed).then(|| topic.language.code());
            let summary = summariser.for_topic(source, language)?.summarise(&source.documents)?;
            let (objective, bound, status) = (Some(summary.objective), summary.bound, Some(summary.status));
            Ok(vec![Outcome { summary: summary.text, objective, bound, status, ..Outcome::default() }])
        }),
        Runner::Oracle(oracle) => {
            let study = made_once(study, || corpus.study(topic))?;
            timed(|| Ok(vec![oracle.summarise(&study.analysis, &source.references, topic.budget)?]))
        }
        Runner::Ranked(ranked) => {
            let study = made_once(study, || corpus.study(topic))?;
            timed(|| {
                let regressor = training.regressor(ranked, corpus, topic)?;
                let random = &mut corpus.random(topic);
                let run = |_| ranked.summarise(study, topic.budget, regressor.as_ref(), random);
                (0..ranked.runs()).map(run).collect()
            })
        }
        Runner::External(external) => {
            Ok((vec![Outcome::of(external.summaries[topic.index].clone().unwrap_or_default())], 0.0))
        }
    }?;
    Ok(Outcome { seconds, ..scored(corpus, topic, runs)? })
}

fn made_once<T>(place: &mut Option<T>, make: impl FnOnce() -> Result<T>) -> Result<&mut T> {
    let value = place.take().map_or_else(make, Ok)?;
    Ok(place.insert(value))
}

/// The runs, with the seconds that they took.
fn timed(work: impl FnOnce() -> Result<Vec<Outcome>>) -> Result<(Vec<Outcome>, f64)> {
    let started = Instant::now();
    Ok((work()?, started.elapsed().as_secs_f64()))
}

/// The first run, with the mean scores and sizes of all.
fn scored(corpus: &PreparedCorpus, topic: &PreparedTopic, mut runs: Vec<Outcome>) -> Result<Outcome> {
    let share = 1.0 / runs.len() as f64;
    let reader = Scorer::new(rouge_options(topic.language, topic.budget))?;
    let (mut scores, mut stems, mut sentences) = (vec![[0.0; 3]; corpus.plan.measures.len()], 0.0, 0.0);
    for Outcome { summary, .. } in &runs {
        for (means, measure) in scores.iter_mut().zip(&corpus.plan.measures) {
            let score = measure.score(summary, topic, &topic.source.references)?;
            means.iter_mut().zip(score).for_each(|(mean, value)| *mean += share * value);
        }
        stems += share * reader.tokens([summary]).iter().flatten().collect::<FxHashSet<_>>().len() as f64;
        sentences += share * summary.lines().count() as f64;
    }
    Ok(Outcome { scores, stems, sentences, ..runs.swap_remove(0) })
}
