//! The stages of one summary, in order.

use std::ops::Range;

use super::admission::Admission;
use super::choice::{Choice, Picked};
use super::steering::{Steering, conflict, demands};
use super::{Alternative, Budget, Sentence, Size, Source, Summariser, Summary, analyse};
use crate::concept::{Concepts, Recipe, mark_duplicates, screen};
use crate::input::Locator;
use crate::select::Selector;
use crate::text::{Analysis, printed};
use crate::{Document, ErrorKind, Language, Reason, Result, Weighting};

/// Smaller budgets, in words, keep as many concepts as this one.
const SMALLEST_PRUNING_BUDGET: f32 = 50.0;

pub(super) struct Job<'t> {
    pub summariser: &'t Summariser,
    pub documents: &'t [Document],
    pub analysis: Analysis<'t>,
    pub recipe: Recipe,
    /// Each sentence's cost, and their greatest total.
    pub costs: Vec<u64>,
    pub capacity: u64,
    /// What the preset's rules say of each sentence.
    forms: Vec<Option<Reason>>,
    /// The same, with duplicates and the user's bans.
    pub bars: Vec<Option<Reason>>,
    /// For each sentence, the one of its copies that is not barred as a duplicate.
    pub kept_copies: Vec<usize>,
    pub steering: Steering,
}

impl<'t> Job<'t> {
    pub fn new(summariser: &'t Summariser, documents: &'t [Document], language: Language) -> Result<Self> {
        let (choices, budget) = (&summariser.choices, summariser.budget);
        let mut analysis = analyse(documents, language, choices.splitting(), &summariser.stop_list)?;
        let recipe = choices.recipe(analysis.documents().count());
        let tokeniser = choices.tokeniser.unwrap_or_default();
        let costs = analysis.sentences.iter().map(|sentence| budget.cost(sentence, tokeniser)).collect();
        let input_words =
            || documents.iter().map(|document| crate::text::printed_words(&document.text).count()).sum();
        let capacity = budget.amount(if matches!(budget, Budget::Percent(_)) { input_words() } else { 0 })
            + budget.line_break();
        let forms = screen(&analysis, &recipe);
        let mut bars = forms.clone();
        let kept_copies = mark_duplicates(&analysis, &mut bars);
        let steering = Steering::new(summariser, &mut analysis, &mut bars)?;
        Ok(Self {
            summariser,
            documents,
            analysis,
            recipe,
            costs,
            capacity,
            forms,
            bars,
            kept_copies,
            steering,
        })
    }

    pub fn run(mut self) -> Result<Summary> {
        loop {
            let summary = match self.attempt(true) {
                Err(error) if matches!(error.kind(), ErrorKind::Infeasible | ErrorKind::Solver) => {
                    self.attempt(false)?
                }
                result => result?,
            };
            // Tokens do not add exactly across sentences, so the printed text has the last word.
            let Budget::Tokens(allowed) = self.budget() else { return Ok(summary) };
            let tokeniser = self.summariser.choices.tokeniser.unwrap_or_default();
            let texts = summary.alternatives.iter().map(|other| &other.text).chain([&summary.text]);
            let largest =
                texts.map(|text| tokeniser.count(text).max(tokeniser.count(&format!("{text}\n")))).max();
            match largest.unwrap_or(0).saturating_sub(allowed) {
                0 => return Ok(summary),
                excess => self.capacity = self.capacity.saturating_sub(excess as u64),
            }
        }
    }

