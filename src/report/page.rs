//! A summary beside its sources, as one self-contained page.

use std::collections::HashMap;

use askama::Template;

use super::groups::{subtitle, title};
use super::lines::{LineFooter, SummaryLines};
use super::text::{description, pieces, verdict};
use super::{Figure, Locale, Series};
use crate::{Budget, Candidate, Explanation, Language, Result, Sentence, Summary};

#[derive(Template)]
#[template(path = "summary.html")]
struct SummaryPage<'s> {
    summary: &'s Summary,
    explanation: &'s Explanation,
    title: &'s str,
    subtitle: Option<String>,
    locale: Locale,
    verdict: String,
    lines: SummaryLines<'s>,
    /// The chosen sentences, by their document and start.
    by_place: HashMap<(usize, usize), &'s Sentence>,
    sources: Vec<SourceView<'s>>,
    figure: Figure,
}

struct SourceView<'s> {
    name: &'s str,
    language: Language,
    description: String,
    /// Each sentence, with the text between it and the one before.
    pieces: Vec<(&'s str, &'s Candidate)>,
    /// The text after the last sentence.
    rest: &'s str,
}

/// The summary must have its explanation.
pub(crate) fn summary_page(summary: &Summary, budget: Budget) -> Result<String> {
    let explanation = summary.explanation.as_ref().expect("pages are made from explained summaries");
    let sources = summary.documents.iter().map(|source| SourceView {
        name: &source.name,
        language: source.language,
        description: description(source),
        pieces: Vec::new(),
        rest: source.text.as_deref().unwrap_or_default(),
    });
    let mut sources: Vec<_> = sources.collect();
    for candidate in &explanation.candidates {
        let source = &mut sources[candidate.document];
        let done = source.pieces.last().map_or(0, |(_, previous)| previous.end);
        source.pieces.push((&source.rest[..candidate.start - done], candidate));
        source.rest = &source.rest[candidate.end - done..];
    }

    let unit = budget.cost_unit();
    let points = |points: &[(u64, f64)]| {
        points.iter().map(|&(length, share)| (length as f64, 100.0 * share)).collect()
    };
    let series = [
        Series { name: "at other budgets".to_owned(), points: points(&explanation.curve) },
        Series { name: "this summary".to_owned(), points: points(&[explanation.own_point]) },
    ];
    let caption =
        "Coverage against length. Where the curve flattens, a longer summary adds little.".to_owned();
    let figure = Figure::lines(caption, [&format!("Length in {unit}"), "Weight covered (%)"], &series);
    super::html::render(&SummaryPage {
        summary,
        explanation,
        title: title(summary),
        subtitle: subtitle(summary),
        locale: Locale::of_summary(summary),
        verdict: verdict(summary),
        lines: SummaryLines::of(summary, explanation, LineFooter::Evidence(unit)),
        by_place: summary.sentences.iter().map(|chosen| ((chosen.document, chosen.start), chosen)).collect(),
        sources,
        figure,
    })
}

impl SummaryPage<'_> {
    fn pieces_of(&self, candidate: &Candidate) -> Vec<(&str, bool)> {
        self.by_place
            .get(&(candidate.document, candidate.start))
            .map(|sentence| pieces(sentence))
            .unwrap_or_default()
    }
}
