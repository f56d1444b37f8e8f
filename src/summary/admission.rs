//! Which sentences the selector may choose from, with bars lifted where they would leave too little.

use super::Sentence;
use super::job::Job;
use super::steering::conflict;
use crate::{Budget, Error, ErrorKind, Preset, Reason, Result};

/// A sentence this relevant to the query is a candidate even if it is short or leans on another.
const ANSWER_RELEVANCE: f32 = 0.8;

pub(super) struct Admission {
    /// Why each sentence is no candidate.
    pub bars: Vec<Option<Reason>>,
    /// Sentences that may be chosen only with the one before.
    pub dependants: Vec<usize>,
    /// Nothing but headings, lists and the like was left, so no rule of readability applies.
    pub is_last_resort: bool,
    /// For each document, the sentences that count towards `--min-per-document`. Empty without that flag.
    pub quotas: Vec<Vec<usize>>,
    pub steps: Vec<String>,
}

impl Job<'_> {
    fn fits(&self, sentence: usize) -> bool {
        self.costs[sentence] <= self.capacity
    }

    pub(super) fn is_open(&self, sentence: usize) -> bool {
        !self.bars[sentence].is_some_and(Reason::is_final)
    }

    /// Admits the sentences that `is_wanted`, whatever the rules say.
    pub(super) fn admit_only(&self, is_wanted: impl Fn(usize) -> bool) -> Admission {
        let bar = |sentence: usize| match self.bars[sentence] {
            Some(Reason::Duplicate) | None if is_wanted(sentence) => None,
            Some(reason) if reason.is_final() => Some(reason),
            _ => (!is_wanted(sentence)).then_some(Reason::NotLead),
        };
        Admission {
            bars: (0..self.costs.len()).map(bar).collect(),
            dependants: Vec::new(),
            is_last_resort: true,
            quotas: self.documents_with_a_minimum().map(|document| self.held_by(document)).collect(),
            steps: Vec::new(),
        }
    }

    /// With `demands_first`, every sentence that could meet a demand is admitted.
    pub(super) fn admit(&self, demands_first: bool) -> Result<Admission> {
        let mut admission = Admission {
            bars: self.bars.clone(),
            dependants: Vec::new(),
            is_last_resort: false,
            quotas: Vec::new(),
            steps: Vec::new(),
        };
        let all = 0..self.costs.len();
        let supply = |admission: &Admission| -> u64 {
            all.clone().filter(|&s| admission.bars[s].is_none() && self.fits(s)).map(|s| self.costs[s]).sum()
        };
        let is_answer = |s: usize| {
            self.steering.relevance.as_ref().is_some_and(|relevance| relevance[s] >= ANSWER_RELEVANCE)
        };

        // The published recipe keeps its threshold for longer, so that experiments compare.
        let is_default = self.summariser.choices.preset.unwrap_or_default() == Preset::Default;
        let enough = if is_default || matches!(self.budget(), Budget::Sentences(_)) {
            self.capacity
        } else {
            self.capacity.div_ceil(2)
        };
        let is_scarce = supply(&admission) < enough;
        let short =
            all.clone().filter(|&s| self.bars[s] == Some(Reason::Short) && (is_scarce || is_answer(s)));
        admission.lift(short, "short sentences were admitted");

        let is_scarce = supply(&admission) < self.capacity;
        for sentence in all.clone().filter(|&s| self.bars[s] == Some(Reason::Dangling)) {
            let can_bring_along = admission.bars[sentence - 1].is_none();
            if is_answer(sentence) || is_scarce && can_bring_along {
                admission.bars[sentence] = None;
                let both_fit = self.costs[sentence - 1] + self.costs[sentence] <= self.capacity;
                admission
                    .dependants
                    .extend((can_bring_along && (both_fit || !is_answer(sentence))).then_some(sentence));
            }
        }
        if !admission.dependants.is_empty() {
            admission
                .steps
                .push("sentences that lean on the one before were admitted, together with it".to_owned());
        }
        if supply(&admission) < if matches!(self.budget(), Budget::Sentences(_)) { enough } else { 1 } {
            let prose =
                all.clone().filter(|&s| matches!(self.bars[s], Some(Reason::Dangling | Reason::Fragment)));
            admission.lift(prose, "too few sentences stand alone, so the others were admitted");
        }
        if supply(&admission) == 0 {
            admission.lift(
                all.clone().filter(|&s| self.is_open(s)),
                "the text has no ordinary sentence that fits, so all its lines were admitted",
            );
            admission.is_last_resort = true;
        }
        self.admit_for_demands(&mut admission, demands_first)?;
        Ok(admission)
    }

    fn admit_for_demands(&self, admission: &mut Admission, demands_first: bool) -> Result<()> {
        for matches in &self.steering.matches {
            if demands_first || !matches.iter().any(|&s| admission.bars[s].is_none() && self.fits(s)) {
                admission.lift(
                    matches.iter().copied().filter(|&s| self.is_open(s)),
                    "sentences were admitted for --include",
                );
            }
        }
        let least = self.least_per_document();
        for document in self.documents_with_a_minimum() {
            let is_enough = |sentences: &[usize], admission: &Admission| {
                let admitted = sentences.iter().filter(|&&s| admission.bars[s].is_none() && self.fits(s));
                !demands_first && admitted.count() >= least
            };
            let own: Vec<_> = self.sentences_of(document).collect();
            let quota = if is_enough(&own, admission) { own } else { self.held_by(document) };
            let open = quota.iter().copied().filter(|&s| self.is_open(s) && self.fits(s));
            let (name, usable) = (self.name_of(document), open.clone().count());
            if usable < least {
                return Err(conflict(format!(
                    "--min-per-document {least}: {name} has only {usable} sentences that can be chosen"
                )));
            }
            if !is_enough(&quota, admission) {
                admission.lift(open, "sentences were admitted for --min-per-document");
            }
            admission.quotas.push(quota);
        }
        Ok(())
    }

    pub(super) fn least_per_document(&self) -> usize {
        self.summariser.choices.min_per_document.unwrap_or(0)
    }

    fn documents_with_a_minimum(&self) -> std::ops::Range<usize> {
        0..if self.least_per_document() > 0 { self.documents.len() } else { 0 }
    }

    /// A document's sentences, each duplicate being replaced by the copy that can be chosen.
    fn held_by(&self, document: usize) -> Vec<usize> {
        let mut held: Vec<_> =
            self.sentences_of(document).map(|sentence| self.kept_copies[sentence]).collect();
        held.sort_unstable();
        held.dedup();
        held
    }

    /// Names the documents that have their minimum only through sentences that are cited from another.
    pub(super) fn note_on_shared_sentences(&self, chosen: &[Sentence]) -> Option<String> {
        let own = |document: usize| chosen.iter().filter(|sentence| sentence.document == document).count();
        let mut lacking =
            self.documents_with_a_minimum().filter(|&document| own(document) < self.least_per_document());
        let first = self.name_of(lacking.next()?);
        let documents = match lacking.count() {
            0 => first,
            others => format!("{first} and {others} more"),
        };
        Some(format!(
            "--min-per-document is met for {documents} by duplicate sentences, which are printed once"
        ))
    }

    /// Fails if the summary would be empty, or an `--include` can never fit.
    pub(super) fn check_something_fits(&self, admission: &Admission) -> Result<()> {
        let (unit, line_break) = (self.budget().cost_unit(), self.budget().line_break());
        let allowed = self.capacity - line_break;
        let shortest =
            |sentences: &mut dyn Iterator<Item = usize>| sentences.map(|s| self.costs[s] - line_break).min();
        for (wanted, matches) in self.summariser.choices.include.iter().zip(&self.steering.matches) {
            if let Some(size) = shortest(&mut matches.iter().copied()).filter(|&size| size > allowed) {
                return Err(conflict(format!(
                    "--include {wanted:?}: the shortest sentence that holds it has {size} {unit}, but the budget is {allowed} {unit}"
                )));
            }
        }
        match shortest(&mut (0..self.costs.len()).filter(|&s| admission.bars[s].is_none())) {
            Some(size) if size <= allowed => Ok(()),
            Some(size) => Err(Error::new(
                ErrorKind::NothingFits,
                format!(
                    "nothing fits: the shortest sentence has {size} {unit}, but the budget is {allowed} {unit}; raise it"
                ),
            )),
            None => Err(Error::new(
                ErrorKind::NoSentences,
                "no sentences are left: each is excluded or already known",
            )),
        }
    }
}

impl Admission {
    fn lift(&mut self, sentences: impl Iterator<Item = usize>, step: &str) {
        let lifted = sentences.filter(|&sentence| self.bars[sentence].take().is_some()).count();
        if lifted > 0 && !self.steps.iter().any(|known| known == step) {
            self.steps.push(step.to_owned());
        }
    }
}
