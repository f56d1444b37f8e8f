//! Tests of whether a file is a command's earlier output, which a new run may replace. An empty file always passes.

use serde_json::Value;

use crate::signature::Signature;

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

/// Whether this is the output of `covsum batch` or `covsum oracle`.
pub fn is_signed_lines(text: &str) -> bool {
    let first = first_line_as_json(text);
    text.is_empty() || is_signed_json(&first) || is_failure(&first)
}

/// Whether this is the output of `covsum rouge`, as a table or as JSON.
pub fn is_scores(text: &str) -> bool {
    let signature = text.lines().next_back().and_then(|last| last.strip_prefix("signature: "));
    let first = first_line_as_json(text);
    text.is_empty()
        || signature.is_some_and(Signature::opens)
        || is_signed_json(&first) && first.get("average").is_some()
}

/// Whether this is the output of `covsum train`.
pub fn is_model(text: &str) -> bool {
    text.is_empty() || serde_json::from_str::<crate::regressor::Regressor>(text).is_ok()
}
