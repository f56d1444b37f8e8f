//! What the reader has read already, and what has changed since.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::Signal;
use crate::concept::Concepts;
use crate::ids::{SentenceId, StemId};
use crate::text::{Analysis, Source, Splitting, StopList, printed, subject_stems, without_marker};

/// What is left of a concept's weight once the reader knows it.
const KNOWN_SHARE: f32 = 0.1;

pub(crate) struct Known {
    /// The stems of all the known texts, in order. Never empty.
    stems: Vec<StemId>,
    /// The topic's sentences that the reader has read word for word, in order.
    pub sentences: Vec<SentenceId>,
    /// The sentences that are like a known one but for a number, a date, a negation or the order of words.
    changed: Vec<SentenceId>,
}

impl Known {
    /// `None` if the texts have no word.
    pub fn of(analysis: &Analysis, texts: &[String], splitting: Splitting) -> Option<Self> {
        let tokens = texts.iter().flat_map(|text| analysis.vocabulary.look_up(text));
        let stems: Vec<_> = tokens.map(|token| token.stem).collect();
        if stems.is_empty() {
            return None;
        }
        // An earlier summary is read without its labels and citations too.
        let bare: Vec<_> = texts.iter().filter_map(|text| summary_lines(text)).collect();
        let sources: Vec<_> = texts.iter().chain(&bare).map(|text| Source::from(&**text)).collect();
        let read = Analysis::new(&sources, analysis.language, splitting, &StopList::BuiltIn);
        let units = read.sentences.iter().map(|sentence| sentence.text);
        let wordings: FxHashSet<_> =
            units.chain(bare.iter().flat_map(|text| text.lines())).map(wording).collect();
        let subjects: FxHashSet<_> = read
            .sentences
            .iter()
            .map(|sentence| read.vocabulary.spelt(&subject_stems(&read, sentence)))
            .collect();

        let (sentences, mut changed): (Vec<_>, Vec<_>) = analysis
            .sentences
            .ids()
            .partition(|&sentence| wordings.contains(&wording(analysis.sentences[sentence].text)));
        changed.retain(|&sentence| {
            let subject = subject_stems(analysis, &analysis.sentences[sentence]);
            !subject.is_empty() && subjects.contains(&analysis.vocabulary.spelt(&subject))
        });
        Some(Self { stems, sentences, changed })
    }
}

/// What must be the same for a sentence to be known: all but its paragraph's number, its spacing, the style of its
/// quotation marks and dashes, and its last full stop. Case and raised digits count, as in `mW` and `10²`.
fn wording(sentence: &str) -> String {
    let usual = |c: char| match c {
        '–' | '—' | '‐' | '−' => Some('-'),
        _ if c.is_whitespace() || "\"'‘’ʼ“”„«»`".contains(c) => None,
        _ => Some(c),
    };
    let wording: String = printed(without_marker(sentence)).nfc().filter_map(usual).collect();
    wording.trim_end_matches('.').to_owned()
}

/// The lines of a text that end a sentence or a clause, each as a paragraph without what covsum may have added to it.
/// `None` if there are none.
fn summary_lines(text: &str) -> Option<String> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        let (label, speaker) = (r"\[\p{Lu}[^\]]{3,40}\] ", r"(?:\p{Lu}[\w.'’-]* ?){1,3}: ");
        let (sentence, citation) =
            (r#".*?[.!?…;。]["'”’»)\]\s]*?"#, r" \[[^\[\]]*\d[^\[\]]*\]| \([^()]*\d[^()]*(?:\([^()]*\))?\)");
        Regex::new(&format!(r"^(?:({label})|({speaker}))?({sentence})({citation})?$"))
            .expect("the pattern is valid")
    });
    // A wrapped line may end as a sentence does, but the line above it then does not.
    let mut follows_end = true;
    let bare = text.lines().map(str::trim).filter_map(|line| {
        let found = LINE.captures(line);
        let opens = std::mem::replace(&mut follows_end, found.is_some() || line.is_empty());
        let found = found.filter(|_| opens)?;
        let speaker = found.get(2).map(|speaker| format!("{}{}\n\n", speaker.as_str(), &found[3]));
        Some(format!("{}{}\n\n", speaker.unwrap_or_default(), &found[3]))
    });
    Some(bare.collect()).filter(|bare: &String| !bare.is_empty())
}

impl Signal for Known {
    fn apply(&self, analysis: &Analysis, Concepts { ngrams, weights, holds, .. }: &mut Concepts) {
        let known: FxHashSet<_> = ngrams.lengths().flat_map(|length| self.stems.windows(length)).collect();
        // The concepts of a changed sentence keep their weight. The reader knows nearly all of them, but the change is
        // news.
        let changed: FxHashSet<_> = self.changed.iter().flat_map(|&sentence| &holds[sentence]).collect();
        let mut stems = Vec::new();
        for concept in ngrams.ids().filter(|concept| !changed.contains(concept)) {
            stems.clear();
            stems.extend(ngrams.tokens(analysis, concept).iter().map(|token| token.stem));
            if known.contains(&*stems) {
                weights[concept] = weights[concept].map(|level| level * KNOWN_SHARE);
            }
        }
    }
}
