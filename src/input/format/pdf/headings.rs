//! Finds the blocks that are headings, and their levels, from the file's bookmarks and from their numbers and type.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::blocks::{BodyStyle, Role, TextBlock};
use super::catalog::title_key;
use super::line::commonest;
use super::roles::opens_caption;
use crate::text::{BlockKind, leading_number};

/// Type this many times the body's size is enough to make a heading.
const HEADING_SIZE: f32 = 1.12;
/// A document's title is at least this many times the body's size.
const TITLE_SIZE: f32 = 1.3;
/// The most that a heading may have.
const LONGEST_HEADING: Length = Length { lines: 3, words: 30 };
/// The most that a document's title may have.
const LONGEST_TITLE: Length = Length { lines: 6, words: 50 };
/// The most words in a heading that is in the body's own type or ends in a full stop.
const MOST_DOUBTFUL_WORDS: usize = 7;
const DEEPEST_LEVEL: u8 = 6;
/// The level of a heading that is yet to be ranked.
const UNRANKED: u8 = 0;

struct Length {
    lines: usize,
    words: usize,
}

/// Gives each heading its role. `bookmarks` has the depth of each bookmark, by the key of its title.
pub(super) fn mark(blocks: &mut [TextBlock], body: BodyStyle, bookmarks: &FxHashMap<String, u8>) {
    // The blocks are visited from the end, so that it is known whether text follows each. None follows a label in a
    // chart.
    let mut heads_text = false;
    for index in (0..blocks.len()).rev() {
        let block = &blocks[index];
        if block.role == Role::Footnote {
            continue;
        }
        let lines = block.lines.iter().take(LONGEST_TITLE.lines);
        let text = Vec::from_iter(lines.map(|line| &*line.text)).join(" ");
        let bookmark = || bookmarks.get(&title_key(&text)).copied();
        let is_title = block.page == 0
            && block.first().size >= TITLE_SIZE * body.size
            && could_be_heading(block, &text, LONGEST_TITLE);
        let is_heading = could_be_heading(block, &text, LONGEST_HEADING)
            && match stands_out(block, &text, body) {
                true => heads_text || bookmark().is_some(),
                false => heads_text && (bookmark().is_some() || stands_alone(blocks, index)),
            };
        if is_title || is_heading {
            let number =
                leading_number(&text, BlockKind::Heading).filter(|_| text.starts_with(char::is_numeric));
            let depth = number.map(|number| number.split('.').count() as u8);
            blocks[index].role = Role::Heading(bookmark().or(depth).unwrap_or(UNRANKED));
        } else {
            let is_text = block.words() > MOST_DOUBTFUL_WORDS
                || block.last().ends_sentence()
                || block.first().opens_with_bullet();
            heads_text = block.role == Role::Prose && is_text;
        }
    }
    rank(blocks, body);
}

fn could_be_heading(block: &TextBlock, text: &str, longest: Length) -> bool {
    let is_sentence =
        text.ends_with([',', ';']) || text.ends_with(['.', ':']) && block.words() > MOST_DOUBTFUL_WORDS;
    let is_other = block.role == Role::Row
        || block.column.is_aside
        || opens_caption(text)
        || block.first().opens_with_bullet();
    block.lines.len() <= longest.lines
        && block.words() <= longest.words
        && text.contains(char::is_alphabetic)
        && !is_sentence
        && !is_other
}

fn stands_out(block: &TextBlock, text: &str, body: BodyStyle) -> bool {
    let first = block.first();
    let is_bold = block.lines.iter().all(|line| body.is_bold(line));
    let is_line = block.lines.len() == 1 && !first.ends_sentence();
    let is_in_capitals = is_line && !text.contains(char::is_lowercase);
    // `3.1` and `IV.` number sections, where `3.` more often numbers the items of a list.
    let is_section = |number: &str| number.contains('.') || number.starts_with(char::is_uppercase);
    let is_numbered =
        is_line && !block.ends_full && leading_number(text, BlockKind::Heading).is_some_and(is_section);
    let is_plausible = first.size >= 0.75 * body.size && !first.opens_in_lower_case() && first.cells == 1;
    first.size >= HEADING_SIZE * body.size || is_plausible && (is_bold || is_in_capitals || is_numbered)
}

/// Whether a block is a few words that follow the end of a paragraph and are closer to the next one. This finds italic
/// headings.
fn stands_alone(blocks: &[TextBlock], index: usize) -> bool {
    let [above, block, below] = blocks.get(index.wrapping_sub(1)..index + 2).unwrap_or_default() else {
        return false;
    };
    let line = block.first();
    let is_short = block.lines.len() == 1
        && line.cells == 1
        && line.words() <= MOST_DOUBTFUL_WORDS
        && !line.ends_sentence();
    let is_closer_to_next =
        line.y - above.last().y > 1.3 * (below.first().y - line.y) && above.shares_column_with(below);
    is_short
        && line.text.starts_with(char::is_uppercase)
        && above.last().text.ends_with('.')
        && below.lines.len() > 1
        && is_closer_to_next
}

/// Gives a level to each heading that got none from a bookmark or a number. It takes the usual level of the headings in
/// the same style, or else the level below that of the next larger style.
fn rank(blocks: &mut [TextBlock], body: BodyStyle) {
    let style =
        |block: &TextBlock| Reverse(((2.0 * block.first().size).round() as i32, body.is_bold(block.first())));
    let mut known_levels = BTreeMap::<_, Vec<u8>>::new();
    for block in &*blocks {
        if let Role::Heading(level) = block.role {
            known_levels.entry(style(block)).or_default().extend((level != UNRANKED).then_some(level));
        }
    }
    let usual = |levels: &Vec<u8>| {
        commonest(levels.iter().map(|&level| (level.into(), 1)), 1.0).map(|level| level as u8)
    };
    let (mut levels, mut above) = (BTreeMap::new(), 0);
    for (style, style_levels) in &known_levels {
        let next_known =
            known_levels.range(style..).find_map(|(_, levels)| usual(levels)).unwrap_or(DEEPEST_LEVEL);
        above = usual(style_levels).unwrap_or((above + 1).min(next_known)).max(above).min(DEEPEST_LEVEL);
        levels.insert(*style, above);
    }
    for block in blocks.iter_mut().filter(|block| block.role == Role::Heading(UNRANKED)) {
        block.role = Role::Heading(levels[&style(block)]);
    }
}
