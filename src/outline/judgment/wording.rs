//! The first model: a sentence's own words, the cues in and before it, its layout and its place.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::scores::{Scores, TRAITS};
use super::worth;
use crate::outline::model::{Features, Key, Linear, key};
use crate::outline::{Body, lists, merit, quotes};
use crate::text::{BlockKind, Cue};

/// A sentence's first so many words usually hold its subject and its verb.
const EARLY_WORDS: usize = 8;
/// In bytes. Words that start alike for so long count as one besides.
const PREFIX: usize = 5;
const VOICES: [Cue; 5] = [Cue::Argument, Cue::EarlierDecision, Cue::OwnVoice, Cue::Holding, Cue::Proceedings];

static MODEL: LazyLock<Linear<TRAITS>> =
    LazyLock::new(|| Linear::new("wording.bin", include_bytes!("../model/wording.bin")));

/// The log-odds of each sentence.
pub(in crate::outline) fn scores(body: &Body) -> Vec<Scores> {
    features(body)
        .map(|features| Scores { traits: MODEL.scores(&features), worth: worth::of(body, &features) })
        .collect()
}

/// A sentence's words in lower case and without accents. Every number is `0`.
pub(super) fn words<'b>(body: &'b Body, sentence: usize) -> Vec<&'b str> {
    let pieces = body.plain(sentence).as_str().split(|c: char| !c.is_alphanumeric());
    let word = |piece: &'b str| if piece.starts_with(|c: char| c.is_ascii_digit()) { "0" } else { piece };
    pieces.filter(|piece| !piece.is_empty()).map(word).collect()
}

/// The features of each sentence in turn.
pub(in crate::outline) fn features(body: &Body) -> impl Iterator<Item = Features> {
    let words: Vec<_> = body.all().map(|sentence| words(body, sentence)).collect();
    let cues: Vec<_> = body.all().map(|sentence| cues(body, sentence)).collect();
    let (mut recurrences, governors) = (recurrences(&words), lists::governors(body));
    let (mut words_before, mut heading) = (0, None);
    // The last cue of a voice, and its sentence.
    let mut floor: Option<(Cue, usize)> = None;
    // For each cue, how many sentences back it was last seen.
    let mut distances = [usize::MAX; Cue::OF_JUDGMENTS.len()];
    let order_opening =
        Cue::OF_JUDGMENTS.iter().position(|&cue| cue == Cue::OrderOpening).expect("it is listed");
    body.all().map(move |sentence| {
        let mut features = std::mem::take(&mut recurrences[sentence]);
        features.add(key("language").and(body.language.code()));
        add_words(&mut features, &words[sentence]);
        add_shape(&mut features, body, sentence);
        add_place(&mut features, body, sentence, words_before);
        words_before += body.sentences[sentence].words;

        let around = [("previous", sentence.wrapping_sub(1)), ("next", sentence + 1)];
        for (side, other) in around.into_iter().filter(|&(_, other)| other < words.len()) {
            let early = words[other].iter().take(EARLY_WORDS);
            features.add_bag(early.map(|word| key(side).and(word)), 0.7);
            features.add(key(side).and("ending").and(ending(body, other)));
            features.add(key(side).and("words").size(body.sentences[other].words));
            cues[other].iter().for_each(|&cue| features.add_value(cue_key(cue).and(side), 0.5));
        }
        if let Some(governor) = governors[sentence] {
            let early_and_late =
                words[governor].iter().take(EARLY_WORDS).chain(words[governor].iter().rev().take(6));
            features.add_bag(early_and_late.map(|word| key("governor").and(word)), 1.5);
            cues[governor].iter().for_each(|&cue| features.add(cue_key(cue).and("governor")));
        }
        heading = if body.is_heading(sentence) { Some(sentence) } else { heading };
        let of_heading = heading.map_or(&[][..], |heading| &words[heading]);
        features.add_bag(of_heading.iter().map(|word| key("heading").and(word)), 0.7);

        for (cue, distance) in Cue::OF_JUDGMENTS.into_iter().zip(&mut distances) {
            *distance = if cues[sentence].contains(&cue) { 0 } else { distance.saturating_add(1) };
            if *distance == 0 {
                features.add_value(cue_key(cue), 2.0);
            }
            // What a heading or the opening of an order announces holds for many sentences.
            if cue.has_lasting_effect() && (1..64).contains(distance) {
                features.add(cue_key(cue).and("since").size(*distance / 4));
            }
        }
        if (1..32).contains(&distances[order_opening]) {
            cues[sentence].iter().for_each(|&cue| features.add(cue_key(cue).and("in order")));
        }
        // Whoever spoke last usually goes on, at least to the end of the paragraph.
        let voice = cues[sentence].iter().find(|cue| VOICES.contains(cue));
        if let Some((cue, earlier)) = floor.filter(|&(_, earlier)| voice.is_none() && sentence - earlier < 16)
        {
            let is_in_paragraph = body.paragraph_of(sentence).contains(&earlier);
            let floor = cue_key(cue).and("floor").at(usize::from(is_in_paragraph));
            features.add_value(floor, 1.5);
            features
                .add(floor.size(sentence - earlier).at(usize::from(body.paragraph_of(sentence).len() > 16)));
        }
        floor = voice.map(|&cue| (cue, sentence)).or(floor.filter(|_| !body.is_heading(sentence)));
        // The cue that comes first usually governs the others: `He submits that the judge was wrong`.
        cues[sentence].windows(2).for_each(|two| features.add(cue_key(two[0]).and(two[1].name())));
        features
    })
}

