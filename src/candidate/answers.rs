//! The candidates for a query: the relevant sentences, each with the *support* that it cannot be understood without.

use rustc_hash::FxHashSet;

use super::reason::Objections;
use super::similarity::are_repeats;
use super::{Candidate, Pool, Reason, RepeatThreshold};
use crate::ids::{CandidateId, Id, IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, BlockKind, Class};

/// A sentence with less than this share of the best sentence's relevance is left out, even if there is room.
const MIN_RELEVANCE: f32 = 0.2;
/// A sentence with this share of it may be the answer, so no readability rule bars it and it is never shortened.
const ANSWER_RELEVANCE: f32 = 0.6;

pub(super) struct Answers {
    pub objections: Objections,
    /// A sentence, and another without which it may not be chosen.
    needs: Vec<(SentenceId, SentenceId)>,
    /// The sentences that are candidates only because another needs them.
    supports: FxHashSet<SentenceId>,
    /// The sentences that reach [`ANSWER_RELEVANCE`].
    pub likely: FxHashSet<SentenceId>,
    /// The most relevant sentence that can be chosen.
    pub best: Option<SentenceId>,
}

impl Answers {
    pub fn choose(
        analysis: &Analysis,
        pool: &Pool,
        outline: &Outline,
        relevance: &IdVec<SentenceId, f32>,
        capacity: u64,
    ) -> Self {
        let is_usable = |&sentence: &SentenceId| pool.is_eligible(sentence) && pool.fits(sentence, capacity);
        let mut ranked: Vec<_> = relevance.ids().filter(is_usable).collect();
        ranked.sort_by(|&a, &b| relevance[b].total_cmp(&relevance[a]));
        let objections =
            pool.objections.iter().map(|objection| objection.or(Some(Reason::Irrelevant))).collect();
        let mut answers = Self {
            objections,
            needs: Vec::new(),
            supports: FxHashSet::default(),
            likely: FxHashSet::default(),
            best: ranked.first().copied(),
        };
        let top = answers.best.map_or(0.0, |best| relevance[best]);
        let least = MIN_RELEVANCE * top;
        let mut is_needed = IdVec::filled(false, relevance.len());

        let is_relevant =
            |&sentence: &SentenceId| relevance[sentence] > least || Some(sentence) == ranked.first().copied();
        for sentence in ranked.iter().copied().take_while(is_relevant) {
            let is_answer = relevance[sentence] >= ANSWER_RELEVANCE * top;
            let support = support_of(sentence, analysis, pool, outline).filter(|&support| {
                pool.is_eligible(support)
                    && pool.cost(support) + pool.cost(sentence) <= capacity
                    && !are_repeats(analysis, RepeatThreshold::within(outline), sentence, support)
            });
            let is_readable = match pool.objections[sentence] {
                None | Some(Reason::Short) => true,
                Some(Reason::Dangling) => support.is_some() || analysis.sentences[sentence].speaker.is_some(),
                Some(_) => false,
            };
            if !is_answer && !is_readable {
                continue;
            }
            answers.objections[sentence] = None;
            answers.likely.extend(is_answer.then_some(sentence));
            answers.supports.remove(&sentence);
            // A sentence that is itself a support gets none, since a chain of them could outgrow the budget and so bar the
            // best.
            if let Some(support) = support.filter(|_| !is_needed[sentence]) {
                answers.needs.push((sentence, support));
                is_needed[support] = true;
                answers.supports.extend(answers.objections[support].take().map(|_| support));
            }
        }
        answers
    }

    /// Makes each answer need its support. A sentence that is only a support needs one of its answers in turn, unless it is
    /// demanded.
    pub fn add_needs(
        &self,
        all: &mut IdVec<CandidateId, Candidate>,
        candidate_of: &IdVec<SentenceId, Option<CandidateId>>,
        demanded: &FxHashSet<SentenceId>,
    ) {
        for &(sentence, support) in &self.needs {
            let Some((id, needed)) = candidate_of[sentence].zip(candidate_of[support]) else { continue };
            all[id].needs.push(needed);
            if self.supports.contains(&support) && !demanded.contains(&support) {
                all[needed].needs_one_of.push(id);
            }
        }
    }
}

/// A row's header, an item's lead-in, the sentence that this one leans on, or the code that it introduces.
fn support_of(
    sentence: SentenceId,
    analysis: &Analysis,
    pool: &Pool,
    outline: &Outline,
) -> Option<SentenceId> {
    let source = &analysis.sentences[sentence];
    let is_of_kind = |index: usize, kind: BlockKind| {
        analysis
            .sentences
            .get(index)
            .is_some_and(|other| other.kind == kind && other.document == source.document)
    };
    if source.kind == BlockKind::TableRow {
        let above = (0..sentence.index()).rev().take_while(|&row| is_of_kind(row, BlockKind::TableRow));
        return above.last().map(SentenceId::new);
    }
    let next = sentence.index() + 1;
    // In speech, an opening `And` or `So` refers to nothing, so only a pronoun counts.
    let opens_with_pronoun = analysis.tokens_of(source).iter().take(3).any(|word| word.is(Class::Pronoun));
    let leans = pool.objections[sentence] == Some(Reason::Dangling)
        && sentence.index() > 0
        && (source.speaker.is_none() || opens_with_pronoun);
    let introduces = source.text.ends_with(':') && is_of_kind(next, BlockKind::Code);
    let is_item = pool.objections[sentence].is_some() || source.kind == BlockKind::ListItem;
    (outline.sentences[sentence].lead_in.filter(|_| is_item))
        .or(leans.then(|| sentence.previous()))
        .or(introduces.then(|| SentenceId::new(next)))
}
