//! What each of the finer settings does to a summary.

use serde_json::{Value, json};

use crate::support::*;

fn explained(text: &str, flags: &str) -> Value {
    summarise(text, &format!("--language en --explain --format json {flags}")).json()
}

/// The weight of a concept that a summary holds or misses.
fn weight(explained: &Value, concept: &str) -> Option<u64> {
    let candidates = explained["candidates"].as_array().unwrap();
    let mut concepts = candidates.iter().flat_map(|candidate| candidate["concepts"].as_array().unwrap());
    concepts.find(|known| known["text"].as_str().unwrap().eq_ignore_ascii_case(concept))?["weight"].as_u64()
}

#[test]
fn no_fill_leaves_spare_budget_unused() {
    let text =
        "Red boats sail. Red boats sink. Boats are red. Old boats rot in the long wet grass by the shed.";
    let summary = |flags| explained(text, &format!("--preset paper --min-words 1 --words 9 {flags}"));
    let (filled, bare) = (summary(""), summary("--no-fill"));
    assert_eq!((&filled["size"]["words"], &bare["size"]["words"]), (&json!(9), &json!(3)));
    assert_eq!(filled["objective"], bare["objective"]);
    assert_eq!(reason(&filled, "Boats are red"), "filler");
}

#[test]
fn weighting_counts_documents_or_occurrences() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "Red boats sail. Red boats sink. Red boats rot. Blue ships dock.");
    scratch.write("b.txt", "Blue ships leave.");
    let weights = |weighting: &str| {
        let flags = format!("--preset frequency --weighting {weighting} --words 3 --explain --format json");
        let summary = scratch.run(&words(&format!("summarise . --language en {flags}"))).json();
        ["red boats", "blue ships"].map(|concept| weight(&summary, concept).unwrap())
    };
    assert_eq!(weights("occurrences"), [3, 2]);
    assert_eq!(weights("documents"), [1, 2]);
    assert!(weights("likelihood").iter().all(|&thousandths| thousandths > 100));
}

#[test]
fn min_words_sets_which_sentences_are_short() {
    let text = "The river flooded the town. The river flooded the old town on Monday night. \
                Shops in the old town stayed shut all week. A baker lost two ovens and a van.";
    let short = |flags| {
        let summary = explained(text, &format!("--words 9 {flags}"));
        ["flooded the town", "baker"].map(|phrase| reason(&summary, phrase) == "short")
    };
    assert_eq!(short(""), [true, false]);
    assert_eq!(short("--min-words 5"), [false, false]);
    assert_eq!(short("--min-words 9"), [true, true]);
}

#[test]
fn drop_stop_ngrams_takes_the_weight_from_those_of_stop_words_alone() {
    let text = "Some of the boats. All of the ships. Most of the carts.";
    let covered = |flags| explained(text, &format!("--words 4 --min-weight 3 {flags}"))["objective"].as_u64();
    // Only `of the` occurs three times. Without it nothing is pruned, and the one bigram with a noun is all that counts.
    assert_eq!(covered("--preset frequency"), Some(3));
    assert_eq!(covered("--preset frequency --drop-stop-ngrams true"), Some(1));
    assert_eq!(covered("--preset paper"), Some(1));
    assert_eq!(covered("--preset paper --drop-stop-ngrams false"), Some(3));
}

#[test]
fn a_stop_list_replaces_the_built_in_one_as_a_file_does() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "Some of the red boats. All of the red boats sink.");
    scratch.write("list.toml", "stop_list = ['Red', 'boats']").write("stop.txt", "red\nboats\n");
    let weights = |flags: &str| {
        let call = format!("summarise a.txt --preset paper --words 5 --explain --format json {flags}");
        let summary = scratch.run(&words(&call)).json();
        ["of the", "red boats"].map(|concept| weight(&summary, concept))
    };
    assert_eq!(weights(""), [None, Some(2)]);
    assert_eq!(weights("--config list.toml"), [Some(2), None]);
    assert_eq!(weights("--stop-words stop.txt"), [Some(2), None]);
}

