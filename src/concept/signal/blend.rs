//! Putting the caller's numbers on the scale of the weights.

use crate::concept::Concepts;

/// Scales the weights and profits down by `share`, and gives the factor by which the caller's numbers take up that share.
/// `total` is the sum of those numbers over all sentences. The overall sum stays the same.
pub(super) fn make_room(concepts: &mut Concepts, share: f32, total: f64) -> f64 {
    let earned =
        concepts.profits.ids().map(|sentence| concepts.total_weight(sentence) + concepts.profits[sentence]);
    let earned: f64 = earned.map(f64::from).sum();
    let kept = concepts.weights.as_flattened_mut().iter_mut().chain(concepts.profits.iter_mut());
    kept.for_each(|weight| *weight *= 1.0 - share);
    f64::from(share) * if earned > 0.0 { earned / total } else { 1.0 }
}

/// Converts numbers that decide alone into whole ones. They stay as they are if they are whole and at most `most`, so that
/// the objective is their sum. Otherwise the greatest becomes `most`, and none that is above 0 is rounded to 0.
pub(super) fn as_whole(values: &[f64], most: f64) -> Vec<f32> {
    let greatest = values.iter().copied().fold(0.0, f64::max);
    let are_whole = greatest <= most && values.iter().all(|value| value.fract() == 0.0);
    let whole = |&value: &f64| match value {
        ..=0.0 => 0.0,
        _ if are_whole => value as f32,
        _ => (value / greatest * most).round().max(1.0) as f32,
    };
    values.iter().map(whole).collect()
}

/// From 0 to 1, so that no sum of them overflows.
pub(super) fn as_shares(values: &[f64]) -> Vec<f64> {
    let greatest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    values.iter().map(|value| value.max(0.0) / greatest).collect()
}
