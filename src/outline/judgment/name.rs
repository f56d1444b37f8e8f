//! The name of a case, from the cover of its judgment.

use crate::outline::Body;
use crate::text::{Cue, printed};

/// The cover is among the first so many sentences.
const COVER: usize = 40;
const LONGEST_LINE: usize = 25;

/// It stands on one line, or else the parties stand over and under a line such as `- and -`.
pub(super) fn of_case(body: &Body) -> Option<String> {
    let cover = body.paragraphs.iter().take_while(|paragraph| paragraph.start < COVER);
    let lines: Vec<_> = cover
        .filter(|&line| body.words_in(line.clone()) <= LONGEST_LINE && !body.is_prose(line))
        .filter(|line| !body.has(line.start, Cue::PartyLine))
        .collect();
    let text = |line: &std::ops::Range<usize>| {
        let whole = printed(&line.clone().map(|sentence| body.text(sentence)).collect::<Vec<_>>().join(" "));
        // In a table, the next cell says which side it is.
        whole.split('|').map(str::trim).find(|cell| !cell.is_empty()).unwrap_or_default().to_owned()
    };
    let over_three_lines = || {
        let three = lines.windows(3).find(|three| body.has(three[1].start, Cue::VersusLine))?;
        let pieces: Vec<_> =
            three.iter().map(|line| text(line).trim_matches([',', '-', '–', ' ']).to_owned()).collect();
        Some(pieces.join(" "))
    };
    lines
        .iter()
        .find(|line| body.has(line.start, Cue::CaseName))
        .map(|line| text(line))
        .or_else(over_three_lines)
}
