//! From what a search selected to a summary: its repeats go, needless cuts are undone, and its spare budget is filled.

use super::{Draft, Filler, Programme, Solution};
use crate::ids::CandidateId;

/// Those of the selected candidates that repeat an earlier one that stays.
pub(super) fn repeats_among(selected: &[CandidateId], programme: &Programme) -> Vec<CandidateId> {
    let mut repeat_check = programme.repeat_check([]);
    selected.iter().copied().filter(|&candidate| !repeat_check.admit(candidate, |_| true)).collect()
}

/// Drops the `repeats` and fills the budget. If a demand is then unmet, the repeats that meet it are put back. `bound` is
/// the search's.
pub(super) fn complete(
    programme: &Programme,
    selected: &[CandidateId],
    repeats: &[CandidateId],
    filler: &Filler,
    bound: Option<u64>,
) -> Solution {
    let without_repeats = || {
        let mut draft = Draft::empty(&programme.problem);
        selected
            .iter()
            .filter(|candidate| repeats.binary_search(candidate).is_err())
            .for_each(|&candidate| draft.add(candidate));
        draft
    };
    let fill = |draft: &mut Draft| {
        undo_needless_cuts(draft, programme);
        filler.fill(draft, programme)
    };

    let mut draft = without_repeats();
    let fillers = fill(&mut draft);
    if draft.is_feasible() {
        return draft.finish(fillers, bound);
    }

    let mut draft = without_repeats();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &repeat in repeats {
            if draft.lacks(repeat) {
                draft.add(repeat);
                has_grown = true;
            }
        }
    }
    let fillers = fill(&mut draft);
    Solution { has_repeats: true, ..draft.finish(fillers, bound) }
}

/// Each shortened sentence becomes the longest version that there is room for.
fn undo_needless_cuts(draft: &mut Draft, programme: &Programme) {
    let mut chosen: Vec<_> =
        draft.chosen().filter(|&chosen| programme.versions.original(chosen) != chosen).collect();
    chosen.sort_unstable();
    for version in chosen {
        programme
            .versions
            .of(version)
            .take_while(|&longer| longer != version)
            .any(|longer| draft.try_swap(version, longer));
    }
}
