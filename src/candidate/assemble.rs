//! Turns the admitted sentences into candidates, with the constraints between them.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::admission::Admission;
use super::shorten::Shortener;
use super::{
    Candidate, Candidates, Demands, Policy, Pool, Quota, RepeatThreshold, Request, Rule, feasibility,
    structure,
};
use crate::Result;
use crate::ids::{CandidateId, IdVec, SentenceId};
use crate::text::Analysis;

/// Each admitted sentence's candidate.
type CandidateOf = IdVec<SentenceId, Option<CandidateId>>;

/// The candidates for one request. Fails if it is plain already that no choice of them can meet it.
pub(crate) fn admit(analysis: &Analysis, pool: &Pool, request: Request) -> Result<Candidates> {
    let Request { policy, meter, demands, outline, capacity, .. } = request;
    let admission = Admission::decide(analysis, pool, request)?;
    let admitted = admission.objections.ids().filter(|&sentence| admission.objections[sentence].is_none());
    let mut all: IdVec<CandidateId, _> = admitted.map(|sentence| pool.whole(analysis, sentence)).collect();
    if policy == Policy::Lead {
        all.sort_by_key(|candidate| Reverse(analysis.sentences[candidate.sentence].document));
    }
    let mut candidate_of = IdVec::filled(None, analysis.sentences.len());
    all.entries().for_each(|(id, candidate)| candidate_of[candidate.sentence] = Some(id));

    let follows_rules = policy == Policy::Rules && !admission.ignores_rules;
    let rules = if follows_rules { request.rules } else { request.rules.all_off() };
    add_needs(&admission, follows_rules, &candidate_of, &mut all);
    let mut quotas = demanded_quotas(&admission, &candidate_of);
    let Admission { key_points, answers, objections, ignores_rules, steps, .. } = admission;
    quotas.extend(key_points.main.iter().map(|&main| Quota::AtLeast(1, Vec::from_iter(candidate_of[main]))));
    let demands_other_voice =
        pool.demanded_sentences.iter().flatten().any(|&demanded| outline.sentences[demanded].is_anothers());
    if follows_rules && answers.is_none() && !demands_other_voice {
        quotas.extend(structure::limit_on_other_voices(&all, outline, capacity));
    }

    // An answer is never shortened, since the part that is cut might be what was asked for.
    let is_answer = |sentence| answers.as_ref().is_some_and(|answers| answers.likely.contains(&sentence));
    let may_shorten = |sentence| rules.shortens && policy != Policy::Whole && !is_answer(sentence);
    let versions = Shortener { analysis, outline, meter, demands }.add_versions(&mut all, may_shorten);
    let best_answer = answers.as_ref().and_then(|answers| answers.best);
    let answers_from_one_document = best_answer.is_some() && analysis.documents().nth(1).is_none();
    let candidates = Candidates {
        repeat_threshold: if answers_from_one_document {
            RepeatThreshold::NearlyAll
        } else {
            RepeatThreshold::within(outline)
        },
        all,
        versions,
        key_points,
        best_answer,
        quotas,
        // An answer may be a long sentence, and may need fewer sentences than were asked for.
        rules: if answers.is_some() { rules.without(Rule::Length) } else { rules },
        objections,
        ignores_rules,
        steps,
    };
    feasibility::check_something_fits(&candidates, pool, demands, meter.budget, capacity)?;
    Ok(candidates)
}

/// Records which candidates may be chosen only with others. Companions are needed even where the rules gave way.
fn add_needs(
    admission: &Admission,
    follows_rules: bool,
    candidate_of: &CandidateOf,
    all: &mut IdVec<CandidateId, Candidate>,
) {
    let Admission { pool, request, dangling, accompanied, towards_minimums, .. } = admission;
    for &sentence in dangling.iter().filter(|_| follows_rules && request.rules.follows(Rule::Dangling)) {
        if let Some(id) = candidate_of[sentence] {
            all[id].needs.extend(candidate_of[sentence.previous()]);
        }
    }
    for &sentence in accompanied {
        for companion in pool.direct_companions(sentence) {
            if let Some((id, companion)) = candidate_of[sentence].zip(candidate_of[companion]) {
                all[id].needs.push(companion);
                all[id].has_companion = true;
            }
        }
    }
    if !follows_rules {
        return;
    }
    structure::add_needs(all, candidate_of, request.outline, &admission.items, &admission.key_points);
    if let Some(answers) = &admission.answers {
        let demanded = pool.demanded_sentences.iter().chain(towards_minimums).chain([accompanied]);
        answers.add_needs(all, candidate_of, &FxHashSet::from_iter(demanded.flatten().copied()));
    }
}

/// The quotas for `--include`, `--keep`, `--min-per-document` and `--max-per-document`.
fn demanded_quotas(admission: &Admission, candidate_of: &CandidateOf) -> Vec<Quota> {
    let Admission { analysis, pool, request, towards_minimums, .. } = admission;
    let Demands { min_per_document, max_per_document, .. } = *request.demands;
    let among =
        |sentences: &[SentenceId]| sentences.iter().filter_map(|&sentence| candidate_of[sentence]).collect();
    let mut quotas: Vec<_> =
        pool.demanded_sentences.iter().map(|holders| Quota::AtLeast(1, among(holders))).collect();
    for document in 0..request.names.len() {
        quotas.extend(
            towards_minimums.get(document).map(|counted| Quota::AtLeast(min_per_document, among(counted))),
        );
        let sentences = || Vec::from_iter(analysis.sentences_of(document));
        quotas.extend(max_per_document.map(|most| Quota::AtMost(most, among(&sentences()))));
    }
    quotas
}
