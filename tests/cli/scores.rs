//! The caller's own scores and weights, and the listings that they are made from.

use covsum::{Budget, ErrorKind, Preset, Settings, Summariser};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::*;

const TEXT: &str = "Six boats sank. The sea wall fell down. Nobody was hurt.";
const PLAIN: &str = "summarise a.txt --preset frequency --words 6";

fn with_file(name: &str, contents: impl AsRef<[u8]>, flags: &str) -> Run {
    Scratch::new().write("a.txt", TEXT).write(name, contents).run(&words(&format!("{PLAIN} {flags} {name}")))
}

fn listed(flags: &str) -> Vec<Value> {
    Scratch::new().run(&[&["sentences", &harbour()], &*words(flags)].concat()).json_lines()
}

#[test]
fn a_listing_has_every_sentence_with_a_score_that_no_budget_or_demand_changes() {
    let sentences = listed("");
    let explained = Scratch::new().run(&["summarise", &harbour(), "--explain", "--format", "json"]).json();
    assert_eq!(sentences.len(), explained["candidates"].as_array().unwrap().len());
    for (id, sentence) in sentences.iter().enumerate() {
        assert_eq!(sentence["id"], id);
        let same = |field: &&str| sentence[field] == explained["candidates"][id][field];
        assert!(["document", "start", "end", "text"].iter().all(same));
        assert!(sentence["score"].as_f64().unwrap() > 0.0);
    }
    assert_eq!(listed("--words 20 --include ferries"), sentences);
    let asked = listed("--query boats");
    assert!(
        asked.iter().find(|sentence| sentence["score"] == 1.0).unwrap()["text"]
            .as_str()
            .unwrap()
            .contains("boats")
    );
}

#[test]
fn a_listed_score_is_the_objective_of_that_sentence_alone() {
    let best = listed("--preset frequency")
        .iter()
        .map(|sentence| sentence["score"].as_f64().unwrap())
        .fold(0.0, f64::max);
    let flags = ["summarise", &harbour(), "--preset=frequency", "--sentences=1", "--format=json"];
    assert_eq!(Scratch::new().run(&flags).json()["objective"], best as u64);
}

#[test]
fn every_form_of_file_gives_the_exact_knapsack() {
    let files = [
        "0.5\n0.9\n0.6\n",
        "5.0e-01\r\n9.0e-01\r\n\r\n6.0e-01",
        "\u{feff}[0.5,\n 0.9,\n 0.6]",
        r#"{"scores": [0.5, 0.9, 0.6]}"#,
        r#"{"id": "only", "scores": [[0.5, 0.9], [0.6]]}"#,
        r#"{"2": 0.6, "0": 0.5, "1": 0.9}"#,
        "{\"id\": 1, \"score\": 0.9}\n{\"id\": 0, \"score\": 0.5, \"text\": \"six boats sank\"}\n{\"id\": 2, \"score\": 0.6}",
        "id,Score,text\n1,0.9,\"The sea wall fell down.\"\n2,0.6,Nobody was hurt.\n0,0.5,Six boats sank.\n,,\n",
        "sep=;\r\nid;score\r\n0;0,5\r\n1;0,9\r\n2;0,6\r\n",
        "score\n0,5\n0,9\n0,6",
        "My model's scores\n\nid|score\n0|0.5\n1|0.9\n2|0.6",
        "# id,score\n1,0.9\n0,0.5\n2,0.6",
        ",score,words\n0,0.5,3\n1,0.9,5\n2,0.6,3",
        "id\tscore\n0.0\t5e299\n1.0\t9e299\n2.0\t6e299",
    ];
    for file in files.map(|file| file.as_bytes().to_vec()).into_iter().chain([utf16(files[7])]) {
        let run = with_file("s", &file, "--format json --scores");
        let (summary, file) = (run.json(), String::from_utf8_lossy(&file));
        assert_eq!(
            [&summary["summary"], &summary["status"]],
            ["Six boats sank.\nNobody was hurt.", "optimal"],
            "{file}"
        );
    }
    assert_eq!(with_file("s", "5\n9\n6", "--format json --scores").json()["objective"], 11);
}

