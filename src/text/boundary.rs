//! Whether one full stop, question mark or ellipsis ends its sentence.
//!
//! Every look back or ahead is bounded, so a paragraph of any length is split in linear time.

use super::mark::{TERMINALS, WIDE_PAIRS, is_non_ascii_stop, is_wide_closer, usual_mark};
use super::marker::{BULLETS, is_label, is_roman, is_small_number};
use super::word::{
    fold, is_capitalised, is_emoji, is_emoji_part, is_space, is_unspaced, is_word_part, is_word_start, words,
};
use super::{Class, Language, Script};

pub(super) const CLOSERS: [char; 18] =
    ['"', '\'', '”', '’', '»', '«', '“', '‘', '›', '‹', ')', ']', '*', '）', '」', '』', '》', '】'];
const OPENERS: [char; 14] = ['"', '\'', '`', '“', '‘', '„', '‚', '«', '»', '‹', '(', '[', '_', '§'];
const FOOTNOTE_SIGNS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹†‡";
/// Capitalised endings of web addresses, as in `ASP.Net`. A full stop before one ends no sentence.
const DOMAINS: [&str; 3] = ["Com", "Net", "Org"];
/// How far to look for the other half of a bracket or the rest of a word, in bytes.
const REACH: usize = 160;

/// Decides which stops in one block of text end a sentence.
pub(super) struct BoundaryDetector<'t> {
    text: &'t str,
    language: Language,
    /// The text has no capitals, so a lower-case word may open a sentence.
    caseless: bool,
}

/// A run of terminal marks and what surrounds it.
struct Stop<'t> {
    /// The sentence so far, up to the marks.
    before: &'t str,
    marks: &'t str,
    /// Closing quotes, brackets and footnote marks.
    tail: &'t str,
    gap: &'t str,
    /// The text from the next word on.
    after: &'t str,
}

impl<'t> BoundaryDetector<'t> {
    pub fn new(text: &'t str, language: Language) -> Self {
        Self {
            text,
            language,
            caseless: !language.script().has_capitals() || !text.contains(char::is_uppercase),
        }
    }

    /// Examines the marks at `at`, in the sentence that began at `start`. Gives the offset after the marks and their
    /// tail, and whether the sentence ends there.
    pub fn examine(&self, start: usize, at: usize) -> (usize, bool) {
        let before = &self.text[start..at];
        if self.text[at..].starts_with(is_emoji) {
            return self.examine_emoji(before, at);
        }
        if let Some(length) = self.run_in_heading_marks(before, &self.text[at..]) {
            return (at + length, true);
        }
        let (marks, rest) = self.text[at..].split_at(marks_length(&self.text[at..]));
        let (tail, rest) = rest.split_at(self.tail_length(before, rest));
        let end = self.text.len() - rest.len();
        let (gap, rest) = rest.split_at(rest.find(|c| !is_space(c)).unwrap_or(rest.len()));
        let lead_in = |c: char| is_space(c) || OPENERS.contains(&c) || BULLETS.contains(&c);
        let after = look_ahead(rest).trim_start_matches(lead_in);
        let stop = Stop { before, marks, tail, gap, after };
        let goes_on = rest.starts_with(|c| ",;:)].".contains(usual_mark(c))) && !rest.starts_with("...")
            || rest.starts_with(['-', '–', '—']) && !gap.contains('\n') && is_designation(before);
        (end, rest.is_empty() || (!goes_on && self.ends_sentence(&stop)))
    }

    /// The length of the `.—` of `(a) In general.—The tax is due`, as statutes are printed.
    fn run_in_heading_marks(&self, before: &str, from_stop: &str) -> Option<usize> {
        let marks = [".--", ".—"].into_iter().find(|marks| from_stop.starts_with(marks))?;
        let word = last_word(before, self.language);
        let is_abbreviation = word.contains('.') || self.language.is(Class::Abbreviation, word);
        let opens = from_stop[marks.len()..].trim_start().starts_with(|c: char| c.is_uppercase() || c == '(');
        (opens && word.len() > 1 && !is_abbreviation).then_some(marks.len())
    }

    /// In posts and chats an emoji stands for the full stop, but also for a word: `I ❤️ The Hague`.
    fn examine_emoji(&self, before: &str, at: usize) -> (usize, bool) {
        let after = self.text[at..].trim_start_matches(|c| is_emoji_part(c) || c == ' ');
        let end = self.text[..self.text.len() - after.len()].trim_end().len();
        let word = last_word(before.trim_end(), self.language);
        let is_clause =
            words(look_behind(before)).nth(1).is_some() && !self.language.is(Class::Linking, word);
        (
            end,
            is_clause
                && is_capitalised(after)
                && (self.surely_opens(after) || !self.language.is(Class::Stop, word)),
        )
    }

