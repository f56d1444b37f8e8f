//! Linear models over hashed features. `scripts/fit_judgments.py` writes the weight files beside this one.
//!
//! A file has its features' keys in rising order, as 32-bit numbers, and then each feature's weights, as 16-bit numbers.
//! All are little-endian. Sums are taken in a fixed order and `exp` is `libm`'s, so every machine gives the same scores.

/// A stored weight of this size is 1.
const UNIT: f32 = 2048.0;

/// The name of a feature, as a 32-bit FNV-1a hash of its parts.
#[derive(Clone, Copy)]
pub(crate) struct Key(pub u32);

pub(super) fn key(name: &str) -> Key {
    Key(0x811c_9dc5).and(name)
}

impl Key {
    pub(super) fn and(self, part: &str) -> Self {
        part.bytes().fold(self, Self::mix).mix(0xff)
    }

    /// With a small number as a further part.
    pub(super) fn at(self, number: usize) -> Self {
        self.mix(number.min(250) as u8).mix(0xfe)
    }

    /// With the size of a count as a further part. 0, 1, 2 to 3, 4 to 7 and so on are each one size.
    pub(super) fn size(self, count: usize) -> Self {
        self.at((usize::BITS - count.leading_zeros()) as usize)
    }

    fn mix(self, byte: u8) -> Self {
        Self((self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

/// What is known of one sentence, word or document: each feature with its value.
#[derive(Default)]
pub(crate) struct Features(pub Vec<(Key, f32)>);

impl Features {
    pub(super) fn add(&mut self, key: Key) {
        self.0.push((key, 1.0));
    }

    pub(super) fn add_if(&mut self, key: Key, holds: bool) {
        self.0.extend(holds.then_some((key, 1.0)));
    }

    pub(super) fn add_value(&mut self, key: Key, value: f32) {
        self.0.push((key, value));
    }

    /// Adds features that have this Euclidean length together, so that a long text weighs no more than a short one.
    pub(super) fn add_bag(&mut self, keys: impl IntoIterator<Item = Key>, length: f32) {
        let first = self.0.len();
        self.0.extend(keys.into_iter().map(|key| (key, 0.0)));
        let value = length / ((self.0.len() - first) as f32).sqrt();
        self.0[first..].iter_mut().for_each(|feature| feature.1 = value);
    }
}

/// A model that gives `OUTPUTS` scores.
pub(super) struct Linear<const OUTPUTS: usize> {
    keys: &'static [[u8; 4]],
    weights: &'static [[[u8; 2]; OUTPUTS]],
}

impl<const OUTPUTS: usize> Linear<OUTPUTS> {
    /// `name` is the file's. While fitting, `COVSUM_WEIGHTS` may name a folder with another version of it.
    pub fn new(name: &str, bytes: &'static [u8]) -> Self {
        let folder = std::env::var_os("COVSUM_WEIGHTS").filter(|_| cfg!(feature = "fitting"));
        let trial = folder.and_then(|folder| std::fs::read(std::path::Path::new(&folder).join(name)).ok());
        let bytes = trial.map_or(bytes, |trial| trial.leak());
        let (keys, weights) = bytes.split_at(4 * (bytes.len() / (4 + 2 * OUTPUTS)));
        Self { keys: keys.as_chunks().0, weights: weights.as_chunks().0.as_chunks().0 }
    }

    /// A feature that the model lacks counts for nothing.
    pub fn scores(&self, features: &Features) -> [f32; OUTPUTS] {
        let mut sums = [0.0; OUTPUTS];
        for &(Key(key), value) in &features.0 {
            if let Ok(row) = self.keys.binary_search_by_key(&key, |&stored| u32::from_le_bytes(stored)) {
                for (sum, &weight) in sums.iter_mut().zip(&self.weights[row]) {
                    *sum += value * f32::from(i16::from_le_bytes(weight));
                }
            }
        }
        sums.map(|sum| sum / UNIT)
    }
}

/// The probability that has these log-odds.
pub(super) fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_never_change_since_the_weight_files_depend_on_them() {
        assert_eq!(key("word").and("appeal").at(3).size(9).0, 120_199_817);
        assert_ne!(key("a").and("bc").0, key("ab").and("c").0);
    }

    #[test]
    fn a_score_is_the_sum_of_the_known_features_weights() {
        // Key 5 has the weights 1 and -0.5, and key 9 has 2 and 0.
        let model = Linear::<2>::new("", &[5, 0, 0, 0, 9, 0, 0, 0, 0, 8, 0, 252, 0, 16, 0, 0]);
        assert_eq!(model.scores(&Features(vec![(Key(9), 0.5), (Key(7), 1.0), (Key(5), 1.0)])), [2.0, -0.5]);
    }
}
