//! A summary's lines under the headings that a reader of its kind of document looks for.

use crate::text::{Date, Labels};
use crate::{Kind, Role, Sentence, Source, Summary};

/// Two sentences count as neighbours in the source if at most this many bytes lie between them.
const MAX_GAP_BYTES: usize = 4;

pub(super) struct LineGroup {
    pub heading: Option<String>,
    /// Indices into the summary's lines.
    pub lines: Vec<usize>,
}

/// Headings in order, each with the roles that go under it. The heading that lists no role takes all other sentences.
type RoleHeadings = Vec<(&'static str, &'static [Role])>;

pub(super) fn title(summary: &Summary) -> &str {
    match &*summary.documents {
        [Source { title: Some(title), .. }] => title,
        _ => summary.language.labels().summary,
    }
}

/// A judgment's court, date and reference, as far as its title does not give them.
pub(super) fn subtitle(summary: &Summary) -> Option<String> {
    match &*summary.documents {
        [only] => particulars(only),
        _ => None,
    }
}

fn particulars(source: &Source) -> Option<String> {
    let date = source.date.as_deref().and_then(Date::from_iso).map(|date| date.in_words(source.language));
    let parts = [source.court.clone(), date, source.reference.clone()].into_iter().flatten();
    Some(parts.collect::<Vec<_>>().join(", "))
        .filter(|line| !line.is_empty() && source.title.as_ref() != Some(line))
}

/// Puts each line in exactly one group. A summary with nothing to divide has one group, without a heading.
pub(super) fn groups(summary: &Summary) -> Vec<LineGroup> {
    let (labels, sentences) = (summary.language.labels(), &*summary.sentences);
    let needs_heading =
        |source: &Source| matches!(source.kind, Kind::Judgment | Kind::Paper | Kind::Contract);
    let groups = match &*summary.documents {
        [Source { kind: Kind::Paper, .. }] => of_paper(sentences, labels),
        [only] => {
            headings(only.kind, labels).map(|headings| by_role(sentences, &headings)).unwrap_or_default()
        }
        // In one list, a reader could not tell whose outcome is whose.
        several if several.iter().any(needs_heading) => return by_document(summary),
        _ => Vec::new(),
    };
    let groups: Vec<_> = groups.into_iter().filter(|group| !group.lines.is_empty()).collect();
    if groups.len() > 1 {
        groups
    } else {
        vec![LineGroup { heading: None, lines: (0..sentences.len()).collect() }]
    }
}

fn headings(kind: Kind, labels: &Labels) -> Option<RoleHeadings> {
    match kind {
        Kind::Judgment => Some(vec![
            (labels.outcome, &[Role::Outcome]),
            (labels.case, &[]),
            (labels.reasons, &[Role::Reasons, Role::Law]),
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

/// A sentence may depend on the one before it, so neighbours in the source stay under one heading. Only an outcome or a
/// decision is parted from its neighbours.
fn by_role(sentences: &[Sentence], headings: &RoleHeadings) -> Vec<LineGroup> {
    let stands_alone = |sentence: &Sentence| matches!(sentence.role, Role::Outcome | Role::Decision);
    let stay_together = |&before: &usize, &after: &usize| {
        let (before, after) = (&sentences[before], &sentences[after]);
        let are_neighbours = (before.end..=before.end + MAX_GAP_BYTES).contains(&after.start);
        before.text.ends_with(':') || are_neighbours && !stands_alone(before) && !stands_alone(after)
    };
    let mut groups: Vec<_> = headings
        .iter()
        .map(|&(heading, _)| LineGroup { heading: Some(heading.to_owned()), lines: Vec::new() })
        .collect();
    let lines: Vec<_> = (0..sentences.len()).collect();
    for run in lines.chunk_by(stay_together) {
        let named = headings
            .iter()
            .position(|(_, roles)| run.iter().any(|&line| roles.contains(&sentences[line].role)));
        let group = named.or(headings.iter().position(|(_, roles)| roles.is_empty())).unwrap_or_default();
        groups[group].lines.extend(run);
    }
    groups
}

/// Splits a paper's lines at the first finding and keeps their order, since an abstract is written to be read in order.
/// If an aim or related work comes after that finding, there are no groups.
fn of_paper(sentences: &[Sentence], labels: &Labels) -> Vec<LineGroup> {
    let is_finding = |sentence: &Sentence| matches!(sentence.role, Role::Finding | Role::Conclusion);
    let cut = sentences.iter().position(is_finding).unwrap_or(0);
    if sentences[cut..].iter().any(|sentence| matches!(sentence.role, Role::Aim | Role::RelatedWork)) {
        return Vec::new();
    }
    let group = |(heading, lines): (&str, std::ops::Range<usize>)| LineGroup {
        heading: Some(heading.to_owned()),
        lines: lines.collect(),
    };
    [(labels.aim, 0..cut), (labels.findings, cut..sentences.len())].map(group).into()
}

fn by_document(summary: &Summary) -> Vec<LineGroup> {
    let group = |(document, source): (usize, &Source)| LineGroup {
        heading: Some(source.title.as_ref().unwrap_or(&source.name).clone())
            .map(|title| particulars(source).map_or(title.clone(), |rest| format!("{title} ({rest})"))),
        lines: (0..summary.sentences.len())
            .filter(|&line| summary.sentences[line].document == document)
            .collect(),
    };
    summary.documents.iter().enumerate().map(group).filter(|group| !group.lines.is_empty()).collect()
}
