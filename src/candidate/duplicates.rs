//! Sentences that are written more than once.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::reason::Objections;
use super::{Reason, Rules};
use crate::ids::{IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, Token, fold, printed_words};

/// Sentences are the same when they differ only in case, spacing and the encoding of accents, and are not printed
/// as the words of different speakers or with different companions.
struct Wording<'a> {
    tokens: &'a [Token],
    text: &'a str,
    speaker: Option<&'a str>,
    companion: Option<&'a str>,
}

impl Hash for Wording<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tokens.iter().for_each(|token| token.stem.hash(state));
        (self.speaker, self.companion).hash(state);
    }
}

impl PartialEq for Wording<'_> {
    fn eq(&self, other: &Self) -> bool {
        let folded = |text| printed_words(text).map(fold);
        (self.speaker, self.companion) == (other.speaker, other.companion)
            && (self.text == other.text || folded(self.text).eq(folded(other.text)))
    }
}

impl Eq for Wording<'_> {}

/// Marks all copies of a sentence but one as duplicates. The copy that stays is the first that has no other objection, or
/// else the first. Gives that copy for each sentence.
pub(super) fn mark(
    analysis: &Analysis,
    outline: &Outline,
    rules: Rules,
    objections: &mut Objections,
) -> IdVec<SentenceId, SentenceId> {
    let mut firsts = FxHashMap::with_capacity_and_hasher(objections.len(), Default::default());
    let wordings = analysis.sentences.entries().map(|(id, sentence)| {
        let speaker = sentence.speaker.filter(|_| rules.prints_labels);
        let companion = outline.sentences[id].companion.map(|companion| analysis.sentences[companion].text);
        (id, Wording { tokens: analysis.tokens_of(sentence), text: sentence.text, speaker, companion })
    });
    let first_copies: IdVec<SentenceId, _> =
        wordings.map(|(id, wording)| *firsts.entry(wording).or_insert(id)).collect();

    let mut kept_by_first = first_copies.clone();
    for (sentence, &first) in first_copies.entries().filter(|&(sentence, &first)| sentence != first) {
        let kept = &mut kept_by_first[first];
        let is_better = objections[sentence].is_none() && objections[*kept].is_some();
        let copy = if is_better { std::mem::replace(kept, sentence) } else { sentence };
        objections[copy] = Some(Reason::Duplicate);
    }
    first_copies.iter().map(|&first| kept_by_first[first]).collect()
}
