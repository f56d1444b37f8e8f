//! Intervals, paired tests and rank correlation. Each starts from the seed, so none depends on another.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RESAMPLES: usize = 2000;
const PERMUTATIONS: usize = 10_000;

pub(super) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The 95% percentile bootstrap interval of a statistic of `count` topics, which is given their indices.
pub(super) fn interval(count: usize, seed: u64, statistic: impl Fn(&[usize]) -> f64) -> [f64; 2] {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let resample =
        |_| statistic(&(0..count).map(|_| random.random_range(0..count as u32) as usize).collect::<Vec<_>>());
    let mut values: Vec<_> = (0..RESAMPLES).map(resample).filter(|value| !value.is_nan()).collect();
    values.sort_unstable_by(f64::total_cmp);
    let tail = values.len() / 40;
    [values.get(tail), values.iter().nth_back(tail)].map(|value| value.copied().unwrap_or(f64::NAN))
}

/// The low end of the interval, the mean, and the high end.
pub(super) fn estimate(values: &[f64], seed: u64) -> [f64; 3] {
    let [low, high] = interval(values.len(), seed, |drawn| {
        drawn.iter().map(|&index| values[index]).sum::<f64>() / drawn.len() as f64
    });
    [low.min(mean(values)), mean(values), high.max(mean(values))]
}

/// The two-sided p-value of paired differences, by flipping their signs at random.
pub(super) fn paired_test(differences: &[f64], seed: u64) -> f64 {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let observed = differences.iter().sum::<f64>().abs();
    let mut flipped = || {
        differences
            .iter()
            .map(|&difference| if random.random() { difference } else { -difference })
            .sum::<f64>()
    };
    let as_extreme = (0..PERMUTATIONS).filter(|_| flipped().abs() >= observed - 1e-12).count();
    (as_extreme + 1) as f64 / (PERMUTATIONS + 1) as f64
}

/// Holm's correction: the chance of any false finding among these tests stays below the level that they are held to.
pub(super) fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut order: Vec<_> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let (mut corrected, mut highest) = (vec![0.0; p_values.len()], 0f64);
    for (rank, test) in order.into_iter().enumerate() {
        highest = highest.max((p_values.len() - rank) as f64 * p_values[test]);
        corrected[test] = highest.min(1.0);
    }
    corrected
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]));
    let (mut ranks, mut before) = (vec![0.0; values.len()], 0.0);
    for tied in order.chunk_by(|&a, &b| (values[a] - values[b]).abs() < 1e-12) {
        tied.iter().for_each(|&index| ranks[index] = before + (tied.len() + 1) as f64 / 2.0);
        before += tied.len() as f64;
    }
    ranks
}

/// Not a number where either side is constant.
pub(super) fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (first, second, middle) = (ranks(&first), ranks(&second), (pairs.len() + 1) as f64 / 2.0);
    let covariance =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - middle) * (b - middle)).sum::<f64>();
    covariance(&first, &second) / (covariance(&first, &first) * covariance(&second, &second)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tied_ranks_are_averaged() {
        // Ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4: 4.5 / √(4.5 × 5).
        let correlation = spearman(&[(1.0, 1.0), (2.0, 2.0), (2.0, 3.0), (9.0, 4.0)]);
        assert!((correlation - 0.948_683).abs() < 1e-6);
        assert!(spearman(&[(1.0, 2.0), (1.0, 3.0)]).is_nan());
    }

    #[test]
    fn holm_multiplies_by_the_tests_that_are_left_and_keeps_the_order() {
        // Sorted, they are multiplied by 4, 3, 2 and 1, and 0.4375 is then raised to the one before it.
        assert_eq!(holm(&[0.4375, 0.03125, 0.25, 0.0625]), [0.5, 0.125, 0.5, 0.1875]);
        assert_eq!(holm(&[0.75, 0.625]), [1.0, 1.0]);
    }

    #[test]
    fn the_paired_test_nears_the_exact_value() {
        // Only 2 of the 32 ways to sign five equal differences are as extreme.
        assert!((paired_test(&[0.1; 5], 1) - 2.0 / 32.0).abs() < 0.01);
        assert_eq!(paired_test(&[0.0; 5], 1), 1.0);
    }

    #[test]
    fn the_interval_nears_two_standard_errors() {
        let values: Vec<_> = (0..400).map(|index| f64::from(index % 2)).collect();
        let [low, mean, high] = estimate(&values, 1);
        assert!(mean == 0.5 && (low - 0.451).abs() < 0.006 && (high - 0.549).abs() < 0.006, "{low} {high}");
    }
}
