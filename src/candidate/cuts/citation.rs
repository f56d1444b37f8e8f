//! Citations of other works: `[12]`, `(Lee et al., 2009)`.

use rustc_hash::FxHashSet;

use super::bracket::Bracket;
use crate::ids::StemId;
use crate::text::{Analysis, Class, Token, without_marker};

/// The first author's surname and the year of each entry in the topic's bibliographies.
pub(super) struct Works(FxHashSet<(StemId, StemId)>);

impl Works {
    /// An entry opens with a surname and an initial, in either order. Its year follows in the same paragraph.
    pub fn listed_in(analysis: &Analysis) -> Self {
        let mut works = FxHashSet::default();
        for entry in analysis.sentences.chunk_by(|_, next| !next.opens_block) {
            let marker = entry[0].text.len() - without_marker(entry[0].text).len();
            let is_initial = |token: &Token| token.is_capitalised && token.span().len() == 1;
            let tokens = analysis.tokens_of(&entry[0]);
            let names = tokens.iter().skip_while(|token| token.is_number && token.span().start < marker);
            let surname = match Vec::from_iter(names.take(2))[..] {
                [surname, initial] if is_initial(initial) && surname.is_capitalised => surname,
                [initial, surname] if is_initial(initial) && !initial.is_stop && surname.is_capitalised => {
                    surname
                }
                _ => continue,
            };
            for sentence in entry {
                let years =
                    analysis.tokens_of(sentence).iter().filter(|token| is_year(&sentence.text[token.span()]));
                works.extend(years.map(|year| (surname.stem, year.stem)));
            }
        }
        Self(works)
    }
}

/// `[12]`. After a number or a symbol it may be a value, and so may any list or range, such as `[2, 4, 8]`.
pub(super) fn is_numbered(bracket: &Bracket) -> bool {
    let is_entry = bracket.inner().trim().parse().is_ok_and(|number: u16| (1..1000).contains(&number));
    let is_after_quantity = bracket.previous.is_number || bracket.previous.span().len() == 1;
    bracket.is_square() && is_entry && !is_after_quantity
}

/// Authors and years. `(Germany, 2019)` has that form too, so one of the works needs more to show for it: an `et al.`,
/// a `see`, or an entry in the bibliography.
pub(super) fn names_works(bracket: &Bracket, works: &Works) -> bool {
    let is_pointed_to = bracket.inside[0].is(Class::Cites);
    let tokens = &bracket.inside[usize::from(is_pointed_to)..];
    let is_sure = |work: &[Token]| {
        let has_others =
            work.windows(2).any(|pair| pair.iter().map(|token| bracket.word(token)).eq(["et", "al"]));
        is_pointed_to || has_others || works.0.contains(&(work[0].stem, work[work.len() - 1].stem))
    };
    let cited: Vec<_> = tokens.split_inclusive(|token| is_year(bracket.word(token))).collect();
    cited.iter().all(|work| is_work(bracket, work)) && cited.into_iter().any(is_sure)
}

/// `Lee 2009`, `Lee and Ito, 2009` or `Lee et al. 2009`. Names have one word each, which `Retracted Lee 2009` has not.
fn is_work(bracket: &Bracket, work: &[Token]) -> bool {
    let [authors @ .., year] = work else { return false };
    let words: Vec<_> = authors.iter().map(|token| bracket.word(token)).collect();
    let count = words.strip_suffix(&["et", "al"]).map_or(words.len(), <[_]>::len);
    let mut names = authors[..count].split(|token| matches!(bracket.word(token), "and" | "et"));
    let are_names = |run: &[Token]| {
        let is_listed = |pair: &[Token]| {
            bracket.text[pair[0].span().end..pair[1].span().start].contains([',', '&', '-', '\'', '’'])
        };
        !run.is_empty() && run.iter().all(|name| name.is_capitalised) && run.windows(2).all(is_listed)
    };
    is_year(bracket.word(year)) && names.all(are_names)
}

/// `2009` or `2009b`.
fn is_year(word: &str) -> bool {
    let digits = word.strip_suffix(['a', 'b', 'c', 'd']).unwrap_or(word);
    digits.parse().is_ok_and(|year: u16| (1800..2100).contains(&year))
}
