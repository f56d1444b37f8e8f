//! Which sentences become candidates. The rules' objections are overruled where they would leave too little.

use rustc_hash::FxHashSet;

use super::answers::Answers;
use super::reason::Objections;
use super::{Goal, KeyPoints, Policy, Pool, Reason, Request, Rule, minor, structure};
use crate::error::Unmet;
use crate::ids::{IdVec, SentenceId};
use crate::text::Analysis;
use crate::{Result, Role};

/// The sentences that are admitted for one request, and what each was admitted with.
pub(super) struct Admission<'a> {
    pub analysis: &'a Analysis<'a>,
    pub pool: &'a Pool,
    pub request: Request<'a>,
    /// The objections that were not overruled. A sentence without one is admitted.
    pub objections: Objections,
    /// Sentences that may be chosen only with the one before.
    pub dangling: Vec<SentenceId>,
    /// Sentences that may be chosen only with their companions, and those companions.
    pub accompanied: Vec<SentenceId>,
    /// Items of lists that may be chosen only with their lead-ins.
    pub items: Vec<SentenceId>,
    pub key_points: KeyPoints,
    pub answers: Option<Answers>,
    /// Whether sentences were admitted without regard to the rules.
    pub ignores_rules: bool,
    /// For each document, the sentences that count towards `--min-per-document`. Empty without that flag.
    pub towards_minimums: Vec<Vec<SentenceId>>,
    pub steps: Vec<String>,
    /// The total cost of the sentences that were left out as minor. They count as available when deciding whether sentences
    /// are scarce.
    minor_cost: u64,
}

impl<'a> Admission<'a> {
    pub fn decide(analysis: &'a Analysis, pool: &'a Pool, request: Request<'a>) -> Result<Self> {
        let mut admission = Self {
            analysis,
            pool,
            request,
            objections: pool.objections.clone(),
            dangling: Vec::new(),
            accompanied: Vec::new(),
            items: Vec::new(),
            key_points: KeyPoints::default(),
            answers: None,
            ignores_rules: false,
            towards_minimums: Vec::new(),
            steps: Vec::new(),
            minor_cost: 0,
        };
        if request.policy != Policy::Lead {
            admission.check_minimums()?;
        }
        match request.policy {
            Policy::Lead => admission.admit_lead(),
            Policy::Whole => admission.admit_only(|sentence| pool.is_eligible(sentence)),
            Policy::Rules | Policy::DemandsFirst => admission.admit_by_rules(),
        }
        admission.admit_companions();
        if request.policy == Policy::DemandsFirst && request.rules.constrain_choices() {
            let step = "no summary was found that keeps every rule, so the repeat, dangling and length rules gave way";
            admission.steps.push(step.to_owned());
        }
        Ok(admission)
    }

    fn admit_by_rules(&mut self) {
        if let Goal::Answers(relevance) = self.request.goal {
            self.admit_answers(relevance);
        } else {
            self.admit_key_points();
            self.admit_in_long_summary();
            self.leave_out_minor();
            self.admit_short();
            self.admit_lists();
            self.admit_dangling();
            self.admit_other_voices();
            self.admit_as_last_resort();
        }
        let admits_all = self.request.policy == Policy::DemandsFirst;
        self.admit_for_includes(admits_all);
        self.admit_for_minimums(admits_all);
    }

    fn admit_answers(&mut self, relevance: &IdVec<SentenceId, f32>) {
        let Request { outline, capacity, .. } = self.request;
        let answers = Answers::choose(self.analysis, self.pool, outline, relevance, capacity);
        // If no answer fits, the other sentences stay admitted, so that the error can give the size of the shortest.
        if answers.best.is_some() {
            self.objections.clone_from(&answers.objections);
            let step = "only what bears on the query was admitted, and the best of it in spite of any rule";
            self.steps.push(step.to_owned());
        }
        self.answers = Some(answers);
    }

    /// The user's demands come first, so the key points get the room that is left by the cheapest way to meet those.
    fn admit_key_points(&mut self) {
        let Request { outline, capacity, meter, goal: Goal::KeyPoints, .. } = self.request else { return };
        let cheapest = |holders: &Vec<SentenceId>| holders.iter().map(|&holder| self.pool.cost(holder)).min();
        let room = capacity.saturating_sub(self.pool.demanded_sentences.iter().filter_map(cheapest).sum());
        self.key_points =
            KeyPoints::choose(self.analysis, self.pool, outline, room, meter.budget.counts_sentences());
        let key_points: Vec<_> = self.key_points.all().collect();
        self.overrule(
            key_points,
            "sentences that make the document's points were admitted in spite of a rule",
        );
    }

