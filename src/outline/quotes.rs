//! Which sentences are inside quotation marks.

use crate::text::{BlockKind, Sentence};

/// A mark that is not closed within so many sentences was lost. A quotation that is announced, or set apart, may run
/// on for pages.
const REACH: usize = 8;
const REACH_WHEN_ANNOUNCED: usize = 150;
const PAIRS: [(char, char); 4] = [('“', '”'), ('«', '»'), ('‘', '’'), ('"', '"')];

/// For each sentence, whether it opens a quotation or starts inside one.
pub(super) fn quoted(sentences: &[Sentence]) -> Vec<bool> {
    let opens_one = |sentence: &Sentence| {
        sentence.kind != BlockKind::Heading && sentence.text.starts_with(PAIRS.map(|(opener, _)| opener))
    };
    let mut quoted: Vec<_> = sentences.iter().map(opens_one).collect();
    let mut first = 0;
    while first < sentences.len() {
        let length = PAIRS.into_iter().find_map(|pair| length(&sentences[first..], pair)).unwrap_or(0);
        quoted[first + 1..=first + length].fill(true);
        first += length.max(1);
    }
    quoted
}

/// Over how many more sentences a quotation runs that the first leaves open.
fn length(sentences: &[Sentence], pair: (char, char)) -> Option<usize> {
    let first = sentences[0].text;
    let opening = open_marks(first, pair, Vec::new())?.first().copied()?;
    let is_announced =
        first[..opening].trim_end().chars().next_back().is_none_or(|mark| ":-–—".contains(mark));
    let mut open = vec![opening];
    let reach = if is_announced { REACH_WHEN_ANNOUNCED } else { REACH };
    for (distance, sentence) in sentences.iter().enumerate().skip(1).take(reach) {
        // Each paragraph of a long quotation may open it again.
        let text =
            sentence.text.strip_prefix(pair.0).filter(|_| sentence.opens_block).unwrap_or(sentence.text);
        open = open_marks(text, pair, open)?;
        if open.first() != Some(&opening) {
            return Some(distance);
        }
    }
    None
}

/// The offsets of the marks that are open after a text. `None` if a straight mark opens twice, as one was then lost.
fn open_marks(text: &str, (opener, closer): (char, char), mut open: Vec<usize>) -> Option<Vec<usize>> {
    for (at, mark) in text.char_indices().filter(|&(_, mark)| mark == opener || mark == closer) {
        let (before, after) = (text[..at].chars().next_back(), &text[at + mark.len_utf8()..]);
        let is_apostrophe = mark == '’'
            && (after.starts_with(char::is_alphabetic)
                || before == Some('s') && after.trim_start().starts_with(char::is_lowercase));
        let opens = if opener == closer {
            let follows_gap = before.is_none_or(|before| before.is_whitespace() || "([:—".contains(before));
            follows_gap && (after.starts_with(char::is_alphanumeric) || open.is_empty() && after.len() > 1)
        } else {
            mark == opener
        };
        match opens {
            true if opener == closer && !open.is_empty() => return None,
            true => open.push(at),
            false if is_apostrophe => {}
            false => drop(open.pop()),
        }
    }
    Some(open)
}

/// The share of a sentence that stands between double quotation marks.
pub(super) fn share(plain: &str) -> f32 {
    plain.split('"').skip(1).step_by(2).map(str::len).sum::<usize>() as f32 / plain.len().max(1) as f32
}
