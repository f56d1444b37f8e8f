//! The programme behind a summary, with what its numbers stand for.

use crate::Document;
use crate::candidate::{Candidate, Candidates};
use crate::concept::Concepts;
use crate::ids::Id;
use crate::programme::{Programme, Solution};
use crate::select;
use crate::text::Analysis;

pub(super) fn export(
    programme: &Programme,
    solution: &Solution,
    documents: &[Document],
    analysis: &Analysis,
    candidates: &Candidates,
    concepts: &Concepts,
) -> select::Programme {
    let sentence = |candidate: &Candidate| {
        let document = &documents[analysis.sentences[candidate.sentence].document];
        format!("sentence {}: {}", candidate.sentence.index(), candidate.line(&document.text))
    };
    select::Programme::new(
        programme.problem_solved_by(solution),
        candidates.all.iter().map(sentence).collect(),
        programme.concepts.iter().map(|&(concept, _)| concepts.wording(analysis, concept)).collect(),
    )
}
