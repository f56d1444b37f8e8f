//! Whether two sentences say the same.

use crate::select::Rows;
use crate::text::Analysis;

/// The distinct content stems of each sentence.
pub(crate) struct Similarity {
    stems: Rows<u32>,
    is_marked: Vec<bool>,
}

impl Similarity {
    pub fn new(analysis: &Analysis, sentences: &[usize]) -> Self {
        let mut last_holder = vec![usize::MAX; analysis.vocabulary.len()];
        let mut stems = Rows::with_capacity(sentences.len(), analysis.tokens.len() / 2);
        for &sentence in sentences {
            let content =
                analysis.tokens_of(&analysis.sentences[sentence]).iter().filter(|token| !token.is_stop);
            let is_first =
                |&stem: &u32| std::mem::replace(&mut last_holder[stem as usize], sentence) != sentence;
            stems.push(content.map(|token| token.stem).filter(is_first));
        }
        Self { stems, is_marked: vec![false; analysis.vocabulary.len()] }
    }

    /// Those of `others` whose cosine with `sentence` is `threshold` or more, or that are mostly inside it
    /// or it inside them.
    pub fn alike(
        &mut self,
        sentence: usize,
        others: impl Iterator<Item = usize>,
        threshold: f32,
    ) -> Vec<usize> {
        let own = &self.stems[sentence];
        own.iter().for_each(|&stem| self.is_marked[stem as usize] = true);
        let is_alike = |&other: &usize| {
            let theirs = &self.stems[other];
            let shared = theirs.iter().filter(|&&stem| self.is_marked[stem as usize]).count() as f32;
            let (shorter, longer) = (own.len().min(theirs.len()) as f32, own.len().max(theirs.len()) as f32);
            other != sentence
                && shared >= 3.0
                && (shared * shared >= threshold * threshold * shorter * longer
                    || shared >= 1.4 * threshold * shorter)
        };
        let alike = others.filter(is_alike).collect();
        own.iter().for_each(|&stem| self.is_marked[stem as usize] = false);
        alike
    }
}
