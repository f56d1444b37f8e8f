//! An inverted index that finds whether a candidate repeats any chosen one, without comparing it with them all.
//!
//! This is prefix filtering. A candidate's *keys* are its rarest stems, a little over half of them: enough that any longer
//! repeat of it has at least two. A stem is looked up only if it is a key of one of the two candidates, which skips most
//! common words.

use rustc_hash::FxHashMap;

use super::{RepeatThreshold, Similarity};
use crate::ids::{CandidateId, StemId};

pub(crate) struct RepeatIndex<'s> {
    similarity: &'s Similarity,
    all: Vec<Member>,
    by_stem: FxHashMap<StemId, Postings>,
    look_ups: u32,
}

struct Member {
    candidate: CandidateId,
    stems: u32,
    /// The number of the last look-up that found it, and under how many stems that look-up did.
    last_met: u32,
    times_met: u32,
}

/// The indices of the members that have one stem, and of those that have it as a key.
#[derive(Default)]
struct Postings {
    holders: Vec<u32>,
    keyed: Vec<u32>,
}

/// How many of a candidate's stems are not keys.
fn non_keys(stems: usize) -> usize {
    RepeatThreshold::least_shared(stems) - 2
}

impl<'s> RepeatIndex<'s> {
    pub fn new(similarity: &'s Similarity) -> Self {
        Self { similarity, all: Vec::new(), by_stem: FxHashMap::default(), look_ups: 0 }
    }

    pub fn add(&mut self, candidate: CandidateId) {
        let place = self.all.len() as u32;
        for (stem, is_key) in self.with_keys(candidate) {
            let places = self.by_stem.entry(stem).or_default();
            places.holders.push(place);
            places.keyed.extend(is_key.then_some(place));
        }
        let stems = self.similarity.stems[candidate].len() as u32;
        self.all.push(Member { candidate, stems, last_met: 0, times_met: 0 });
    }

    /// Whether it says the same as a member that `counts`.
    pub fn is_repeat(&mut self, candidate: CandidateId, counts: impl Fn(CandidateId) -> bool) -> bool {
        self.look_ups += 1;
        let stem_count = self.similarity.stems[candidate].len();
        for (stem, is_key) in self.with_keys(candidate) {
            let Some(Postings { holders, keyed }) = self.by_stem.get(&stem) else { continue };
            for &place in if is_key { holders } else { keyed } {
                let member = &mut self.all[place as usize];
                if member.last_met != self.look_ups {
                    (member.last_met, member.times_met) = (self.look_ups, 1);
                    continue;
                }
                member.times_met += 1;
                let member_stem_count = member.stems as usize;
                let most_shared = member.times_met as usize + non_keys(stem_count.min(member_stem_count));
                if self.similarity.repeat_threshold.holds(most_shared, stem_count, member_stem_count)
                    && counts(member.candidate)
                    && self.similarity.are_repeats(candidate, member.candidate)
                {
                    return true;
                }
            }
        }
        false
    }

    /// A candidate's stems, the rarest first, each with whether it is a key.
    fn with_keys(&self, candidate: CandidateId) -> impl Iterator<Item = (StemId, bool)> + use<> {
        let mut stems = self.similarity.stems[candidate].to_vec();
        stems.sort_by_key(|&stem| self.similarity.holders[stem]);
        let keys = stems.len().saturating_sub(non_keys(stems.len()));
        stems.into_iter().enumerate().map(move |(rank, stem)| (stem, rank < keys))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::ids::Id;

    #[test]
    fn it_finds_what_comparing_all_pairs_finds() {
        let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(19);
        for repeat_threshold in [RepeatThreshold::Half, RepeatThreshold::NearlyAll] {
            let mut sentence = || {
                let chance = random.random_range(0.05..0.9);
                let is_held = |&stem: &usize| random.random_bool(chance / (1.0 + stem as f64 / 8.0));
                (0..60).filter(is_held).map(StemId::new).collect::<Vec<_>>()
            };
            let mut stems = crate::rows::Rows::default();
            (0..1500).for_each(|_| stems.push(sentence()));
            let similarity =
                Similarity::of_stems(stems, vec![Default::default(); 1500].into(), 60, repeat_threshold);
            let (mut members, mut kept) = (RepeatIndex::new(&similarity), Vec::new());
            for candidate in (0..1500).map(CandidateId::new) {
                let is_repeat = !similarity.repeats(candidate, kept.iter().copied()).is_empty();
                assert_eq!(members.is_repeat(candidate, |_| true), is_repeat);
                if !is_repeat {
                    members.add(candidate);
                    kept.push(candidate);
                }
            }
            assert!((100..1400).contains(&kept.len()), "{} were kept", kept.len());
        }
    }
}
