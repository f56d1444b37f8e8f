//! Exceptions, each with the rule that becomes its companion.
//!
//! An exception either says that it is one (`Clause 5 does not apply to…`), or has the words of a rule and the opposite
//! sense (`shall be liable for…`, and then `shall not be liable for…`).

use std::cell::OnceCell;

use super::companions::{Overlap, tie};
use super::{Kind, Part};
use crate::ids::{IdVec, SentenceId, StemId};
use crate::text::{
    Analysis, BlockKind, Class, Cue, Particulars, Plain, Sentence, Token, clause_number, is_run_in_heading,
    subject_stems, without_marker,
};

/// How many sentences back the rule may be: in a contract or a statute, and in any other text.
const REACH_IN_CLAUSES: usize = 200;
const REACH: usize = 3;
/// Stems of their subjects that a rule and its exception share, unless one has only two.
const LEAST_SHARED: usize = 3;
/// In words. Anything shorter is a heading or a label.
const SHORTEST_RULE: usize = 4;

/// `ids` are those of one document's sentences.
pub(super) fn mark(
    analysis: &Analysis,
    sentences: &[Sentence],
    ids: impl Iterator<Item = SentenceId>,
    kind: Kind,
    parts: &mut IdVec<SentenceId, Part>,
) {
    let has_clauses = matches!(kind, Kind::Contract | Kind::Legislation);
    if !has_clauses && !matches!(kind, Kind::Text | Kind::Report) {
        return;
    }
    let (mut clauses, mut number) = (Vec::new(), None);
    for (index, (sentence, id)) in sentences.iter().zip(ids).enumerate() {
        if sentence.opens_block {
            number = number_of_block(analysis, sentence).or(number);
        }
        let ends_with = |marks: &[char]| {
            sentence.text.trim_end_matches(['"', '”', '’', '»', ')', ' ', '\u{a0}']).ends_with(marks)
        };
        // Before a colon, only a verb tells a lead-in from a heading.
        let has_verb = || analysis.tokens_of(sentence).iter().any(|token| token.is(Class::Auxiliary));
        let is_prose = matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem)
            && sentence.words >= SHORTEST_RULE
            && (ends_with(&['.', ';', '。']) || ends_with(&[':']) && has_verb());
        // A decision that is changed has its companion already, and the later one must not need it in turn.
        if is_prose && !is_run_in_heading(analysis, sentences, index) && parts[id].companion.is_none() {
            clauses.push(Clause::new(analysis, id, number));
        }
    }
    let reach = if has_clauses { REACH_IN_CLAUSES } else { REACH };
    for (index, clause) in clauses.iter().enumerate() {
        let near = |reach: usize| &clauses[index.saturating_sub(reach)..index];
        if clause.calls_itself_exception(has_clauses) {
            let later = &clauses[index + 1..clauses.len().min(index + REACH_IN_CLAUSES)];
            if let Some(rule) = clause.rule_it_names(near(REACH_IN_CLAUSES), near(REACH), later) {
                tie(parts, clause.id, rule.id);
            }
        } else if let Some((earlier, overlap)) = clause.opposite_among(near(reach)) {
            // The rule comes first, unless the earlier sentence is the later one with more conditions.
            let is_narrower = overlap.shared == clause.subject().len() && overlap.shared < overlap.larger;
            match is_narrower && parts[earlier.id].companion.is_none() {
                true => tie(parts, earlier.id, clause.id),
                false => tie(parts, clause.id, earlier.id),
            }
        }
    }
}

/// That of `5.1 The Hirer…` or of `Article 5 - Price`. An item's letter leaves the clause's number in force.
fn number_of_block<'a>(analysis: &Analysis, sentence: &Sentence<'a>) -> Option<&'a str> {
    let own = clause_number(sentence.text, sentence.kind).map(|(number, _)| number);
    let named = || {
        let (number, rest) = number_after_division(sentence, analysis.tokens_of(sentence).get(..2)?)?;
        // `Article 5 does not apply` is about another.
        (!rest.trim_start().starts_with(|c: char| c.is_lowercase() || c == '(' || c == ',')).then_some(number)
    };
    own.filter(|number| number.starts_with(|c: char| c.is_ascii_digit())).or_else(named)
}

