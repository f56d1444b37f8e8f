//! The evidence behind a summary.

use std::cmp::Reverse;

use super::admission::Admission;
use super::choice::{Choice, Picked};
use super::job::Job;
use super::{Candidate, Concept, Explanation};
use crate::concept::Concepts;
use crate::select::{Cover, Problem, Search, Selector};
use crate::{Budget, Reason};

const CONCEPTS_SHOWN: usize = 8;
const MISSED_SHOWN: usize = 12;
/// The lengths of the coverage curve, in budgets.
const CURVE_BUDGETS: [f64; 10] = [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];
const CURVE_EFFORT: f64 = 0.02;

impl Job<'_> {
    pub(super) fn explain(
        &self,
        choice: &mut Choice,
        admission: &Admission,
        concepts: &Concepts,
        picked: &Picked,
        order: &[usize],
        is_whole: bool,
    ) -> Explanation {
        let barred = |((sentence, bar), cost): ((&crate::text::Sentence, &Option<Reason>), &u64)| Candidate {
            document: sentence.document,
            start: sentence.start,
            end: sentence.start + sentence.text.len(),
            text: sentence.text.to_owned(),
            selected: false,
            reason: bar.unwrap_or(Reason::Redundant),
            cost: cost - self.budget().line_break(),
            gain: 0,
            concepts: Vec::new(),
        };
        let mut candidates: Vec<_> =
            self.analysis.sentences.iter().zip(&admission.bars).zip(&self.costs).map(barred).collect();

        let uncovered = |cover: &Cover, mut among: Vec<u32>, most: usize| {
            among.retain(|&concept| cover.times_covered(concept) == 0);
            among
                .sort_unstable_by_key(|&concept| (Reverse(choice.priced.weights[concept as usize]), concept));
            among.dedup();
            let concept = |&concept: &u32| Concept {
                text: concepts.label(&self.analysis, choice.priced.concepts[concept as usize]),
                weight: choice.priced.weights[concept as usize],
            };
            among.iter().take(most).map(concept).collect::<Vec<_>>()
        };
        let mut cover = choice.problem.cover();
        let passed_over = (0..choice.candidates.len())
            .filter(|place| picked.selection.selected.binary_search(place).is_err());
        for (turn, place) in order.iter().copied().chain(passed_over).enumerate() {
            let sentence = choice.candidates[place];
            let candidate = &mut candidates[sentence];
            candidate.selected = turn < order.len();
            candidate.gain = cover.gain(place as u32) as u64;
            candidate.concepts =
                uncovered(&cover, choice.problem.concepts_of(place).to_vec(), CONCEPTS_SHOWN);
            candidate.reason = if candidate.selected {
                cover.add(place as u32);
                match () {
                    () if is_whole => Reason::Whole,
                    () if self
                        .steering
                        .matches
                        .iter()
                        .any(|matches| matches.binary_search(&sentence).is_ok()) =>
                    {
                        Reason::Included
                    }
                    () if picked.fillers.contains(&place) => Reason::Filler,
                    () => Reason::Chosen,
                }
            } else {
                match () {
                    () if self.costs[sentence] > self.capacity => Reason::TooLong,
                    () if self.selector() == Selector::Lead => Reason::NotLead,
                    () if Choice::is_repeat(&mut choice.similarity, place, &cover) => Reason::Repeat,
                    () if candidate.gain == 0 => Reason::Redundant,
                    () => Reason::Outweighed,
                }
            };
        }

        let mut steps = admission.steps.clone();
        if is_whole {
            steps.push("the whole text fits the budget".to_owned());
        }
        if !picked.fillers.is_empty() {
            steps.push(format!(
                "spare budget was filled with {} sentences: those whose words occur most elsewhere, the earlier on a tie",
                picked.fillers.len()
            ));
        }
        let total = choice.take_all().selection.objective.max(1) as f64;
        let length: u64 = order.iter().map(|&place| self.costs[choice.candidates[place]]).sum();
        Explanation {
            own_point: (
                length.saturating_sub(self.budget().line_break()),
                picked.selection.objective as f64 / total,
            ),
            candidates,
            missed: uncovered(&cover, (0..choice.priced.weights.len() as u32).collect(), MISSED_SHOWN),
            steps,
            curve: if self.summariser.traces_curve {
                self.curve(&choice.candidates, concepts, total)
            } else {
                Vec::new()
            },
        }
    }

    /// Coverage at other budgets, under this summary's weights and without its steering.
    fn curve(&self, candidates: &[usize], concepts: &Concepts, total: f64) -> Vec<(u64, f64)> {
        let mut builder = Problem::builder(0);
        concepts.price(&mut builder, candidates, &self.costs);
        let Ok(mut problem) = builder.build() else { return Vec::new() };
        let length: u64 = candidates.iter().map(|&sentence| self.costs[sentence]).sum();
        let span =
            if matches!(self.budget(), Budget::Sentences(_)) { self.capacity.max(2) } else { self.capacity };
        let mut budgets =
            CURVE_BUDGETS.map(|times| ((span.min(length) as f64 * times) as u64).min(length)).to_vec();
        budgets.dedup();
        let point = |budget: u64| {
            problem.set_budget(budget);
            let covered = Search::new().effort(CURVE_EFFORT).run(&problem).ok()?.objective;
            Some((budget.saturating_sub(self.budget().line_break()), covered as f64 / total))
        };
        budgets.into_iter().filter_map(point).collect()
    }
}
