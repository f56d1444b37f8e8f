//! The two selectors that do not search: greedy and lead.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cover;

/// Adds sentences by new weight ÷ costᵉˣᵖᵒⁿᵉⁿᵗ, the earlier on a tie, or the best single sentence if
/// that earns more. Unmet lower limits are served first.
pub(super) fn greedy(cover: &mut Cover, exponent: f64) {
    meet_lower_limits(cover);
    let (start, start_value) = (cover.chosen.clone(), cover.value);
    let model = cover.model;
    let density = |sentence: u32, gain: i64| {
        let cost = model.costs[sentence as usize] as f64;
        // Floats that are not negative sort as their bits do.
        (gain as f64 / if exponent == 1.0 { cost } else { cost.powf(exponent) }).to_bits()
    };

    let mut best_single = (0, Reverse(0));
    let mut queue = Vec::with_capacity(model.sentences());
    for sentence in 0..model.sentences() as u32 {
        let gain = if cover.admits(sentence) { cover.gain(sentence) } else { 0 };
        if gain > 0 {
            best_single = best_single.max((gain, Reverse(sentence)));
            queue.push((density(sentence, gain), Reverse(sentence)));
        }
    }
    // Gains only fall as the choice grows, so a sentence that still leads after a recount is the best.
    let mut queue = BinaryHeap::from(queue);
    while let Some((_, Reverse(sentence))) = queue.pop() {
        let gain = if cover.admits(sentence) { cover.gain(sentence) } else { 0 };
        if gain > 0 {
            let entry = (density(sentence, gain), Reverse(sentence));
            match queue.peek() {
                Some(next) if *next > entry => queue.push(entry),
                _ => cover.add(sentence),
            }
        }
    }
    if start_value + best_single.0 > cover.value {
        cover.set(&start);
        cover.add(best_single.1.0);
    }
}

/// Takes the cheapest sentences that the lower limits need, which is the likeliest way to fit them.
fn meet_lower_limits(cover: &mut Cover) {
    while !cover.is_feasible() {
        let helpful = (0..cover.model.sentences() as u32).filter(|&s| cover.admits(s) && cover.mends(s) > 0);
        let price = |&sentence: &u32| cover.model.costs[sentence as usize] / cover.mends(sentence) as i64;
        let Some(sentence) = helpful.min_by_key(price) else { return };
        cover.add(sentence);
    }
}

/// Takes sentences in order, up to the first that does not fit. Those that could never fit are
/// passed over while there is no opening yet.
pub(super) fn lead(cover: &mut Cover) {
    meet_lower_limits(cover);
    let mut has_begun = false;
    for sentence in 0..cover.model.sentences() as u32 {
        if cover.admits(sentence) {
            cover.add(sentence);
            has_begun = true;
        } else if has_begun && !cover.has(sentence) && cover.model.costs[sentence as usize] > cover.room {
            return;
        }
    }
}
