//! Which language a text is in: by its letters and their trigrams, and where those leave a doubt, by its stop words.

use unicode_normalization::UnicodeNormalization;
use whatlang::{Detector, Info, Lang};

use super::segment::needs_dictionary;
use super::word::{fold, words};
use super::{Class, Language, Script};

/// A sample of this size settles the language of nearly every text.
const SMALL_SAMPLE_BYTES: usize = 600;
/// A sample of this size is read when the small one leaves a doubt.
const LARGE_SAMPLE_BYTES: usize = 20_000;
/// A sample is taken from this many evenly spread places.
const SAMPLE_PLACES: usize = 6;

/// A text is clearly in a language if this share of its words are that language's stop words. A text in a related
/// language has fewer.
const CLEAR_SHARE: f32 = 0.3;
/// This share of stop words is enough for a language that no other fits better.
const FAIR_SHARE: f32 = 0.17;
/// A text in an unrelated language can reach this share of stop words by chance.
const CHANCE_SHARE: f32 = 0.05;
/// A lack of stop words counts against a language only in a text of at least this many words.
const WORDS_TO_EXPECT_STOP_WORDS: usize = 30;
/// The language of a text with fewer words than this matters too little to report a doubt about it.
const FEWEST_WORDS: usize = 6;
/// A document with fewer bytes than this takes the language of the other documents.
const SHORTEST_DOCUMENT: usize = 60;
/// A Chinese or Japanese character says about as much as this many Latin letters.
const LETTERS_PER_IDEOGRAPH: usize = 3;

pub(crate) struct Detection {
    pub language: Language,
    pub is_sure: bool,
}

pub(crate) fn detect(texts: &[&str]) -> Detection {
    let total: usize = texts.iter().map(|text| text.len()).sum();
    let (mut sampled, mut guess) = (String::new(), None);
    for size in [SMALL_SAMPLE_BYTES, LARGE_SAMPLE_BYTES] {
        sampled = in_main_script(sample(texts, size));
        guess = whatlang::detect(&sampled);
        // A list of names can look like any language in the Latin script.
        let is_confirmed = |&language: &Language| {
            Language::TUNED.contains(&language)
                || !matches!(language.script(), Script::Latin | Script::Cyrillic)
                || Words::of(&sampled).share(language) >= CLEAR_SHARE
        };
        if let Some(language) = guess
            .as_ref()
            .filter(|guess| guess.is_reliable())
            .map(|guess| known_as(guess.lang()))
            .filter(is_confirmed)
        {
            return Detection { language, is_sure: true };
        }
        if total <= size {
            break;
        }
    }
    let language = match guess {
        Some(guess) => return by_stop_words(&sampled, &guess),
        // Lao is the only script without spaces that the trigrams do not know.
        None if sampled.contains(needs_dictionary) => Language::Lao,
        None if sampled.contains(char::is_alphabetic) => Language::Other,
        None => Language::English,
    };
    Detection { language, is_sure: true }
}

/// The language of one document, if that is surely not the one expected.
pub(super) fn detect_other(text: &str, expected: Language) -> Option<Language> {
    if text.len() < SHORTEST_DOCUMENT {
        return None;
    }
    // Counting stop words is far quicker than detection, and settles most documents.
    let sampled = sample(&[text], SMALL_SAMPLE_BYTES);
    let words = Words::of(&sampled);
    if words.share(expected) >= CLEAR_SHARE {
        return None;
    }
    let Detection { language, is_sure } = detect(&[text]);
    let fits_better = || {
        language.script() != expected.script()
            || !language.has_stop_list() && words.folded.len() >= WORDS_TO_EXPECT_STOP_WORDS
            || words.hits(language) >= 3 && words.fit_better(language, expected)
    };
    (is_sure && language != expected && fits_better()).then_some(language)
}

fn known_as(lang: Lang) -> Language {
    Language::all().find(|language| language.detected_as() == Some(lang)).unwrap_or(Language::Other)
}

