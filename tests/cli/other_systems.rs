//! NIST's tree, and other tools' summaries in an experiment.

use serde_json::json;

use crate::support::*;

/// Laid out as DUC 2004 is. The texts are model-written.
fn nist_tree() -> Scratch {
    let scratch = Scratch::new();
    for (topic, subject) in [("30001", "storm"), ("30002", "flood"), ("30003", "strike")] {
        for article in 1..=2 {
            let text =
                format!("The {subject} closed the port for {article} days, and the ferries stayed at home.");
            scratch.write(
                &format!("duc/docs/d{topic}t/APW19981016.024{article}"),
                format!("<DOC>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n"),
            );
        }
        scratch.write(
            &format!("duc/eval/models/2/D{topic}.M.100.T.A"),
            format!("The {subject} closed the port.\n"),
        );
        scratch.write(&format!("duc/eval/models/4/D{topic}.M.100.T.B"), "Another task.\n");
        scratch.write(&format!("duc/eval/peers/2/D{topic}.M.100.T.65"), "A peer.\n");
    }
    scratch
}

fn experiment(scratch: &Scratch, file: &str) -> Run {
    scratch.write("e.toml", format!("[[system]]\nname = 'theirs'\nfile = '{file}'"));
    scratch.run(&words("experiment e.toml --corpus duc --words 5 --out out"))
}

#[test]
fn nists_tree_has_a_topic_for_each_folder_and_the_references_of_task_2() {
    let scratch = nist_tree();
    let ids: Vec<_> =
        scratch.run(&words("batch duc")).json_lines().iter().map(|own| own["id"].clone()).collect();
    assert_eq!(ids, ["D30001", "D30002", "D30003"]);
    scratch.run(&["experiment", &project("configs/duc2004.toml"), "--corpus", "duc", "--out", "out"]).text();
    assert!(scratch.read("out/tables.md").contains("over 3 topics at 665 bytes"));
    let rows = csv_rows(&scratch.read("out/results.csv"));
    assert_eq!(rows.iter().find(|row| row["system"] == "lead").unwrap()["recall"], "1.000000");
}

#[test]
fn a_folder_of_summaries_is_matched_whatever_the_case_and_those_cut_are_counted() {
    let scratch = nist_tree();
    scratch.write("theirs/d30001.ICSISumm", "The storm closed the port.\r\n");
    scratch.write("theirs/d30002t.txt", "The flood closed the port for days.");
    scratch
        .write("theirs/D30003.M.100.T.65", "\u{feff}The strike closed the port.")
        .write("theirs/.DS_Store", [0, 1]);
    let run = experiment(&scratch, "theirs");
    assert!(
        run.text().contains("100.00")
            && run.stderr.contains("1 of 3 summaries were cut at the budget of 5 words")
    );
    assert_eq!(csv_rows(&scratch.read("out/results.csv"))[0]["too_long"], "1");
    let run = experiment(scratch.write("theirs/d30002t.txt", "\n"), "theirs");
    assert!(run.code == Some(0) && run.stderr.contains("1 summaries are empty and score 0 (D30002)"));
    experiment(scratch.write("theirs/d30001.LexRank", "More."), "theirs")
        .fails(1, &["d30001.ICSISumm and d30001.LexRank"]);
}

#[test]
fn ids_that_do_not_match_are_named_in_one_message() {
    let scratch = nist_tree();
    let lines = |ids: &[&str]| {
        ids.iter().map(|id| format!("{}\n", json!({"id": id, "summary": "A storm."}))).collect::<String>()
    };
    let run = experiment(scratch.write("s.jsonl", lines(&["d30001t", "x.1", "y"])), "s.jsonl");
    run.fails(1, &["2 of 3 topics have no summary (D30002, D30003), and 2 summaries have no topic (x.1, y)"]);
    assert_eq!(run.stderr.matches("error:").count(), 1);
    assert_eq!(csv_rows(&scratch.read("out/results.csv"))[0]["topics"], "1");
    experiment(scratch.write("s.jsonl", lines(&["a"])), "s.jsonl").fails(1, &["s.jsonl: no id matches"]);
    let run = experiment(scratch.write("s.jsonl", lines(&["d30001", "d30002", "d30003", "z"])), "s.jsonl");
    assert!(run.code == Some(0) && run.stderr.contains("1 summaries have no topic (z)"));
}
