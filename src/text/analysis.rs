//! The sentences and tokens of a topic.

use rayon::prelude::*;

use super::sentence::{self, Sentence};
use super::vocabulary::Vocabulary;
use super::word::word_count;
use super::{Language, Source, Splitting, StopList, Token};
use crate::ids::{Id, IdVec, SentenceId};
use crate::{Error, ErrorKind, Result};

/// Below this many bytes, handing work to other threads costs more than it saves.
const PARALLEL_BYTES: usize = 1 << 18;

pub(crate) struct Analysis<'t> {
    /// The language of most of the text. A query is read in this language too.
    pub language: Language,
    /// The sentences of all documents, in order.
    pub sentences: IdVec<SentenceId, Sentence<'t>>,
    pub tokens: Vec<Token>,
    pub vocabulary: Vocabulary<'t>,
}

impl<'t> Analysis<'t> {
    /// Splits and tokenises documents. Fails if none of them has a sentence.
    pub fn of(
        documents: impl IntoIterator<Item: Into<Source<'t>>>,
        language: Language,
        splitting: Splitting,
        stop_list: &'t StopList,
    ) -> Result<Self> {
        let sources: Vec<_> = documents.into_iter().map(Into::into).collect();
        let analysis = Self::new(&sources, language, splitting, stop_list);
        analysis.check_has_sentences().map(|()| analysis)
    }

    pub fn check_has_sentences(&self) -> Result<()> {
        if self.sentences.is_empty() {
            return Err(Error::new(ErrorKind::NoSentences, "the input has no sentences to summarise"));
        }
        Ok(())
    }

    /// Splits and tokenises documents. The result does not depend on the number of threads.
    pub fn new(
        sources: &[Source<'t>],
        language: Language,
        splitting: Splitting,
        stop_list: &'t StopList,
    ) -> Self {
        let bytes: usize = sources.iter().map(|source| source.text.len()).sum();
        let threads = if bytes < PARALLEL_BYTES { 1 } else { rayon::current_num_threads() };
        let split = |(document, &source): (usize, &Source<'t>)| {
            sentence::split(document, source, source.language.unwrap_or(language), splitting)
        };
        // The sentences must be in one language.
        let tokenise = |sentences: &mut [Sentence<'t>]| {
            let language = sentences.first().map_or(language, |first| first.language);
            let bytes = sentences.iter().map(|sentence| sentence.text.len()).sum();
            let mut vocabulary = Vocabulary::new(language, stop_list, bytes);
            let (mut tokens, has_spaces) = (Vec::with_capacity(bytes / 5), language.script().has_spaces());
            for sentence in sentences {
                let first = tokens.len();
                vocabulary.tokenise(sentence.text, &mut tokens);
                sentence.tokens = first..tokens.len();
                sentence.words = if has_spaces { word_count(sentence.text) } else { sentence.tokens.len() };
            }
            (vocabulary, tokens)
        };
        let mut sentences: Vec<_> = match threads {
            1 => sources.iter().enumerate().flat_map(split).collect(),
            _ => sources.par_iter().enumerate().flat_map_iter(split).collect(),
        };
        if threads == 1 && sentences.iter().all(|sentence| sentence.language == language) {
            let (vocabulary, tokens) = tokenise(&mut sentences);
            return Self { language, sentences: sentences.into(), tokens, vocabulary };
        }

        let batch_size = sentences.len().div_ceil(threads).max(1);
        let in_one_language = sentences.chunk_by_mut(|a, b| a.language == b.language);
        let mut batches: Vec<_> = in_one_language.flat_map(|run| run.chunks_mut(batch_size)).collect();
        let parts: Vec<_> = match threads {
            1 => batches.iter_mut().map(|batch| tokenise(batch)).collect(),
            _ => batches.par_iter_mut().map(|batch| tokenise(batch)).collect(),
        };
        let (mut vocabulary, mut tokens) = (Vocabulary::new(language, stop_list, bytes), Vec::new());
        for (sentences, (part_vocabulary, part_tokens)) in batches.into_iter().zip(parts) {
            for sentence in sentences {
                sentence.tokens = sentence.tokens.start + tokens.len()..sentence.tokens.end + tokens.len();
            }
            let numbers = vocabulary.absorb(part_vocabulary);
            tokens.extend(part_tokens.into_iter().map(|token| Token { stem: numbers[token.stem], ..token }));
        }
        Self { language, sentences: sentences.into(), tokens, vocabulary }
    }

    pub fn tokens_of(&self, sentence: &Sentence) -> &[Token] {
        &self.tokens[sentence.tokens.clone()]
    }

    /// The sentence that has this one of [`Analysis::tokens`].
    pub fn sentence_with_token(&self, token: usize) -> &Sentence<'t> {
        &self.sentences
            [SentenceId::new(self.sentences.partition_point(|sentence| sentence.tokens.end <= token))]
    }

    pub fn sentences_of(&self, document: usize) -> impl Iterator<Item = SentenceId> + Clone + use<> {
        let before = |document| self.sentences.partition_point(|sentence| sentence.document < document);
        (before(document)..before(document + 1)).map(SentenceId::new)
    }

    /// The sentences of each document that has any.
    pub fn documents(&self) -> impl Iterator<Item = &[Sentence<'t>]> {
        self.sentences.chunk_by(|a, b| a.document == b.document)
    }
}
