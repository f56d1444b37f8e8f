//! Finds the parts of an email that are not its writer's message: quoted replies, the signature and disclaimers.

use std::borrow::Cow;

use regex::regex;

use crate::input::Document;
use crate::input::warning::Warning;
use crate::text::{Language, MailPhrases, fold};

/// The line that opens a signature. Without its space it may only be a rule.
const SIGNATURE_MARK: &str = "-- ";
/// The most lines in a signature, which has a name, a job, a firm and the ways to reach them.
const MOST_SIGNATURE_LINES: usize = 12;
/// A line with more words than this is no part of a signature.
const MOST_WORDS_IN_SIGNATURE_LINE: usize = 12;
/// A paragraph is a disclaimer if it has this many of the phrases that disclaimers use.
const DISCLAIMER_SIGNS: usize = 2;

/// The phrases of one kind in every language, since a mail program's language need not be that of the message.
fn phrases(kind: fn(&MailPhrases) -> &'static [&'static str]) -> impl Iterator<Item = &'static str> {
    Language::TUNED.iter().filter_map(|language| language.mail_phrases()).flat_map(kind).copied()
}

/// A text file as it stands or, if it is a pasted email, with spaces over all but its writer's words. The spaces keep
/// offsets and lines the same as in the file.
pub(super) fn without_quoted_mail(text: String) -> Document {
    // A text of more bytes is no message, though it may be a book that prints letters.
    const LONGEST_MESSAGE: usize = 200_000;
    let lines =
        (text.len() <= LONGEST_MESSAGE).then(|| with_line_feeds(&text)).filter(|lines| is_pasted_mail(lines));
    let message = lines.and_then(|lines| Some(writers_words(&lines)).filter(|message| *message != lines));
    match message.filter(|message| !message.trim().is_empty()) {
        Some(message) => Document::new(message).with_warnings([Warning::PastedEmail]),
        None => Document::new(text),
    }
}

/// Gives line feeds to a text from an old Mac, which ends a line with a carriage return alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}

/// Whether a text has something that only a mail program writes: headers at the top, `… wrote:` over a quotation, or
/// `Original Message`.
fn is_pasted_mail(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let opening: Vec<_> = lines.clone().take(4).collect();
    let has_address = opening.iter().any(|line| line.contains('@'));
    let introduces_quotation = |(line, next): (&str, &str)| next.starts_with('>') && is_attribution(line);
    has_address && opens_headers(&opening)
        || lines.clone().zip(lines.clone().skip(1)).any(introduces_quotation)
        || lines.any(|line| is_divider(line, |list| list.original))
}

/// The body of a message, with a space for each byte that is not its writer's own.
pub(super) fn writers_words<'b>(body: &'b str) -> String {
    let trim = |line: &'b str| match line.trim_end_matches(['\r', '\n']) {
        SIGNATURE_MARK => SIGNATURE_MARK,
        _ => line.trim(),
    };
    let lines: Vec<_> = body.split_inclusive('\n').collect();
    let trimmed: Vec<_> = lines.iter().map(|line| trim(line)).collect();
    let mut is_kept = outside_quotations(&trimmed);
    leave_out_signatures(&trimmed, &mut is_kept);
    leave_out_disclaimers(&trimmed, &mut is_kept);
    let blank = |line: &str| {
        line.bytes().map(|byte| if b"\r\n".contains(&byte) { byte as char } else { ' ' }).collect()
    };
    lines
        .iter()
        .zip(is_kept)
        .map(|(&line, is_kept)| if is_kept { line.to_owned() } else { blank(line) })
        .collect()
}

/// The offset of each line such as `Begin forwarded message:`.
#[cfg(feature = "formats")]
pub(super) fn forwarding_dividers(body: &str) -> impl Iterator<Item = usize> {
    let dividers = body.lines().filter(|line| is_divider(line.trim(), |list| list.forwarded));
    dividers.map(|line| line.as_ptr().addr() - body.as_ptr().addr())
}

