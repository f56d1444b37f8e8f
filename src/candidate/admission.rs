//! Which sentences become candidates. Objections are overruled where they would leave too little.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::answers::Answers;
use super::reason::Objections;
use super::shorten::Shortener;
use super::{
    Candidates, Demands, Likeness, Points, Pool, Quota, Reason, Rule, Rules, Wanted, feasibility, shortlist,
    structure,
};
use crate::budget::Meter;
use crate::error::Unmet;
use crate::ids::{CandidateId, IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::Analysis;
use crate::{Result, Role};

/// Under a fixed preset, a sentence this relevant to the query is a candidate even if it is short. The best has 1.
const ANSWER_RELEVANCE: f32 = 0.8;

/// Whom to admit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Those that the rules allow, and as few others as the budget and the demands need.
    Rules,
    /// Also every sentence that could meet a demand, and no rule holds between the candidates.
    DemandsFirst,
    /// All that are open, since they all fit.
    Whole,
    /// The last document of which anything fits, and the others only where a demand needs them.
    Lead,
}

/// What the candidates must serve.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub meter: Meter,
    /// The greatest total of the costs.
    pub capacity: u64,
    pub rules: Rules,
    pub demands: &'a Demands,
    pub outline: &'a Outline,
    pub wanted: Wanted,
    /// How much each sentence bears on the query.
    pub relevance: Option<&'a IdVec<SentenceId, f32>>,
    /// Of each document, for messages.
    pub names: &'a [String],
}

pub(crate) fn admit(analysis: &Analysis, pool: &Pool, terms: Terms, policy: Policy) -> Result<Candidates> {
    let mut admission = Admission::new(analysis, pool, terms);
    if policy != Policy::Lead {
        admission.check_minimums()?;
    }
    match policy {
        Policy::Lead => admission.admit_lead(),
        Policy::Whole => admission.admit_only(|sentence| pool.is_open(sentence)),
        Policy::Rules | Policy::DemandsFirst if terms.wanted == Wanted::Answers => {
            admission.admit_answers();
            admission.admit_for_includes(policy == Policy::DemandsFirst);
            admission.admit_for_minimums(policy == Policy::DemandsFirst);
        }
        Policy::Rules | Policy::DemandsFirst => {
            admission.admit_points();
            admission.admit_in_long_summary();
            admission.leave_out_minor(policy);
            admission.admit_short();
            admission.admit_lists();
            admission.admit_leaning();
            admission.admit_other_voices();
            admission.admit_as_last_resort();
            admission.admit_for_includes(policy == Policy::DemandsFirst);
            admission.admit_for_minimums(policy == Policy::DemandsFirst);
        }
    }
    admission.admit_companions(policy);
    if policy == Policy::DemandsFirst && terms.rules.are_joint() {
        admission.steps.push(
            "no summary was found that keeps every rule, so the repeat, dangling and length rules gave way"
                .to_owned(),
        );
    }
    let candidates = admission.into_candidates(policy);
    feasibility::check_something_fits(&candidates, pool, terms.demands, terms.meter.budget, terms.capacity)?;
    Ok(candidates)
}

struct Admission<'a> {
    analysis: &'a Analysis<'a>,
    pool: &'a Pool,
    terms: Terms<'a>,
    /// Those that still stand.
    objections: Objections,
    /// Sentences that may be chosen only with the one before.
    leaning: Vec<SentenceId>,
    /// Sentences that may be chosen only with their companions.
    accompanied: Vec<SentenceId>,
    points: Points,
    answers: Option<Answers>,
    /// Items of lists that may be chosen only with their lead-ins.
    items: Vec<SentenceId>,
    /// The cost of the minor sentences. While there are any, no rule need give way.
    set_aside: u64,
    is_unscreened: bool,
    /// For each document, the sentences that count towards `--min-per-document`. Empty without that flag.
    towards_minimums: Vec<Vec<SentenceId>>,
    steps: Vec<String>,
}

