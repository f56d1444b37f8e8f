//! The second model: a sentence's first scores, beside those of its neighbours, its paragraph and its opinion.
//!
//! This is how an argument runs on without a marker, and how a conclusion counts for less where a better one follows. It
//! is fitted on first scores that were not fitted on the same court, so its probabilities hold for a court that is new.

use std::ops::Range;
use std::sync::LazyLock;

use super::opinions::{Opinions, allows};
use super::scores::{Scores, TRAITS, Trait, Traits};
use super::worth;
use crate::outline::model::{Features, Linear, key, logistic};
use crate::outline::{Body, lists};
use crate::text::Cue;

/// The shares that a running mean keeps of itself at each sentence: one for the near context, and one for the far.
const MEMORIES: [f32; 2] = [0.6, 0.9];

static MODEL: LazyLock<Linear<TRAITS>> =
    LazyLock::new(|| Linear::new("context.bin", include_bytes!("../model/context.bin")));

pub(super) fn probabilities(body: &Body, by_wording: &[Scores], opinions: &Opinions) -> Vec<Scores> {
    let score = |(features, first): (Features, &Scores)| Scores {
        traits: MODEL.scores(&features).map(logistic),
        worth: first.worth + worth::of(body, &features),
    };
    features(body, by_wording, opinions).zip(by_wording).map(score).collect()
}

/// The features of each sentence in turn.
pub(in crate::outline) fn features(
    body: &Body,
    by_wording: &[Scores],
    opinions: &Opinions,
) -> impl Iterator<Item = Features> {
    let court = opinions.of_court.clone();
    let first: Vec<_> = by_wording.iter().map(|scores| scores.traits.map(logistic)).collect();
    let means_before = MEMORIES.map(|memory| running_means(first.iter(), memory));
    let means_after = MEMORIES.map(|memory| running_means(first.iter().rev(), memory));
    let best: Traits = std::array::from_fn(|which| {
        by_wording[..court.end].iter().map(|scores| scores.traits[which]).fold(f32::MIN, f32::max)
    });
    let governors = lists::governors(body);
    let outcomes = Outcomes::new(body, &first, court.clone());
    let best_for = |which: Trait| (0..court.end).max_by(|&a, &b| first[a][which].total_cmp(&first[b][which]));
    let references =
        [Trait::MainRuling, Trait::Subject, Trait::Question, Trait::DecisiveReason].map(best_for);
    let order = court.clone().rfind(|&sentence| body.has(sentence, Cue::OrderOpening));
    let mut prose_before = 0.0;

    body.all().map(move |sentence| {
        let mut features = Features::default();
        let mut add_all = |name: &str, scores: Traits, scale: f32| {
            (0..TRAITS).for_each(|which| features.add_value(key(name).at(which), scale * scores[which]));
        };
        add_all("log-odds", by_wording[sentence].traits, 0.3);
        add_all("probability", first[sentence], 1.0);
        let below_best = |which: usize| (by_wording[sentence].traits[which] - best[which]).clamp(-4.0, 0.0);
        add_all("below best", std::array::from_fn(below_best), 0.3);
        let joins = |later: usize| !body.sentences[later].opens_block;
        if let Some(before) = sentence.checked_sub(1) {
            add_all(if joins(sentence) { "previous in paragraph" } else { "previous" }, first[before], 1.0);
        }
        if let Some(&next) = first.get(sentence + 1) {
            add_all(if joins(sentence + 1) { "next in paragraph" } else { "next" }, next, 1.0);
        }
        add_all("near before", means_before[0][sentence], 1.5);
        add_all("far before", means_before[1][sentence], 1.5);
        add_all("near after", means_after[0][first.len() - 1 - sentence], 1.5);
        add_all("far after", means_after[1][first.len() - 1 - sentence], 1.5);
        governors[sentence].into_iter().for_each(|governor| add_all("governor", first[governor], 1.0));
        if let Some(distance) = order.and_then(|opening| sentence.checked_sub(opening)) {
            add_all("in order", first[sentence], 2.0);
            features.add_value(key("in order").and(body.language.code()), 2.0);
            features.add(key("in order").size(distance));
            features.add_if(key("costs in order"), body.has(sentence, Cue::Costs));
        }

        features.add(key("language").and(body.language.code()));
        features.add(key("prose before").size(prose_before as usize));
        features.add(key("to end of opinion").size(court.end.saturating_sub(sentence + 1)));
        features.add_if(key("before opinion"), sentence < court.start);
        for (place, other) in
            references.into_iter().flatten().enumerate().filter(|&(_, other)| other != sentence)
        {
            features.add_value(key("likeness").at(place), 4.0 * body.likeness(other, sentence));
        }
        prose_before += 1.0 - first[sentence][Trait::Formality];
        outcomes.add(&mut features, body, sentence);
        features
    })
}

/// For each sentence, a mean of those before it in which the nearer count for more.
fn running_means<'s>(sentences: impl Iterator<Item = &'s Traits>, memory: f32) -> Vec<Traits> {
    let step = |mean: &mut Traits, scores: &Traits| {
        let next = std::array::from_fn(|which| memory * mean[which] + (1.0 - memory) * scores[which]);
        Some(std::mem::replace(mean, next))
    };
    sentences.scan([0.0; TRAITS], step).collect()
}

/// The sentences of the court's opinion that read as an outcome.
struct Outcomes {
    sentences: Vec<usize>,
    /// The likeliest of them.
    best: Option<usize>,
    /// Whether the first that says so allows the appeal.
    first_allows: Option<bool>,
}

impl Outcomes {
    fn new(body: &Body, first: &[Traits], court: Range<usize>) -> Self {
        let sentences: Vec<_> = court.filter(|&sentence| first[sentence][Trait::Outcome] > 0.5).collect();
        let by_score =
            |&a: &usize, &b: &usize| first[a][Trait::MainRuling].total_cmp(&first[b][Trait::MainRuling]);
        let best = sentences.iter().copied().max_by(by_score);
        Self { first_allows: sentences.iter().find_map(|&sentence| allows(body, sentence)), sentences, best }
    }

    fn add(&self, features: &mut Features, body: &Body, sentence: usize) {
        let earlier = self.sentences.partition_point(|&outcome| outcome < sentence);
        let later = self.sentences.partition_point(|&outcome| outcome <= sentence);
        features.add(key("outcomes before").size(earlier.min(4)));
        features.add(key("outcomes after").size((self.sentences.len() - later).min(4)));
        if let Some(next) = self.sentences.get(later) {
            features.add(key("to next outcome").size(next - sentence));
        }
        if let Some(best) = self.best {
            features.add_if(key("outcome is of an appeal"), body.has(best, Cue::OfAppeal));
        }
        if let Some(first_allows) = self.first_allows.filter(|_| earlier < later) {
            features.add_if(key("contradicts"), allows(body, sentence) == Some(!first_allows));
        }
    }
}
