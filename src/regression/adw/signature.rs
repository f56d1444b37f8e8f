//! Semantic signatures: where a random walk that keeps restarting from some senses spends its time.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::select::Rows;

const RESTART: f32 = 0.15;
/// A sense passes on what it has received once that is this much for each neighbour.
const TOLERANCE: f32 = 2e-5;
const SENSE_DIMENSIONS: usize = 400;

/// The heaviest dimensions with their weights, heaviest first.
pub(super) type Signature = Vec<(u32, f32)>;

/// By local push (Andersen, Chung & Lang 2006), which touches only the sense's surroundings.
pub(super) fn personalised_page_rank(neighbours: &Rows<u32>, sense: u32) -> Signature {
    // For each sense reached: its rank, and what it has yet to pass on.
    let mut state = FxHashMap::from_iter([(sense, (0f32, 1f32))]);
    let mut queue = VecDeque::from([sense]);
    while let Some(sense) = queue.pop_front() {
        let (rank, residue) = state.entry(sense).or_default();
        let (passed, around) = (std::mem::take(residue), &neighbours[sense as usize]);
        *rank += if around.is_empty() { passed } else { RESTART * passed };
        let share = (1.0 - RESTART) * passed / around.len() as f32;
        for &next in around {
            let (residue, enough) =
                (&mut state.entry(next).or_default().1, TOLERANCE * neighbours[next as usize].len() as f32);
            if *residue < enough && *residue + share >= enough {
                queue.push_back(next);
            }
            *residue += share;
        }
    }
    let mut signature = heaviest(
        state.into_iter().map(|(sense, (rank, residue))| (sense, rank + RESTART * residue)).collect(),
        SENSE_DIMENSIONS,
    );
    signature.shrink_to_fit();
    signature
}

pub(super) fn heaviest(mut signature: Signature, most: usize) -> Signature {
    let rank = |&(dimension, weight): &(u32, f32)| (Reverse(weight.to_bits()), dimension);
    if signature.len() > most {
        signature.select_nth_unstable_by_key(most, rank);
        signature.truncate(most);
    }
    signature.sort_unstable_by_key(rank);
    signature
}

/// Weighted overlap: over the shared dimensions, Σ 1/(rank₁ + rank₂) divided by Σ 1/(2i).
#[derive(Clone, Copy, Default)]
pub(super) struct Overlap {
    sum: f32,
    best_sum: f32,
    shared: f32,
}

impl Overlap {
    /// Ranks count from 1.
    pub fn add(&mut self, first_rank: u16, second_rank: u16) {
        self.shared += 1.0;
        self.sum += 1.0 / f32::from(first_rank + second_rank);
        self.best_sum += 0.5 / self.shared;
    }

    pub fn value(self) -> f32 {
        if self.shared > 0.0 { self.sum / self.best_sum } else { 0.0 }
    }
}