    /// Without `follows_rules`, the rules of readability give way to the user's demands.
    fn attempt(&self, follows_rules: bool) -> Result<Summary> {
        let choices = &self.summariser.choices;
        let is_whole = self.selector() != Selector::Lead && self.fits_whole();
        let mut admission = match self.selector() {
            Selector::Lead => self.admit_lead(),
            _ if is_whole => self.admit(false).map(|_| self.admit_only(|sentence| self.is_open(sentence)))?,
            _ => self.admit(!follows_rules)?,
        };
        self.check_something_fits(&admission)?;
        let concepts = self.weigh(&mut admission);
        let mut choice = Choice::new(self, &admission, &concepts, follows_rules)?;
        let picked = if is_whole { Ok(choice.take_all()) } else { choice.pick() };
        let picked = picked.map_err(|error| match error.kind() {
            ErrorKind::Infeasible => conflict(format!(
                "{} cannot all be met within {}",
                demands(choices).join(" and "),
                self.budget()
            )),
            _ => error,
        })?;

        let order = self.order(&choice, &picked, &concepts, is_whole);
        let explanation = choices
            .explain
            .then(|| self.explain(&mut choice, &admission, &concepts, &picked, &order, is_whole));
        let Alternative { text, size, objective, bound, status, sentences } =
            self.present(&choice, &picked, &order);
        let shared_note = self.note_on_shared_sentences(&sentences);
        let alternatives =
            if is_whole { Vec::new() } else { self.alternatives(&mut choice, picked, &concepts)? };

        let mut warnings = Vec::new();
        if choices.query.is_some() && self.steering.relevance.is_none() {
            warnings.push("no word of the query is in the text, so it changed nothing".to_owned());
        }
        warnings.extend(shared_note);
        if alternatives.len() < choices.alternatives.unwrap_or(0) {
            warnings.push(format!("the text gives only {} alternatives", alternatives.len()));
        }
        let source = |index: usize| Source {
            name: self.name_of(index),
            text: choices.explain.then(|| self.documents[index].text.clone()),
        };
        Ok(Summary {
            language: self.analysis.language,
            text,
            size,
            objective,
            bound,
            status,
            documents: (0..self.documents.len()).map(source).collect(),
            sentences,
            signature: format!("{}|language:{}", self.summariser.signature(), self.analysis.language),
            alternatives,
            warnings,
            explanation,
        })
    }

    fn fits_whole(&self) -> bool {
        let open = |sentences: Range<usize>| sentences.filter(|&sentence| self.is_open(sentence));
        let is_allowed = |most| {
            (0..self.documents.len()).all(|document| open(self.sentences_of(document)).count() <= most)
        };
        open(0..self.costs.len()).map(|sentence| self.costs[sentence]).sum::<u64>() <= self.capacity
            && self.summariser.choices.max_per_document.is_none_or(is_allowed)
    }

    /// The last document of which anything fits, and the others only where a demand needs them.
    fn admit_lead(&self) -> Admission {
        if self.summariser.choices.min_per_document.is_some() {
            return self.admit_only(|sentence| self.is_open(sentence));
        }
        let last_fitting = (0..self.costs.len()).rfind(|&sentence| {
            self.costs[sentence] <= self.capacity
                && !matches!(self.bars[sentence], Some(Reason::Excluded | Reason::Known))
        });
        let last = last_fitting.map(|sentence| self.analysis.sentences[sentence].document);
        let needs_all = last.is_none() || !self.steering.matches.is_empty();
        self.admit_only(|sentence| needs_all || Some(self.analysis.sentences[sentence].document) == last)
    }

