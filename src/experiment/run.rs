//! Running every system on every topic.

use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::measure::rouge_options;
use super::ranked::{Ranked, training_topics};
use super::store::{Outcome, Store};
use super::system::Kind;
use super::trial::{Entrant, Trial};
use crate::input::id_text;
use crate::regression::{Moments, Study, Utility};
use crate::rouge::Scorer;
use crate::{Error, Result};

/// For each utility that is learnt (with the bits of its alpha), each topic's moments.
type Lessons = FxHashMap<(Utility, u64), Vec<Moments>>;

impl Trial<'_> {
    /// The number of results to make.
    pub fn size(&self) -> usize {
        self.topics.len() * self.entrants.len()
    }

    /// Calls `advance` after each result, saying whether it was saved from an earlier run.
    pub fn run(&mut self, store: &Store, advance: impl Fn(bool) + Sync) -> Result<()> {
        let lessons = self.lessons(store);
        let run_topic = |topic: usize| {
            let mut study = None;
            let result = |entrant: &Entrant| {
                let key = self.key(entrant, topic);
                let saved = store.get(&key).cloned();
                let was_saved = saved.is_some();
                let outcome = saved.map_or_else(|| self.outcome(entrant, topic, &mut study, &lessons), Ok);
                if let (Ok(outcome), false) = (&outcome, was_saved) {
                    store.save(&key, outcome)?;
                }
                advance(was_saved);
                Ok(outcome.map_err(|error| {
                    format!(
                        "{}, topic {}, system {}: {error}",
                        self.name,
                        id_text(&self.topics[topic].id),
                        entrant.system.name
                    )
                }))
            };
            self.entrants.iter().map(result).collect::<Result<Vec<_>>>()
        };
        let results = (0..self.topics.len())
            .into_par_iter()
            .with_max_len(1)
            .map(run_topic)
            .collect::<Result<Vec<_>>>()?;
        for (topic, results) in results.into_iter().enumerate() {
            self.failures.extend(results.iter().filter_map(|result| result.as_ref().err().cloned()));
            self.outcomes.extend(
                results.into_iter().collect::<Result<Vec<_>, _>>().ok().map(|outcomes| (topic, outcomes)),
            );
        }
        Ok(())
    }

    fn study(&self, topic: usize) -> Result<Study<'_>> {
        Study::new(&self.topics[topic], self.languages[topic], self.wordnet.as_deref())
    }

    /// The same for every system and on any thread, so that noise is paired across systems.
    fn random(&self, topic: usize) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(
            self.plan.seed ^ u64::from_str_radix(&self.hashes[topic][..16], 16).unwrap_or(0),
        )
    }

    fn lessons(&self, store: &Store) -> Lessons {
        let is_unfinished = |entrant: &&Entrant| {
            (0..self.topics.len()).any(|topic| store.get(&self.key(entrant, topic)).is_none())
        };
        let lesson = |entrant: &Entrant| match &entrant.system.kind {
            Kind::Ranked(ranked) if ranked.trained => Some((ranked.utility(), ranked.alpha().to_bits())),
            _ => None,
        };
        let wanted: FxHashSet<_> = self.entrants.iter().filter(is_unfinished).filter_map(lesson).collect();
        let wanted: Vec<_> = wanted.into_iter().collect();
        let moments = |topic: usize| {
            let mut study = self.study(topic)?;
            let moments = |&(utility, alpha): &(Utility, u64)| {
                let utilities = study.utilities(utility, f64::from_bits(alpha), &mut self.random(topic))?;
                Ok(Moments::of(&study.analysis, &utilities))
            };
            wanted.iter().map(moments).collect::<Result<Vec<_>>>()
        };
        // A topic that fails here teaches nothing, and is reported when its own turn comes.
        let topics = 0..if wanted.is_empty() { 0 } else { self.topics.len() };
        let all: Vec<_> =
            topics.into_par_iter().with_max_len(1).map(|topic| moments(topic).unwrap_or_default()).collect();
        let of_lesson = |place: usize| {
            all.iter().map(|moments| moments.get(place).cloned().unwrap_or_default()).collect()
        };
        wanted.iter().enumerate().map(|(place, &lesson)| (lesson, of_lesson(place))).collect()
    }

    fn outcome<'s>(
        &'s self,
        entrant: &Entrant,
        topic: usize,
        study: &mut Option<Study<'s>>,
        lessons: &Lessons,
    ) -> Result<Outcome> {
        if study.is_none() && matches!(entrant.system.kind, Kind::Oracle(_) | Kind::Ranked(_)) {
            *study = Some(self.study(topic)?);
        }
        let (source, started) = (&self.topics[topic], Instant::now());
        let mut runs = match (&entrant.system.kind, &entrant.summariser, study) {
            (_, Some(summariser), _) => {
                let summary =
                    summariser.summarise_labelled(&source.documents, Some(self.languages[topic].code()))?;
                let (objective, status) = (Some(summary.objective), Some(summary.status));
                vec![Outcome {
                    summary: summary.text,
                    objective,
                    bound: summary.bound,
                    status,
                    ..Outcome::default()
                }]
            }
            (Kind::Oracle(oracle), _, Some(study)) => {
                vec![oracle.summarise(&study.analysis, &source.references, self.budget)?]
            }
            (Kind::Ranked(ranked), _, Some(study)) => self.ranked_runs(ranked, topic, study, lessons)?,
            _ => {
                let summary = entrant
                    .given
                    .get(&id_text(&source.id))
                    .ok_or_else(|| Error::input("its file has no summary with this id"))?;
                vec![Outcome { summary: summary.clone(), ..Outcome::default() }]
            }
        };
        let seconds = started.elapsed().as_secs_f64();

        let (language, share) = (self.languages[topic], 1.0 / runs.len() as f64);
        let reader = Scorer::new(rouge_options(language, self.budget))?;
        let (mut scores, mut stems, mut sentences) = (vec![[0.0; 3]; self.plan.measures.len()], 0.0, 0.0);
        for Outcome { summary, .. } in &runs {
            for (means, measure) in scores.iter_mut().zip(&self.plan.measures) {
                let score = measure.score(summary, source, &source.references, language, self.budget)?;
                means.iter_mut().zip(score).for_each(|(mean, value)| *mean += share * value);
            }
            stems += share * reader.tokens([summary]).iter().flatten().collect::<FxHashSet<_>>().len() as f64;
            sentences += share * summary.lines().count() as f64;
        }
        Ok(Outcome { scores, stems, sentences, seconds, ..runs.swap_remove(0) })
    }

    fn ranked_runs(
        &self,
        ranked: &Ranked,
        topic: usize,
        study: &mut Study,
        lessons: &Lessons,
    ) -> Result<Vec<Outcome>> {
        let train = |moments: &Vec<Moments>| {
            let others =
                training_topics(topic, &self.languages, ranked.folds()).map(|other| moments[other].clone());
            let sum = others
                .reduce(|sum, next| sum.plus(&next))
                .ok_or_else(|| Error::input("training needs another topic in this language"))?;
            Ok::<_, Error>(sum.fit(self.languages[topic], ranked.utility().name()))
        };
        let regressor = lessons
            .get(&(ranked.utility(), ranked.alpha().to_bits()))
            .filter(|_| ranked.trained)
            .map(train)
            .transpose()?;
        let random = &mut self.random(topic);
        (0..ranked.runs()).map(|_| ranked.summarise(study, self.budget, regressor.as_ref(), random)).collect()
    }
}
