//! Parts of a document that are known by their surroundings: lists, running headers and annexes.
//!
//! A *datum* is a word with a capital or a number. A sentence's *data share* is the share of its words that are data.

use rustc_hash::FxHashMap;

use super::shape::{ending, is_shouted_sentence};
use crate::ids::Id;
use crate::text::{Analysis, BlockKind, Class, Sentence, TERMINALS, Token, is_run_in_heading};

/// A likely entry is taken for one if this many of its neighbours are likely entries too. `REACH` sentences on each side
/// count.
const ENTRY_NEIGHBOURS: usize = 3;
const REACH: usize = 3;
/// Where every noun has a capital, about this share of ordinary prose looks like data.
const NOUN_SHARE: f32 = 0.25;

/// The data share of a likely entry. Prose about people and places has many names too, so a full stop asks for more.
const LINE_SHARE: f32 = 0.3;
const SENTENCE_SHARE: f32 = 0.5;
/// With this many plain words a sentence says something, whatever its names.
const PLAIN_WORDS_OF_PROSE: usize = 8;
/// A lower data share is enough if the sentence repeats its neighbours' other words, as the lines of a form do.
const TEMPLATE_SHARE: f32 = 0.2;
const SHORTEST_TEMPLATE: usize = 5;
/// Only so many tokens are compared, which keeps the comparison cheap on endless sentences.
const COMPARED_TOKENS: usize = 60;

/// A sentence with commas is a row of names, whatever its neighbours, if it has this data share and this many words.
const NAME_ROW_SHARE: f32 = 0.6;
const NAME_ROW_WORDS: usize = 8;
/// Likewise for a whole list that was run into one sentence.
const RUN_ON_LIST_SHARE: f32 = 0.35;
const RUN_ON_LIST_WORDS: usize = 120;

/// A running header occurs at least this often, since any line may come twice by chance.
const HEADER_REPEATS: u32 = 3;
/// A repeated sentence with closing punctuation that is longer than this is a refrain in the text itself.
const LONGEST_HEADER: usize = 12;

/// As in `Annex 2: Terms of the lease`.
const LONGEST_ANNEX_HEADING: usize = 10;
/// An annex starts only after prose that makes up the document's length divided by this. An earlier heading is in a table
/// of contents.
const PROSE_BEFORE_ANNEX: usize = 5;

/// Marks the entries of party lists, tables of contents and bibliographies: runs of sentences that
/// are mostly names and numbers, or that fill one template with different names.
pub(super) fn entries(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let is_all_in_capitals = !document.iter().any(|sentence| sentence.text.contains(char::is_lowercase));
    let shares: Vec<_> =
        document.iter().map(|sentence| data_share(analysis, sentence, is_all_in_capitals)).collect();
    let around = |index: usize| {
        (index.saturating_sub(REACH)..document.len().min(index + REACH + 1))
            .filter(move |&other| other != index)
    };
    let plain = |index: usize| {
        let compared = analysis.tokens_of(&document[index]).iter().take(COMPARED_TOKENS);
        compared.filter(|token| !is_datum(token) && !token.is_stop)
    };
    let shares_two_thirds_of_its_words = |index: usize| {
        let is_shared = |token: &&Token| around(index).flat_map(plain).any(|other| other.stem == token.stem);
        3 * plain(index).filter(is_shared).count() >= 2 * plain(index).count()
    };
    let looks_like_entry = |index: usize| {
        let (sentence, share) = (&document[index], shares[index]);
        let is_sentence = ending(sentence.text).is_some_and(|mark| TERMINALS.contains(&mark));
        // A contract's clauses share their capitalised terms, and each may have a short heading.
        let is_clause = is_sentence && analysis.tokens_of(sentence).iter().any(is_modal);
        if is_clause || is_run_in_heading(analysis, document, index) {
            return false;
        }
        let is_mostly_data = match is_sentence {
            true => share >= SENTENCE_SHARE && plain(index).count() < PLAIN_WORDS_OF_PROSE,
            false => share >= LINE_SHARE || ends_in_number(sentence),
        };
        let could_fill_template = share >= TEMPLATE_SHARE && sentence.words >= SHORTEST_TEMPLATE;
        is_mostly_data || could_fill_template && shares_two_thirds_of_its_words(index)
    };
    let is_likely: Vec<_> = (0..document.len()).map(looks_like_entry).collect();
    let is_entry = |index: usize| {
        let is_in_run =
            is_likely[index] && around(index).filter(|&other| is_likely[other]).count() >= ENTRY_NEIGHBOURS;
        is_in_run || is_surely_entry(&document[index], shares[index])
    };
    (0..document.len()).map(is_entry).collect()
}

