//! Ranking by utilities, and trained models.

use serde_json::json;

use crate::support::*;

/// The summary of each system, given by its settings.
fn summaries(text: &str, reference: &str, budget: usize, systems: &[&str]) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.write(
        "c.jsonl",
        json!({"language": "en", "documents": [text], "references": [reference]}).to_string(),
    );
    scratch.write(
        "e.toml",
        systems
            .iter()
            .enumerate()
            .map(|(name, settings)| format!("[[system]]\nname = '{name}'\n{settings}\n"))
            .collect::<String>(),
    );
    scratch.run(&words(&format!("experiment e.toml --corpus c.jsonl --words {budget} --out out"))).text();
    let summary = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["summary"].as_str().unwrap().to_owned()
    };
    scratch.read("out/summaries.jsonl").lines().map(summary).collect()
}

#[test]
fn precision_beats_recall_where_the_long_sentence_wastes_the_budget() {
    let long = "Somebody mentioned yesterday that perhaps cats nap oil.";
    let chosen = summaries(
        &format!("{long} Cats nap. Oil rose. Ships sank."),
        "Cats nap. Oil rose. Ships sank.",
        6,
        &["utility = 'r1-recall'", "utility = 'r1-precision'"],
    );
    assert_eq!(chosen, [long, "Cats nap.\nOil rose.\nShips sank."]);
}

#[test]
fn duplicates_are_candidates_until_a_threshold_or_the_budget_stops_them() {
    let systems = ["", "threshold = 0.6\nsimilarity = 'cosine'", "hold-budget = true", "selector = 'ilp'"]
        .map(|more| format!("utility = 'r1-precision'\n{more}"));
    let chosen = summaries(
        "Oil fell. Cats nap. Cats nap.",
        "Cats nap. Oil rose.",
        5,
        &systems.each_ref().map(String::as_str),
    );
    assert_eq!(
        chosen,
        [
            "Cats nap.\nCats nap.\nOil fell.",
            "Cats nap.\nOil fell.",
            "Cats nap.\nCats nap.",
            "Cats nap.\nCats nap."
        ]
    );
}

#[test]
fn every_study_runs_on_the_sample_and_skips_adw_with_a_reason() {
    let scratch = Scratch::new();
    for study in
        ["regressands", "sweep-alpha", "sweep-threshold", "sweep-noise", "regressor", "ranking-against-ilp"]
    {
        let run = scratch.run(&["experiment", &project(&format!("configs/{study}.toml")), "--out", study]);
        assert!(run.text().contains("(oracle)") || run.text().contains("(trained)"), "{study}");
        assert_eq!(run.stderr.contains("English only"), study != "sweep-alpha");
        assert!(scratch.read(&format!("{study}/report.html")).contains("<svg"));
    }
    let run = scratch.run(&[
        "experiment",
        &project("configs/regressands.toml"),
        "--wordnet",
        "nowhere",
        "--out",
        "out",
    ]);
    assert!(
        run.stderr.contains("sample-en: skipped max-adw, avg-adw: ADW needs WordNet")
            && run.text().contains("random")
    );
}

#[test]
fn a_trained_model_summarises_within_the_budget_and_a_faulty_one_is_refused() {
    let scratch = Scratch::new();
    let model = scratch.run(&["train", &project("corpora/sample/en")]).text().to_owned();
    let summarise = |model: &str, topic: &str| {
        scratch.write("m.json", model).run(&[
            "summarise",
            topic,
            "--model=m.json",
            "--words=40",
            "--format=json",
        ])
    };
    let summary = summarise(&model, &harbour()).json();
    assert!(
        summary["status"] == "heuristic" && (25..=40).contains(&summary["size"]["words"].as_u64().unwrap())
    );

    summarise(&model, &project("corpora/sample/fr/documents/pont")).fails(1, &["language en", "in fr"]);
    summarise(&model.replace("\"version\": 1", "\"version\": 9"), &harbour())
        .fails(1, &["m.json", "version 9"]);
    summarise(&model[..200], &harbour()).fails(1, &["m.json", "damaged"]);
    summarise(&model.replace("\"intercept\": 0", "\"intercept\": 1"), &harbour()).fails(1, &["checksum"]);
    summarise("{}", &harbour()).fails(1, &["not a model"]);
}
