//! Which numbers are those of the document's own paragraphs. Lists, quoted statutes and quoted judgments have numbers
//! too, but theirs run inside one paragraph, and the document's run through most of its text.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::text::{BlockKind, BlockSpan, bare_number, printed_words};

/// This many typed numbers in order are no accident. One fewer will do if they start from 1 or come from markup.
const SHORTEST_RUN: usize = 3;
/// The numbered paragraphs hold at least one part in this many of the text. A cover and annexes take up the rest.
const NUMBERED_SHARE: usize = 3;
/// A paragraph with its quotations counts for at most this many bytes, since two lists that are chapters apart may
/// follow on by chance.
const LONGEST_PARAGRAPH: usize = 4000;
/// Bare numbers that are on average more bytes apart than this are page numbers.
const SHORTEST_PAGE: usize = 1500;
/// A number with more digits than this numbers no paragraph.
const MOST_DIGITS: usize = 4;

/// A numbered paragraph, with the quotations and items that follow it.
pub(super) struct NumberedParagraph {
    pub number: String,
    pub blocks: Range<usize>,
}

/// A number that opens a block.
#[derive(Clone, Copy)]
struct OpeningNumber<'t> {
    block: usize,
    /// The whole number, such as `4.2`.
    number: &'t str,
    /// The number without its last part, such as the `4` of `4.2`. `last` is then 2.
    prefix: &'t str,
    last: u32,
    /// The sign after the number. It must match within a run, since `12.` does not follow `(11)`.
    closer: Option<char>,
    is_typed: bool,
}

/// The document's numbered paragraphs, in order.
pub(super) fn paragraphs(text: &str, blocks: &[BlockSpan]) -> Vec<NumberedParagraph> {
    let marks: Vec<_> = blocks
        .iter()
        .enumerate()
        .filter_map(|(index, block)| OpeningNumber::of(index, block, text))
        .collect();
    let bytes = |run: &[OpeningNumber]| {
        let start = |mark: &OpeningNumber| blocks[mark.block].span.start;
        let between = run.windows(2).map(|pair| (start(&pair[1]) - start(&pair[0])).min(LONGEST_PARAGRAPH));
        between.sum::<usize>() + blocks[run[run.len() - 1].block].span.len()
    };
    let are_page_numbers = |run: &[OpeningNumber]| {
        run[0].closer.is_none()
            && run[0].prefix.is_empty()
            && run[0].is_typed
            && bytes(run) > SHORTEST_PAGE * run.len()
    };
    let mut runs = runs(&marks);
    runs.retain(|run| !are_page_numbers(run));
    let mut runs = outermost(runs, bytes);
    if NUMBERED_SHARE * runs.iter().map(|run| bytes(run)).sum::<usize>() < text.len() {
        runs.clear();
    }

    // For each block that opens a paragraph: its number, and whether a later one of the same run closes it.
    let mut openings = BTreeMap::<usize, (&str, bool)>::new();
    for run in &runs {
        openings
            .extend(run.iter().zip(1..).map(|(mark, place)| (mark.block, (mark.number, place < run.len()))));
    }
    for mark in marks.iter().filter(|mark| !mark.prefix.is_empty()) {
        let above = openings.range_mut(..mark.block).next_back().map(|(_, opening)| opening);
        if let Some((_, is_closed)) = above.filter(|(number, _)| top_level(number) == top_level(mark.number))
        {
            let was_closed = std::mem::replace(is_closed, true);
            openings.entry(mark.block).or_insert((mark.number, was_closed));
        }
    }
    // A paragraph that is no list item has a number only if a caller gave it one, and that number is trusted.
    for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.kind == BlockKind::Paragraph) {
        openings.extend(block.number.as_deref().map(|number| (index, (bare_number(number), false))));
    }

    let nexts = openings.keys().copied().skip(1).chain([blocks.len()]);
    let paragraph = |((&first, &(number, is_closed)), next): ((&usize, &(&str, bool)), usize)| {
        let is_outside = |&index: &usize| {
            blocks[index].kind == BlockKind::Heading || !is_closed && !continues_previous(text, blocks, index)
        };
        NumberedParagraph {
            number: number.to_owned(),
            blocks: first..(first + 1..next).find(is_outside).unwrap_or(next),
        }
    };
    openings.iter().zip(nexts).map(paragraph).collect()
}