    fn weigh(&self, admission: &mut Admission) -> Concepts {
        let words: usize = self.analysis.sentences.iter().map(|sentence| sentence.words).sum();
        let budget_words =
            (self.capacity as f32 * words as f32 / self.costs.iter().sum::<u64>() as f32).max(1.0);
        let is_all_furniture = admission.is_last_resort && self.forms.iter().all(Option::is_some);
        let no_forms = vec![None; if is_all_furniture { self.forms.len() } else { 0 }];
        let forms = if is_all_furniture { &no_forms } else { &self.forms };
        let weigh =
            |recipe| Concepts::weigh(&self.analysis, recipe, forms, budget_words, &self.summariser.constants);
        let mut concepts = weigh(&self.recipe);

        let mut usable =
            (0..self.costs.len()).filter(|&s| admission.bars[s].is_none() && self.costs[s] <= self.capacity);
        if self.recipe.min_weight > 1 && usable.all(|sentence| concepts.is_worthless(sentence)) {
            admission
                .steps
                .push(format!("no concept had a weight of {}, so none was pruned", self.recipe.min_weight));
            let mut unpruned = self.recipe.clone();
            unpruned.min_weight = 1;
            concepts = weigh(&unpruned);
        }
        if let Some(regressor) = &self.summariser.regressor {
            concepts.replace_with_utilities(
                regressor.predict(&self.analysis).iter().map(|&utility| utility.max(0.0) as f32).collect(),
            );
        }
        if !self.steering.known.is_empty() {
            concepts.discount(&self.analysis, &self.steering.known);
        }
        if let Some(relevance) = &self.steering.relevance {
            let words: Vec<_> =
                self.analysis.sentences.iter().map(|sentence| sentence.words as u64).collect();
            concepts.favour(relevance, &words);
        }
        if self.recipe.weighting == Weighting::Likelihood {
            concepts.prune(
                (self.summariser.constants.concepts_per_word * budget_words.max(SMALLEST_PRUNING_BUDGET))
                    as usize,
            );
        }
        concepts
    }

    fn alternatives(
        &self,
        choice: &mut Choice,
        mut last: Picked,
        concepts: &Concepts,
    ) -> Result<Vec<Alternative>> {
        let mut alternatives = Vec::new();
        for _ in 0..self.summariser.choices.alternatives.unwrap_or(0) {
            choice.differ_from(&last);
            last = match choice.pick() {
                Ok(picked) if !picked.selection.selected.is_empty() => picked,
                Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                _ => break,
            };
            alternatives.push(self.present(choice, &last, &self.order(choice, &last, concepts, false)));
        }
        Ok(alternatives)
    }

    fn present(&self, choice: &Choice, picked: &Picked, order: &[usize]) -> Alternative {
        let mut locator = Locator::new(self.documents);
        let sentence = |&candidate: &usize| {
            let crate::text::Sentence { document, start, text, .. } =
                self.analysis.sentences[choice.candidates[candidate]];
            Sentence {
                document,
                start,
                end: start + text.len(),
                text: text.to_owned(),
                place: locator.place(document, start),
            }
        };
        let sentences: Vec<_> = order.iter().map(sentence).collect();
        let text = sentences.iter().map(|sentence| printed(&sentence.text)).collect::<Vec<_>>().join("\n");
        let tokeniser = matches!(self.budget(), Budget::Tokens(_))
            .then(|| self.summariser.choices.tokeniser.unwrap_or_default());
        let selection = &picked.selection;
        Alternative {
            size: Size::of(&text, tokeniser),
            text,
            objective: selection.objective,
            bound: selection.bound,
            status: selection.status,
            sentences,
        }
    }

    pub fn budget(&self) -> Budget {
        self.summariser.budget
    }

    pub fn selector(&self) -> Selector {
        self.summariser.choices.search.selector.unwrap_or_default()
    }

    pub fn sentences_of(&self, document: usize) -> Range<usize> {
        let before =
            |document| self.analysis.sentences.partition_point(|sentence| sentence.document < document);
        before(document)..before(document + 1)
    }

    pub fn name_of(&self, document: usize) -> String {
        self.documents[document].name.clone().unwrap_or_else(|| format!("document {}", document + 1))
    }

    /// For each sentence, how often its content words occur elsewhere in the topic, for its length.
    pub fn typicality(&self) -> Vec<f32> {
        let mut counts = vec![0u32; self.analysis.vocabulary.len()];
        self.analysis
            .tokens
            .iter()
            .filter(|token| !token.is_stop)
            .for_each(|token| counts[token.stem as usize] += 1);
        let typicality = |sentence: &crate::text::Sentence| {
            let others = self
                .analysis
                .tokens_of(sentence)
                .iter()
                .map(|token| counts[token.stem as usize].saturating_sub(1) as f32);
            others.sum::<f32>() / sentence.words as f32
        };
        self.analysis.sentences.iter().map(typicality).collect()
    }
}
