//! Whether a document is a judgment. News of a case and a party's brief have many of the same words.

use std::sync::LazyLock;

use super::wording::words;
use crate::outline::Body;
use crate::outline::model::{Features, Linear, key};
use crate::text::{Class, Cue};

/// Only a text in which one word in so many is about courts and parties is worth scoring.
const MOST_WORDS_A_FORENSIC_WORD: usize = 700;
const FEWEST_FORENSIC_WORDS: usize = 3;
/// In log-odds. This is enough for a text that has a court's caption, its voice and a result, whatever its subject.
const LEAST_SCORE_WITH_FORM: f32 = -4.0;
/// So many words of the opening, and of the close, are looked at apart.
const EDGE_WORDS: usize = 200;
const EDGE_SENTENCES: usize = 37;
/// Of the rest, about so many sentences are looked at, evenly spread.
const SAMPLED_SENTENCES: usize = 150;

const CUES: [Cue; 7] = [
    Cue::CourtCaption,
    Cue::Pleading,
    Cue::OrderOpening,
    Cue::Disposal,
    Cue::OwnVoice,
    Cue::Holding,
    Cue::Enactment,
];

static MODEL: LazyLock<Linear<1>> =
    LazyLock::new(|| Linear::new("kind.bin", include_bytes!("../model/kind.bin")));

pub(in crate::outline) fn is_one(body: &Body) -> bool {
    // A party's brief has a court's caption and asks for an order, but says near its start or its end what it is.
    if !could_be_one(body) || has_at_edges(body, Cue::Pleading) {
        return false;
    }
    let [score] = MODEL.scores(&features(body));
    let has_form =
        || [Cue::CourtCaption, Cue::OwnVoice, Cue::Disposal].into_iter().all(|cue| has_at_edges(body, cue));
    score > 0.0 || score > LEAST_SCORE_WITH_FORM && has_form()
}

fn has_at_edges(body: &Body, cue: Cue) -> bool {
    let edges = body.all().take(EDGE_SENTENCES).chain(body.all().rev().take(EDGE_SENTENCES));
    edges.filter(|&sentence| !body.is_quoted(sentence)).any(|sentence| body.has(sentence, cue))
}

pub(in crate::outline) fn could_be_one(body: &Body) -> bool {
    let forensic = body.count(Class::Forensic) + body.count(Class::Party);
    forensic >= FEWEST_FORENSIC_WORDS && MOST_WORDS_A_FORENSIC_WORD * forensic >= body.words
}

pub(in crate::outline) fn features(body: &Body) -> Features {
    let mut features = Features::default();
    features.add(key("bias"));
    features.add(key("forensic").size(1000 * body.count(Class::Forensic) / body.words.max(1)));
    features.add(key("speech").size(1000 * body.count(Class::Speech) / body.words.max(1)));

    let in_order = body.all().flat_map(|sentence| words(body, sentence));
    let backwards = body.all().rev().flat_map(|sentence| words(body, sentence).into_iter().rev());
    let mut sample: Vec<_> = body.all().step_by(body.sentences.len().div_ceil(SAMPLED_SENTENCES)).collect();
    let parts: [(_, Vec<_>); 3] = [
        ("opening", in_order.take(EDGE_WORDS).collect()),
        ("close", backwards.take(EDGE_WORDS).collect()),
        ("text", sample.iter().flat_map(|&sentence| words(body, sentence)).collect()),
    ];
    for (name, words) in parts {
        let pairs = words.windows(2).map(|pair| key(name).and(pair[0]).and(pair[1]));
        let mut keys: Vec<_> = words.iter().map(|word| key(name).and(word)).chain(pairs).collect();
        keys.sort_unstable_by_key(|key| key.0);
        keys.dedup_by_key(|key| key.0);
        features.add_bag(keys, 4.0);
    }

    // The caption and the order are too short for a sample to meet.
    sample.extend(body.all().take(EDGE_SENTENCES).chain(body.all().rev().take(EDGE_SENTENCES)));
    sample.sort_unstable();
    sample.dedup();
    for cue in CUES {
        let count = sample.iter().filter(|&&sentence| !body.is_quoted(sentence) && body.has(sentence, cue));
        features.add_value(key("cue").and(cue.name()).size(count.take(4).count()), 1.5);
    }
    features
}
