//! What a paragraph that ends in a colon introduces: a list, or a quotation.

use std::ops::Range;

use super::Body;
use crate::text::{BlockKind, Class, Cue, Sentence, leading_number, without_marker};

/// A list is followed for so many paragraphs.
const MOST_PARAGRAPHS: usize = 40;

pub(super) struct List {
    /// The sentence that introduces it.
    pub lead_in: usize,
    /// Its sentences.
    pub items: Range<usize>,
}

/// How a paragraph is numbered. `(a)` and `(b)` have the same style.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Automatic(Option<u8>),
    Bullet,
    Typed { is_number: bool, closing: Option<char>, points: usize },
}

/// In order of their lead-ins. One may lie inside another.
pub(super) fn find(body: &Body) -> Vec<List> {
    let list = |(index, paragraph): (usize, &Range<usize>)| {
        let lead_in = paragraph.end - 1;
        let end = (body.is_running(lead_in) && !body.is_run_in_heading(lead_in) && is_lead_in(body, lead_in))
            .then(|| end_of_list(body, index))?;
        (end > paragraph.end).then_some(List { lead_in, items: paragraph.end..end })
    };
    body.paragraphs.iter().enumerate().filter_map(list).collect()
}

/// For each sentence that only continues another, the one that it continues: the lead-in of its list, or the first of a run
/// of clauses such as `Attendu que… ; que… ; que…`.
pub(super) fn governors(body: &Body) -> Vec<Option<usize>> {
    let mut governors = vec![None; body.sentences.len()];
    find(body).into_iter().for_each(|list| governors[list.items].fill(Some(list.lead_in)));
    for sentence in body.all().skip(1) {
        let (before, text) = (sentence - 1, body.text(sentence));
        let is_bulleted = text.starts_with(|c: char| !c.is_alphanumeric() && !"([“\"«‘".contains(c));
        let goes_on =
            is_bulleted || without_marker(text).starts_with(|c: char| c.is_lowercase() || c.is_numeric());
        governors[sentence] = governors[sentence].or(match body.text(before).ends_with(':') {
            true => Some(before),
            false => governors[before].or(Some(before)).filter(|_| goes_on),
        });
    }
    governors
}

fn is_lead_in(body: &Body, sentence: usize) -> bool {
    // Some writers end it with a semicolon.
    let is_first_item = |next: &Sentence| {
        let marker = next.text.split(' ').next().unwrap_or_default();
        marker.ends_with(')') && ["i", "a", "1"].contains(&marker.trim_matches(['(', ')']))
    };
    body.text(sentence).ends_with([':', '—', '–', '-'])
        || body.text(sentence).ends_with(';') && body.sentences.get(sentence + 1).is_some_and(is_first_item)
}

fn end_of_list(body: &Body, lead_in: usize) -> usize {
    let outer = style(body, body.paragraphs[lead_in].start);
    let mut end = body.paragraphs[lead_in].end;
    let (mut styles, mut goes_on) = (Vec::new(), true);
    for paragraph in body.paragraphs[lead_in + 1..].iter().take(MOST_PARAGRAPHS) {
        let (own, last) = (style(body, paragraph.start), paragraph.end - 1);
        let is_next_item = own.is_some() && styles.contains(&own);
        let is_quoted = body.is_quoted(paragraph.start);
        let resumes = body.is_heading(paragraph.start) || body.has(paragraph.start, Cue::Resumption);
        let is_outside = !is_quoted && (own.is_some() && own == outer || resumes);
        if is_outside || !(goes_on || is_next_item || is_quoted) {
            break;
        }
        styles.push(own);
        let ends_on_link = body.tokens(last).last().is_some_and(|token| token.is(Class::Linking))
            && body.text(last).ends_with(char::is_alphabetic);
        let is_number_alone = !body.text(last).contains(char::is_alphabetic) && paragraph.len() == 1;
        goes_on = is_lead_in(body, last)
            || body.text(last).ends_with([',', ';'])
            || ends_on_link
            || is_number_alone && end == body.paragraphs[lead_in].end;
        end = paragraph.end;
    }
    end
}

pub(super) fn is_item(body: &Body, sentence: usize) -> bool {
    body.sentences[sentence].opens_block && style(body, sentence).is_some()
}

fn style(body: &Body, sentence: usize) -> Option<Style> {
    let first = &body.sentences[sentence];
    let marker = first.text[..first.text.len() - without_marker(first.text).len()].trim_end();
    let typed = |number: &str| Style::Typed {
        is_number: number.starts_with(|c: char| c.is_ascii_digit()),
        closing: marker.chars().next_back(),
        points: number.matches('.').count(),
    };
    let bare_number = first
        .text
        .split(' ')
        .next()
        .filter(|piece| piece.len() <= 3 && piece.bytes().all(|byte| byte.is_ascii_digit()));
    match leading_number(first.text, first.kind).or(bare_number) {
        _ if first.kind == BlockKind::ListItem && first.level.is_some() => {
            Some(Style::Automatic(first.level))
        }
        Some(number) => Some(typed(number)),
        // The `M.` of `M. Roy` is no marker.
        None if !marker.is_empty() => (!marker.contains(char::is_alphabetic)).then_some(Style::Bullet),
        None => (first.kind == BlockKind::ListItem).then_some(Style::Bullet),
    }
}
