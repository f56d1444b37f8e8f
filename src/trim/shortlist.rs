//! The best pieces as candidates for the integer programme.
//!
//! Gap marks take up budget, so they are candidates too, with a cost and no value. Each piece needs either the piece
//! before it or its own mark, and the text ends with either the last piece or a mark.

use rustc_hash::FxHashSet;

use super::{Printer, Priorities};
use crate::candidate::{Candidate, Candidates, Length, Pool, Quota};
use crate::ids::{CandidateId, Id, SentenceId};
use crate::text::Analysis;

/// The shortlist takes the best pieces until they would fill the budget this many times. More would slow the search.
const BUDGETS_OF_CHOICE: u64 = 3;
/// It goes on until it has this many, so that a small budget has short pieces to fill its last words with.
const MIN_PIECES: usize = 60;

pub(crate) struct Shortlist {
    /// First the gap marks, and then the pieces in the order of the text.
    pub candidates: Candidates,
    /// The candidates that are wanted for their own sake, the best first.
    pub ranking: Vec<CandidateId>,
    /// The pieces that have a candidate, in rising order.
    listed: Vec<usize>,
}

impl Shortlist {
    /// Every choice of the candidates has the `required` pieces, and meets each `--include`.
    pub fn new(
        analysis: &Analysis,
        pool: &Pool,
        printer: &Printer,
        priorities: &Priorities,
        required: &[usize],
        capacity: u64,
    ) -> Self {
        let pieces = printer.pieces;
        let cost_with_needs =
            |piece: usize| pieces.with_needs(piece).map(|needed| printer.cost(needed)).sum::<u64>();
        // The pieces that could meet one `--include`, the cheapest first.
        let options = |sentences: &Vec<SentenceId>| {
            let mut options: Vec<_> =
                sentences.iter().map(|&sentence| pieces.with_sentence(sentence)).collect();
            options.dedup();
            options.retain(|&piece| pieces.is_allowed(piece, pool));
            options.sort_by_cached_key(|&piece| cost_with_needs(piece));
            options
        };
        let demands: Vec<_> = pool
            .demanded_sentences
            .iter()
            .map(options)
            .chain(required.iter().map(|&piece| vec![piece]))
            .collect();

        let mut listed: FxHashSet<_> =
            demands.iter().flatten().flat_map(|&piece| pieces.with_needs(piece)).collect();
        let mut listed_cost = 0;
        for &piece in &priorities.ranking {
            if listed_cost >= BUDGETS_OF_CHOICE.saturating_mul(capacity) && listed.len() >= MIN_PIECES {
                break;
            } else if cost_with_needs(piece) <= capacity {
                let new = pieces.with_needs(piece).filter(|&needed| listed.insert(needed));
                listed_cost += new.map(|needed| printer.cost(needed)).sum::<u64>();
            }
        }

        // Mark `i` goes before the `i`th listed piece, and one more mark ends the text.
        let (last_mark, first_piece) = (CandidateId::new(listed.len()), listed.len() + 1);
        let mut listed = Vec::from_iter(listed);
        listed.sort_unstable();
        let candidate_of =
            |piece: &usize| Some(CandidateId::new(first_piece + listed.binary_search(piece).ok()?));
        let ranking: Vec<_> = priorities.ranking.iter().filter_map(candidate_of).collect();
        let candidate = |sentence: SentenceId, cost: u64| Candidate {
            sentence_count: 0,
            ..Candidate::whole(sentence, &analysis.sentences[sentence], None, Length { cost, words: 0 })
        };
        let mark_before = |piece: usize| candidate(SentenceId::new(0), printer.mark_cost(piece));
        let for_piece = |(place, &index): (usize, &usize)| {
            let piece = &pieces.all[index];
            let mark_or_previous =
                |previous| [CandidateId::new(place)].into_iter().chain(candidate_of(&previous));
            Candidate {
                sentence_count: if priorities.is_wanted(index) { piece.sentences().count() } else { 0 },
                needs: piece.parent.iter().chain(&piece.needs).filter_map(candidate_of).collect(),
                needs_one_of: index.checked_sub(1).into_iter().flat_map(mark_or_previous).collect(),
                ..candidate(piece.first_sentence(), printer.cost(index))
            }
        };
        let marks = listed.iter().copied().chain([pieces.all.len()]).map(mark_before);
        let all = marks.chain(listed.iter().enumerate().map(for_piece)).collect();

        let ending = [last_mark].into_iter().chain(candidate_of(&(pieces.all.len() - 1))).collect();
        let demanded = demands.iter().map(|options| options.iter().filter_map(candidate_of).collect());
        let quotas = demanded.chain([ending]).map(|among| Quota::AtLeast(1, among)).collect();
        Self { candidates: Candidates::without_rules(all, quotas), ranking, listed }
    }

    /// The pieces among the chosen candidates. Both lists are in rising order.
    pub fn pieces_among(&self, chosen: &[CandidateId]) -> Vec<usize> {
        let places =
            chosen.iter().filter_map(|candidate| candidate.index().checked_sub(self.listed.len() + 1));
        places.map(|place| self.listed[place]).collect()
    }
}
