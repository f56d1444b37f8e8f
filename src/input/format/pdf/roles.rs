//! What each block is: prose, a footnote, a caption or a row of a table.

use super::blocks::{BodyStyle, Role, SMALLER, TextBlock, is_row};
use super::footnotes;
use super::page::Page;
use crate::text::{Class, Language, words};

/// Small type with fewer words and no full stop is a label in a figure or a cell.
const FEWEST_WORDS_IN_PROSE: usize = 8;

pub(super) fn assign(blocks: &mut [TextBlock], pages: &[Page], body: BodyStyle) {
    for column in blocks.chunk_by_mut(|a, b| a.shares_column_with(b)) {
        let first_note = footnotes::first(column, &pages[column[0].page], body);
        for (index, block) in column.iter_mut().enumerate() {
            let is_note = first_note.is_some_and(|first| index >= first);
            block.role = if is_note { Role::Footnote } else { role_by_look(block, body) };
        }
    }
}

fn role_by_look(block: &TextBlock, body: BodyStyle) -> Role {
    let first = block.first();
    let has_letters = block.lines.iter().any(|line| line.text.contains(char::is_alphabetic));
    let is_label = first.size <= SMALLER * body.size
        && block.words() < FEWEST_WORDS_IN_PROSE
        && !block.last().ends_sentence()
        && !block.opens_anew()
        && !block.ends_full;
    if is_row(first) {
        Role::Row
    } else if block.column.is_aside
        || opens_caption(&first.text)
        || is_label
        || first.is_page_label()
        || !has_letters && !first.ends_sentence()
    {
        Role::Caption
    } else {
        Role::Prose
    }
}

/// Whether a text opens as a caption does: `Figure 2: …`, `Table IV` or `Fig. 3 The …`, but not `Table 2 shows`.
pub(super) fn opens_caption(text: &str) -> bool {
    let mut words = words(text);
    let is_label = |word: &str| word.starts_with(char::is_uppercase) && Language::any_has(Class::Label, word);
    let is_number = |word: &str| word.contains(char::is_numeric) || word.chars().all(|c| "IVX".contains(c));
    let opens = words.next().is_some_and(is_label) && words.next().is_some_and(is_number);
    let is_set_off = text.split(' ').take(3).any(|word| word.ends_with([':', '–', '—']));
    opens
        && (is_set_off
            || words
                .find(|word| !word.starts_with(char::is_numeric))
                .is_none_or(|word| !word.starts_with(char::is_lowercase)))
}
