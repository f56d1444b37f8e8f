//! The default preset's "optimal" against brute force, on small random texts with its rules on.
//!
//! The rules are written again here from `docs/default.md`. A set's value is that of the summary with all
//! other sentences excluded, which comes back whole and so involves no search.

use std::collections::HashSet;

use covsum::select::Status;
use covsum::{Budget, Document, ErrorKind, Language, Reason, Settings, Summariser, Summary};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each is its own stem, and none is a word that a rule looks for.
const NOUNS: &str = "barn beach boat bridge cart cliff crab dock farm field flood fog gull hill lake mill net oak \
                     pier pond rain reef road rock sand shed ship storm tide town wall wind";

#[derive(Debug)]
struct Line {
    document: usize,
    text: String,
    nouns: HashSet<&'static str>,
    /// It opens on a pronoun, and so needs the line before.
    leans: bool,
}

impl Line {
    fn words(&self) -> usize {
        self.text.split(' ').count()
    }

    fn repeats(&self, other: &Self) -> bool {
        let shared = self.nouns.intersection(&other.nouns).count() as f64;
        let (own, theirs) = (self.nouns.len() as f64, other.nouns.len() as f64);
        shared >= 3.0 && (shared / (own * theirs).sqrt() >= 0.5 || shared / own.min(theirs) >= 0.7)
    }
}

#[derive(Debug)]
struct Case {
    lines: Vec<Line>,
    budget: Budget,
    /// A noun that the summary must hold.
    include: Option<&'static str>,
    min_per_document: usize,
    max_per_document: Option<usize>,
}

/// One rule or demand, for counting how often each decides the answer.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Constraint {
    Repeats,
    Dependence,
    Demands,
    LengthCap,
}

const CONSTRAINTS: [Constraint; 4] =
    [Constraint::Repeats, Constraint::Dependence, Constraint::Demands, Constraint::LengthCap];

impl Case {
    fn random(seed: u64) -> Self {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let nouns: Vec<_> = NOUNS.split_whitespace().take(random.random_range(14..=32)).collect();
        let mut lines: Vec<Line> = Vec::new();
        let leaning_share = *[0.0, 0.6].choose(random).unwrap();
        for document in 0..2 {
            for place in 0..random.random_range(3..=4) {
                let leans = place > 0 && random.random_bool(leaning_share);
                let count = *[4, 4, 5, 6, 10].choose(random).unwrap();
                let own: Vec<_> = nouns.sample(random, count).copied().collect();
                let text = format!("{} {}.", if leans { "His" } else { "The" }, own.join(" of the "));
                lines.push(Line { document, text, nouns: own.into_iter().collect(), leans });
            }
        }
        let all_words: usize = lines.iter().map(Line::words).sum();
        let budget = match random.random_bool(0.4) {
            true => Budget::Sentences(random.random_range(2..=3)),
            false => Budget::Words(random.random_range(30..all_words * 3 / 4)),
        };
        // Demands fall on lines that stand alone, so that no rule is lifted for them.
        let standing: Vec<_> = lines.iter().filter(|line| !line.leans).collect();
        let wanted = *standing.choose(random).unwrap().nouns.iter().min().unwrap();
        Self {
            budget,
            include: random.random_bool(0.3).then_some(wanted),
            min_per_document: usize::from(random.random_bool(0.2)),
            max_per_document: random.random_bool(0.2).then_some(2),
            lines,
        }
    }

    fn summarise(&self, settings: Settings) -> covsum::Result<Summary> {
        let document = |number| {
            let own = self.lines.iter().filter(|line| line.document == number);
            Document::new(own.map(|line| &*line.text).collect::<Vec<_>>().join(" "))
        };
        Summariser::new(settings.language(Language::English).budget(self.budget))?
            .summarise(&[0, 1].map(document))
    }

    fn with_demands(&self) -> Settings {
        let settings = Settings::new().explain().min_per_document(self.min_per_document);
        let settings = self.include.into_iter().fold(settings, Settings::include);
        self.max_per_document.into_iter().fold(settings, Settings::max_per_document)
    }

    /// Excluding such a line would exclude both, so their values cannot be told.
    fn has_line_inside_another(&self) -> bool {
        let texts: Vec<_> = self.lines.iter().map(|line| line.text.to_lowercase()).collect();
        texts.iter().any(|text| texts.iter().filter(|other| other.contains(text)).count() > 1)
    }

    fn value(&self, chosen: &[usize]) -> u64 {
        let others = (0..self.lines.len()).filter(|line| !chosen.contains(line));
        let settings =
            others.fold(Settings::new(), |settings, line| settings.exclude(&self.lines[line].text));
        let summary = self.summarise(settings).unwrap();
        assert_eq!(summary.sentences.len(), chosen.len(), "{self:?}");
        summary.objective
    }

    fn words(&self, lines: &[usize]) -> usize {
        lines.iter().map(|&line| self.lines[line].words()).sum()
    }

