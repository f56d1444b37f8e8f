//! Every solver against brute force, on one table of seeded problems.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::ErrorKind;

/// A problem in plain vectors, valued without any of the code under test.
#[derive(Debug)]
struct Case {
    budget: u64,
    weights: Vec<Vec<u64>>,
    sentences: Vec<(u64, Vec<usize>)>,
    pinned: Vec<usize>,
    /// The sentences, and the least and most of them.
    limits: Vec<(Vec<usize>, usize, usize)>,
}

impl Case {
    /// Has ties, zero weights, zero costs, duplicates, budgets at the edges and, if asked, huge numbers.
    fn random(seed: u64, sizes: std::ops::Range<usize>, may_be_huge: bool) -> Self {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let count = random.random_range(sizes);
        let huge = |random: &mut ChaCha8Rng| if may_be_huge && random.random_bool(0.2) { 1 << 41 } else { 1 };
        let (weight_unit, cost_unit) = (huge(random), huge(random));
        let (top, depth) = ([1, 3, 20][seed as usize % 3], random.random_range(1..=3));
        let weights: Vec<_> = (0..random.random_range(1..3 * count + 2))
            .map(|_| {
                let levels = 0..random.random_range(1..=depth);
                let weight = |_| random.random_range(0..=top) * weight_unit + random.random_range(0..2);
                let mut levels: Vec<u64> = levels.map(weight).collect();
                levels.sort_unstable_by(|a, b| b.cmp(a));
                levels
            })
            .collect();
        let mut sentences: Vec<(u64, Vec<usize>)> = Vec::new();
        for index in 0..count {
            let cost = random.random_range(0..12) * cost_unit + random.random_range(0..2);
            let concepts =
                (0..random.random_range(0..9)).map(|_| random.random_range(0..weights.len())).collect();
            let is_copy = index > 0 && random.random_bool(0.1);
            sentences.push(if is_copy { sentences[index - 1].clone() } else { (cost, concepts) });
        }
        let some = |random: &mut ChaCha8Rng, chance| {
            (0..count).filter(|_| random.random_bool(chance)).collect::<Vec<_>>()
        };
        let share = [0.0, 0.2, 0.3, 0.3, 0.5, 1.0][random.random_range(0..6)];
        let exact: u64 = some(random, share).iter().map(|&sentence| sentences[sentence].0).sum();
        let budget = (exact + random.random_range(0..3)).saturating_sub(1);
        let steering = if random.random_bool(0.4) { random.random_range(1..4) } else { 0 };
        let limit = |_| (some(random, 0.3), random.random_range(0..2), random.random_range(1..4));
        let limits = (0..steering).map(limit).collect();
        Self { budget, weights, sentences, pinned: some(random, 0.02 * f64::from(steering)), limits }
    }

    fn problem(&self) -> Problem {
        let mut problem = Problem::builder(self.budget);
        for weights in &self.weights {
            problem.repeatable_concept(weights.clone());
        }
        for (cost, concepts) in &self.sentences {
            problem.sentence(*cost, concepts.clone());
        }
        for &sentence in &self.pinned {
            problem.pin(sentence);
        }
        for (sentences, least, most) in &self.limits {
            problem.at_least(*least, sentences.clone()).at_most(*most, sentences.clone());
        }
        problem.build().unwrap()
    }

    /// `None` if the choice is not feasible.
    fn value(&self, chosen: &[usize]) -> Option<u64> {
        let among = |sentences: &[usize]| sentences.iter().filter(|s| chosen.contains(s)).count();
        let is_feasible = chosen.iter().map(|&s| self.sentences[s].0).sum::<u64>() <= self.budget
            && among(&self.pinned) == self.pinned.len()
            && self.limits.iter().all(|(sentences, least, most)| (least..=most).contains(&&among(sentences)));
        is_feasible.then(|| {
            let mut held = vec![0; self.weights.len()];
            chosen.iter().flat_map(|&s| &self.sentences[s].1).for_each(|&concept| held[concept] += 1);
            self.weights.iter().zip(held).flat_map(|(weights, held)| weights.iter().take(held)).sum()
        })
    }

    fn brute_force(&self) -> Option<u64> {
        let count = self.sentences.len();
        let members = |set: u32| (0..count).filter(|s| set >> s & 1 == 1).collect::<Vec<_>>();
        (0..1 << count).filter_map(|set| self.value(&members(set))).max()
    }

    #[track_caller]
    fn check_proves(&self, search: &Search, optimum: Option<u64>) {
        match search.run(&self.problem()) {
            Ok(selection) => {
                assert_eq!(self.value(&selection.selected), Some(selection.objective), "{self:?}");
                assert_eq!((Some(selection.objective), selection.bound), (optimum, optimum), "{self:?}");
                assert_eq!(selection.status, Status::Optimal);
                for dropped in &selection.selected {
                    let rest: Vec<_> = selection.selected.iter().copied().filter(|s| s != dropped).collect();
                    assert!(self.value(&rest) < optimum, "{dropped} adds nothing in {self:?}");
                }
            }
            Err(error) => assert_eq!((error.kind(), optimum), (ErrorKind::Infeasible, None), "{self:?}"),
        }
    }
}

