//! A document's sentences as possible rules and exceptions: where each stands, and what shows it to be an exception.

use std::cell::{LazyCell, OnceCell};

use super::SentenceOutline;
use super::addresses::{Address, Reference};
use super::companions::Overlap;
use crate::ids::{IdVec, SentenceId, StemId};
use crate::text::{
    Analysis, BlockKind, Class, Cue, Particulars, Plain, Sentence, is_run_in_heading, subject_stems,
};

/// In words. Anything shorter is a heading or a label.
const SHORTEST_RULE: usize = 4;
/// A text of any kind lays down rules if one sentence in so many has a word such as `must`.
const SENTENCES_AN_OBLIGATION: usize = 8;

/// What shows that a sentence is an exception.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    None,
    /// It has a word such as `however` or `exempt`, denies something of a clause that it names, or goes on from the sentence
    /// before with a negation.
    Hint,
    /// It or its heading says so.
    Sure,
}

/// The sentences that could be a rule or an exception. `has_clauses` is true of contracts and statutes.
pub(super) fn of<'a>(
    analysis: &'a Analysis,
    sentences: &'a [Sentence],
    ids: impl Iterator<Item = SentenceId>,
    has_clauses: bool,
    parts: &IdVec<SentenceId, SentenceOutline>,
) -> Vec<Clause<'a>> {
    let obliges =
        |sentence: &&Sentence| analysis.tokens_of(sentence).iter().any(|token| token.is(Class::Obligation));
    let has_title = |first: &Sentence| {
        first.language.cues().is_some_and(|cues| cues.has(Cue::ContractTitle, &Plain::new(first.text)))
    };
    let lays_down_rules = has_clauses
        || SENTENCES_AN_OBLIGATION * sentences.iter().filter(obliges).count() >= sentences.len()
        || sentences.first().is_some_and(has_title);
    let (mut clauses, mut address, mut text) = (Vec::<Clause>::new(), Address::default(), "");
    let (mut section, mut lists_exceptions, mut follows_prose) = (0, false, false);
    for (index, (sentence, id)) in sentences.iter().zip(ids).enumerate() {
        let before = address.clone();
        // A number may have been taken for a sentence of its own.
        text = match sentence.opens_block || text.is_empty() {
            true => address.enter(sentence),
            false => sentence.text.trim_start_matches(['-', '–', '—', ' ']),
        };
        let plain = LazyCell::new(|| Plain::new(&text.replace(['*', '_'], "")));
        let has = |cue| sentence.language.cues().is_some_and(|cues| cues.has(cue, &plain));
        let is_prose = is_prose(analysis, sentence) && !is_run_in_heading(analysis, sentences, index);
        let is_heading = sentence.opens_block && !is_prose && !text.is_empty();
        let opens_section = address.outermost() != before.outermost() || is_heading && address == before;
        section += usize::from(opens_section);
        if is_heading || opens_section {
            lists_exceptions = is_heading && has(Cue::ExceptionHeading);
        }
        let goes_on = std::mem::replace(&mut follows_prose, is_prose) && !sentence.opens_block;
        let has_class = |class| analysis.tokens_of(sentence).iter().any(|token| token.is(class));
        let has_negation = has_class(Class::Negation);
        let hints = || {
            let names_clause =
                || Reference::first_in(analysis, sentence, text).is_some_and(|own| own.is_early);
            has(Cue::Qualification)
                || has_negation && names_clause()
                // `It shall not` is a rule of its own.
                || has_negation && goes_on && !has_class(Class::Modal)
        };
        // A decision that is changed has its companion already, and the later one must not need it in turn.
        if is_prose && parts[id].companion.is_none() {
            clauses.push(Clause {
                analysis,
                id,
                text,
                address: address.clone(),
                section,
                sign: match lists_exceptions || has(Cue::Exception) {
                    true => Sign::Sure,
                    false if lays_down_rules && hints() => Sign::Hint,
                    false => Sign::None,
                },
                has_negation,
                particulars: OnceCell::new(),
                subject: OnceCell::new(),
            });
        }
    }
    clauses
}

fn is_prose(analysis: &Analysis, sentence: &Sentence) -> bool {
    let text = sentence.text.trim_end_matches(['"', '”', '’', '»', ')', ' ', '\u{a0}']);
    // Before a colon, only a verb tells a lead-in from a heading.
    let has_verb = || analysis.tokens_of(sentence).iter().any(|token| token.is(Class::Auxiliary));
    matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem)
        && sentence.words >= SHORTEST_RULE
        && (text.ends_with(['.', ';', '。']) || text.ends_with(':') && has_verb())
}

pub(super) struct Clause<'a> {
    analysis: &'a Analysis<'a>,
    pub id: SentenceId,
    /// Without its numbers.
    pub text: &'a str,
    pub address: Address<'a>,
    /// Rises with each outermost number, and each heading that has no number.
    pub section: usize,
    pub sign: Sign,
    has_negation: bool,
    particulars: OnceCell<Particulars>,
    subject: OnceCell<Vec<StemId>>,
}

impl<'a> Clause<'a> {
    fn sentence(&self) -> &'a Sentence<'a> {
        &self.analysis.sentences[self.id]
    }

    pub fn subject(&self) -> &[StemId] {
        self.subject.get_or_init(|| subject_stems(self.analysis, self.sentence()))
    }

    fn particulars(&self) -> &Particulars {
        self.particulars.get_or_init(|| Particulars::of(self.analysis, self.sentence()))
    }

    pub fn denies(&self, other: &Self) -> bool {
        self.has_negation && self.particulars().denies(other.particulars(), other.subject())
    }

    pub fn overlap(&self, other: &Self) -> Overlap {
        Overlap::of(self.subject(), other.subject())
    }
}
