//! The evidence behind a summary.

use std::cmp::Reverse;

use super::order::order;
use super::outlined::Outlined;
use super::screened::Screened;
use super::workings::Workings;
use super::{Concept, Explanation, output};
use crate::candidate::{Candidates, Policy, Pool};
use crate::concept::Concepts;
use crate::ids::{CandidateId, Id, IdVec, SentenceId};
use crate::outline::Outline;
use crate::programme::{Draft, Programme, RepeatCheck, Solution, coverage_problem};
use crate::select::{Search, Selector};
use crate::text::{Analysis, Sentence};
use crate::{Budget, Reason};

const CONCEPTS_SHOWN: usize = 8;
const MISSED_SHOWN: usize = 12;
/// The lengths of the coverage curve, in budgets.
const CURVE_BUDGETS: [f64; 10] = [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];
const CURVE_EFFORT: f64 = 0.02;

struct Explainer<'a> {
    analysis: &'a Analysis<'a>,
    outline: &'a Outline,
    pool: &'a Pool,
    candidates: &'a Candidates,
    concepts: &'a Concepts,
    programme: &'a Programme,
    budget: Budget,
    capacity: u64,
    policy: Policy,
}

pub(super) fn explain(workings: &Workings, programme: &Programme, solution: &Solution) -> Explanation {
    let &Workings { candidates, concepts, capacity, policy, .. } = workings;
    let Screened { settings, pool, topic: Outlined { analysis, outline, .. }, .. } = workings.screened;
    let (budget, order) = (settings.meter.budget, order(workings, &solution.chosen));
    let explainer =
        Explainer { analysis, outline, pool, candidates, concepts, programme, budget, capacity, policy };
    let mut reports: IdVec<SentenceId, _> =
        analysis.sentences.entries().map(|(id, sentence)| explainer.blank_report(id, sentence)).collect();

    // A chosen candidate's gain is what it adds to those printed before it. Any other's is what it would add to them all.
    let mut draft = Draft::empty(&programme.problem);
    let mut repeat_check = programme.repeat_check(order.iter().copied());
    let is_chosen = |id: CandidateId| solution.chosen.binary_search(&id).is_ok();
    let passed_over =
        candidates.versions.originals().filter(|&id| !candidates.versions.of(id).any(is_chosen));
    for (id, is_chosen) in order.iter().map(|&id| (id, true)).chain(passed_over.map(|id| (id, false))) {
        let report = &mut reports[candidates.all[id].sentence];
        report.selected = is_chosen;
        report.gain = draft.gain(id);
        report.concepts = explainer.heaviest_new(
            programme.problem.concepts_of(id.index()).to_vec(),
            &draft,
            CONCEPTS_SHOWN,
        );
        if is_chosen {
            report.reason = explainer.why_chosen(id, solution);
            report.cost = candidates.all[id].cost - budget.line_break();
            draft.add(id);
        } else {
            report.reason = explainer.why_passed_over(id, report.gain, &mut repeat_check);
        }
    }

    let all_weight = programme.take_all(Selector::Greedy).objective.max(1) as f64;
    let point =
        |cost: u64, weight: u64| (cost.saturating_sub(budget.line_break()), weight as f64 / all_weight);
    let curve = if settings.traces_curve { explainer.coverage_at_other_budgets() } else { Vec::new() };
    Explanation {
        candidates: reports.into(),
        missed: explainer.heaviest_new((0..programme.concepts.len() as u32).collect(), &draft, MISSED_SHOWN),
        steps: explainer.steps(solution),
        curve: curve.into_iter().map(|(cost, weight)| point(cost, weight)).collect(),
        own_point: point(order.iter().map(|&id| candidates.all[id].cost).sum(), solution.objective),
    }
}

