//! The sentences and tokens of a topic.

use std::ops::Range;

use rayon::prelude::*;

use super::word::word_count;
use super::{Block, BlockKind, Language, Splitting, StopList, Token, Vocabulary, sentence};

/// Below this many bytes, handing work to other threads costs more than it saves.
const PARALLEL_BYTES: usize = 1 << 18;

/// A document as this stage sees it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'t> {
    pub text: &'t str,
    /// Empty for plain text.
    pub blocks: &'t [Block],
}

impl<'t> From<&'t str> for Source<'t> {
    fn from(text: &'t str) -> Self {
        Self { text, blocks: &[] }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Sentence<'t> {
    pub document: usize,
    /// The byte offset of `text` in its document.
    pub start: usize,
    pub text: &'t str,
    pub kind: BlockKind,
    /// As a budget counts them.
    pub words: usize,
    /// Its place in [`Analysis::tokens`].
    pub tokens: Range<usize>,
}

pub(crate) struct Analysis<'t> {
    pub language: Language,
    /// Those of all documents, in order.
    pub sentences: Vec<Sentence<'t>>,
    pub tokens: Vec<Token>,
    pub vocabulary: Vocabulary<'t>,
}

impl<'t> Analysis<'t> {
    /// The result does not depend on the number of threads.
    pub fn new(
        sources: &[Source<'t>],
        language: Language,
        splitting: Splitting,
        stop_list: &'t StopList,
    ) -> Self {
        let bytes: usize = sources.iter().map(|source| source.text.len()).sum();
        let threads = if bytes < PARALLEL_BYTES { 1 } else { rayon::current_num_threads() };
        let split =
            |(document, &source): (usize, &Source<'t>)| sentences(document, source, language, splitting);
        let tokenise = |sentences: &mut [Sentence<'t>]| {
            let mut vocabulary = Vocabulary::new(language, stop_list, bytes / threads);
            let mut tokens = Vec::with_capacity(bytes / threads / 5);
            for sentence in sentences {
                let first = tokens.len();
                vocabulary.tokenise(sentence.text, &mut tokens);
                sentence.tokens = first..tokens.len();
                sentence.words = word_count(sentence.text);
            }
            (vocabulary, tokens)
        };
        if threads == 1 {
            let mut sentences: Vec<_> = sources.iter().enumerate().flat_map(split).collect();
            let (vocabulary, tokens) = tokenise(&mut sentences);
            return Self { language, sentences, tokens, vocabulary };
        }

        let mut sentences: Vec<_> = sources.par_iter().enumerate().flat_map_iter(split).collect();
        let share = sentences.len().div_ceil(threads).max(1);
        let parts: Vec<_> = sentences.par_chunks_mut(share).map(tokenise).collect();
        let (mut vocabulary, mut tokens) = (Vocabulary::new(language, stop_list, bytes), Vec::new());
        for (sentences, (part_vocabulary, part_tokens)) in sentences.chunks_mut(share).zip(parts) {
            for sentence in sentences {
                sentence.tokens = sentence.tokens.start + tokens.len()..sentence.tokens.end + tokens.len();
            }
            let numbers = vocabulary.absorb(part_vocabulary);
            tokens.extend(
                part_tokens.into_iter().map(|token| Token { stem: numbers[token.stem as usize], ..token }),
            );
        }
        Self { language, sentences, tokens, vocabulary }
    }

    pub fn tokens_of(&self, sentence: &Sentence) -> &[Token] {
        &self.tokens[sentence.tokens.clone()]
    }

    /// The sentences of each document that has any.
    pub fn documents(&self) -> impl Iterator<Item = &[Sentence<'t>]> {
        self.sentences.chunk_by(|a, b| a.document == b.document)
    }
}

fn sentences(
    document: usize,
    source: Source<'_>,
    language: Language,
    splitting: Splitting,
) -> Vec<Sentence<'_>> {
    let sentence = |Block { span, kind }| Sentence {
        document,
        start: span.start,
        text: &source.text[span],
        kind,
        words: 0,
        tokens: 0..0,
    };
    sentence::split(source, language, splitting).into_iter().map(sentence).collect()
}
