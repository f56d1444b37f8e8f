//! The selector's problem for one topic, and the steps around solving it.

use rustc_hash::FxHashSet;

use super::admission::Admission;
use super::job::Job;
use crate::concept::{Concepts, Priced, Similarity};
use crate::select::{Cover, Problem, Search, Selection, Selector, Status};
use crate::{Budget, ErrorKind, Result, Rule};

/// After this many searches, repeats that are still chosen are dropped instead.
const MOST_SEARCHES: usize = 10;
/// The share of the work that is left that a trial search may take.
const TRIAL_SHARE: f64 = 0.06;
/// A sentence is set against at most this many of its repeats in advance.
const MOST_RIVALS: usize = 40;
/// So many chosen sentences are compared with all candidates after each search.
const MOST_SEPARATED: usize = 200;
/// Under a budget in sentences, the summary's may be this many times as long as the mean candidate.
const LENGTH_ALLOWANCE: f64 = 1.3;

/// A problem whose sentence `i` is the topic's sentence `candidates[i]`.
pub(super) struct Choice<'j> {
    job: &'j Job<'j>,
    pub problem: Problem,
    pub candidates: Vec<usize>,
    pub priced: Priced,
    pub similarity: Option<Similarity>,
    /// The pairs of repeats that the problem already keeps apart.
    separated: FxHashSet<(usize, usize)>,
    /// The last group of repeats that each candidate was put in. The problem allows one of a group.
    cliques: Vec<Option<usize>>,
    /// The problem's budget is a cap on words, and a limit counts the sentences.
    caps_length: bool,
}

/// A selection, with the candidates that only fill spare budget.
pub(super) struct Picked {
    pub selection: Selection,
    pub fillers: Vec<usize>,
}

impl<'j> Choice<'j> {
    /// `follows_rules` is false where readability must give way.
    pub fn new(
        job: &'j Job,
        admission: &Admission,
        concepts: &Concepts,
        follows_rules: bool,
    ) -> Result<Self> {
        let choices = &job.summariser.choices;
        let mut candidates: Vec<_> = (0..job.costs.len()).filter(|&s| admission.bars[s].is_none()).collect();
        if job.selector() == Selector::Lead {
            candidates.sort_by_key(|&sentence| std::cmp::Reverse(job.analysis.sentences[sentence].document));
        }
        let mut places = vec![None; job.costs.len()];
        candidates.iter().enumerate().for_each(|(place, &sentence)| places[sentence] = Some(place));
        let follows = |rule| follows_rules && !admission.is_last_resort && job.recipe.follows(rule);

        let caps_length = matches!(job.budget(), Budget::Sentences(_))
            && follows(Rule::Length)
            && job.summariser.regressor.is_none();
        let (mut problem, priced);
        if caps_length {
            let words: Vec<_> = job.analysis.sentences.iter().map(|sentence| sentence.words as u64).collect();
            let count = candidates.len().min(job.capacity as usize);
            let mean = candidates.iter().map(|&sentence| words[sentence]).sum::<u64>() as f64
                / candidates.len() as f64;
            problem = Problem::builder((count as f64 * mean * LENGTH_ALLOWANCE).ceil() as u64);
            priced = concepts.price(&mut problem, &candidates, &words);
            problem.at_most(count, 0..candidates.len());
            if job.selector() == Selector::Ilp && choices.max_per_document.is_none() {
                problem.at_least(count, 0..candidates.len());
            }
        } else {
            problem = Problem::builder(job.capacity);
            priced = concepts.price(&mut problem, &candidates, &job.costs);
        }
        for matches in &job.steering.matches {
            problem.at_least(1, matches.iter().filter_map(|&sentence| places[sentence]));
        }
        for document in 0..job.documents.len() {
            if let Some(quota) = admission.quotas.get(document) {
                problem.at_least(
                    job.least_per_document(),
                    quota.iter().filter_map(|&sentence| places[sentence]),
                );
            }
            let own = job.sentences_of(document).filter_map(|sentence| places[sentence]);
            choices.max_per_document.map(|most| problem.at_most(most, own));
        }
        let mut problem = problem.build()?;
        for &sentence in admission.dependants.iter().filter(|_| follows(Rule::Dangling)) {
            if let (Some(before), Some(place)) = (places[sentence - 1], places[sentence]) {
                problem.allow_only_with(place, before);
            }
        }
        let similarity = follows(Rule::Repeat).then(|| Similarity::new(&job.analysis, &candidates));
        Ok(Self {
            cliques: vec![None; candidates.len()],
            job,
            problem,
            candidates,
            priced,
            similarity,
            separated: FxHashSet::default(),
            caps_length,
        })
    }

