//! Pseudo-costs: how far branching on each sentence has lowered the bound so far.

use rustc_hash::FxHashMap;

/// A branch, with what was expected of it.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The sentence's index in the whole problem.
    pub sentence: u32,
    pub is_in: bool,
    /// The sentence's profit times how far the branch moves it.
    pub size: f32,
}

/// Falls of the bound, and the sizes of the branches that gave them.
#[derive(Clone, Copy, Default)]
struct Record {
    fall: f32,
    size: f32,
    count: f32,
}

#[derive(Default)]
pub(super) struct History {
    sentences: FxHashMap<u32, [Record; 2]>,
    all: [Record; 2],
}

impl History {
    pub fn learn(&mut self, guess: Guess, fall: f32) {
        let side = usize::from(guess.is_in);
        for record in [&mut self.sentences.entry(guess.sentence).or_default()[side], &mut self.all[side]] {
            record.fall += fall;
            record.size += guess.size;
            record.count += 1.0;
        }
    }

    /// The sentence's own rate, drawn towards that of all sentences while little is known of it.
    pub fn expected_fall(&self, guess: Guess) -> f32 {
        let side = usize::from(guess.is_in);
        let all = self.all[side];
        let sentence = self.sentences.get(&guess.sentence).map_or(Record::default(), |records| records[side]);
        let prior = 1.0 / (all.count + 1.0);
        guess.size * (sentence.fall + prior * (all.fall + 1.0)) / (sentence.size + prior * (all.size + 1.0))
    }
}
