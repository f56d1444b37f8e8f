//! What each passage is: prose, a heading, a footnote, a caption or a row of a table.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::catalog::title_key;
use super::line::Line;
use super::page::Page;
use super::passages::{Body, Passage, Role, is_row};
use crate::Language;
use crate::text::{BlockKind, Class, own_number, words};

/// Type that is smaller or larger than other type by these factors is meant to look so.
const SMALLER: f32 = 0.94;
const LARGER: f32 = 1.12;
const MOST_HEADING_LINES: usize = 3;
const MOST_HEADING_WORDS: usize = 30;
/// Small type with fewer words and no full stop is a label in a figure or a cell.
const FEWEST_WORDS_IN_PROSE: usize = 8;
const DEEPEST_LEVEL: usize = 6;

/// `outline` gives the depth of each of the file's bookmarks.
pub(super) fn assign(passages: &mut [Passage], pages: &[Page], body: Body, outline: &FxHashMap<String, u8>) {
    for column in passages.chunk_by_mut(|a, b| a.shares_column_with(b)) {
        let first_note =
            (0..column.len()).find(|&index| opens_footnotes(column, index, &pages[column[0].page], body));
        for (index, passage) in column.iter_mut().enumerate() {
            let is_note = first_note.is_some_and(|first| index >= first);
            passage.role = if is_note { Role::Footnote } else { role_by_look(passage, body) };
        }
    }
    // From the end, so that each knows what it would head.
    let mut heads_text = false;
    for passage in passages.iter_mut().rev().filter(|passage| passage.role != Role::Footnote) {
        let text = passage
            .lines
            .iter()
            .map(|line| &*line.text)
            .take(MOST_HEADING_LINES)
            .collect::<Vec<_>>()
            .join(" ");
        let bookmark = outline.get(&title_key(&text)).copied();
        if is_heading(passage, &text, body, bookmark.is_some(), heads_text) {
            let depth =
                own_number(&text, BlockKind::Heading).filter(|number| number.starts_with(char::is_numeric));
            passage.role =
                Role::Heading(bookmark.or(depth.map(|number| number.split('.').count() as u8)).unwrap_or(0));
        } else {
            let is_text = passage.words() >= FEWEST_WORDS_IN_PROSE
                || passage.last().ends_sentence()
                || passage.first().opens_with_bullet();
            heads_text = passage.role == Role::Prose && is_text;
        }
    }
    rank_headings(passages, body);
}

/// Footnotes end their column, in type no larger than the text's. Small type alone proves nothing, since a syllabus or
/// a quotation may end a page too: there must be a mark or a rule.
fn opens_footnotes(column: &[Passage], index: usize, page: &Page, body: Body) -> bool {
    const MOST_NOTES: usize = 60;
    let (first, above) = (column[index].first(), column[..index].last().map(Passage::last));
    let is_last_type = column.len() - index <= MOST_NOTES
        && column[index..].iter().all(|below| below.first().size <= 1.06 * first.size || below.words() <= 2);
    if !is_last_type || first.size > 1.03 * body.size || first.y < 0.2 * page.height {
        return false;
    }
    let is_smaller = first.size <= SMALLER * above.map_or(body.size, |above| above.size.max(body.size));
    let is_drawn_rule = first.text.len() > 6 && first.text.chars().all(|c| "—_–-".contains(c));
    let is_under_rule = page.rules.iter().any(|rule| {
        let is_between = rule.y < first.y - 0.5 * first.size
            && rule.y
                > (first.y - 3.0 * first.size).max(above.map_or(0.0, |above| above.y + 0.35 * above.size));
        let left = column[index].column.left;
        let is_short = rule.right - rule.left < 0.6 * (column[index].column.right - left);
        is_between
            && (rule.left - left).abs() < 2.0 * first.size
            && (is_short || opens_with_mark(first) || first.opens_in_lower_case())
    });
    let follows_larger_type = above.is_none_or(|above| first.size <= SMALLER * above.size);
    let is_low = column[column.len() - 1].last().y > 0.6 * page.height;
    let is_marked = first.opens_raised && first.words() >= 2
        || is_smaller && follows_larger_type && is_low && opens_with_mark(first);
    is_marked && !is_row(first)
        || is_low
            && (is_smaller && is_under_rule
                || is_drawn_rule
                    && column.get(index + 1).is_some_and(|next| next.first().size <= SMALLER * body.size))
}

