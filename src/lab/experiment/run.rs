//! Running every system on every topic.

use std::time::Instant;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::measure::rouge_options;
use super::results::Results;
use super::store::{Outcome, Store};
use super::training::TrainingData;
use super::trial::{Entrant, Runner, Trial};
use crate::Result;
use crate::input::id_text;
use crate::lab::regression::Study;
use crate::rouge::Scorer;

/// Calls `advance` after each result, saying whether it was saved from an earlier run. Only a failure to save one ends
/// the run: a system's failure on a topic is part of the results.
pub(crate) fn run<'t>(trial: &'t Trial, store: &Store, advance: impl Fn(bool) + Sync) -> Result<Results<'t>> {
    let is_unfinished = |entrant: &&Entrant| {
        (0..trial.topics.len()).any(|topic| store.get(&trial.key(entrant, topic)).is_none())
    };
    let training =
        TrainingData::gather(trial, trial.entrants.iter().filter(is_unfinished).filter_map(Entrant::ranked));
    let run_topic = |topic: usize| {
        // That has been told, for all such topics at once.
        if trial.entrants.iter().any(|entrant| entrant.lacks(topic)) {
            trial.entrants.iter().for_each(|_| advance(false));
            return Ok(None);
        }
        let mut study = None;
        let result = |entrant: &Entrant| {
            let key = trial.key(entrant, topic);
            let saved = store.get(&key).cloned();
            let was_saved = saved.is_some();
            let outcome = saved.map_or_else(|| outcome(trial, entrant, topic, &mut study, &training), Ok);
            if let (Ok(outcome), false) = (&outcome, was_saved) {
                store.save(&key, outcome)?;
            }
            advance(was_saved);
            let (id, system) = (id_text(&trial.topics[topic].id), &entrant.system.name);
            Ok(outcome.map_err(|error| format!("{}, topic {id}, system {system}: {error}", trial.name)))
        };
        trial.entrants.iter().map(result).collect::<Result<Vec<_>>>().map(Some)
    };
    let topics = (0..trial.topics.len()).into_par_iter().with_max_len(1);
    Ok(Results::new(trial, topics.map(run_topic).collect::<Result<_>>()?))
}

/// `study` is made for the first system that needs it, outside its time, and then serves the others.
fn outcome<'t>(
    trial: &'t Trial,
    entrant: &Entrant,
    topic: usize,
    study: &mut Option<Study<'t>>,
    training: &TrainingData,
) -> Result<Outcome> {
    let source = &trial.topics[topic];
    let (runs, seconds) = match &entrant.runner {
        Runner::Summariser(summariser) => timed(|| {
            let language = (!trial.are_mixed[topic]).then(|| trial.languages[topic].code());
            let summary = summariser.for_topic(source, language)?.summarise(&source.documents)?;
            let (objective, bound, status) = (Some(summary.objective), summary.bound, Some(summary.status));
            Ok(vec![Outcome { summary: summary.text, objective, bound, status, ..Outcome::default() }])
        }),
        Runner::Oracle(oracle) => {
            let study = made_once(study, || trial.study(topic))?;
            timed(|| Ok(vec![oracle.summarise(&study.analysis, &source.references, trial.budgets[topic])?]))
        }
        Runner::Ranked(ranked) => {
            let study = made_once(study, || trial.study(topic))?;
            timed(|| {
                let (regressor, random) =
                    (training.regressor(ranked, trial, topic)?, &mut trial.random(topic));
                (0..ranked.runs())
                    .map(|_| ranked.summarise(study, trial.budgets[topic], regressor.as_ref(), random))
                    .collect()
            })
        }
        Runner::Given(given) => {
            Ok((vec![Outcome::of(given.summaries[topic].clone().unwrap_or_default())], 0.0))
        }
    }?;
    Ok(Outcome { seconds, ..scored(trial, topic, runs)? })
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
fn scored(trial: &Trial, topic: usize, mut runs: Vec<Outcome>) -> Result<Outcome> {
    let (source, language, share) = (&trial.topics[topic], trial.languages[topic], 1.0 / runs.len() as f64);
    let reader = Scorer::new(rouge_options(language, trial.budgets[topic]))?;
    let (mut scores, mut stems, mut sentences) = (vec![[0.0; 3]; trial.plan.measures.len()], 0.0, 0.0);
    for Outcome { summary, .. } in &runs {
        for (means, measure) in scores.iter_mut().zip(&trial.plan.measures) {
            let score = measure.score(summary, source, &source.references, language, trial.budgets[topic])?;
            means.iter_mut().zip(score).for_each(|(mean, value)| *mean += share * value);
        }
        stems += share * reader.tokens([summary]).iter().flatten().collect::<FxHashSet<_>>().len() as f64;
        sentences += share * summary.lines().count() as f64;
    }
    Ok(Outcome { scores, stems, sentences, ..runs.swap_remove(0) })
}
