//! The stages from an outlined topic to its summary, in order. Each takes values and gives a new one.

use std::cell::OnceCell;

use super::explain::explain;
use super::outlined::{Outlined, names};
use super::resources::Resources;
use super::retry::{first_that_works, within_budget};
use super::screened::{Screened, signal};
use super::settings::Resolved;
use super::supplied::SuppliedSignals;
use super::workings::Workings;
use super::{Progress, Stage, Summary, present, warn};
use crate::candidate::{Candidates, Exclusions, Goal, Policy, Request, admit};
use crate::concept::{Concepts, Prominence, Scope, Utilities};
use crate::programme::{ByTypicality, Filler, Programme, Solution, alternatives, solve};
use crate::query::Relevance;
use crate::select::{Selector, Strategy};
use crate::text::printed_words;
use crate::{ErrorKind, Result};

/// When alternatives are wanted, the best summary gets this share of a time limit, and they get the rest.
const BEST_SUMMARY_TIME_SHARE: f64 = 0.5;

type Report<'r> = &'r mut dyn FnMut(Progress);

/// The summary, still without its signature.
pub(super) fn summarise(
    settings: &Resolved,
    resources: &Resources,
    topic: &Outlined,
    report: Report,
) -> Result<Summary> {
    report(Progress::at(Stage::Screening));
    let screened = Screened::new(settings, resources, topic, settings.meter)?;
    let pipeline = Pipeline {
        relevance: screened.relevance()?,
        supplied: SuppliedSignals::new(&screened)?,
        utilities: resources
            .regressor
            .as_ref()
            .map(|regressor| Utilities::new(&regressor.predict(&topic.analysis))),
        strategy: OnceCell::new(),
        screened,
    };
    let capacity = settings.meter.capacity(|| input_words(topic) + pipeline.screened.pool.label_words());
    let mut summary = within_budget(capacity, |capacity| {
        let attempt = |(policy, goal)| pipeline.attempt(policy, goal, capacity, report);
        let summary =
            first_that_works(pipeline.plans(capacity), &[ErrorKind::Infeasible, ErrorKind::Solver], attempt)?;
        let texts = summary.alternatives.iter().map(|alternative| &alternative.text).chain([&summary.text]);
        let excess = texts.map(|text| settings.meter.excess(text)).fold(0, u64::max);
        Ok((summary, excess))
    })?;
    present::withhold(&mut summary, Exclusions::of(&settings.demands.exclude));
    Ok(summary)
}

/// What is the same for every attempt.
struct Pipeline<'a> {
    screened: Screened<'a>,
    /// `None` without a query, or if nothing matches it.
    relevance: Option<Relevance>,
    supplied: SuppliedSignals,
    utilities: Option<Utilities>,
    /// The search settings, with the clock of a time limit started by the first search.
    strategy: OnceCell<Strategy>,
}

