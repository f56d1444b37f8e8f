//! Which sentences the selector may choose from, with bars lifted where they would leave too little.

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
            steps: Vec::new(),
        }
    }

    /// With `demands_first`, every sentence that could meet a demand is admitted.
    pub(super) fn admit(&self, demands_first: bool) -> Result<Admission> {
        let mut admission = Admission {
            bars: self.bars.clone(),
            dependants: Vec::new(),
            is_last_resort: false,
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
        let choices = &self.summariser.choices;
        for matches in &self.steering.matches {
            if demands_first || !matches.iter().any(|&s| admission.bars[s].is_none() && self.fits(s)) {
                admission.lift(
                    matches.iter().copied().filter(|&s| self.is_open(s)),
                    "sentences were admitted for --include",
                );
            }
        }
        let Some(least) = choices.min_per_document.filter(|&least| least > 0) else { return Ok(()) };
        for document in 0..self.documents.len() {
            let open = self.sentences_of(document).filter(|&s| self.is_open(s) && self.fits(s));
            let (name, usable) = (self.name_of(document), open.clone().count());
            if usable < least {
                return Err(conflict(format!(
                    "--min-per-document {least}: {name} has only {usable} sentences that can be chosen"
                )));
            }
            if demands_first || open.clone().filter(|&s| admission.bars[s].is_none()).count() < least {
                admission.lift(open, "sentences were admitted for --min-per-document");
            }
        }
        Ok(())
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
