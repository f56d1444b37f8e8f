//! The features of each word of a cover.

use std::ops::Range;

use regex::regex;

use super::cover::{Cover, LANDMARKS, Word};
use crate::outline::model::{Features, key};
use crate::text::{Plain, month_number};

/// In words. A landmark that is further off says nothing.
const REACH: usize = 64;

/// The features of each word in turn.
pub(in crate::outline) fn of(cover: &Cover) -> impl Iterator<Item = Features> {
    let words = &cover.words;
    let shapes: Vec<_> = words.iter().map(|word| shape(&cover.text[word.span.clone()], word)).collect();
    let gaps: Vec<_> = (0..=words.len()).map(|word| marks(cover.gap(word))).collect();
    let runs = runs(cover);
    let citations = neutral_citations(cover);
    // For each class, its last word so far and how many it has had.
    let mut latest = [(None, 0); LANDMARKS.len()];
    (0..words.len()).map(move |at| {
        let mut features = Features::default();
        features.add(key("bias"));
        features.add_if(key("from start").size(at / 4), at < cover.closing);
        features.add(key("to end").size(((words.len() - at) / 8).min(32)));
        features.add(key("count").and(&shapes[at]).size(words[at].count));
        features.add_if(key("link"), words[at].is_link);
        features.add_if(key("after link"), at > 0 && words[at - 1].is_link);
        for other in at.saturating_sub(2)..words.len().min(at + 3) {
            let near = |name| key(name).at(other + 2 - at);
            features.add(near("word").and(&words[other].plain));
            features.add(near("shape").and(&shapes[other]));
            features.add(near("marks").and(&gaps[other]));
            let next = shapes.get(other + 1).map_or("", |next| next);
            features.add(near("shapes").and(&shapes[other]).and(&gaps[other + 1]).and(next));
        }
        let bag = |name, words: &[Word]| Vec::from_iter(words.iter().map(|word| key(name).and(&word.plain)));
        features.add_bag(bag("before", &words[at.saturating_sub(5)..at]), 1.5);
        features.add_bag(bag("far before", &words[at.saturating_sub(16)..at]), 1.0);
        features.add_bag(bag("after", &words[at + 1..words.len().min(at + 8)]), 1.0);

        add_landmarks(&mut features, words, at, &latest);
        words[at].landmark.into_iter().for_each(|class| latest[class] = (Some(at), latest[class].1 + 1));
        add_run(&mut features, words, &runs, at);
        add_date(&mut features, cover, at);
        if let Some(place) = citations.iter().position(|citation| citation.contains(&at)) {
            let edges =
                usize::from(citations[place].start == at) + 2 * usize::from(citations[place].end == at + 1);
            features.add_value(key("citation").at(edges), 2.0);
            features.add_value(key("citation").at(edges).at(place.min(2)), 2.0);
        }
        features
    })
}

fn add_landmarks(features: &mut Features, words: &[Word], at: usize, latest: &[(Option<usize>, usize)]) {
    let ahead = &words[at + 1..words.len().min(at + REACH)];
    for (class, &(last, count)) in latest.iter().enumerate() {
        features.add(key("seen").at(class).size(count.min(8)));
        features.add(key("since").at(class).size(last.map_or(REACH, |last| REACH.min(at - last))));
        let next = ahead.iter().position(|word| word.landmark == Some(class));
        features.add(key("until").at(class).size(next.map_or(REACH, |next| next + 1)));
    }
    let last = latest.iter().filter_map(|&(last, _)| last).max().map_or("", |last| &words[last].plain);
    features.add(key("last landmark").and(last));
    let next = ahead.iter().find(|word| word.landmark.is_some());
    features.add(key("next landmark").and(next.map_or("", |word| &word.plain)));
}

/// Cuts a cover at its paragraphs, its cells and the words that name a side or stand between two. A party's name is usually
/// one such run.
fn runs(cover: &Cover) -> Vec<Range<usize>> {
    let is_cut = |&at: &usize| {
        let gap = cover.gap(at);
        // A name may be wrapped: `ASSOCIATION FOR )`, and then `THE ADVANCEMENT OF )`.
        let is_wrapped = cover.words[at - 1].is_link || gap.contains('&');
        (gap.contains("\n\n") || gap.contains(['|', ';'])) && !is_wrapped
            || cover.words[at - 1..=at].iter().any(Word::is_of_sides)
    };
    let starts: Vec<_> =
        [0].into_iter().chain((1..cover.words.len()).filter(is_cut)).chain([cover.words.len()]).collect();
    starts.windows(2).map(|two| two[0]..two[1]).collect()
}

