//! Which sentences are too minor for a summary of this size.
//!
//! Coverage alone would use up the last words of a budget on any short sentence that has a few more concepts.

use super::reason::Objections;
use super::{KeyPoints, Pool, Reason};
use crate::ids::SentenceId;
use crate::outline::{Outline, SentenceOutline};
use crate::text::Analysis;

/// The search chooses among a document's highest-ranked sentences: enough of them to fill the budget this many times.
const BUDGETS_OF_CHOICE: f64 = 4.0;
/// Of those, a sentence is still minor if its merit is this far below that of the sentences that fill the budget once.
const MARGIN: f32 = 1.2;
const MARGIN_IN_SHORT_SUMMARY: f32 = 0.7;
/// If a document's abstract or opening fills this share of the budget, all its other sentences are minor.
const ENOUGH_OF_OWN_SUMMARY: f64 = 0.45;
/// If the sentences that need no context fill this share of a short budget, those that need context are minor.
const ENOUGH_OF_CLEAR: f64 = 1.0;

pub(super) fn sentences(
    analysis: &Analysis,
    pool: &Pool,
    outline: &Outline,
    objections: &Objections,
    key_points: &KeyPoints,
    capacity: u64,
) -> Vec<SentenceId> {
    let is_short_summary = pool.is_short_summary(capacity);
    let of_document = |document: usize| {
        let part = |sentence: SentenceId| &outline.sentences[sentence];
        let is_usable = |&sentence: &SentenceId| match objections[sentence] {
            _ if pool.cost(sentence) > capacity => false,
            Some(Reason::Dangling) => part(sentence).sums_up(),
            objection => objection.is_none(),
        };
        let mut usable: Vec<_> = analysis.sentences_of(document).filter(is_usable).collect();
        let budgets = |sentences: &[SentenceId]| {
            sentences.iter().map(|&sentence| pool.cost(sentence)).sum::<u64>() as f64 / capacity as f64
        };
        let those = |is_wanted: fn(&SentenceOutline) -> bool| {
            usable.iter().copied().filter(|&sentence| is_wanted(part(sentence))).collect::<Vec<_>>()
        };
        let (own_summary, clear) = (those(SentenceOutline::sums_up), those(|part| !part.is_obscure));
        let needs_no_more = own_summary.len() > 1 && budgets(&own_summary) >= ENOUGH_OF_OWN_SUMMARY;
        let has_enough_clear = is_short_summary && budgets(&clear) >= ENOUGH_OF_CLEAR;
        if has_enough_clear {
            usable = clear;
        }

        let merit = move |sentence: SentenceId| outline.sentences[sentence].merit.unwrap_or(f32::MAX);
        usable.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        let merit_at = |wanted: f64| {
            let mut filled = 0.0;
            let last = usable.iter().find(|&&sentence| {
                filled += budgets(&[sentence]);
                filled >= wanted
            });
            last.map_or(f32::MIN, |&last| merit(last))
        };
        let least_merit = merit_at(BUDGETS_OF_CHOICE)
            .max(merit_at(1.0) - if is_short_summary { MARGIN_IN_SHORT_SUMMARY } else { MARGIN });
        analysis.sentences_of(document).filter(move |&sentence| {
            let part = &outline.sentences[sentence];
            let is_item = objections[sentence] == Some(Reason::Fragment) && part.lead_in.is_some();
            let is_minor = merit(sentence) < least_merit
                || needs_no_more && !part.sums_up()
                || has_enough_clear && part.is_obscure;
            is_minor
                && (objections[sentence].is_none() || is_item)
                && key_points.all().all(|point| point != sentence)
        })
    };
    let is_ranked = |&document: &usize| {
        analysis.sentences_of(document).next().is_some_and(|first| outline.sentences[first].merit.is_some())
    };
    (0..outline.documents.len()).filter(is_ranked).flat_map(of_document).collect()
}
