//! What the outline asks of candidates together: lists come with their lead-ins, and other voices stay in the minority.

use super::reason::Objections;
use super::{Candidate, KeyPoints, Quota, Reason, Rule, Rules};
use crate::ids::{CandidateId, Id, IdVec, SentenceId};
use crate::outline::Outline;

/// Other people's words may take the budget divided by this.
const PARTS_OF_BUDGET: u64 = 3;

/// The list items that only need a lead-in to be chosen. Each comes with its lead-in, or with `None` if that cannot be
/// printed.
pub(super) fn items(
    outline: &Outline,
    objections: &Objections,
    rules: Rules,
    stands_alone: impl Fn(SentenceId) -> bool,
) -> Vec<(SentenceId, Option<SentenceId>)> {
    let could_be_in_list =
        |sentence: SentenceId| matches!(objections[sentence], None | Some(Reason::Fragment));
    let item = |item: SentenceId| {
        let lead_in = outline.sentences[item].lead_in.filter(|_| rules.follows(Rule::Fragment))?;
        // The lead-in of a list inside a list would need its own.
        let can_print =
            objections[lead_in] == Some(Reason::Fragment) && outline.sentences[lead_in].lead_in.is_none();
        let opens_list =
            outline.sentences.get(item.index() + 1).is_some_and(|next| next.lead_in == Some(item));
        (could_be_in_list(item) && !opens_list && !stands_alone(item))
            .then_some((item, can_print.then_some(lead_in)))
    };
    objections.ids().filter_map(item).collect()
}

pub(super) fn add_needs(
    all: &mut IdVec<CandidateId, Candidate>,
    candidate_of: &IdVec<SentenceId, Option<CandidateId>>,
    outline: &Outline,
    items: &[SentenceId],
    key_points: &KeyPoints,
) {
    let both = |first: SentenceId, second: SentenceId| candidate_of[first].zip(candidate_of[second]);
    for (item, lead_in) in items.iter().filter_map(|&item| both(item, outline.sentences[item].lead_in?)) {
        all[item].needs.push(lead_in);
        all[lead_in].needs_one_of.push(item);
    }
    for (point, support) in key_points.supports.iter().filter_map(|&(point, support)| both(point, support)) {
        all[point].needs.push(support);
    }
}

/// Limits other people's words to a third of the budget. They may take more if the author's sentences cannot fill the rest,
/// but must always cost less than all the author's sentences together.
pub(super) fn limit_on_other_voices(
    all: &IdVec<CandidateId, Candidate>,
    outline: &Outline,
    capacity: u64,
) -> Option<Quota> {
    let (others, authors): (Vec<_>, Vec<_>) =
        all.ids().partition(|&id| outline.sentences[all[id].sentence].is_anothers());
    let authors_cost: u64 = authors.iter().map(|&id| all[id].cost).filter(|&cost| cost <= capacity).sum();
    let most = (capacity / PARTS_OF_BUDGET)
        .max(capacity.saturating_sub(authors_cost))
        .min(authors_cost.checked_sub(1)?);
    (!others.is_empty()).then_some(Quota::CostAtMost(most, others))
}
