//! Answering a query, and a query and a budget for each record.

use covsum::{Block, BlockKind, Budget, Document, Settings, Summariser};
use serde_json::json;

use crate::support::*;

const TERMS: &str = "## Members

You must give your real name when you join the club. You must keep your key safe at all times. \
The least age for members is 16 years.

## Boats

The club owns a green canoe and a small dinghy. It may not leave the harbour after sunset. \
You must wash each boat after you have used it.

## Refunds

Nothing is paid back once the season has begun.

## Parking

The yard has room for nine cars and a trailer. The gate is locked by the warden every evening. \
Bicycles go in the shed behind the clubhouse.";

fn ask(query: &str, words: usize) -> Run {
    Scratch::new().pipe(TERMS, &["summarise", "--query", query, "--words", &words.to_string()])
}

#[test]
fn it_stops_when_nothing_more_is_relevant() {
    let run = ask("How old must I be?", 70);
    assert_eq!(run.text().trim_end(), "The least age for members is 16 years.");
    let explained = summarise(TERMS, "--query bicycles --words 70 --explain --format json").json();
    assert_eq!(reason(&explained, "You must give"), "irrelevant");
    assert_eq!(
        summarise(TERMS, "--query bicycles --sentences 6").text().trim_end(),
        "Bicycles go in the shed behind the clubhouse."
    );
}

#[test]
fn an_answer_stays_short_where_the_whole_text_would_fit() {
    assert_eq!(ask("How old must I be?", 500).text().trim_end(), "The least age for members is 16 years.");
    assert!(ask("Is petrol sold?", 500).text().contains("Bicycles"));
}

#[test]
fn a_heading_a_compound_and_a_slip_all_lead_to_the_answer() {
    for (query, answer) in [
        ("Are there refunds?", "Nothing is paid back"),
        ("Who is the gatewarden?", "warden"),
        ("bicylces", "Bicycles"),
    ] {
        assert!(ask(query, 12).text().contains(answer), "{query}");
    }
}

#[test]
fn an_answer_brings_what_it_leans_on_if_that_fits() {
    let answer = "It may not leave the harbour after sunset.";
    assert_eq!(
        ask("sunset", 20).text().trim_end(),
        format!("The club owns a green canoe and a small dinghy.\n{answer}")
    );
    assert_eq!(ask("sunset", 10).text().trim_end(), answer);
}

#[test]
fn a_row_brings_its_header() {
    let rows = ["Boat | Fee | Seats", "Canoe | 12 | 2", "Dinghy | 30 | 4", "Punt | 9 | 6"];
    let prose = Block::paragraph("The club lends its craft to members by the hour in summer.");
    let document = Document::from_blocks(
        [prose].into_iter().chain(rows.map(|row| Block::new(BlockKind::TableRow, row))),
    );
    let summariser = Summariser::new(Settings::new().budget(Budget::Words(12)).query("a dinghy")).unwrap();
    assert_eq!(summariser.summarise(&[document]).unwrap().text, "Boat | Fee | Seats\nDinghy | 30 | 4");
}

#[test]
fn asking_what_was_decided_finds_the_outcome() {
    let query =
        ["summarise", &fixture("kinds/en-us-state.txt"), "--words=40", "--query=Who won?", "--format=json"];
    let sentences = Scratch::new().run(&query).json()["sentences"].clone();
    assert!(sentences.as_array().unwrap().iter().any(|own| own["role"] == "outcome"), "{sentences}");
}