impl<'a> Admission<'a> {
    fn new(analysis: &'a Analysis, pool: &'a Pool, terms: Terms<'a>) -> Self {
        let (leaning, points, items, towards_minimums, steps) = Default::default();
        let objections = pool.objections.clone();
        Self {
            analysis,
            pool,
            terms,
            objections,
            leaning,
            accompanied: Vec::new(),
            points,
            answers: None,
            items,
            set_aside: 0,
            is_unscreened: false,
            towards_minimums,
            steps,
        }
    }

    fn admit_answers(&mut self) {
        let Terms { outline, capacity, relevance: Some(relevance), .. } = self.terms else { return };
        let answers = Answers::choose(self.analysis, self.pool, outline, relevance, capacity);
        // Where nothing fits, the message names the shortest sentence.
        if answers.best.is_some() {
            self.objections.clone_from(&answers.objections);
            self.steps.push(
                "only what bears on the query was admitted, and the best of it in spite of any rule"
                    .to_owned(),
            );
        }
        self.answers = Some(answers);
    }

    /// The user's demands come first, so the points have the room that the cheapest way to meet them leaves.
    fn admit_points(&mut self) {
        let Terms { outline, capacity, meter, wanted: Wanted::Points, .. } = self.terms else { return };
        let cheapest = |holders: &Vec<SentenceId>| holders.iter().map(|&holder| self.pool.cost(holder)).min();
        let room = capacity.saturating_sub(self.pool.holders.iter().filter_map(cheapest).sum());
        self.points =
            Points::choose(self.analysis, self.pool, outline, room, meter.budget.counts_sentences());
        let points: Vec<_> = self.points.all().collect();
        self.overrule(points, "sentences that make the document's points were admitted in spite of a rule");
    }

    /// Those that point back from their middle, and that only the outline objects to.
    fn admit_in_long_summary(&mut self) {
        if !self.pool.is_brief(self.terms.capacity) {
            let dangling = self.objected_to_as(&[Reason::Dangling]);
            for sentence in dangling.into_iter().filter(|&sentence| self.pool.is_well_formed(sentence)) {
                self.objections[sentence] = None;
            }
        }
    }

    /// A query or a demand says for itself what is minor.
    fn leave_out_minor(&mut self, policy: Policy) {
        let Terms { outline, capacity, rules, wanted, .. } = self.terms;
        if policy == Policy::Rules && wanted == Wanted::Points && rules.follows(Rule::Minor) {
            let mut minor =
                shortlist::minor(self.analysis, self.pool, outline, &self.objections, &self.points, capacity);
            minor.retain(|own| self.pool.holders.iter().all(|holders| holders.binary_search(own).is_err()));
            self.set_aside =
                minor.iter().filter(|&&own| self.is_usable(own)).map(|&own| self.pool.cost(own)).sum();
            minor.into_iter().for_each(|sentence| self.objections[sentence] = Some(Reason::Minor));
        }
    }

    /// An item comes with its lead-in or not at all, unless it makes a point.
    fn admit_lists(&mut self) {
        let is_wanted = |item| self.points.all().any(|point| point == item);
        let lists = structure::items(self.terms.outline, &self.objections, self.terms.rules, is_wanted);
        for (item, lead_in) in lists {
            self.objections[item] = lead_in.map_or(Some(Reason::Fragment), |_| None);
            if let Some(lead_in) = lead_in {
                self.objections[lead_in] = None;
                self.items.push(item);
            }
        }
    }

    /// They have their labels.
    fn admit_other_voices(&mut self) {
        let is_scarce = self.supply() < self.terms.capacity;
        let mut others = self.objected_to_as(&[Reason::Voice, Reason::OtherOpinion, Reason::Formality]);
        others.retain(|&other| {
            is_scarce && self.terms.outline.parts[other].is_anothers() && self.pool.is_well_formed(other)
        });
        self.overrule(others, "sentences in other voices were admitted");
    }

    fn admit_short(&mut self) {
        let capacity = self.terms.capacity;
        let half_is_enough =
            self.terms.rules.keeps_min_words_longer && !self.terms.meter.budget.counts_sentences();
        let is_scarce = self.supply() < if half_is_enough { capacity.div_ceil(2) } else { capacity };
        let mut short = self.objected_to_as(&[Reason::Short]);
        short.retain(|&sentence| is_scarce || self.is_answer(sentence));
        self.overrule(short, "short sentences were admitted");
    }