    /// A long summary gives enough context for a sentence that refers back from its middle, as with `these rules`. Only the
    /// outline objects to those, so they are the dangling sentences that break no rule.
    fn admit_in_long_summary(&mut self) {
        if !self.pool.is_short_summary(self.request.capacity) {
            let dangling = self.objected_to_as(&[Reason::Dangling]);
            for sentence in dangling.into_iter().filter(|&sentence| self.pool.is_well_formed(sentence)) {
                self.objections[sentence] = None;
            }
        }
    }

    /// A sentence that could meet a demand is never minor.
    fn leave_out_minor(&mut self) {
        let Request { outline, capacity, rules, goal, policy, .. } = self.request;
        if policy == Policy::Rules && matches!(goal, Goal::KeyPoints) && rules.follows(Rule::Minor) {
            let mut minor = minor::sentences(
                self.analysis,
                self.pool,
                outline,
                &self.objections,
                &self.key_points,
                capacity,
            );
            minor.retain(|sentence| {
                self.pool.demanded_sentences.iter().all(|holders| holders.binary_search(sentence).is_err())
            });
            self.minor_cost = minor
                .iter()
                .filter(|&&sentence| self.is_usable(sentence))
                .map(|&sentence| self.pool.cost(sentence))
                .sum();
            minor.into_iter().for_each(|sentence| self.objections[sentence] = Some(Reason::Minor));
        }
    }

    /// An item comes with its lead-in or not at all, unless it makes a point.
    fn admit_lists(&mut self) {
        let is_wanted = |item| self.key_points.all().any(|point| point == item);
        let lists = structure::items(self.request.outline, &self.objections, self.request.rules, is_wanted);
        for (item, lead_in) in lists {
            self.objections[item] = lead_in.map_or(Some(Reason::Fragment), |_| None);
            if let Some(lead_in) = lead_in {
                self.objections[lead_in] = None;
                self.items.push(item);
            }
        }
    }

    /// If the author's own sentences cannot fill the budget, other people's words are admitted, each behind its label.
    fn admit_other_voices(&mut self) {
        let is_scarce = self.usable_cost() < self.request.capacity;
        let mut others = self.objected_to_as(&[Reason::Voice, Reason::OtherOpinion, Reason::Formality]);
        others.retain(|&other| {
            is_scarce
                && self.request.outline.sentences[other].is_anothers()
                && self.pool.is_well_formed(other)
        });
        self.overrule(others, "sentences in other voices were admitted");
    }

    fn admit_short(&mut self) {
        let capacity = self.request.capacity;
        let half_is_enough =
            self.request.rules.keeps_min_words_longer && !self.request.meter.budget.counts_sentences();
        let is_scarce = self.usable_cost() < if half_is_enough { capacity.div_ceil(2) } else { capacity };
        if is_scarce {
            self.overrule(self.objected_to_as(&[Reason::Short]), "short sentences were admitted");
        }
    }

    /// A dangling sentence is admitted, to be chosen only with the one before it, if sentences are scarce or it is
    /// prominent.
    fn admit_dangling(&mut self) {
        let is_scarce = self.usable_cost() < self.request.capacity;
        // They are taken in order, so that each of a run can depend on the one before. A document's first sentence never
        // dangles.
        for sentence in self.objected_to_as(&[Reason::Dangling]) {
            let before = sentence.previous();
            let has_support = self.objections[before].is_none();
            let is_prominent = self.request.outline.sentences[sentence].sums_up()
                || self.key_points.main.contains(&before)
                    && self.request.outline.sentences[before].role == Role::Lead;
            if self.objections[sentence].is_some() && (is_scarce || is_prominent) && has_support {
                self.objections[sentence] = None;
                self.dangling.push(sentence);
            }
        }
        if !self.dangling.is_empty() {
            self.steps
                .push("sentences that lean on the one before were admitted, together with it".to_owned());
        }
    }

    /// A summary may fall short of a budget in words, but should have as many sentences as were asked for.
    fn admit_as_last_resort(&mut self) {
        let needed_cost =
            if self.request.meter.budget.counts_sentences() { self.request.capacity } else { 1 };
        if self.usable_cost() < needed_cost {
            let prose = self.objected_to_as(&[Reason::Dangling, Reason::Fragment]);
            self.overrule(prose, "too few sentences stand alone, so the others were admitted");
        }
        if self.usable_cost() == 0 {
            let step = "the text has no ordinary sentence that fits, so all its lines were admitted";
            self.overrule(self.objections.ids(), step);
            self.ignores_rules = true;
        }
    }

    fn admit_for_includes(&mut self, admits_all: bool) {
        for holders in &self.pool.demanded_sentences {
            if admits_all || self.count_usable(holders) == 0 {
                self.overrule(holders.iter().copied(), "sentences were admitted for --include or --keep");
            }
        }
    }

