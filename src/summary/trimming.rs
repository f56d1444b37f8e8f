//! Trimming. It shares the programme and the solver with summaries, and has its own candidates, signals and printing.

use std::ops::Range;

use super::outlined::{Outlined, names};
use super::progress::gap;
use super::resources::Resources;
use super::retry::{first_that_works, within_budget};
use super::screened::{Screened, signal};
use super::settings::Resolved;
use super::{Note, Passage, Trimmed, warn};
use crate::budget::Meter;
use crate::error::Unmet;
use crate::programme::{Filler, Programme, Ranking, Solution, solve};
use crate::query::Relevance;
use crate::select::{Status, Strategy};
use crate::text::Analysis;
use crate::trim::{Form, Pieces, Printer, Priorities, Shortlist, whole};
use crate::{Budget, Document, Error, ErrorKind, Reason, Result};

/// A trimmed text is much longer than a summary, and must be made quickly. So its search gets this share of the effort, and
/// stops at [`DEFAULT_GAP`] unless the user names a gap.
const EFFORT_SHARE: f64 = 0.004;
const DEFAULT_GAP: f64 = 0.01;

/// The result, still without its signature.
pub(super) fn trim(settings: &Resolved, resources: &Resources, documents: &[Document]) -> Result<Trimmed> {
    check_settings(settings, resources)?;
    let (Resolved { meter, demands, .. }, languages) =
        (settings, settings.language.languages_of(documents, None)?);
    let form = |(document, &language)| Form::of(document, language);
    let forms: Vec<_> = documents.iter().zip(&languages.of_documents).map(form).collect();
    let sources: Vec<_> = forms.iter().map(Form::source).collect();
    let analysis = Analysis::new(&sources, languages.main, settings.splitting, &resources.stop_list);
    let passage = |(document, span): (usize, Range<usize>)| Passage {
        document,
        start: span.start,
        end: span.end,
        text: forms[document].text[span].to_owned(),
    };

    let (text, size) = whole(&forms, &analysis, *meter);
    let mut trimmed = Trimmed {
        language: languages.main,
        text,
        size,
        is_whole: true,
        status: Status::Optimal,
        gap: Some(0.0),
        documents: names(documents),
        passages: forms.iter().map(|form| 0..form.text.len()).enumerate().map(passage).collect(),
        signature: String::new(),
        warnings: warn::about_input(documents, &analysis, &languages, resources)
            .iter()
            .map(Note::to_string)
            .collect(),
    };
    let (capacity, whole_size) = (meter.budget.amount(size.words), size.amount(meter.budget));
    let fits = whole_size <= capacity;
    let is_steered =
        !demands.exclude.is_empty() || !demands.include.is_empty() || !resources.known.is_empty();
    if fits && (!is_steered || analysis.sentences.is_empty()) {
        return Ok(trimmed);
    }
    analysis.check_has_sentences()?;

    let topic = &Outlined::from_analysis(settings, documents, languages, analysis);
    // The pool's costs only say how long sentences are beside each other, so bytes will do for tokens, and are quicker.
    let budget = if let Budget::Tokens(amount) = meter.budget { Budget::Bytes(amount) } else { meter.budget };
    let screened = &Screened::new(settings, resources, topic, Meter { budget, ..*meter })?;
    if fits
        && !screened
            .pool
            .objections
            .iter()
            .any(|objection| matches!(objection, Some(Reason::Excluded | Reason::Known)))
    {
        return Ok(trimmed);
    }

    let budget_words = size.words as f32 * (capacity as f32 / whole_size as f32).min(1.0);
    let pieces = &Pieces::of(&forms, &topic.analysis, &topic.outline, &screened.pool, budget_words);
    let printer = &Printer::new(&forms, pieces, &topic.analysis, *meter);
    let chooser = Chooser { screened, pieces, printer, capacity, budget_words };
    let kept = match fits.then(|| chooser.all_that_is_allowed()).flatten() {
        Some(kept) => kept,
        None => {
            // Text that fits loses only what it must, whatever the query.
            let relevance = if fits { None } else { screened.relevance()? };
            let (kept, solution) = chooser.choose(relevance.as_ref())?;
            (trimmed.status, trimmed.gap) =
                (solution.status(), solution.bound.map(|bound| gap(solution.objective, bound)));
            let sentences = kept.iter().flat_map(|&piece| pieces.all[piece].sentences());
            let left_out = relevance
                .as_ref()
                .and_then(|relevance| warn::answer_left_out(screened, relevance, sentences));
            let notes =
                warn::about_query(screened, relevance.as_ref()).filter(|_| !fits).into_iter().chain(left_out);
            trimmed.warnings.extend(notes.map(|note| note.to_string()));
            kept
        }
    };
    (trimmed.text, trimmed.size) = printer.print(&kept);
    (trimmed.is_whole, trimmed.passages) =
        (false, printer.passages(&kept).into_iter().map(passage).collect());
    Ok(trimmed)
}

