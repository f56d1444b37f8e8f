//! Boilerplate that can be recognised from one sentence alone: table rows, captions, citations, notices and bylines.

use super::shape::SentenceShape;
use crate::text::{BlockKind, Class, Token};

/// A line of mostly numbers with fewer than this is more often a date.
const LEAST_NUMBERS_IN_ROW: usize = 4;
/// As in `Lire aussi :` or `Photo credit:`.
const MOST_WORDS_IN_LABEL: usize = 3;
/// Enough words for a name, a place, a date and a time.
const LONGEST_BYLINE: usize = 14;
/// The words of a byline that are no names, such as `staff writer`.
const MOST_PLAIN_WORDS_IN_BYLINE: usize = 2;

/// The most words in a notice of any sort, and in each of the short sorts that need fewer signs. `is_notice` has examples.
const LONGEST_NOTICE: usize = 45;
const LONGEST_IMPRINT: usize = 12;
const LONGEST_PROMPT: usize = 10;
const LONGEST_BUTTON: usize = 6;
/// A longer notice needs this many words that are typical of notices or that address the reader.
const SIGNS_IN_LONG_NOTICE: usize = 3;

pub(super) fn is_table_row(shape: &SentenceShape) -> bool {
    let is_line = shape.ending.is_none();
    let separators = shape.text.bytes().filter(|byte| matches!(byte, b'|' | b'\t')).count();
    let has_cells = separators >= 2 && is_line;
    let is_mostly_numbers =
        || shape.numbers() >= LEAST_NUMBERS_IN_ROW && 2 * shape.numbers() > shape.tokens.len();
    matches!(shape.kind, BlockKind::TableRow | BlockKind::Code)
        || has_cells
        || is_line && is_mostly_numbers() && !is_byline(shape)
}

pub(super) fn is_caption(shape: &SentenceShape) -> bool {
    shape.kind == BlockKind::Caption
        || shape.opens_with(Class::Label) && is_labelled(shape)
        || ends_in_credit(shape)
}

/// `Figure 2. …`, `Photo: …` or `Lire aussi : …`
fn is_labelled(shape: &SentenceShape) -> bool {
    let colon = shape.text.find([':', '–', '—']);
    let has_short_label =
        colon.is_some_and(|at| shape.tokens_before(&shape.text[at..]) <= MOST_WORDS_IN_LABEL);
    let is_numbered = match shape.tokens {
        [_, number, rest @ ..] => number.is_number && rest.first().is_none_or(|next| next.is_capitalised),
        _ => false,
    };
    has_short_label || is_numbered
}

/// `… (Photo: Agency)`
fn ends_in_credit(shape: &SentenceShape) -> bool {
    let open = shape.text.trim_end_matches('.').strip_suffix(')').and_then(|text| text.rfind('('));
    let credit = open.map(|open| shape.from(&shape.text[open..]));
    credit.is_some_and(|credit| credit.text.contains(['/', ':']) && credit.count(Class::Label) > 0)
}

/// `Id. at 225.`, `See Smith v. Jones, 512 F.3d 220.` or `Compl. ¶¶ 4-9.` It supports the sentence before, and says nothing.
pub(super) fn is_citation(shape: &SentenceShape) -> bool {
    let is_plain = |token: &&Token| {
        let is_term = [Class::Cites, Class::Prefix, Class::Abbreviation, Class::BeforeNumber]
            .into_iter()
            .any(|class| token.is(class));
        !(token.is_capitalised || token.is_number || token.is_stop || is_term) && token.span().len() > 2
    };
    if shape.opens_with(Class::Cites) {
        // What follows in brackets says why the case is cited.
        let cited =
            shape.text.find('(').map_or(shape.tokens.len(), |at| shape.tokens_before(&shape.text[at..]));
        return shape.tokens[..cited].iter().filter(is_plain).count() <= 1
            && (shape.numbers() > 0 || shape.words <= 2);
    }
    let is_terse = !shape.tokens.iter().any(|token| is_plain(&token) || token.is(Class::Auxiliary));
    let inner_stops =
        || shape.text.split('.').skip(1).filter(|rest| rest.starts_with(char::is_whitespace)).count();
    let has_sign = || shape.text.contains(['§', '¶']) || inner_stops() >= 2;
    is_terse && shape.numbers() > 0 && has_sign()
}

pub(super) fn is_notice(shape: &SentenceShape) -> bool {
    if shape.words > LONGEST_NOTICE {
        return false;
    }
    let (strong, hints) = (shape.count(Class::Notice), shape.count(Class::NoticeHint));
    // An article about cookies names them too, but says `we` and `you` only in reported speech.
    let addresses = if shape.count(Class::Speech) == 0 { shape.count(Class::Personal) } else { 0 };

    // `We use cookies to improve your experience.`
    let has_enough_signs =
        strong + hints + addresses >= SIGNS_IN_LONG_NOTICE || shape.words <= LONGEST_PROMPT;
    let is_prompt = strong > 0 && addresses > 0 && has_enough_signs;
    // `Copyright 2020 The Courier.`
    let is_imprint = shape.words <= LONGEST_IMPRINT
        && shape.opens_with(Class::Notice)
        && (hints > 0 || shape.numbers() > 0);
    // `Accept all cookies`
    let is_button = shape.words <= LONGEST_BUTTON && strong + hints >= 2;
    is_prompt || is_imprint || is_button || shape.text.contains('©')
}

/// Names, places and dates, with next to nothing between them.
pub(super) fn is_byline(shape: &SentenceShape) -> bool {
    if shape.words > LONGEST_BYLINE || shape.kind == BlockKind::Heading {
        return false;
    }
    let is_line = shape.ending.is_none();
    let is_plain = |token: &&Token| !token.is_capitalised && !token.is_number && !token.is_stop;
    // With a full stop, one plain word may be the verb of a sentence.
    let is_terse =
        shape.tokens.iter().filter(is_plain).count() <= if is_line { MOST_PLAIN_WORDS_IN_BYLINE } else { 0 };
    let is_signed = shape.opens_with(Class::Byline) && shape.tokens.len() > 2;
    let is_bullet = shape.kind == BlockKind::ListItem && shape.habits.writes_bullets;
    let is_dated = is_line && !is_bullet && shape.numbers() >= 2 && 3 * shape.numbers() >= shape.tokens.len();
    is_terse && (is_signed || is_dated)
}
