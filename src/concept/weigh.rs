//! From a topic's sentences to its weighted concepts.

use std::cmp::Reverse;

use super::concepts::Levels;
use super::features::Evidence;
use super::ngram::{Holdings, Ngrams};
use super::{Basis, Concepts, Constants, Counting, Scheme, Scope, Signal, counted};
use crate::ids::{ConceptId, IdVec};
use crate::text::Analysis;

/// A budget of fewer words than this keeps as many concepts as if it had this many.
const SMALLEST_PRUNING_BUDGET: f32 = 50.0;

/// Finds and weighs the concepts, applies the signals in order, and drops the lightest concepts of a long text.
pub(crate) fn weigh(
    analysis: &Analysis,
    scheme: Scheme,
    constants: &Constants,
    scope: &Scope,
    signals: &[&dyn Signal],
) -> Concepts {
    let mut concepts = weigh_all(analysis, scheme, constants, scope, signals);
    if scheme.basis == Basis::Likelihood {
        let most = constants.concepts_per_word * scope.budget_words.max(SMALLEST_PRUNING_BUDGET);
        // The caller's phrases are never pruned.
        let of_scheme = concepts.ngrams.count_without_phrases();
        keep_heaviest(concepts.weights.split_at_mut(of_scheme).0, most as usize);
    }
    concepts
}

/// As [`weigh`], but keeps even the lightest concepts of a long text.
pub(crate) fn weigh_all(
    analysis: &Analysis,
    scheme: Scheme,
    constants: &Constants,
    scope: &Scope,
    signals: &[&dyn Signal],
) -> Concepts {
    let ngrams = Ngrams::new(analysis, scheme.ngram);
    let holds = ngrams.holdings(analysis, scheme);
    let (weights, step) = match scheme.basis {
        Basis::Likelihood => {
            let evidence = Evidence::gather(analysis, &ngrams, &holds, scope);
            (constants.weights(scope.kind, &ngrams, &evidence), None)
        }
        Basis::Counts(counting) => counted_weights(analysis, &ngrams, &holds, counting, scope),
    };
    let mut concepts = Concepts {
        ngrams,
        holds,
        weights,
        profits: IdVec::filled(0.0, analysis.sentences.len()),
        are_whole: scheme.basis != Basis::Likelihood,
        has_words: scheme.basis == Basis::Likelihood,
        steps: step.into_iter().collect(),
    };
    for signal in signals {
        concepts.are_whole = false;
        signal.apply(analysis, &mut concepts);
    }
    concepts
}

/// Low counts are pruned, unless no sentence would then be worth anything. In that case it also gives a step for the
/// explanation.
fn counted_weights(
    analysis: &Analysis,
    ngrams: &Ngrams,
    holds: &Holdings,
    counting: Counting,
    scope: &Scope,
) -> (IdVec<ConceptId, Levels>, Option<String>) {
    let counts = counted::counts(analysis, holds, ngrams.len(), counting, &scope.on_subject);
    let mut usable = scope.usable.iter().flat_map(|&sentence| &holds[sentence]);
    let prunes_all = counting.min_weight > 1 && usable.all(|&concept| counts[concept] < counting.min_weight);
    let least = if prunes_all { 1 } else { counting.min_weight };
    let levels = |&count: &u32| [if count < least { 0.0 } else { count as f32 }, 0.0, 0.0];
    let step =
        prunes_all.then(|| format!("no concept had a weight of {}, so none was pruned", counting.min_weight));
    (counts.iter().map(levels).collect(), step)
}

/// Keeps about the `most` heaviest concepts. Their second and third levels stay only if they are as heavy as the lightest
/// of those. The rest would slow the search and not improve the summary.
fn keep_heaviest(weights: &mut [Levels], most: usize) {
    // Floats that are not negative sort as their bits do.
    let mut firsts: Vec<_> = weights.iter().map(|levels| Reverse(levels[0].to_bits())).collect();
    if most < firsts.len() {
        let (_, &mut Reverse(least), _) = firsts.select_nth_unstable(most);
        let least = f32::from_bits(least);
        weights
            .as_flattened_mut()
            .iter_mut()
            .for_each(|level| *level = if *level < least { 0.0 } else { *level });
    }
}