/// Short text in the Latin script is in one of the tuned languages, unless another's stop words fit it much better.
fn by_stop_words(sampled: &str, guess: &Info) -> Detection {
    let (likeliest, words) = (known_as(guess.lang()), Words::of(sampled));
    let script = likeliest.script();
    if !script.has_spaces() {
        return Detection { language: likeliest, is_sure: false };
    }
    // The trigrams of a few words tell nothing, and most text without an accent is English.
    let has_no_sign = words.folded.len() < FEWEST_WORDS
        && sampled.is_ascii()
        && Language::TUNED.iter().all(|&language| words.hits(language) == 0);
    let fallback = if has_no_sign {
        Language::English
    } else if script == Script::Latin && !guess.is_reliable() {
        let tuned = Language::TUNED.iter().filter_map(|language| language.detected_as());
        Detector::with_allowlist(tuned.collect()).detect_lang(sampled).map_or(Language::English, known_as)
    } else {
        likeliest
    };
    if fallback == likeliest && words.share(fallback) >= CLEAR_SHARE {
        return Detection { language: fallback, is_sure: true };
    }

    let in_script = Language::all().rev().filter(|language| language.script() == script);
    let most_hits = in_script.max_by_key(|&language| words.hits(language)).unwrap_or(fallback);
    // Some lists are ten times as long as others, so the trigrams decide between two that fit about as well.
    let beats_trigrams = words.fit_better(most_hits, likeliest)
        && words.share(most_hits)
            >= if guess.is_reliable() && !likeliest.has_stop_list() { CLEAR_SHARE } else { FAIR_SHARE };
    let rival = if beats_trigrams { most_hits } else { likeliest };
    let is_unexplained =
        words.share(fallback) < CHANCE_SHARE && !guess.is_reliable() && !Language::TUNED.contains(&likeliest);
    let language = if words.fit_better(rival, fallback) && words.share(rival) >= 2.0 * CHANCE_SHARE {
        rival
    } else if is_unexplained && script == Script::Latin && words.are_prose() {
        Language::Other
    } else if is_unexplained && words.folded.iter().filter(|word| !word.is_ascii()).count() >= 3 {
        likeliest
    } else {
        fallback
    };

    let needs_no_stop_word = !language.has_stop_list() || words.folded.len() < WORDS_TO_EXPECT_STOP_WORDS;
    let has_its_trigrams = language == likeliest
        && (words.share(language) >= CHANCE_SHARE || guess.is_reliable() && needs_no_stop_word);
    let has_its_words = words.share(language) >= FAIR_SHARE && words.hits(language) >= words.hits(most_hits);
    let is_too_short = words.folded.len() < FEWEST_WORDS && Language::TUNED.contains(&language);
    Detection { language, is_sure: has_its_trigrams || has_its_words || is_too_short }
}

/// The words of a sample that could tell languages apart, folded. Single letters are left out, since they are on too
/// many stop lists.
struct Words {
    folded: Vec<String>,
    capitalised: usize,
}

impl Words {
    fn of(sampled: &str) -> Self {
        let informative = || {
            words(sampled).filter(|word| word.chars().nth(1).is_some() && !word.contains(char::is_numeric))
        };
        Self {
            folded: informative().map(|word| fold(word).into_owned()).collect(),
            capitalised: informative().filter(|word| word.starts_with(char::is_uppercase)).count(),
        }
    }

    fn hits(&self, language: Language) -> usize {
        self.folded.iter().filter(|word| language.classes(word).has(Class::Stop)).count()
    }

    fn share(&self, language: Language) -> f32 {
        self.hits(language) as f32 / self.folded.len().max(1) as f32
    }

    /// Whether the sample has more than one stop word of `first`, and over 1.5 times as many as of `second`.
    fn fit_better(&self, first: Language, second: Language) -> bool {
        self.hits(first) > 1 && 2 * self.hits(first) > 3 * self.hits(second)
    }

    /// Whether the words are running text, and not a list of names.
    fn are_prose(&self) -> bool {
        self.folded.len() >= WORDS_TO_EXPECT_STOP_WORDS && 3 * self.capitalised < self.folded.len()
    }
}

/// Removes the Latin letters from a sample that is mostly in another script. Such text borrows Latin names and terms,
/// which must not decide its language.
fn in_main_script(mut sampled: String) -> String {
    let is_latin = |c: char| c.is_alphabetic() && (c < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&c));
    let weight = |c: char| if c >= '\u{3000}' && needs_dictionary(c) { LETTERS_PER_IDEOGRAPH } else { 1 };
    let others: usize =
        sampled.chars().filter(|&c| c >= '\u{370}' && c.is_alphabetic() && !is_latin(c)).map(weight).sum();
    if others > 0 && others > sampled.chars().filter(|&c| is_latin(c)).count() {
        sampled.retain(|c| !is_latin(c));
    }
    sampled
}

/// About `size` bytes from evenly spread places, so that an opening in another language does not decide.
fn sample(texts: &[&str], size: usize) -> String {
    let total: usize = texts.iter().map(|text| text.len()).sum();
    let (piece, stride) = (size / SAMPLE_PLACES, total.max(size) / SAMPLE_PLACES);
    let mut sampled = String::with_capacity(size);
    let mut from = 0;
    for text in texts {
        if total <= size {
            sampled.extend(text.nfc().chain([' ']));
            continue;
        }
        while from < text.len() {
            let span = text.floor_char_boundary(from)..text.floor_char_boundary(from + piece);
            sampled.extend(text[span].nfc().chain([' ']));
            from += stride;
        }
        from -= text.len();
    }
    sampled
}
