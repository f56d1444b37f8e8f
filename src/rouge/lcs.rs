//! ROUGE-L and ROUGE-W. Which of several equally long subsequences is marked decides the score, so both
//! follow the script's rule: walking back, match if possible, else drop the reference's token unless that loses.

use super::Counts;
use super::text::Text;

/// Buffers that are kept from one item to the next.
#[derive(Default)]
pub(super) struct Lcs {
    /// For each token, the bits of its places in the reference sentence.
    places: Vec<u64>,
    /// One bit for each pair of tokens.
    table: Vec<u64>,
    marked: Vec<u64>,
    /// How many more hits each token may score.
    allowances: Vec<[u32; 2]>,
}

fn has_bit(bits: &[u64], place: usize) -> bool {
    bits.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
}

impl Lcs {
    /// ROUGE-L without a `weight`, ROUGE-W with one. For ROUGE-W the reference total is not yet weighted twice.
    pub fn count(&mut self, system: &Text, reference: &Text, kinds: usize, weight: Option<f64>) -> Counts {
        self.allowances.clear();
        self.allowances.resize(kinds, [0; 2]);
        for (side, text) in [system, reference].into_iter().enumerate() {
            text.tokens.iter().for_each(|&token| self.allowances[token as usize][side] += 1);
        }
        let weigh = |length: usize| weight.map_or(length as f64, |weight| (length as f64).powf(weight));
        let mut counts = Counts { system: weigh(system.tokens.len()), ..Counts::default() };
        for sentence in reference.sentences().filter(|sentence| !sentence.is_empty()) {
            self.marked.clear();
            self.marked.resize(sentence.len().div_ceil(64), 0);
            match weight {
                Some(_) => {
                    let powers: Vec<_> = (0..=sentence.len()).map(weigh).collect();
                    system.sentences().for_each(|other| self.mark_weighted(sentence, other, &powers));
                }
                None => self.mark_plain(sentence, system, kinds),
            }
            counts.reference += weigh(sentence.len());
            let mut run = 0;
            for (place, &token) in
                sentence.iter().enumerate().filter(|&(place, _)| has_bit(&self.marked, place))
            {
                if let [in_system @ (1..), in_reference @ (1..)] = &mut self.allowances[token as usize] {
                    (*in_system, *in_reference, run) = (*in_system - 1, *in_reference - 1, run + 1);
                    if weight.is_none() || !has_bit(&self.marked, place + 1) {
                        counts.hits += weigh(std::mem::take(&mut run));
                    }
                }
            }
        }
        counts
    }

    fn mark_plain(&mut self, sentence: &[u32], system: &Text, kinds: usize) {
        let width = self.marked.len();
        if self.places.len() < kinds * width {
            self.places.resize(kinds * width, 0);
        }
        for (place, &token) in sentence.iter().enumerate() {
            self.places[token as usize * width + place / 64] |= 1 << (place % 64);
        }
        for other in system.sentences() {
            if width == 1 { self.mark_short(other) } else { self.mark_long(sentence.len(), other, width) }
        }
        for (place, &token) in sentence.iter().enumerate() {
            self.places[token as usize * width + place / 64] = 0;
        }
    }

    /// Bit-parallel (Crochemore et al. 2001): a zero in `steps` is a place at which the subsequence
    /// grows. Walking back stops at the highest place that matches or grows.
    fn mark_short(&mut self, other: &[u32]) {
        let mut steps = u64::MAX;
        self.table.clear();
        self.table.extend(other.iter().map(|&token| {
            let matches = self.places[token as usize];
            steps = steps.wrapping_add(steps & matches) | (steps & !matches);
            matches | !steps
        }));
        let mut open = u64::MAX;
        for (&stops, &token) in self.table.iter().zip(other).rev() {
            let Some(place) = (stops & open).checked_ilog2() else { return };
            let matched = self.places[token as usize] & 1 << place;
            self.marked[0] |= matched;
            open = u64::MAX >> (63 - place) ^ matched;
        }
    }

    /// Like `mark_short`, for a sentence whose bits need several machine words.
    fn mark_long(&mut self, length: usize, other: &[u32], width: usize) {
        let mut steps = vec![u64::MAX; width];
        self.table.clear();
        self.table.reserve_exact(other.len() * width);
        for &token in other {
            let mut carry = false;
            for (steps, &matches) in steps.iter_mut().zip(&self.places[token as usize * width..]) {
                let sum;
                (sum, carry) = steps.carrying_add(*steps & matches, carry);
                *steps = sum | (*steps & !matches);
                self.table.push(matches | !*steps);
            }
        }
        let mut open = length;
        for (stops, &token) in self.table.chunks(width).zip(other).rev() {
            let Some(place) = (0..open).rev().find(|&place| has_bit(stops, place)) else { return };
            let is_match = has_bit(&self.places[token as usize * width..], place);
            self.marked[place / 64] |= u64::from(is_match) << (place % 64);
            open = place + usize::from(!is_match);
        }
    }

    /// Keeps one row of scores, and for each pair a bit that says to drop the summary's token.
    fn mark_weighted(&mut self, sentence: &[u32], other: &[u32], powers: &[f64]) {
        self.table.clear();
        self.table.resize((sentence.len() * other.len()).div_ceil(64), 0);
        let mut row = vec![(0.0, 0); other.len()];
        for (place, &token) in sentence.iter().enumerate() {
            let (mut diagonal, mut left) = ((0.0, 0), 0.0);
            for (column, (cell, &other_token)) in row.iter_mut().zip(other).enumerate() {
                let above = *cell;
                *cell = if token == other_token {
                    ((diagonal.0 + powers[diagonal.1 + 1]) - powers[diagonal.1], diagonal.1 + 1)
                } else if above.0 >= left {
                    (above.0, 0)
                } else {
                    let bit = place * other.len() + column;
                    self.table[bit / 64] |= 1 << (bit % 64);
                    (left, 0)
                };
                (diagonal, left) = (above, cell.0);
            }
        }
        let (mut places, mut columns) = (sentence.len(), other.len());
        while places > 0 && columns > 0 {
            let (place, column) = (places - 1, columns - 1);
            if sentence[place] == other[column] {
                self.marked[place / 64] |= 1 << (place % 64);
                (places, columns) = (place, column);
            } else if has_bit(&self.table, place * other.len() + column) {
                columns = column;
            } else {
                places = place;
            }
        }
    }
}