/// `May` is a month.
fn is_modal(token: &Token) -> bool {
    token.is(Class::Modal) && !token.is_capitalised
}

fn is_datum(token: &Token) -> bool {
    token.is_capitalised || token.is_number
}

/// The first word's capital is ignored, and so are all capitals in a sentence or a text that has no lower case.
fn data_share(analysis: &Analysis, sentence: &Sentence, is_all_in_capitals: bool) -> f32 {
    let tokens = analysis.tokens_of(sentence);
    let is_shouted = is_shouted_sentence(sentence.text, tokens) || is_all_in_capitals;
    let data =
        tokens.iter().skip(1).filter(|token| if is_shouted { token.is_number } else { is_datum(token) });
    let share = data.count() as f32 / tokens.len().max(1) as f32;
    share - if sentence.language.capitalises_nouns() { NOUN_SHARE } else { 0.0 }
}

fn ends_in_number(sentence: &Sentence) -> bool {
    sentence.text.ends_with(|c: char| c.is_ascii_digit())
}

fn is_surely_entry(sentence: &Sentence, share: f32) -> bool {
    let reaches = |least_share, least_words| share >= least_share && sentence.words >= least_words;
    let leads_to_page_number = ends_in_number(sentence) && sentence.text.contains(".....");
    reaches(NAME_ROW_SHARE, NAME_ROW_WORDS) && sentence.text.contains(',')
        || reaches(RUN_ON_LIST_SHARE, RUN_ON_LIST_WORDS)
        || leads_to_page_number
}

/// Marks the lines that keep coming back, whatever their page numbers.
pub(super) fn headers(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let is_line = |sentence: &Sentence| ending(sentence.text).is_none();
    let key = |sentence: &Sentence| {
        let drops_numbers = is_line(sentence);
        hash_of_stems(analysis.tokens_of(sentence).iter().filter(|token| !(drops_numbers && token.is_number)))
    };
    let keys: Vec<_> = document.iter().map(key).collect();
    let mut counts = FxHashMap::<u64, u32>::with_capacity_and_hasher(keys.len(), Default::default());
    keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
    let is_header = |(key, sentence): (&u64, &Sentence)| {
        counts[key] >= HEADER_REPEATS && (sentence.words <= LONGEST_HEADER || is_line(sentence))
    };
    keys.iter().zip(document).map(is_header).collect()
}

/// Equal hashes are taken for equal lines, so it multiplies by 2⁶⁴ over the golden ratio to mix all the bits.
fn hash_of_stems<'t>(tokens: impl Iterator<Item = &'t Token>) -> u64 {
    tokens.fold(0, |hash: u64, token| {
        (hash.rotate_left(23) ^ (token.stem.index() as u64 + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// Marks what follows the heading of an annex, and a bibliography up to the next heading.
pub(super) fn annexes(analysis: &Analysis, document: &[Sentence]) -> Vec<bool> {
    let words: usize = document.iter().map(|sentence| sentence.words).sum();
    let (mut prose_before, mut is_annex, mut is_bibliography) = (0, false, false);
    let mark = |sentence: &Sentence| {
        let is_prose =
            sentence.words > LONGEST_ANNEX_HEADING || ending(sentence.text).is_some_and(|mark| mark != ':');
        if is_prose {
            prose_before += sentence.words;
        } else if PROSE_BEFORE_ANNEX * prose_before >= words {
            let tokens = analysis.tokens_of(sentence);
            is_annex |= heads(tokens, Class::Annex);
            is_bibliography =
                heads(tokens, Class::Bibliography) || is_bibliography && sentence.kind != BlockKind::Heading;
        }
        is_annex || is_bibliography
    };
    document.iter().map(mark).collect()
}

/// `Annex`, `7 References` or `Appendix B: …`, but not `Annex rules apply here`.
fn heads(line: &[Token], class: Class) -> bool {
    let unnumbered = match line {
        [number, rest @ ..] if number.is_number => rest,
        _ => line,
    };
    let [first, rest @ ..] = unnumbered else { return false };
    first.is(class) && first.is_capitalised && (rest.len() <= 1 || is_datum(&rest[0]))
}
