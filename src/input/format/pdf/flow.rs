//! Follows each paragraph across columns and pages, and writes it. Whatever interrupts it is written after it.

use super::blocks::{INDENT, Role, TextBlock};
use super::hyphens::Hyphens;
use super::line::{Line, is_bullet, same_size};
use super::page::Page;
use crate::input::writer::Writer;
use crate::text::{Analysis, BlockKind, Splitting, StopList, detect};

/// Figures and tables may fill up to this many pages between the halves of a sentence.
const MOST_PAGES_BETWEEN: usize = 3;
/// The rest of a paragraph is looked for in this many of the following blocks.
const MOST_BLOCKS_BETWEEN: usize = 600;
/// A block of up to this many words may be a stray label, and does not end the search for the rest of a paragraph.
const MOST_LABEL_WORDS: usize = 12;

pub(super) fn write(blocks: &[TextBlock], pages: &[Page], is_cut_off: bool) -> Writer {
    let hyphens = Hyphens::new(
        &blocks.iter().flat_map(|block| block.lines).map(|line| &*line.text).collect::<Vec<_>>(),
    );
    // A rule that is typed with dashes says nothing, so it is marked as written from the start.
    let (mut writer, mut is_written) =
        (Writer::default(), Vec::from_iter(blocks.iter().map(|block| block.first().is_rule())));
    for first in 0..blocks.len() {
        if is_written[first] {
            continue;
        }
        let parts: Vec<_> =
            std::iter::successors(Some(first), |&open| continuation(blocks, open, &is_written, pages))
                .collect();
        parts.iter().for_each(|&part| is_written[part] = true);
        let mut lines = parts
            .iter()
            .flat_map(|&part| blocks[part].lines.iter().map(move |line| (blocks[part].page, line)))
            .peekable();
        let (kind, level) = kind(&blocks[first]);
        let between_cells = if kind == BlockKind::TableRow { " | " } else { " " };
        let mut run_in = if kind == BlockKind::Paragraph { blocks[first].first().run_in } else { 0 };
        while let Some((page, line)) = lines.next() {
            let (text, joint) =
                lines.peek().map_or((&*line.text, ""), |(_, next)| hyphens.joined(&line.text, &next.text));
            writer.turn_to(page + 1, pages[page].printed_number.as_deref());
            let (heading, text) = text.split_at_checked(std::mem::take(&mut run_in)).unwrap_or(("", text));
            if !heading.is_empty() {
                writer.level = None;
                writer.write(heading.trim_end_matches(['–', '—', ' ']));
                writer.close(BlockKind::Heading);
            }
            // As in the other formats, a list item's text comes without its bullet.
            let text = text.trim_start_matches(is_bullet);
            writer.write(&text.replace('\t', between_cells));
            writer.write(joint);
        }
        if is_cut_off && kind == BlockKind::Paragraph {
            drop_broken_sentences(&mut writer, &parts, blocks, pages);
        }
        writer.level = level;
        writer.close(kind);
    }
    writer
}

/// Removes from the open paragraph any half sentence that borders on lost text, since half a sentence may say the
/// opposite of the whole. `parts` has the indices of its blocks.
fn drop_broken_sentences(writer: &mut Writer, parts: &[usize], blocks: &[TextBlock], pages: &[Page]) {
    let (first, last) = (&blocks[parts[0]], &blocks[parts[parts.len() - 1]]);
    let is_lost = |page: usize| pages.get(page).is_none_or(|page| page.is_lost);
    let text = writer.open_text();
    let analysis =
        Analysis::new(&[text.into()], detect(&[text]).language, Splitting::Sentences, &StopList::BuiltIn);
    let mut sentences = &*analysis.sentences;
    let opens_page = parts[0] == blocks.partition_point(|other| other.page < first.page);
    if first.page > 0 && is_lost(first.page - 1) && (first.first().opens_in_lower_case() || opens_page) {
        sentences = sentences.get(1..).unwrap_or_default();
    }
    if (is_lost(last.page) || is_lost(last.page + 1)) && !last.last().ends_sentence() {
        sentences = &sentences[..sentences.len().saturating_sub(1)];
    }
    let kept =
        sentences.first().zip(sentences.last()).map_or(0..0, |(first, last)| first.start..last.span().end);
    let kept = text[kept].to_owned();
    writer.rewrite(&kept);
}

