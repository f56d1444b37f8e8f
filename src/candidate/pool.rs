//! All of a topic's sentences, judged once, whatever the budget.

use smallvec::SmallVec;

use super::line::{Labels, Length};
use super::reason::Objections;
use super::{Candidate, Demands, Reason, Rule, Rules, duplicates, rules, steering};
use crate::Result;
use crate::budget::Meter;
use crate::ids::{IdVec, SentenceId};
use crate::outline::{LONGEST_CHAIN, Outline, Part, Standing};
use crate::text::{Analysis, Sentence, opening_name, printed_words};

pub(crate) struct Pool {
    labels: Labels,
    lengths: IdVec<SentenceId, Length>,
    /// Whether each sentence keeps the rules, whoever's words it is.
    well_formed: IdVec<SentenceId, bool>,
    /// What the rules and the outline say of each sentence.
    breaches: Objections,
    /// The same, with duplicates and what the user excludes or knows.
    pub objections: Objections,
    /// For each sentence, the one of its copies that is not objected to as a duplicate.
    pub(super) kept_copies: IdVec<SentenceId, SentenceId>,
    /// The outline's, as the copies that can be printed. An exception needs no rule that the reader knows.
    companions: IdVec<SentenceId, [Option<SentenceId>; 3]>,
    /// Those that hold an excluded text, in order. Unlike those that are only banned, they are shown nowhere.
    pub withheld: Vec<SentenceId>,
    /// For each `--include` and then each `--keep`, the sentences that could meet it, in order.
    pub holders: Vec<Vec<SentenceId>>,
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
            .map(|(id, sentence)| label(sentence, &outline.parts[id], rules))
            .collect();
        let mut breaches = rules::breaches(analysis, rules);
        let well_formed = breaches.iter().map(Option::is_none).collect();
        for (breach, part) in breaches.iter_mut().zip(outline.parts.iter()) {
            let leans =
                part.leans && rules.follows(Rule::Dangling) && matches!(breach, None | Some(Reason::Short));
            *breach = with_standing(if leans { Some(Reason::Dangling) } else { *breach }, part);
        }
        let mut objections = breaches.clone();
        let kept_copies = duplicates::mark(analysis, outline, rules, &mut objections);
        let banned = steering::find(&demands.ban, "--ban", &kept_copies)?;
        banned.into_iter().for_each(|sentence| objections[sentence] = Some(Reason::Excluded));
        let (withheld, mut holders) = steering::match_texts(analysis, &labels, demands, &mut objections)?;
        holders.extend(steering::kept(demands, &kept_copies, &objections)?);
        steering::mark_known(known, &holders, &mut objections);
        let printed_for = |id: SentenceId, companion: SentenceId| {
            let kept = kept_copies[companion];
            let is_rule = companion < id
                && outline.documents[analysis.sentences[id].document].place_in_thread.is_none();
            (kept != id && !(is_rule && objections[kept] == Some(Reason::Known))).then_some(kept)
        };
        let companions = outline
            .parts
            .entries()
            .map(|(id, part): (_, &Part)| {
                [part.other_companions[0], part.other_companions[1], part.companion]
                    .map(|own| printed_for(id, own?))
            })
            .collect();
        let length = |(sentence, label): (_, &Option<String>)| Length::of(sentence, label.as_deref(), meter);
        let lengths = analysis.sentences.iter().zip(labels.iter()).map(length).collect();
        Ok(Self {
            labels,
            lengths,
            well_formed,
            breaches,
            objections,
            kept_copies,
            companions,
            withheld,
            holders,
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

    /// Whether a sentence can still be admitted.
    pub fn is_open(&self, sentence: SentenceId) -> bool {
        !self.objections[sentence].is_some_and(Reason::is_final)
    }

    /// A sentence's own [companions](Part::companion).
    pub fn direct_companions(&self, sentence: SentenceId) -> impl Iterator<Item = SentenceId> {
        self.companions[sentence].into_iter().flatten()
    }

    /// Those, then theirs, and so on.
    pub fn companions(&self, sentence: SentenceId) -> impl Iterator<Item = SentenceId> + Clone {
        let (mut all, mut next) = (SmallVec::<[_; LONGEST_CHAIN]>::from_slice(&[sentence]), 0);
        // An exception that stands before its rule, or has several, can add to a chain that was as long as it may be.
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
        self.cost(sentence) + companions.clone().map(|own| self.cost(own)).sum::<u64>() <= capacity
            && companions.all(|own| self.is_open(own))
    }

    pub(super) fn is_well_formed(&self, sentence: SentenceId) -> bool {
        self.well_formed[sentence]
    }

    /// Whether all that is open can be printed.
    pub fn fits_whole(&self, analysis: &Analysis, demands: &Demands, capacity: u64) -> bool {
        let open = || self.lengths.ids().filter(|&sentence| self.is_open(sentence));
        let keeps_to = |most| {
            let documents: Vec<_> = open().map(|sentence| analysis.sentences[sentence].document).collect();
            documents.chunk_by(|a, b| a == b).all(|own| own.len() <= most)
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

    /// A longer summary tells enough of the story for its reader to follow `these rules` or `Ground 2`.
    pub(super) fn is_brief(&self, capacity: u64) -> bool {
        const MOST_WORDS: f32 = 500.0;
        self.words_within(capacity) <= MOST_WORDS
    }

    /// Which sentences speak of the subject, as page furniture does not. With `is_unscreened`, a text that has no
    /// ordinary sentence is its own subject.
    pub fn on_subject(&self, is_unscreened: bool) -> IdVec<SentenceId, bool> {
        let counts_all = is_unscreened && self.breaches.iter().all(Option::is_some);
        self.breaches.iter().map(|breach| counts_all || !breach.is_some_and(Reason::is_furniture)).collect()
    }
}

/// The outline's objection replaces any that could be overruled more lightly.
fn with_standing(breach: Option<Reason>, part: &Part) -> Option<Reason> {
    match part.standing {
        Standing::Apart => Some(Reason::OtherOpinion),
        // Terms of service are worded like a page's notices, and a contract's defined terms look like a list of names.
        Standing::Own
            if matches!(breach, Some(Reason::Notice | Reason::Listing)) && part.role.is_clause() =>
        {
            None
        }
        _ if breach.is_some_and(|reason| reason.is_furniture() || reason == Reason::Headline) => breach,
        Standing::Doubtful => Some(Reason::Voice),
        Standing::Formal => Some(Reason::Formality),
        Standing::Own | Standing::Reported => breach,
    }
}

/// Whose words they are: by the outline, or else the speaker's name, unless the sentence opens with it anyway.
fn label(sentence: &Sentence, part: &Part, rules: Rules) -> Option<String> {
    let speaker = sentence
        .speaker
        .filter(|&speaker| rules.prints_labels && opening_name(sentence.text) != Some(speaker));
    part.label.map(str::to_owned).or(speaker.map(|speaker| format!("{speaker}:")))
}