#[test]
fn it_says_when_nothing_seems_to_answer_or_the_answer_does_not_fit() {
    let note = ask("Does the club sell petrol or diesel?", 30).stderr;
    assert!(note.contains("nothing seems to answer") && note.contains(r#""petrol", "diesel""#), "{note}");
    assert_eq!(ask("Who locks the gate?", 30).stderr, "");
    assert!(ask("How many cars and trailers?", 9).stderr.contains("left out"));
}

#[test]
fn demands_come_before_the_answer() {
    let text = summarise(TERMS, "--query bicycles --include canoe --words 20");
    assert!(text.text().contains("canoe") && text.text().contains("Bicycles"));
    assert!(summarise(TERMS, "--query bicycles --include canoe --words 12").text().contains("canoe"));
}

fn records() -> String {
    let record = |id, query, most| json!({"id": id, "text": TERMS, "query": query, "most": most, "references": ["The gate is locked."]});
    [
        record("a", json!("gate"), json!(10)),
        record("b", json!("bicycles"), json!(null)),
        record("c", json!(null), json!("500")),
    ]
    .map(|record| format!("{record}\n"))
    .concat()
}

#[test]
fn each_record_has_its_own_query_and_budget() {
    let scratch = Scratch::new();
    let cell = TERMS.replace('\n', "\r\n");
    scratch.write("c.jsonl", records());
    scratch.write(
        "c.csv",
        format!("id;Query;most;text\na;gate;10.0;\"{cell}\"\nb; bicycles ;;\"{cell}\"\nc;;500;\"{cell}\"\n"),
    );
    for file in ["c.jsonl", "c.csv"] {
        let run = scratch.run(&["batch", file, "--query-column=query", "--budget-column=most", "--words=8"]);
        let results = run.json_lines();
        assert_eq!(results[0]["summary"], "The gate is locked by the warden every evening.");
        assert_eq!(results[1]["summary"], "Bicycles go in the shed behind the clubhouse.");
        assert!(results[2]["size"]["words"].as_u64() > Some(80) && run.stderr.is_empty());

        let ignored = scratch.run(&["batch", file, "--words=10"]);
        assert_eq!(ignored.stderr.matches("--query-column query").count(), 1);
        assert_eq!(ignored.json_lines()[0]["summary"], ignored.json_lines()[1]["summary"]);
    }
}

#[test]
fn a_faulty_query_or_budget_fails_its_record_alone() {
    for (fields, cause) in [
        (r#""q":7,"b":9"#, "must be a string"),
        (r#""q":"a","b":"1,500""#, "plain number"),
        (r#""q":"a","b":"1.500""#, "plain number"),
        (r#""q":"a","b":2.5"#, "whole number"),
        (r#""q":"a","b":-1"#, "-1"),
        (r#""b":9"#, "--query-column"),
    ] {
        let lines =
            format!("{{\"text\":\"Cats nap.\",{fields}}}\n{{\"text\":\"Cats nap.\",\"q\":\"\",\"b\":9}}\n");
        let run = Scratch::new().pipe(lines, &["batch", "-", "--query-column=q", "--budget-column=b"]);
        assert!(
            run.stderr.contains(cause) && run.stderr.contains("line 1") && run.stdout.contains("Cats nap."),
            "{run:?}"
        );
    }
}

#[test]
fn a_run_resumes_only_with_the_same_queries() {
    let (scratch, call) =
        (Scratch::new(), words("batch c.jsonl --query-column query --words 10 -o out.jsonl --resume"));
    scratch.write("c.jsonl", records()).run(&call).text();
    let whole = scratch.read("out.jsonl");
    let first = whole.split_inclusive('\n').next().unwrap();
    assert!(scratch.write("out.jsonl.partial", first).run(&call).stderr.contains("resuming after 1"));
    assert_eq!(scratch.read("out.jsonl"), whole);
    scratch
        .write("out.jsonl.partial", first)
        .write("c.jsonl", records().replacen(r#":"gate""#, r#":"canoe""#, 1));
    scratch.run(&call).fails(1, &["cannot resume"]);
}

#[test]
fn an_experiment_asks_each_records_query() {
    let scratch = Scratch::new();
    let recall = |columns: &str| {
        let config = format!(
            "metrics = ['rouge-2']\n[[corpus]]\npath = 'c.jsonl'\nwords = 8\n{columns}\n[[system]]\nname = 'default'\n"
        );
        let run = scratch.write("e.toml", config).run(&["experiment", "e.toml", "--out", "out"]);
        let is_noted = (run.text().to_owned() + &run.stderr).contains("is ignored");
        (csv_rows(&scratch.read("out/results.csv"))[0]["recall"].parse::<f64>().unwrap(), is_noted)
    };
    scratch.write("c.jsonl", records().lines().next().unwrap());
    assert_eq!(recall(""), (0.0, true));
    assert_eq!(recall("query-column = 'query'\nbudget-column = 'most'"), (1.0, false));
}

#[test]
fn every_preset_gives_the_same_answer() {
    let topic = project("corpora/sample/en/documents/harbour");
    let answers = ["--preset=default", "--preset=paper", "--preset=frequency"].map(|preset| {
        let call = ["summarise", &topic, "--query=Who will pay for the repairs?", "--words=35", preset];
        Scratch::new().run(&call).text().to_owned()
    });
    assert!(
        answers[0].contains("government will pay") && answers.iter().all(|answer| *answer == answers[0]),
        "{answers:?}"
    );
}