impl Pipeline<'_> {
    /// What to try, in turn, until a summary is found. The readability rules are given up first, and then the key points.
    /// The user's demands never are.
    fn plans(&self, capacity: u64) -> Vec<(Policy, Goal<'_>)> {
        let Screened { settings, topic, pool, .. } = &self.screened;
        // A query that has an answer gets only that answer, even if the whole text would fit.
        let has_answer = self.relevance.as_ref().is_some_and(|relevance| relevance.doubt.is_none());
        if settings.strategy.selector == Selector::Lead {
            return vec![(Policy::Lead, Goal::Coverage)];
        } else if !has_answer && pool.fits_whole(&topic.analysis, &settings.demands, capacity) {
            return vec![(Policy::Whole, Goal::Coverage)];
        }
        let outline_ranks_sentences = topic
            .outline
            .documents
            .iter()
            .any(|outline| outline.main_point.is_some() || !outline.next_points.is_empty())
            || topic.outline.sentences.iter().any(|part| part.merit.is_some());
        let goals = match &self.relevance {
            Some(relevance) => vec![Goal::Answers(&relevance.of_sentences)],
            None if outline_ranks_sentences && !settings.shares.caller_decides() => {
                vec![Goal::KeyPoints, Goal::Coverage]
            }
            None => vec![Goal::Coverage],
        };
        goals.into_iter().flat_map(|goal| [(Policy::Rules, goal), (Policy::DemandsFirst, goal)]).collect()
    }

    /// Admits candidates, weighs concepts, formulates the programme, solves it, and presents the solution.
    fn attempt(&self, policy: Policy, goal: Goal, capacity: u64, report: Report) -> Result<Summary> {
        let Screened { settings, topic, pool, .. } = &self.screened;
        let (Resolved { meter, rules, demands, .. }, Outlined { analysis, outline, .. }) = (settings, topic);
        let names = &names(topic.documents);
        let request =
            Request { policy, goal, meter: *meter, capacity, rules: *rules, demands, outline, names };
        let candidates = &admit(analysis, pool, request)?;

        report(Progress::at(Stage::Weighing));
        let concepts = &self.weigh(candidates, capacity);

        report(Progress::at(Stage::Searching));
        let strategy = self.strategy.get_or_init(|| settings.strategy.started());
        let mut programme = Programme::formulate(analysis, candidates, concepts, meter.budget, capacity)?;
        let solution = match policy {
            Policy::Whole => programme.take_all(strategy.selector),
            _ => self.search(&mut programme, candidates, strategy, report)?,
        };
        if policy == Policy::Rules && settings.fills && solution.chosen.is_empty() {
            // Each sentence that fits needs another that does not. The next plan drops the rules that say so.
            return Err(demands.unmet_within(meter.budget));
        }
        report(Progress {
            stage: Stage::Searching,
            objective: Some(solution.objective),
            bound: solution.bound,
        });

        let (screened, relevance, supplied) = (&self.screened, self.relevance.as_ref(), &self.supplied);
        let workings =
            Workings { screened, relevance, supplied, policy, goal, capacity, candidates, concepts };
        self.present(&workings, programme, &solution, strategy, report)
    }

    fn weigh(&self, candidates: &Candidates, capacity: u64) -> Concepts {
        let Screened { settings, topic, pool, known, .. } = &self.screened;
        let fitting = candidates.all.iter().filter(|candidate| candidate.cost <= capacity);
        let scope = Scope {
            on_subject: pool.on_subject(candidates.ignores_rules),
            usable: fitting.map(|candidate| candidate.sentence).collect(),
            ..self.screened.whole_scope(pool.words_within(capacity))
        };
        // The outline's view of what matters is not used when a query or the caller's numbers say what does.
        let prominence = Some(Prominence {
            of_sentences: &scope.prominence,
            worths: topic.outline.worths(),
            key_points: &candidates.key_points.secondary,
        })
        .filter(|prominence| {
            self.relevance.is_none() && !settings.shares.caller_decides() && !prominence.is_flat()
        });
        let query = self.relevance.as_ref().map(|relevance| {
            let priorities = relevance.of_sentences.iter().copied().map(Relevance::priority).collect();
            self.screened.priority(priorities, capacity, candidates.best_answer)
        });
        let scores = self.supplied.scores();
        // Each signal sees the weights as those before it have left them.
        let signals = [
            signal(&self.utilities),
            signal(&self.supplied.phrases),
            signal(known),
            signal(&prominence),
            signal(&scores),
            signal(&query),
        ];
        self.screened.weigh(&scope, &signals)
    }

    fn search(
        &self,
        programme: &mut Programme,
        candidates: &Candidates,
        strategy: &Strategy,
        report: Report,
    ) -> Result<Solution> {
        let settings = self.screened.settings;
        let mut lowest_bound = u64::MAX;
        let mut watcher = |objective: Option<u64>, bound: u64| {
            // The solver may search several times, each time from a fresh bound. A choice that is worth more than an
            // earlier bound has repeats, and is not reported.
            lowest_bound = lowest_bound.min(bound);
            let objective = objective.filter(|&objective| objective <= lowest_bound);
            report(Progress { stage: Stage::Searching, objective, bound: Some(lowest_bound) });
        };
        let time_share = if settings.alternatives > 0 { BEST_SUMMARY_TIME_SHARE } else { 1.0 };
        match solve(
            programme,
            &strategy.with_share_of_time(time_share),
            &self.filler(candidates),
            &mut watcher,
        ) {
            Err(error) if error.kind() == ErrorKind::Infeasible => {
                Err(settings.demands.unmet_within(settings.meter.budget))
            }
            solution => solution,
        }
    }

    fn filler<'a>(&'a self, candidates: &'a Candidates) -> Filler<'a> {
        let Screened { settings, topic, .. } = &self.screened;
        match settings.fills {
            true => Filler::Typical(ByTypicality::new(&topic.analysis, candidates, settings.meter.budget)),
            false => Filler::None,
        }
    }

    /// The summary with its notes, and with its explanation, programme and alternatives if they were asked for.
    fn present(
        &self,
        workings: &Workings,
        programme: Programme,
        solution: &Solution,
        strategy: &Strategy,
        report: Report,
    ) -> Result<Summary> {
        let (Screened { settings, pool, .. }, candidates) = (&self.screened, workings.candidates);
        let mut summary = present::summary(workings, solution);
        if settings.explains {
            report(Progress::at(Stage::Explaining));
            summary.explanation = Some(explain(workings, &programme, solution));
        }
        summary.programme =
            settings.keeps_programme.then(|| present::programme(workings, &programme, solution));
        if settings.alternatives > 0 && workings.policy != Policy::Whole {
            report(Progress::at(Stage::FindingAlternatives));
            let (demanded, filler) =
                (pool.demanded_sentences.len() + candidates.key_points.main.len(), self.filler(candidates));
            let others =
                alternatives(programme, solution, settings.alternatives, demanded, strategy, &filler)?;
            summary.alternatives = others.iter().map(|other| present::print(workings, other)).collect();
        }
        summary.notes = warn::about_summary(workings, solution, &summary, strategy);
        summary.warnings = summary.notes.iter().map(ToString::to_string).collect();
        Ok(summary)
    }
}

/// The words of all the documents, for a budget in percent.
fn input_words(topic: &Outlined) -> usize {
    let analysis = &topic.analysis;
    let words_of = |index: usize| match topic.languages.of_documents[index].script().has_spaces() {
        true => printed_words(&topic.documents[index].text).count(),
        false => analysis.sentences_of(index).map(|sentence| analysis.sentences[sentence].words).sum(),
    };
    (0..topic.documents.len()).map(words_of).sum()
}
