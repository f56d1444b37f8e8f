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

    /// The first `most` of `others` that say the same as `sentence`.
    pub fn repeats(
        &mut self,
        sentence: usize,
        others: impl Iterator<Item = usize>,
        most: usize,
    ) -> Vec<usize> {
        let own = &self.stems[sentence];
        own.iter().for_each(|&stem| self.is_marked[stem as usize] = true);
        let is_repeat = |&other: &usize| {
            let theirs = &self.stems[other];
            let shared = theirs.iter().filter(|&&stem| self.is_marked[stem as usize]).count();
            other != sentence && are_alike(shared, own.len(), theirs.len())
        };
        let repeats = others.filter(is_repeat).take(most).collect();
        own.iter().for_each(|&stem| self.is_marked[stem as usize] = false);
        repeats
    }

    /// Splits a sentence's repeats into some that all repeat each other too, and the rest. The stems
    /// that all of the first share prove it, so no pairs need comparing.
    pub fn clique(&self, sentence: usize, repeats: Vec<usize>) -> (Vec<usize>, Vec<usize>) {
        let mut core = self.stems[sentence].to_vec();
        let mut longest = core.len();
        repeats.into_iter().partition(|&other| {
            let theirs = &self.stems[other];
            let joins =
                are_alike(core.iter().filter(|stem| theirs.contains(stem)).count(), longest, theirs.len());
            if joins {
                core.retain(|stem| theirs.contains(stem));
                longest = longest.max(theirs.len());
            }
            joins
        })
    }
}

/// The cosine of the two sets of stems is a half or more, or the smaller is 70% inside the larger.
fn are_alike(shared: usize, first: usize, second: usize) -> bool {
    shared >= 3 && (4 * shared * shared >= first * second || 10 * shared >= 7 * first.min(second))
}
