//! Screening: each sentence is checked once against the rules and the user's exclusions, whatever the budget.

use smallvec::SmallVec;

use super::line::{Labels, Length};
use super::reason::Objections;
use super::{Candidate, Demands, Reason, Rule, Rules, duplicates, rules, steering};
use crate::Result;
use crate::budget::Meter;
use crate::ids::{IdVec, SentenceId};
use crate::outline::{LONGEST_CHAIN, Outline, SentenceOutline, Standing};
use crate::text::{Analysis, Sentence, opening_name, printed_words};

pub(crate) struct Pool {
    labels: Labels,
    lengths: IdVec<SentenceId, Length>,
    /// Whether each sentence passes the readability rules, regardless of what the outline says of it.
    well_formed: IdVec<SentenceId, bool>,
    /// The reason, if any, for which the rules or the outline would leave each sentence out.
    first_objections: Objections,
    /// Why each sentence would be left out: its first objection, or that it is a duplicate, excluded or known.
    pub objections: Objections,
    /// For each sentence, the one of its copies that is not objected to as a duplicate.
    pub(super) kept_copies: IdVec<SentenceId, SentenceId>,
    /// Each sentence's companions from the outline, with any duplicate replaced by the copy that can be printed. An
    /// exception has no companion if the reader already knows its rule.
    companions: IdVec<SentenceId, [Option<SentenceId>; 3]>,
    /// The sentences that hold an excluded text, in order. They are shown nowhere, whereas one that is only banned still
    /// appears among a page's sources.
    pub withheld: Vec<SentenceId>,
    /// For each `--include` and then each `--keep`, the sentences that could meet it, in order.
    pub demanded_sentences: Vec<Vec<SentenceId>>,
}

impl Pool {
    /// `known` has the sentences that the reader has read, in order.
    pub fn screen(
        analysis: &Analysis,
        outline: &Outline,
        rules: Rules,
        demands: &Demands,
        known: &[SentenceId],
        meter: Meter,
    ) -> Result<Self> {
        let labels: Labels = analysis
            .sentences
            .entries()
            .map(|(id, sentence)| label(sentence, &outline.sentences[id], rules))
            .collect();
        let mut first_objections = rules::violations(analysis, rules);
        let well_formed = first_objections.iter().map(Option::is_none).collect();
        for (objection, part) in first_objections.iter_mut().zip(outline.sentences.iter()) {
            let leans = part.leans
                && rules.follows(Rule::Dangling)
                && matches!(objection, None | Some(Reason::Short));
            *objection = with_standing(if leans { Some(Reason::Dangling) } else { *objection }, part);
        }
        let mut objections = first_objections.clone();
        let kept_copies = duplicates::mark(analysis, outline, rules, &mut objections);
        let banned = steering::find(&demands.ban, "--ban", &kept_copies)?;
        banned.into_iter().for_each(|sentence| objections[sentence] = Some(Reason::Excluded));
        let (withheld, mut demanded_sentences) =
            steering::match_texts(analysis, &labels, demands, &mut objections)?;
        demanded_sentences.extend(steering::kept(demands, &kept_copies, &objections)?);
        steering::mark_known(known, &demanded_sentences, &mut objections);
        let printed_for = |id: SentenceId, companion: SentenceId| {
            let kept = kept_copies[companion];
            let is_rule = companion < id
                && outline.documents[analysis.sentences[id].document].place_in_thread.is_none();
            (kept != id && !(is_rule && objections[kept] == Some(Reason::Known))).then_some(kept)
        };
        let companions = outline
            .sentences
            .entries()
            .map(|(id, part): (_, &SentenceOutline)| {
                [part.other_companions[0], part.other_companions[1], part.companion]
                    .map(|companion| printed_for(id, companion?))
            })
            .collect();
        let length = |(sentence, label): (_, &Option<String>)| Length::of(sentence, label.as_deref(), meter);
        let lengths = analysis.sentences.iter().zip(labels.iter()).map(length).collect();
        Ok(Self {
            labels,
            lengths,
            well_formed,
            first_objections,
            objections,
            kept_copies,
            companions,
            withheld,
            demanded_sentences,
        })
    }

    /// The candidate that prints all of a sentence.
    pub fn whole(&self, analysis: &Analysis, id: SentenceId) -> Candidate {
        Candidate::whole(id, &analysis.sentences[id], self.labels[id].clone(), self.lengths[id])
    }

    /// The words that the labels add to the input's own.
    pub fn label_words(&self) -> usize {
        self.labels.iter().flatten().flat_map(|label| printed_words(label)).count()
    }

    pub fn cost(&self, sentence: SentenceId) -> u64 {
        self.lengths[sentence].cost
    }

