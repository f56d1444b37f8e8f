//! Glyphs are gathered from left to right, but Arabic and Hebrew are read the other way, except for their numbers and
//! any Latin words.

pub(super) fn is_right_to_left(text: &str) -> bool {
    text.contains(|c: char| ('\u{590}'..'\u{900}').contains(&c) && !c.is_numeric())
}

/// Adds a glyph's letters to a line. Those of a right-to-left ligature go in backwards, so that they come right when
/// the word is reversed.
pub(super) fn push_glyph(letters: &str, line: &mut String) {
    if is_right_to_left(letters) { line.extend(letters.chars().rev()) } else { line.push_str(letters) }
}

pub(super) fn in_typed_order(line: String) -> String {
    if !is_right_to_left(&line) {
        return line;
    }
    let mut words: Vec<_> = line.split(' ').collect();
    let line_is_right_to_left = 2 * words.iter().filter(|word| is_right_to_left(word)).count() >= words.len();
    if line_is_right_to_left {
        words.reverse();
    }
    for run in words.chunk_by_mut(|a, b| is_right_to_left(a) == is_right_to_left(b)) {
        let has_letters = run.iter().any(|word| word.contains(char::is_alphabetic));
        if has_letters && is_right_to_left(run[0]) != line_is_right_to_left {
            run.reverse();
        }
    }
    // The punctuation beside a number is on the wrong side too.
    let must_reverse =
        |word: &str| is_right_to_left(word) || line_is_right_to_left && word.contains(char::is_numeric);
    words
        .iter()
        .map(|&word| if must_reverse(word) { reversed(word) } else { word.to_owned() })
        .collect::<Vec<_>>()
        .join(" ")
}

fn reversed(word: &str) -> String {
    let letters: Vec<_> = word.chars().collect();
    let reads_forwards =
        |index: usize| letters.get(index).is_some_and(|c| c.is_numeric() || c.is_ascii_alphabetic());
    let is_inside_number = |index: usize| {
        ".,:/".contains(letters[index]) && reads_forwards(index.wrapping_sub(1)) && reads_forwards(index + 1)
    };
    let is_forwards = |index: usize| reads_forwards(index) || is_inside_number(index);
    let indices = Vec::from_iter(0..letters.len());
    let pieces = indices.chunk_by(|&a, &b| is_forwards(a) && is_forwards(b));
    pieces.rev().flatten().map(|&index| letters[index]).collect()
}