#[test]
fn read_as_wins_over_a_name() {
    let scratch = Scratch::new();
    scratch.write("a.md", "The *old* town flooded.").write("b.txt", "<TEXT>The old town flooded.</TEXT>");
    assert_eq!(scratch.run(&words("summarise a.md --read-as text")).text(), "The *old* town flooded.\n");
    assert!(scratch.run(&words("summarise b.txt")).text().contains("<TEXT>"));
    assert_eq!(scratch.run(&words("summarise b.txt --read-as sgml")).text(), "The old town flooded.\n");
}

#[test]
fn times_length_makes_the_knapsack_prefer_a_long_sentence_to_short_ones() {
    // Their precisions are 5/6, 1/2 and 1/2: the short ones earn more together, unless length counts.
    let text = "Red boats sail past big rocks. Red carts. Boats rot.";
    let scratch = Scratch::new();
    let topic = json!({"language": "en", "documents": [text], "references": ["Red boats sail past rocks."]});
    scratch.write("c.jsonl", topic.to_string());
    let summary = |settings: &str| {
        scratch.write("e.toml", format!("[[system]]\nname = 'k'\nutility = 'r1-precision'\n{settings}"));
        scratch.run(&words("experiment e.toml --corpus c.jsonl --words 6 --out out"))
    };
    let chosen = |settings| {
        summary(settings).text();
        serde_json::from_str::<Value>(&scratch.read("out/summaries.jsonl")).unwrap()["summary"].clone()
    };
    assert_eq!(chosen("selector = 'ilp'"), "Red carts.\nBoats rot.");
    assert_eq!(chosen("selector = 'ilp'\ntimes-length = true"), "Red boats sail past big rocks.");
    summary("times-length = true").fails(2, &["times-length is for the knapsack"]);
}

#[test]
fn a_flag_undoes_a_configs_true() {
    let scratch = Scratch::new();
    scratch.write(
        "a.txt",
        "Red boats sail. Red boats sink.\nBoats are red. Old boats rot in the long wet grass.",
    );
    let switches = [
        ("explain", "--no-explain", ""),
        ("cite", "--no-cite", ""),
        ("one-per-line", "--no-one-per-line", "--format=json"),
        ("no-fill", "--fill", "--format=json"),
        ("no-limit", "--limit", "--format=json"),
        ("no-reduce", "--reduce", "--format=json"),
    ];
    for (switch, opposite, format) in switches {
        scratch.write("on.toml", format!("{switch} = true"));
        let output = |flags: &str| {
            scratch.run(&words(&format!("summarise a.txt --words 9 {format} {flags}"))).text().to_owned()
        };
        let (off, on) = (output(""), output(&format!("--{switch}")));
        assert!(on != off || switch == "no-reduce" && !cfg!(feature = "highs"), "{switch}");
        assert_eq!(output("--config on.toml"), on, "{switch}");
        assert_eq!(output(&format!("--config on.toml {opposite}")), off, "{switch}");
        assert_eq!(output(&format!("--config on.toml --{switch}=false")), off, "{switch}");
        assert_eq!(output(&format!("--{switch} {opposite}")), off, "{switch}");
        assert_eq!(output(&format!("{opposite} --{switch}")), on, "{switch}");
    }
    // A switch takes no value without `=`, so a path may follow it.
    scratch.run(&words("summarise --explain a.txt")).text();
    let limited = scratch
        .write("c.toml", "effort = 3")
        .run(&words("summarise a.txt --config c.toml --limit --format json"));
    assert!(limited.json()["signature"].as_str().unwrap().contains("effort:3"));
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_never_drops_the_other_flags() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = Scratch::new();
    scratch.write("a.txt", "Red boats sail. Old carts rot.").write("c.toml", "words = 50");
    let mut command = scratch.command("summarise a.txt --config c.toml --words 3 --known");
    let run = Run::of(command.arg(std::ffi::OsStr::from_bytes(b"\xff.txt")).output().unwrap());
    run.fails(2, &["UTF-8", "rename"]);
}
