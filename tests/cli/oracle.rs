//! `covsum oracle`

use covsum::rouge::{Options, Scorer};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::*;

/// Sentences end on a word that no reference has, so no bigram across two of them is a hit.
fn topics() -> Vec<Value> {
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(4);
    let mut text = |most: usize| {
        let length = random.random_range(most / 3..most);
        Vec::from_iter(
            (0..length).map(|_| ["cat", "dog", "owl", "fox", "hen", "elk", "yak"][random.random_range(0..7)]),
        )
        .join(" ")
    };
    let topic = |id| {
        let lines = Vec::from_iter((0..7).map(|_| text(8) + " end"));
        json!({"id": id, "language": "en", "text": lines.join("\n"), "references": [text(15), text(12)]})
    };
    (0..25).map(topic).collect()
}

#[test]
fn labels_are_the_best_of_all_choices_by_real_rouge() {
    let (topics, scorer) =
        (topics(), Scorer::new(Options::from_json(r#"{"ngrams": 2, "no_lcs": true}"#).unwrap()).unwrap());
    let corpus: String = topics.iter().map(|topic| format!("{topic}\n")).collect();
    let goals = [("rouge-1", 0..1), ("rouge-2", 1..2), ("sum", 0..2)];
    let mut gains = 0;
    for ((metric, parts), (measure, budget)) in goals.into_iter().flat_map(|goal| {
        [("recall", "--words 12"), ("f", "--words 12"), ("f", "--sentences 3")].map(|way| (goal.clone(), way))
    }) {
        let call = format!("oracle - --one-per-line --metric {metric} --measure {measure} {budget}");
        for (labels, topic) in Scratch::new().pipe(&corpus, &words(&call)).json_lines().iter().zip(&topics) {
            let lines: Vec<_> = topic["text"].as_str().unwrap().lines().collect();
            let references: Vec<String> = serde_json::from_value(topic["references"].clone()).unwrap();
            let score_of = |chosen: Vec<usize>| {
                let summary = chosen.iter().map(|&own| lines[own]).collect::<Vec<_>>().join("\n");
                let fits =
                    if budget == "--words 12" { words(&summary).len() <= 12 } else { chosen.len() <= 3 };
                let scores = scorer.scores(&scorer.count(summary, &references).unwrap());
                let sum: f64 =
                    scores[parts.clone()].iter().map(|own| if measure == "f" { own.f } else { own.r }).sum();
                if fits { sum } else { -1.0 }
            };
            let best = (0..128)
                .map(|set| score_of((0..7).filter(|own| set >> own & 1 == 1).collect()))
                .fold(0.0, f64::max);
            let chosen = score_of(serde_json::from_value(labels["selected"].clone()).unwrap());
            // ROUGE rounds to five decimals.
            assert!(
                [chosen, labels["score"].as_f64().unwrap()].iter().all(|own| (own - best).abs() < 1e-4),
                "{call} {labels}"
            );
            assert_eq!(labels["status"], "optimal");
            gains += usize::from(labels["score"].as_f64() > labels["greedy"]["score"].as_f64());

            let own = scorer.scores(&scorer.count(lines[0], &references).unwrap())[1];
            let given = ["r2-recall", "r2-precision", "r2-f"]
                .map(|name| labels["sentences"][0]["utilities"][name].as_f64().unwrap());
            assert!(given.iter().zip([own.r, own.p, own.f]).all(|(given, real)| (given - real).abs() < 1e-4));
        }
    }
    assert!(gains > 10);
}

#[test]
fn labels_have_the_listings_ids_and_offsets_and_say_what_they_gain() {
    let (scratch, corpus) = (Scratch::new(), project("corpora/sample/fr"));
    let run = scratch.run(&["oracle", &corpus, "--words", "50", "--threads", "2"]);
    assert!(run.stderr.contains("greedy labels") && run.stderr.contains("proved best on 2"));
    assert_eq!(run.text(), scratch.run(&["oracle", &corpus, "--words", "50", "--threads", "1"]).text());
    let place = |own: &Value| ["id", "document", "start", "end", "text"].map(|field| own[field].clone());
    let labelled =
        run.json_lines().into_iter().flat_map(|labels| labels["sentences"].as_array().unwrap().clone());
    let listed = scratch.run(&["sentences", "--corpus", &corpus]).json_lines();
    assert_eq!(
        labelled.map(|own| place(&own)).collect::<Vec<_>>(),
        listed.iter().map(place).collect::<Vec<_>>()
    );
    let greedy = &scratch.run(&["oracle", &corpus, "--words", "50", "--selector", "greedy"]).json_lines()[0];
    assert_eq!(
        [&greedy["selected"], &greedy["status"]],
        [&run.json_lines()[0]["greedy"]["selected"], &json!("heuristic")]
    );
}

#[test]
fn a_faulty_record_gives_its_line_and_the_rest_are_labelled() {
    let corpus = "{\"text\": \"Cats nap.\"}\nnot json\n{\"text\": \"\", \"references\": \"x\"}\n\
                  {\"text\": \"Cats nap.\", \"references\": \"!\"}\n{\"text\": \"Cats nap.\", \"references\": \"Cats nap.\"}";
    let run = Scratch::new().pipe(corpus, &words("oracle - --measure f"));
    run.fails(1, &["line 1: the topic has no reference", "line 2", "line 3", "3 of 5 records failed"]);
    let lines = run.json_lines();
    assert_eq!(
        [&lines[3]["selected"], &lines[4]["selected"], &lines[4]["score"]],
        [&json!([]), &json!([0]), &json!(2.0)]
    );
    Scratch::new().pipe("", &words("oracle -")).fails(1, &[]);
    Scratch::new().pipe(corpus, &words("oracle - --selector lead")).fails(2, &["ilp or greedy"]);
    Scratch::new()
        .write("c.jsonl", corpus)
        .run(&words("oracle c.jsonl -o c.jsonl"))
        .fails(2, &["one of the inputs"]);
}
