//! Sentences that cannot be understood without the one before.

use super::form::Form;
use crate::text::{Class, Token, words};

/// How far into a sentence a word can still tie it to the one before.
const OPENING_TOKENS: usize = 5;

pub(super) fn dangles(form: &Form) -> bool {
    // In a transcript the sentence starts after `Speaker :`.
    let (speaker, text) = (form.text.split_once(':').filter(|(_, rest)| rest.starts_with(' ')))
        .map(|(label, rest)| (words(label).count(), rest.trim_start()))
        .filter(|&(label, _)| label <= 2)
        .unwrap_or((0, form.text));
    let tokens = &form.tokens[speaker..];
    let [first, second, ..] = tokens else { return false };
    let is_name = |token: &Token| token.is_capitalised && !token.is_stop && !token.is(Class::Opener);
    let opening = &tokens[..tokens.len().min(OPENING_TOKENS)];

    let points_back = first.is(Class::Anaphor) && !second.is(Class::Deictic) && !is_conjunction(form, text);
    let adds = opening.iter().any(|token| token.is(Class::Additive));
    let unnamed = opening.iter().take_while(|token| {
        !is_name(token) && (token.is_stop || token.is(Class::Opener) || token.is(Class::Pronoun))
    });
    let lacks_antecedent = unnamed.zip(words(text)).enumerate().any(|(place, (token, word))| {
        let is_dummy = || {
            form.language.is_dummy_pronoun(word)
                && tokens[place..].iter().take(6).any(|next| next.is(Class::Impersonal))
        };
        token.is(Class::Pronoun) && !is_dummy()
    });
    points_back || adds || lacks_antecedent || has_unnamed_speaker(text, tokens)
}

/// `Alors que…`, `So far…` and `Même si…` open a sentence that is complete in itself.
fn is_conjunction(form: &Form, text: &str) -> bool {
    let mut words = words(text);
    let is_recital = |word| form.language.is(Class::Recital, word);
    words.next().is_some_and(is_recital) && words.next().is_some_and(is_recital)
}

/// `…, he said.`, `…, a-t-il affirmé.`, or a quotation with nobody to say it.
fn has_unnamed_speaker(text: &str, tokens: &[Token]) -> bool {
    let closing = &tokens[tokens.len().saturating_sub(4)..];
    let tag =
        text.rsplit([',', '"', '”', '»']).find(|part| part.contains(char::is_alphabetic)).unwrap_or_default();
    let is_tagged = closing.iter().any(|token| token.is(Class::Speech))
        && closing.iter().any(|token| token.is(Class::Pronoun))
        && words(tag).nth(5).is_none();
    let is_pronoun_speaking = |pair: &[Token]| {
        pair[0].is(Class::Pronoun) && pair[1].is(Class::Speech)
            || pair[0].is(Class::Speech) && pair[1].is(Class::Pronoun)
    };
    let is_bare = || {
        text.trim_end_matches(['.', ' ']).ends_with(['"', '”', '»', '“', '«', '\''])
            && !tokens.iter().any(|token| token.is(Class::Speech))
    };
    let is_quotation = text.starts_with(['"', '“', '«', '„', '»', '`']);
    is_tagged || is_quotation && (is_bare() || tokens.windows(2).any(is_pronoun_speaking))
}
