//! The regressors of trained systems. None is ever fitted on the topic that it summarises.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::corpus::PreparedCorpus;
use super::ranked::Ranked;
use super::topic::PreparedTopic;
use crate::lab::regression::{Moments, Utility};
use crate::regressor::Regressor;
use crate::{Error, Result};

/// What a regressor predicts: a utility, with the bits of its alpha.
type Target = (Utility, u64);

/// For each topic, the sums that it adds to the fit of each target. They are worked out once, and serve every fold.
pub(super) struct TrainingData(Vec<FxHashMap<Target, Moments>>);

fn target(system: &Ranked) -> Target {
    (system.utility(), system.alpha().to_bits())
}

impl TrainingData {
    pub fn gather<'s>(corpus: &PreparedCorpus, systems: impl Iterator<Item = &'s Ranked>) -> Self {
        let targets: FxHashSet<_> = systems.filter(|system| system.trained).map(target).collect();
        if targets.is_empty() {
            return Self(Vec::new());
        }
        let of_topic = |topic: &PreparedTopic| {
            let mut study = corpus.study(topic)?;
            let moments = |&(utility, alpha): &Target| {
                let utilities = study.utilities(utility, f64::from_bits(alpha), &mut corpus.random(topic))?;
                Ok(((utility, alpha), Moments::of(&study.analysis, &utilities)))
            };
            targets.iter().map(moments).collect::<Result<FxHashMap<_, _>>>()
        };
        // A topic that fails here teaches nothing, and is reported when its own turn comes.
        Self(
            corpus
                .topics
                .par_iter()
                .with_max_len(1)
                .map(|topic| of_topic(topic).unwrap_or_default())
                .collect(),
        )
    }

    /// The system's regressor for one topic, if it is trained.
    pub fn regressor(
        &self,
        system: &Ranked,
        corpus: &PreparedCorpus,
        topic: &PreparedTopic,
    ) -> Result<Option<Regressor>> {
        if !system.trained {
            return Ok(None);
        }
        let languages: Vec<_> = corpus.topics.iter().map(|topic| topic.language).collect();
        let moments = |other: usize| self.0[other].get(&target(system)).cloned().unwrap_or_default();
        let others = training_topics(topic.index, &languages, system.folds()).map(moments);
        let sum = others.reduce(|sum, next| sum.plus(&next));
        let sum = sum.ok_or_else(|| Error::input("training needs another topic in this language"))?;
        Ok(Some(sum.fit(topic.language, system.utility().name())))
    }
}

/// The topics that train the model for `topic`: those of its language in every other fold.
fn training_topics<L: PartialEq>(topic: usize, languages: &[L], folds: usize) -> impl Iterator<Item = usize> {
    let peers =
        move || (0..languages.len()).filter(move |&other| languages[other] == languages[topic]).enumerate();
    let fold = peers().find(|&(_, other)| other == topic).map(|(place, _)| place % folds);
    peers().filter(move |(place, _)| Some(place % folds) != fold).map(|(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::training_topics;

    #[test]
    fn no_topic_is_in_both_a_training_and_a_test_fold() {
        let languages: Vec<_> = (0..23).map(|topic| topic % 3 == 0).collect();
        for folds in 2..12 {
            let training = |topic| training_topics(topic, &languages, folds).collect::<Vec<_>>();
            for topic in 0..languages.len() {
                let trained_on = training(topic);
                let mut tested_with_it = (0..languages.len()).filter(|&other| training(other) == trained_on);
                assert!(!trained_on.is_empty() && tested_with_it.all(|tested| !trained_on.contains(&tested)));
                assert!(trained_on.iter().all(|&other| languages[other] == languages[topic]));
            }
        }
    }
}
