//! A model as `covsum solve` takes it.

use serde_json::{Value, json};

use crate::select::model::{Limit, Model};

pub(super) fn record(model: &Model, sentence_names: &[String], concept_names: &[String]) -> Value {
    let weights = |levels: &[i64]| if let [once] = levels { json!(once) } else { json!(levels) };
    let sentence = |index: usize| {
        json!({
            "name": sentence_names[index],
            "cost": model.costs[index],
            "profit": model.profits[index],
            "concepts": model.holds[index],
        })
    };
    json!({
        "budget": model.budget,
        "weights": model.levels.iter().map(weights).collect::<Value>(),
        "sentences": (0..model.sentences()).map(sentence).collect::<Value>(),
        "limits": model.limits.iter().map(limit).collect::<Value>(),
        "concept_names": concept_names,
    })
}

fn limit(Limit { terms, most }: &Limit) -> Value {
    let (sentences, factors): (Vec<u32>, Vec<i64>) = terms.iter().copied().unzip();
    let are_all = |wanted: i64| factors.iter().all(|&factor| factor == wanted);
    if are_all(-1) {
        json!({"sentences": sentences, "at_least": -most})
    } else if are_all(1) {
        json!({"sentences": sentences, "at_most": most})
    } else {
        json!({"sentences": sentences, "factors": factors, "at_most": most})
    }
}
