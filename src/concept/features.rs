//! What the input shows about each concept, as numbers for the likelihood models.

use libm::{expf, logf};

use super::Reason;
use super::ngram::Ngrams;
use crate::select::Rows;
use crate::text::{Analysis, Class, Token};

pub(super) const NAMES: [&str; 24] = [
    "bias",
    "count",
    "documents",
    "first",
    "nearness",
    "share",
    "topic-documents",
    "expected",
    "spread",
    "title",
    "paragraph",
    "personal",
    "conclusion",
    "centrality",
    "ending",
    "name",
    "number",
    "length",
    "light",
    "stops",
    "rarer-word",
    "commoner-word",
    "word-nearness",
    "standalone",
];
pub(super) type Features = [f32; NAMES.len()];

/// Occurrences this many words apart or more count as separate mentions.
const MENTION_WORDS: f32 = 150.0;

/// What a sentence lends to each concept in it.
#[derive(Clone, Copy, Default)]
struct Signals {
    /// exp(−position), in budgets from the start of the document.
    nearness: f32,
    /// The same from its end.
    ending: f32,
    title: f32,
    paragraph: f32,
    personal: f32,
    conclusion: f32,
    centrality: f32,
    standalone: f32,
}

/// The sums over a concept's occurrences.
#[derive(Clone, Copy, Default)]
struct Tally {
    sums: Signals,
    count: u32,
    documents: u32,
    mentions: u32,
    /// One more than the last document that held it.
    last_document: u32,
    last_position: f32,
    first_position: f32,
}

pub(super) struct Evidence<'a> {
    analysis: &'a Analysis<'a>,
    ngrams: &'a Ngrams,
    tallies: Vec<Tally>,
    /// For each stem: the logarithms of its count and nearness, and the share of its uses that are as a name.
    words: Vec<[f32; 3]>,
    small_logs: [f32; 64],
    budget_words: f32,
    log_share: f32,
    log_documents: f32,
}

impl<'a> Evidence<'a> {
    pub fn gather(
        analysis: &'a Analysis,
        ngrams: &'a Ngrams,
        holds: &Rows<u32>,
        bars: &[Option<Reason>],
        budget_words: f32,
    ) -> Self {
        let feeds = |index: usize| !bars[index].is_some_and(Reason::is_furniture);
        let centrality = centrality(analysis, feeds);
        let mut tallies = vec![Tally::default(); ngrams.len()];
        let mut uses = vec![[0f32; 3]; ngrams.stems];
        let (mut first, mut total_words, mut documents) = (0, 0.0, 0.0);
        for document in analysis.documents() {
            let fed = (first..first + document.len()).filter(|&index| feeds(index));
            let length: f32 = fed.clone().map(|index| analysis.sentences[index].words as f32).sum();
            let mut position = 0.0;
            for index in fed {
                let (sentence, bar) = (&analysis.sentences[index], bars[index]);
                let tokens = analysis.tokens_of(sentence);
                let has = |class| f32::from(tokens.iter().any(|token| token.is(class)));
                let signals = Signals {
                    nearness: expf(-position / budget_words),
                    ending: expf((position - length) / budget_words),
                    title: f32::from(bar == Some(Reason::Headline)),
                    paragraph: f32::from(sentence.opens_paragraph),
                    personal: has(Class::Personal),
                    conclusion: has(Class::Conclusion),
                    centrality: centrality[index],
                    standalone: f32::from(bar.is_none()),
                };
                for &concept in &holds[index] {
                    tallies[concept as usize].add(&signals, sentence.document as u32 + 1, position);
                }
                for (place, token) in tokens.iter().enumerate() {
                    let [count, nearness, capitals] = &mut uses[token.stem as usize];
                    *count += 1.0;
                    *nearness += signals.nearness;
                    *capitals += f32::from(token.is_capitalised && place > 0 && !token.is_stop);
                }
                position += sentence.words as f32;
            }
            (first, total_words, documents) = (first + document.len(), total_words + length, documents + 1.0);
        }
        let word = |[count, nearness, capitals]: [f32; 3]| {
            [logf(count.max(1.0)), logf(nearness + 0.05), capitals / count.max(1.0)]
        };
        Self {
            analysis,
            ngrams,
            tallies,
            words: uses.into_iter().map(word).collect(),
            small_logs: std::array::from_fn(|count| logf(count.max(1) as f32)),
            budget_words,
            log_share: logf((budget_words / f32::max(total_words, 1.0)).clamp(0.003, 1.0)),
            log_documents: logf(f32::clamp(documents, 1.0, 200.0)),
        }
    }