    /// A dangling sentence comes with the one before.
    fn admit_leaning(&mut self) {
        let is_scarce = self.supply() < self.terms.capacity;
        // In order, so that a run of them can lean on each other. None is the first of its document.
        for sentence in self.objected_to_as(&[Reason::Dangling]) {
            let before = sentence.previous();
            let has_support = self.objections[before].is_none();
            let is_prominent = self.terms.outline.parts[sentence].sums_up()
                || self.points.main.contains(&before) && self.terms.outline.parts[before].role == Role::Lead;
            if self.objections[sentence].is_some() && (is_scarce || is_prominent) && has_support {
                self.objections[sentence] = None;
                self.leaning.push(sentence);
            }
        }
        if !self.leaning.is_empty() {
            self.steps
                .push("sentences that lean on the one before were admitted, together with it".to_owned());
        }
    }

    /// A summary may fall short of a budget in words, but should have as many sentences as were asked for.
    fn admit_as_last_resort(&mut self) {
        let least_supply = if self.terms.meter.budget.counts_sentences() { self.terms.capacity } else { 1 };
        if self.supply() < least_supply {
            let prose = self.objected_to_as(&[Reason::Dangling, Reason::Fragment]);
            self.overrule(prose, "too few sentences stand alone, so the others were admitted");
        }
        if self.supply() == 0 {
            let step = "the text has no ordinary sentence that fits, so all its lines were admitted";
            self.overrule(self.objections.ids(), step);
            self.is_unscreened = true;
        }
    }

    fn admit_for_includes(&mut self, admits_all: bool) {
        for holders in &self.pool.holders {
            if admits_all || self.count_usable(holders) == 0 {
                self.overrule(holders.iter().copied(), "sentences were admitted for --include or --keep");
            }
        }
    }

    /// A document's own sentences count towards its minimum. If they are too few, so do those that it shares.
    fn admit_for_minimums(&mut self, admits_all: bool) {
        for document in self.documents_with_a_minimum() {
            let are_enough = |sentences: &[SentenceId]| {
                !admits_all && self.count_usable(sentences) >= self.terms.demands.min_per_document
            };
            let own: Vec<_> = self.analysis.sentences_of(document).collect();
            let counted = if are_enough(&own) { own } else { self.held_by(document) };
            if !are_enough(&counted) {
                let fitting: Vec<_> =
                    counted.iter().copied().filter(|&sentence| self.fits(sentence)).collect();
                self.overrule(fitting, "sentences were admitted for --min-per-document");
            }
            self.towards_minimums.push(counted);
        }
    }

    /// A sentence comes with its companions or not at all. Only the user's demand for it comes before that.
    fn admit_companions(&mut self, policy: Policy) {
        let pool = self.pool;
        let demanded: FxHashSet<_> = pool.holders.iter().flatten().collect();
        let needy = self
            .objections
            .ids()
            .filter(|&own| self.objections[own].is_none() && pool.companions(own).next().is_some());
        for sentence in needy.collect::<Vec<_>>() {
            let fits = pool.fits(sentence, self.terms.capacity);
            if demanded.contains(&sentence) && (policy == Policy::DemandsFirst || policy == Policy::Whole) {
                continue;
            } else if fits {
                self.overrule(
                    pool.companions(sentence),
                    "later decisions and rules were admitted for the sentences that need them",
                );
                self.accompanied.extend(pool.companions(sentence).chain([sentence]));
            } else if self.fits(sentence) || self.terms.rules.shortens {
                self.objections[sentence] = Some(Reason::Misleading);
            }
        }
        self.accompanied.sort_unstable();
        self.accompanied.dedup();
    }

    fn admit_lead(&mut self) {
        let (pool, sentences) = (self.pool, &self.analysis.sentences);
        if self.terms.demands.min_per_document > 0 {
            return self.admit_only(|sentence| pool.is_open(sentence));
        }
        let could_lead = |&sentence: &SentenceId| {
            self.fits(sentence)
                && !matches!(pool.objections[sentence], Some(Reason::Excluded | Reason::Known))
        };
        let last = sentences.ids().rfind(could_lead).map(|sentence| sentences[sentence].document);
        let needs_all = last.is_none() || !pool.holders.is_empty();
        self.admit_only(|sentence| needs_all || Some(sentences[sentence].document) == last);
    }

