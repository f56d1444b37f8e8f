//! A summary's lines under their headings, as both the standalone page and the reading page show them.

use askama::Template;

use super::Words;
use super::parts::{Part, parts};
use super::text::{chosen, pieces};
use crate::{Candidate, Explanation, Sentence, Summary};

#[derive(Template)]
#[template(path = "lines.html")]
pub(super) struct Lines<'s> {
    summary: &'s Summary,
    parts: Vec<Part>,
    chosen: Vec<(&'s Sentence, &'s Candidate)>,
    lines: Vec<&'s str>,
    footer: Footer<'s>,
}

/// What stands under each line.
pub(super) enum Footer<'s> {
    /// Its weight, for its cost in this unit.
    Evidence(&'s str),
    /// The buttons that keep and ban it.
    Controls(&'s Words),
}

impl<'s> Lines<'s> {
    pub fn of(summary: &'s Summary, explanation: &'s Explanation, footer: Footer<'s>) -> Self {
        let (chosen, lines) = (chosen(summary, explanation).collect(), summary.text.lines().collect());
        Self { summary, parts: parts(summary), chosen, lines, footer }
    }

    /// As it is printed, without its label.
    fn line(&self, index: &usize) -> &str {
        let line = self.lines[*index];
        let label = self.summary.sentences[*index].label.as_deref();
        label.and_then(|label| line.strip_prefix(label)).unwrap_or(line).trim_start()
    }

    fn pieces_of(&self, index: &usize) -> Vec<(&str, bool)> {
        pieces(&self.summary.sentences[*index])
    }
}
