//! The stages of one summary after the analysis and the outline, in order. Each takes values and gives a new one.

use std::cell::OnceCell;

use super::explain::{Workings, explain};
use super::export::export;
use super::order::order;
use super::own::Own;
use super::present::{self, Printer};
use super::resources::Resources;
use super::settings::Resolved;
use super::{Alternative, Progress, Stage, Summary, asking, listing};
use crate::candidate::{Candidates, Exclusions, Policy, Pool, Terms, Wanted, admit};
use crate::concept::{Answering, Concepts, Known, Overlap, Prominence, Scope, Signal, Utilities, weigh};
use crate::outline::Outline;
use crate::programme::{Filler, Programme, Solution, alternatives, solve};
use crate::query::Relevance;
use crate::select::{Selector, Strategy};
use crate::supplied::Supplied;
use crate::text::{Analysis, Languages, StopList, printed_words};
use crate::{Document, ErrorKind, Language, Result, Rule};

/// The summary's share of a time limit, where alternatives are wanted too.
const OWN_SHARE_OF_TIME: f64 = 0.5;

type Report<'r> = &'r mut dyn FnMut(Progress);

/// The summary of documents that are [read](super::reading), still without its signature.
pub(super) fn summarise(
    settings: &Resolved,
    resources: &Resources,
    supplied: &Supplied,
    documents: &[Document],
    languages: &Languages,
    (analysis, outline): &(Analysis, Outline),
    report: Report,
) -> Result<Summary> {
    report(Progress::at(Stage::Screening));
    let utilities =
        resources.regressor.as_ref().map(|regressor| Utilities::new(&regressor.predict(analysis)));
    let known = Known::of(analysis, &resources.known, settings.splitting);
    let (overlap, relevance) = match settings.puts_query_first {
        true => (None, asking::relevance(settings, resources, analysis, outline)?),
        false => (settings.query.as_deref().and_then(|query| Overlap::to(query, analysis)), None),
    };
    let read = known.as_ref().map_or(&[][..], |known| &known.sentences);
    let pool = Pool::screen(analysis, outline, settings.rules, &settings.demands, read, settings.meter)?;
    let own = Own::of(supplied, settings.shares, analysis, || {
        let concepts = listing::concepts_of(settings, resources, analysis, outline, &pool);
        concepts.into_iter().map(|listed| listed.concept).collect()
    })?;
    let topic = Screened {
        documents,
        languages,
        names: present::names(documents),
        analysis,
        outline,
        pool,
        own: &own,
        relevance: relevance.as_ref(),
        overlap: overlap.as_ref(),
        // Each sees the weights as those before it have left them.
        signals: [signal(&utilities), signal(&own.phrases), signal(&known), signal(&overlap)]
            .into_iter()
            .flatten()
            .collect(),
        started: OnceCell::new(),
    };

    let words_of =
        |(index, (document, language)): (usize, (&Document, &Language))| match language.script().has_spaces()
        {
            true => printed_words(&document.text).count(),
            false => analysis.sentences_of(index).map(|sentence| analysis.sentences[sentence].words).sum(),
        };
    let own_words = || documents.iter().zip(&languages.of_documents).enumerate().map(words_of).sum::<usize>();
    let mut capacity = settings.meter.capacity(|| own_words() + topic.pool.label_words());
    loop {
        let policy = match settings.strategy.selector {
            Selector::Lead => Policy::Lead,
            // An answer stays an answer, however much room there is.
            _ if topic.relevance.is_some_and(|relevance| relevance.doubt.is_none()) => Policy::Rules,
            _ if topic.pool.fits_whole(analysis, &settings.demands, capacity) => Policy::Whole,
            _ => Policy::Rules,
        };
        let mut fallbacks = fallbacks(policy, settings, &topic).into_iter();
        let mut summary = loop {
            let aim = fallbacks.next().expect("the last aim gives a summary or its error");
            match attempt(settings, resources, &topic, capacity, aim, report) {
                Err(error)
                    if matches!(error.kind(), ErrorKind::Infeasible | ErrorKind::Solver)
                        && fallbacks.len() > 0 => {}
                summary => break summary?,
            }
        };
        // The printed text has the last word on the budget.
        let texts = summary.alternatives.iter().map(|other| &other.text).chain([&summary.text]);
        match texts.map(|text| settings.meter.excess(text)).max() {
            Some(excess @ 1..) => capacity = capacity.saturating_sub(excess),
            _ => {
                present::withhold(&mut summary, Exclusions::of(&settings.demands.exclude));
                return Ok(summary);
            }
        }
    }
}