    fn fits(&self, chosen: &[usize]) -> bool {
        match self.budget {
            Budget::Sentences(most) => chosen.len() <= most,
            Budget::Words(most) => self.words(chosen) <= most,
            _ => unreachable!(),
        }
    }

    fn keeps(&self, constraint: Constraint, chosen: &[usize], candidates: &[usize]) -> bool {
        let lines = || chosen.iter().map(|&line| &self.lines[line]);
        match (constraint, self.budget) {
            (Constraint::Repeats, _) => {
                lines().enumerate().all(|(place, line)| lines().take(place).all(|other| !line.repeats(other)))
            }
            (Constraint::Dependence, _) => {
                chosen.iter().all(|&line| !self.lines[line].leans || chosen.contains(&(line - 1)))
            }
            (Constraint::Demands, _) => {
                let allowed = self.min_per_document..=self.max_per_document.unwrap_or(usize::MAX);
                let share = |document| lines().filter(|line| line.document == document).count();
                self.include.is_none_or(|noun| lines().any(|line| line.nouns.contains(noun)))
                    && [0, 1].map(share).iter().all(|share| allowed.contains(share))
            }
            (Constraint::LengthCap, Budget::Sentences(most)) => {
                let count = most.min(candidates.len());
                let mean = self.words(candidates) as f64 / candidates.len() as f64;
                let is_full = chosen.len() == count || self.max_per_document.is_some();
                is_full && self.words(chosen) as f64 <= (count as f64 * mean * 1.3).ceil()
            }
            (Constraint::LengthCap, _) => true,
        }
    }

    /// Every set of candidates that fits the budget, with its value.
    fn choices(&self, candidates: &[usize]) -> Vec<(Vec<usize>, u64)> {
        let members = |set: u32| (0..).zip(candidates).filter(move |(bit, _)| set >> bit & 1 == 1);
        let sets =
            (1..1 << candidates.len()).map(|set| members(set).map(|(_, &line)| line).collect::<Vec<_>>());
        sets.filter(|set| self.fits(set)).map(|set| (set.clone(), self.value(&set))).collect()
    }
}

#[test]
fn the_default_preset_equals_brute_force_with_its_rules_on() {
    let (mut compared, mut decided_by) = (0, [0; CONSTRAINTS.len()]);
    for seed in 0..600 {
        let case = Case::random(seed);
        if case.has_line_inside_another() {
            continue;
        }
        let summary = match case.summarise(case.with_demands()) {
            Ok(summary) => summary,
            Err(error) => {
                let all: Vec<_> = (0..case.lines.len()).collect();
                assert_eq!(error.kind(), ErrorKind::Infeasible, "seed {seed}");
                assert!(case.choices(&all).iter().all(|(set, _)| !case.keeps(
                    Constraint::Demands,
                    set,
                    &all
                )));
                continue;
            }
        };
        let explanation = summary.explanation.as_ref().unwrap();
        let lines = &explanation.candidates;
        let chosen: Vec<_> = (0..lines.len()).filter(|&line| lines[line].selected).collect();
        let candidates: Vec<_> =
            (0..lines.len()).filter(|&line| lines[line].reason != Reason::Dangling).collect();
        assert!(case.fits(&chosen) && case.keeps(Constraint::Demands, &chosen, &candidates), "seed {seed}");
        assert_eq!(summary.objective, case.value(&chosen), "seed {seed}");

        let choices = case.choices(&candidates);
        let best_without = |dropped: Option<Constraint>| {
            let kept = CONSTRAINTS.into_iter().filter(|&constraint| Some(constraint) != dropped);
            let is_allowed =
                |set: &[usize]| kept.clone().all(|constraint| case.keeps(constraint, set, &candidates));
            choices.iter().filter(|(set, _)| is_allowed(set)).map(|&(_, value)| value).max()
        };
        // Where nothing keeps every rule, the rules give way to the demands.
        let has_given_way = explanation.steps.iter().any(|step| step.contains("gave way"));
        let Some(best) = best_without(None).filter(|_| !has_given_way) else { continue };
        for constraint in CONSTRAINTS {
            assert!(
                case.keeps(constraint, &chosen, &candidates),
                "seed {seed} breaks {constraint:?}: {case:?}"
            );
        }
        assert_eq!((summary.objective, summary.bound), (best, Some(best)), "seed {seed}: {case:?}");
        assert_eq!(summary.status, Status::Optimal);
        compared += 1;
        for (count, constraint) in decided_by.iter_mut().zip(CONSTRAINTS) {
            *count += usize::from(best_without(Some(constraint)) > Some(best));
        }
    }
    assert!(compared >= 500, "only {compared} texts were compared");
    assert!(decided_by.iter().all(|&count| count >= 20), "{CONSTRAINTS:?} decided only {decided_by:?} texts");
}
