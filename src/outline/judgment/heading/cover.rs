//! The words of a judgment's cover and closing lines.

use std::ops::Range;

use regex::regex;
use rustc_hash::FxHashMap;

use crate::outline::Body;
use crate::text::{Class, Date, DateOrder, Language, Plain, month_number, printed};

/// So many words are read: from the start, and before the end of the court's opinion.
const OPENING_WORDS: usize = 700;
const CLOSING_WORDS: usize = 200;

/// The classes of words that a cover is built of. A word's distances from the nearest of each are features.
pub(super) const LANDMARKS: [Class; 5] =
    [Class::Against, Class::Party, Class::Bench, Class::Docket, Class::Below];

pub(in crate::outline) struct Cover {
    pub text: String,
    pub words: Vec<Word>,
    /// Each with its words.
    pub dates: Vec<(Range<usize>, Date)>,
    /// The first word of the closing lines.
    pub(super) closing: usize,
    language: Language,
}

pub(in crate::outline) struct Word {
    /// Its bytes in the cover's text.
    pub span: Range<usize>,
    /// In lower case and without accents.
    pub(super) plain: String,
    /// How often the whole judgment has it.
    pub(super) count: usize,
    /// It is a word such as `of` or `the`, with which no name ends.
    pub(super) is_link: bool,
    /// Its place in [`LANDMARKS`].
    pub(super) landmark: Option<usize>,
}

impl Word {
    /// Whether it names a side, or stands between the two.
    pub(super) fn is_of_sides(&self) -> bool {
        self.landmark.is_some_and(|class| matches!(LANDMARKS[class], Class::Against | Class::Party))
    }
}

impl Cover {
    /// `end` is the end of the court's opinion.
    pub fn new(body: &Body, end: usize) -> Self {
        let enough = |sentences: &mut dyn Iterator<Item = usize>, wanted: usize| {
            let mut words = 0;
            let is_needed = |&at: &usize| {
                words += body.tokens(at).len();
                words - body.tokens(at).len() < wanted
            };
            sentences.take_while(is_needed).count()
        };
        let opening = 0..enough(&mut body.all(), OPENING_WORDS);
        let closing = end - enough(&mut (opening.end..end).rev(), CLOSING_WORDS)..end;
        let joined = |sentences: Range<usize>| {
            let sentences = body.sentences[sentences].iter();
            String::from_iter(
                sentences.flat_map(|own| [if own.opens_block { "\n\n" } else { " " }, own.text]),
            )
        };
        let (opening, closing) = (joined(opening), joined(closing));
        let text = format!("{opening}\n\n{closing}");

        let mut counts = FxHashMap::<&str, usize>::default();
        let all_words =
            body.all().flat_map(|at| body.plain(at).as_str().split(|c: char| !c.is_alphanumeric()));
        all_words.for_each(|word| *counts.entry(word).or_default() += 1);
        let word = |span: Range<usize>| {
            let plain = Plain::new(&text[span.clone()]).as_str().to_owned();
            let pieces = || text[span.clone()].split(['-', '/', '.']);
            let is = |class| match class {
                // `C/` is, and `C-274/12` and `a/c` are not.
                Class::Against => body.language.is(class, &text[span.clone()]),
                _ => pieces().any(|piece| body.language.is(class, piece)),
            };
            let landmark = LANDMARKS.into_iter().position(is);
            let is_link = plain.len() > 1 && body.language.is(Class::Linking, &plain);
            Word { is_link, count: counts.get(&*plain).copied().unwrap_or(0), landmark, plain, span }
        };
        let spans = regex!(r"[\pL\pM\d]+(?:[-‑–./:'’&][\pL\pM\d]+|,\d{3}\b)*")
            .find_iter(&text)
            .map(|found| found.range());
        let (first, last): (Vec<_>, Vec<_>) = spans.partition(|span| span.start < opening.len());
        // A sentence may be endless.
        let (first, last) = (
            &first[..first.len().min(2 * OPENING_WORDS)],
            &last[last.len().saturating_sub(2 * CLOSING_WORDS)..],
        );
        let words = first.iter().chain(last).cloned().map(word).collect();
        let mut cover =
            Self { words, dates: Vec::new(), closing: first.len(), language: body.language, text };
        cover.mark_and();
        cover.dates = cover.find_dates(order_of_dates(body));
        cover
    }

    /// `and` stands between the sides where it is set off, or follows the name of one.
    fn mark_and(&mut self) {
        for at in 1..self.words.len() {
            let is_set_off =
                [at, at + 1].into_iter().all(|word| self.gap(word).contains(['-', '–', '\n', '|']));
            if ["and", "et"].contains(&&*self.words[at].plain)
                && (is_set_off || self.words[at - 1].is_of_sides())
            {
                self.words[at].landmark = Some(0);
            }
        }
    }

    fn find_dates(&self, order: DateOrder) -> Vec<(Range<usize>, Date)> {
        const LONGEST: usize = 14;
        let pieces = self
            .words
            .iter()
            .enumerate()
            .flat_map(|(at, word)| word.plain.split(['-', '/', '.', ':']).map(move |piece| (at, piece)));
        let (owners, pieces): (Vec<_>, Vec<_>) = pieces.unzip();
        let (mut dates, mut start) = (Vec::<(Range<usize>, Date)>::new(), 0);
        while start < pieces.len() {
            let is_one_word = owners.get(start + 2) == Some(&owners[start])
                && owners.get(start + 3) != Some(&owners[start]);
            let found = Date::opening(&pieces[start..pieces.len().min(start + LONGEST)], is_one_word, order)
                .filter(|_| dates.last().is_none_or(|(last, _)| last.end <= owners[start]));
            dates.extend(found.map(|(date, length)| (owners[start]..owners[start + length - 1] + 1, date)));
            start += found.map_or(1, |(_, length)| length);
        }
        dates
    }

