//! `covsum experiment`

use serde_json::json;

use crate::support::*;

const TWO_SYSTEMS: &str =
    "baseline = 'lead'\n[[system]]\nname = 'lead'\n[[system]]\nname = 'mine'\npreset = 'paper'\n";

fn topic(id: &str, text: &str) -> String {
    format!("{}\n", json!({"id": id, "language": "en", "documents": [text], "references": ["The cats nap."]}))
}

#[test]
fn the_diagonal_config_writes_every_file_alike_on_any_threads() {
    let scratch = Scratch::new();
    for (out, threads) in [("a", "1"), ("b", "3")] {
        scratch
            .run(&["experiment", &project("configs/diagonal.toml"), "--out", out, "--threads", threads])
            .text();
    }
    scratch.run(&words("experiment a/resolved.toml --out c")).text();
    for file in ["results.csv", "scores.csv", "summaries.jsonl"] {
        assert!(
            ["b", "c"]
                .iter()
                .all(|out| scratch.read(&format!("{out}/{file}")) == scratch.read(&format!("a/{file}"))),
            "{file}"
        );
    }
    let results = scratch.read("a/results.csv");
    assert!(results.starts_with("corpus,system,metric,recall,precision,f,recall_low,recall_high,"));
    let rows = csv_rows(&results);
    assert_eq!(rows.len(), 2 * 15 * 4);
    let second: Vec<_> =
        rows.iter().filter(|row| row["metric"] == "rouge-2" && row["corpus"] == "sample-fr").collect();
    let best = second.iter().max_by_key(|row| &row["recall"]).unwrap();
    assert_eq!((&*best["system"], &*best["mark"]), ("oracle-n2", "oracle"));
    assert!(
        ["rank of the diagonal", "ILP against greedy", "oracle-n2 (oracle)"]
            .iter()
            .all(|part| scratch.read("a/tables.md").contains(part))
    );
    assert!(
        scratch.read("a/tables.tex").contains("\\textbf")
            && scratch.read("a/resolved.toml").contains("sha256")
    );
    assert!(scratch.read("a/report.html").contains("<svg") && !scratch.read("a/report.html").contains("://"));
}

#[test]
fn the_oracle_clips_its_counts() {
    let scratch = Scratch::new();
    // "big cat" pays twice in the first reference and once in the second; a third covering would pay nothing.
    let references = ["big cat and big cat or red fox", "big cat"];
    scratch.write("c.jsonl", json!({"language": "en", "documents": ["Big cat one. Big cat two. Big cat six. Red fox ten."], "references": references}).to_string());
    scratch
        .write("e.toml", "[[system]]\nname = 'o'\noracle = 2")
        .run(&words("experiment e.toml --corpus c.jsonl --words 9 --out out"))
        .text();
    assert!(scratch.read("out/summaries.jsonl").contains("Red fox ten.\",\"objective\":4,"));
}

#[test]
fn a_run_resumes_and_never_reuses_what_has_changed() {
    let scratch = Scratch::new();
    scratch
        .write("e.toml", TWO_SYSTEMS)
        .write("c.jsonl", topic("a", "The cats nap.") + &topic("b", "Oil rose."));
    let run = |flags: &str| {
        scratch.run(&words(&format!("experiment e.toml --corpus c.jsonl --out out {flags}"))).stderr
    };
    assert!(!run("").contains("kept"));
    let (results, saved) = (scratch.read("out/results.csv"), scratch.read("out/finished.jsonl"));
    scratch.write("out/finished.jsonl", &saved[..saved.len() - 9]);
    assert!(run("").contains("3 results were kept") && scratch.read("out/results.csv") == results);
    assert!(!run("--words 50").contains("kept"));
    scratch.write("e.toml", TWO_SYSTEMS.replace("paper", "frequency"));
    assert!(run("").contains("2 results were kept"));
    scratch.write("c.jsonl", topic("a", "The cats nap.") + &topic("b", "The cats rose."));
    assert!(run("").contains("2 results were kept") && scratch.read("out/results.csv") != results);
}

#[cfg(target_os = "linux")]
#[test]
fn another_build_of_the_same_size_reuses_nothing() {
    use std::process::Command;

    let scratch = Scratch::new();
    scratch.write("e.toml", TWO_SYSTEMS).write("c.jsonl", topic("a", "The cats nap."));
    let call = words("experiment e.toml --corpus c.jsonl --out out");
    scratch.run(&call).text();
    let reuses = |code: &[u8]| {
        // A file that this process wrote may be open in another test's child, and then cannot be run.
        scratch.write("code", code);
        assert!(
            Command::new("install")
                .args(["code", "copy"])
                .current_dir(scratch.path(""))
                .status()
                .unwrap()
                .success()
        );
        let run = Run::of(
            Command::new(scratch.path("copy")).args(&call).current_dir(scratch.path("")).output().unwrap(),
        );
        run.text();
        run.stderr.contains("kept")
    };
    let mut code = std::fs::read(env!("CARGO_BIN_EXE_covsum")).unwrap();
    assert!(reuses(&code));
    let in_help = memchr::memmem::find(&code, b"Print the manual page").unwrap();
    code[in_help] = b'p';
    assert!(!reuses(&code));
}