    /// Admits the sentences that are wanted, whatever the rules say, unless they are excluded or known.
    fn admit_only(&mut self, is_wanted: impl Fn(SentenceId) -> bool) {
        for sentence in self.objections.ids() {
            self.objections[sentence] = match (self.objections[sentence], is_wanted(sentence)) {
                (Some(Reason::Duplicate), true) => None,
                (Some(reason), _) if reason.is_final() => Some(reason),
                (_, true) => None,
                (_, false) => Some(Reason::NotLead),
            };
        }
        self.is_unscreened = true;
        self.towards_minimums =
            self.documents_with_a_minimum().map(|document| self.held_by(document)).collect();
    }

    fn check_minimums(&self) -> Result<()> {
        self.documents_with_a_minimum().try_for_each(|document| {
            let mut usable = self.held_by(document);
            usable.retain(|&sentence| self.pool.is_open(sentence) && self.fits(sentence));
            let (usable, minimum) = (usable.len(), self.terms.demands.min_per_document);
            let document = self.terms.names[document].clone();
            if usable < minimum {
                Err(Unmet::TooFewSentences { document, usable, minimum }.into())
            } else {
                Ok(())
            }
        })
    }

    fn into_candidates(self, policy: Policy) -> Candidates {
        let admitted: Vec<_> =
            self.objections.ids().filter(|&sentence| self.objections[sentence].is_none()).collect();
        let whole = |sentence| self.pool.whole(self.analysis, sentence);
        let mut all: IdVec<CandidateId, _> = admitted.into_iter().map(whole).collect();
        if policy == Policy::Lead {
            all.sort_by_key(|candidate| Reverse(self.analysis.sentences[candidate.sentence].document));
        }
        let mut candidate_of = IdVec::filled(None, self.objections.len());
        all.entries().for_each(|(id, candidate)| candidate_of[candidate.sentence] = Some(id));

        let follows_rules = policy == Policy::Rules && !self.is_unscreened;
        let rules = if follows_rules { self.terms.rules } else { self.terms.rules.all_off() };
        for &sentence in self.leaning.iter().filter(|_| rules.follows(Rule::Dangling)) {
            if let Some(id) = candidate_of[sentence] {
                all[id].needs.extend(candidate_of[sentence.previous()]);
            }
        }
        for &sentence in &self.accompanied {
            let companions = self.pool.direct_companions(sentence);
            for (id, companion) in companions.filter_map(|own| candidate_of[sentence].zip(candidate_of[own]))
            {
                all[id].needs.push(companion);
                all[id].has_companion = true;
            }
        }
        if follows_rules {
            structure::tie(&mut all, &candidate_of, self.terms.outline, &self.items, &self.points);
        }
        self.answers
            .iter()
            .filter(|_| follows_rules)
            .for_each(|answers| answers.tie(&mut all, &candidate_of, &self.demanded()));
        let mut quotas = self.quotas(&candidate_of);
        quotas.extend(
            self.points.main.iter().map(|&main| Quota::AtLeast(1, Vec::from_iter(candidate_of[main]))),
        );
        let is_anothers = |&demanded: &SentenceId| self.terms.outline.parts[demanded].is_anothers();
        if follows_rules
            && self.terms.relevance.is_none()
            && !self.pool.holders.iter().flatten().any(is_anothers)
        {
            quotas.extend(structure::limit_on_other_voices(&all, self.terms.outline, self.terms.capacity));
        }
        let Terms { meter, demands, outline, .. } = self.terms;
        // What is cut from an answer might be what was asked.
        let is_wanted = |sentence| rules.shortens && policy != Policy::Whole && !self.is_answer(sentence);
        let versions =
            Shortener { analysis: self.analysis, outline, meter, demands }.add_versions(&mut all, is_wanted);
        let best_answer = self.answers.as_ref().and_then(|answers| answers.best);
        let is_one_answer = best_answer.is_some() && self.analysis.documents().nth(1).is_none();
        Candidates {
            likeness: if is_one_answer { Likeness::Close } else { Likeness::within(outline) },
            all,
            versions,
            points: self.points,
            best_answer,
            quotas,
            // An answer is as long as it is, and may need fewer sentences than were asked for.
            rules: if self.answers.is_some() { rules.without(Rule::Length) } else { rules },
            objections: self.objections,
            is_unscreened: self.is_unscreened,
            steps: self.steps,
        }
    }

