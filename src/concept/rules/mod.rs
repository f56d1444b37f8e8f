//! Which sentences may stand in a summary.

mod dangling;
mod form;
mod listing;
mod similarity;

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
pub(crate) use similarity::Similarity;

use super::{Reason, Recipe, Rule};
use crate::text::{Analysis, Token, fold, printed_words};

/// For each sentence, the first of the recipe's rules that bars it.
pub(crate) fn screen(analysis: &Analysis, recipe: &Recipe) -> Vec<Option<Reason>> {
    let mut bars = Vec::with_capacity(analysis.sentences.len());
    let habits = form::Habits::of(analysis);
    for document in analysis.documents() {
        let listed = recipe.follows(Rule::Listing).then(|| listing::entries(analysis, document));
        let headers = recipe.follows(Rule::Header).then(|| listing::headers(analysis, document));
        let annex = recipe.follows(Rule::Annex).then(|| listing::annexes(analysis, document));
        let mut has_begun = false;
        for (index, sentence) in document.iter().enumerate() {
            let form = form::Form::new(analysis, sentence, habits);
            let is_marked = |marks: &Option<Vec<bool>>| marks.as_ref().is_some_and(|marks| marks[index]);
            let tests: [(Rule, Reason, &dyn Fn() -> bool); 10] = [
                (Rule::Annex, Reason::Annex, &|| is_marked(&annex)),
                (Rule::Header, Reason::Header, &|| is_marked(&headers)),
                (Rule::Table, Reason::Table, &|| form.is_table_row()),
                (Rule::Caption, Reason::Caption, &|| form.is_caption()),
                (Rule::Notice, Reason::Notice, &|| form.is_notice()),
                (Rule::Listing, Reason::Listing, &|| is_marked(&listed)),
                (Rule::Byline, Reason::Byline, &|| form.is_byline()),
                (Rule::Headline, Reason::Headline, &|| form.is_headline()),
                (Rule::Fragment, Reason::Fragment, &|| form.is_fragment()),
                (Rule::Dangling, Reason::Dangling, &|| has_begun && dangling::dangles(&form)),
            ];
            let broken = tests.iter().find(|(rule, _, applies)| recipe.follows(*rule) && applies());
            let bar = broken.map(|&(_, reason, _)| reason);
            has_begun |= matches!(bar, None | Some(Reason::Fragment));
            bars.push(bar.or((sentence.words < recipe.min_words).then_some(Reason::Short)));
        }
    }
    bars
}

/// Sentences are the same when they differ only in case, spacing and the encoding of accents.
struct Wording<'a>(&'a [Token], &'a str);

impl Hash for Wording<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|token| state.write_u32(token.stem));
    }
}

impl PartialEq for Wording<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1 || printed_words(self.1).map(fold).eq(printed_words(other.1).map(fold))
    }
}

impl Eq for Wording<'_> {}

/// Bars all copies of a sentence but one: the first that nothing else bars, or else the first. Gives, for
/// each sentence, the copy that is kept.
pub(crate) fn mark_duplicates(analysis: &Analysis, bars: &mut [Option<Reason>]) -> Vec<usize> {
    let mut firsts = FxHashMap::with_capacity_and_hasher(bars.len(), Default::default());
    let wordings =
        analysis.sentences.iter().map(|sentence| Wording(analysis.tokens_of(sentence), sentence.text));
    let first_copies: Vec<_> =
        wordings.enumerate().map(|(index, wording)| *firsts.entry(wording).or_insert(index)).collect();

    let mut kept_by_first = first_copies.clone();
    for (index, &first) in first_copies.iter().enumerate().filter(|&(index, &first)| index != first) {
        let kept = &mut kept_by_first[first];
        let is_better = bars[index].is_none() && bars[*kept].is_some();
        let copy = if is_better { std::mem::replace(kept, index) } else { index };
        bars[copy] = Some(Reason::Duplicate);
    }
    first_copies.into_iter().map(|first| kept_by_first[first]).collect()
}