    pub(super) fn date_at(&self, span: &Range<usize>) -> Option<Date> {
        self.dates.iter().find(|(words, _)| words == span).map(|&(_, date)| date)
    }

    /// Where a name ends may be in doubt while the name is not, and a cover may give it twice.
    pub(super) fn are_one_name(&self, a: &Range<usize>, b: &Range<usize>) -> bool {
        let plain = |span: &Range<usize>| self.words[span.clone()].iter().map(|word| &word.plain);
        a.start < b.end && b.start < a.end || plain(a).zip(plain(b)).all(|(one, other)| one == other)
    }

    /// A name that stops a few words short of its line's or its cell's edge goes on to that edge.
    pub(super) fn completed(&self, name: Range<usize>, most: usize) -> Range<usize> {
        let is_edge = |at: usize| {
            let (gap, around) = (self.gap(at), self.words.get(at.wrapping_sub(1)..=at).unwrap_or_default());
            // In a caption that is ruled with brackets, every line ends with one, and a name runs on.
            let is_break = gap.contains("\n\n")
                && !gap.contains(')')
                && !around.first().is_some_and(|word| word.is_link);
            is_break && !gap.contains('&')
                || gap.contains(['|', ';', ',', '(', ':'])
                || around.iter().any(Word::is_of_sides)
                || around.is_empty()
        };
        let is_name = |word: &Word| {
            let is_capitalised = self.text[word.span.clone()].starts_with(char::is_uppercase);
            word.landmark.is_none()
                && (word.is_link || is_capitalised && !word.plain.contains(char::is_numeric))
        };
        let start = (name.start.saturating_sub(most)..=name.start).rfind(|&at| is_edge(at));
        let end = (name.end..=self.words.len().min(name.end + most)).find(|&at| is_edge(at));
        let start = start
            .filter(|&start| !self.words[start].is_link && self.words[start..name.start].iter().all(is_name));
        let end = end.filter(|&end| self.words[name.end..end].iter().all(is_name));
        start.unwrap_or(name.start)..end.unwrap_or(name.end)
    }

    /// The first word such as `versus` that comes soon after a name.
    pub(super) fn against_after(&self, name: &Range<usize>) -> Option<usize> {
        const REACH: usize = 80;
        let is_against = |word: &Word| word.landmark.is_some_and(|class| LANDMARKS[class] == Class::Against);
        self.words[name.end..].iter().take(REACH).position(is_against).map(|distance| name.end + distance)
    }

    pub(super) fn digits(&self, span: &Range<usize>) -> impl Iterator<Item = char> {
        self.words[span.clone()].iter().flat_map(|word| word.plain.chars()).filter(char::is_ascii_digit)
    }

    /// What stands between a word and the one before it.
    pub(super) fn gap(&self, word: usize) -> &str {
        let ends = self.words.get(word.wrapping_sub(1)).zip(self.words.get(word));
        let opening = self.words.first().filter(|_| word == 0).map(|first| &self.text[..first.span.start]);
        let between =
            ends.filter(|_| word != self.closing).map(|(a, b)| &self.text[a.span.end..b.span.start]);
        between.or(opening).unwrap_or("\n\n")
    }

    /// A span as one line, with the brackets that belong to it, and without the marks that rule a cover's columns.
    pub(super) fn printed(&self, span: Range<usize>) -> String {
        let mut text =
            self.text[self.words[span.start].span.start..self.words[span.end - 1].span.end].to_owned();
        let lacks =
            |text: &str, one: char, other: char| text.matches(one).count() < text.matches(other).count();
        for (open, close) in [('(', ')'), ('[', ']'), ('«', '»'), ('“', '”')] {
            if lacks(&text, open, close) && self.gap(span.start).ends_with(open) {
                text.insert(0, open);
            }
            text.extend(lacks(&text, close, open).then_some(close));
        }
        // The stop of `Inc.` or `D.D.A.`
        let last = &self.words[span.end - 1].plain;
        let is_abbreviated = self.language.is(Class::Abbreviation, last)
            || last.rsplit_once('.').is_some_and(|(_, end)| end.len() == 1);
        text.extend((is_abbreviated && self.gap(span.end).starts_with('.')).then_some('.'));
        let is_rule = |piece: &&str| piece.chars().all(|c| ")]|:*§_".contains(c));
        printed(&text.split_whitespace().filter(|piece| !is_rule(piece)).collect::<Vec<_>>().join(" "))
    }
}

/// A judgment that writes `March 4, 2021` more often than `4 March 2021` also means that day by `3/4/2021`.
fn order_of_dates(body: &Body) -> DateOrder {
    let (mut month_first, mut day_first) = (0, 0);
    for sentence in body.all() {
        let words: Vec<_> =
            body.plain(sentence).as_str().split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        let is_day = |word: &str| word.parse::<u8>().is_ok();
        for three in words.windows(3).filter(|three| three[2].len() == 4 && three[2].parse::<u16>().is_ok()) {
            month_first += usize::from(is_day(three[1]) && month_number(three[0]).is_some());
            day_first += usize::from(is_day(three[0]) && month_number(three[1]).is_some());
        }
    }
    if month_first > day_first { DateOrder::MonthFirst } else { DateOrder::DayFirst }
}
