//! From what a search selected to a summary: its repeats go, needless cuts are undone, and its spare budget is filled.

use super::{Draft, Filler, Programme, Solution};
use crate::ids::CandidateId;

/// Those of the selected candidates that repeat an earlier one that stays.
pub(super) fn repeats_among(selected: &[CandidateId], programme: &Programme) -> Vec<CandidateId> {
    let Some(rule) = &programme.repeats else { return Vec::new() };
    let (mut kept, mut repeats) = (Vec::new(), Vec::new());
    for &candidate in selected {
        let is_repeat = rule.similarity.repeats_any(candidate, kept.iter().copied());
        if is_repeat { &mut repeats } else { &mut kept }.push(candidate);
    }
    repeats
}

/// If a demand is unmet without the repeats, those that meet it stay. `bound` is the search's.
pub(super) fn complete(
    programme: &Programme,
    selected: &[CandidateId],
    repeats: &[CandidateId],
    filler: Option<&Filler>,
    bound: Option<u64>,
) -> Solution {
    let without_repeats = || {
        let mut draft = Draft::empty(&programme.problem);
        selected
            .iter()
            .filter(|candidate| repeats.binary_search(candidate).is_err())
            .for_each(|&candidate| draft.add(candidate));
        // A heuristic may have used up the cap on length before it reached the count.
        let is_heuristic = bound.is_none();
        if programme.caps_length && is_heuristic {
            draft.lift_budget();
        }
        draft
    };
    let fill = |draft: &mut Draft| {
        undo_needless_cuts(draft, programme);
        filler.map(|filler| filler.fill(draft, programme)).unwrap_or_default()
    };

    let mut draft = without_repeats();
    let fillers = fill(&mut draft);
    if draft.is_feasible() {
        return draft.finish(fillers, bound);
    }

    let mut draft = without_repeats();
    while let Some(&needed) = repeats.iter().find(|&&repeat| draft.lacks(repeat)) {
        draft.add(needed);
    }
    let fillers = fill(&mut draft);
    Solution { has_repeats: true, ..draft.finish(fillers, bound) }
}

/// Each shortened sentence becomes the longest version that there is room for.
fn undo_needless_cuts(draft: &mut Draft, programme: &Programme) {
    let mut chosen: Vec<_> = draft.chosen().filter(|&own| programme.versions.original(own) != own).collect();
    chosen.sort_unstable();
    for version in chosen {
        programme
            .versions
            .of(version)
            .take_while(|&longer| longer != version)
            .any(|longer| draft.try_swap(version, longer));
    }
}