/// The `5.1` of the first `clause 5.1` among these tokens of a sentence, and the text after it.
fn number_after_division<'a>(sentence: &Sentence<'a>, tokens: &[Token]) -> Option<(&'a str, &'a str)> {
    let pair = tokens.windows(2).find(|pair| pair[0].is(Class::Division) && pair[1].is_number)?;
    let rest = &sentence.text[pair[1].span().start..];
    let number = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.trim_end_matches('.');
    Some((number, &rest[number.len()..]))
}

struct Clause<'a> {
    analysis: &'a Analysis<'a>,
    id: SentenceId,
    /// Of its paragraph, or else of the last one that had a number.
    number: Option<&'a str>,
    has_negation: bool,
    particulars: OnceCell<Particulars>,
    subject: OnceCell<Vec<StemId>>,
}

impl<'a> Clause<'a> {
    fn new(analysis: &'a Analysis, id: SentenceId, number: Option<&'a str>) -> Self {
        let sentence = &analysis.sentences[id];
        let has_negation = analysis.tokens_of(sentence).iter().any(|token| token.is(Class::Negation));
        Self { analysis, id, number, has_negation, particulars: OnceCell::new(), subject: OnceCell::new() }
    }

    fn sentence(&self) -> &'a Sentence<'a> {
        &self.analysis.sentences[self.id]
    }

    fn subject(&self) -> &[StemId] {
        self.subject.get_or_init(|| subject_stems(self.analysis, self.sentence()))
    }

    fn particulars(&self) -> &Particulars {
        self.particulars.get_or_init(|| Particulars::of(self.analysis, self.sentence()))
    }

    fn denies(&self, other: &Self) -> bool {
        self.has_negation && self.particulars().denies(other.particulars(), other.subject())
    }

    fn overlap(&self, other: &Self) -> Overlap {
        Overlap::of(self.subject(), other.subject())
    }

    fn calls_itself_exception(&self, has_clauses: bool) -> bool {
        let Sentence { text, kind, language, .. } = *self.sentence();
        let Some(cues) = language.cues() else { return false };
        let plain = Plain::new(without_marker(clause_number(text, kind).map_or(text, |(_, rest)| rest)));
        cues.has(Cue::Exception, &plain) || has_clauses && cues.has(Cue::Qualification, &plain)
    }

    /// The most alike, and the nearest on a tie: in the clause whose number it gives, or else just before it.
    fn rule_it_names<'c>(
        &self,
        earlier: &'c [Self],
        just_before: &'c [Self],
        later: &'c [Self],
    ) -> Option<&'c Self> {
        let likest =
            |among: &mut dyn Iterator<Item = &'c Self>| among.max_by_key(|rule| self.overlap(rule).shared);
        let Some((cited, _)) =
            number_after_division(self.sentence(), self.analysis.tokens_of(self.sentence()))
        else {
            return likest(&mut just_before.iter());
        };
        let is_cited = |rule: &&Self| {
            let rest = rule.number.and_then(|number| number.strip_prefix(cited));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        likest(&mut earlier.iter().filter(is_cited))
            .or_else(|| likest(&mut later.iter().rev().filter(is_cited)))
            // Automatic numbers are not in the text.
            .or_else(|| likest(&mut earlier.iter()))
    }

    /// The most alike of those that affirm what it denies, or deny what it affirms.
    fn opposite_among<'c>(&self, earlier: &'c [Self]) -> Option<(&'c Self, Overlap)> {
        let opposites = earlier.iter().filter(|other| self.denies(other) || other.denies(self));
        let alike = opposites.map(|other| (other, self.overlap(other))).filter(|(_, overlap)| {
            overlap.shared >= overlap.smaller.clamp(2, LEAST_SHARED) && overlap.is_one_matter()
        });
        alike.max_by_key(|(_, overlap)| (overlap.percent(), overlap.shared))
    }
}
