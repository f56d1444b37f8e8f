//! The metrics of an experiment, by name.

use super::topic::PreparedTopic;
use crate::rouge::{DocumentWeighted, Metric, Options, Scorer};
use crate::{Budget, Error, Language, Result};

/// `rouge-2`, `rouge-1-content` (without stop words) or `dw-rouge-2` (against the input).
#[derive(Debug, Clone)]
pub(super) struct Measure {
    pub name: String,
    pub metric: Metric,
    content_only: bool,
    document_weighted: bool,
}

/// ROUGE as experiments use it: stemmed, and cut at a budget in words or bytes.
pub(super) fn rouge_options(language: Language, budget: Budget) -> Options {
    let options = Options::new().stem().language(language);
    match budget {
        Budget::Words(words) => options.words(words),
        Budget::Bytes(bytes) => options.bytes(bytes),
        _ => options,
    }
}

impl Measure {
    pub fn named(name: &str) -> Result<Self> {
        let name = name.to_ascii_lowercase();
        let metric = name.strip_prefix("dw-").unwrap_or(&name);
        let metric = metric.strip_suffix("-content").unwrap_or(metric).parse()?;
        let document_weighted = name.starts_with("dw-");
        let is_unknown = document_weighted && !matches!(metric, Metric::N(..=4));
        Error::first_setting_fault(&[(is_unknown, "document-weighted ROUGE is dw-rouge-1 to dw-rouge-4")])?;
        Ok(Self { metric, content_only: name.ends_with("-content"), document_weighted, name })
    }

    pub fn is_plain(&self) -> bool {
        !self.content_only && !self.document_weighted
    }

    /// Recall, precision and F.
    pub fn score(&self, summary: &str, topic: &PreparedTopic, references: &[String]) -> Result<[f64; 3]> {
        if let (true, Metric::N(order)) = (self.document_weighted, self.metric) {
            let measure = DocumentWeighted::new(order, topic.language)?;
            let measure = if self.content_only { measure.remove_stop_words() } else { measure };
            return Ok([measure.score(summary, &topic.source.documents); 3]);
        }
        let options = rouge_options(topic.language, topic.budget);
        let options = if self.content_only { options.remove_stop_words() } else { options };
        let scorer = Scorer::of(vec![self.metric], options);
        let score = scorer.scores(&scorer.count(summary, references)?)[0];
        Ok([score.r, score.p, score.f])
    }
}
