//! Public corpora and problems, where they are beside the checkout.

use serde_json::Value;

use crate::support::*;

fn records(path: &str) -> Vec<Value> {
    std::fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_solver_proves_the_news_problems() {
    let Some(path) = shared("problems/news.jsonl") else { return };
    let solvers = ["--solver branch", "--solver highs --no-limit", "--solver highs --no-reduce --no-limit"];
    for solver in solvers.iter().take(if cfg!(feature = "highs") { 3 } else { 1 }) {
        let results = Scratch::new().run(&[&["solve", &path], &*words(solver)].concat()).json_lines();
        let proved = |(result, problem): (&Value, Value)| {
            result["status"] == "optimal" && result["objective"] == problem["optimum"]
        };
        assert_eq!(
            results.iter().zip(records(&path)).map(proved).filter(|&proved| proved).count(),
            70,
            "{solver}"
        );
    }
}

#[test]
fn the_bound_on_each_judgment_is_above_its_best_known_value() {
    let Some(path) = shared("problems/judgments.jsonl") else { return };
    let run = Scratch::new().run(&["solve", &path, "--effort=0.1"]);
    assert_eq!(run.text().lines().count(), 20);
    for (result, problem) in run.json_lines().iter().zip(records(&path)) {
        let known = problem.get("optimum").unwrap_or(&problem["best_known"]).as_f64().unwrap();
        assert!(
            result["bound"].as_f64().unwrap() >= known
                && result["objective"].as_f64().unwrap() >= 0.99 * known
        );
    }
}

#[test]
fn every_topic_of_every_corpus_is_summarised_from_its_own_text() {
    let corpora = [
        ("rpm2", 100),
        ("multiling2011_en", 250),
        ("multiling2011_fr", 250),
        ("opinosis", 25),
        ("uk_abs", 805),
        ("fredsum", 250),
        ("squality", 400),
        ("klexikon", 340),
    ];
    for (corpus, budget) in corpora {
        let Some(path) = shared(&format!("corpora/{corpus}.jsonl")) else { continue };
        let (run, topics) = (
            Scratch::new().run(&["batch", &path, "--words", &budget.to_string(), "--effort=0.01"]),
            records(&path),
        );
        assert_eq!(run.text().lines().count(), topics.len());
        for (result, topic) in run.json_lines().iter().zip(topics) {
            assert!((1..=budget).contains(&result["summary"].as_str().unwrap().split_whitespace().count()));
            for sentence in result["sentences"].as_array().unwrap() {
                let [document, start, end] =
                    ["document", "start", "end"].map(|field| sentence[field].as_u64().unwrap() as usize);
                assert_eq!(topic["documents"][document].as_str().unwrap()[start..end], sentence["text"]);
            }
        }
    }
}

#[test]
fn the_published_layouts_are_read() {
    for (layout, first) in [("rpm2", "T01_C1"), ("opinosis", "accuracy_garmin_nuvi_255W_gps")] {
        let Some(path) = shared(&format!("layouts/{layout}")) else { continue };
        let scratch = Scratch::new();
        scratch
            .write("e.toml", "[[system]]\nname = 'paper'")
            .run(&["experiment", "e.toml", "--corpus", &path, "--out", "out"])
            .text();
        assert_eq!(csv_rows(&scratch.read("out/scores.csv"))[0]["topic"], first);
    }
}

/// Each floor is half a point below the ROUGE-2 recall at this effort. Raise it when the score rises.
#[test]
fn the_default_preset_keeps_its_rouge_on_every_corpus() {
    let floors = [
        ("rpm2", 100, 16.8),
        ("multiling2011_en", 250, 18.7),
        ("multiling2011_fr", 250, 22.8),
        ("opinosis", 25, 12.0),
        ("uk_abs", 805, 29.3),
        ("fredsum", 250, 11.2),
        ("squality", 400, 7.8),
        ("klexikon", 340, 7.1),
        ("scisumm", 100, 15.0),
        ("billsum", 140, 26.5),
        ("news_writers", 50, 14.5),
        ("multiling2015_en", 250, 14.5),
    ];
    let mut below = Vec::new();
    for (corpus, budget, floor) in floors {
        let Some(path) = shared(&format!("corpora/{corpus}.jsonl")) else { continue };
        let scratch = Scratch::new();
        scratch.write("e.toml", "metrics = ['rouge-2']\n[[system]]\nname = 'default'");
        let flags = format!("--words {budget} --effort 0.01 --out out");
        scratch.run(&[&["experiment", "e.toml", "--corpus", &path], &*words(&flags)].concat()).text();
        let recall = 100.0 * csv_rows(&scratch.read("out/results.csv"))[0]["recall"].parse::<f64>().unwrap();
        below.extend((recall < floor).then(|| format!("{corpus}: {recall:.2} is below {floor}")));
    }
    assert!(below.is_empty(), "{below:#?}");
}