#[test]
fn branch_equals_brute_force() {
    for seed in 0..3000 {
        let case = Case::random(seed, 0..13, true);
        case.check_proves(&Search::new(), case.brute_force());
    }
}

#[test]
fn heuristics_are_feasible_and_never_above_the_optimum() {
    let mut found = 0;
    for seed in 0..500 {
        let case = Case::random(seed, 0..11, true);
        for selector in [Selector::Greedy, Selector::Lead] {
            let Ok(selection) = Search::new().selector(selector).run(&case.problem()) else {
                assert!(!case.limits.is_empty());
                continue;
            };
            assert_eq!(case.value(&selection.selected), Some(selection.objective));
            assert!(Some(selection.objective) <= case.brute_force());
            assert_eq!((selection.bound, selection.status), (None, Status::Heuristic));
            found += 1;
        }
    }
    assert!(found > 750, "only {found} searches found a choice");
}

#[test]
fn the_bound_holds_at_every_limit() {
    let (mut compared, mut cut_short) = (0, 0);
    for seed in 0..150 {
        let case = Case::random(seed, 30..60, true);
        let problem = case.problem();
        let Ok(best) = Search::new().effort(0.05).run(&problem) else { continue };
        let greedy =
            Search::new().selector(Selector::Greedy).run(&problem).map_or(0, |found| found.objective);
        let efforts = [0.0, 1e-5, 1e-4, 1e-3].map(|effort| Search::new().effort(effort));
        for search in efforts.into_iter().chain([Search::new().gap(0.02), Search::new().time_limit(0.0)]) {
            let Ok(found) = search.run(&problem) else { continue };
            assert_eq!(case.value(&found.selected), Some(found.objective));
            assert!(found.objective >= greedy && found.bound >= Some(best.objective), "{case:?}");
            assert_eq!(found.status == Status::Optimal, found.bound == Some(found.objective));
            compared += 1;
            cut_short += usize::from(found.status == Status::Limit);
        }
    }
    assert!(compared > 600, "only {compared} searches found a choice");
    assert!(cut_short > 100, "only {cut_short} searches were cut short");
}

#[cfg(feature = "highs")]
#[test]
fn highs_equals_brute_force_reduced_and_plain() {
    for seed in 0..200 {
        let case = Case::random(seed, 0..11, false);
        let (highs, optimum) = (Search::new().solver(Solver::Highs), case.brute_force());
        case.check_proves(&highs, optimum);
        case.check_proves(&highs.no_reduce(), optimum);
    }
}

#[cfg(feature = "highs")]
#[test]
fn highs_gives_a_true_bound_with_huge_numbers_or_no_time() {
    let mut bounded = 0;
    for seed in 0..300 {
        let case = Case::random(seed, 4..11, true);
        let search = Search::new().solver(Solver::Highs).time_limit(if seed % 4 == 0 { 0.0 } else { 10.0 });
        if let Ok(found) = search.run(&case.problem()) {
            assert_eq!(case.value(&found.selected), Some(found.objective));
            assert!(found.bound >= case.brute_force(), "{case:?}");
            bounded += 1;
        }
    }
    assert!(bounded > 200, "only {bounded} searches found a choice");
}

#[cfg(feature = "highs")]
#[test]
fn branch_equals_highs_past_the_reach_of_brute_force() {
    for seed in 0..150 {
        let case = Case::random(seed, 30..90, false);
        let optimum = Search::new().solver(Solver::Highs).no_limit().run(&case.problem()).ok();
        case.check_proves(&Search::new().no_limit(), optimum.map(|found| found.objective));
    }
}

#[test]
fn greedy_keeps_a_better_single_sentence_and_heeds_the_exponent() {
    let weights = vec![vec![2], vec![9], vec![3]];
    let case = |budget, sentences| Case {
        budget,
        weights: weights.clone(),
        sentences,
        pinned: vec![],
        limits: vec![],
    };
    let greedy = Search::new().selector(Selector::Greedy);
    let trap = case(10, vec![(1, vec![0]), (10, vec![1])]).problem();
    assert_eq!(greedy.run(&trap).unwrap().selected, [1]);
    let three = case(11, vec![(1, vec![0]), (10, vec![1]), (1, vec![2])]).problem();
    assert_eq!(greedy.clone().cost_exponent(0.0).run(&three).unwrap().selected, [1, 2]);
    assert_eq!(greedy.run(&three).unwrap().selected, [1]);
}

#[test]
fn bad_numbers_are_refused() {
    let refusal = |weights: &[u64], concept| {
        let mut problem = Problem::builder(5);
        problem.repeatable_concept(weights.iter().copied());
        problem.sentence(1, [concept]);
        problem.build().unwrap_err().to_string()
    };
    assert!(refusal(&[u64::MAX, u64::MAX], 0).contains("overflow"));
    assert!(refusal(&[1], 1).contains("out of range"));
    assert!(refusal(&[1, 2], 0).contains("later covering"));
}
