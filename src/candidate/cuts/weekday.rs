//! The day on which something happened: `on Tuesday`, `yesterday`.

use super::wording::{Cut, Wording, has_any};
use crate::text::{Class, Token};

/// In tokens. After more, a verb that we do not know has probably gone by.
const LONGEST_SUBJECT: usize = 4;

pub(super) fn weekday(wording: &Wording) -> Option<Cut> {
    let tokens = wording.tokens;
    // With two, the days are what the sentence is about.
    let mut days = (0..tokens.len()).filter(|&index| tokens[index].is(Class::Weekday));
    let day = days.next().filter(|_| days.next().is_none())?;
    before_date(wording, day).or_else(|| whole_phrase(wording, day))
}

/// `on Tuesday, March 3` and `le mardi 3 mars` keep their date.
fn before_date(wording: &Wording, day: usize) -> Option<Cut> {
    let ([.., before], [weekday, first, second, ..]) = wording.tokens.split_at(day) else { return None };
    let is_date = first.is_number && second.is(Class::Month) || first.is(Class::Month) && second.is_number;
    let is_introduced = (before.is(Class::OnDay) || before.is(Class::Article) && !weekday.is_capitalised)
        && (weekday.is_capitalised || before.is(Class::Article));
    (is_date && is_introduced && matches!(wording.marks_after(day), "" | ","))
        .then(|| Cut::of(before.span().end..wording.with_space_before(first.span().start)))
}

/// `late on Tuesday night`, `ce mardi soir`.
fn whole_phrase(wording: &Wording, day: usize) -> Option<Cut> {
    let tokens = wording.tokens;
    let first = day - tokens[..day].iter().rev().take_while(|token| token.is(Class::OnDay)).count();
    let last = day + tokens[day + 1..].iter().take_while(|token| token.is(Class::TimeOfDay)).count();
    if (first..last).any(|index| !matches!(wording.marks_after(index), "" | "'" | "’")) {
        return None;
    }
    let before = &tokens[..first];
    let dates_speech = before.last().is_some_and(|verb| verb.is(Class::Speech));
    // Anywhere but right after its verb, `today` may mean `nowadays`.
    let is_done = |verb: &Token| {
        wording.is_past(verb) && !verb.is(Class::Linking)
            || wording.ends_in(verb, wording.lists.participle_endings)
    };
    let may_be_nowadays =
        tokens[day].is(Class::Nowadays) && !dates_speech && !before.last().is_some_and(is_done);
    if may_be_nowadays || !dates_past_event(wording, before, &tokens[last + 1..]) {
        return None;
    }
    // An English day needs its `on`, or it may be part of a name.
    let is_adverb = first < day || dates_speech || !tokens[day].is_capitalised;
    let Some(previous) = before.last() else {
        let is_opening = tokens[0].span().start == 0 && wording.marks_after(last) == ",";
        let next = tokens.get(last + 1).filter(|next| is_opening && !next.is(Class::Month))?;
        return wording.opening_before(last + 1).filter(|_| !next.is(Class::Joining));
    };
    let is_bound = previous.is_stop
        || has_any(&[*previous], &[Class::Linking, Class::Auxiliary, Class::Binds, Class::Scheduling]);
    // `un communiqué publié hier` and `a report published on Monday` would be left hanging.
    let is_participle = wording.ends_in(previous, wording.lists.participle_endings)
        || wording.ends_in(previous, wording.lists.past_endings);
    let is_left_hanging = is_participle && !dates_speech && wording.marks_after(last) == ",";
    if is_left_hanging || !is_adverb || is_bound && !dates_speech {
        return None;
    }
    let (start, end, next) = (previous.span().end, tokens[last].span().end, tokens.get(last + 1));
    match (wording.marks_after(first - 1), wording.marks_after(last)) {
        ("", ".") if next.is_none() => Some(Cut::of(start..end)),
        ("", ",") if next.is_some_and(|next| !next.is_number && !next.is(Class::Month)) => {
            Some(Cut::of(start..end))
        }
        ("", "") if next.is_some_and(|next| may_follow(wording, next, &tokens[day])) => {
            Some(Cut::of(start..end))
        }
        (",", ",") if dates_speech => Some(Cut::of(start..wording.past_comma(end))),
        // The other comma may close or open something else.
        (",", ",")
            if before.iter().any(|token| wording.is_verb(token))
                && !wording.is_verb(previous)
                && !wording.is_verb(next?) =>
        {
            Some(Cut::of(start..end))
        }
        _ => None,
    }
}

/// `closed on Sunday` is still true without its day, but `will close on Sunday` and `did not open on Sunday` are not.
fn dates_past_event(wording: &Wording, before: &[Token], after: &[Token]) -> bool {
    let is_past = |token: &Token| wording.is_past(token);
    let is_future = |token: &Token| wording.ends_in(token, wording.lists.future_endings);
    // In `said that it opens on Sunday`, the day belongs to the second verb.
    let own_clause = before.rsplit(|token| token.is(Class::Complementiser)).next().unwrap_or_default();
    let follows_verb = own_clause.iter().any(is_past)
        || matches!(own_clause, [.., auxiliary, verb] if auxiliary.is(Class::Auxiliary) && wording.ends_in(verb, wording.lists.participle_endings))
        || own_clause.last().is_some_and(|verb| verb.is(Class::Speech));
    let precedes_verb = !own_clause.iter().any(|token| wording.is_verb(token))
        && before.len() <= LONGEST_SUBJECT
        && after.iter().any(is_past);
    let scope = if follows_verb { before.to_vec() } else { [before, after].concat() };
    (follows_verb || precedes_verb)
        && !scope.iter().any(is_future)
        && !has_any(&scope, &[Class::Negation, Class::Proviso, Class::Prospective])
}

/// Whether a word cannot belong with the day, as in `on Sunday trading` or `mardi après-midi`.
fn may_follow(wording: &Wording, next: &Token, day: &Token) -> bool {
    let is_hyphenated = wording.text[next.span().end..].starts_with('-');
    let is_little = next.is_stop || next.is(Class::Linking) || next.is(Class::Opener);
    let is_free = is_little
        || next.is(Class::Speech)
        || wording.is_past(next)
        || next.is_capitalised && !day.is_capitalised;
    is_free && !is_hyphenated && !next.is(Class::Joining) && !next.is(Class::Binds)
}