#[test]
fn a_wrong_count_or_a_nan_names_the_sentence() {
    let faults: [(&str, &[&str]); 19] = [
        ("1\n2", &["s: there are 2 scores for 3 sentences", "sentence 2 (\"Nobody was hurt.\") has none"]),
        ("1\n2\n3\n4", &["s, line 4: there are 4 scores for 3", "the last is sentence 2 (\"Nobody"]),
        ("1\nnan\n3", &["s, line 2: sentence 1 (\"The sea wall fell down.\") has the score NaN"]),
        ("[1, NaN, 3]", &["sentence 1 (", "NaN"]),
        ("[1, 2, -Infinity]", &["sentence 2 (", "-inf"]),
        ("[null, 2, 3]", &["sentence 0 (", "NaN"]),
        ("id,score\r\n0,1\r\n\r\n1,\r\n2,3", &["line 4: sentence 1 ("]),
        ("id,score\n0,1\n0,2\n2,3", &["line 3: sentence 0 (", "two scores"]),
        ("id,score\n-1,1", &["line 2: the id \"-1\""]),
        (
            "score,text\n1,Six boats sank.\n2,Something else.\n3,x",
            &["line 3: sentence 1 (", "\"Something else.\""],
        ),
        ("0,5\n1,9\n2,6", &["line 1", "not a plain number"]),
        ("id,score\n0,\"1,500\"", &["line 2", "not a plain number"]),
        (",score\n1,0.9\n2,0.6\n0,0.5", &["column 1 (\"\") numbers the rows in another order"]),
        ("topic,score,sentence_id\na,3,2\na,2,1\na,1,3", &["column 3 (\"sentence_id\")"]),
        ("0\n0.5\n0.9\n0.6", &["4 scores for 3", "if line 1 is a header"]),
        ("1\n\"\"\n3", &["line 2: sentence 1 ("]),
        (r#"{"id": {"0": 0}, "score": {"0": 1}}"#, &["it holds columns"]),
        ("-3\n-1\n0", &["no score is above 0"]),
        ("\n", &["the file has no scores"]),
    ];
    for (file, phrases) in faults {
        with_file("s", file, "--scores").fails(1, phrases);
    }
    with_file("s.npy", [0x93, 0], "--scores").fails(1, &["s.npy", "save it as CSV"]);
    with_file("s", "[1, 2", "--scores").fails(1, &["not valid JSON"]);
    with_file("s", "{\"id\": 0, \"value\": 1}", "--scores").fails(1, &["line 1", "no \"score\""]);
    with_file("s", "1\n2\n3", "--score-share 2 --scores").fails(2, &["from 0 to 1"]);
    with_file("s", "1\n2\n3", "--selector lead --scores").fails(2, &["lead"]);
    with_file("s", "1\n2\n3", "--concept-weights s --scores").fails(2, &["--score-share"]);
    with_file("s", "1\n2\n3", "-o s --scores").fails(2, &["one of the inputs"]);
    summarise(TEXT, "--score-share 0.5").fails(2, &["needs --scores"]);
    assert!(with_file("s", "1\n-2\n3", "--scores").stderr.contains("1 scores are below 0"));
}

#[test]
fn rules_and_steering_still_hold_and_a_share_mixes_in_coverage() {
    let (scratch, sentences) = (Scratch::new(), listed(""));
    let usable = sentences.iter().filter(|sentence| sentence["objection"].is_null());
    let worst = usable.min_by_key(|sentence| (1e3 * sentence["score"].as_f64().unwrap()) as u64).unwrap();
    let barred = sentences.iter().find(|sentence| sentence["objection"] == "dangling").unwrap();
    let score = |sentence: &Value| {
        if sentence == barred {
            "9\n"
        } else if sentence == worst {
            "1\n"
        } else {
            "0\n"
        }
    };
    scratch.write("s", sentences.iter().map(score).collect::<String>());
    let run = |flags: &str| scratch.run(&[&["summarise", &harbour(), "--words=45"], &*words(flags)].concat());

    let alone = run("--scores s");
    assert_eq!(alone.text().trim(), worst["text"]);
    assert!(alone.stderr.contains(&format!("sentence {} has the highest score", barred["id"])));
    assert!(run("--scores s --include ferries").text().contains("erries"));
    assert_eq!(run("--scores s --score-share 0").text(), run("").text());
    let mixed = run("--scores s --score-share 0.5");
    assert!(mixed.text().contains(alone.text()) && mixed.text().lines().count() > 1);
    let signature = |flags: &str| run(&format!("--format json {flags}")).json()["signature"].clone();
    let before = signature("--scores s");
    scratch.write("s", scratch.read("s").replace('9', "8"));
    assert_ne!(signature("--scores s"), before);
}

#[test]
fn scores_alone_match_brute_force() {
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(18);
    for _ in 0..60 {
        let lengths: Vec<usize> = (0..9).map(|_| random.random_range(2..9)).collect();
        let scores: Vec<u32> = (0..9).map(|_| random.random_range(1..50)).collect();
        let sentence =
            |(index, &length): (usize, &usize)| format!("Item{index}{}.", " word".repeat(length - 1));
        let text = lengths.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ");
        let among = |set: u32| (0..9).filter(move |index| set >> index & 1 == 1);
        let fitting = (0..512).filter(|&set| among(set).map(|index| lengths[index]).sum::<usize>() <= 15);
        let best = fitting.map(|set| among(set).map(|index| scores[index]).sum::<u32>()).max();
        let summariser =
            Summariser::new(Settings::new().preset(Preset::Frequency).budget(Budget::Words(15))).unwrap();
        let scored = summariser.with_scores(scores.iter().map(|&score| score.into())).unwrap();
        let summary = scored.summarise(&[text.into()]).unwrap();
        assert_eq!((Some(summary.objective as u32), summary.gap()), (best, Some(0.0)));
    }
}

#[test]
fn concept_weights_are_phrases_of_any_length_matched_by_their_stems() {
    let files = [
        "sea walls fell 7\nboat 4\nhurt 2\nabsent 99",
        "sea walls fell\t7\nboat\t4\nhurt\t2\nBoeing 737\t1",
        "sea walls fell,7\nboat,4\nhurt,2\nBoeing 737, 1",
        r#"{"Sea walls fell": 7, "boat": 4, "hurt": 2, "weight": 1, "concept": 1}"#,
        r#"[["sea walls fell", 7], ["boat", 4], ["boats", 1], ["hurt", 2]]"#,
        "concept;weight\nsea walls fell;7,0\nboat;4\nhurt;2",
    ];
    for file in files {
        let summary = with_file("w", file, "--format json --explain --concept-weights").json();
        assert_eq!(
            (&summary["summary"], &summary["objective"]),
            (&json!("The sea wall fell down."), &json!(7)),
            "{file}"
        );
        assert_eq!(summary["candidates"][1]["concepts"], json!([{"text": "sea wall fell", "weight": 7}]));
    }
    with_file("w", "boat 1\nhurt -2", "--concept-weights").fails(1, &["w, line 2", "\"hurt\" is -2"]);
    with_file("w", r#"{"boat": NaN}"#, "--concept-weights").fails(1, &["\"boat\" is NaN"]);
    with_file("w", "3\n4", "--concept-weights").fails(1, &["line 1", "for no concept"]);
    for number in ["0,5", "1,500"] {
        with_file("w", format!("sea wall {number}"), "--concept-weights").fails(1, &["line 1", number]);
    }
    with_file("w", "sea wall\t5\t1", "--concept-weights").fails(1, &["line 1", "two numbers"]);
    with_file("w", "absent 1", "--concept-weights").fails(1, &["none of the concepts"]);
    assert!(
        with_file("w", "absent 1", "--weight-share 0.5 --concept-weights")
            .stderr
            .contains("note: none of the concepts")
    );
}

#[test]
fn the_listed_concepts_give_back_the_same_objective() {
    let scratch = Scratch::new();
    scratch.run(&["concepts", &harbour(), "--preset=paper", "-o", "w.csv"]).text();
    let objective = |flags: &str| {
        let call =
            ["summarise", &harbour(), "--preset=paper", "--words=50", "--format=json"].map(str::to_owned);
        scratch.run(&[&*call.each_ref().map(String::as_str).to_vec(), &*words(flags)].concat()).json()["objective"].clone()
    };
    assert_eq!(objective("--concept-weights w.csv"), objective(""));
}

#[test]
fn a_corpus_takes_each_topics_scores_in_batch_and_in_an_experiment() {
    let scratch = Scratch::new();
    let topic =
        |id: Value| format!("{}\n", json!({"id": id, "text": TEXT, "references": ["Nobody was hurt."]}));
    scratch.write("c.jsonl", topic(json!("-a")) + &topic(json!(7)));
    scratch.run(&words("sentences --corpus c.jsonl -o all.csv")).text();
    assert!(
        scratch
            .read("all.csv")
            .starts_with("topic,id,document,start,end,words,role,objection,score,text\n'-a,0,0,0,15,3,")
    );
    scratch.run(&words("batch c.jsonl --words 3 --scores all.csv")).text();

    scratch.write(
        "c-scores.jsonl",
        "{\"id\": 7, \"scores\": [1, 1, 2]}\n{\"id\": \"-a\", \"scores\": [2, 1, 1]}",
    );
    let call = "batch c.jsonl --preset frequency --words 3 --scores c-scores.jsonl";
    let summaries: Vec<_> =
        scratch.run(&words(call)).json_lines().iter().map(|line| line["summary"].clone()).collect();
    assert_eq!(summaries, ["Six boats sank.", "Nobody was hurt."]);

    scratch
        .write("e.toml", "[[system]]\nname = 'mine'\npreset = 'frequency'\nscores = '{corpus}-scores.jsonl'");
    let recall = || {
        scratch.run(&words("experiment e.toml --corpus c.jsonl --words 3 --out out")).text();
        csv_rows(&scratch.read("out/results.csv"))[0]["recall"].clone()
    };
    assert_eq!(recall(), "0.500000");
    scratch.write("c-scores.jsonl", r#"{"7": [1, 1, 2], "-a": [1, 1, 2]}"#);
    assert_eq!(recall(), "1.000000");

    scratch
        .write("a.txt", TEXT)
        .run(&words("summarise a.txt --scores c-scores.jsonl"))
        .fails(1, &["for 2 topics"]);
    scratch
        .write("c-scores.jsonl", r#"{"7": [1, 1, 2]}"#)
        .run(&words(call))
        .fails(1, &["line 1", "nothing for the topic \"-a\""]);
}

#[test]
fn callbacks_get_the_texts_and_their_faults_are_errors() {
    let summariser =
        Summariser::new(Settings::new().preset(Preset::Frequency).budget(Budget::Words(3))).unwrap();
    let has = |word: &'static str| {
        move |texts: &[&str]| texts.iter().map(|text| f64::from(text.contains(word))).collect()
    };
    let summary = |built: covsum::Result<Summariser>| built.unwrap().summarise(&[TEXT.into()]);
    assert_eq!(summary(summariser.with_scorer(has("hurt"))).unwrap().text, "Nobody was hurt.");
    assert_eq!(summary(summariser.with_weigher(has("hurt"))).unwrap().text, "Nobody was hurt.");
    assert_eq!(summary(summariser.with_concept_weights([("boat", 0.1)])).unwrap().text, "Six boats sank.");
    let error = summary(summariser.with_scorer(|_| vec![1.0, f64::NAN, 1.0])).unwrap_err();
    assert!(error.kind() == ErrorKind::Input && error.message().starts_with("sentence 1 ("));
    assert!(
        summary(summariser.with_weigher(|_| vec![1.0]))
            .unwrap_err()
            .message()
            .contains("1 weights for 8 concepts")
    );
    assert_eq!(
        summariser.with_scores([1.0]).unwrap().trim(&[TEXT.into()]).unwrap_err().kind(),
        ErrorKind::Setting
    );
}

#[test]
fn stored_scores_and_weights_still_open() {
    let scratch = Scratch::copy_of("stored/v1");
    let run =
        |flags: &str| scratch.pipe(TEXT, &words(&format!("summarise --preset frequency --words 6 {flags}")));
    assert_eq!(run("--scores scores.jsonl").text(), "Six boats sank.\nNobody was hurt.\n");
    assert_eq!(run("--concept-weights concept-weights.csv").text(), "The sea wall fell down.\n");
}
