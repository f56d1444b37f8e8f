//! What a candidate may be besides a whole sentence.

use super::{Programme, solve};
use crate::budget::Meter;
use crate::candidate::{Candidate, Candidates, Demands, Pool, Rules, Versions};
use crate::concept::{Basis, Constants, Counting, Scheme, Scope, weigh};
use crate::ids::{CandidateId, Id, IdVec, SentenceId};
use crate::outline::{KindChoice, Outline};
use crate::select::Search;
use crate::text::{Analysis, Splitting, StopList};
use crate::{Budget, Language, Tokeniser};

const TEXT: &str = "Ferries (all four) stayed in port. North-east gales.";

/// The lines that are chosen from the two sentences and a version of the first without its aside.
fn lines(words: usize, change: impl Fn(&mut [Candidate])) -> Vec<String> {
    let analysis = Analysis::of([TEXT], Language::English, Splitting::Sentences, &StopList::BuiltIn).unwrap();
    let meter = Meter { budget: Budget::Words(words), tokeniser: Tokeniser::default() };
    let demands = Demands::default();
    let pool = Pool::screen(
        &analysis,
        &Outline::of(&analysis, &[Default::default()], KindChoice::Off),
        Rules::plain(1),
        &demands,
        &[],
        meter,
    )
    .unwrap();
    let whole = |id| pool.whole(&analysis, id);
    let [first, second] = [0, 1].map(SentenceId::new).map(whole);
    let shortened = Candidate { spans: vec![0..7, 18..34].into(), cost: 4, words: 4, ..first.clone() };
    let mut all = vec![first, second, shortened];
    change(&mut all);
    let mut versions = Versions::new(2);
    versions.add(CandidateId::new(0), 1);
    let candidates = Candidates { versions, ..Candidates::without_rules(all.into(), Vec::new()) };

    let counting = Counting { by_document: false, opening_bonus: false, min_weight: 1 };
    let scheme = Scheme { ngram: 1, drop_stop_ngrams: false, basis: Basis::Counts(counting) };
    let scope = Scope {
        on_subject: IdVec::filled(true, 2),
        prominence: IdVec::filled(0.0, 2),
        kind: None,
        usable: Vec::new(),
        budget_words: 1.0,
    };
    let concepts = weigh(&analysis, scheme, Constants::built_in(), &scope, &[]);
    let mut programme =
        Programme::formulate(&analysis, &candidates, &concepts, meter.budget, words as u64).unwrap();
    let filler = super::Filler::Typical(super::ByTypicality::new(&analysis, &candidates, meter.budget));
    let solution = solve(&mut programme, &Search::new().resolve().unwrap(), &filler, &mut |_, _| {}).unwrap();
    solution.chosen.iter().map(|&chosen| candidates.all[chosen].line(TEXT)).collect()
}

#[test]
fn a_candidate_prints_its_label_and_spans_at_its_own_cost() {
    let labelled = |all: &mut [Candidate]| all[2].label = Some("[News]".to_owned());
    assert_eq!(lines(6, labelled), ["North-east gales.", "[News] Ferries stayed in port."]);
}

#[test]
fn a_candidate_comes_only_with_what_it_needs() {
    assert_eq!(lines(5, |_| {}), ["Ferries stayed in port."]);
    assert_eq!(lines(5, |all| all[2].needs = vec![CandidateId::new(1)]), ["North-east gales."]);
}

#[test]
fn any_version_of_a_sentence_meets_a_need_for_it() {
    assert_eq!(
        lines(6, |all| all[1].needs = vec![CandidateId::new(0)]),
        ["North-east gales.", "Ferries stayed in port."]
    );
}

#[test]
fn only_one_version_is_printed_and_it_is_whole_where_there_is_room() {
    assert_eq!(lines(20, |_| {}), ["Ferries (all four) stayed in port.", "North-east gales."]);
}
