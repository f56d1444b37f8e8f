//! Semantic signatures: where a random walk that keeps restarting from some senses spends its time.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::rows::Rows;

const RESTART_PROBABILITY: f32 = 0.15;
/// A sense passes its weight on to its neighbours once it has at least this much for each of them.
const TOLERANCE: f32 = 4e-5;
/// A sense's signature keeps this many of its heaviest dimensions.
const SENSE_DIMENSIONS: usize = 250;

/// The heaviest dimensions with their weights, heaviest first.
pub(super) type Signature = Vec<(u32, f32)>;

/// By local push (Andersen, Chung & Lang 2006), which touches only the sense's surroundings.
pub(super) fn personalised_page_rank(neighbours: &Rows<u32>, sense: u32) -> Signature {
    thread_local! {
        // For each sense: all that it has received, and what it has yet to pass on. Zero between uses.
        static FLOWS: RefCell<Vec<(f32, f32)>> = RefCell::default();
    }
    FLOWS.with_borrow_mut(|flows| {
        flows.resize(neighbours.len(), (0.0, 0.0));
        flows[sense as usize] = (1.0, 1.0);
        let (mut reached, mut queue) = (vec![sense], VecDeque::from([sense]));
        while let Some(sense) = queue.pop_front() {
            let around = &neighbours[sense as usize];
            let share = (1.0 - RESTART_PROBABILITY) * std::mem::take(&mut flows[sense as usize].1)
                / around.len() as f32;
            for &next in around {
                let ((received, held), enough) =
                    (&mut flows[next as usize], TOLERANCE * neighbours[next as usize].len() as f32);
                reached.extend((*received == 0.0).then_some(next));
                queue.extend((*held < enough && *held + share >= enough).then_some(next));
                (*received, *held) = (*received + share, *held + share);
            }
        }
        heaviest(
            reached
                .into_iter()
                .map(|sense| (sense, RESTART_PROBABILITY * std::mem::take(&mut flows[sense as usize]).0)),
            SENSE_DIMENSIONS,
        )
    })
}

pub(super) fn heaviest(weights: impl Iterator<Item = (u32, f32)>, most: usize) -> Signature {
    // Packed so that they sort as plain numbers: the heavier first, then by dimension.
    let mut keys: Vec<_> = weights
        .map(|(dimension, weight)| u64::from(!weight.to_bits()) << 32 | u64::from(dimension))
        .collect();
    if keys.len() > most {
        keys.select_nth_unstable(most);
        keys.truncate(most);
    }
    keys.sort_unstable();
    keys.iter().map(|&key| (key as u32, f32::from_bits(!(key >> 32) as u32))).collect()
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
