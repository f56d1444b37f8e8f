//! The integer programme over the pieces, and the use of what it leaves spare.
//!
//! Whether a piece needs a mark depends on its neighbour, which would take a variable and a limit for each.
//! So in the programme each pays for a mark. Those that are not needed leave room, which is then filled by worth.

use rustc_hash::FxHashMap;

use super::{Cut, Worth};
use crate::candidate::{Demands, Pool};
use crate::concept::Concepts;
use crate::select::{Problem, Selection, Status, Strategy};
use crate::{Error, ErrorKind, Reason, Result};

/// The programme has the best pieces, up to this many budgets of them.
const SHORTLIST_BUDGETS: u64 = 3;
/// A budget full of good pieces earns this much, and all the concepts on the shortlist the second.
const FULL_WORTH: f32 = 1e6;
const COVERAGE_WORTH: f32 = 2e5;
/// Filling ends when this many pieces in a row do not fit.
const MOST_MISFITS: usize = 100;

pub(crate) struct Choice<'a> {
    pub worth: &'a Worth,
    pub concepts: &'a Concepts,
    pub pool: &'a Pool,
    pub demands: &'a Demands,
    /// In the budget's unit.
    pub capacity: u64,
    pub strategy: &'a Strategy,
    /// The text fits, so only what is excluded or known goes.
    pub keeps_all: bool,
}

/// Gives what is proved of the programme: its status and its gap.
pub(crate) fn choose(cut: &mut Cut, choice: &Choice) -> Result<(Status, Option<f64>)> {
    let ranked = choice.ranked(cut);
    choice.keep_demanded(cut)?;
    if ranked.is_empty() {
        let message =
            "nothing is left: every passage is excluded or known, or is under a heading that is excluded";
        return Err(Error::new(ErrorKind::NothingFits, message));
    }
    for &piece in choice.worth.foremost.iter().filter(|piece| ranked.contains(piece)) {
        keep_if_it_fits(cut, piece, choice.capacity);
    }
    let programme = choice.formulate(cut, &ranked)?;
    let Selection { selected, objective, bound, .. } = choice.strategy.run(&programme.problem)?;
    // On a long text, a hurried search may end before it has a good choice.
    let (objective, selected) = (objective, selected).max(programme.by_worth(cut, &ranked));

    // Headings earn nothing, and come only with what is under them.
    let is_chosen = |piece: &&usize| {
        programme.places.get(piece).is_some_and(|place| selected.binary_search(place).is_ok())
    };
    let mut added: Vec<_> = ranked.iter().filter(is_chosen).filter_map(|&piece| keep(cut, piece)).collect();
    let used = cut.measure();
    fill(cut, &ranked, choice.capacity.saturating_sub(used), &mut added);
    shed(cut, choice.capacity, added);

    // The estimates have some slack, which may be all that a small budget lacks.
    if !cut.kept.contains(&true)
        && !ranked.iter().take(MOST_MISFITS).any(|&piece| keep_if_it_fits(cut, piece, choice.capacity))
    {
        let message = format!(
            "nothing fits: no passage with its headings and marks is within {}; raise it",
            cut.budget()
        );
        return Err(Error::new(ErrorKind::NothingFits, message));
    }
    Ok((Status::of(objective, bound), bound.map(|bound| (bound - objective) as f64 / bound.max(1) as f64)))
}

struct Programme {
    problem: Problem,
    /// The problem's number for each piece that it has.
    places: FxHashMap<usize, usize>,
}

impl Programme {
    /// The value and the numbers of what is chosen by going down the ranking.
    fn by_worth(&self, cut: &Cut, ranked: &[usize]) -> (u64, Vec<usize>) {
        let mut cover = self.problem.cover();
        for &piece in ranked.iter().filter(|piece| self.places.contains_key(piece)) {
            let places = cut.pieces.chain(piece).filter_map(|needed| self.places.get(&needed));
            let new: Vec<_> = places.map(|&place| place as u32).filter(|&place| !cover.has(place)).collect();
            new.iter().for_each(|&place| cover.add(place));
            if cover.room < 0 {
                new.iter().for_each(|&place| cover.remove(place));
            }
        }
        let mut chosen: Vec<_> = cover.chosen.iter().map(|&place| place as usize).collect();
        chosen.sort_unstable();
        (cover.value as u64, chosen)
    }
}

