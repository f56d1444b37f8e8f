//! A choice of sentences, with its value kept up to date.

use super::model::{Answer, Limit, Model};
use crate::rows::Rows;

pub(crate) struct Cover<'m> {
    pub(super) model: &'m Model,
    limits_of: Rows<(u32, i64)>,
    /// How often the choice holds each concept.
    covered: Vec<u32>,
    /// What is left of each limit; negative where it is broken.
    slack: Vec<i64>,
    broken: usize,
    /// Each sentence's place in `chosen`.
    places: Vec<Option<u32>>,
    pub chosen: Vec<u32>,
    /// What is left of the budget.
    pub room: i64,
    pub value: i64,
}

impl<'m> Cover<'m> {
    pub(super) fn new(model: &'m Model) -> Self {
        Self {
            model,
            limits_of: model.limits_by_sentence(),
            covered: vec![0; model.concepts()],
            slack: model.limits.iter().map(|limit| limit.most).collect(),
            broken: model.limits.iter().filter(|limit| limit.most < 0).count(),
            places: vec![None; model.sentences()],
            chosen: Vec::new(),
            room: model.budget,
            value: model.base,
        }
    }

    pub(super) fn of(model: &'m Model, sentences: &[u32]) -> Self {
        let mut cover = Self::new(model);
        cover.set(sentences);
        cover
    }

    pub fn add(&mut self, sentence: u32) {
        self.value += self.model.profits[sentence as usize];
        for &concept in &self.model.holds[sentence as usize] {
            let covered = &mut self.covered[concept as usize];
            self.value += self.model.level(concept, *covered);
            *covered += 1;
        }
        self.places[sentence as usize] = Some(self.chosen.len() as u32);
        self.chosen.push(sentence);
        self.spend(sentence, 1);
    }

    pub fn remove(&mut self, sentence: u32) {
        self.value -= self.model.profits[sentence as usize];
        for &concept in &self.model.holds[sentence as usize] {
            let covered = &mut self.covered[concept as usize];
            *covered -= 1;
            self.value -= self.model.level(concept, *covered);
        }
        let place = self.places[sentence as usize].take().expect("only a chosen sentence is removed");
        self.chosen.swap_remove(place as usize);
        if let Some(&moved) = self.chosen.get(place as usize) {
            self.places[moved as usize] = Some(place);
        }
        self.spend(sentence, -1);
    }

    fn spend(&mut self, sentence: u32, sign: i64) {
        self.room -= sign * self.model.costs[sentence as usize];
        for &(limit, factor) in &self.limits_of[sentence as usize] {
            let slack = &mut self.slack[limit as usize];
            self.broken -= usize::from(*slack < 0);
            *slack -= sign * factor;
            self.broken += usize::from(*slack < 0);
        }
    }

    /// Makes these the choice.
    pub fn set(&mut self, sentences: &[u32]) {
        while let Some(&last) = self.chosen.last() {
            self.remove(last);
        }
        sentences.iter().for_each(|&sentence| self.add(sentence));
    }

    /// What adding this sentence would earn.
    pub fn gain(&mut self, sentence: u32) -> i64 {
        let concepts = &self.model.holds[sentence as usize];
        let mut gain = self.model.profits[sentence as usize];
        for &concept in concepts {
            let covered = &mut self.covered[concept as usize];
            gain += self.model.level(concept, *covered);
            *covered += 1;
        }
        concepts.iter().for_each(|&concept| self.covered[concept as usize] -= 1);
        gain
    }

    pub fn has(&self, sentence: u32) -> bool {
        self.places[sentence as usize].is_some()
    }

    pub fn times_covered(&self, concept: u32) -> u32 {
        self.covered[concept as usize]
    }

    /// Whether this sentence could be added without passing the budget or an upper limit.
    pub fn admits(&self, sentence: u32) -> bool {
        self.admits_unless(sentence, |_| true)
    }

    /// Like [`Cover::admits`], but the sentence may break a limit that adding another sentence could repair.
    pub(super) fn admits_with_help(&self, sentence: u32) -> bool {
        self.admits_unless(sentence, |limit| {
            limit.terms.iter().all(|&(other, factor)| factor > 0 || self.has(other))
        })
    }

    fn admits_unless(&self, sentence: u32, is_firm: impl Fn(&Limit) -> bool) -> bool {
        let breaks = |&(limit, factor): &(u32, i64)| {
            factor > 0 && factor > self.slack[limit as usize] && is_firm(&self.model.limits[limit as usize])
        };
        self.model.costs[sentence as usize] <= self.room
            && !self.has(sentence)
            && !self.limits_of[sentence as usize].iter().any(breaks)
    }

    /// By how much this limit is broken.
    pub(super) fn shortfall(&self, limit: usize) -> i64 {
        (-self.slack[limit]).max(0)
    }

    pub(super) fn broken_limits(&self) -> usize {
        self.broken
    }

    /// How many unmet lower limits this sentence would count towards.
    pub fn mends(&self, sentence: u32) -> usize {
        let is_mended = |&&(limit, factor): &&(u32, i64)| factor < 0 && self.slack[limit as usize] < 0;
        self.limits_of[sentence as usize].iter().filter(is_mended).count()
    }

    pub fn limits(&self) -> usize {
        self.slack.len()
    }

    pub fn is_feasible(&self) -> bool {
        self.room >= 0 && self.broken == 0
    }

    /// Drops the sentences that add nothing and that no limit needs, the latest in the text first. `pinned` is in order.
    pub(super) fn drop_useless(&mut self, pinned: &[u32]) {
        let mut chosen = self.chosen.clone();
        chosen.sort_unstable();
        for sentence in chosen.into_iter().rev().filter(|sentence| pinned.binary_search(sentence).is_err()) {
            let value = self.value;
            self.remove(sentence);
            if self.value < value || self.broken > 0 {
                self.add(sentence);
            }
        }
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        let chosen = self.chosen.iter().map(|&sentence| self.model.origin[sentence as usize]);
        let sentences = self.model.settled.iter().copied().chain(chosen);
        self.is_feasible().then(|| Answer { sentences: sentences.collect(), value: self.value })
    }
}