    fn ends_sentence(&self, stop: &Stop) -> bool {
        let script = self.language.script();
        let is_unspaced_exclamation =
            !script.has_spaces() && stop.marks.contains(['?', '!']) && stop.after.starts_with(is_unspaced);
        let ends =
            if script != Script::Latin && stop.marks.contains(is_non_ascii_stop) || is_unspaced_exclamation {
                self.non_ascii_stop_ends(stop)
            } else if stop.gap.is_empty() && !self.lacks_only_a_space(stop)
                || script == Script::Thai && stop.marks == "."
            {
                false
            } else if stop.marks == "." {
                self.full_stop_ends(stop)
            } else if stop.marks.contains(['?', '!', ';']) {
                self.exclamation_ends(stop)
            } else {
                self.ellipsis_ends(stop)
            };
        // A bracket that closes nothing belongs to a number, as in the anonymised `SOCIETE1.) SARL`.
        let is_numbering = || {
            stop.tail == ")"
                && stop.before.ends_with(char::is_numeric)
                && !look_behind(stop.before).contains('(')
        };
        ends && stop.before.contains(is_word_start) && !is_inside_brackets(stop) && !is_numbering()
    }

    /// A mark such as `。` or `।` ends its sentence, unless that is quoted inside another: `「行く。」と言った。`
    fn non_ascii_stop_ends(&self, stop: &Stop) -> bool {
        let first_letter = &stop.after[..stop.after.ceil_char_boundary(stop.after.len().min(1))];
        let is_cited = !stop.tail.is_empty() && self.language.is(Class::Linking, first_letter);
        let is_in_number = stop.marks == "．" && stop.before.ends_with(char::is_numeric);
        let is_enclosed = |(opener, closer): (char, char)| {
            let is_open = look_behind(stop.before)
                .rfind([opener, closer])
                .is_some_and(|at| look_behind(stop.before)[at..].starts_with(opener));
            is_open && !stop.tail.contains(closer) && stop.after.contains(closer)
        };
        !is_cited && !is_in_number && !WIDE_PAIRS.into_iter().chain([('“', '”')]).any(is_enclosed)
    }

