//! A summary's lines under the headings that a reader of its kind of document looks for.

use crate::text::Labels;
use crate::{Kind, Role, Sentence, Source, Summary};

/// Between two sentences that follow each other there is only white space, and at most so many bytes of it.
const WIDEST_GAP: usize = 4;

pub(super) struct Part {
    pub heading: Option<String>,
    /// Of the summary, counted from 0.
    pub lines: Vec<usize>,
}

/// A heading, and the roles that go under it. The one without roles takes all others.
type Scheme = Vec<(&'static str, &'static [Role])>;

pub(super) fn title(summary: &Summary) -> &str {
    match &*summary.documents {
        [Source { title: Some(title), .. }] => title,
        _ => summary.language.labels().summary,
    }
}

/// Every line is in one part.
pub(super) fn parts(summary: &Summary) -> Vec<Part> {
    let (labels, sentences) = (summary.language.labels(), &*summary.sentences);
    let stands_apart = |source: &Source| matches!(source.kind, Kind::Judgment | Kind::Paper | Kind::Contract);
    let parts = match &*summary.documents {
        [Source { kind: Kind::Paper, .. }] => of_paper(sentences, labels),
        [only] => scheme(only.kind, labels).map(|scheme| by_role(sentences, &scheme)).unwrap_or_default(),
        // In one list, a reader could not tell whose outcome is whose.
        several if several.iter().any(stands_apart) => return by_document(summary),
        _ => Vec::new(),
    };
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.lines.is_empty()).collect();
    if parts.len() > 1 { parts } else { vec![Part { heading: None, lines: (0..sentences.len()).collect() }] }
}

fn scheme(kind: Kind, labels: &Labels) -> Option<Scheme> {
    match kind {
        Kind::Judgment => Some(vec![
            (labels.outcome, &[Role::Outcome]),
            (labels.case, &[]),
            (labels.reasons, &[Role::Reasons]),
        ]),
        Kind::Contract => Some(vec![
            (labels.main_terms, &[]),
            (labels.payment, &[Role::Payment]),
            (labels.term, &[Role::Term]),
            (labels.liability, &[Role::Liability]),
            (labels.governing_law, &[Role::GoverningLaw]),
        ]),
        Kind::Transcript | Kind::Email => Some(vec![
            (labels.decisions, &[Role::Decision]),
            (labels.actions, &[Role::Action]),
            (labels.discussion, &[]),
        ]),
        _ => None,
    }
}

/// A sentence may lean on the one before it, so neighbours in the source stay together. Only what was decided stands alone.
fn by_role(sentences: &[Sentence], scheme: &Scheme) -> Vec<Part> {
    let stands_alone = |sentence: &Sentence| matches!(sentence.role, Role::Outcome | Role::Decision);
    let goes_on = |&before: &usize, &after: &usize| {
        let (before, after) = (&sentences[before], &sentences[after]);
        let are_neighbours = (before.end..=before.end + WIDEST_GAP).contains(&after.start);
        before.text.ends_with(':') || are_neighbours && !stands_alone(before) && !stands_alone(after)
    };
    let mut parts: Vec<_> = scheme
        .iter()
        .map(|&(heading, _)| Part { heading: Some(heading.to_owned()), lines: Vec::new() })
        .collect();
    let lines: Vec<_> = (0..sentences.len()).collect();
    for run in lines.chunk_by(goes_on) {
        let named = scheme
            .iter()
            .position(|(_, roles)| run.iter().any(|&line| roles.contains(&sentences[line].role)));
        let part = named.or(scheme.iter().position(|(_, roles)| roles.is_empty())).unwrap_or_default();
        parts[part].lines.extend(run);
    }
    parts
}

/// A paper is cut where its last aim gives way to a finding, since an abstract was written to be read in order.
fn of_paper(sentences: &[Sentence], labels: &Labels) -> Vec<Part> {
    let is_finding = |sentence: &Sentence| matches!(sentence.role, Role::Finding | Role::Conclusion);
    let cut = sentences.iter().position(is_finding).unwrap_or(0);
    if sentences[cut..].iter().any(|sentence| matches!(sentence.role, Role::Aim | Role::RelatedWork)) {
        return Vec::new();
    }
    let part = |(heading, lines): (&str, std::ops::Range<usize>)| Part {
        heading: Some(heading.to_owned()),
        lines: lines.collect(),
    };
    [(labels.aim, 0..cut), (labels.findings, cut..sentences.len())].map(part).into()
}

fn by_document(summary: &Summary) -> Vec<Part> {
    let part = |(document, source): (usize, &Source)| Part {
        heading: Some(source.title.as_ref().unwrap_or(&source.name).clone()),
        lines: (0..summary.sentences.len())
            .filter(|&line| summary.sentences[line].document == document)
            .collect(),
    };
    summary.documents.iter().enumerate().map(part).filter(|part| !part.lines.is_empty()).collect()
}
