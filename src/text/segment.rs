//! Words in scripts that put no spaces between them, found with ICU's dictionaries.

use std::ops::Range;

use icu_segmenter::WordSegmenter;
use icu_segmenter::options::WordBreakInvariantOptions;
use unicode_normalization::char::compose;

use super::word::{is_unspaced, is_word_start, is_wrap, placed_words};

/// A run of letters is cut at this length, since the segmenter's time grows with the square of the length.
const LONGEST_RUN: usize = 300;

/// Whether a letter is of such a script. Its digits and wide Latin letters make words as any others do.
pub(crate) fn needs_dictionary(letter: char) -> bool {
    is_unspaced(letter) && !letter.is_numeric() && !('Ａ'..='ｚ').contains(&letter)
}

/// The spans of the dictionary's words, and of the runs of other letters and digits. A word may be wrapped.
pub(crate) fn dictionary_words(text: &str) -> Vec<Range<usize>> {
    let (mut words, mut run) = (Vec::with_capacity(text.len() / 4), Run::default());
    for (mut start, mut rest) in placed_words(text) {
        while !rest.is_empty() {
            let is_for_dictionary = rest.starts_with(needs_dictionary);
            let length = rest.find(|c| needs_dictionary(c) != is_for_dictionary).unwrap_or(rest.len());
            let goes_on = is_for_dictionary && run.end().is_some_and(|end| is_wrap(text, end..start));
            if !goes_on {
                run.cut_into(&mut words);
            }
            if is_for_dictionary {
                for (offset, letter) in rest[..length].char_indices() {
                    if run.letters.len() == LONGEST_RUN {
                        run.cut_into(&mut words);
                    }
                    run.push(letter, start + offset);
                }
            } else if rest[..length].contains(is_word_start) {
                words.push(start..start + length);
            }
            (start, rest) = (start + length, &rest[length..]);
        }
    }
    run.cut_into(&mut words);
    words
}

/// Letters as the dictionary has them, composed and without line breaks.
#[derive(Default)]
struct Run {
    joined: String,
    /// Where each letter is in the text.
    letters: Vec<Range<usize>>,
}

impl Run {
    fn end(&self) -> Option<usize> {
        self.letters.last().map(|last| last.end)
    }

    fn push(&mut self, letter: char, start: usize) {
        let end = start + letter.len_utf8();
        let is_voicing_mark = matches!(letter, '\u{3099}' | '\u{309a}');
        let before = self.joined.chars().next_back().filter(|_| is_voicing_mark);
        if let Some((composed, last)) =
            before.and_then(|before| compose(before, letter)).zip(self.letters.last_mut())
        {
            self.joined.pop();
            self.joined.push(composed);
            last.end = end;
        } else {
            self.joined.push(letter);
            self.letters.push(start..end);
        }
    }

    /// Splits the run into words, appends their spans to `words`, and empties the run.
    fn cut_into(&mut self, words: &mut Vec<Range<usize>>) {
        if self.letters.is_empty() {
            return;
        }
        let segmenter = WordSegmenter::new_dictionary(WordBreakInvariantOptions::default());
        let (mut first_byte, mut first_letter) = (0, 0);
        for end in segmenter.segment_str(&self.joined).filter(|&end| end > 0) {
            let next_letter = first_letter + self.joined[first_byte..end].chars().count();
            words.push(self.letters[first_letter].start..self.letters[next_letter - 1].end);
            (first_byte, first_letter) = (end, next_letter);
        }
        self.joined.clear();
        self.letters.clear();
    }
}