    /// Whether the writer only forgot the space after the stop, as in `rose.Wages`. That is not so in `example.com`,
    /// `3.5`, `ASP.Net` or `java.util.List`.
    fn lacks_only_a_space(&self, stop: &Stop) -> bool {
        let next = first_word(stop.after);
        if !self.language.script().has_capitals() {
            // Initials are as short as `बी.बी.सी.`, and an address is in Latin letters.
            let word = last_word(stop.before, self.language);
            let is_initial = |word: &str| word.chars().nth(2).is_none();
            let are_initials =
                word.contains('.') || is_initial(next) && stop.after[next.len()..].starts_with('.');
            return next.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii())
                && !are_initials
                && !is_label(word);
        }
        if !is_capitalised(next) {
            return false;
        }
        let chunk = look_behind(stop.before).rsplit(is_space).next().unwrap_or_default();
        let beyond = &stop.after[next.len()..];
        let is_address = chunk.contains(['.', '/', '@', '\\'])
            || beyond.starts_with(['(', '@', '/', '_'])
            || beyond.strip_prefix('.').is_some_and(|more| more.starts_with(char::is_lowercase))
            || DOMAINS.contains(&next);
        let is_opener = self.language.is(Class::Opener, next) && !beyond.starts_with('.');
        let is_plain_word = next.chars().skip(1).all(|c| !c.is_uppercase()) && next.chars().nth(1).is_some();
        let follows_prose =
            chunk.chars().nth(1).is_some() && (is_opener || !chunk.ends_with(char::is_uppercase));
        !is_address && follows_prose && (is_opener || is_plain_word)
    }

    fn full_stop_ends(&self, stop: &Stop) -> bool {
        // French case reports space out their sums: `25. 866 euros`.
        if self.language == Language::French
            && stop.before.ends_with(|c: char| c.is_ascii_digit())
            && regex::regex!(r"^[0-9]{3}(?:[,.] ?[0-9]| ?(?:€|euros|francs|F\b))").is_match(stop.after)
        {
            return false;
        }
        let word = last_word(stop.before, self.language);
        let folded = fold(word);
        let classes = self.language.classes(&folded);
        let next = first_word(stop.after);
        if is_label(word)
            && !look_behind(&stop.before[..stop.before.len() - word.len()]).contains(is_word_start)
        {
            return false;
        }
        if !stop.tail.is_empty() && is_capitalised(next) && !stop.tail.starts_with([')', ']']) {
            return true;
        }
        // `10 ms.` has a unit and `Ms.` a title, but a text without capitals does not show which it means.
        let is_ambiguous = self.caseless && (classes.has(Class::Prefix) || classes.has(Class::Abbreviation));
        let is_unit = classes.has(Class::Unabbreviated) && word == folded && !is_ambiguous;
        if classes.has(Class::Prefix) && !is_unit {
            return false;
        }
        if classes.has(Class::BeforeNumber) && self.is_reference(stop.after) {
            return false;
        }
        if classes.has(Class::InCitation) && is_capitalised(word) && self.goes_on_citing(stop.after) {
            return false;
        }
        if classes.has(Class::EtCetera) {
            return is_capitalised(next);
        }
        if is_single_letter(&folded) || (word.contains(".-") && !classes.has(Class::Abbreviation)) {
            return self.opens_after_initial(word, stop);
        }
        let is_ordinal = self.language.has_dotted_ordinals() && is_ordinal(word);
        if (classes.has(Class::Abbreviation) || is_ordinal || looks_abbreviated(word)) && !is_unit {
            return self.surely_opens(stop.after);
        }
        if !next.starts_with(char::is_lowercase) || next.contains(char::is_uppercase) {
            return true;
        }
        // A short word before a lower-case one is more likely an abbreviation that no list holds.
        let is_careless = word.len() > 4 && stop.tail.is_empty() && self.language.is(Class::Opener, next);
        self.caseless || word.is_empty() || is_careless || (stop.gap.contains('\n') && stop.tail.is_empty())
    }

    fn opens_after_initial(&self, initial: &str, stop: &Stop) -> bool {
        let mut ahead = words(stop.after);
        let is_particle =
            ahead.next().is_some_and(|word| is_title_case(word) && self.language.is(Class::Particle, word));
        let is_surname = is_particle
            && !self.language.is(Class::Anonym, initial)
            && ahead.next().is_some_and(is_capitalised);
        let previous = last_word(stop.before[..stop.before.len() - initial.len()].trim_end(), self.language);
        let is_unit = !is_capitalised(initial) && previous.ends_with(|c: char| c.is_ascii_digit());
        let is_versus = !is_capitalised(initial) && self.language.is(Class::Versus, initial);
        !is_versus
            && !is_surname
            && !self.opens_on_anonymised_name(stop)
            && (self.surely_opens(stop.after) || (is_unit && is_capitalised(stop.after)))
    }

    /// Courts replace a name by letters, some of which could open a sentence: `M. [J]`, `M. [Le] [T]`, `M. C a signé`.
    fn opens_on_anonymised_name(&self, stop: &Stop) -> bool {
        let word = first_word(stop.after);
        let beyond = &stop.after[word.len()..];
        // `[I]t` is a quotation's first word.
        let is_bracketed = beyond.strip_prefix(']').is_some_and(|rest| !rest.starts_with(is_word_start));
        let is_word = [Class::Article, Class::Capitalised, Class::Linking]
            .into_iter()
            .any(|class| self.language.is(class, word));
        let is_elided = beyond.starts_with(['\'', '’', 'ʼ']);
        is_bracketed || word.len() == 1 && !is_word && !is_elided
    }

    fn exclamation_ends(&self, stop: &Stop) -> bool {
        if stop.after.starts_with(char::is_lowercase) {
            return self.caseless && stop.tail.is_empty();
        }
        // `"Why?" Tom asked.`
        let mut ahead = words(stop.after);
        let is_name = ahead.next().is_some_and(|word| !self.language.is(Class::Opener, word));
        let is_tag = is_name && ahead.next().is_some_and(|verb| self.language.is(Class::Speech, verb));
        !is_tag || stop.tail.is_empty()
    }

    fn ellipsis_ends(&self, stop: &Stop) -> bool {
        if stop.before.ends_with(['(', '[']) {
            false
        } else if is_single_letter(last_word(stop.before, self.language)) {
            self.surely_opens(stop.after)
        } else {
            is_capitalised(stop.after) && !self.language.is(Class::Capitalised, first_word(stop.after))
        }
    }

    /// Whether `text` opens with a capitalised word that is neither a name nor an initial.
    fn surely_opens(&self, text: &str) -> bool {
        let word = first_word(text);
        let is_initial = is_single_letter(word) && text[word.len()..].starts_with(['.', '…', ',', ')', '-']);
        is_capitalised(word)
            && !is_initial
            && self.language.is(Class::Opener, word)
            && !self.opens_on_number_sign(text)
    }

    /// Whether `text` opens with an abbreviation and its number, as in `No. 14`.
    fn opens_on_number_sign(&self, text: &str) -> bool {
        let word = first_word(text);
        let number = text[word.len()..].strip_prefix('.').map(|rest| rest.trim_start_matches(is_space));
        self.language.is(Class::BeforeNumber, word)
            && number.is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Whether `text` opens with a number, a `Code §` or another abbreviation: the `R. Civ. P.` after `Fed.`
    fn goes_on_citing(&self, text: &str) -> bool {
        let word = first_word(text);
        let classes = self.language.classes(&fold(word));
        let is_abbreviation = is_single_letter(word)
            || [Class::InCitation, Class::Abbreviation, Class::BeforeNumber]
                .into_iter()
                .any(|class| classes.has(class));
        let is_title = classes.has(Class::Prefix);
        let is_code = text[word.len()..].trim_start().starts_with('§');
        text.starts_with(|c: char| c.is_ascii_digit() || c == '¶')
            || is_code
            || is_abbreviation && !is_title && text[word.len()..].starts_with('.')
    }

    /// Whether `text` opens with the number of something cited: `12`, `IV`, `L. 121-1`, `R421` or the `B` of `Ex. B at
    /// 3`.
    fn is_reference(&self, text: &str) -> bool {
        let word = first_word(text);
        let beyond = &text[word.len()..];
        let is_code = is_single_letter(word)
            && beyond.trim_start_matches(['.', ' ', '\u{a0}']).starts_with(|c: char| c.is_ascii_digit());
        let is_exhibit = is_single_letter(word)
            && is_capitalised(word)
            && (beyond.starts_with([',', ')', ';']) || beyond.starts_with(" at "));
        let is_pronoun = is_capitalised(word)
            && self.language.is(Class::Capitalised, word)
            && beyond.trim_start().starts_with(|c: char| c.is_lowercase() || c == '\'' || c == '’');
        word.contains(|c: char| c.is_ascii_digit())
            || is_code
            || is_exhibit
            || (is_roman(word) && !is_pronoun)
    }

    /// The length of the closing quotes, brackets and footnote marks at the start of `rest`.
    fn tail_length(&self, before: &str, rest: &str) -> usize {
        let rest = look_ahead(rest);
        let mut length = 0;
        while let Some(step) = self.tail_step(before, &rest[length..]) {
            length += step;
        }
        length
    }

    fn tail_step(&self, before: &str, rest: &str) -> Option<usize> {
        let mark = rest.chars().next()?;
        let beyond = &rest[mark.len_utf8()..];
        if CLOSERS.contains(&mark) {
            let closes = !beyond.starts_with(is_word_start)
                || ['”', ')', ']'].contains(&mark)
                || is_wide_closer(mark)
                || (mark == '"' && look_behind(before).matches('"').count() % 2 == 1)
                || (mark == '»' && look_behind(before).contains('«'));
            return closes.then_some(mark.len_utf8());
        }
        if FOOTNOTE_SIGNS.contains(mark) {
            return Some(mark.len_utf8());
        }
        if mark.is_ascii_digit() {
            return self.footnote_number(before, rest);
        }
        let spaced = rest.trim_start_matches(|c| is_space(c) && c != '\n');
        if spaced.starts_with(is_emoji) {
            return Some(rest.len() - spaced.trim_start_matches(is_emoji_part).len());
        }
        let closer = ["»", "›", "”", "''"].iter().find_map(|closer| rest.trim_start().strip_prefix(closer));
        if let Some(beyond) = closer.filter(|beyond| !beyond.starts_with(is_word_start)) {
            return Some(rest.len() - beyond.len());
        }
        // Where paragraphs are numbered `[12]`, a spaced number opens the next one.
        let may_be_note = spaced.len() == rest.len() || !self.text.starts_with('[');
        let (note, beyond) = spaced.strip_prefix('[').filter(|_| may_be_note)?.split_once(']')?;
        let is_note = note.split([',', '-', '–']).all(|number| is_small_number(number.trim()))
            || (spaced.len() == rest.len() && note.len() <= 20 && !is_capitalised(note));
        is_note.then_some(rest.len() - beyond.len())
    }

    /// The length of a footnote's number at the start of `rest`: the `12` of `ended.12 The` or the `3,4` of `ended.3,4
    /// The`, but not the digits of `3.12` or `p.12`.
    fn footnote_number(&self, before: &str, rest: &str) -> Option<usize> {
        let number =
            &rest[..rest.find(|c: char| !c.is_ascii_digit() && !",-–".contains(c)).unwrap_or(rest.len())];
        let word = last_word(before, self.language);
        let classes = self.language.classes(&fold(word));
        let is_year = word.len() == 4
            && (word.starts_with("19") || word.starts_with("20"))
            && word.parse::<u16>().is_ok();
        let is_word = word.chars().count() > 1 && word.ends_with(char::is_alphabetic) && !word.contains('.');
        let is_abbreviation = [Class::BeforeNumber, Class::Abbreviation, Class::Prefix]
            .into_iter()
            .any(|class| classes.has(class));
        let beyond = &rest[number.len()..];
        // `1999.5` may be a sum and `EU.3` a code, so those need a word that surely opens a sentence.
        let is_plain = word.len() > 2 && word.ends_with(char::is_lowercase) || before.ends_with(CLOSERS);
        let is_doubtful = is_year || is_word || before.ends_with('%');
        let follows_prose =
            !is_abbreviation && (is_plain || is_doubtful && self.surely_opens(beyond.trim_start()));
        let is_last = beyond.is_empty()
            || (beyond.starts_with(is_space) && !beyond.trim_start().starts_with(char::is_lowercase));
        (number.split([',', '-', '–']).all(is_small_number) && follows_prose && is_last)
            .then_some(number.len())
    }
}