fn add_run(features: &mut Features, words: &[Word], runs: &[Range<usize>], at: usize) {
    let place = runs.partition_point(|run| run.end <= at);
    let edges = usize::from(runs[place].start == at) + 2 * usize::from(runs[place].end == at + 1);
    // What a run holds: its first landmark, if any.
    let sort = |run: Option<&Range<usize>>| {
        run.and_then(|run| words[run.clone()].iter().take(REACH).find_map(|word| word.landmark))
            .unwrap_or(LANDMARKS.len())
    };
    let [before, own, after] = [place.wrapping_sub(1), place, place + 1].map(|place| sort(runs.get(place)));
    features.add(key("run").at(edges).size(runs[place].len().min(64)));
    features.add(key("runs before").at(edges).at(own).at(before).at(sort(runs.get(place.wrapping_sub(2)))));
    features.add(key("runs after").at(edges).at(own).at(after).at(sort(runs.get(place + 2))));
    // How many other names lie between it and the first word such as `versus`.
    let is_name = |run: &&Range<usize>| !words[run.start].is_of_sides();
    if let Some(against) = runs.iter().position(|run| words[run.start].landmark == Some(0)) {
        let between = runs[place.min(against)..place.max(against)].iter().take(16).filter(is_name).count();
        features.add_value(
            key("from against").at(edges).at(usize::from(place < against)).size(between.min(4)),
            2.0,
        );
    }
}

fn add_date(features: &mut Features, cover: &Cover, at: usize) {
    let place = cover.dates.partition_point(|(span, _)| span.end <= at);
    if let Some((_, date)) = cover.dates.get(place).filter(|(span, _)| span.contains(&at)) {
        let others = || cover.dates.iter().map(|(_, other)| other);
        features.add(key("dates before").size(place));
        features.add(key("later dates").size(others().filter(|&other| other > date).count().min(4)));
        features.add(key("same dates").size(others().filter(|&other| other == date).count().min(4)));
    }
}

/// The words of each citation such as `[2022] EWHC 950 (Ch)` or `2020 ONCA 381`.
fn neutral_citations(cover: &Cover) -> Vec<Range<usize>> {
    let citation = regex!(
        r"\b(?:19|20)[0-9]{2}\]?\s+[A-Z]{2}[A-Za-z]{0,8}(?:\s[A-Z][a-z]{2,4})?\s+[0-9]+(?:\s\([A-Z][A-Za-z]+\))?"
    );
    let word_from = |byte: usize| cover.words.partition_point(|word| word.span.start < byte);
    citation.find_iter(&cover.text).map(|found| word_from(found.start())..word_from(found.end())).collect()
}

/// A word's class if it is a landmark or a month, and otherwise its case, digits and marks: `Xx`, `x` or `00-00`.
fn shape(text: &str, word: &Word) -> String {
    let sort = |c: char| match c {
        _ if c.is_numeric() => '0',
        _ if c.is_uppercase() => 'X',
        _ if c.is_alphabetic() => 'x',
        _ => c,
    };
    let mut shape: Vec<_> = match word.landmark {
        Some(class) => return format!("{:?}", LANDMARKS[class]),
        None if month_number(&word.plain).is_some() => return "month".to_owned(),
        None => text.chars().map(sort).collect(),
    };
    let is_number = shape.iter().all(|&c| c == '0');
    shape.dedup_by(|a, b| a == b && !is_number);
    shape.into_iter().take(5).chain((word.plain.len() == 1).then_some('1')).collect()
}

/// The first marks of a gap. White space counts only where it has a line break, or is all there is.
fn marks(gap: &str) -> String {
    let breaks = ["", "/", "//"][gap.matches('\n').count().min(2)];
    let marks = Plain::new(gap).as_str().replace(' ', "").chars().take(2).collect::<String>();
    format!("{marks}{breaks}{}", if gap.contains(char::is_whitespace) { " " } else { "" })
}
