//! A summary's lines under their headings, as both the standalone page and the reading page show them.

use askama::Template;

use super::Locale;
use super::groups::{LineGroup, groups};
use super::locale::citation;
use super::text::{chosen, pieces};
use crate::{Candidate, Explanation, Sentence, Summary};

#[derive(Template)]
#[template(path = "lines.html")]
pub(super) struct SummaryLines<'s> {
    summary: &'s Summary,
    groups: Vec<LineGroup>,
    chosen: Vec<(&'s Sentence, &'s Candidate)>,
    lines: Vec<&'s str>,
    footer: LineFooter<'s>,
}

/// What is shown under each line.
pub(super) enum LineFooter<'s> {
    /// The weight that the line adds, and its cost in this unit.
    Evidence(&'s str),
    /// The buttons that keep and ban the line.
    Controls(Locale),
}

impl<'s> SummaryLines<'s> {
    pub fn of(summary: &'s Summary, explanation: &'s Explanation, footer: LineFooter<'s>) -> Self {
        let (chosen, lines) = (chosen(summary, explanation).collect(), summary.text.lines().collect());
        Self { summary, groups: groups(summary), chosen, lines, footer }
    }

    /// The printed text of a line, without its label.
    fn line(&self, index: &usize) -> &str {
        let line = self.lines[*index];
        let label = self.summary.sentences[*index].label.as_deref();
        label.and_then(|label| line.strip_prefix(label)).unwrap_or(line).trim_start()
    }

    /// The reading page cites in the language of its controls, and a saved page in that of its summary.
    fn citation(&self, sentence: &Sentence) -> String {
        match self.footer {
            LineFooter::Controls(locale) => citation(sentence, locale),
            LineFooter::Evidence(_) => citation(sentence, Locale::of_summary(self.summary)),
        }
    }

    fn pieces_of(&self, index: &usize) -> Vec<(&str, bool)> {
        pieces(&self.summary.sentences[*index])
    }
}