/// The length of `?!`, `...`, `. . .` or a Greek `;` at the start of `text`.
fn marks_length(text: &str) -> usize {
    let mut rest = text.strip_prefix(';').unwrap_or(text).trim_start_matches(TERMINALS);
    while let Some(beyond) = rest.strip_prefix(" .").filter(|beyond| !beyond.starts_with(is_word_start)) {
        rest = beyond;
    }
    text.len() - rest.len()
}

/// Whether the stop is in a short aside that opened in mid-sentence, as citations do, or in `(Id. ¶ 24.)`
fn is_inside_brackets(stop: &Stop) -> bool {
    let behind = look_behind(stop.before);
    let Some(open) = behind.rfind(['(', ')']).filter(|&at| behind[at..].starts_with('(')) else {
        return false;
    };
    let closes_ahead = stop.after.find(['(', ')', '\n']).is_some_and(|at| stop.after[at..].starts_with(')'));
    closes_ahead
        && !stop.tail.contains(')')
        && (behind[..open].contains(is_word_start) || stop.after.starts_with('¶'))
}

/// Whether the sentence so far is only a name and a number, like the `Article 1er` of `Article 1er. - La loi est
/// conforme.`
fn is_designation(opening: &str) -> bool {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || is_roman(word);
    opening.len() < REACH
        && matches!(*Vec::from_iter(opening.split_whitespace()), [name, number] if is_capitalised(name) && is_number(number))
}