impl Choice<'_> {
    /// The pieces that may be kept for their own sake, the best first.
    fn ranked(&self, cut: &Cut) -> Vec<usize> {
        let densities = &self.worth.densities;
        let mut ranked: Vec<_> = (0..densities.len()).filter(|&piece| self.is_allowed(cut, piece)).collect();
        let is_wanted = |&piece: &usize| densities[piece] > 0.0 && !cut.pieces.all[piece].is_link_definition;
        if !self.keeps_all && ranked.iter().any(is_wanted) {
            ranked.retain(is_wanted);
        }
        ranked.sort_by(|&a, &b| densities[b].total_cmp(&densities[a]));
        ranked
    }

    /// What the reader knows may still come as a heading or a lead-in, but not what is excluded.
    fn is_allowed(&self, cut: &Cut, piece: usize) -> bool {
        let mut needed = cut.pieces.chain(piece).flat_map(|piece| cut.pieces.all[piece].sentences());
        needed.all(|sentence| self.pool.objections[sentence] != Some(Reason::Excluded))
            && cut.pieces.all[piece]
                .sentences()
                .any(|sentence| self.pool.objections[sentence] != Some(Reason::Known))
    }

    fn keep_demanded(&self, cut: &mut Cut) -> Result<()> {
        for holders in &self.pool.holders {
            let mut holders: Vec<_> =
                holders.iter().map(|&sentence| cut.pieces.with_sentence(sentence)).collect();
            holders.retain(|&piece| self.is_allowed(cut, piece));
            holders.sort_by_key(|&piece| added_cost(cut, piece));
            if !holders.first().is_some_and(|&cheapest| keep_if_it_fits(cut, cheapest, self.capacity)) {
                return Err(self.demands.unmet_within(cut.budget()));
            }
        }
        Ok(())
    }

    /// Over what is not kept yet, within what is left of the budget.
    fn formulate(&self, cut: &Cut, ranked: &[usize]) -> Result<Programme> {
        let room = self.capacity.saturating_sub(cut.measure());
        let cost = |piece: usize| {
            let follows_parent = cut.pieces.all[piece].parent.is_some_and(|parent| parent + 1 == piece);
            cut.cost(piece) + if follows_parent || piece == 0 { 0 } else { cut.mark_cost }
        };
        let (mut listed, mut places, mut supply) = (Vec::new(), FxHashMap::default(), 0);
        for &piece in ranked {
            let chain = cut.pieces.chain(piece).filter(|&needed| !cut.kept[needed]);
            if supply >= SHORTLIST_BUDGETS.saturating_mul(room) {
                break;
            } else if chain.clone().map(cost).sum::<u64>() <= room {
                for needed in chain {
                    places.entry(needed).or_insert_with(|| {
                        supply += cost(needed);
                        listed.push(needed);
                        listed.len() - 1
                    });
                }
            }
        }

        let concepts_of = |piece: usize| {
            let sentences =
                cut.pieces.all[piece].sentences().filter(move |_| self.worth.densities[piece] > 0.0);
            sentences.flat_map(|sentence| &self.concepts.holds[sentence]).copied()
        };
        let weight = |concept| self.concepts.weights[concept][0];
        let mut weighty: Vec<_> =
            listed.iter().flat_map(|&piece| concepts_of(piece)).filter(|&own| weight(own) > 0.0).collect();
        weighty.sort_unstable();
        weighty.dedup();
        let all_weight: f32 = weighty.iter().map(|&concept| weight(concept)).sum();
        let mut builder = Problem::builder(room);
        weighty
            .iter()
            .for_each(|&concept| _ = builder.concept((COVERAGE_WORTH * weight(concept) / all_weight) as u64));
        for &piece in &listed {
            let profit =
                FULL_WORTH * self.worth.densities[piece] * cut.cost(piece) as f32 / self.capacity as f32;
            let held = concepts_of(piece).filter_map(|concept| weighty.binary_search(&concept).ok());
            builder.sentence_with_profit(cost(piece), profit.ceil() as u64, held);
        }
        let mut problem = builder.build()?;
        for (place, &piece) in listed.iter().enumerate() {
            let piece = &cut.pieces.all[piece];
            for &needed in piece.parent.iter().chain(&piece.needs).filter_map(|needed| places.get(needed)) {
                problem.allow_only_with(place, [needed]);
            }
        }
        Ok(Programme { problem, places })
    }
}

/// Keeps a piece with all that it needs, and gives those that are new.
fn keep(cut: &mut Cut, piece: usize) -> Option<Vec<usize>> {
    let new: Vec<_> = cut.pieces.chain(piece).filter(|&needed| !cut.kept[needed]).collect();
    new.iter().for_each(|&needed| cut.kept[needed] = true);
    (!new.is_empty()).then_some(new)
}

fn keep_if_it_fits(cut: &mut Cut, piece: usize, capacity: u64) -> bool {
    let new = keep(cut, piece).unwrap_or_default();
    let fits = cut.measure() <= capacity;
    new.into_iter().for_each(|piece| cut.kept[piece] = fits);
    fits
}

/// About what keeping a piece would add: it may part a gap in two, or close one.
fn added_cost(cut: &Cut, piece: usize) -> i64 {
    let new: Vec<_> = cut.pieces.chain(piece).filter(|&needed| !cut.kept[needed]).collect();
    let cost = |(order, &piece): (usize, &usize)| {
        let is_gap = |other: usize| cut.kept.get(other) == Some(&false) && !new[..order].contains(&other);
        let new_marks = i64::from(is_gap(piece.wrapping_sub(1))) + i64::from(is_gap(piece + 1)) - 1;
        cut.cost(piece) as i64 + new_marks * cut.mark_cost as i64
    };
    new.iter().enumerate().map(cost).sum()
}

fn fill(cut: &mut Cut, ranked: &[usize], spare: u64, added: &mut Vec<Vec<usize>>) {
    let (mut spare, mut misfits) = (spare as i64, 0);
    for &piece in ranked {
        let cost = added_cost(cut, piece);
        if cost <= spare {
            (spare, misfits) = (spare - cost, 0);
            added.extend(keep(cut, piece));
        } else if misfits == MOST_MISFITS {
            break;
        } else {
            misfits += 1;
        }
    }
}

/// The printed text has the last word on the budget. What was added last goes first, and nothing earlier needs it.
fn shed(cut: &mut Cut, capacity: u64, mut added: Vec<Vec<usize>>) {
    while !added.is_empty() {
        let mut excess = cut.measure().saturating_sub(capacity);
        if excess == 0 {
            return;
        }
        while let Some(pieces) = added.pop_if(|_| excess > 0) {
            excess = excess.saturating_sub(pieces.iter().map(|&piece| cut.cost(piece)).sum());
            pieces.into_iter().for_each(|piece| cut.kept[piece] = false);
        }
    }
}
