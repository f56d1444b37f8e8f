//! A topic that an experiment can use.

use crate::budget::Meter;
use crate::input::Topic;
use crate::signature::fingerprint;
use crate::text::{BlockSpan, Languages, dictionary_words, printed_words};
use crate::{Budget, Document, Language, Tokeniser};

pub(super) struct PreparedTopic {
    /// Its place among the usable topics of its corpus.
    pub index: usize,
    pub source: Topic,
    /// The main language.
    pub language: Language,
    /// Whether it was found to have documents in other languages too.
    pub is_mixed: bool,
    pub budget: Budget,
    /// A hash of its text and references.
    pub hash: String,
}

impl PreparedTopic {
    pub fn new(index: usize, source: Topic, languages: &Languages, budget: Budget) -> Self {
        let texts: Vec<_> =
            source.documents.iter().map(|document| (&document.text, layout(document))).collect();
        let hash = fingerprint(&(languages.main, texts, &source.references));
        Self { index, source, language: languages.main, is_mixed: languages.is_mixed(), budget, hash }
    }

    /// Whether a summary passes the budget. Words and bytes are counted as ROUGE counts them when it cuts.
    pub fn is_too_long(&self, summary: &str) -> bool {
        let meter = Meter { budget: self.budget, tokeniser: Tokeniser::default() };
        let words = |text: &str| match self.language.script().has_spaces() {
            true => printed_words(text).count(),
            false => dictionary_words(text).len(),
        };
        let size = match self.budget {
            Budget::Bytes(_) => summary.lines().map(str::len).sum::<usize>() as u64,
            _ => meter.amount_in(summary, words(summary), summary.lines().count()),
        };
        let input_words = || self.source.documents.iter().map(|document| words(&document.text)).sum();
        size + self.budget.line_break() > meter.capacity(input_words)
    }
}

/// A document's blocks, for its topic's hash. That hash seeds the noise and is recorded, so this form must not change.
fn layout(document: &Document) -> String {
    let block =
        |BlockSpan { span, kind, .. }: &BlockSpan| format!("Block {{ span: {span:?}, kind: {kind:?} }}");
    format!("[{}]", document.blocks.iter().map(block).collect::<Vec<_>>().join(", "))
}