/// `3`, `XIV` or the `3.10` of a date.
fn is_ordinal(word: &str) -> bool {
    is_roman(word) || word.split(['.', '-']).all(is_small_number)
}

/// `U.S`, `J.-P`, `Ph.D` or a few letters without a vowel.
fn looks_abbreviated(word: &str) -> bool {
    if word.contains('.') {
        return word
            .split(['.', '-'])
            .all(|part| part.chars().count() <= 2 && !part.contains(|c: char| c.is_ascii_digit()));
    }
    let is_consonant = |byte: u8| byte.is_ascii_alphabetic() && !b"aeiouyAEIOUY".contains(&byte);
    (2..=4).contains(&word.len())
        && word.bytes().all(is_consonant)
        && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}

/// `Le`, but not `le` or `LE`.
fn is_title_case(word: &str) -> bool {
    is_capitalised(word) && !word.chars().skip(1).any(char::is_uppercase)
}

fn is_single_letter(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !word.chars().skip(1).any(char::is_alphanumeric)
}

pub(super) fn first_word(text: &str) -> &str {
    let text = look_ahead(text);
    &text[..text.find(|c| !is_word_part(c)).unwrap_or(text.len())]
}

/// The word that ends `text`, with its inner stops and hyphens, and with an ending such as `'s`.
pub(super) fn last_word(text: &str, language: Language) -> &str {
    let text = look_behind(text);
    let body = language.without_clitic(text);
    let start = body.trim_end_matches(|c| is_word_part(c) || c == '.' || c == '-').len();
    text[start..].trim_start_matches(['.', '-'])
}

fn look_ahead(text: &str) -> &str {
    &text[..text.floor_char_boundary(REACH)]
}

fn look_behind(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..]
}
