//! Candidates and concepts as a problem in whole numbers. Its sentence `i` is candidate `i`.

use std::cell::LazyCell;

use super::repeats::{RepeatCheck, Repeats};
use super::{Draft, Solution};
use crate::candidate::{Candidate, Candidates, Quota, Similarity, Versions};
use crate::concept::{ConceptIndex, Concepts};
use crate::ids::{CandidateId, ConceptId, Id, IdVec};
use crate::select::{Problem, ProblemBuilder, Selector};
use crate::text::Analysis;
use crate::{Budget, Result, Rule};

/// Under a budget in sentences, the chosen sentences may be on average this many times as long as the mean candidate.
const LENGTH_ALLOWANCE: f64 = 1.3;

pub(crate) struct Programme {
    pub problem: Problem,
    /// What each of the problem's concepts is, with its first-level weight.
    pub concepts: Vec<(ConceptId, u64)>,
    /// Adds the constraints against repeats as searches find them. `None` if the `repeat` rule is off.
    pub(super) repeats: Option<Repeats>,
    pub(super) versions: Versions,
    /// Some of its constraints come from readability rules, which the pipeline drops if no solution is found.
    pub(super) has_rule_constraints: bool,
}

impl Programme {
    pub fn formulate(
        analysis: &Analysis,
        candidates: &Candidates,
        concepts: &Concepts,
        budget: Budget,
        capacity: u64,
    ) -> Result<Self> {
        let caps_length = budget.counts_sentences() && candidates.rules.follows(Rule::Length);
        let (mut builder, concepts) = if caps_length {
            with_capped_length(analysis, candidates, concepts, capacity as usize)
        } else {
            with_concepts(capacity, analysis, candidates, concepts, |candidate| candidate.cost)
        };
        // Any version of a sentence stands for it.
        let versions = &candidates.versions;
        let indices = |among: &[CandidateId]| versions.indices_of(among);
        for quota in &candidates.quotas {
            match quota {
                Quota::AtLeast(count, among) => builder.at_least(*count, indices(among)),
                Quota::AtMost(count, among) => builder.at_most(*count, indices(among)),
                Quota::CostAtMost(..) => continue,
            };
        }
        let mut problem = builder.build()?;
        for quota in &candidates.quotas {
            if let Quota::CostAtMost(most, among) = quota {
                let costed = |index| (index, candidates.all[CandidateId::new(index)].cost);
                problem.allow_total(*most, indices(among).into_iter().map(costed));
            }
        }
        for (id, candidate) in candidates.all.entries() {
            candidate
                .needs
                .iter()
                .for_each(|&needed| problem.allow_only_with(id.index(), indices(&[needed])));
            if !candidate.needs_one_of.is_empty() {
                problem.allow_only_with(id.index(), indices(&candidate.needs_one_of));
            }
        }
        let repeats = candidates.rules.follows(Rule::Repeat);
        let repeats = repeats.then(|| {
            Repeats::new(
                Similarity::new(analysis, &candidates.all, candidates.repeat_threshold),
                versions.clone(),
            )
        });
        Ok(Self {
            problem,
            concepts,
            repeats,
            versions: versions.clone(),
            has_rule_constraints: candidates.rules.constrain_choices(),
        })
    }

    /// Chooses every candidate, whatever the budget. No choice covers more, so for the `ilp` selector this counts as
    /// proved.
    pub fn take_all(&self, selector: Selector) -> Solution {
        let mut draft = Draft::empty(&self.problem);
        self.versions.originals().for_each(|candidate| draft.add(candidate));
        let all = draft.finish(Vec::new(), None);
        Solution { bound: (selector == Selector::Ilp).then_some(all.objective), ..all }
    }

    /// The problem with all its constraints so far. If the solution has repeats, those that were added after it was found
    /// are left out.
    pub fn problem_solved_by(&self, solution: &Solution) -> Problem {
        let mut problem = self.problem.clone();
        if solution.has_repeats {
            problem.keep_limits(solution.limits);
        }
        problem
    }

