//! Files as a release stored them. They must open in every later one, so they are never edited.

use crate::support::*;

fn stored(name: &str) -> String {
    fixture(&format!("stored/v1/{name}"))
}

#[test]
fn settings_a_corpus_and_a_model_open() {
    let scratch = Scratch::new();
    let results =
        scratch.run(&["batch", &stored("corpus.jsonl"), "--config", &stored("settings.toml")]).json_lines();
    assert_eq!(results[0]["summary"], "The river flooded the old town on Monday night.");
    let ranked = scratch
        .run(&["batch", &stored("corpus.jsonl"), "--model", &stored("model.json"), "--words=10"])
        .json_lines();
    assert_eq!(ranked[0]["summary"], "Shops in the old town stayed shut all week.");
}

#[test]
fn stored_summaries_are_resumed_and_not_made_again() {
    let scratch = Scratch::copy_of("stored/v1");
    let earlier = scratch.read("summaries.jsonl");
    let run = scratch.run(&words("batch corpus.jsonl --config settings.toml -o summaries.jsonl --resume"));
    run.fails(0, &["resuming after 1"]);
    assert_eq!(scratch.read("summaries.jsonl"), earlier);
}

#[test]
fn problems_and_pairs_open() {
    assert_eq!(Scratch::new().run(&["solve", &stored("problems.jsonl")]).json()["objective"], 9);
    assert_eq!(
        Scratch::new().run(&["rouge", &stored("pairs.jsonl"), "--format=json"]).json()["average"]["rouge-1"]
            ["r"],
        0.5
    );
}

#[test]
fn an_experiment_and_stored_summaries_open() {
    let scratch = Scratch::new();
    scratch.write("out/finished.jsonl", std::fs::read(stored("finished.jsonl")).unwrap());
    scratch.run(&["experiment", &stored("experiment.toml"), "--out", "out"]).text();
    let (earlier, now) = (
        csv_rows(&std::fs::read_to_string(stored("results.csv")).unwrap()),
        csv_rows(&scratch.read("out/results.csv")),
    );
    assert_eq!(earlier.len(), now.len());
    assert!(
        earlier
            .iter()
            .zip(&now)
            .all(|(earlier, now)| earlier.iter().all(|(column, cell)| now[column] == *cell))
    );
}
