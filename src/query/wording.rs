//! The question's words in each sentence, around it and over it: BM25 (Robertson and Zaragoza, 2009) at several scales.

use super::layout::{Headings, Neighbourhood};
use super::question::{Question, Term};
use super::scores::{Scores, add, highest, mean, standardised};
use crate::ids::IdVec;
use crate::outline::Outline;
use crate::text::{Analysis, Sentence, Token};

/// BM25's `k1` and `b`.
const SATURATION: f32 = 1.2;
const LENGTH_BEARING: f32 = 0.6;
/// Reaches in words, of about a paragraph and about a section, each with its weight beside the sentence's own words.
const NEIGHBOURHOODS: [(f32, f32); 2] = [(60.0, 0.7), (300.0, 1.3)];
/// Above 1, so that two common words do not outweigh the rare one that the question is about.
const RARITY_POWER: f32 = 1.5;
const HEADING_WEIGHT: f32 = 1.0;
/// A word that is only akin to the question's counts this much.
const KIN_COUNT: f32 = 0.7;

pub(super) struct Wording {
    pub scores: Scores,
    /// The share of the question that the best sentence has, with rare and absent words counting most.
    pub trust: f32,
    /// The question's words that the text lacks.
    pub absent: Vec<String>,
}

impl Wording {
    pub fn of(question: &Question, analysis: &Analysis, outline: &Outline, headings: &Headings) -> Self {
        let count = analysis.sentences.len();
        let zeros = || IdVec::filled(0.0, count);
        let lengths: Scores =
            analysis.sentences.iter().map(|own| content_words(analysis, own) as f32).collect();
        let mean_length = mean(&lengths).max(1.0);
        let mut around =
            NEIGHBOURHOODS.map(|(reach, _)| (Neighbourhood::new(analysis, headings, reach), zeros()));
        let (mut own, mut held_rarity, mut all_rarity, mut absent) = (zeros(), zeros(), 0.0, Vec::new());
        for term in &question.terms {
            let counts = occurrences(term, analysis, outline);
            let holds: Scores = counts.iter().map(|count| count.min(1.0)).collect();
            let holders: f32 = holds.iter().sum();
            let rarity = libm::logf((count as f32 + 1.0) / (holders.max(1.0) + 0.5)).max(f32::EPSILON);
            let rarity = libm::powf(rarity, RARITY_POWER);
            all_rarity += rarity;
            if holders == 0.0 {
                absent.push(term.written.clone());
                continue;
            }
            let for_length = |(count, length): (&f32, &f32)| {
                saturated(count / (1.0 - LENGTH_BEARING + LENGTH_BEARING * length / mean_length))
            };
            add(&mut own, rarity, &counts.iter().zip(lengths.iter()).map(for_length).collect());
            add(&mut held_rarity, rarity, &holds);
            for (neighbourhood, sums) in &mut around {
                add(sums, rarity, &neighbourhood.spread(&holds).iter().copied().map(saturated).collect());
            }
        }

        let mut scores = standardised(&own);
        let from_headings = headings.hand_down(&scores);
        add(&mut scores, HEADING_WEIGHT, &from_headings);
        let words: usize = analysis.sentences.iter().map(|sentence| sentence.words).sum();
        for ((reach, weight), (_, sums)) in NEIGHBOURHOODS.into_iter().zip(&around) {
            // In a text not much longer than the reach, every sentence is near every match.
            let telling = (words as f32 / (4.0 * reach)).min(1.0);
            add(&mut scores, weight * telling, &standardised(sums));
        }
        let trust =
            if absent.len() == question.terms.len() { 0.0 } else { highest(&held_rarity) / all_rarity };
        Self { scores, trust, absent }
    }
}

pub(super) fn content_words(analysis: &Analysis, sentence: &Sentence) -> usize {
    analysis.tokens_of(sentence).iter().filter(|token| !token.is_stop).count()
}

fn occurrences(term: &Term, analysis: &Analysis, outline: &Outline) -> Scores {
    let likeness = |token: &Token| match token.stem == term.stem {
        true => 1.0,
        false => KIN_COUNT * f32::from(term.kin.contains(&token.stem)),
    };
    let count = |sentence| analysis.tokens_of(sentence).iter().map(likeness).sum::<f32>();
    let mut counts: Scores = analysis.sentences.iter().map(count).collect();
    let main_points = outline.documents.iter().filter_map(|shape| shape.main_point.as_ref()?.first());
    main_points.filter(|_| term.asks_for_upshot).for_each(|&point| counts[point] += 1.0);
    counts
}

fn saturated(count: f32) -> f32 {
    count / (count + SATURATION)
}