/// What to try in turn. The rules give way to the main point, and both give way to the user's demands.
fn fallbacks(policy: Policy, settings: &Resolved, topic: &Screened) -> Vec<(Policy, Wanted)> {
    if policy != Policy::Rules {
        return vec![(policy, Wanted::Nothing)];
    }
    if topic.relevance.is_some() {
        return vec![(Policy::Rules, Wanted::Answers), (Policy::DemandsFirst, Wanted::Answers)];
    }
    let has_points = topic
        .outline
        .documents
        .iter()
        .any(|shape| shape.main_point.is_some() || !shape.next_points.is_empty())
        || topic.outline.parts.iter().any(|part| part.merit.is_some());
    let wants = (has_points && topic.overlap.is_none() && !settings.shares.caller_decides())
        .then_some(Wanted::Points)
        .into_iter()
        .chain([Wanted::Nothing]);
    wants.flat_map(|wanted| [(Policy::Rules, wanted), (Policy::DemandsFirst, wanted)]).collect()
}

/// What holds for every attempt. No stage sees this, only the parts that it needs.
struct Screened<'t> {
    documents: &'t [Document],
    languages: &'t Languages,
    names: Vec<String>,
    analysis: &'t Analysis<'t>,
    outline: &'t Outline,
    pool: Pool,
    own: &'t Own,
    /// A query that matches anything gives one of these two.
    relevance: Option<&'t Relevance>,
    overlap: Option<&'t Overlap>,
    signals: Vec<&'t dyn Signal>,
    /// The first search starts the clock.
    started: OnceCell<Strategy>,
}

fn signal(signal: &Option<impl Signal>) -> Option<&dyn Signal> {
    signal.as_ref().map(|signal| signal as _)
}

