//! Ridge regression from sums, so that a fold is the sum of its topics.

use crate::Language;
use crate::regressor::Regressor;
use crate::regressor::features::{Features, NAMES, centred};
use crate::text::Analysis;

const SIZE: usize = NAMES.len();
/// The penalty on each weight of a standardised feature, for each sentence.
const PENALTY: f64 = 0.01;

/// All that fitting needs to know of some topics.
#[derive(Debug, Clone, Default)]
pub(crate) struct Moments {
    sentences: f64,
    utility: f64,
    products: [Features; SIZE],
    with_utility: Features,
}

impl Moments {
    pub fn of(analysis: &Analysis, utilities: &[f64]) -> Self {
        let moments = |(row, &utility): (Features, &f64)| Self {
            sentences: 1.0,
            utility,
            products: row.map(|a| row.map(|b| a * b)),
            with_utility: row.map(|feature| feature * utility),
        };
        centred(analysis)
            .into_iter()
            .zip(utilities)
            .map(moments)
            .fold(Self::default(), |sum, next| sum.plus(&next))
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.sentences += other.sentences;
        self.utility += other.utility;
        let sums = self.products.as_flattened_mut().iter_mut().chain(&mut self.with_utility);
        sums.zip(other.products.as_flattened().iter().chain(&other.with_utility))
            .for_each(|(sum, more)| *sum += more);
        self
    }

    pub fn fit(&self, language: Language, utility: String) -> Regressor {
        let (mut matrix, mut weights) = (self.products, self.with_utility);
        for (feature, row) in matrix.iter_mut().enumerate() {
            row[feature] = row[feature] * (1.0 + PENALTY) + 1e-9;
        }
        // The matrix is positive definite, so elimination needs no pivoting.
        for pivot in 0..SIZE {
            let (pivot_row, pivot_weight) = (matrix[pivot], weights[pivot]);
            for other in (0..SIZE).filter(|&other| other != pivot) {
                let factor = matrix[other][pivot] / pivot_row[pivot];
                matrix[other].iter_mut().zip(pivot_row).for_each(|(value, above)| *value -= factor * above);
                weights[other] -= factor * pivot_weight;
            }
        }
        let weights = std::array::from_fn(|feature| weights[feature] / matrix[feature][feature]);
        Regressor::new(language, utility, self.utility / self.sentences.max(1.0), weights)
    }
}