    /// The sentences that could meet a demand, or that another cannot do without.
    fn demanded(&self) -> FxHashSet<SentenceId> {
        self.pool
            .holders
            .iter()
            .chain(&self.towards_minimums)
            .chain([&self.accompanied])
            .flatten()
            .copied()
            .collect()
    }

    fn quotas(&self, candidate_of: &IdVec<SentenceId, Option<CandidateId>>) -> Vec<Quota> {
        let among = |sentences: &[SentenceId]| {
            sentences.iter().filter_map(|&sentence| candidate_of[sentence]).collect()
        };
        let Demands { min_per_document, max_per_document, .. } = *self.terms.demands;
        let mut quotas: Vec<_> =
            self.pool.holders.iter().map(|holders| Quota::AtLeast(1, among(holders))).collect();
        for document in 0..self.terms.names.len() {
            quotas.extend(
                self.towards_minimums
                    .get(document)
                    .map(|counted| Quota::AtLeast(min_per_document, among(counted))),
            );
            let own = || self.analysis.sentences_of(document).collect::<Vec<_>>();
            quotas.extend(max_per_document.map(|most| Quota::AtMost(most, among(&own()))));
        }
        quotas
    }

    /// Admits those of the sentences that are open, and notes the step if that changed anything.
    fn overrule(&mut self, sentences: impl IntoIterator<Item = SentenceId>, step: &str) {
        let open = sentences.into_iter().filter(|&sentence| self.pool.is_open(sentence));
        let admitted = open.filter(|&sentence| self.objections[sentence].take().is_some()).count();
        if admitted > 0 && !self.steps.iter().any(|known| known == step) {
            self.steps.push(step.to_owned());
        }
    }

    fn objected_to_as(&self, reasons: &[Reason]) -> Vec<SentenceId> {
        let has_reason =
            |&sentence: &SentenceId| self.pool.objections[sentence].is_some_and(|own| reasons.contains(&own));
        self.objections.ids().filter(has_reason).collect()
    }

    /// The cost of all that could be chosen so far, or was set aside as minor.
    fn supply(&self) -> u64 {
        self.objections
            .ids()
            .filter(|&sentence| self.is_usable(sentence))
            .map(|sentence| self.pool.cost(sentence))
            .sum::<u64>()
            + self.set_aside
    }

    fn count_usable(&self, sentences: &[SentenceId]) -> usize {
        sentences.iter().filter(|&&sentence| self.is_usable(sentence)).count()
    }

    fn is_usable(&self, sentence: SentenceId) -> bool {
        self.objections[sentence].is_none() && self.pool.fits(sentence, self.terms.capacity)
    }

    fn fits(&self, sentence: SentenceId) -> bool {
        self.pool.cost(sentence) <= self.terms.capacity
    }

    fn is_answer(&self, sentence: SentenceId) -> bool {
        self.terms.relevance.is_some_and(|relevance| relevance[sentence] >= ANSWER_RELEVANCE)
    }

    fn documents_with_a_minimum(&self) -> std::ops::Range<usize> {
        0..if self.terms.demands.min_per_document > 0 { self.terms.names.len() } else { 0 }
    }

    /// A document's sentences, each duplicate being replaced by the copy that can be chosen.
    fn held_by(&self, document: usize) -> Vec<SentenceId> {
        let mut held: Vec<_> =
            self.analysis.sentences_of(document).map(|sentence| self.pool.kept_copies[sentence]).collect();
        held.sort_unstable();
        held.dedup();
        held
    }
}
