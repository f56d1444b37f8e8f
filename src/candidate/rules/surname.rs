//! Sentences that cite someone by a surname alone, which only an earlier sentence explains: `…, Taylor added.`

use rustc_hash::FxHashMap;

use crate::ids::StemId;
use crate::text::{Analysis, Class, Sentence, Token};

/// Someone who is named at least once in every this many sentences is the text's subject, whom the summary will introduce
/// anyway.
const SENTENCES_A_MENTION: usize = 5;

#[derive(Default)]
struct Mentions {
    count: usize,
    /// The first sentence that has the name in full.
    introduction: Option<usize>,
}

pub(super) fn bare_speakers(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let speakers: Vec<_> =
        document.iter().map(|sentence| bare_speaker(sentence.text, analysis.tokens_of(sentence))).collect();
    let mut mentions: FxHashMap<StemId, Mentions> =
        speakers.iter().flatten().map(|&speaker| (speaker, Mentions::default())).collect();
    if mentions.is_empty() || document[0].language.capitalises_nouns() {
        return vec![false; document.len()];
    }
    for (index, sentence) in document.iter().enumerate() {
        let tokens = analysis.tokens_of(sentence);
        for (place, token) in tokens.iter().enumerate().filter(|(_, token)| is_name(token)) {
            if let Some(seen) = mentions.get_mut(&token.stem) {
                seen.count += 1;
                seen.introduction =
                    seen.introduction.or(tokens[..place].last().is_some_and(is_name).then_some(index));
            }
        }
    }
    let is_stranger = |(index, speaker): (usize, &Option<StemId>)| {
        speaker.is_some_and(|speaker| {
            let Mentions { count, introduction } = mentions[&speaker];
            introduction.is_some_and(|earlier| earlier < index)
                && SENTENCES_A_MENTION * count < document.len()
        })
    };
    speakers.iter().enumerate().map(is_stranger).collect()
}

/// A name of one word, with or without `Mr`, next to a verb of speech.
fn bare_speaker(text: &str, tokens: &[Token]) -> Option<StemId> {
    let name_at = |place: Option<usize>| tokens.get(place?).filter(|token| is_name(token));
    let alone_at = |place: usize| {
        // In `the end of May, Taylor added`, the comma keeps two names apart.
        let is_first_name = |first: &Token| !text[first.span().end..tokens[place].span().start].contains(',');
        let is_alone = place < tokens.len()
            && !name_at(place.checked_sub(1)).is_some_and(is_first_name)
            && name_at(Some(place + 1)).is_none();
        name_at(Some(place)).filter(|_| is_alone).map(|name| name.stem)
    };
    let verb = tokens.iter().position(|token| token.is(Class::Speech))?;
    verb.checked_sub(1).and_then(alone_at).or_else(|| alone_at(verb + 1).filter(|_| verb + 2 == tokens.len()))
}

fn is_name(token: &Token) -> bool {
    token.is_capitalised && !token.is_stop && !token.is(Class::Prefix) && !token.is(Class::Topical)
}
