//! BM25 (Robertson and Zaragoza, 2009) for each sentence, for the text around it, and for its heading.

use super::layout::{Headings, Neighbourhood, Window};
use super::question::{Question, Term};
use super::scores::{Scores, add, highest, mean, standardised};
use crate::ids::IdVec;
use crate::outline::Outline;
use crate::text::{Analysis, Sentence, Token};

const K1: f32 = 1.2;
const B: f32 = 0.6;
/// The windows around a sentence that are scored too: about a paragraph, and about a section.
const WINDOWS: [Window; 2] = [Window { words: 60.0, weight: 0.7 }, Window { words: 300.0, weight: 1.3 }];
/// IDF is raised to this power, so that two common words do not outweigh the rare one that the question is about.
const IDF_POWER: f32 = 1.5;
const HEADING_WEIGHT: f32 = 1.0;
/// A compound or a misspelling of a query term counts as this much of an occurrence.
const VARIANT_COUNT: f32 = 0.7;

pub(super) struct Bm25 {
    pub scores: Scores,
    /// The greatest share of the query's terms, weighted by IDF, that any one sentence has.
    pub matched_share: f32,
    /// The query's terms that the text lacks.
    pub absent: Vec<String>,
}

impl Bm25 {
    pub fn of(question: &Question, analysis: &Analysis, outline: &Outline, headings: &Headings) -> Self {
        let count = analysis.sentences.len();
        let zeros = || IdVec::filled(0.0, count);
        let lengths: Scores =
            analysis.sentences.iter().map(|sentence| content_words(analysis, sentence) as f32).collect();
        let mean_length = mean(&lengths).max(1.0);
        let mut around =
            WINDOWS.map(|window| (Neighbourhood::new(analysis, headings, window.words), zeros()));
        let (mut in_sentence, mut matched_idf, mut total_idf, mut absent) =
            (zeros(), zeros(), 0.0, Vec::new());
        for term in &question.terms {
            let counts = occurrences(term, analysis, outline);
            let holds: Scores = counts.iter().map(|count| count.min(1.0)).collect();
            let sentence_frequency: f32 = holds.iter().sum();
            let idf =
                libm::logf((count as f32 + 1.0) / (sentence_frequency.max(1.0) + 0.5)).max(f32::EPSILON);
            let idf = libm::powf(idf, IDF_POWER);
            total_idf += idf;
            if sentence_frequency == 0.0 {
                absent.push(term.written.clone());
                continue;
            }
            let for_length =
                |(count, length): (&f32, &f32)| saturated(count / (1.0 - B + B * length / mean_length));
            add(&mut in_sentence, idf, &counts.iter().zip(lengths.iter()).map(for_length).collect());
            add(&mut matched_idf, idf, &holds);
            for (neighbourhood, sums) in &mut around {
                add(sums, idf, &neighbourhood.spread(&holds).iter().copied().map(saturated).collect());
            }
        }

        let mut scores = standardised(&in_sentence);
        let from_headings = headings.hand_down(&scores);
        add(&mut scores, HEADING_WEIGHT, &from_headings);
        let words: usize = analysis.sentences.iter().map(|sentence| sentence.words).sum();
        for (window, (_, sums)) in WINDOWS.into_iter().zip(&around) {
            // In a text not much longer than the window, every sentence is near every match.
            let damping = (words as f32 / (4.0 * window.words)).min(1.0);
            add(&mut scores, window.weight * damping, &standardised(sums));
        }
        let matched_share =
            if absent.len() == question.terms.len() { 0.0 } else { highest(&matched_idf) / total_idf };
        Self { scores, matched_share, absent }
    }
}

pub(super) fn content_words(analysis: &Analysis, sentence: &Sentence) -> usize {
    analysis.tokens_of(sentence).iter().filter(|token| !token.is_stop).count()
}

fn occurrences(term: &Term, analysis: &Analysis, outline: &Outline) -> Scores {
    let as_occurrence = |token: &Token| match token.stem == term.stem {
        true => 1.0,
        false => VARIANT_COUNT * f32::from(term.variants.contains(&token.stem)),
    };
    let count = |sentence| analysis.tokens_of(sentence).iter().map(as_occurrence).sum::<f32>();
    let mut counts: Scores = analysis.sentences.iter().map(count).collect();
    let main_points = outline.documents.iter().filter_map(|shape| shape.main_point.as_ref()?.first());
    main_points.filter(|_| term.asks_for_main_point).for_each(|&point| counts[point] += 1.0);
    counts
}

fn saturated(count: f32) -> f32 {
    count / (count + K1)
}