fn top_level(number: &str) -> &str {
    number.split('.').next().unwrap_or_default()
}

/// Whether a block goes on from the one before, as the last paragraph's items do and the signatures do not.
fn continues_previous(text: &str, blocks: &[BlockSpan], index: usize) -> bool {
    let before = text[blocks[index - 1].span.clone()].trim_end_matches(['"', '”', '’', '»', ')']);
    let is_number_alone = !before.contains(char::is_alphabetic);
    blocks[index].number.is_some() || !before.ends_with('.') || is_number_alone
}

impl<'t> OpeningNumber<'t> {
    fn of(index: usize, block: &'t BlockSpan, text: &'t str) -> Option<Self> {
        if !matches!(block.kind, BlockKind::Paragraph | BlockKind::ListItem) {
            return None;
        }
        let mut words = printed_words(&text[block.span.clone()]);
        let marker = block.number.as_deref().or_else(|| words.next())?;
        let number = bare_number(marker);
        let is_digits =
            |part: &str| part.len() <= MOST_DIGITS && part.bytes().all(|byte| byte.is_ascii_digit());
        let (prefix, last) = number.rsplit_once('.').unwrap_or(("", number));
        let last = last.parse().ok().filter(|_| number.split('.').all(is_digits))?;
        let (closer, is_typed) =
            (marker.chars().last().filter(|c| !c.is_ascii_digit()), block.number.is_none());
        let is_count = is_typed
            && closer.is_none()
            && words.next().is_some_and(|next| next.starts_with(char::is_lowercase));
        (!is_count).then_some(Self { block: index, number, prefix, last, closer, is_typed })
    }
}

/// Groups the numbers into rising runs. Each joins the latest run that it could continue, so a list inside a paragraph
/// leaves the outer run open.
fn runs<'t>(marks: &[OpeningNumber<'t>]) -> Vec<Vec<OpeningNumber<'t>>> {
    let mut runs: Vec<Vec<OpeningNumber>> = Vec::new();
    let mut ending_in = FxHashMap::<_, Vec<usize>>::default();
    for &mark in marks {
        let key = |last| (mark.closer, mark.prefix, last);
        // One number may have been missed or left out.
        let mut earlier = [1, 2].into_iter().filter_map(|step| mark.last.checked_sub(step));
        let run = earlier.find_map(|last| ending_in.get_mut(&key(last))?.pop()).unwrap_or_else(|| {
            runs.push(Vec::new());
            runs.len() - 1
        });
        runs[run].push(mark);
        ending_in.entry(key(mark.last)).or_default().push(run);
    }
    runs.retain(|run| run.len() + usize::from(run[0].last == 1 || !run[0].is_typed) >= SHORTEST_RUN);
    runs
}

/// The runs that lie in no longer one. There may be several, as when a dissent starts again from 1.
fn outermost<'t>(
    mut runs: Vec<Vec<OpeningNumber<'t>>>,
    bytes: impl Fn(&[OpeningNumber]) -> usize,
) -> Vec<Vec<OpeningNumber<'t>>> {
    runs.sort_by_key(|run| Reverse(bytes(run)));
    // The parties may be listed as `1°`, `2°` above paragraphs that go `1.`, `2.`
    let closer = runs.first().and_then(|longest| longest[0].closer);
    runs.retain(|run| run[0].closer == closer || !run[0].prefix.is_empty());
    let mut last_by_first = BTreeMap::new();
    runs.retain(|run| {
        let (first, last) = (run[0].block, run[run.len() - 1].block);
        let is_free = last_by_first.range(..=last).next_back().is_none_or(|(_, &end)| end < first);
        last_by_first.extend(is_free.then_some((first, last)));
        is_free
    });
    runs
}
