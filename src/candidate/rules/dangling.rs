//! Sentences that cannot be understood without the one before.

use super::shape::SentenceShape;
use crate::text::{Class, Token, fold, words};

/// How far into a sentence a word can still tie it to the one before.
const OPENING_TOKENS: usize = 5;
/// How many tokens after `it` or `il` are searched for a sign that it refers to nothing, as in `It is by no means
/// possible`.
const DUMMY_REACH: usize = 6;
/// A first name and a surname. Anything longer before a colon is part of the sentence.
const MOST_WORDS_IN_SPEAKER: usize = 2;
/// The most words in a closing tag such as `a-t-il ensuite affirmé`.
const LONGEST_TAG: usize = 5;
/// The tag's pronoun and verb are looked for in this many final tokens.
const TAG_TOKENS: usize = 4;

pub(super) fn dangles(shape: &SentenceShape) -> bool {
    let speech = after_speaker(shape);
    speech.tokens.len() > 1
        && (opens_on_link(&after_neutral_opening(&speech)) || has_unnamed_speaker(&speech))
}

/// Whether the first few words tie the sentence to the one before.
fn opens_on_link(shape: &SentenceShape) -> bool {
    let [first, second, ..] = shape.tokens else { return false };
    // `Alors que…` and `Mais attendu que…` open a sentence that is complete in itself.
    let is_conjunction = first.is(Class::Recital) && second.is(Class::Recital);
    let points_back = first.is(Class::Anaphor) && !second.is(Class::Deictic) && !is_conjunction;
    let adds = shape.tokens.iter().take(OPENING_TOKENS).any(|token| token.is(Class::Additive));
    points_back || adds || opens_on_pronoun(shape)
}

/// In a transcript the sentence starts after `Speaker :`.
fn after_speaker<'a>(shape: &SentenceShape<'a>) -> SentenceShape<'a> {
    let speech = shape.text.split_once(':').map(|(_, speech)| speech);
    let speech = speech
        .filter(|speech| speech.starts_with(' ') && shape.tokens_before(speech) <= MOST_WORDS_IN_SPEAKER);
    speech.map_or(*shape, |speech| shape.from(speech.trim_start()))
}

/// `So far…` and `Même si…` open like words that point back, and do not. What follows them still may.
fn after_neutral_opening<'a>(shape: &SentenceShape<'a>) -> SentenceShape<'a> {
    if !shape.opens_with(Class::Anaphor) {
        return *shape;
    }
    let rest_after = |(phrase, opens_clause): (&str, bool)| {
        let rest = shape.after(shape.tokens.get(phrase.split(' ').count() - 1)?);
        let written = shape.tokens.iter().map(|token| fold(shape.word(token)));
        let has_its_words = phrase.split(' ').zip(written).all(|(wanted, word)| wanted == word);
        // `So, far more…` has the same words.
        let is_unbroken = !shape.text[..shape.text.len() - rest.text.len()].contains(',');
        let has_main_clause = !opens_clause || rest.text.contains(", ");
        (has_its_words && is_unbroken && has_main_clause).then_some(rest)
    };
    shape.language.neutral_openings().find_map(rest_after).unwrap_or(*shape)
}

/// Whether a pronoun comes before any word that it could stand for.
fn opens_on_pronoun(shape: &SentenceShape) -> bool {
    let names_nothing = |token: &&Token| {
        token.is_stop || token.is(Class::Opener) || token.is(Class::Pronoun) && !token.is_capitalised
    };
    let is_dummy = |place: usize| {
        // In `It relates to` and `It means that`, the little word only goes with the verb.
        let shows_it = |(distance, next): (usize, &Token)| {
            next.is(Class::Impersonal) && !(distance == 2 && next.is_stop && !shape.tokens[place + 1].is_stop)
        };
        shape.language.is_dummy_pronoun(shape.word(&shape.tokens[place]))
            && shape.tokens[place..].iter().take(DUMMY_REACH).enumerate().any(shows_it)
    };
    let opening = shape.tokens.iter().take(OPENING_TOKENS).take_while(names_nothing);
    opening.enumerate().any(|(place, token)| token.is(Class::Pronoun) && !is_dummy(place))
}

/// `…, he said.`, `…, a-t-il affirmé.`, or a quotation with nobody to say it.
fn has_unnamed_speaker(&SentenceShape { text, tokens, language, .. }: &SentenceShape) -> bool {
    let closing = &tokens[tokens.len().saturating_sub(TAG_TOKENS)..];
    let tag = || {
        text.rsplit([',', '"', '”', '»']).find(|part| part.contains(char::is_alphabetic)).unwrap_or_default()
    };
    let is_tagged = closing.iter().any(|token| token.is(Class::Speech))
        && closing.iter().any(|token| token.is(Class::Pronoun))
        && words(tag()).nth(LONGEST_TAG).is_none();
    let is_pronoun_speaking = |pair: &[Token]| {
        pair[0].is(Class::Pronoun) && pair[1].is(Class::Speech)
            || pair[0].is(Class::Speech) && pair[1].is(Class::Pronoun)
    };
    let is_bare = || {
        text.trim_end_matches(['.', ' ']).ends_with(['"', '”', '»', '“', '«', '\''])
            && !tokens.iter().any(|token| token.is(Class::Speech))
    };
    let is_quotation = text.starts_with(['"', '“', '«', '„', '»', '`']);
    is_tagged
        || language.lists(Class::Speech)
            && is_quotation
            && (is_bare() || tokens.windows(2).any(is_pronoun_speaking))
}
