//! A sentence's negations, modals, provisos, numbers and dates. Two sentences with the same content words still say
//! different things if these differ.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Analysis, Class, Sentence, Token, without_marker};
use crate::ids::{Id, StemId};

/// A word with one of these prefixes counts as an opposite if the topic also has the word without it: `unlawful` beside
/// `lawful`.
const NEGATING_PREFIXES: [&str; 7] = ["un", "in", "im", "il", "ir", "dis", "non"];
/// The fewest bytes that must follow such a prefix. A shorter rest is a word only by chance, as in `union`.
const SHORTEST_NEGATED_WORD: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Category {
    /// Its key is the stem of the word that it denies.
    Negation,
    Opposite,
    Modal,
    Proviso,
    Number,
    Date,
}

/// A sentence's negations, modals, provisos, numbers and dates, grouped by category. Each has a key that tells it from
/// others of its category.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Particulars(SmallVec<[(Category, u32); 4]>);

impl Particulars {
    pub fn of(analysis: &Analysis, sentence: &Sentence) -> Self {
        let marker = sentence.text.len() - without_marker(sentence.text).len();
        let tokens = analysis.tokens_of(sentence);
        let tokens = &tokens[tokens.partition_point(|token| token.span().start < marker)..];
        let (mut found, number) = (SmallVec::<[_; 4]>::new(), |stem: StemId| stem.index() as u32);
        for (place, token) in tokens.iter().enumerate() {
            let rest = &tokens[place + 1..];
            if is_numeral(token) {
                // `1,500`, `3.5` and `two million` are one number each.
                let goes_on =
                    |before: &Token| is_numeral(before) && token.span().start <= before.span().end + 1;
                match found.last_mut().filter(|_| tokens[..place].last().is_some_and(goes_on)) {
                    Some((_, so_far)) => {
                        *so_far = FxBuildHasher.hash_one((*so_far, number(token.stem))) as u32
                    }
                    None => found.push((Category::Number, number(token.stem))),
                }
            } else if token.is(Class::Negation) {
                // `No. 5` and `n° 5` deny nothing.
                if !(token.is(Class::BeforeNumber) && rest.first().is_some_and(|next| next.is_number)) {
                    let denied = rest.iter().find(|next| is_subject(next));
                    found.push((
                        Category::Negation,
                        number(denied.map_or(StemId::ABSENT, |denied| denied.stem)),
                    ));
                }
            } else if token.is(Class::Date) && (token.is_capitalised || !token.is(Class::Modal)) {
                found.push((Category::Date, number(token.stem)));
            } else if token.is(Class::Modal) {
                found.push((Category::Modal, number(token.stem)));
            } else if token.is(Class::Proviso) {
                found.push((Category::Proviso, number(token.stem)));
            } else if !token.is_stop && is_opposite(analysis, &sentence.text[token.span()]) {
                found.push((Category::Opposite, number(token.stem)));
            }
        }
        // Numbers keep their order, since `from 3 to 5` is not `from 5 to 3`.
        found.sort_by_key(|&(category, key)| (category, if category == Category::Number { 0 } else { key }));
        found.dedup();
        Self(found)
    }

    pub fn is_negative(&self) -> bool {
        self.keys_of(Category::Negation).next().is_some()
    }

    /// Whether this denies a word of the other sentence's [subject](subject_stems), which that one does not deny.
    pub fn denies(&self, other: &Self, subject: &[StemId]) -> bool {
        self.keys_of(Category::Negation).any(|denied| {
            subject.binary_search(&StemId::new(denied as usize)).is_ok()
                && other.keys_of(Category::Negation).all(|theirs| theirs != denied)
        })
    }

    /// Whether two sentences could say the same.
    pub fn agree_with(&self, other: &Self) -> bool {
        let are_equal = |category| self.keys_of(category).eq(other.keys_of(category));
        [Category::Negation, Category::Opposite, Category::Modal, Category::Proviso]
            .into_iter()
            .all(are_equal)
            && self.figures_agree_with(other)
    }

    /// Whether two sentences agree in their numbers and dates. One may leave out some that the other gives.
    pub fn figures_agree_with(&self, other: &Self) -> bool {
        let is_within = |part: &Self, whole: &Self, category| {
            let mut rest = whole.keys_of(category);
            part.keys_of(category).all(|key| rest.any(|theirs| theirs == key))
        };
        [Category::Number, Category::Date]
            .into_iter()
            .all(|category| is_within(self, other, category) || is_within(other, self, category))
    }

