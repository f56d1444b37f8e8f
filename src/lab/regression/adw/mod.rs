//! Align, disambiguate and walk (Pilehvar, Jurgens & Navigli 2013). `docs/regression.md` lists the departures.

mod signature;
mod wordnet;

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use signature::{Overlap, Signature, heaviest};
pub(crate) use wordnet::WordNet;

use crate::Language;
use crate::text::{Class, fold, words};

/// Aligning two senses looks at this many of their heaviest dimensions.
const ALIGNING_DIMENSIONS: usize = 30;
/// Two sentences are compared on this many of their heaviest dimensions.
const SENTENCE_DIMENSIONS: usize = 600;

struct Word {
    /// Empty for a word that WordNet lacks, which is a dimension of its own.
    senses: Vec<u32>,
    /// The top dimensions of all its senses, in order: the dimension, which sense, and its rank there.
    dimensions: OnceCell<Vec<(u32, u16, u16)>>,
}

/// The closest two senses of two words, as indices in their lists.
#[derive(Clone, Copy, Default)]
struct Alignment {
    similarity: f32,
    senses: [u16; 2],
}

/// The similarities among a fixed list of sentences.
pub(super) struct Adw<'w> {
    wordnet: &'w WordNet,
    words: Vec<Word>,
    sentences: Vec<Vec<u32>>,
    alignments: FxHashMap<[u32; 2], Alignment>,
    /// A buffer with a weight for each dimension. All are zero between uses.
    weights: Vec<f32>,
}

impl<'w> Adw<'w> {
    pub fn new(wordnet: &'w WordNet, texts: &[&str]) -> Self {
        let (mut numbers, mut all_words) = (FxHashMap::default(), Vec::new());
        let mut sentence = |text: &&str| {
            let content =
                words(text).map(fold).filter(|word| !Language::English.classes(word).has(Class::Stop));
            let number = |word: std::borrow::Cow<str>| {
                *numbers.entry(word.into_owned()).or_insert_with_key(|word: &String| {
                    all_words.push(Word { senses: wordnet.senses_of(word), dimensions: OnceCell::new() });
                    all_words.len() as u32 - 1
                })
            };
            let mut sentence: Vec<u32> = content.map(number).collect();
            sentence.sort_unstable();
            sentence.dedup();
            sentence
        };
        let sentences = texts.iter().map(&mut sentence).collect();
        let weights = vec![0.0; wordnet.sense_count() + all_words.len()];
        Self { wordnet, words: all_words, sentences, alignments: FxHashMap::default(), weights }
    }

    /// From 0 to 1.
    pub fn similarity(&mut self, a: usize, b: usize) -> f64 {
        // For each word of each sentence: the best similarity to the other sentence, and the sense that has it.
        let mut best = [a, b].map(|sentence| vec![(0f32, 0u16); self.sentences[sentence].len()]);
        for (first_place, &first) in self.sentences[a].iter().enumerate() {
            for (second_place, &second) in self.sentences[b].iter().enumerate() {
                let pair = [first, second].map(|word| &self.words[word as usize]);
                let alignment =
                    *self.alignments.entry([first, second]).or_insert_with(|| align(self.wordnet, pair));
                for (side, place) in [first_place, second_place].into_iter().enumerate() {
                    if alignment.similarity > best[side][place].0 {
                        best[side][place] = (alignment.similarity, alignment.senses[side]);
                    }
                }
            }
        }
        let (first, second) = (self.signature(a, &best[0]), self.signature(b, &best[1]));
        (1u16..)
            .zip(&first)
            .for_each(|(rank, &(dimension, _))| self.weights[dimension as usize] = rank.into());
        let mut overlap = Overlap::default();
        for (rank, &(dimension, _)) in
            (1..).zip(&second).filter(|(_, entry)| self.weights[entry.0 as usize] > 0.0)
        {
            overlap.add(self.weights[dimension as usize] as u16, rank);
        }
        first.iter().for_each(|&(dimension, _)| self.weights[dimension as usize] = 0.0);
        overlap.value().into()
    }

    /// PageRank is linear in its starting points, so a sentence's signature is the sum of its senses'.
    fn signature(&mut self, sentence: usize, chosen: &[(f32, u16)]) -> Signature {
        let mut dimensions = Vec::new();
        for (&word, &(_, sense)) in self.sentences[sentence].iter().zip(chosen) {
            let word_alone = [(self.wordnet.sense_count() as u32 + word, 0.25)];
            let sense = self.words[word as usize].senses.get(usize::from(sense));
            for &(dimension, weight) in sense.map_or(&word_alone[..], |&sense| self.wordnet.signature(sense))
            {
                dimensions.extend((self.weights[dimension as usize] == 0.0).then_some(dimension));
                self.weights[dimension as usize] += weight;
            }
        }
        let sums = dimensions
            .into_iter()
            .map(|dimension| (dimension, std::mem::take(&mut self.weights[dimension as usize])));
        heaviest(sums, SENTENCE_DIMENSIONS)
    }
}

fn align(wordnet: &WordNet, pair: [&Word; 2]) -> Alignment {
    let [first, mut second] =
        pair.map(|word| &word.dimensions.get_or_init(|| top_dimensions(wordnet, word))[..]);
    let width = pair[1].senses.len();
    let mut overlaps = vec![Overlap::default(); pair[0].senses.len() * width];
    for &(dimension, sense, rank) in first {
        second = &second[second.iter().take_while(|other| other.0 < dimension).count()..];
        for &(_, other_sense, other_rank) in second.iter().take_while(|other| other.0 == dimension) {
            overlaps[usize::from(sense) * width + usize::from(other_sense)].add(rank, other_rank);
        }
    }
    let alignment = |(cell, overlap): (usize, Overlap)| Alignment {
        similarity: overlap.value(),
        senses: [(cell / width) as u16, (cell % width) as u16],
    };
    overlaps
        .into_iter()
        .enumerate()
        .map(alignment)
        .fold(Alignment::default(), |best, next| if next.similarity > best.similarity { next } else { best })
}

fn top_dimensions(wordnet: &WordNet, word: &Word) -> Vec<(u32, u16, u16)> {
    let mut dimensions = Vec::new();
    for (index, &sense) in (0..).zip(&word.senses) {
        let top = wordnet.signature(sense).iter().take(ALIGNING_DIMENSIONS);
        dimensions.extend((1..).zip(top).map(|(rank, &(dimension, _))| (dimension, index, rank)));
    }
    dimensions.sort_unstable();
    dimensions
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn paraphrases_with_no_shared_word_rank_above_unrelated_sentences() {
        let Ok(wordnet) = WordNet::load(None) else {
            return writeln!(std::io::stderr(), "skipped: WordNet is not installed").unwrap();
        };
        let pairs = [
            "The manager fired the worker.",
            "An employee was dismissed by his boss.",
            "A physician cured the sick child.",
            "That doctor healed an ill kid.",
            "Huge ships sailed across the ocean.",
            "Enormous vessels voyaged over a sea.",
        ];
        let mut adw = Adw::new(&wordnet, &pairs);
        for sentence in 0..pairs.len() {
            assert!((adw.similarity(sentence, sentence) - 1.0).abs() < 1e-4);
            let paraphrase = adw.similarity(sentence, sentence ^ 1);
            for unrelated in (0..pairs.len()).filter(|other| other / 2 != sentence / 2) {
                assert!(paraphrase > adw.similarity(sentence, unrelated) + 0.1, "{sentence} and {unrelated}");
            }
        }
    }
}