    /// Whether a sentence could be admitted, if need be in spite of a rule. A duplicate, excluded or known sentence cannot.
    pub fn is_eligible(&self, sentence: SentenceId) -> bool {
        !self.objections[sentence].is_some_and(Reason::is_final)
    }

    /// A sentence's own [companions](SentenceOutline::companion).
    pub fn direct_companions(&self, sentence: SentenceId) -> impl Iterator<Item = SentenceId> {
        self.companions[sentence].into_iter().flatten()
    }

    /// A sentence's companions, their companions, and so on.
    pub fn companions(&self, sentence: SentenceId) -> impl Iterator<Item = SentenceId> + Clone {
        let (mut all, mut next) = (SmallVec::<[_; LONGEST_CHAIN]>::from_slice(&[sentence]), 0);
        // The outline limits the length of a chain, but an exception that comes before its rule, or has several rules, can
        // extend one. So the walk has its own limit.
        while next < all.len().min(4 * LONGEST_CHAIN) {
            for companion in self.direct_companions(all[next]) {
                all.extend((!all.contains(&companion)).then_some(companion));
            }
            next += 1;
        }
        all.into_iter().skip(1)
    }

    /// Whether it can be printed within the capacity, with all its companions.
    pub(super) fn fits(&self, sentence: SentenceId, capacity: u64) -> bool {
        let mut companions = self.companions(sentence);
        self.cost(sentence) + companions.clone().map(|companion| self.cost(companion)).sum::<u64>()
            <= capacity
            && companions.all(|companion| self.is_eligible(companion))
    }

    pub(super) fn is_well_formed(&self, sentence: SentenceId) -> bool {
        self.well_formed[sentence]
    }

    /// Whether all the eligible sentences can be printed.
    pub fn fits_whole(&self, analysis: &Analysis, demands: &Demands, capacity: u64) -> bool {
        let open = || self.lengths.ids().filter(|&sentence| self.is_eligible(sentence));
        let keeps_to = |most| {
            let documents: Vec<_> = open().map(|sentence| analysis.sentences[sentence].document).collect();
            documents.chunk_by(|a, b| a == b).all(|sentences| sentences.len() <= most)
        };
        open().map(|sentence| self.cost(sentence)).sum::<u64>() <= capacity
            && demands.max_per_document.is_none_or(keeps_to)
    }

    /// About how many words a summary of this capacity has.
    pub fn words_within(&self, capacity: u64) -> f32 {
        let words: usize = self.lengths.iter().map(|length| length.words).sum();
        let cost: u64 = self.lengths.iter().map(|length| length.cost).sum();
        (capacity as f32 * words as f32 / cost as f32).max(1.0)
    }

    /// Whether a summary of this capacity is too short to give the context for phrases such as `these rules` or `Ground 2`.
    pub(super) fn is_short_summary(&self, capacity: u64) -> bool {
        const MOST_WORDS: f32 = 500.0;
        self.words_within(capacity) <= MOST_WORDS
    }

    /// Which sentences are about the subject, that is, are not boilerplate. If the rules are ignored and no sentence passes
    /// them, every sentence counts.
    pub fn on_subject(&self, ignores_rules: bool) -> IdVec<SentenceId, bool> {
        let counts_all = ignores_rules && self.first_objections.iter().all(Option::is_some);
        self.first_objections
            .iter()
            .map(|objection| counts_all || !objection.is_some_and(Reason::is_boilerplate))
            .collect()
    }
}

/// Combines a rule's objection with what the outline says of whose words the sentence is. The one that is harder to
/// overrule wins.
fn with_standing(objection: Option<Reason>, part: &SentenceOutline) -> Option<Reason> {
    match part.standing {
        Standing::SeparateOpinion => Some(Reason::OtherOpinion),
        // Terms of service are worded like a page's notices, and a contract's defined terms look like a list of names.
        Standing::Own
            if matches!(objection, Some(Reason::Notice | Reason::Listing)) && part.role.is_clause() =>
        {
            None
        }
        _ if objection.is_some_and(|reason| reason.is_boilerplate() || reason == Reason::Headline) => {
            objection
        }
        Standing::Doubtful => Some(Reason::Voice),
        Standing::Formal => Some(Reason::Formality),
        Standing::Own | Standing::Reported => objection,
    }
}

/// The label that says whose words these are: the outline's, or else the speaker's name unless the sentence already opens
/// with it.
fn label(sentence: &Sentence, part: &SentenceOutline, rules: Rules) -> Option<String> {
    let speaker = sentence
        .speaker
        .filter(|&speaker| rules.prints_labels && opening_name(sentence.text) != Some(speaker));
    part.label.map(str::to_owned).or(speaker.map(|speaker| format!("{speaker}:")))
}