    pub fn shares_figure_with(&self, other: &Self) -> bool {
        self.0
            .iter()
            .any(|item| matches!(item.0, Category::Number | Category::Date) && other.0.contains(item))
    }

    fn keys_of(&self, wanted: Category) -> impl Iterator<Item = u32> {
        self.0.iter().filter(move |(category, _)| *category == wanted).map(|&(_, key)| key)
    }
}

/// The stems of what a sentence is about: its content words, less its particulars and its speaker's name. They are
/// distinct, and in order of their numbers.
pub(crate) fn subject_stems(analysis: &Analysis, sentence: &Sentence) -> Vec<StemId> {
    let name = sentence.speaker.filter(|&name| sentence.text.starts_with(name)).map_or(0, str::len);
    let words =
        analysis.tokens_of(sentence).iter().filter(|token| is_subject(token) && token.span().start >= name);
    let mut stems: Vec<_> = words.map(|token| token.stem).collect();
    stems.sort_unstable();
    stems.dedup();
    stems
}

fn is_subject(token: &Token) -> bool {
    use Class::{Auxiliary, Date, Deciding, Linking, Modal, Negation, Proviso, Reversing};
    let classes = [Auxiliary, Date, Deciding, Linking, Modal, Negation, Proviso, Reversing];
    !(token.is_stop
        || token.span().len() == 1
        || is_numeral(token)
        || classes.into_iter().any(|class| token.is(class)))
}

fn is_numeral(token: &Token) -> bool {
    token.is_number || token.is(Class::Numeral)
}

fn is_opposite(analysis: &Analysis, word: &str) -> bool {
    let is_in_topic =
        |rest: &str| analysis.vocabulary.look_up(rest).any(|token| token.stem != StemId::ABSENT);
    let mut rests = NEGATING_PREFIXES.into_iter().filter_map(|prefix| word.strip_prefix(prefix));
    rests.any(|rest| rest.len() >= SHORTEST_NEGATED_WORD && is_in_topic(rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Splitting, StopList};

    fn agree(language: &str, pair: &str) -> bool {
        let language: Language = language.parse().unwrap();
        let analysis =
            Analysis::of(pair.split(" / "), language, Splitting::Lines, &StopList::BuiltIn).unwrap();
        let [first, second] =
            [0, 1].map(|index| Particulars::of(&analysis, &analysis.sentences.iter().as_slice()[index]));
        assert_eq!(first.agree_with(&second), second.agree_with(&first));
        first.agree_with(&second)
    }

    #[test]
    fn a_negation_a_modal_a_proviso_a_number_or_a_date_makes_a_difference() {
        for (language, pair) in [
            ("en", "We will launch. / We won’t launch."),
            ("en", "We pay rent, not tax. / We pay tax, not rent."),
            ("en", "The search was lawful. / The search was unlawful."),
            ("en", "You may pay. / You must pay."),
            ("en", "You pay. / You pay unless it rains."),
            ("en", "It costs 500 euros. / It costs 1,500 euros."),
            ("en", "It costs three million. / It costs three billion."),
            ("en", "It rose from 3 to 5. / It rose from 5 to 3."),
            ("en", "It opens on 3 May. / It opens on 3 June."),
            ("en", "Pay in 30 days. / Pay in 30 weeks."),
            ("fr", "Le pont rouvrira. / Le pont ne rouvrira pas."),
            ("fr", "Il peut payer. / Il doit payer."),
            ("de", "Die Brücke öffnet. / Die Brücke öffnet nicht."),
            ("ru", "Мост откроют. / Мост не откроют."),
            ("zh", "大桥将开放。 / 大桥将不开放。"),
        ] {
            assert!(!agree(language, pair), "{pair}");
        }
    }

    #[test]
    fn less_detail_and_other_wording_make_none() {
        for (language, pair) in [
            ("en", "Six boats sank on Tuesday. / Boats sank."),
            ("en", "4. It did not open. / 9. It didn't open."),
            ("en", "It is law No. 5. / It is the law."),
            ("fr", "Il ne paie pas. / Il ne paie jamais."),
        ] {
            assert!(agree(language, pair), "{pair}");
        }
    }
}
