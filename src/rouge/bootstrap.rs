//! The script's "average": the mean of seeded resamples, with their percentiles.

use multiversion::multiversion;
use rayon::prelude::*;
use serde::Serialize;

use super::metric::{f_measure, five_decimals, ratio};
use super::{Counting, Counts, Metric, Options, Score};

/// One metric over many items.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Average {
    /// Recall.
    pub r: f64,
    /// Precision.
    pub p: f64,
    /// F.
    pub f: f64,
    /// The interval of recall.
    pub r_ci: [f64; 2],
    /// The interval of precision.
    pub p_ci: [f64; 2],
    /// The interval of F.
    pub f_ci: [f64; 2],
}

/// The three values of each of up to four metrics, side by side so that vector units add them up together.
type PackedValues = [f64; 12];

pub(super) fn averages(items: &[&[Counts]], metrics: &[Metric], options: &Options) -> Vec<Average> {
    let (alpha, by_item) =
        (options.precision_weight(), options.counting.unwrap_or_default() == Counting::Items);
    let mut averages = Vec::new();
    for (group, metrics) in metrics.chunks(4).enumerate() {
        let pack = |counts: &&[Counts]| {
            let mut packed = PackedValues::default();
            for ((values, counts), &metric) in
                packed.as_chunks_mut::<3>().0.iter_mut().zip(&counts[4 * group..]).zip(metrics)
            {
                let Score { r, p, f } = counts.score(metric, alpha);
                *values = if by_item { [r, p, f] } else { [counts.reference, counts.system, counts.hits] };
            }
            packed
        };
        let packed: Vec<_> = items.par_iter().map(pack).collect();
        let sums: Vec<_> = (0..options.resample_count())
            .into_par_iter()
            .map(|seed| resample(&packed, seed as u64))
            .collect();
        for metric in 0..metrics.len() {
            let scores = |sums: &PackedValues| match sums.as_chunks::<3>().0[metric] {
                sums if by_item => sums.map(|sum| sum / items.len() as f64),
                [reference, system, hits] => {
                    let (r, p) = (ratio(hits, reference), ratio(hits, system));
                    [r, p, f_measure(r, p, alpha)]
                }
            };
            let [(r, r_ci), (p, p_ci), (f, f_ci)] = [0, 1, 2].map(|part| {
                summarise(sums.iter().map(|sums| scores(sums)[part]).collect(), options.confidence_percent())
            });
            averages.push(Average { r, p, f, r_ci, p_ci, f_ci });
        }
    }
    averages
}

/// Draws as many items as there are, with replacement, and adds them up. It draws with `drand48` as Perl seeds it.
#[multiversion(targets("x86_64+avx2"))]
fn resample(items: &[PackedValues], seed: u64) -> PackedValues {
    const STATES: u64 = 1 << 48;
    let (mut state, mut sums) = (seed << 16 | 0x330E, PackedValues::default());
    // Exact, since the number of states is a power of two.
    let step = items.len() as f64 / STATES as f64;
    for _ in items {
        state = state.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % STATES;
        let item = &items[(state as i64 as f64 * step) as u32 as usize];
        sums = std::array::from_fn(|place| sums[place] + item[place]);
    }
    sums
}

fn summarise(mut values: Vec<f64>, confidence: f64) -> (f64, [f64; 2]) {
    values.sort_unstable_by(f64::total_cmp);
    let count = values.len() as f64;
    let tail = count * ((100.0 - confidence) / 2.0) / 100.0;
    let upper = count - tail - 1.0;
    // Past the end, Perl reads 0.
    let at = |index: usize| values.get(index).copied().unwrap_or(0.0);
    let bound = |index: f64| {
        five_decimals(at(index as usize) + (at(index as usize + 1) - at(index as usize)) * upper.fract())
    };
    (five_decimals(values.iter().sum::<f64>() / count), [bound(tail), bound(upper)])
}
