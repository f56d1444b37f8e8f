//! The features that `scripts/fit_judgments.py` fits the models on. Built only with the `fitting` feature.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Body;
use super::judgment::heading::cover::Cover;
use super::judgment::{context, heading, kind, opinions, wording};
use super::model::Features;
use crate::text::{Analysis, Cue};

/// One of the models, by the name of its file.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Model {
    Kind,
    Wording,
    Context,
    Heading,
    /// No model, but which phrases of the cues the document has.
    Phrases,
}

/// A model's rows for the only document of `analysis`, and what tells the script which label belongs to which row.
pub(crate) fn rows(analysis: &Analysis, model: Model) -> (Vec<Features>, Value) {
    let body = &Body::new(analysis, analysis.documents().next().expect("there are sentences"), 0);
    let texts = || Vec::from_iter(body.all().map(|sentence| body.text(sentence)));
    let divided = || {
        let scores = wording::scores(body);
        (opinions::divide(body, &scores), scores)
    };
    match model {
        Model::Kind => (vec![kind::features(body)], json!({"is_scored": kind::could_be_one(body)})),
        Model::Wording => (wording::features(body).collect(), {
            let paragraphs: Vec<_> = body.paragraphs.iter().map(|paragraph| paragraph.len()).collect();
            json!({"sentences": texts(), "paragraphs": paragraphs})
        }),
        Model::Context => {
            let (opinions, scores) = divided();
            let others: Vec<_> =
                opinions.others.iter().map(|(span, role)| (span.start, span.end, role)).collect();
            (
                context::features(body, &scores, &opinions).collect(),
                json!({"sentences": texts(), "others": others}),
            )
        }
        Model::Phrases => {
            let (texts, cues) = (Vec::from_iter(body.all().map(|at| body.plain(at))), body.language.cues());
            let of_cue = |cue: Cue| (cue.name(), cues.map(|cues| cues.phrases_in(cue, &texts)));
            (Vec::new(), json!({"phrases": Cue::OF_JUDGMENTS.map(of_cue)}))
        }
        Model::Heading => {
            let cover = Cover::new(body, divided().0.of_court.end);
            let words: Vec<_> = cover.words.iter().map(|word| &cover.text[word.span.clone()]).collect();
            let dates: Vec<_> =
                cover.dates.iter().map(|(span, date)| (span.start, span.end, date.to_string())).collect();
            (heading::features::of(&cover).collect(), json!({"words": words, "dates": dates}))
        }
    }
}
