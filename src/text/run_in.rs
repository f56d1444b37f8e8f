//! A heading that opens its paragraph, and ends in a full stop as a sentence does: `5. Liability. The Supplier…`

use super::{Analysis, BlockKind, Class, Sentence, Token, without_marker};

const MOST_WORDS: usize = 5;

/// Whether the sentence at `index` is such a heading. `document` has the sentences of one document.
pub(crate) fn is_run_in_heading(analysis: &Analysis, document: &[Sentence], index: usize) -> bool {
    let sentence = &document[index];
    let opens_paragraph =
        sentence.opens_block && document.get(index + 1).is_some_and(|next| !next.opens_block);
    if !opens_paragraph || sentence.speaker.is_some() || sentence.words > MOST_WORDS + 1 {
        return false;
    }
    let title = without_marker(sentence.text);
    let marker = sentence.text.len() - title.len();
    let words = || analysis.tokens_of(sentence).iter().filter(|token| token.span().start >= marker);
    let shows_clause = |token: &Token| {
        [Class::Auxiliary, Class::Personal, Class::Pronoun].into_iter().any(|class| token.is(class))
    };
    let is_numbered = marker > 0 || sentence.kind == BlockKind::ListItem;
    let is_in_title_case = words().all(|token| token.is_capitalised || token.is_stop || token.is_number);
    // `2. Stop the server.` is a step.
    let is_terse =
        is_numbered && words().count() < MOST_WORDS && !words().any(|token| token.is(Class::Article));
    title.ends_with('.')
        && sentence.language.lists(Class::Auxiliary)
        && !words().any(shows_clause)
        && (is_terse || is_in_title_case)
}