fn check_settings(settings: &Resolved, resources: &Resources) -> Result<()> {
    let Resolved { demands, rules, shares, .. } = settings;
    let counts_by_document = demands.min_per_document > 0 || demands.max_per_document.is_some();
    Error::first_setting_fault(&[
        (
            counts_by_document
                || settings.alternatives > 0
                || settings.explains
                || resources.regressor.is_some(),
            "trim takes no --min-per-document, --max-per-document, --alternatives, --explain or --model",
        ),
        (rules.shortens || shares.any(), "trim takes no --shorten, --scores or --concept-weights"),
        (demands.has_ids(), "trim takes no --keep or --ban; use --include or --exclude"),
    ])?;
    shares.check_used()
}

/// Chooses the pieces to keep. They are given as indices in rising order.
struct Chooser<'a> {
    screened: &'a Screened<'a>,
    pieces: &'a Pieces,
    printer: &'a Printer<'a>,
    /// The most that the printed text may hold, in the budget's unit.
    capacity: u64,
    /// About how many words that is.
    budget_words: f32,
}

impl Chooser<'_> {
    /// All but what is excluded or known, if that fits and meets each `--include`.
    fn all_that_is_allowed(&self) -> Option<Vec<usize>> {
        let (pieces, pool) = (self.pieces, &self.screened.pool);
        let kept =
            pieces.with_all_needs((0..pieces.all.len()).filter(|&piece| pieces.is_allowed(piece, pool)));
        let is_kept = |&sentence: &_| kept.binary_search(&pieces.with_sentence(sentence)).is_ok();
        let meets_demands = pool.demanded_sentences.iter().all(|holders| holders.iter().any(is_kept));
        (!kept.is_empty() && meets_demands && self.printer.measure(&kept) <= self.capacity).then_some(kept)
    }

    /// If nothing that is relevant fits, the query is given up.
    fn choose(&self, relevance: Option<&Relevance>) -> Result<(Vec<usize>, Solution)> {
        let Screened { settings, topic, pool, .. } = self.screened;
        let strategy = &settings.strategy.hurried(EFFORT_SHARE, DEFAULT_GAP).started();
        let plans = relevance.map(Some).into_iter().chain([None]).collect();
        first_that_works(plans, &[ErrorKind::NothingFits], |relevance| {
            let priorities = match relevance {
                Some(relevance) => Priorities::for_query(self.pieces, pool, relevance),
                None => Priorities::by_structure(self.pieces, &topic.analysis, &topic.outline, pool),
            };
            self.choose_by(&priorities, strategy)
        })
    }

    /// The main points or the best answer are required, unless the user's demands leave no room for them.
    fn choose_by(&self, priorities: &Priorities, strategy: &Strategy) -> Result<(Vec<usize>, Solution)> {
        let Screened { settings, topic: Outlined { analysis, .. }, pool, known, .. } = self.screened;
        let (budget, has_demands) = (settings.meter.budget, !pool.demanded_sentences.is_empty());
        if priorities.ranking.is_empty() && !has_demands {
            return Err(Unmet::AllPassagesExcluded.into());
        }
        let priority = Some(self.screened.priority(priorities.of_sentences.clone(), self.capacity, None));
        let concepts = self
            .screened
            .weigh(&self.screened.whole_scope(self.budget_words), &[signal(known), signal(&priority)]);

        let attempt = |required: &[usize], capacity: u64| {
            let shortlist = Shortlist::new(analysis, pool, self.printer, priorities, required, capacity);
            let Shortlist { candidates, ranking, .. } = &shortlist;
            let mut programme = Programme::formulate(analysis, candidates, &concepts, budget, capacity)?;
            let filler = Filler::Ranked(Ranking { candidates, order: ranking });
            let solved = solve(&mut programme, strategy, &filler, &mut |_, _| {});
            match solved.map(|solution| (shortlist.pieces_among(&solution.chosen), solution)) {
                Ok((kept, solution)) if !kept.is_empty() => {
                    let excess = self.printer.measure(&kept).saturating_sub(self.capacity);
                    Ok(((kept, solution), excess))
                }
                Err(error) if error.kind() != ErrorKind::Infeasible => Err(error),
                _ if has_demands => Err(settings.demands.unmet_within(budget)),
                _ => Err(Unmet::NoPassageFits { budget: budget.to_string() }.into()),
            }
        };
        let foremost = self.those_that_fit(&priorities.foremost);
        let plans = if foremost.is_empty() { vec![foremost] } else { vec![foremost, Vec::new()] };
        first_that_works(
            plans,
            &[ErrorKind::Infeasible, ErrorKind::NothingFits, ErrorKind::Solver],
            |required| within_budget(self.capacity, |capacity| attempt(&required, capacity)),
        )
    }

    /// Takes each of these pieces in turn if it fits beside those before it.
    fn those_that_fit(&self, pieces: &[usize]) -> Vec<usize> {
        let mut fitting = Vec::new();
        for &piece in pieces {
            fitting.push(piece);
            if self.printer.measure(&self.pieces.with_all_needs(fitting.iter().copied())) > self.capacity {
                fitting.pop();
            }
        }
        fitting
    }
}