#[test]
fn a_faulty_plan_is_refused_before_any_work() {
    let scratch = Scratch::new();
    scratch
        .write("c.jsonl", topic("a", "The cats nap."))
        .write("bare.jsonl", "{\"documents\": [\"The cats nap.\"]}");
    let run = |config: &str, corpus| {
        scratch.write("e.toml", config).run(&["experiment", "e.toml", "--corpus", corpus, "--out", "out"])
    };
    run(&TWO_SYSTEMS.replace("preset", "prest"), "c.jsonl").fails(2, &["e.toml, line 6", "\"preset\""]);
    run(&TWO_SYSTEMS.replace("baseline", "basline"), "c.jsonl").fails(2, &["line 1", "basline"]);
    run(&TWO_SYSTEMS.replace("name = 'lead'", "name = 'lexrank'"), "c.jsonl")
        .fails(2, &["line 3", "unknown system"]);
    run(&format!("metrics = ['bleu']\n{TWO_SYSTEMS}"), "c.jsonl").fails(2, &["bleu"]);
    run(&format!("{TWO_SYSTEMS}grid = {{ ngram = [1, 2] }}"), "c.jsonl").fails(2, &["two systems"]);
    run(&format!("{TWO_SYSTEMS}words = 5"), "c.jsonl").fails(2, &["belongs to a corpus"]);
    run(TWO_SYSTEMS, "bare.jsonl").fails(1, &["bare.jsonl", "no references"]);
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_topic_that_fails_for_one_system_is_left_out_for_all() {
    let scratch = Scratch::new();
    scratch
        .write("c.jsonl", topic("a", "The cats nap.") + &topic("b", "Oil rose.") + "{broken\n")
        .write("c-theirs.jsonl", "{\"id\": \"a\", \"summary\": \"Cats.\"}");
    scratch.write(
        "e.toml",
        format!("{TWO_SYSTEMS}[[system]]\nname = 'theirs'\nfile = '{{corpus}}-theirs.jsonl'"),
    );
    scratch
        .run(&words("experiment e.toml --corpus c.jsonl --out out"))
        .fails(1, &["1 of 2 topics have no summary (b)", "line 3", "2 failures"]);
    let rows = csv_rows(&scratch.read("out/results.csv"));
    assert!(rows.iter().all(|row| row["topics"] == "1" && row["failed"] == "2"));
    assert_eq!([&rows[0]["recall"], &rows[4]["recall"]], ["1.000000", "0.333330"]);
}

#[test]
fn names_and_text_stay_text_in_every_output() {
    let scratch = Scratch::new();
    scratch
        .write("c.jsonl", topic("@SUM(A1)", "The <script>cats</script> nap."))
        .write("e.toml", "[[system]]\nname = '=1+1 <img> \\x_%|'\nselector = 'lead'");
    scratch.run(&words("experiment e.toml --corpus c.jsonl --out out")).text();
    assert!(scratch.read("out/scores.csv").contains(",'@SUM(A1),'=1+1"));
    assert!(["<script", "<img"].iter().all(|tag| !scratch.read("out/report.html").contains(tag)));
    assert!(
        scratch.read("out/tables.tex").contains("\\textbackslash{}x\\_\\%")
            && scratch.read("out/tables.md").contains("&lt;img> \\\\x\\_%\\|")
    );
}

#[test]
fn the_correlation_study_ranks_scores_against_grades() {
    let scratch = Scratch::new();
    let config = project("configs/correlation.toml");
    assert!(scratch.run(&["experiment", &config, "--out", "sample"]).text().contains("dw-rouge-2-content"));
    let graded = |name: &str, summary: &str, grade: f64| json!({"name": name, "summary": summary, "human": {"overall": grade}});
    let systems =
        [graded("x", "cats", 3.0), graded("y", "the cats", 2.0), graded("z", "the cats nap here", 1.0)];
    scratch.write("c.jsonl", json!({"language": "en", "documents": ["Oil rose."], "references": ["The cats nap."], "systems": systems}).to_string());
    scratch.run(&["experiment", &config, "--corpus", "c.jsonl", "--out", "out"]).text();
    assert!(scratch.read("out/correlation.csv").contains("c,overall,rouge-1,system,-1.000000"));
    scratch.write("lead.toml", TWO_SYSTEMS);
    let without_correlation = scratch.run(&words("experiment lead.toml --corpus c.jsonl --out out"));
    assert!(without_correlation.stderr.contains("correlation.csv is left from an earlier run"));
    scratch
        .write("c.jsonl", topic("a", "Oil rose."))
        .run(&["experiment", &config, "--corpus", "c.jsonl", "--out", "out"])
        .fails(1, &["no human grades"]);
}
