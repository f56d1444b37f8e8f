//! Exceptions, each with the rule that becomes its companion.
//!
//! An exception either says that it is one (`Clause 5 does not apply to…`), or has the words of a rule and the opposite
//! sense (`shall be liable for…`, and then `shall not be liable for…`). Where either of two sentences could be its rule,
//! it needs both.

use std::cell::{LazyCell, OnceCell};

use super::addresses::{Address, Reference};
use super::companions::{Overlap, tie};
use super::{Kind, Part};
use crate::ids::{IdVec, SentenceId, StemId};
use crate::text::{
    Analysis, BlockKind, Class, Cue, Particulars, Plain, Sentence, is_run_in_heading, subject_stems,
};

/// How many sentences back the rule may be: in a contract or a statute, and in any other text.
const REACH_IN_CLAUSES: usize = 200;
const REACH: usize = 3;
/// The same, either way, for a rule whose number is given.
const REACH_OF_REFERENCE: usize = 1000;
/// Stems of their subjects that a rule and its exception share, unless one has only two.
const LEAST_SHARED: usize = 3;
/// A sentence that shares so many more of them than another is surely the rule.
const SURE_LEAD: usize = 2;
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
    let clauses = clauses(analysis, sentences, ids, has_clauses, parts);
    let reach = if has_clauses { REACH_IN_CLAUSES } else { REACH };
    for (index, clause) in clauses.iter().enumerate() {
        if clause.is_exception {
            let Some((rule, other)) = clause.choose_rule(&clause.possible_rules(&clauses, index)) else {
                continue;
            };
            tie(parts, clause.id, rule.id);
            parts[clause.id].other_rule =
                other.map(|other| other.id).filter(|&id| id < clause.id && parts[id].companion.is_none());
        } else if let Some((earlier, overlap)) =
            clause.opposite_among(&clauses[index.saturating_sub(reach)..index])
        {
            // The rule comes first, unless the earlier sentence is the later one with more conditions.
            let is_narrower = overlap.shared == clause.subject().len() && overlap.shared < overlap.larger;
            match is_narrower && parts[earlier.id].companion.is_none() {
                true => tie(parts, earlier.id, clause.id),
                false => tie(parts, clause.id, earlier.id),
            }
        }
    }
}

/// The sentences that could be a rule or an exception.
fn clauses<'a>(
    analysis: &'a Analysis,
    sentences: &'a [Sentence],
    ids: impl Iterator<Item = SentenceId>,
    has_clauses: bool,
    parts: &IdVec<SentenceId, Part>,
) -> Vec<Clause<'a>> {
    let (mut clauses, mut address, mut text) = (Vec::new(), Address::default(), "");
    let (mut section, mut lists_exceptions) = (0, false);
    for (index, (sentence, id)) in sentences.iter().zip(ids).enumerate() {
        let outermost = address.outermost();
        // A number may have been taken for a sentence of its own.
        text = if sentence.opens_block || text.is_empty() { address.enter(sentence) } else { sentence.text };
        let plain = LazyCell::new(|| Plain::new(&text.replace(['*', '_'], "")));
        let has = |cue| sentence.language.cues().is_some_and(|cues| cues.has(cue, &plain));
        let is_prose = is_prose(analysis, sentence) && !is_run_in_heading(analysis, sentences, index);
        if sentence.opens_block && !is_prose || address.outermost() != outermost {
            section += 1;
            lists_exceptions = !is_prose && has(Cue::ExceptionHeading);
        }
        // A decision that is changed has its companion already, and the later one must not need it in turn.
        if is_prose && parts[id].companion.is_none() {
            clauses.push(Clause {
                analysis,
                id,
                text,
                address: address.clone(),
                section,
                is_exception: lists_exceptions
                    || has(Cue::Exception)
                    || has_clauses && has(Cue::Qualification),
                has_negation: analysis.tokens_of(sentence).iter().any(|token| token.is(Class::Negation)),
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

struct Clause<'a> {
    analysis: &'a Analysis<'a>,
    id: SentenceId,
    /// Without its numbers.
    text: &'a str,
    address: Address<'a>,
    /// Rises with each heading and each outermost number.
    section: usize,
    /// It or its heading says that it is one.
    is_exception: bool,
    has_negation: bool,
    particulars: OnceCell<Particulars>,
    subject: OnceCell<Vec<StemId>>,
}

impl<'a> Clause<'a> {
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

    /// The sentences of the clause whose number it gives, or else the last few of the section that ends just before it.
    /// The first and the last are the likeliest. `index` is its place in `all`.
    fn possible_rules<'c>(&self, all: &'c [Self], index: usize) -> Vec<&'c Self> {
        let earlier = |reach| all[index.saturating_sub(reach)..index].iter().rev();
        if let Some(reference) = Reference::first_in(self.analysis, self.sentence(), self.text) {
            let nearest_first =
                earlier(REACH_OF_REFERENCE).chain(all[index + 1..].iter().take(REACH_OF_REFERENCE));
            let fits: Vec<_> =
                nearest_first.map(|rule| (reference.fit(&rule.address, &self.address), rule)).collect();
            if let Some(best) = fits.iter().filter_map(|&(fit, _)| fit).max() {
                let cited = fits
                    .iter()
                    .skip_while(|(fit, _)| *fit != Some(best))
                    .take_while(|(fit, _)| *fit == Some(best));
                let mut cited: Vec<_> = cited.map(|&(_, rule)| rule).collect();
                // A clause states its rule first, so that comes last too.
                cited.sort_by_key(|rule| (rule.is_exception, rule.id));
                cited.extend(cited.first().copied());
                return cited;
            } else if reference.may_be_to_other_text {
                return Vec::new();
            }
        }
        let mut rules = earlier(REACH_IN_CLAUSES).filter(|rule| !rule.is_exception).peekable();
        let section = rules.peek().map(|nearest| nearest.section);
        let mut rules: Vec<_> = rules.take_while(|rule| Some(rule.section) == section).take(REACH).collect();
        rules.reverse();
        rules
    }

    /// The most alike, and the last on a tie. If their words leave a doubt, the first may be the rule instead.
    fn choose_rule<'c>(&self, rules: &[&'c Self]) -> Option<(&'c Self, Option<&'c Self>)> {
        let shared = |rule: &Self| self.overlap(rule).shared;
        let (first, likest) = (*rules.first()?, *rules.iter().max_by_key(|rule| shared(rule))?);
        let is_sure = likest.id == first.id || shared(likest) >= shared(first) + SURE_LEAD;
        Some((likest, (!is_sure).then_some(first)))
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