    /// Takes every candidate.
    pub fn take_all(&self) -> Picked {
        let mut cover = self.problem.cover();
        (0..self.candidates.len() as u32).for_each(|candidate| cover.add(candidate));
        let bound = (self.job.selector() == Selector::Ilp).then_some(cover.value as u64);
        Picked { selection: selection_of(&cover, bound), fillers: Vec::new() }
    }

    pub fn pick(&mut self) -> Result<Picked> {
        let search = &self.job.summariser.choices.search;
        // Greedy finds most repeats for little, and its summary is the one to beat.
        let is_worth_guessing = self.similarity.is_some() && self.job.selector() == Selector::Ilp;
        let guess = is_worth_guessing
            .then(|| self.search_apart(&search.clone().selector(Selector::Greedy), None).ok())
            .flatten();
        guess.iter().for_each(|guess| self.separate(&guess.selection.selected, &guess.selection.selected));
        // Under a cap on length, greedy fills up past the cap, and is no answer to this problem.
        self.search_apart(search, guess.filter(|_| !self.caps_length))
    }

    /// Repeats are kept apart by limits that are added as the searches meet them. Each search's
    /// problem is looser than the one with all such limits, so its bound holds for that too.
    fn search_apart(&mut self, search: &Search, mut best: Option<Picked>) -> Result<Picked> {
        let (mut allowance, mut bound) = (search.allowance(&self.problem), None);
        // Trial searches meet most of the repeats before the long one spends the allowance.
        let mut share = if self.similarity.is_some() { TRIAL_SHARE } else { 1.0 };
        for _ in 0..MOST_SEARCHES {
            let selection = match allowance.lend(share, |part| search.run_within(&self.problem, part)) {
                Err(error) if error.kind() == ErrorKind::Solver && share < 1.0 => {
                    share = 1.0;
                    continue;
                }
                selection => selection?,
            };
            bound = selection.bound.into_iter().chain(bound).min();
            let (picked, repeats) = self.finish(&selection);
            let has_repeats = !repeats.is_empty();
            let objective =
                best.as_ref().map_or(0, |best| best.selection.objective).max(picked.selection.objective);
            if picked.selection.objective == objective || selection.bound.is_none() {
                best = Some(picked);
            }
            if !has_repeats && (share == 1.0 || selection.bound.is_none())
                || Some(objective) == bound
                || allowance.is_spent()
            {
                break;
            }
            share = if has_repeats { share } else { 1.0 };
            self.separate(&[repeats, selection.selected.clone()].concat(), &selection.selected);
        }
        let mut best = best.expect("the last search gave an answer or an error");
        best.selection.bound = bound;
        best.selection.status = Status::of(best.selection.objective, best.selection.bound);
        Ok(best)
    }

    /// Makes later picks share at most half of this one's sentences, or only those that are demanded.
    pub fn differ_from(&mut self, picked: &Picked) {
        let selected = &picked.selection.selected;
        let shared =
            (selected.len() / 2).max(self.job.steering.matches.len()).min(selected.len().saturating_sub(1));
        self.problem.allow_at_most(shared, selected.iter().copied());
    }

    pub fn is_repeat(similarity: &mut Option<Similarity>, candidate: usize, cover: &Cover) -> bool {
        let chosen = cover.chosen.iter().map(|&chosen| chosen as usize);
        similarity.as_mut().is_some_and(|similarity| !similarity.repeats(candidate, chosen, 1).is_empty())
    }

