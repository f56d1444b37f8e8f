//! The measures, their raw counts, and the scores made from those.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use crate::Error;

pub(super) const LONGEST_NGRAM: usize = 99;
pub(super) const WEIGHTS: RangeInclusive<f64> = 0.1..=5.0;

/// One ROUGE measure. It prints and parses as `rouge-2`, `rouge-l`, `rouge-w-1.2`, `rouge-s4` or `rouge-su*`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Metric {
    /// N-grams of this length.
    N(usize),
    /// Longest common subsequences.
    L,
    /// The same, with runs raised to this power.
    W(f64),
    /// Ordered pairs with at most this many tokens between them, or any number.
    S(Option<usize>),
    /// Those pairs, and single tokens.
    Su(Option<usize>),
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |gap: &Option<usize>| gap.map_or("*".to_owned(), |gap| gap.to_string());
        match self {
            Self::N(n) => write!(f, "rouge-{n}"),
            Self::L => write!(f, "rouge-l"),
            Self::W(weight) => write!(f, "rouge-w-{weight}"),
            Self::S(most) => write!(f, "rouge-s{}", gap(most)),
            Self::Su(most) => write!(f, "rouge-su{}", gap(most)),
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let gap = |gap: &str| if gap == "*" { Some(None) } else { gap.parse().ok().map(Some) };
        let metric = name.to_ascii_lowercase().strip_prefix("rouge-").and_then(|kind| {
            if kind == "l" {
                Some(Self::L)
            } else if let Some(weight) = kind.strip_prefix("w-") {
                weight.parse().ok().filter(|weight| WEIGHTS.contains(weight)).map(Self::W)
            } else if let Some(most) = kind.strip_prefix("su") {
                gap(most).map(Self::Su)
            } else if let Some(most) = kind.strip_prefix('s') {
                gap(most).map(Self::S)
            } else {
                kind.parse().ok().filter(|n| (1..=LONGEST_NGRAM).contains(n)).map(Self::N)
            }
        });
        metric.ok_or_else(|| {
            Error::setting(format!("unknown metric {name:?}; try rouge-2, rouge-l, rouge-w-1.2 or rouge-su4"))
        })
    }
}

/// What one metric counted for one summary. Only ROUGE-W has fractions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// Units in the references.
    #[serde(rename = "ref")]
    pub reference: f64,
    /// Units in the summary, once for each reference.
    #[serde(rename = "sys")]
    pub system: f64,
    /// Units in both.
    #[serde(rename = "hit")]
    pub hits: f64,
}

/// Recall, precision and their weighted harmonic mean, to five decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// Recall.
    pub r: f64,
    /// Precision.
    pub p: f64,
    /// F.
    pub f: f64,
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |a, b| Self {
            reference: a.reference + b.reference,
            system: a.system + b.system,
            hits: a.hits + b.hits,
        })
    }
}

impl Counts {
    pub(super) fn score(self, metric: Metric, alpha: f64) -> Score {
        let root = |share: f64| if let Metric::W(weight) = metric { share.powf(1.0 / weight) } else { share };
        let [r, p] = [self.reference, self.system].map(|total| five_decimals(root(ratio(self.hits, total))));
        Score { r, p, f: five_decimals(f_measure(r, p, alpha)) }
    }
}

pub(super) fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

pub(super) fn f_measure(recall: f64, precision: f64, alpha: f64) -> f64 {
    ratio(precision * recall, (1.0 - alpha) * precision + alpha * recall)
}

/// The value printed with five decimals and read back, as the script passes it on.
pub(super) fn five_decimals(value: f64) -> f64 {
    let scaled = value * 1e5;
    let nearest = (scaled + 0.5) as i64 as f64;
    // Only near a tie can the product's rounding differ from that of the exact decimal expansion.
    if value >= 0.0 && (scaled - nearest).abs() < 0.499_999 {
        nearest / 1e5
    } else {
        format!("{value:.5}").parse().unwrap_or(value)
    }
}