    pub fn count(&self, concept: usize) -> u32 {
        self.tallies[concept].count
    }

    /// The features of a concept that occurs, in the order of [`NAMES`].
    pub fn features(&self, concept: usize) -> Features {
        let Tally { sums, count, documents, mentions, first_position, .. } = self.tallies[concept];
        let log =
            |count: u32| self.small_logs.get(count as usize).copied().unwrap_or_else(|| logf(count as f32));
        let tokens = self.ngrams.tokens(self.analysis, concept);
        let each = 1.0 / count as f32;
        let (mut rarer, mut commoner, mut word_nearness) = (f32::MAX, 0f32, 0.0);
        let (mut name, mut number, mut length, mut light, mut stops) = (0.0, 0.0, 0.0, 0.0, 0.0);
        for &token in tokens {
            let [log_count, log_nearness, capitals] = self.words[token.stem as usize];
            (rarer, commoner) = (rarer.min(log_count), commoner.max(log_count));
            name += capitals;
            number += f32::from(token.is_number);
            light += f32::from(is_light(token));
            stops += f32::from(token.is_stop);
            if !token.is_stop {
                length += log(self.analysis.vocabulary.stem(token.stem).len().min(12) as u32);
                word_nearness += log_nearness;
            }
        }
        // N-grams of any length are put on the scale of bigrams.
        let pair = 2.0 / tokens.len().max(2) as f32;
        [
            1.0,
            log(count),
            log(documents),
            logf(first_position / self.budget_words + 0.1),
            logf(sums.nearness + 0.05),
            self.log_share,
            self.log_documents,
            (log(count) + self.log_share).max(0.0),
            log(mentions),
            sums.title.min(1.0),
            sums.paragraph * each,
            sums.personal * each,
            sums.conclusion * each,
            sums.centrality * each,
            sums.ending * each,
            name * pair,
            number * pair,
            length * pair,
            light * pair,
            stops * pair,
            rarer,
            commoner,
            word_nearness * pair,
            sums.standalone * each,
        ]
    }
}

impl Tally {
    fn add(&mut self, signals: &Signals, document: u32, position: f32) {
        let is_new_document = self.last_document != document;
        if self.count == 0 || position < self.first_position {
            self.first_position = position;
        }
        if is_new_document || position - self.last_position >= MENTION_WORDS {
            (self.mentions, self.last_position) = (self.mentions + 1, position);
        }
        self.count += 1;
        self.documents += u32::from(is_new_document);
        self.last_document = document;
        self.sums.nearness += signals.nearness;
        self.sums.ending += signals.ending;
        self.sums.title += signals.title;
        self.sums.paragraph += signals.paragraph;
        self.sums.personal += signals.personal;
        self.sums.conclusion += signals.conclusion;
        self.sums.centrality += signals.centrality;
        self.sums.standalone += signals.standalone;
    }
}

/// A word that is not on the stop list but belongs to the telling more than to the subject.
fn is_light(token: Token) -> bool {
    let classes = [Class::Opener, Class::Speech, Class::Personal, Class::Anaphor, Class::Prefix];
    !token.is_stop && classes.into_iter().any(|class| token.is(class))
}

/// How typical of the topic each sentence's content words are, the mean sentence having 1.
fn centrality(analysis: &Analysis, feeds: impl Fn(usize) -> bool) -> Vec<f32> {
    let content =
        |index: usize| analysis.tokens_of(&analysis.sentences[index]).iter().filter(|token| !token.is_stop);
    let sentences = 0..analysis.sentences.len();
    let mut weights = vec![0f32; analysis.vocabulary.len()];
    sentences
        .clone()
        .filter(|&index| feeds(index))
        .flat_map(content)
        .for_each(|token| weights[token.stem as usize] += 1.0);
    weights.iter_mut().filter(|weight| **weight > 0.0).for_each(|weight| *weight = logf(*weight));
    let score = |index| {
        let (sum, words) = content(index)
            .fold((0.0, 3.0), |(sum, words), token| (sum + weights[token.stem as usize], words + 1.0));
        sum / words
    };
    let scores: Vec<f32> = sentences.map(score).collect();
    let mean = scores.iter().sum::<f32>() / scores.len() as f32;
    scores.into_iter().map(|score| (score / mean.max(1e-3)).min(3.0)).collect()
}