/// `12 See`, `3. Voir` or `* Corresponding`, but not the `(a)` of a quoted statute.
fn opens_with_mark(line: &Line) -> bool {
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    line.opens_raised || (1..=3).contains(&digits) || line.text.starts_with(['*', '∗', '†', '‡'])
}

fn role_by_look(passage: &Passage, body: Body) -> Role {
    let first = passage.first();
    let has_letters = passage.lines.iter().any(|line| line.text.contains(char::is_alphabetic));
    let is_label = first.size <= SMALLER * body.size
        && passage.words() < FEWEST_WORDS_IN_PROSE
        && !passage.last().ends_sentence()
        && !passage.opens_anew()
        && !passage.ends_full;
    if is_row(first) {
        Role::Row
    } else if passage.column.is_sideways
        || opens_caption(&first.text)
        || is_label
        || !has_letters && !first.ends_sentence()
    {
        Role::Caption
    } else {
        Role::Prose
    }
}

/// `Figure 2: …`, `Table IV` or `Fig. 3 The …`, but not `Table 2 shows`.
fn opens_caption(text: &str) -> bool {
    let mut words = words(text);
    let is_label = |word: &str| {
        word.starts_with(char::is_uppercase)
            && Language::ALL.iter().any(|language| language.is(Class::Label, word))
    };
    let is_number = |word: &str| word.contains(char::is_numeric) || word.chars().all(|c| "IVX".contains(c));
    let opens = words.next().is_some_and(is_label) && words.next().is_some_and(is_number);
    let is_set_off = text.split(' ').take(3).any(|piece| piece.ends_with([':', '–', '—']));
    opens
        && (is_set_off
            || words
                .find(|word| !word.starts_with(char::is_numeric))
                .is_none_or(|word| !word.starts_with(char::is_lowercase)))
}

fn is_heading(passage: &Passage, text: &str, body: Body, is_bookmarked: bool, heads_text: bool) -> bool {
    let (first, last) = (passage.first(), passage.last());
    let is_short = passage.lines.len() <= MOST_HEADING_LINES && passage.words() <= MOST_HEADING_WORDS;
    if !is_short
        || passage.role == Role::Row
        || passage.column.is_sideways
        || opens_caption(text)
        || first.opens_with_bullet()
        || !text.contains(char::is_alphabetic)
    {
        return false;
    }
    let is_sentence =
        last.text.ends_with([',', ';']) || last.text.ends_with(['.', ':']) && passage.words() > 6;
    let is_large = first.size >= LARGER * body.size;
    let is_bold = first.size >= 0.8 * body.size && passage.lines.iter().all(|line| body.is_bold(line));
    let is_in_capitals = first.size >= 0.75 * body.size
        && !text.contains(char::is_lowercase)
        && !last.ends_sentence()
        && passage.lines.len() == 1;
    let is_numbered = own_number(text, BlockKind::Heading).is_some_and(|number| number.contains('.'))
        && !last.ends_sentence()
        && !passage.ends_full;
    let is_title = first.size >= 1.3 * body.size && passage.page == 0;
    let stands_out = is_large
        || (is_bold || is_in_capitals || is_numbered) && !first.opens_in_lower_case() && first.cells == 1;
    !is_sentence && (is_title || stands_out && heads_text)
        || is_bookmarked && (stands_out || heads_text && !is_sentence)
}

/// A heading that neither the outline nor its number places takes the level of those that look like it, or else one
/// below the next larger.
fn rank_headings(passages: &mut [Passage], body: Body) {
    let look = |passage: &Passage| {
        std::cmp::Reverse(((2.0 * passage.first().size).round() as i32, body.is_bold(passage.first())))
    };
    let (mut looks, mut levels) = (BTreeSet::new(), FxHashMap::default());
    for passage in &*passages {
        if let Role::Heading(level) = passage.role {
            looks.insert(look(passage));
            if level > 0 {
                levels.entry(look(passage)).or_insert(level);
            }
        }
    }
    let mut above = 0;
    for (index, look) in looks.iter().enumerate() {
        let next_known = looks.iter().skip(index).find_map(|look| levels.get(look)).copied();
        above = *levels.entry(*look).or_insert((above + 1).min(next_known.unwrap_or(DEEPEST_LEVEL as u8)));
    }
    for passage in passages.iter_mut().filter(|passage| passage.role == Role::Heading(0)) {
        passage.role = Role::Heading(levels[&look(passage)]);
    }
}