impl Explainer<'_> {
    /// The report on a sentence that is no candidate. For one that is, the caller fills in the rest.
    fn blank_report(&self, id: SentenceId, sentence: &Sentence) -> output::Candidate {
        output::Candidate {
            document: sentence.document,
            start: sentence.start,
            end: sentence.span().end,
            text: sentence.text.to_owned(),
            role: self.outline.sentences[id].role,
            selected: false,
            reason: self.candidates.objections[id].unwrap_or(Reason::Redundant),
            cost: self.pool.cost(id) - self.budget.line_break(),
            gain: 0,
            concepts: Vec::new(),
            is_withheld: self.pool.withheld.binary_search(&id).is_ok(),
        }
    }

    fn why_chosen(&self, id: CandidateId, solution: &Solution) -> Reason {
        let sentence = self.candidates.all[id].sentence;
        if self.policy == Policy::Whole {
            Reason::Whole
        } else if self.pool.demanded_sentences.iter().any(|holders| holders.binary_search(&sentence).is_ok())
        {
            Reason::Included
        } else if self.candidates.key_points.main.contains(&sentence) {
            Reason::MainPoint
        } else if solution.fillers.binary_search(&id).is_ok() {
            Reason::Filler
        } else {
            Reason::Chosen
        }
    }

    fn why_passed_over(&self, id: CandidateId, gain: u64, repeat_check: &mut RepeatCheck) -> Reason {
        if self.candidates.versions.of(id).all(|version| self.candidates.all[version].cost > self.capacity) {
            Reason::TooLong
        } else if self.policy == Policy::Lead {
            Reason::NotLead
        } else if repeat_check.is_repeat(id) {
            Reason::Repeat
        } else if gain == 0 {
            Reason::Redundant
        } else {
            Reason::Outweighed
        }
    }

    /// The heaviest of the problem's concepts with these numbers that the draft does not cover.
    fn heaviest_new(&self, mut numbers: Vec<u32>, draft: &Draft, most: usize) -> Vec<Concept> {
        let in_problem = |number: u32| self.programme.concepts[number as usize];
        numbers.retain(|&number| {
            !draft.covers(number) && self.concepts.is_informative(self.analysis, in_problem(number).0)
        });
        numbers.sort_unstable_by_key(|&number| (Reverse(in_problem(number).1), number));
        numbers.dedup();
        let heaviest = numbers.into_iter().take(most).map(in_problem);
        heaviest
            .map(|(concept, weight)| Concept { text: self.concepts.wording(self.analysis, concept), weight })
            .collect()
    }

    fn steps(&self, solution: &Solution) -> Vec<String> {
        let mut steps = [&*self.candidates.steps, &self.concepts.steps].concat();
        if self.policy == Policy::Whole {
            steps.push("the whole text fits the budget".to_owned());
        }
        if solution.has_repeats {
            steps.push("the search found no summary that meets the demands without a repeat".to_owned());
        }
        if !solution.fillers.is_empty() {
            steps.push(format!(
                "spare budget was filled with {} sentences: those whose words occur most elsewhere, the earlier on a tie",
                solution.fillers.len()
            ));
        }
        steps
    }

    /// Capacities, each with the weight that a quick search covers under this summary's weights and no demand.
    fn coverage_at_other_budgets(&self) -> Vec<(u64, u64)> {
        let Ok(mut problem) = coverage_problem(self.analysis, self.candidates, self.concepts, 0) else {
            return Vec::new();
        };
        let cost_of_all: u64 =
            self.candidates.versions.originals().map(|id| self.candidates.all[id].cost).sum();
        // Around a single sentence there would be too few points for a curve.
        let middle = if self.budget.counts_sentences() { self.capacity.max(2) } else { self.capacity };
        let scaled = |times: f64| ((middle.min(cost_of_all) as f64 * times) as u64).min(cost_of_all);
        let mut capacities = CURVE_BUDGETS.map(scaled).to_vec();
        capacities.dedup();
        let point = |capacity: u64| {
            problem.set_budget(capacity);
            Some((capacity, Search::new().effort(CURVE_EFFORT).run(&problem).ok()?.objective))
        };
        capacities.into_iter().filter_map(point).collect()
    }
}
