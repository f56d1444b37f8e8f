//! Which passages are headings, and at what level: by the file's bookmarks, their numbers and their type.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::catalog::title_key;
use super::line::commonest;
use super::passages::{Body, Passage, Role};
use super::roles::opens_caption;
use crate::text::{BlockKind, own_number};

/// Multiples of the body's size: of a heading that has nothing else to show for it, and of a document's title.
const LARGE: f32 = 1.12;
const TITLE: f32 = 1.3;
/// In lines and words.
const LONGEST_HEADING: (usize, usize) = (3, 30);
const LONGEST_TITLE: (usize, usize) = (6, 50);
/// In words, for one in the body's own type or one that ends in a full stop.
const LONGEST_DOUBTFUL: usize = 7;
const DEEPEST_LEVEL: u8 = 6;
/// The level of a heading that is yet to be ranked.
const UNRANKED: u8 = 0;

/// `bookmarks` gives the depth of each.
pub(super) fn mark(passages: &mut [Passage], body: Body, bookmarks: &FxHashMap<String, u8>) {
    // From the end, so that each knows whether there is text under it. A label in a chart has none.
    let mut heads_text = false;
    for index in (0..passages.len()).rev() {
        let passage = &passages[index];
        if passage.role == Role::Footnote {
            continue;
        }
        let text =
            passage.lines.iter().map(|line| &*line.text).take(LONGEST_TITLE.0).collect::<Vec<_>>().join(" ");
        let bookmark = || bookmarks.get(&title_key(&text)).copied();
        let is_title = passage.page == 0
            && passage.first().size >= TITLE * body.size
            && could_be_heading(passage, &text, LONGEST_TITLE);
        let is_heading = could_be_heading(passage, &text, LONGEST_HEADING)
            && match stands_out(passage, &text, body) {
                true => heads_text || bookmark().is_some(),
                false => heads_text && (bookmark().is_some() || stands_alone(passages, index)),
            };
        if is_title || is_heading {
            let number = own_number(&text, BlockKind::Heading).filter(|_| text.starts_with(char::is_numeric));
            let depth = number.map(|number| number.split('.').count() as u8);
            passages[index].role = Role::Heading(bookmark().or(depth).unwrap_or(UNRANKED));
        } else {
            let is_text = passage.words() > LONGEST_DOUBTFUL
                || passage.last().ends_sentence()
                || passage.first().opens_with_bullet();
            heads_text = passage.role == Role::Prose && is_text;
        }
    }
    rank(passages, body);
}

fn could_be_heading(passage: &Passage, text: &str, (most_lines, most_words): (usize, usize)) -> bool {
    let is_sentence =
        text.ends_with([',', ';']) || text.ends_with(['.', ':']) && passage.words() > LONGEST_DOUBTFUL;
    let is_other = passage.role == Role::Row
        || passage.column.is_aside
        || opens_caption(text)
        || passage.first().opens_with_bullet();
    passage.lines.len() <= most_lines
        && passage.words() <= most_words
        && text.contains(char::is_alphabetic)
        && !is_sentence
        && !is_other
}

fn stands_out(passage: &Passage, text: &str, body: Body) -> bool {
    let first = passage.first();
    let is_bold = passage.lines.iter().all(|line| body.is_bold(line));
    let is_line = passage.lines.len() == 1 && !first.ends_sentence();
    let is_in_capitals = is_line && !text.contains(char::is_lowercase);
    // `3.1` and `IV.` number sections, where `3.` more often numbers the items of a list.
    let is_section = |number: &str| number.contains('.') || number.starts_with(char::is_uppercase);
    let is_numbered =
        is_line && !passage.ends_full && own_number(text, BlockKind::Heading).is_some_and(is_section);
    let is_plausible = first.size >= 0.75 * body.size && !first.opens_in_lower_case() && first.cells == 1;
    first.size >= LARGE * body.size || is_plausible && (is_bold || is_in_capitals || is_numbered)
}

/// A few words after the end of a paragraph, which are closer to the next. Italic headings are found so.
fn stands_alone(passages: &[Passage], index: usize) -> bool {
    let [above, passage, below] = passages.get(index.wrapping_sub(1)..index + 2).unwrap_or_default() else {
        return false;
    };
    let line = passage.first();
    let is_short = passage.lines.len() == 1
        && line.cells == 1
        && line.words() <= LONGEST_DOUBTFUL
        && !line.ends_sentence();
    let is_closer_to_next =
        line.y - above.last().y > 1.3 * (below.first().y - line.y) && above.shares_column_with(below);
    is_short
        && line.text.starts_with(char::is_uppercase)
        && above.last().text.ends_with('.')
        && below.lines.len() > 1
        && is_closer_to_next
}

/// A heading that neither a bookmark nor its number places takes the level of most that look like it, or else the one
/// below the next larger.
fn rank(passages: &mut [Passage], body: Body) {
    let look = |passage: &Passage| {
        Reverse(((2.0 * passage.first().size).round() as i32, body.is_bold(passage.first())))
    };
    let mut known_levels = BTreeMap::<_, Vec<u8>>::new();
    for passage in &*passages {
        if let Role::Heading(level) = passage.role {
            known_levels.entry(look(passage)).or_default().extend((level != UNRANKED).then_some(level));
        }
    }
    let usual = |levels: &Vec<u8>| {
        commonest(levels.iter().map(|&level| (level.into(), 1)), 1.0).map(|level| level as u8)
    };
    let (mut levels, mut above) = (BTreeMap::new(), 0);
    for (look, own) in &known_levels {
        let next_known =
            known_levels.range(look..).find_map(|(_, levels)| usual(levels)).unwrap_or(DEEPEST_LEVEL);
        above = usual(own).unwrap_or((above + 1).min(next_known)).max(above).min(DEEPEST_LEVEL);
        levels.insert(*look, above);
    }
    for passage in passages.iter_mut().filter(|passage| passage.role == Role::Heading(UNRANKED)) {
        passage.role = Role::Heading(levels[&look(passage)]);
    }
}