    /// A document's own sentences count towards its minimum. If they are too few, its duplicates of other documents'
    /// sentences count too.
    fn admit_for_minimums(&mut self, admits_all: bool) {
        for document in self.documents_with_a_minimum() {
            let are_enough = |sentences: &[SentenceId]| {
                !admits_all && self.count_usable(sentences) >= self.request.demands.min_per_document
            };
            let in_document: Vec<_> = self.analysis.sentences_of(document).collect();
            let counted = if are_enough(&in_document) { in_document } else { self.held_by(document) };
            if !are_enough(&counted) {
                let fitting: Vec<_> =
                    counted.iter().copied().filter(|&sentence| self.fits(sentence)).collect();
                self.overrule(fitting, "sentences were admitted for --min-per-document");
            }
            self.towards_minimums.push(counted);
        }
    }

    /// A sentence comes with its companions or not at all. Only the user's demand for it comes before that.
    fn admit_companions(&mut self) {
        let (pool, policy) = (self.pool, self.request.policy);
        let demanded: FxHashSet<_> = pool.demanded_sentences.iter().flatten().collect();
        let needy = self.objections.ids().filter(|&sentence| {
            self.objections[sentence].is_none() && pool.companions(sentence).next().is_some()
        });
        for sentence in needy.collect::<Vec<_>>() {
            let fits = pool.fits(sentence, self.request.capacity);
            if demanded.contains(&sentence) && (policy == Policy::DemandsFirst || policy == Policy::Whole) {
                continue;
            } else if fits {
                self.overrule(
                    pool.companions(sentence),
                    "later decisions and rules were admitted for the sentences that need them",
                );
                self.accompanied.extend(pool.companions(sentence).chain([sentence]));
            } else if self.fits(sentence) || self.request.rules.shortens {
                self.objections[sentence] = Some(Reason::Misleading);
            }
        }
        self.accompanied.sort_unstable();
        self.accompanied.dedup();
    }

    fn admit_lead(&mut self) {
        let (pool, sentences) = (self.pool, &self.analysis.sentences);
        if self.request.demands.min_per_document > 0 {
            return self.admit_only(|sentence| pool.is_eligible(sentence));
        }
        let could_lead = |&sentence: &SentenceId| {
            self.fits(sentence)
                && !matches!(pool.objections[sentence], Some(Reason::Excluded | Reason::Known))
        };
        let last = sentences.ids().rfind(could_lead).map(|sentence| sentences[sentence].document);
        let needs_all = last.is_none() || !pool.demanded_sentences.is_empty();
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
        self.ignores_rules = true;
        self.towards_minimums =
            self.documents_with_a_minimum().map(|document| self.held_by(document)).collect();
    }

    fn check_minimums(&self) -> Result<()> {
        self.documents_with_a_minimum().try_for_each(|document| {
            let mut usable = self.held_by(document);
            usable.retain(|&sentence| self.pool.is_eligible(sentence) && self.fits(sentence));
            let (usable, minimum) = (usable.len(), self.request.demands.min_per_document);
            let document = self.request.names[document].clone();
            if usable < minimum {
                Err(Unmet::TooFewSentences { document, usable, minimum }.into())
            } else {
                Ok(())
            }
        })
    }

    /// Admits those of the sentences that are eligible. If that changed anything, `step` goes into the explanation.
    fn overrule(&mut self, sentences: impl IntoIterator<Item = SentenceId>, step: &str) {
        let open = sentences.into_iter().filter(|&sentence| self.pool.is_eligible(sentence));
        let admitted = open.filter(|&sentence| self.objections[sentence].take().is_some()).count();
        if admitted > 0 && !self.steps.iter().any(|known| known == step) {
            self.steps.push(step.to_owned());
        }
    }

    fn objected_to_as(&self, reasons: &[Reason]) -> Vec<SentenceId> {
        let has_reason = |&sentence: &SentenceId| {
            self.pool.objections[sentence].is_some_and(|reason| reasons.contains(&reason))
        };
        self.objections.ids().filter(has_reason).collect()
    }

    /// The total cost of the sentences that could be chosen so far, with those that were left out as minor.
    fn usable_cost(&self) -> u64 {
        self.objections
            .ids()
            .filter(|&sentence| self.is_usable(sentence))
            .map(|sentence| self.pool.cost(sentence))
            .sum::<u64>()
            + self.minor_cost
    }

    fn count_usable(&self, sentences: &[SentenceId]) -> usize {
        sentences.iter().filter(|&&sentence| self.is_usable(sentence)).count()
    }

    fn is_usable(&self, sentence: SentenceId) -> bool {
        self.objections[sentence].is_none() && self.pool.fits(sentence, self.request.capacity)
    }

    fn fits(&self, sentence: SentenceId) -> bool {
        self.pool.cost(sentence) <= self.request.capacity
    }

    fn documents_with_a_minimum(&self) -> std::ops::Range<usize> {
        0..if self.request.demands.min_per_document > 0 { self.request.names.len() } else { 0 }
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
