//! Which sentences are too minor for a summary of this size.
//!
//! Coverage alone would use up the last words of a budget on any short sentence that has a few more concepts.

use super::reason::Objections;
use super::{Points, Pool, Reason};
use crate::ids::SentenceId;
use crate::outline::Outline;
use crate::text::Analysis;

/// The search chooses among a document's best sentences, of which there are enough to fill the budget so many times.
const BUDGETS_OF_CHOICE: f64 = 2.0;
/// A document's own summary that fills this share of the budget needs nothing more.
const ENOUGH_OF_BUDGET: f64 = 0.7;

pub(super) fn minor(
    analysis: &Analysis,
    pool: &Pool,
    outline: &Outline,
    objections: &Objections,
    points: &Points,
    capacity: u64,
) -> Vec<SentenceId> {
    let of_document = |document: usize| {
        let merit = |sentence: SentenceId| outline.parts[sentence].merit.unwrap_or(f32::MAX);
        let sums_up = |sentence: SentenceId| outline.parts[sentence].sums_up();
        let is_usable = |&sentence: &SentenceId| match objections[sentence] {
            _ if pool.cost(sentence) > capacity => false,
            Some(Reason::Dangling) => sums_up(sentence),
            objection => objection.is_none(),
        };
        let mut usable: Vec<_> = analysis.sentences_of(document).filter(is_usable).collect();
        usable.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        let own_summary: u64 = usable.iter().filter(|&&own| sums_up(own)).map(|&own| pool.cost(own)).sum();
        let needs_no_more = own_summary as f64 >= ENOUGH_OF_BUDGET * capacity as f64
            && usable.iter().filter(|&&own| sums_up(own)).nth(1).is_some();

        let mut supply = 0;
        let last = usable.iter().find(|&&sentence| {
            supply += pool.cost(sentence);
            supply as f64
                >= std::env::var("F").map_or(BUDGETS_OF_CHOICE, |v| v.parse().unwrap()) * capacity as f64
        });
        let least_merit = last.map_or(f32::MIN, |&last| merit(last));
        analysis.sentences_of(document).filter(move |&sentence| {
            let is_item =
                objections[sentence] == Some(Reason::Fragment) && outline.parts[sentence].lead_in.is_some();
            (objections[sentence].is_none() || is_item)
                && (merit(sentence) < least_merit || needs_no_more && !sums_up(sentence))
                && points.all().all(|point| point != sentence)
        })
    };
    let is_ranked = |&document: &usize| {
        analysis.sentences_of(document).next().is_some_and(|first| outline.parts[first].merit.is_some())
    };
    (0..outline.documents.len()).filter(is_ranked).flat_map(of_document).collect()
}
