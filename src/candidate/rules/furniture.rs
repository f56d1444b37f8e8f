//! Page furniture that one sentence shows by itself: table rows, captions, citations, notices and bylines.

use super::form::Form;
use crate::text::{BlockKind, Class, Token};

/// A line of mostly numbers with fewer than this is more often a date.
const LEAST_NUMBERS_IN_ROW: usize = 4;
/// As in `Lire aussi :` or `Photo credit:`.
const MOST_WORDS_IN_LABEL: usize = 3;
/// A name, a place, a date and a time.
const LONGEST_BYLINE: usize = 14;
/// The words of a byline that are no names, such as `staff writer`.
const MOST_PLAIN_WORDS_IN_BYLINE: usize = 2;

/// The shorter a sentence is, the fewer signs make it a notice. Past the first length, in words, it is prose.
const LONGEST_NOTICE: usize = 45;
const LONGEST_IMPRINT: usize = 12;
const LONGEST_PROMPT: usize = 10;
const LONGEST_BUTTON: usize = 6;
/// Words of notices and words that address the reader, together.
const SIGNS_IN_LONG_NOTICE: usize = 3;

pub(super) fn is_table_row(form: &Form) -> bool {
    let is_line = form.ending.is_none();
    let separators = form.text.bytes().filter(|byte| matches!(byte, b'|' | b'\t')).count();
    let has_cells = separators >= 2 && is_line;
    let is_mostly_numbers =
        || form.numbers() >= LEAST_NUMBERS_IN_ROW && 2 * form.numbers() > form.tokens.len();
    matches!(form.kind, BlockKind::TableRow | BlockKind::Code)
        || has_cells
        || is_line && is_mostly_numbers() && !is_byline(form)
}

pub(super) fn is_caption(form: &Form) -> bool {
    form.kind == BlockKind::Caption
        || form.opens_with(Class::Label) && is_labelled(form)
        || ends_in_credit(form)
}

/// `Figure 2. …`, `Photo: …` or `Lire aussi : …`
fn is_labelled(form: &Form) -> bool {
    let colon = form.text.find([':', '–', '—']);
    let has_short_label = colon.is_some_and(|at| form.tokens_before(&form.text[at..]) <= MOST_WORDS_IN_LABEL);
    let is_numbered = match form.tokens {
        [_, number, rest @ ..] => number.is_number && rest.first().is_none_or(|next| next.is_capitalised),
        _ => false,
    };
    has_short_label || is_numbered
}

/// `… (Photo: Agency)`
fn ends_in_credit(form: &Form) -> bool {
    let open = form.text.trim_end_matches('.').strip_suffix(')').and_then(|text| text.rfind('('));
    let credit = open.map(|open| form.from(&form.text[open..]));
    credit.is_some_and(|credit| credit.text.contains(['/', ':']) && credit.count(Class::Label) > 0)
}

/// `Id. at 225.`, `See Smith v. Jones, 512 F.3d 220.` or `Compl. ¶¶ 4-9.` It supports the sentence before, and says nothing.
pub(super) fn is_citation(form: &Form) -> bool {
    let is_plain = |token: &&Token| {
        let is_term = [Class::Cites, Class::Prefix, Class::Abbreviation, Class::BeforeNumber]
            .into_iter()
            .any(|class| token.is(class));
        !(token.is_capitalised || token.is_number || token.is_stop || is_term) && token.span().len() > 2
    };
    if form.opens_with(Class::Cites) {
        // What follows in brackets says why the case is cited.
        let cited = form.text.find('(').map_or(form.tokens.len(), |at| form.tokens_before(&form.text[at..]));
        return form.tokens[..cited].iter().filter(is_plain).count() <= 1
            && (form.numbers() > 0 || form.words <= 2);
    }
    let is_terse = !form.tokens.iter().any(|token| is_plain(&token) || token.is(Class::Auxiliary));
    let inner_stops =
        || form.text.split('.').skip(1).filter(|rest| rest.starts_with(char::is_whitespace)).count();
    let has_sign = || form.text.contains(['§', '¶']) || inner_stops() >= 2;
    is_terse && form.numbers() > 0 && has_sign()
}

pub(super) fn is_notice(form: &Form) -> bool {
    if form.words > LONGEST_NOTICE {
        return false;
    }
    let (strong, hints) = (form.count(Class::Notice), form.count(Class::NoticeHint));
    // An article about cookies names them too, but says `we` and `you` only in reported speech.
    let addresses = if form.count(Class::Speech) == 0 { form.count(Class::Personal) } else { 0 };

    // `We use cookies to improve your experience.`
    let has_enough_signs = strong + hints + addresses >= SIGNS_IN_LONG_NOTICE || form.words <= LONGEST_PROMPT;
    let is_prompt = strong > 0 && addresses > 0 && has_enough_signs;
    // `Copyright 2020 The Courier.`
    let is_imprint =
        form.words <= LONGEST_IMPRINT && form.opens_with(Class::Notice) && (hints > 0 || form.numbers() > 0);
    // `Accept all cookies`
    let is_button = form.words <= LONGEST_BUTTON && strong + hints >= 2;
    is_prompt || is_imprint || is_button || form.text.contains('©')
}

/// Names, places and dates, with next to nothing between them.
pub(super) fn is_byline(form: &Form) -> bool {
    if form.words > LONGEST_BYLINE || form.kind == BlockKind::Heading {
        return false;
    }
    let is_line = form.ending.is_none();
    let is_plain = |token: &&Token| !token.is_capitalised && !token.is_number && !token.is_stop;
    // With a full stop, one plain word may be the verb of a sentence.
    let is_terse =
        form.tokens.iter().filter(is_plain).count() <= if is_line { MOST_PLAIN_WORDS_IN_BYLINE } else { 0 };
    let is_signed = form.opens_with(Class::Byline) && form.tokens.len() > 2;
    let is_bullet = form.kind == BlockKind::ListItem && form.habits.writes_bullets;
    let is_dated = is_line && !is_bullet && form.numbers() >= 2 && 3 * form.numbers() >= form.tokens.len();
    is_terse && (is_signed || is_dated)
}