    /// What the `repeat` rule says of a summary that has these candidates so far.
    pub fn repeat_check(&self, chosen: impl IntoIterator<Item = CandidateId>) -> RepeatCheck<'_> {
        RepeatCheck::of(self.repeats.as_ref(), chosen)
    }
}

/// The candidates and their concepts under a budget, with no other limit.
pub(crate) fn coverage_problem(
    analysis: &Analysis,
    candidates: &Candidates,
    concepts: &Concepts,
    capacity: u64,
) -> Result<Problem> {
    with_concepts(capacity, analysis, candidates, concepts, |candidate| candidate.cost).0.build()
}

/// The `length` rule. If only sentences were counted the longest would win, so the cost is in words, with a cap on them,
/// and the number of sentences is a constraint.
fn with_capped_length(
    analysis: &Analysis,
    candidates: &Candidates,
    concepts: &Concepts,
    sentences: usize,
) -> (ProblemBuilder, Vec<(ConceptId, u64)>) {
    let all = 0..candidates.all.len();
    let originals: Vec<_> = candidates.versions.originals().map(|id| &candidates.all[id]).collect();
    let count = sentences.min(originals.len());
    let mean_words =
        originals.iter().map(|candidate| candidate.words).sum::<usize>() as f64 / originals.len() as f64;
    // Key points must fit however long they are, so their words beyond the mean are added to the cap.
    let key_points = originals
        .iter()
        .filter(|candidate| candidates.key_points.all().any(|point| point == candidate.sentence));
    let beyond_mean: f64 = key_points.map(|point| (point.words as f64 - mean_words).max(0.0)).sum();
    let cap = (count as f64 * mean_words * LENGTH_ALLOWANCE + beyond_mean).ceil() as u64;
    let (mut builder, concepts) =
        with_concepts(cap, analysis, candidates, concepts, |candidate| candidate.words as u64);
    builder.at_most(count, all.clone());
    // A maximum for each document may not allow the full count.
    let has_maximum = candidates.quotas.iter().any(|quota| matches!(quota, Quota::AtMost(..)));
    if !has_maximum {
        builder.at_least(count, all);
    }
    (builder, concepts)
}

/// Rounds the weights, and leaves out the concepts that no candidate holds or that round to nothing.
fn with_concepts(
    capacity: u64,
    analysis: &Analysis,
    candidates: &Candidates,
    concepts: &Concepts,
    cost: impl Fn(&Candidate) -> u64,
) -> (ProblemBuilder, Vec<(ConceptId, u64)>) {
    let scale = concepts.scale();
    let whole = |weight: f32| (weight * scale + 0.5) as u64;
    let (mut builder, mut added) = (Problem::builder(capacity), Vec::new());
    let mut numbers = IdVec::<ConceptId, Option<u32>>::filled(None, concepts.weights.len());
    let (mut held, index) = (Vec::new(), LazyCell::new(|| ConceptIndex::of(analysis, concepts)));
    for (id, candidate) in candidates.all.entries() {
        let in_part =
            (candidates.versions.original(id) != id).then(|| index.held_by(&candidate.stems(analysis)));
        let in_whole = candidate
            .sentences()
            .filter(|_| in_part.is_none())
            .flat_map(|sentence| &concepts.holds[sentence]);
        for &concept in in_part.iter().flatten().chain(in_whole) {
            let levels = concepts.weights[concept];
            if levels[0] * scale < 0.5 {
                continue;
            }
            let number = numbers[concept].get_or_insert_with(|| {
                added.push((concept, whole(levels[0])));
                builder.repeatable_concept(levels.into_iter().take_while(|&level| level > 0.0).map(whole))
                    as u32
            });
            held.push(*number as usize);
        }
        builder.sentence_with_profit(
            cost(candidate),
            whole(candidate.sentences().map(|sentence| concepts.profits[sentence]).sum()),
            held.drain(..),
        );
    }
    for original in candidates.versions.shortened() {
        builder.at_most(1, candidates.versions.indices_of(&[original]));
    }
    (builder, added)
}