/// For each line, whether it is outside quoted replies. A forwarded message is what its sender wants read, so only its
/// headers are left out.
fn outside_quotations(lines: &[&str]) -> Vec<bool> {
    // A lone line such as `> 50 euros` means "more than", and is no quotation.
    let is_quoted = |index: usize| lines.get(index).is_some_and(|line| line.starts_with('>'));
    let is_comparison = |index: usize| {
        lines[index][1..].trim_start().starts_with(char::is_numeric)
            && !is_quoted(index.wrapping_sub(1))
            && !is_quoted(index + 1)
    };
    let mut is_kept: Vec<_> =
        (0..lines.len()).map(|index| !is_quoted(index) || is_comparison(index)).collect();
    // Whether headers here would be the message's own, or those of one that it forwards.
    let mut expects_headers = true;
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        let rest = &lines[index..];
        let next_text = || rest[1..].iter().find(|line| !line.is_empty());
        let ends_attribution = || {
            index > 0
                && !line.contains(". ")
                && !is_attribution(lines[index - 1])
                && is_attribution(&[lines[index - 1], line].join(" "))
        };
        let mut length = 1;
        if is_divider(line, |list| list.forwarded) {
            (is_kept[index], expects_headers) = (false, true);
        } else if opens_headers(rest) && expects_headers {
            length = rest.iter().take_while(|line| header_name(line).is_some()).count();
            is_kept[index..index + length].fill(false);
            expects_headers = false;
        } else if opens_headers(rest) || is_divider(line, |list| list.original) {
            // Outlook quotes without marks, so all the rest is the earlier message.
            is_kept[index..].fill(false);
            break;
        } else if is_kept[index]
            && (is_attribution(line) || ends_attribution())
            && next_text().is_none_or(|next| next.starts_with('>'))
        {
            // A long attribution wraps, and leaves its date on the line before.
            let has_date = |line: &str| line.contains(|c: char| c.is_ascii_digit());
            let is_wrapped = index > 0
                && !has_date(line)
                && has_date(lines[index - 1])
                && !lines[index - 1].ends_with('.');
            is_kept[index - usize::from(is_wrapped)..=index].fill(false);
        } else {
            expects_headers &= !line.contains(char::is_alphanumeric);
        }
        index += length;
    }
    is_kept
}

/// Leaves out each `--` or farewell such as `Best regards`, with the short lines that follow it.
fn leave_out_signatures(lines: &[&str], is_kept: &mut [bool]) {
    let is_short = |line: &str| line.split_whitespace().nth(MOST_WORDS_IN_SIGNATURE_LINE).is_none();
    let is_sentence =
        |line: &str| line.ends_with(['.', '?', '!']) && line.split_whitespace().nth(4).is_some();
    for (index, &line) in lines.iter().enumerate() {
        if !is_kept[index] || !is_short(line) {
            continue;
        }
        let bare = fold(line.trim_end_matches([',', '.', '!', ' ', '\u{a0}']));
        let following =
            (index + 1..lines.len()).take_while(|&next| is_kept[next]).take(2 * MOST_SIGNATURE_LINES);
        let length = if line == SIGNATURE_MARK
            || line == "--" && !lines.get(index + 1).is_some_and(|next| is_sentence(next))
        {
            following.count()
        } else if phrases(|list| list.farewells).any(|farewell| bare == farewell) {
            let is_last_words = |&next: &usize| is_short(lines[next]) && !is_sentence(lines[next]);
            // `Thanks!` may also open a message, and then its text follows at once.
            let follows_text = (0..index)
                .rev()
                .take(MOST_SIGNATURE_LINES)
                .any(|before| is_kept[before] && lines[before].ends_with(['.', '?']));
            following.take_while(is_last_words).filter(|_| follows_text).count()
        } else if phrases(|list| list.sent_from).any(|opening| bare.starts_with(opening)) {
            0
        } else {
            continue;
        };
        is_kept[index..=index + length].fill(false);
    }
}

fn leave_out_disclaimers(lines: &[&str], is_kept: &mut [bool]) {
    let mut start = 0;
    for paragraph in lines.split(|line| line.is_empty()) {
        let text = fold(&paragraph.join(" ")).replace('’', "'");
        if phrases(|list| list.disclaimers).filter(|sign| text.contains(sign)).count() >= DISCLAIMER_SIGNS {
            is_kept[start..start + paragraph.len()].fill(false);
        }
        start += paragraph.len() + 1;
    }
}

/// Whether a line introduces a quotation, as `On Tuesday, Dana wrote:` does.
fn is_attribution(line: &str) -> bool {
    line.ends_with(':') && phrases(|list| list.wrote).any(|verb| line.contains(verb))
}

/// Whether a line is a divider such as `----- Original Message -----` or `Begin forwarded message:`.
fn is_divider(line: &str, kind: fn(&MailPhrases) -> &'static [&'static str]) -> bool {
    let is_set_off = line.starts_with("--") || line.ends_with(':');
    let words = || fold(line.trim_matches(['-', ':', ' ', '\u{a0}'])).replace('’', "'");
    is_set_off && phrases(kind).any(|phrase| words() == phrase)
}

/// Whether the lines open with `From:` and more of a message's headers.
fn opens_headers(lines: &[&str]) -> bool {
    let is_one_of = |line: &&str, kind| {
        header_name(line).is_some_and(|name| phrases(kind).any(|known| fold(name) == known))
    };
    let others =
        lines.iter().skip(1).take(7).filter(|line| is_one_of(line, |list| list.other_headers)).count();
    // An itinerary has `From`, `To` and `Date` too, so an address or a fourth header is needed.
    lines.first().is_some_and(|first| {
        is_one_of(first, |list| list.from) && others + usize::from(first.contains('@')) >= 3
    })
}

fn header_name(line: &str) -> Option<&str> {
    Some(regex!(r"^\*?([\p{L}-]{1,20})\s?:").captures(line)?.get(1)?.as_str())
}
