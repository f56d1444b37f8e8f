//! Exceptions, each with the rule that becomes its companion.
//!
//! An exception either says that it is one (`Clause 5 does not apply to…`), or has the words of a rule and the opposite
//! sense (`shall be liable for…`, and then `shall not be liable for…`). Where several sentences could be its rule,
//! it needs the likeliest three.

use super::SentenceOutline;
use super::addresses::Reference;
use super::clauses::{self, Clause, Sign};
use super::companions::{Overlap, tie};
use crate::Kind;
use crate::ids::{IdVec, SentenceId};
use crate::text::{Analysis, Sentence};

/// How many sentences back the rule may be: in a contract or a statute, and in any other text.
const REACH_IN_CLAUSES: usize = 200;
const REACH: usize = 3;
/// The same, either way, for a rule whose number is given.
const REACH_OF_REFERENCE: usize = 1000;
/// Stems of their subjects that a rule and its exception share, unless one has only two.
const LEAST_SHARED: usize = 3;
/// A sentence that shares so many more of them than another is surely the rule.
const SURE_LEAD: usize = 2;
/// So many sentences before an exception may be its rule, if it names none.
const MOST_NEARBY: usize = 6;

/// `ids` are those of one document's sentences.
pub(super) fn mark(
    analysis: &Analysis,
    sentences: &[Sentence],
    ids: impl Iterator<Item = SentenceId>,
    kind: Kind,
    parts: &mut IdVec<SentenceId, SentenceOutline>,
) {
    let has_clauses = matches!(kind, Kind::Contract | Kind::Legislation);
    if !has_clauses && !matches!(kind, Kind::Text | Kind::Report) {
        return;
    }
    let clauses = clauses::of(analysis, sentences, ids, has_clauses, parts);
    let reach = if has_clauses { REACH_IN_CLAUSES } else { REACH };
    for (index, clause) in clauses.iter().enumerate() {
        let rules = match clause.sign {
            Sign::None => Vec::new(),
            _ => {
                cited_rules(analysis, &clauses, index).unwrap_or_else(|| nearby_rules(&clauses, index, parts))
            }
        };
        if let Some((rule, others)) = choose_rule(clause, &rules) {
            tie(parts, clause.id, rule);
            parts[clause.id].other_companions = others.map(|other| {
                other.filter(|&id| id < clause.id && parts[id].companion.is_none_or(|own| own < id))
            });
        } else if let Some((earlier, overlap)) =
            opposite(clause, &clauses[index.saturating_sub(reach)..index])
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

/// The sentences of the clause whose number `all[index]` gives. There are none if that clause is in another text.
fn cited_rules<'c, 'a>(
    analysis: &Analysis,
    all: &'c [Clause<'a>],
    index: usize,
) -> Option<Vec<&'c Clause<'a>>> {
    let clause = &all[index];
    let reference = Reference::first_in(analysis, &analysis.sentences[clause.id], clause.text)?;
    let earlier = all[..index].iter().rev().take(REACH_OF_REFERENCE);
    let nearest_first = earlier.chain(all[index + 1..].iter().take(REACH_OF_REFERENCE));
    let fits: Vec<_> =
        nearest_first.map(|rule| (reference.fit(&rule.address, &clause.address), rule)).collect();
    let Some(best) = fits.iter().map(|&(fit, _)| fit).max().filter(Option::is_some) else {
        return reference.may_be_to_other_text.then(Vec::new);
    };
    let cited = fits.iter().skip_while(|(fit, _)| *fit != best).take_while(|(fit, _)| *fit == best);
    let mut cited: Vec<_> = cited.map(|&(_, rule)| rule).collect();
    // A clause states its rule first, so that one wins a tie and needs no other.
    cited.sort_by_key(|rule| (rule.sign == Sign::Sure, rule.id));
    let first = cited[0];
    cited.retain(|rule| clause.overlap(rule).shared > clause.overlap(first).shared);
    cited.insert(0, first);
    Some(cited)
}

/// Those before `all[index]` in its own clause, or else in its section. A sure exception may look into the section before.
fn nearby_rules<'c, 'a>(
    all: &'c [Clause<'a>],
    index: usize,
    parts: &IdVec<SentenceId, SentenceOutline>,
) -> Vec<&'c Clause<'a>> {
    let clause = &all[index];
    let earlier = all[..index].iter().rev().take(REACH_IN_CLAUSES);
    let mut rules =
        earlier.filter(|rule| rule.sign != Sign::Sure || parts[rule.id].companion.is_none()).peekable();
    let Some(&nearest) =
        rules.peek().filter(|own| own.section == clause.section || clause.sign == Sign::Sure)
    else {
        return Vec::new();
    };
    let is_near = |rule: &&Clause<'a>| {
        rule.section == nearest.section
            && (rule.address == clause.address || nearest.address != clause.address)
    };
    let mut rules: Vec<_> = rules.take_while(is_near).take(MOST_NEARBY).collect();
    rules.reverse();
    rules
}

/// The most alike, and the last on a tie. Where their words leave a doubt, the first may be the rule instead, and where
/// they say nothing, so may the last but one.
fn choose_rule<'a>(
    clause: &Clause<'a>,
    rules: &[&Clause<'a>],
) -> Option<(SentenceId, [Option<SentenceId>; 2])> {
    let shared = |rule: &Clause<'a>| clause.overlap(rule).shared;
    let (first, likest) = (*rules.first()?, *rules.iter().max_by_key(|rule| shared(rule))?);
    let is_sure = likest.id == first.id || shared(likest) >= shared(first) + SURE_LEAD;
    let last_but_one = (shared(likest) == 0 && rules.len() > 2).then(|| rules[rules.len() - 2].id);
    Some((likest.id, [(!is_sure).then_some(first.id), last_but_one]))
}

/// The most alike of those that affirm what the clause denies, or deny what it affirms.
fn opposite<'c, 'a>(clause: &Clause<'a>, earlier: &'c [Clause<'a>]) -> Option<(&'c Clause<'a>, Overlap)> {
    let opposites = earlier.iter().filter(|other| clause.denies(other) || other.denies(clause));
    let alike = opposites.map(|other| (other, clause.overlap(other))).filter(|(_, overlap)| {
        overlap.shared >= overlap.smaller.clamp(2, LEAST_SHARED) && overlap.is_one_matter()
    });
    alike.max_by_key(|(_, overlap)| (overlap.percent(), overlap.shared))
}
