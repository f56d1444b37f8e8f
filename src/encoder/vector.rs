//! A text's meaning.

use std::sync::Arc;

/// An embedding, normalised to length 1.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Vector(Arc<[f32]>);

impl Vector {
    #[cfg_attr(not(feature = "embeddings"), expect(dead_code, reason = "only a model makes vectors"))]
    pub(super) fn towards(direction: &[f32]) -> Self {
        let length = dot(direction, direction).sqrt().max(f32::MIN_POSITIVE);
        Self(direction.iter().map(|part| part / length).collect())
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0)
    }
}

/// Several running sums, since the compiler may not reorder a single one into vector instructions.
fn dot(first: &[f32], second: &[f32]) -> f32 {
    let ((firsts, first_rest), (seconds, second_rest)) = (first.as_chunks::<8>(), second.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (first, second) in firsts.iter().zip(seconds) {
        sums = std::array::from_fn(|lane| sums[lane] + first[lane] * second[lane]);
    }
    sums.into_iter().chain(first_rest.iter().zip(second_rest).map(|(a, b)| a * b)).sum()
}