    /// Adds limits that keep these candidates apart from their repeats, the chosen ones first.
    fn separate(&mut self, candidates: &[usize], chosen: &[usize]) {
        let Some(similarity) = &mut self.similarity else { return };
        for &candidate in candidates.iter().take(MOST_SEPARATED) {
            let pair = |rival: usize| (candidate.min(rival), candidate.max(rival));
            let is_together = |rival: &usize| {
                !self.separated.contains(&pair(*rival))
                    && (self.cliques[candidate].is_none() || self.cliques[candidate] != self.cliques[*rival])
            };
            let unchosen = (0..self.candidates.len()).filter(|other| chosen.binary_search(other).is_err());
            let rivals = similarity.repeats(
                candidate,
                chosen.iter().copied().chain(unchosen).filter(is_together),
                usize::MAX,
            );
            let (mut clique, rest) = similarity.clique(candidate, rivals);
            self.separated.extend(clique.iter().take(MOST_RIVALS).map(|&rival| pair(rival)));
            if !clique.is_empty() {
                clique.push(candidate);
                let name = Some(self.separated.len());
                clique.iter().for_each(|&member| self.cliques[member] = name);
                self.problem.allow_at_most(1, clique);
            }
            for rival in rest.into_iter().take(MOST_RIVALS) {
                self.separated.insert(pair(rival));
                self.problem.allow_at_most(1, [candidate, rival]);
            }
        }
    }

    /// Drops the repeats that no demand needs, and fills spare budget. Also gives the repeats.
    fn finish(&mut self, selection: &Selection) -> (Picked, Vec<usize>) {
        let (mut cover, mut repeats) = (self.problem.cover(), Vec::new());
        for &candidate in &selection.selected {
            if Self::is_repeat(&mut self.similarity, candidate, &cover) {
                repeats.push(candidate);
            } else {
                cover.add(candidate as u32);
            }
        }
        while let Some(&needed) =
            repeats.iter().find(|&&repeat| !cover.has(repeat as u32) && cover.mends(repeat as u32) > 0)
        {
            cover.add(needed as u32);
        }

        let mut fillers = Vec::new();
        if self.job.selector() != Selector::Lead && !self.job.summariser.choices.no_fill {
            if self.caps_length && selection.bound.is_none() {
                cover.room = i64::MAX / 2;
            }
            let mut spare: Vec<_> =
                (0..self.candidates.len()).filter(|&candidate| cover.admits(candidate as u32)).collect();
            if !spare.is_empty() {
                let typicality = self.job.typicality();
                // A sentence that shares no word with the rest is off the subject, if there is one.
                let is_typical = |candidate: usize| typicality[self.candidates[candidate]] > 0.0;
                if selection.selected.iter().any(|&chosen| is_typical(chosen))
                    && !matches!(self.job.budget(), Budget::Sentences(_))
                {
                    spare.retain(|&candidate| is_typical(candidate) || cover.gain(candidate as u32) > 0);
                }
                spare.sort_by_cached_key(|&candidate| {
                    let sentence = self.candidates[candidate];
                    let density = cover.gain(candidate as u32) as f32
                        / self.job.analysis.sentences[sentence].words as f32;
                    std::cmp::Reverse((density.to_bits(), typicality[sentence].to_bits()))
                });
            }
            for candidate in spare {
                if cover.admits(candidate as u32) && !Self::is_repeat(&mut self.similarity, candidate, &cover)
                {
                    cover.add(candidate as u32);
                    fillers.push(candidate);
                }
            }
        }
        (Picked { selection: selection_of(&cover, selection.bound), fillers }, repeats)
    }
}

fn selection_of(cover: &Cover, bound: Option<u64>) -> Selection {
    let objective = cover.value as u64;
    let mut selected: Vec<_> = cover.chosen.iter().map(|&candidate| candidate as usize).collect();
    selected.sort_unstable();
    Selection { selected, objective, bound, status: Status::of(objective, bound) }
}
