//! Whether a file is a command's own earlier output, which a new run may replace. An empty file always is.

use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::Document;
use crate::report::{is_summary_brief, is_summary_page, sentence_lines};
use crate::signature::Signature;
use crate::summary::Resolved;
use crate::text::{Analysis, Splitting, StopList, printed};

fn first_line_as_json(text: &str) -> Value {
    text.lines().next().and_then(|line| serde_json::from_str(line).ok()).unwrap_or_default()
}

fn is_signed_json(result: &Value) -> bool {
    result["signature"].as_str().is_some_and(Signature::opens)
}

/// The line that stands for a record that failed.
pub fn is_failure(result: &Value) -> bool {
    result.as_object().is_some_and(|fields| fields.keys().eq(["id", "line", "error"]))
}

/// Of `covsum batch`, or of `covsum summarise` as JSON, HTML or Markdown.
pub fn is_signed_summary(text: &str) -> bool {
    let first = first_line_as_json(text);
    text.is_empty()
        || is_signed_json(&first)
        || is_failure(&first)
        || is_summary_page(text)
        || is_summary_brief(text)
}

/// Of `covsum summarise` as text, which has no signature: each line is a sentence of the documents.
pub fn is_extract(text: &str, documents: &[Document], settings: &Resolved) -> bool {
    let Ok(languages) = settings.language.languages_of(documents, None) else { return false };
    // The earlier run may have had another preset, and so have cut its sentences otherwise.
    let splittings = if settings.splitting == Splitting::Lines {
        &[Splitting::Lines][..]
    } else {
        &[Splitting::Clauses, Splitting::Sentences]
    };
    splittings.iter().any(|&splitting| {
        let Ok(analysis) =
            Analysis::of(languages.sources(documents), languages.main, splitting, &StopList::BuiltIn)
        else {
            return false;
        };
        let sentences: FxHashSet<_> =
            analysis.sentences.iter().map(|sentence| printed(sentence.text)).collect();
        sentence_lines(text).is_some_and(|lines| {
            lines.iter().all(|readings| readings.iter().any(|&reading| sentences.contains(reading)))
        })
    })
}

/// Of `covsum rouge`, as a table or as JSON.
pub fn is_scores(text: &str) -> bool {
    let signature = text.lines().next_back().and_then(|last| last.strip_prefix("signature: "));
    let first = first_line_as_json(text);
    text.is_empty()
        || signature.is_some_and(Signature::opens)
        || is_signed_json(&first) && first.get("average").is_some()
}

/// Of `covsum train`.
pub fn is_model(text: &str) -> bool {
    text.is_empty() || serde_json::from_str::<crate::regression::Regressor>(text).is_ok()
}