fn kind(block: &TextBlock) -> (BlockKind, Option<u8>) {
    match block.role {
        Role::Heading(level) => (BlockKind::Heading, Some(level)),
        Role::Row => (BlockKind::TableRow, None),
        Role::Caption | Role::Footnote => (BlockKind::Caption, None),
        Role::Prose if block.first().opens_with_bullet() => (BlockKind::ListItem, None),
        Role::Prose => (BlockKind::Paragraph, None),
    }
}

/// The index of the block that continues the one at `index`, if any does.
fn continuation(blocks: &[TextBlock], index: usize, is_written: &[bool], pages: &[Page]) -> Option<usize> {
    let open = &blocks[index];
    let is_unfinished = !open.last().ends_sentence();
    if !matches!(open.role, Role::Prose | Role::Footnote)
        || !(open.ends_full || is_unfinished && open.words() > 1)
    {
        return None;
    }
    // Whether anything has come between that would end the paragraph, if it were not in mid-sentence.
    let mut is_interrupted = false;
    for (later, next) in blocks.iter().enumerate().skip(index + 1).take(MOST_BLOCKS_BETWEEN) {
        // To join across lost text would make a sentence that nobody wrote.
        let crosses_loss =
            next.page > open.page && pages[open.page..=next.page].iter().any(|page| page.is_lost);
        if next.page > open.page + MOST_PAGES_BETWEEN + 1 || crosses_loss {
            return None;
        }
        // A cell continues only in a cell on a later page, and the text around a table never continues in a cell.
        let is_other_cell =
            next.column.is_cell != open.column.is_cell || next.column.is_cell && next.page == open.page;
        let is_alike =
            next.role == open.role && same_size(next.first().size, open.last().size) && !is_other_cell;
        if is_written[later] || !is_alike {
            let is_aside = matches!(next.role, Role::Footnote | Role::Caption | Role::Row)
                || open.role == Role::Footnote
                || next.column.is_cell;
            is_interrupted |= !is_aside && !is_written[later];
            continue;
        }
        let is_directly_below = later == index + 1 && next.shares_column_with(open);
        let resumes = is_unfinished
            && next.first().opens_in_lower_case()
            && (open.ends_full || !is_interrupted && !next.shares_column_with(open));
        let is_running_text = next.lines.len() > 1 || next.ends_full || next.last().ends_sentence();
        let carries_on = open.ends_full
            && !open.column.is_cell
            && !is_interrupted
            && is_running_text
            && !next.first().opens_raised
            && !next.shares_column_with(open)
            && fits_after(open, next);
        if !is_directly_below && (resumes || carries_on) {
            return Some(later);
        }
        // A few words in the text's own type may be a label, a cell or a line in the margin.
        let is_another_paragraph = is_running_text && (is_directly_below || next.words() > MOST_LABEL_WORDS);
        let must_go_on = is_unfinished && open.ends_full;
        if is_another_paragraph || !must_go_on {
            return None;
        }
        is_interrupted |= next.shares_column_with(open) && next.last().ends_sentence();
    }
    None
}

/// Whether a block that does not open in lower case may still be the rest of `open`.
fn fits_after(open: &TextBlock, next: &TextBlock) -> bool {
    let indent = |block: &TextBlock, line: &Line| (line.left - block.column.left) / line.size;
    let shift = indent(next, next.first()) - indent(open, open.last());
    let is_in_line = if open.last().ends_sentence() {
        // The stop may end an abbreviation. If it does end a sentence, joining the blocks harms none.
        open.last().text.ends_with('.') && shift.abs() < INDENT
    } else {
        // A block of one line has no second line to show its indent, so it is measured from the column's edge.
        open.lines.len() == 1 || next.lines.len() > 1 || shift < INDENT
    };
    is_in_line && !next.opens_anew()
}