/// The stages that depend on the capacity and the policy.
fn attempt(
    settings: &Resolved,
    resources: &Resources,
    topic: &Screened,
    capacity: u64,
    (policy, wanted): (Policy, Wanted),
    report: Report,
) -> Result<Summary> {
    let Resolved { meter, rules, demands, strategy, .. } = settings;
    let Screened { documents, languages, names, analysis, outline, pool, .. } = topic;
    let (budget, selector, is_whole) = (meter.budget, strategy.selector, policy == Policy::Whole);

    let relevance = topic.relevance.map(|own| &own.of_sentences).or(topic.overlap.map(|overlap| &overlap.0));
    let candidates = &admit(
        analysis,
        pool,
        Terms { meter: *meter, capacity, rules: *rules, demands, outline, wanted, relevance, names },
        policy,
    )?;

    report(Progress::at(Stage::Weighing));
    let scheme = settings.scheme(analysis.documents().count());
    let scope = scope(outline, pool, candidates, capacity);
    // A query says for itself what matters, and so may the caller.
    let prominence = Some(Prominence { of_sentences: &scope.prominence, points: &candidates.points.next });
    let prominence = prominence.filter(|prominence| {
        relevance.is_none() && !settings.shares.caller_decides() && !prominence.is_flat()
    });
    let answering = topic.relevance.map(|relevance| Answering {
        relevance: &relevance.of_sentences,
        shares: analysis.sentences.ids().map(|own| pool.cost(own).max(1) as f32 / capacity as f32).collect(),
        best: candidates.best_answer,
    });
    let scored = topic.own.scored();
    let last_signals = [signal(&prominence), signal(&scored), signal(&answering)];
    let signals: Vec<_> = topic.signals.iter().copied().chain(last_signals.into_iter().flatten()).collect();
    let concepts: &Concepts = &weigh(analysis, scheme, &resources.constants, &scope, &signals);

    report(Progress::at(Stage::Searching));
    let strategy = topic.started.get_or_init(|| strategy.started());
    let mut programme = Programme::formulate(analysis, candidates, concepts, budget, capacity)?;
    let filler = settings.fills.then(|| Filler::new(analysis, candidates, budget));
    let solution = if is_whole {
        programme.take_all(selector)
    } else {
        let mut lowest = u64::MAX;
        let mut watcher = |objective: Option<u64>, bound: u64| {
            // Each search starts its bound afresh. A choice worth more than an earlier bound has repeats.
            lowest = lowest.min(bound);
            let objective = objective.filter(|&objective| objective <= lowest);
            report(Progress { stage: Stage::Searching, objective, bound: Some(lowest) });
        };
        let own =
            &strategy.with_share_of_time(if settings.alternatives > 0 { OWN_SHARE_OF_TIME } else { 1.0 });
        match solve(&mut programme, own, filler.as_ref(), &mut watcher) {
            Err(error) if error.kind() == ErrorKind::Infeasible => return Err(demands.unmet_within(budget)),
            solution => solution?,
        }
    };
    report(Progress { stage: Stage::Searching, objective: Some(solution.objective), bound: solution.bound });

    let reorders = rules.follows(Rule::Order) && !is_whole;
    let in_order = |solution: &Solution| {
        order(analysis, outline, pool, candidates, concepts, &solution.chosen, reorders)
    };
    let printer =
        Printer { documents, analysis, outline, candidates, meter: *meter, gives_spans: rules.shortens };
    let print = |solution: &Solution| -> Alternative { printer.print(solution, &in_order(solution)) };
    let mut summary =
        present::summary(print(&solution), languages, documents, outline, names, settings.explains);

    if settings.explains {
        report(Progress::at(Stage::Explaining));
        let workings = Workings {
            analysis,
            outline,
            pool,
            candidates,
            concepts,
            programme: &programme,
            budget,
            capacity,
            policy,
        };
        summary.explanation = Some(explain(workings, &solution, &in_order(&solution), settings.traces_curve));
    }
    if settings.keeps_programme {
        summary.programme = Some(export(&programme, &solution, documents, analysis, candidates, concepts));
    }
    if settings.alternatives > 0 && !is_whole {
        report(Progress::at(Stage::FindingAlternatives));
        let others = alternatives(
            programme,
            &solution,
            settings.alternatives,
            pool.holders.len() + candidates.points.main.len(),
            strategy,
            filler.as_ref(),
        )?;
        summary.alternatives = others.iter().map(print).collect();
    }
    summary.warnings = present::reading_warnings(documents, names, analysis);
    summary.warnings.extend(languages.notes(matches!(resources.stop_list, StopList::Given(_))));
    summary.warnings.extend(present::missing_outcomes(outline, names, &summary, wanted));
    summary.warnings.extend(asking::doubt(settings, relevance.is_some(), topic.relevance));
    let chosen = solution.chosen.iter().map(|&chosen| candidates.all[chosen].sentence);
    let is_answering = |_: &&Relevance| wanted == Wanted::Answers;
    if topic
        .relevance
        .filter(is_answering)
        .is_some_and(|relevance| asking::lacks_answer(relevance, pool, chosen))
    {
        summary.warnings.push(asking::ANSWER_LEFT_OUT.to_owned());
    }
    summary.warnings.extend(topic.own.warnings(candidates));
    summary.warnings.extend(present::warnings(&summary, settings));
    summary.warnings.extend(present::shortcomings(&summary, settings.alternatives, strategy));
    Ok(summary)
}

fn scope(outline: &Outline, pool: &Pool, candidates: &Candidates, capacity: u64) -> Scope {
    let fitting = candidates.all.iter().filter(|candidate| candidate.cost <= capacity);
    Scope {
        on_subject: pool.on_subject(candidates.is_unscreened),
        prominence: outline.prominences(),
        kind: outline.single_kind(),
        usable: fitting.map(|candidate| candidate.sentence).collect(),
        budget_words: pool.words_within(capacity),
    }
}
