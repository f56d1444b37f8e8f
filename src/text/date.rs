//! Dates as English and French courts write them.

use std::fmt;

use super::{Language, Plain};

const MONTHS: [[&str; 2]; 12] = [
    ["January", "janvier"],
    ["February", "février"],
    ["March", "mars"],
    ["April", "avril"],
    ["May", "mai"],
    ["June", "juin"],
    ["July", "juillet"],
    ["August", "août"],
    ["September", "septembre"],
    ["October", "octobre"],
    ["November", "novembre"],
    ["December", "décembre"],
];

/// Each stands at its value. French courts write the date of a judgment out: `quinze mars deux mille dix-huit`.
const FRENCH_UNITS: &str =
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize";
const FRENCH_TENS: &str = "zero dix vingt trente quarante cinquante soixante";

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

/// How a document orders a date in figures, such as `3/4/2021`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl Date {
    /// The date with which these words open, and how many words it has. They are in lower case and without accents, and
    /// `is_joined` says whether the first three are joined by marks alone, as in `3/4/21`.
    pub fn opening(words: &[&str], is_joined: bool, order: DateOrder) -> Option<(Self, usize)> {
        let figure = |place: usize| words.get(place)?.parse::<u32>().ok();
        let in_figures = || {
            let (a, b, c) = (figure(0).filter(|_| is_joined)?, figure(1)?, figure(2)?);
            let year = match words[2].len() {
                2 => c + if c < 70 { 2000 } else { 1900 },
                _ => c,
            };
            let (year, month, day) = match a {
                1000.. => (a, b, c),
                _ if b > 12 || a <= 12 && order == DateOrder::MonthFirst => (year, a, b),
                _ => (year, b, a),
            };
            Some((Self { year, month, day }, 3))
        };
        let month_first = || {
            let (month, (day, _)) = (month_number(words.first()?)?, number(words.get(1..2)?)?);
            Some((Self { year: number(words.get(2..3)?)?.0, month, day }, 3))
        };
        let day_first = || {
            let (day, mut length) = number(words)?;
            length += words[length..].iter().take_while(|word| ["day", "of"].contains(word)).count();
            let month = month_number(words.get(length)?)?;
            let (year, of_year) = number(&words[length + 1..])?;
            Some((Self { year, month, day }, length + 1 + of_year))
        };
        in_figures().or_else(month_first).or_else(day_first).filter(|(date, _)| date.exists())
    }

    /// Reads what `Display` writes.
    pub fn from_iso(text: &str) -> Option<Self> {
        Self::opening(&Vec::from_iter(text.split('-')), true, DateOrder::DayFirst).map(|(date, _)| date)
    }

    fn exists(self) -> bool {
        let days = match self.month {
            2 if self.year.is_multiple_of(4) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1700..2200).contains(&self.year) && (1..=12).contains(&self.month) && (1..=days).contains(&self.day)
    }

    pub fn in_words(self, language: Language) -> String {
        let is_french = language == Language::French;
        let ordinal = if is_french && self.day == 1 { "er" } else { "" };
        format!(
            "{}{ordinal} {} {}",
            self.day,
            MONTHS[self.month as usize - 1][usize::from(is_french)],
            self.year
        )
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// By its name, or by the start of that: `Sept`.
pub(crate) fn month_number(word: &str) -> Option<u32> {
    static PLAIN: std::sync::LazyLock<[[Plain; 2]; 12]> =
        std::sync::LazyLock::new(|| MONTHS.map(|names| names.map(Plain::new)));
    let is_named =
        |names: &[Plain; 2]| word.len() >= 3 && names.iter().any(|name| name.as_str().starts_with(word));
    PLAIN.iter().position(is_named).map(|place| place as u32 + 1)
}

/// The number with which these words open, such as `3rd` or `vingt et un`, and how many words it has.
fn number(words: &[&str]) -> Option<(u32, usize)> {
    if let Ok(number) = words.first()?.trim_end_matches(char::is_alphabetic).parse() {
        return Some((number, 1));
    }
    let place = |list: &str, word| list.split(' ').position(|known| known == word).map(|place| place as u32);
    let (mut number, mut length) = (0, 0);
    for (index, &word) in words.iter().enumerate() {
        number = match word {
            "et" if index > 0 => continue,
            "premier" | "une" => number + 1,
            "mil" | "mille" if number < 10 => 1000 * number.max(1),
            "cent" => number + 99 * (number % 10),
            "vingt" | "vingts" if number % 10 == 4 => number + 76,
            _ => match place(FRENCH_UNITS, word).or(place(FRENCH_TENS, word).map(|tens| 10 * tens)) {
                Some(value) => number + value,
                None => break,
            },
        };
        length = index + 1;
    }
    (length > 0).then_some((number, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, order: DateOrder) -> Option<String> {
        let words: Vec<_> = text.split([' ', '/', '-']).collect();
        Date::opening(&words, !text.contains(' '), order).map(|(date, _)| date.to_string())
    }

    #[test]
    fn each_way_to_write_a_day_gives_that_day() {
        for text in
            ["21 march 1998", "21st day of march 1998", "mar 21 1998", "21/03/1998", "3/21/98", "1998-03-21"]
                .into_iter()
                .chain(["21 mars 1998", "vingt et un mars mil neuf cent quatre-vingt-dix-huit et signe"])
        {
            assert_eq!(read(text, DateOrder::DayFirst).as_deref(), Some("1998-03-21"), "{text}");
        }
        assert_eq!(read("premier aout deux mille vingt-quatre", DateOrder::DayFirst).unwrap(), "2024-08-01");
    }

    #[test]
    fn figures_that_could_be_read_both_ways_follow_the_documents_order() {
        assert_eq!(read("3/4/2021", DateOrder::DayFirst).unwrap(), "2021-04-03");
        assert_eq!(read("3/4/2021", DateOrder::MonthFirst).unwrap(), "2021-03-04");
    }

    #[test]
    fn what_is_no_day_is_no_date() {
        for text in ["30 february 2020", "march 2020", "13/13/2020", "3 4 2021", "may 5", "deux mille", "et"]
        {
            assert_eq!(read(text, DateOrder::DayFirst), None, "{text}");
        }
    }
}
