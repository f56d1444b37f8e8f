//! A summary as text, with its citations and evidence.

use std::collections::BTreeMap;

use crate::text::printed;
use crate::{Budget, Candidate, Concept, Explanation, Role, Sentence, Source, Summary};

/// For each reason, this many of the strongest rejected candidates are listed with what they would add.
const RUNNERS_UP: usize = 5;
const EXCERPT_CHARS: usize = 90;

pub(crate) fn summary_text(summary: &Summary, budget: Budget, cites: bool) -> String {
    let lines = |text: &str, sentences: &[Sentence]| {
        let line = |(line, sentence): (&str, &Sentence)| match cites {
            true => format!(
                "{line} [{}, {}]",
                printed(&summary.documents[sentence.document].name),
                sentence.citation
            ),
            false => line.to_owned(),
        };
        text.lines().zip(sentences).map(line).collect::<Vec<_>>()
    };
    let mut text = lines(&summary.text, &summary.sentences);
    for (number, alternative) in (1..).zip(&summary.alternatives) {
        text.push(format!(
            "\nAlternative {number} (value {}, against {}):",
            alternative.objective, summary.objective
        ));
        text.extend(lines(&alternative.text, &alternative.sentences));
    }
    if let Some(explanation) = &summary.explanation {
        text.extend(evidence(summary, explanation, budget));
    }
    text.join("\n") + "\n"
}

/// Says what the search proved, and warns that this does not make the summary complete.
pub(super) fn verdict(summary: &Summary) -> String {
    let objective = summary.objective;
    let proved = match summary.bound.zip(summary.gap()) {
        Some((bound, _)) if bound == objective => format!(
            "Search complete: it covers a weight of {objective}, and no other choice under the same rules covers more (gap 0%)."
        ),
        Some((bound, gap)) => format!(
            "Stopped at the limit: it covers a weight of {objective}, and no choice covers more than {bound} (gap {:.2}%).",
            100.0 * gap
        ),
        None => format!(
            "Heuristic: it covers a weight of {objective}. This selector gives no bound, so the gap is unknown."
        ),
    };
    proved
        + " The weight scores the source's key words and points. It does not show that the summary is complete or fair."
}

/// Says what kind of document a source was read as, and its title.
pub(super) fn description(source: &Source) -> String {
    let title = source.title.as_ref().map(|title| format!(", titled \"{}\"", excerpt(title)));
    format!("{} was read as {}{}.", printed(&source.name), source.kind, title.unwrap_or_default())
}

/// Pairs each sentence of the summary with its entry in the explanation.
pub(super) fn chosen<'s>(
    summary: &'s Summary,
    explanation: &'s Explanation,
) -> impl Iterator<Item = (&'s Sentence, &'s Candidate)> {
    summary.sentences.iter().map(|sentence| {
        let place = explanation
            .candidates
            .partition_point(|entry| (entry.document, entry.start) < (sentence.document, sentence.start));
        (sentence, &explanation.candidates[place])
    })
}

/// A sentence's text in pieces, each with whether it is printed.
pub(super) fn pieces(sentence: &Sentence) -> Vec<(&str, bool)> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    let whole = sentence.kept.is_empty().then_some([sentence.start, sentence.end]);
    for [start, end] in
        sentence.kept.iter().copied().chain(whole).map(|span| span.map(|at| at - sentence.start))
    {
        pieces.extend([(&sentence.text[done..start], false), (&sentence.text[start..end], true)]);
        done = end;
    }
    pieces.push((&sentence.text[done..], false));
    pieces.retain(|(text, _)| !text.is_empty());
    pieces
}

fn list(concepts: &[Concept]) -> String {
    let listed: Vec<_> =
        concepts.iter().map(|concept| format!("{} ({})", concept.text, concept.weight)).collect();
    if listed.is_empty() { "none".to_owned() } else { listed.join(", ") }
}

fn excerpt(text: &str) -> String {
    let text = printed(text);
    text.char_indices()
        .nth(EXCERPT_CHARS)
        .map_or(text.clone(), |(end, _)| format!("{}…", text[..end].trim_end()))
}

pub(super) fn evidence(summary: &Summary, explanation: &Explanation, budget: Budget) -> Vec<String> {
    let unit = budget.cost_unit();
    let mut lines = vec![format!("\n{}", verdict(summary))];
    lines.extend(explanation.steps.iter().map(|step| format!("Note: {step}.")));
    lines.extend(summary.documents.iter().map(description));
    lines.push("\nWhat each sentence adds:".to_owned());
    for (number, (sentence, candidate)) in (1..).zip(chosen(summary, explanation)) {
        let Candidate { gain, cost, reason, .. } = candidate;
        lines.push(format!("{number:>3}. {}", excerpt(&sentence.text)));
        lines.push(format!(
            "     {}, {}; {}",
            printed(&summary.documents[sentence.document].name),
            sentence.citation,
            reason.describe()
        ));
        let role = (sentence.role != Role::Body).then(|| format!("role: {}", sentence.role));
        let section =
            (!sentence.section.is_empty()).then(|| format!("under: {}", sentence.section.join(" > ")));
        let place: Vec<_> = role.into_iter().chain(section).collect();
        lines.extend((!place.is_empty()).then(|| format!("     {}", place.join("; "))));
        let cuts: Vec<_> = pieces(sentence)
            .into_iter()
            .filter(|piece| !piece.1)
            .map(|(cut, _)| format!("\"{}\"", printed(cut)))
            .collect();
        lines.extend((!cuts.is_empty()).then(|| format!("     cut: {}", cuts.join(", "))));
        lines.push(format!("     adds {gain} for {cost} {unit}: {}", list(&candidate.concepts)));
    }
    lines.push(format!("\nHeaviest concepts left out: {}", list(&explanation.missed)));

    let mut by_reason = BTreeMap::<_, Vec<_>>::new();
    for candidate in explanation.candidates.iter().filter(|candidate| !candidate.selected) {
        by_reason.entry(candidate.reason).or_default().push(candidate);
    }
    for (reason, mut candidates) in by_reason {
        candidates.sort_by_key(|candidate| std::cmp::Reverse(1000 * candidate.gain / candidate.cost.max(1)));
        lines.push(format!("\nPassed over as {reason} ({}): {}", reason.describe(), candidates.len()));
        candidates.retain(|candidate| !candidate.is_withheld);
        for (rank, Candidate { text, gain, cost, .. }) in candidates.into_iter().enumerate() {
            let offer = if *gain > 0 && rank < RUNNERS_UP {
                format!(" (would add {gain} for {cost} {unit})")
            } else {
                String::new()
            };
            lines.push(format!("  - {}{offer}", excerpt(text)));
        }
    }
    lines
}

/// Replaces the control characters that a terminal would obey, keeping line breaks and tabs.
pub(crate) fn printable(text: &str) -> std::borrow::Cow<'_, str> {
    let is_obeyed = |c: char| c.is_control() && c != '\n' && c != '\t';
    if text.contains(is_obeyed) { text.replace(is_obeyed, " ").into() } else { text.into() }
}