fn cue_key(cue: Cue) -> Key {
    key("cue").and(cue.name())
}

/// In the order in which the sentence has them.
fn cues(body: &Body, sentence: usize) -> Vec<Cue> {
    let found =
        Cue::OF_JUDGMENTS.into_iter().filter(|cue| !cue.is_heading() || body.sentences[sentence].words < 16);
    let mut found: Vec<_> = found.filter_map(|cue| Some((body.find(sentence, cue)?.start, cue))).collect();
    found.sort_by_key(|&(start, _)| start);
    found.into_iter().map(|(_, cue)| cue).collect()
}

fn add_words(features: &mut Features, words: &[&str]) {
    features.add_bag(words.iter().map(|word| key("word").and(word)), 2.0);
    features.add_bag(words.iter().filter_map(|word| Some(key("prefix").and(word.get(..PREFIX)?))), 1.5);
    features.add_bag(words.windows(2).map(|pair| key("pair").and(pair[0]).and(pair[1])), 2.0);
    features.add_bag(words.iter().take(EARLY_WORDS).map(|word| key("early").and(word)), 1.5);
    features.add_bag(words.iter().rev().take(4).map(|word| key("late").and(word)), 1.0);
    let mut opening = key("opening");
    for word in words.iter().take(3) {
        opening = opening.and(word);
        features.add_value(opening, 0.7);
    }
}

fn add_shape(features: &mut Features, body: &Body, sentence: usize) {
    let (text, tokens) = (body.text(sentence), body.tokens(sentence));
    let fifths = |count: usize| 5 * count / tokens.len().max(1);
    let is_in_capitals = |word: &str| word.len() > 2 && word.chars().all(char::is_uppercase);
    let in_capitals: Vec<_> = tokens.iter().map(|token| is_in_capitals(&text[token.span()])).collect();
    features.add(key("words").size(tokens.len() * tokens.len() / 4));
    features.add(key("names").at(fifths(tokens.iter().filter(|token| token.is_capitalised).count())));
    features.add(key("numbers").at(fifths(2 * tokens.iter().filter(|token| token.is_number).count())));
    features.add(key("capitals").at(fifths(in_capitals.iter().filter(|&&is| is).count())));
    features.add_if(key("opens in capitals"), in_capitals.iter().take(2).any(|&is| is));
    features.add_if(key("opens in lower case"), text.starts_with(char::is_lowercase));
    features.add(key("ending").and(ending(body, sentence)));
    features.add_if(key("quoted"), body.is_quoted(sentence));
    features
        .add(key("quoted share").at((4.0 * quotes::share(body.plain(sentence).as_str())).ceil() as usize));
    features.add_if(key("opens paragraph"), body.sentences[sentence].opens_block);
    features.add_if(key("ends paragraph"), body.paragraph_of(sentence).end == sentence + 1);
    features.add_if(key("is heading"), body.is_heading(sentence));
    features.add_if(key("is item"), body.sentences[sentence].kind == BlockKind::ListItem);
    features.add_if(key("points back"), merit::points_back(body, sentence));
    features.add_value(key("obscurity"), merit::obscurity(body, sentence));
    features.add_value(key("centrality"), 2.0 * body.centrality(sentence));
}

fn add_place(features: &mut Features, body: &Body, sentence: usize, words_before: usize) {
    features.add(key("tenth").at(10 * words_before / body.words.max(1)));
    features.add(key("words before").size(words_before / 32));
    features.add(key("words after").size((body.words - words_before - body.sentences[sentence].words) / 16));
    features.add(key("length").size(body.words / 500));
}

/// Its last mark, or nothing if it ends in a letter or a digit.
fn ending<'b>(body: &'b Body, sentence: usize) -> &'b str {
    let plain = body.plain(sentence).as_str();
    let last = plain.char_indices().next_back().filter(|(_, mark)| !mark.is_alphanumeric());
    last.map_or("", |(at, _)| &plain[at..])
}

/// How often the document has each word pair: in all, in its opening and in its close.
fn count_pairs<'w>(words: &'w [Vec<&'w str>]) -> FxHashMap<&'w [&'w str], [usize; 3]> {
    /// The opening and the close are each one in so many of the sentences.
    const PARTS: usize = 6;
    let mut counts = FxHashMap::<_, [usize; 3]>::default();
    for (sentence, of_sentence) in words.iter().enumerate() {
        let part = PARTS * sentence / words.len();
        for pair in of_sentence.windows(2) {
            let [all, opening, close] = counts.entry(pair).or_default();
            (*all, *opening, *close) =
                (*all + 1, *opening + usize::from(part == 0), *close + usize::from(part == PARTS - 1));
        }
    }
    counts
}

/// For each sentence, the shares of its word pairs that the document has once, a few times or often, and where.
fn recurrences(words: &[Vec<&str>]) -> Vec<Features> {
    let counts = count_pairs(words);
    let of_sentence = |words: &Vec<&str>| {
        let mut shares = Vec::<(Key, f32)>::new();
        for [all, opening, close] in words.windows(2).map(|pair| counts[pair]) {
            let places = key("pairs in").size(all.min(4)).at(opening.min(2)).at(close.min(1));
            for key in [key("pairs").size(all), places] {
                let place = shares.iter().position(|(known, _)| known.0 == key.0).unwrap_or(shares.len());
                shares.extend((place == shares.len()).then_some((key, 0.0)));
                shares[place].1 += 4.0 / words.len() as f32;
            }
        }
        Features(shares)
    };
    words.iter().map(of_sentence).collect()
}
