//! Choosing candidates in a given order, each together with the candidates that it needs.
//!
//! In trimming nearly every candidate needs a heading or a gap mark, and those earn nothing. Greedy selection adds one
//! candidate at a time, so it would never get past them. This gives the search its start, and fills what it leaves.

use super::Draft;
use crate::candidate::{Candidates, Quota};
use crate::ids::{CandidateId, IdVec};

pub(crate) struct Ranking<'a> {
    pub candidates: &'a Candidates,
    /// The candidates that are wanted for their own sake, the best first.
    pub order: &'a [CandidateId],
}

impl Ranking<'_> {
    /// Meets each quota with the first of its candidates that fit. That can fail where a search would succeed.
    pub(super) fn meet_quotas(&self, draft: &mut Draft) {
        for quota in &self.candidates.quotas {
            let Quota::AtLeast(count, among) = quota else { continue };
            let missing =
                count.saturating_sub(among.iter().filter(|&&candidate| draft.has(candidate)).count());
            among
                .iter()
                .filter(|&&candidate| self.add_with_needs(draft, candidate))
                .take(missing)
                .for_each(drop);
        }
    }

    /// Adds what still fits, and gives those candidates. An addition can make a gap mark needless, which frees more room.
    pub(super) fn fill(&self, draft: &mut Draft) -> Vec<CandidateId> {
        let mut is_ranked = IdVec::filled(false, self.candidates.all.len());
        self.order.iter().for_each(|&candidate| is_ranked[candidate] = true);
        let mut added = Vec::new();
        loop {
            let unranked = || is_ranked.ids().rev().filter(|&candidate| !is_ranked[candidate]);
            while unranked().filter(|&candidate| draft.try_remove(candidate)).count() > 0 {}
            let before = added.len();
            added.extend(self.order.iter().filter(|&&candidate| self.add_with_needs(draft, candidate)));
            if added.len() == before {
                return added;
            }
        }
    }

    /// Whether the candidate was added. It is not if the draft has it already, or if it does not fit with its needs.
    fn add_with_needs(&self, draft: &mut Draft, candidate: CandidateId) -> bool {
        if draft.has(candidate) || !draft.has_room_for(self.candidates.all[candidate].cost) {
            return false;
        }
        let (mut added, mut pending) = (Vec::new(), vec![candidate]);
        while let Some(next) = pending.pop() {
            if !draft.has(next) {
                draft.add(next);
                added.push(next);
                pending.extend(&self.candidates.all[next].needs);
            }
        }
        for index in 0..added.len() {
            let options = &self.candidates.all[added[index]].needs_one_of;
            // The first option is the gap mark, which has no needs of its own.
            if let Some(&first) = options.first().filter(|_| !options.iter().any(|&option| draft.has(option)))
            {
                draft.add(first);
                added.push(first);
            }
        }
        let fits = draft.has_room_for(0);
        if !fits {
            added.into_iter().for_each(|candidate| draft.remove(candidate));
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::candidate::{Candidate, Length};
    use crate::ids::{Id, SentenceId};
    use crate::select::Problem;
    use crate::text::{Analysis, Splitting, StopList};

    #[test]
    fn a_mark_that_becomes_needless_frees_its_room() {
        // Candidate 0 is the mark before piece 2. Piece 2 is ranked first, and then piece 1 closes the gap before it.
        let (costs, [mark, before, best, last]) = ([1, 2, 2, 1], [0, 1, 2, 3].map(CandidateId::new));
        let analysis =
            Analysis::of(["Any text."], crate::Language::English, Splitting::Sentences, &StopList::BuiltIn)
                .unwrap();
        let sentence = SentenceId::new(0);
        let candidate =
            |cost| Candidate::whole(sentence, &analysis.sentences[sentence], None, Length { cost, words: 0 });
        let mut all: IdVec<CandidateId, _> = costs.into_iter().map(candidate).collect();
        all[best].needs_one_of = vec![mark, before];
        let mut builder = Problem::builder(5);
        costs.into_iter().for_each(|cost| _ = builder.sentence(cost, []));
        let mut problem = builder.build().unwrap();
        problem.allow_only_with(best.index(), [mark.index(), before.index()]);

        let mut draft = Draft::empty(&problem);
        let candidates = &Candidates::without_rules(all, Vec::new());
        assert_eq!(
            Ranking { candidates, order: &[best, before, last] }.fill(&mut draft),
            [best, before, last]
        );
        assert!(!draft.has(mark));
    }
}
